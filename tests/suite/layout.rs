//! Where the maze and the panels stand, and what a projector needs.

use crossterm::event::Event;

use crate::support::screen::{SAMPLE, SHUT_DOOR, SIXTY_FOUR_LAYERS, Session, open};
use crate::support::thinned;

const TWO_BREAKS: &str = include_str!("../../mazes/two-breaks.txt");
const LOCKED_IN: &str = "bA@Ba\n##A##\n##>##";
const COMMON_SIZES: [(u16, u16); 3] = [(120, 30), (80, 24), (150, 16)];

/// The common sizes, and a sweep from the smallest window up.
fn sizes() -> Vec<(u16, u16)> {
    let all = (36..180)
        .step_by(3)
        .flat_map(|width| (12..50).map(move |height| (width, height)));
    COMMON_SIZES.into_iter().chain(thinned(97, all)).collect()
}

fn resize(session: &mut Session, (width, height): (u16, u16)) -> &mut Session {
    session.send(Event::Resize(width, height));
    session
}

#[test]
fn the_sample_is_as_large_as_each_window_allows() {
    for (window, size) in [
        ((170, 46), (78, 27)),
        ((120, 30), (52, 18)),
        ((80, 24), (39, 18)),
        ((150, 16), (26, 9)),
    ] {
        let (area, is_whole) = open(SAMPLE, window).maze_area();
        assert_eq!(((area.width, area.height), is_whole), (size, true));
    }
}

#[test]
fn no_mode_and_no_edit_moves_the_maze() {
    let small = "@......\n.......\n......>";
    let large = format!("@{}\n", ".".repeat(39)).replace("@.", "@>")
        + &format!("{}\n", ".".repeat(40)).repeat(29);
    for text in [small, &large] {
        let mut session = open(text, (80, 24));
        let mut places = |keys: &str| {
            session.press(keys).settle();
            let place = |size| resize(&mut session, size).maze_area();
            sizes().into_iter().map(place).collect::<Vec<_>>()
        };
        let before = places("");
        for keys in [
            "Down a",
            "Right A",
            "Right *",
            "Right ' z",
            "Tab",
            "p",
            "p",
            "Tab",
            "Tab",
        ] {
            assert_eq!(places(keys), before, "after {keys}");
        }
    }
}

#[test]
fn the_queue_the_bits_and_the_pop_are_in_view_at_every_size() {
    for (text, bits) in [(SAMPLE, "000000"), (TWO_BREAKS, "breaks")] {
        let mut session = open(text, (80, 24));
        session.keys("Enter Right").settle();
        for size in sizes() {
            resize(&mut session, size)
                .shows("Queue")
                .shows(bits)
                .shows("Popped");
        }
    }
}

#[test]
fn the_common_windows_show_every_neighbour_and_the_largest_the_code() {
    for (text, bits) in [
        (SAMPLE, "000000 = 0"),
        (TWO_BREAKS, "breaks left"),
        (SIXTY_FOUR_LAYERS, "000000 = 0"),
    ] {
        let mut session = open(text, (80, 24));
        session.keys("Enter Right").settle();
        for size in COMMON_SIZES {
            resize(&mut session, size)
                .shows(bits)
                .shows("Queue")
                .shows("+(");
            let (x, y) = session.find("Popped");
            let screen = session.screen();
            let lines = screen.lines().skip(usize::from(y) + 1).take(4);
            let arrows: String = lines
                .filter_map(|line| line.chars().nth(x.into()))
                .collect();
            assert_eq!(arrows, "^v<>", "{screen}");
        }
        resize(&mut session, (120, 30)).shows(" Python ");
    }
}

#[test]
fn every_chapter_shows_the_queue_and_the_step() {
    for size in COMMON_SIZES {
        let mut session = open(SAMPLE, size);
        session.keys("T");
        for chapter in 1..=8 {
            session.keys(&format!("T {chapter} Enter Home Right"));
            session.shows("Queue").shows("Popped").shows("step 1/");
            session.shows(match chapter {
                // Masks have not been taught yet.
                1 => "+(1,3)",
                2 => "plain BFS",
                8 => "breaks left",
                _ => "00 = 0",
            });
        }
    }
}

#[test]
fn search_keeps_its_step_through_an_edit_but_not_for_another_maze() {
    let mut session = open(SAMPLE, (80, 24));
    session.keys(SHUT_DOOR).shows("step 49/");
    session.keys("Esc . Enter").shows("step 49/");
    session
        .keys("Esc u")
        .paste("@..>")
        .keys("Enter")
        .shows("step 0/4");
    // The edit makes the search shorter than the step.
    session.keys("End Esc Right > Enter").shows("step 2/2");
}

#[test]
fn a_hidden_answer_shows_in_no_mode_until_it_is_asked_for() {
    let mut session = open(SAMPLE, (120, 30));
    session.keys("~").shows("best ?");
    for keys in ["t", "Tab", "w", "Enter", "w v", "Tab", "End v", "Tab"] {
        session
            .keys(keys)
            .lacks("71")
            .lacks("309")
            .lacks("shortest route:");
    }
    session.keys("Esc Enter Home").shows("step 0/?");
    session.keys("~").shows("best 71").shows("step 0/309");

    let mut session = open(LOCKED_IN, (120, 30));
    session.keys(": g u e s s Enter");
    for _ in 0..4 {
        session.keys("Tab").lacks("o route");
    }
    session.keys("~").shows("no route");
}

#[test]
fn a_what_if_shows_its_name_and_its_answer_at_every_step() {
    for size in COMMON_SIZES {
        let mut session = open(SAMPLE, size);
        session.keys("Enter w").settle();
        for keys in ["Enter", "Home", "End", "[", "v"] {
            session
                .keys(keys)
                .shows("What if \"visited has no third dimension\": no route");
        }
    }
}

#[test]
fn a_narrow_queue_keeps_two_columns_and_a_space_between_them() {
    let mut session = open(SAMPLE, (80, 24));
    session
        .keys("Enter End")
        .shows("(3,11)000111 *11  (3,3) 000111 *11");
}
