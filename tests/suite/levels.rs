//! `keymaze play`: packs, scores, being stuck, and that nothing gives an answer away.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crossterm::event::{Event, MouseButton, MouseEventKind};
use keymaze::internals::key_reference;

use crate::support::keymaze;
use crate::support::oracle::{MOVES, Plain};
use crate::support::screen::{Session, mouse, open, play};

const BUILT_IN: &str = include_str!("../../mazes/levels.txt");
const SIZE: (u16, u16) = (120, 30);

const PACK: &str = "title: Fetch\n#######\n#a.@A>#\n#######\n\n\
    title: Pay\nrules: coins\n##########\n#..%$@.%>#\n##########\n\n\
    title: Press\nrules: switches\n#######\n#?@.=>#\n#######\n";

/// Plays what `name` is, in a folder that holds these files.
fn play_files(files: &[(&str, &str)], name: &str) -> Session {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    for (file, text) in files {
        fs::write(folder.path().join("levels").join(file), text).unwrap();
    }
    let path = folder.path().join("levels").join(name);
    play(Some(&path), SIZE, folder)
}

fn play_pack(text: &str) -> Session {
    play_files(&[("pack.txt", text)], "pack.txt")
}

/// Another run, with the same progress file.
fn play_again(session: Session, text: &str) -> Session {
    let path = session.folder.path().join("elsewhere.txt");
    fs::write(&path, text).unwrap();
    play(Some(&path), SIZE, session.folder)
}

/// The keys of a shortest route, by the independent search.
fn best_keys(level: &Plain) -> Vec<String> {
    let mut walker = level.start();
    let mut keys = Vec::new();
    for left in (0..level.moves().unwrap()).rev() {
        let (index, next) = (0..MOVES.len())
            .filter_map(|index| Some((index, level.go(walker, MOVES[index])?)))
            .find(|&(_, next)| level.search_from(next).1 == Some(left))
            .unwrap();
        keys.push("kjhl12345678"[index..=index].into());
        walker = next;
    }
    keys
}

#[test]
fn every_built_in_level_is_won_in_the_moves_of_the_independent_search() {
    let mut session = play(None, (80, 24), tempfile::tempdir().unwrap());
    for (number, text) in (1..).zip(BUILT_IN.split("\n\n")) {
        let title = text.lines().next().unwrap().strip_prefix("title: ");
        session.shows(&format!("{number}/12  {}", title.unwrap()));
        assert!(session.maze_area().1, "level {number} is cut off");
        let keys = best_keys(&Plain::read(text));
        session
            .keys(&keys.join(" "))
            .shows(&format!("Solved in {} moves, the fewest", keys.len()))
            .keys("Enter");
    }
    session.shows("Solved: 12 of 12. In the fewest moves: 12.");
}

#[test]
fn every_rule_of_a_built_in_level_is_needed() {
    for text in BUILT_IN.split("\n\n") {
        let level = Plain::read(text);
        let mut without = Vec::new();
        for things in ["abc", "*", "$", "?"] {
            if level
                .grid
                .concat()
                .iter()
                .any(|it| things.as_bytes().contains(it))
            {
                without.push(level.replaced(things.as_bytes(), b'.'));
            }
        }
        if level.breaks + level.jumps > 0 {
            without.push(Plain {
                breaks: 0,
                jumps: 0,
                ..level.clone()
            });
        }
        assert!(!without.is_empty(), "{text}");
        for poorer in without {
            assert_ne!(poorer.moves(), level.moves(), "{text}");
        }
    }
}

#[test]
fn check_finds_no_fault_and_nothing_idle_in_a_built_in_level() {
    let ran = keymaze(&["check", "--json", "mazes/levels.txt"], "");
    assert_eq!((ran.status, ran.out.lines().count()), (0, 12));
    for line in ran.out.lines() {
        let level: serde_json::Value = serde_json::from_str(line).unwrap();
        let notes = level["notes"].as_array().unwrap();
        // The traps are meant.
        assert!(notes.iter().all(|note| note["kind"] == "stuck"), "{line}");
    }
}

