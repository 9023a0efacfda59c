//! What the screen shows.

use insta::assert_snapshot;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use crate::support::screen::{SAMPLE, SIXTY_FOUR_LAYERS, open};

const EVERY_RULE: &str = include_str!("../../mazes/every-rule.txt");
const LOCKED_IN: &str = include_str!("../../mazes/keys-lock-each-other-in.txt");
const ALPHABET: &str = "@abcdefghijklm*\nZ.nopqrstuvwxyz";

#[test]
fn snapshots() {
    for (name, text, size, keys) in [
        ("edit", SAMPLE, (80, 24), "Down*3 Right*3"),
        ("edit_no_route", LOCKED_IN, (80, 24), ""),
        ("edit_whole_50x50", SIXTY_FOUR_LAYERS, (100, 30), "z"),
        ("search_pickup", SAMPLE, (80, 24), "Enter ."),
        ("search_end", SAMPLE, (80, 24), "Enter End"),
        (
            "search_pointing",
            SAMPLE,
            (120, 36),
            "Enter g 1 0 0 Enter h h [",
        ),
        ("search_overview", SAMPLE, (80, 24), "Enter .*6 v"),
        ("search_what_if", SAMPLE, (80, 24), "Enter w"),
        (
            "search_scrolled",
            SIXTY_FOUR_LAYERS,
            (80, 24),
            "Enter g 9 0 0 0 Enter",
        ),
        ("search_budgets", EVERY_RULE, (80, 24), "Enter Right"),
        ("search_26_keys", ALPHABET, (80, 24), "Enter Right"),
        ("search_narrow", SAMPLE, (50, 30), "Enter ."),
        ("route", EVERY_RULE, (80, 24), "Tab Tab End"),
        ("play_locked", SAMPLE, (80, 24), "Shift-Tab Left Down"),
        ("help", SAMPLE, (80, 24), "Enter ?"),
        ("menu", SAMPLE, (80, 24), ":"),
        ("unsaved", SAMPLE, (80, 24), ". q"),
    ] {
        assert_snapshot!(name, open(text, size).press(keys).screen());
    }
}

#[test]
fn a_key_and_its_door_share_a_colour_and_walls_are_solid() {
    let mut session = open("#b.@.B>", (80, 24));
    session.set_theme("256 unicode");
    let (key, row) = session.find("b-");
    let door = (key..43)
        .find(|&x| session.draw()[(x, row)].symbol() == "B")
        .unwrap();
    let buffer = session.draw();
    assert!(
        buffer[(key, row)].fg == buffer[(door, row)].bg && buffer[(door, row)].bg != Color::Reset
    );
    session.press("End");
    let wall = &session.draw()[(key - 2, row)];
    assert!(wall.symbol() == " " && wall.bg != Color::Reset);
}

#[test]
fn every_size_draws() {
    for keys in [
        "v l",
        "Enter .*5 l",
        "Enter .*5 v",
        "Enter w",
        "Tab Tab End",
        "Shift-Tab i",
        "?",
        ":",
        "o Down*3",
        "=",
        ". q",
    ] {
        let mut session = open(EVERY_RULE, (80, 24));
        session.press(keys).settle();
        for (width, height) in (0..90).flat_map(|width| (0..26).map(move |height| (width, height)))
        {
            session.send(crossterm::event::Event::Resize(width, height));
            let first_row: String = session
                .draw()
                .content
                .iter()
                .take(width.into())
                .map(|cell| cell.symbol())
                .collect();
            let is_small = width < 36 || height < 12;
            assert!(
                width < 20 || height == 0 || first_row.contains("too small") == is_small,
                "{width}x{height}"
            );
        }
    }
}

#[test]
fn korean_titles_line_up() {
    let screen = open(
        "title: 달빛 미로의 열쇠와 문과 아주 길고 긴 제목입니다\n@.>",
        (80, 24),
    )
    .screen();
    let heading = screen.lines().nth(1).unwrap();
    assert!(heading.contains("달빛 미로"));
    assert_eq!(
        (
            heading[..heading.find('|').unwrap()].width(),
            heading.width()
        ),
        (43, 80)
    );
}

#[test]
fn no_control_character_in_a_title_reaches_the_screen() {
    let screen = open("title: a\u{1b}[31m\u{7}\u{9b}b\n@.>", (80, 24)).screen();
    assert!(screen.contains("a\u{fffd}[31m\u{fffd}\u{fffd}b"));
}

#[test]
fn both_numbers_are_shown_where_the_judge_counts_cells() {
    open(SAMPLE, (80, 24))
        .paste("1 3\n010")
        .shows("best 2 (3 cells)")
        .keys("u")
        .shows("best 71");
}

#[test]
fn nothing_is_due_while_idle() {
    let mut session = open(SAMPLE, (80, 24));
    assert!(session.press("Enter Right").settle().is_idle());
    assert!(!session.press("Space").settle().is_idle());
    assert!(session.press("Space").settle().is_idle());
}
