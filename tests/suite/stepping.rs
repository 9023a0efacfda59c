//! Search, Route and Play.

use crossterm::event::{MouseButton, MouseEventKind};
use proptest::prelude::*;

use crate::support::cases;
use crate::support::screen::{SAMPLE, SIXTY_FOUR_LAYERS, mouse, open};

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn any_way_to_a_step_gives_the_same_screen(
        is_scrolled: bool,
        mode in proptest::sample::select(&["Tab", "Tab Tab"][..]),
        travels in proptest::collection::vec(proptest::sample::select(&[
            "Right", "Right*7", "Left", "Left*5", "Down", "Up", "Home", "End", ".", ",", "g 4 2 Enter", "g 9 9 9 9 Enter",
        ][..]), 1..12),
    ) {
        let corridor = format!("a{}@{}A>\n{}", ".".repeat(30), ".".repeat(30), ".".repeat(62) + "##");
        let text = if is_scrolled { &corridor } else { SAMPLE };
        let (mut winding, mut straight) = (open(text, (80, 24)), open(text, (80, 24)));
        winding.set_theme("256 unicode");
        straight.set_theme("256 unicode");
        winding.press(mode).settle();
        for keys in travels {
            winding.press(keys).draw();
        }
        straight.press(mode).settle().press(&format!("Right*{}", winding.step()));
        prop_assert_eq!(winding.draw(), straight.draw());
    }
}

#[test]
fn travel_goes_by_distance_event_and_visit() {
    // Pops: 1 start, 2 (0,1), 3 (0,3), 4 key, 5 and 6 back, 7 (0,3), 8 door, 9 exit.
    let mut session = open("a.@.A>", (80, 24));
    session.keys("Enter").shows("step 0/9");
    for (keys, expected) in [
        ("Down", 1),
        ("Down", 2),
        ("Down", 4),
        ("Up", 2),
        (".", 7),
        (".", 9),
        (",", 7),
        (",", 2),
        ("c", 5),
        ("x", 2),
    ] {
        assert_eq!(session.keys(keys).step(), expected, "after {keys}");
    }
}

#[test]
fn each_fate_is_told_with_its_arithmetic() {
    let mut session = open("ce@E>\n#####", (80, 24));
    session
        .keys("Enter Right")
        .shows("off the grid")
        .shows("v (1,2) wall")
        .shows("pick up key e: pushed");
    assert_eq!(session.digits_before("key e: 1 << 4"), "|010000");
    assert_eq!(session.digits_before("new mask 16"), "=010000");
    assert_eq!(
        session
            .shows("door E, and no key e: shut")
            .digits_before("door E: 1 << 4"),
        "&010000"
    );
    assert_eq!(session.digits_before("0, so shut"), "=000000");
    session
        .keys("Right*3")
        .shows("visited with 010000")
        .shows("door E opens: pushed");
    assert_eq!(session.digits_before("not 0, so open"), "=010000");
}

#[test]
fn the_timeline_is_clicked_and_dragged() {
    let mut session = open(SAMPLE, (80, 24));
    let (x, y) = session.keys("Enter").find("step 0/");
    let middle = session.drag(MouseButton::Left, (x + 20, y), (40, y)).step();
    assert!((100..200).contains(&middle), "{middle}");
    assert_eq!(
        session.drag(MouseButton::Left, (40, y), (79, 3)).step(),
        309
    );
}

#[test]
fn pointing_with_the_mouse_lists_the_masks_of_a_cell() {
    let mut session = open("a.@.A>", (80, 24));
    let start = session.keys("Enter g 6 Enter Right").cell(0, 2);
    session.send(mouse(MouseEventKind::Moved, start));
    session
        .shows("(0,2) has 2 states")
        .shows("000000 0 moves")
        .shows("000001 4 moves");
}

#[test]
fn a_layer_is_pinned_and_unpinned() {
    let mut session = open("a.@.A>", (80, 24));
    session
        .keys("Enter End [")
        .shows("Layer 000000 is pinned")
        .keys("Left")
        .shows("Layer 000000")
        .keys("f")
        .lacks("pinned")
        .shows("visited with 000001");
}

#[test]
fn past_the_budget_the_recorded_part_can_be_stepped() {
    let mut session = open(SIXTY_FOUR_LAYERS, (80, 24));
    session.set_memory(1);
    session
        .keys("Enter")
        .shows("Memory limit")
        .keys("End")
        .shows("only the first")
        .keys("Left")
        .shows("Popped");
    assert!(
        session
            .steps()
            .is_some_and(|steps| (1000..100_000).contains(&steps))
    );
}

#[test]
fn an_edit_never_leaves_a_stale_answer() {
    let mut session = open(SIXTY_FOUR_LAYERS, (80, 24));
    session
        .keys("Enter")
        .paste("@.>")
        .shows("best 2")
        .shows("[Edit]")
        .keys("Enter")
        .shows("step 0/3");
}

#[test]
fn play_counts_takes_back_and_hints_without_changing_the_maze() {
    let mut session = open("a.@A>", (80, 24));
    session
        .keys("Shift-Tab Right")
        .shows("You need key a to open door A.")
        .shows("0, so shut")
        .shows("0 moves, best 6");
    session
        .keys("Left Right u i")
        .shows("Go left: 5 moves to go, 6 in all");
    session
        .keys("Left")
        .shows("000001 = 1")
        .keys("Right*4")
        .shows("Solved, in the fewest moves");
    assert_eq!(session.text(), "a.@A>\n");
}

#[test]
fn play_spends_breaks_and_jumps() {
    let mut session = open("breaks: 1\njumps: 1\n@###\n###>", (80, 24));
    session
        .keys("Shift-Tab Right")
        .shows("Broke through the wall")
        .keys("Right")
        .shows("no break left");
    session.keys("i").shows("Jump with 6");
    session
        .keys("6")
        .shows("Solved")
        .keys("r Down i")
        .shows("No route from here");
}