/// Every key that the manual names in any mode, and every character.
fn every_key() -> BTreeSet<String> {
    let reference = key_reference();
    let named = reference.split('`').skip(1).step_by(2);
    let is_name = |key: &&str| {
        key.len() > 1 && key.starts_with(char::is_uppercase) && key.contains(char::is_lowercase)
            || key.starts_with("Ctrl-")
    };
    named
        .filter(is_name)
        .map(|key| key.replace("Arrows", "Up"))
        .chain(('!'..='~').map(String::from))
        .collect()
}

/// Its best length is no other number on the screen.
const SECRET: &str = "title: Secret\n\
    ###########\n#@........#\n#########.#\n#.........#\n#.#########\n#.....A..>#\n#.....#####\n#.a########\n###########\n";

fn assert_no_spoiler(session: &mut Session, after: &str) {
    let best = Plain::read(SECRET).moves().unwrap().to_string();
    let screen = session.screen();
    for spoiler in [
        &best, "best", "hint", "Edit", "Search", "Route", "menu", "Save",
    ] {
        assert!(
            !screen.contains(spoiler),
            "{spoiler} after {after}:\n{screen}"
        );
    }
    assert_eq!(session.text(), SECRET, "after {after}");
    assert_eq!(session.take_copied(), None, "after {after}");
}

#[test]
fn no_key_click_or_paste_gives_the_answer_away_or_writes_a_file() {
    let keys = every_key();
    assert!(keys.contains("Ctrl-S") && keys.contains("Tab"), "{keys:?}");
    let mut session = play_pack(SECRET);
    for key in keys.iter().filter(|&key| key != "q" && key != "Ctrl-C") {
        session.keys(key);
        assert_no_spoiler(&mut session, key);
        // The first Esc closes what is open, or else opens the list.
        if !session.keys("Esc").screen().contains("Enter opens") {
            session.keys("Esc");
        }
        session.keys("Enter").shows("At (1,1): 0 moves");
    }
    for x in (0..SIZE.0).step_by(4) {
        session.draw();
        session.send(mouse(MouseEventKind::Down(MouseButton::Left), (x, 0)));
    }
    assert_no_spoiler(&mut session, "clicks on the title");
    assert_no_spoiler(session.paste("#####\n#@.>#\n#####\n"), "a paste");
    assert!(session.keys("q").has_ended());

    let folder = session.folder.path();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
    assert_eq!(fs::read_dir(folder.join("levels")).unwrap().count(), 1);
    let kept = fs::read_to_string(folder.join("levels/pack.txt"));
    assert_eq!(kept.unwrap(), SECRET);
}

#[test]
fn a_pack_is_played_in_turn_and_summed_up() {
    play_pack(PACK)
        .shows("1/3  Fetch")
        .shows("A key opens every door")
        .keys("Enter")
        .shows("1/3  Fetch")
        .keys("h h l h l*4")
        .shows("Solved in 8 moves. The best is 6.")
        .keys("Enter")
        .shows("2/3  Pay")
        .shows("opens any one gate")
        .lacks("A key opens")
        .keys("n")
        .shows("Each step onto a switch")
        .keys("h l*4 Enter")
        .shows("Solved: 2 of 3. In the fewest moves: 1.")
        .shows("1. Fetch: 8 moves, best 6")
        .shows("2. Pay: not solved")
        .keys("c P a y Enter")
        .shows("2/3  Pay");
}

