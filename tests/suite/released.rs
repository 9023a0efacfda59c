//! Files that a released version wrote, kept as it wrote them in `tests/fixtures/`.

use std::fs;

use keymaze::internals::{FORMATS, write};

use crate::support::oracle::Plain;
use crate::support::{keymaze, keymaze_line};

const FOLDER: &str = "tests/fixtures/0.1.0";

/// Formats added since then have no fixture.
fn released_formats() -> impl Iterator<Item = keymaze::Format> {
    FORMATS.into_iter().take(7)
}

#[test]
fn a_maze_in_each_released_format_opens_whole() {
    for format in released_formats() {
        let text = fs::read_to_string(format!("{FOLDER}/{format}.txt")).unwrap();
        let parsed = keymaze::parse(&text).unwrap();
        assert_eq!(parsed.format, format);
        assert_eq!(write(&parsed.maze, format).unwrap(), text);
    }
}

#[test]
fn json_keeps_its_fields_and_their_values() {
    for format in released_formats() {
        let path = format!("{FOLDER}/{format}.txt");
        let ran = keymaze(&["solve", "--json", &path], "");
        let then = fs::read_to_string(format!("{FOLDER}/{format}.solved.json")).unwrap();
        let [mut now, mut then]: [serde_json::Value; 2] =
            [ran.out, then].map(|text| serde_json::from_str(&text).unwrap());

        // Of several shortest routes, any one may be given.
        let [route, old_route]: [Vec<(usize, usize)>; 2] =
            [&mut now, &mut then].map(|it| serde_json::from_value(it["route"].take()).unwrap());
        let native = keymaze(&["convert", &path, "--to", "native"], "").out;
        assert!(Plain::read(&native).is_winning_route(&route), "{format}");
        assert_eq!(route.len(), old_route.len(), "{format}");
        assert_eq!((now, ran.err), (then, String::new()), "{format}");
    }
}

#[test]
fn a_seed_gives_the_caves_that_it_gave() {
    for (name, options) in [
        ("caves", "--size 90x140 --keys 5 --items 4"),
        ("caves-boj2206", "--size 40x70 --format boj2206"),
    ] {
        let line = format!("generate --style caves --seed 7 {options}");
        let ran = keymaze_line(&line);
        let then = fs::read_to_string(format!("{FOLDER}/{name}.txt")).unwrap();
        assert_eq!(ran.out, then, "{name}");
    }
}

#[test]
fn errors_keep_their_traits_and_their_words() {
    fn shareable<E: std::error::Error + Clone + Send + Sync + 'static>(error: E) -> E {
        error
    }
    let unread = shareable(keymaze::parse("@.>\n.?.").unwrap_err());
    assert_eq!(unread.place(), Some((2, 2)));
    assert_eq!(
        unread.cause(),
        "unknown symbol `?`; native has # . @ > & * a-z A-Z"
    );

    let draft = keymaze::parse("#.>").unwrap().maze;
    let unsolved = shareable(keymaze::solve(&draft).unwrap_err());
    assert!(matches!(
        unsolved,
        keymaze::SolveError::Draft {
            missing: "no start",
            ..
        }
    ));
    assert_eq!(unsolved.to_string(), "the maze has no start");
}
