//! What the cells of the maze show, at every zoom.

use ratatui::style::Color;

use crate::support::screen::{SAMPLE, SIXTY_FOUR_LAYERS, Session, open};

const WINDOWS: [(u16, u16); 4] = [(120, 30), (80, 24), (150, 16), (170, 46)];
const JUMPS: &str = "jumps: 1\n.....\n*...a\n..@..\n.....\n....>";

/// The text of the maze's cells, without the rulers.
fn cells(session: &mut Session) -> String {
    let (area, _) = session.settle().maze_area();
    let buffer = session.draw();
    let line = |y| String::from_iter((area.x..area.right()).map(|x| buffer[(x, y)].symbol()));
    Vec::from_iter((area.y..area.bottom()).map(line)).join("\n")
}

/// Each number in the maze's cells, with the character before it.
fn numbers(session: &mut Session) -> Vec<String> {
    let text: Vec<char> = format!(" {}", cells(session)).chars().collect();
    let runs: Vec<&[char]> = text
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
        .collect();
    let signed = |pair: &[&[char]]| {
        Some(String::from_iter(
            [pair[0].last()?].into_iter().chain(*pair.get(1)?),
        ))
    };
    runs.chunks(2).filter_map(signed).collect()
}

/// How bright one of a terminal's 256 colours is, as WCAG 2 measures it.
fn luminance(colour: Color) -> f64 {
    let Color::Indexed(index) = colour else {
        panic!("{colour:?} is not among the 256");
    };
    let levels = match index.checked_sub(232) {
        Some(grey) => [8 + 10 * grey; 3],
        None => [36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)]),
    };
    let [red, green, blue] =
        levels.map(|level| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(one: Color, other: Color) -> f64 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

/// Open floor, with a wall along most of row 21.
fn field(side: usize) -> String {
    let row = |row| match row {
        0 => format!("@{}\n", ".".repeat(side - 1)),
        21 => format!("{}{}\n", ".".repeat(12), "#".repeat(side - 12)),
        _ if row == side - 1 => format!("{}>\n", ".".repeat(side - 1)),
        _ => format!("{}\n", ".".repeat(side)),
    };
    (0..side).map(row).collect()
}

#[test]
fn an_item_keeps_its_number_and_no_other_number_is_drawn_on_a_route() {
    for window in WINDOWS {
        for keys in [
            "",
            "t",
            "Tab Tab",
            "Tab Tab ] ] Right",
            "Tab Tab End",
            "Shift-Tab",
        ] {
            let mut session = open(SAMPLE, window);
            session.keys(keys);
            assert_eq!(numbers(&mut session), ["*0", "*1"], "{}", session.screen());
        }
    }
}

#[test]
fn a_number_of_two_digits_is_whole_or_left_out() {
    let mut session = open("@***********.**>", (40, 20));
    let drawn = numbers(session.keys("Shift-Tab"));
    let expected = (0..=10).map(|item| format!("*{item}"));
    assert_eq!(drawn, Vec::from_iter(expected), "{}", session.screen());
}

#[test]
fn a_bare_number_in_the_search_is_a_distance() {
    let mut session = open("@.a.*.>", (120, 30));
    let drawn = numbers(session.keys("Enter Right"));
    assert_eq!(drawn, ["*0", " 0", " 1"], "{}", session.screen());
}

#[test]
fn a_region_has_specks_and_no_number_or_ground_of_its_own() {
    let mut session = open(SAMPLE, (120, 30));
    session.set_theme("256 unicode").settle();
    let grounds = |session: &mut Session| {
        let (area, _) = session.settle().maze_area();
        let buffer = session.draw();
        Vec::from_iter(area.positions().map(|point| buffer[point].bg))
    };
    let plain = grounds(&mut session);
    assert!(
        !cells(&mut session).contains('∙') && cells(session.keys(";")).contains('∙'),
        "{}",
        session.screen()
    );
    assert_eq!(numbers(&mut session), ["*0", "*1"]);
    assert_eq!(grounds(&mut session), plain);
}

#[test]
fn a_jump_is_never_a_bare_digit_and_its_digit_is_always_on_screen() {
    let mut session = open(JUMPS, (120, 30));
    session.keys("Shift-Tab");
    assert_eq!(numbers(&mut session).len(), 8 + 1);
    assert!(cells(&mut session).contains("*0") && cells(&mut session).contains("a'"));
    for _ in 0..6 {
        let drawn = numbers(&mut session);
        assert!(
            drawn.iter().all(|it| it.starts_with('&') || it == "*0"),
            "{}",
            session.screen()
        );
        session.shows(":(1,4)").keys("z");
    }
    let (x, y) = session.find(":(1,4)");
    let digit = session.draw()[(x - 1, y)].symbol().to_string();
    session.keys(&digit).shows("At (1,4)");
}

#[test]
fn walls_and_visited_cells_differ_in_brightness_at_a_judges_size() {
    for shade in ["dark", "light"] {
        let mut session = open(&field(50), (120, 30));
        session
            .set_theme("256 unicode")
            .set_theme(shade)
            .press("Enter End");
        let point = session.cell(20, 30);
        let both = &session.draw()[point];
        assert_eq!(both.symbol(), "▀");
        assert!(contrast(both.fg, both.bg) > 2.5, "{shade}: {both:?}");
    }
}

#[test]
fn a_thin_wall_survives_the_search_at_any_zoom_and_with_no_colour() {
    let mut session = open(&field(60), (80, 24));
    session.keys("Enter End").settle();
    while !session.maze_area().1 {
        session.keys("z");
    }
    let has_wall = |text: &str| {
        ["######", "______", "\"\"\"\"\"\""]
            .iter()
            .any(|wall| text.contains(wall))
    };
    assert!(has_wall(&cells(&mut session)), "{}", session.screen());
    assert!(
        has_wall(&session.keys("v").screen()),
        "{}",
        session.screen()
    );
}

#[test]
fn a_cropped_maze_has_scroll_bars_that_follow_the_view() {
    let mut session = open(&field(90), (80, 24));
    session.set_theme("unicode");
    let (area, _) = session.settle().maze_area();
    let ends = |session: &mut Session| {
        assert_eq!(session.settle().maze_area(), (area, false));
        let (top, left) = (area.y - 1, area.x - 1);
        let points = [
            (area.x, top),
            (area.right() - 1, top),
            (left, area.y),
            (left, area.bottom() - 1),
        ];
        points
            .map(|point| session.draw()[point].symbol().to_string())
            .concat()
    };
    assert_eq!(ends(session.keys("Right*5")), "━▸┃▾");
    assert_eq!(ends(session.keys("Right*40 Down*45")), "◂▸▴▾");
    assert_eq!(ends(session.keys("End PgDn Left*5")), "◂━▴┃");

    let mut whole = open(SAMPLE, (80, 24));
    whole.set_theme("unicode");
    whole.lacks("┃").lacks("━");
}

#[test]
fn route_and_play_show_the_bits_and_the_move_in_every_window() {
    for window in WINDOWS {
        open(SAMPLE, window)
            .keys("Tab Tab ]")
            .shows("000001 = 1")
            .shows("Move 5, at (1,1)")
            .shows("Legs");
        open(SAMPLE, window)
            .keys("Shift-Tab Left Up Up Left Left")
            .shows("000001 = 1")
            .shows("At (1,1): 5 moves");
        open(SIXTY_FOUR_LAYERS, window)
            .keys("Shift-Tab")
            .shows("000000 = 0")
            .shows("0 moves");
    }
}

#[test]
fn route_and_play_keep_a_hidden_answer() {
    let mut session = open("@...\n....\n...>", (120, 30));
    session
        .keys("Shift-Tab i")
        .shows("5 moves to go")
        .shows("best 5");
    session
        .keys("~")
        .lacks("5 moves")
        .lacks("best 5")
        .lacks("best move");
    session.keys("i").lacks("5 moves");
    session
        .keys("Right Right Down Left Down Right Right")
        .shows("Solved.");
    session
        .lacks("over the best")
        .lacks("best route")
        .lacks("They part");
    session.keys("~").shows("2 moves over the best");
    session.keys("~ Shift-Tab").lacks("5 moves").lacks("/5");
}

#[test]
fn a_jump_covers_no_number_and_is_not_drawn_as_a_barrier() {
    let maze = "rules: coins\njumps: 1\n.*.$.\n**..%\n..@..\n....>";
    let mut session = open(maze, (120, 30));
    session.keys("Shift-Tab");
    // Every zoom whose cells have room for a number.
    for _ in 0..4 {
        let drawn = cells(&mut session);
        for label in ["*0", "*1", "*2", "$0", "%0", "&1"] {
            assert!(drawn.contains(label), "{label} in\n{drawn}");
        }
        assert!(!drawn.contains('~'), "{drawn}");
        session.keys("z");
    }
    let trail = cells(open(maze, (120, 30)).keys("Shift-Tab 1"));
    assert!(trail.contains("&&") && !trail.contains('~'), "{trail}");
}

#[test]
fn a_barrier_covers_its_tile_and_no_trail_crosses_a_shut_one() {
    let mut session = open("rules: coins switches\n@~?=%>", (120, 30));
    session.set_theme("256 unicode").press("Shift-Tab l l");
    let drawn = cells(&mut session);
    for line in drawn.lines() {
        let tile = |col: usize| String::from_iter(line.chars().skip(6 * col).take(6));
        assert_eq!([tile(1), tile(3)], ["======", "~~~~~~"], "{drawn}");
    }
    let [barrier, gate] = [1, 4].map(|col| {
        let point = session.cell(0, col);
        session.draw()[point].bg
    });
    assert!(contrast(barrier, gate) > 1.5);
}