#[test]
fn being_stuck_is_told_at_the_fatal_move_and_can_be_undone() {
    let text = PACK.split("\n\n").nth(1).unwrap();
    let mut in_playground = open(text, SIZE);
    in_playground.keys("Shift-Tab");
    for mut session in [play_pack(text), in_playground] {
        session
            .keys("h U")
            .shows("U is for when you are stuck")
            .lacks("Stuck")
            .keys("h")
            .shows("Stuck")
            .keys("u")
            .lacks("Stuck")
            .keys("h h h")
            .shows("Press U")
            .shows("to go back 3")
            .keys("U")
            .lacks("Stuck")
            .shows("At (1,4): 1 move")
            .keys("l*4")
            .shows("Solved");
    }
    open(text, SIZE).keys("Shift-Tab ~ h h").lacks("Stuck");
}

#[test]
fn a_lost_walk_can_be_undone_straight_away_and_when_it_began_at_the_cursor() {
    let text = PACK.split("\n\n").nth(1).unwrap();
    for keys in ["Shift-Tab h h U", "j l l ! U"] {
        open(text, SIZE).keys(keys).shows("At (1,4): 1 move");
    }
}

#[test]
fn play_takes_back_a_move_with_the_same_keys_as_a_level() {
    let text = PACK.split("\n\n").next().unwrap();
    for key in ["u", "Backspace", "Ctrl-Z"] {
        let mut in_playground = open(text, SIZE);
        in_playground.keys("Shift-Tab");
        for mut session in [play_pack(text), in_playground] {
            session.keys("h h").keys(key).shows("At (1,2): 1 move");
        }
    }
}

#[test]
fn a_narrow_window_still_tells_of_being_stuck_and_of_a_win() {
    let mut session = play_pack(PACK);
    session.send(Event::Resize(40, 14));
    session.keys("n h h").shows("Stuck");
    session.keys("U l*4").shows("Solved in 5 moves");
}

#[test]
fn nothing_is_said_of_being_stuck_when_the_search_hits_its_limit() {
    let room = format!("{}\n", ".".repeat(260)).repeat(260);
    let text = format!("rules: coins\n{:#<260}\n{:#<260}\n{room}", "%$@%>", "##.");
    let mut session = play_pack(&text);
    session.keys("h h").shows("Stuck").set_memory(1);
    session.keys("u h").shows("2 moves").lacks("Stuck");
    session.keys("U").shows("1 MiB").lacks("U is for");
}

#[test]
fn a_score_belongs_to_the_content_and_only_improves() {
    let mut first = play_pack(PACK);
    first.keys("h h l h l*4").shows("your record 8");
    first.keys("r h h l*4").shows("your record 6");
    first.keys("r h h l h l*4").shows("your record 6");

    let mut renamed = play_again(first, &PACK.replace("Fetch", "Renamed"));
    renamed.shows("2/3  Pay").keys("p").shows("your record 6");
    for edit in [("#a.@A>#", "#.a@A>#"), ("Fetch\n", "Fetch\nbreaks: 1\n")] {
        renamed = play_again(renamed, &PACK.replace(edit.0, edit.1));
        renamed.shows("1/3  Fetch").lacks("your record");
    }
}

#[test]
fn a_score_joins_a_progress_file_of_version_1() {
    let folder = tempfile::tempdir().unwrap();
    let progress = folder.path().join("progress.json");
    fs::copy("tests/fixtures/progress/version-1.json", &progress).unwrap();
    let read = |path: &Path| -> serde_json::Value {
        serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
    };
    let mut expected = read(&progress);
    let pack = folder.path().join("pack.txt");
    fs::write(&pack, PACK).unwrap();
    let mut session = play(Some(&pack), SIZE, folder);
    session.keys("h h l*4");
    // Saved scores are found by this key, so it must stay the same.
    expected["levels"] = serde_json::json!({ "3605ff443e9adede": 6 });
    assert_eq!(read(&progress), expected);
}

