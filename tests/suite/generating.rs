//! Generated puzzles, checked with the plain BFS.

use std::collections::HashSet;

use keymaze::Format;
use keymaze::internals::generate;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::judge::{self, JUDGES};
use crate::support::oracle::Plain;
use crate::support::screen::{SAMPLE, open};
use crate::support::{STYLES, cases, cells, keymaze, keymaze_line, maze, thinned};

fn check(text: &str, plain: &Plain, size: (usize, usize), keys: usize, items: usize) {
    let all = plain.grid.concat();
    let count = |symbol: u8| all.iter().filter(|&&cell| cell == symbol).count();
    assert_eq!(
        ((plain.grid.len(), plain.grid[0].len()), count(b'*')),
        (size, items),
        "{text}"
    );
    assert!(plain.moves().is_some(), "no route in\n{text}");
    for (n, key) in (b'a'..=b'z').enumerate() {
        assert_eq!(
            [count(key), count(key.to_ascii_uppercase())],
            [usize::from(n < keys); 2],
            "{text}"
        );
    }
    for key in (b'a'..).take(keys).filter(|_| !plain.collect) {
        assert_eq!(
            plain.replaced(&[key], b'.').moves(),
            None,
            "key {} is not needed in\n{text}",
            key as char
        );
    }
    let route = cells(&keymaze::solve(&maze(text)).unwrap().unwrap());
    let doubles_back = route.iter().collect::<HashSet<_>>().len() < route.len();
    assert!(
        doubles_back || keys + items <= usize::from(plain.collect),
        "no doubling back in\n{text}"
    );
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn puzzles_need_every_key(size in (11..26usize, 11..26usize), keys in 0..7usize, items in 0..4usize, style in select(&STYLES[..]), seed: u64) {
        let text = generate(Format::Native, size, keys, items, style, seed).unwrap();
        check(&text, &Plain::read(&text), size, keys, items);
    }

    #[test]
    fn a_tight_request_is_met_in_full_or_refused(size in (1..8usize, 1..12usize), keys in 0..4usize, items in 0..3usize, style in select(&STYLES[..]), seed: u64) {
        match generate(Format::Native, size, keys, items, style, seed) {
            Ok(text) => check(&text, &Plain::read(&text), size, keys, items),
            Err(reason) => prop_assert!(keys + items > 0 && reason.to_string().contains("too little room"), "{}", reason),
        }
    }

    #[test]
    fn judge_formats_keep_to_their_limits(format in select(&JUDGES[..]), size in (9..20usize, 9..20usize), count in 1..5usize, style in select(&STYLES[..]), seed: u64) {
        let keys = if judge::statement(format).has_keys { count } else { 0 };
        let items = count.min(judge::statement(format).most_items);
        let text = generate(format, size, keys, items, style, seed).unwrap();
        let plain = judge::read(format, &text);
        check(&text, &plain, size, keys, items);
        if judge::statement(format).has_switches() {
            prop_assert_eq!(plain.replaced(b"?", b'.').moves(), None, "{}", text);
        }
    }
}

#[test]
fn all_26_keys_fit_in_every_style() {
    for style in thinned(3, STYLES) {
        let text = generate(Format::Native, (31, 51), 26, 0, style, 5).unwrap();
        check(&text, &Plain::read(&text), (31, 51), 26, 0);
    }
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    insta::assert_snapshot!(
        STYLES
            .map(|style| keymaze(&["generate", "--seed", "1", "--style", style], "").out)
            .join("\n")
    );
    let unseeded = keymaze(&["generate"], "");
    let seed = unseeded.err.strip_prefix("seed ").unwrap().trim();
    assert_eq!(keymaze(&["generate", "--seed", seed], "").out, unseeded.out);
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    for (request, reason) in [
        ("--format boj1194 --keys 7", "0 to 6 keys, not 7"),
        ("--format boj1194 --items 1", "boj1194 has no items"),
        ("--format boj17244 --size 2x9", "3 to 50 rows, not 2"),
        ("--format leetcode864 --keys 0", "1 to 6 keys"),
        ("--size 9x5000", "1 to 4096 columns"),
        ("--size 3x3 --keys 6", "too little room"),
        ("--format abc420d --keys 1", "abc420d has no keys"),
        (
            "--trap or-not-xor --shuffle",
            "only a size, a style, a seed and",
        ),
        ("--trap or-not-xor --keys 2", "only a size, a style"),
        ("--size 12", "ROWSxCOLS"),
    ] {
        let ran = keymaze_line(&format!("generate {request}"));
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(reason),
            "{request}: {}",
            ran.err
        );
    }
}

#[test]
fn the_new_dialog_makes_the_same_puzzle() {
    let printed = keymaze(
        &[
            "generate", "--size", "11x21", "--style", "rooms", "--keys", "4", "--seed", "7",
        ],
        "",
    )
    .out;
    let mut session = open(SAMPLE, (80, 24));
    session
        .keys("n Tab Tab Right Right Tab 4 Tab Tab 7 Enter")
        .shows("Generated from seed 7");
    assert_eq!(maze(&session.text()), maze(&printed));
    session.keys("q").shows("Unsaved work");
}
