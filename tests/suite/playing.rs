//! Play from the cursor, and the player's route against the best.

use crate::support::screen::{SAMPLE, open};

#[test]
fn play_starts_at_the_cursor_with_what_is_held_there() {
    for (keys, place, mask) in [
        ("Down*7 Right*7 !", "At (7,7): 29 moves", "000011 = 3"),
        // The best route passes the first of these cells late, and the second never.
        ("Down Right*7 !", "At (1,7): 63 moves", "000111 = 7"),
        ("Down*3 Right*11 !", "At (3,11): ", "000111 = 7"),
        (
            "Down*5 Right*3 ! Left Left r",
            "At (5,3): 11 moves",
            "000001 = 1",
        ),
        ("Down*5 Right*3 ! r", "At (3,4): 0 moves", "000000 = 0"),
    ] {
        open(SAMPLE, (120, 36)).keys(keys).shows(place).shows(mask);
    }
    open(SAMPLE, (120, 36))
        .keys("!")
        .shows("Play cannot start")
        .shows("At (3,4)");
}

#[test]
fn a_win_shows_the_first_move_that_was_lost() {
    let play = |moves: &str| {
        let mut session = open("@...\n....\n...>", (170, 46));
        session.keys("Shift-Tab").keys(moves);
        session
    };
    play("Right*3 Down*2")
        .shows("in the fewest moves")
        .lacks("part");
    // Going right first is not the search's own route, but it is as short.
    play("Right Right Down Left Down Right Right")
        .shows("move 4, from (1,2)")
        .shows("your route")
        .shows("best route")
        .keys("u")
        .lacks("best route");
}

#[test]
fn each_move_is_told_in_a_plain_sentence_and_only_what_it_did() {
    let maze = "rules: coins switches\nbreaks: 1\njumps: 1\n%@$%?~>\n#A#####\n#######";
    let mut session = open(maze, (120, 30));
    session.keys("Shift-Tab");
    for (keys, sentence) in [
        ("k", "That would leave the maze."),
        ("h", "You need a coin to open gate 0."),
        ("j", "You need key a to open door A."),
        ("8", "A jump cannot land on a wall."),
        ("l", "Picked up coin 0."),
        ("l", "Paid a coin to open gate 1."),
        ("h", "Moved left."),
        ("l", "Moved right."),
        ("l", "The switch swapped the barriers."),
        ("l", "That barrier is shut."),
        ("j", "Broke through the wall."),
        ("j", "You have no break left for this wall."),
    ] {
        session.keys(keys).shows(sentence);
    }
    let mut plain = open("@#\n.>", (120, 30));
    plain.keys("Shift-Tab l").shows("A wall is in the way.");
    plain.keys("j l").shows("You won!").lacks("Reach an exit");
}

#[test]
fn the_purse_comes_first_and_the_headings_of_the_bits_stand_apart() {
    let maze = "rules: coins\n@$$$$%%%%%%%%\n**..........>";
    for size in [(170, 46), (120, 30), (80, 24), (150, 16)] {
        let mut session = open(maze, size);
        session.keys("Shift-Tab l");
        assert!(session.find("purse 1 - 0 = 1").1 < session.find("items").1);
        session.lacks("0$3").lacks("0%7").lacks("%76");
    }
    let mut session = open(SAMPLE, (80, 24));
    session.keys("Shift-Tab").lacks("a*1").lacks("*1*0");
}