#[test]
fn a_folder_is_played_in_natural_order_and_its_bad_levels_are_named() {
    let maze = "#####\n#@.>#\n#####\n";
    let files = [
        ("level10.txt", maze),
        ("Level2.txt", maze),
        (
            "level03.txt",
            "title: Bell\x07\x1b[2J\n######\n#@..>#\n######\n",
        ),
        ("level4.txt", "#####\n#@#>#\n#####\n"),
        ("level5.txt", "#####\n#@.>#\n#@..#\n#####\n"),
        ("level2.txt~", maze),
        (".level1.txt", maze),
        (
            "README.md",
            "# My levels\n\nPlay them in order, and have fun.\n",
        ),
        ("picture.png", "\u{89}PNG\0\0\0\0\x01"),
    ];
    let mut session = play_files(&files, "");
    session
        .shows("Levels left out")
        .shows("cannot be won")
        .shows("level5.txt:")
        .lacks("README")
        .lacks("picture")
        .keys("Enter")
        .shows("1/3  Level2.txt")
        .keys("n")
        .shows("2/3  Bell\u{fffd}\u{fffd}[2J")
        .keys("n")
        .shows("3/3  level10.txt");
}

#[test]
fn a_broken_level_in_a_file_leaves_the_others() {
    play_pack(&PACK.replace("#..%$@.%>#", "#..%$@@%>#"))
        .shows("pack.txt:")
        .keys("Enter n")
        .shows("2/2  Press");
}

#[test]
fn the_command_says_why_there_is_nothing_to_play() {
    for (path, cause) in [
        ("absent", "there is no such file"),
        ("mazes/keys-lock-each-other-in.txt", "cannot be won"),
        ("tests/fixtures/progress", "has no level to play"),
        ("mazes/levels.txt", "needs a terminal"),
    ] {
        let ran = keymaze(&["play", path], "");
        assert_eq!(ran.status, 2);
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
}

#[test]
fn the_menu_leads_to_the_levels_and_esc_back_to_unsaved_work() {
    let mut session = open("@..>", SIZE);
    let edited = session.keys("Right a").text();
    session.keys(": L e v e l s Enter").shows("1/12");
    session.keys("Esc").shows("best 3");
    assert_eq!(session.text(), edited);
    assert!(!session.keys(": L e v e l s Enter q").has_ended());
}

#[test]
fn every_level_shows_its_rules_and_its_whole_legend_all_the_way() {
    for size in [SIZE, (80, 24)] {
        let mut session = play(None, size, tempfile::tempdir().unwrap());
        for text in BUILT_IN.split("\n\n") {
            let level = Plain::read(text);
            let grid = level.grid.concat();
            let rules = [
                (grid.contains(&b'a'), "A key opens"),
                (grid.contains(&b'*'), "Walk onto an item"),
                (grid.contains(&b'$'), "A coin $ opens"),
                (grid.contains(&b'?'), "Each step onto a switch"),
                (level.breaks > 0, "Each step onto a wall"),
                (level.jumps > 0, "A jump is"),
            ];
            for key in best_keys(&level) {
                let screen = session.screen();
                for (is_used, rule) in rules {
                    assert_eq!(screen.contains(rule), is_used, "{rule} in\n{screen}");
                }
                // The exit comes last in a legend.
                assert!(screen.contains(">  exit"), "{screen}");
                session.keys(&key);
            }
            session.shows("You won!").shows(">  exit");
            session.lacks("each an exit").keys("Enter");
        }
    }
}

#[test]
fn a_level_has_larger_cells_than_the_playground_has_room_for() {
    let mut session = play(None, SIZE, tempfile::tempdir().unwrap());
    for (keys, size) in [("n*4", (72, 20)), ("n*7", (78, 21))] {
        let (area, is_whole) = session.keys(keys).maze_area();
        assert_eq!(((area.width, area.height), is_whole), (size, true));
    }
}

#[test]
fn a_small_window_tells_a_new_rule_on_its_last_line() {
    let mut session = play_pack(PACK);
    session.send(Event::Resize(40, 12));
    session.shows("A key opens");
}
