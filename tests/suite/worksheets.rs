//! `keymaze worksheet`.

use std::fs;

use proptest::prelude::*;

use crate::support::{cases, cells, keymaze, maze, random};

/// What stands between each `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open)
        .skip(1)
        .map(|rest| rest.split(close).next().unwrap())
        .collect()
}

/// `(1,2) 000101 *01` as its masks: the keys, then the items.
fn masks(code: &str) -> (u32, u32) {
    let mask = |is_items: bool| {
        let words = code
            .split(' ')
            .skip_while(|word| !word.ends_with([')', ':']))
            .skip(1);
        let mut digits = words.filter(|word| word.starts_with('*') == is_items);
        digits.next().map_or(0, |word| {
            u32::from_str_radix(word.trim_start_matches('*'), 2).unwrap()
        })
    };
    (mask(false), mask(true))
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_answer_key_is_what_the_trace_and_the_plain_search_give(plain in random::playable(random::grids(7, b"##abcaABC*", 8), 0)) {
        let text = plain.text();
        let page = keymaze(&["worksheet", "-"], &text).out;
        let (sheet, key) = page.split_once(r#"<div class="key">"#).unwrap();
        let mut answers = between(key, "<li>", "</li>").into_iter();
        prop_assert_eq!(answers.len(), between(sheet, "<li>", "</li>").len());

        let length = plain.moves().map_or("no route".into(), |moves| format!("{moves} move"));
        prop_assert!(answers.next().unwrap().starts_with(&length));

        let asks_for_masks = sheet.contains("after each pickup");
        prop_assert!(asks_for_masks || !plain.grid.concat().iter().any(|cell| b"abc*".contains(cell)), "{}", text);
        if asks_for_masks {
            let route = keymaze::internals::recorded_route(&maze(&text)).map_or(vec![plain.start().at], |route| cells(&route));
            let mut held: Vec<_> = (1..=route.len()).map(|end| plain.walk(&route[..end]).unwrap()).map(|it| (it.keys, it.items)).collect();
            held.dedup();
            let listed: Vec<_> = between(answers.next().unwrap(), "<code>", "</code>").into_iter().map(masks).collect();
            prop_assert_eq!(listed, &held[1..]);
        }

        let step = between(sheet, "in it after step ", ",")[0].parse().unwrap();
        let trace = keymaze::Trace::record(&maze(&text)).unwrap();
        let queue = between(answers.next().unwrap(), "<code>", "</code>");
        prop_assert_eq!(step, 5.min(trace.steps() - 1));
        prop_assert_eq!(queue.len(), trace.queue(step).len());
        for (code, state) in queue.into_iter().zip(trace.queue(step)) {
            prop_assert!(code.starts_with(&state.position().to_string()));
            prop_assert_eq!(masks(code), (state.keys().bits(), state.items()));
        }

        if let Some(answer) = answers.next() {
            let name = between(answer, "(", ")").pop().unwrap();
            let printed = keymaze(&["solve", "--what-if", name], &text).out;
            prop_assert_ne!(&printed, &keymaze(&["solve"], &text).out);
            let said = if printed == "-1\n" { "no route".into() } else { format!("{}.", printed.trim()) };
            prop_assert!(answer.starts_with(&said), "{}", answer);
        }
    }
}

#[test]
fn a_seed_gives_one_page_that_needs_no_other_file_and_no_colour() {
    let make = || keymaze(&["worksheet", "--count", "3", "--seed", "5"], "").out;
    let page = make();
    assert_eq!(page, make());
    assert_eq!(page.matches("<section>").count(), 6);
    assert_eq!(page.matches("What does that program answer").count(), 3);
    for outside in ["src=", "href=", "url(", "<script", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
    let colours = between(&page, "=\"#", "\"");
    assert!(
        !colours.is_empty()
            && colours
                .iter()
                .all(|it| it[..2] == it[2..4] && it[..2] == it[4..])
    );
}

#[test]
fn a_page_states_the_rules_that_its_mazes_have() {
    let coins = "Entering a shut gate % spends one";
    let switches = "swaps the shut barriers = and the open ones ~";
    for (maze, stated) in [
        ("rules: coins switches\n$@~?=%>", [true, true]),
        ("rules: coins\n$@%>", [true, false]),
        ("rules: switches\n@?=>", [false, true]),
        ("a@A>", [false, false]),
    ] {
        let ran = keymaze(&["worksheet", "-"], maze);
        assert_eq!(ran.status, 0, "{}", ran.err);
        assert_eq!(
            [coins, switches].map(|it| ran.out.contains(it)),
            stated,
            "{maze}"
        );
    }
}

#[cfg(unix)]
#[test]
fn the_key_is_not_lost_through_a_link_to_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let [out, key] = ["a.html", "k.html"].map(|it| folder.path().join(it).display().to_string());
    std::os::unix::fs::symlink("a.html", &key).unwrap();
    let ran = keymaze(&["worksheet", "-", "-o", &out, "--answer-key", &key], "@.>");
    assert!(
        ran.status == 2 && ran.err.contains("another file"),
        "{}",
        ran.err
    );
}

#[test]
fn titles_stay_text() {
    let page = keymaze(
        &["worksheet", "-", "--title", "<i>&\u{1b}"],
        "title: </h2><script>\n@.>",
    )
    .out;
    assert!(page.contains("&lt;i&gt;&amp;") && page.contains("&lt;/h2&gt;&lt;script&gt;"));
    assert!(!page.contains("<i>") && !page.contains("<script") && !page.contains('\u{1b}'));
}

#[test]
fn only_a_worksheet_is_replaced_and_limits_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("page.html").display().to_string();
    let write = || keymaze(&["worksheet", "-", "-o", &path], "@.>").status;
    assert_eq!(keymaze(&["worksheet", "-", "-o", &path], "@..>").status, 0);
    assert_eq!([write(), write()], [0, 0]);
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        keymaze(&["worksheet", "-"], "@.>").out
    );
    fs::write(&path, "<pre>@.></pre>").unwrap();
    assert_eq!(
        (write(), fs::read_to_string(&path).unwrap().as_str()),
        (2, "<pre>@.></pre>")
    );
    for (flags, limit) in [
        (["--count", "201"], "at most 200 mazes"),
        (["--size", "9x52"], "at most 51 cells"),
    ] {
        let ran = keymaze(&["worksheet", flags[0], flags[1]], "");
        assert!(ran.status == 3 && ran.err.contains(limit), "{}", ran.err);
    }
}

#[test]
fn the_largest_count_of_anything_is_refused() {
    for flag in ["--keys", "--items", "--decoys", "--breaks", "--jumps"] {
        let most = usize::MAX.to_string();
        let ran = crate::support::keymaze(&["worksheet", flag, &most], "");
        assert!(ran.status == 2 && ran.err.contains(&most), "{}", ran.err);
    }
}

#[test]
fn the_mazes_of_a_page_differ_in_their_masks() {
    for (flags, least) in [
        ("--seed 1", 4),
        ("--seed 2 --keys 1", 4),
        ("--seed 3 --shuffle", 4),
        ("--seed 4 --trap equals-one", 2),
        ("--seed 5 --format leetcode864", 2),
        ("--seed 6 --format boj17244", 2),
    ] {
        let line = format!("worksheet {flags}");
        let page = keymaze(&Vec::from_iter(line.split(' ')), "").out;
        let (_, key) = page.split_once(r#"<div class="key">"#).unwrap();
        let lists = between(key, "<ol", "</ol>").into_iter();
        let answers = lists.map(|list| between(list, "<li>", "</li>")[1]);
        let distinct = std::collections::BTreeSet::from_iter(answers);
        assert!(distinct.len() >= least, "{flags}: {distinct:?}");
    }
}

#[test]
fn the_key_can_go_in_a_file_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let write = |out: &str, key: &str| {
        let (out, key) = (path(out), path(key));
        keymaze(&["worksheet", "-", "-o", &out, "--answer-key", &key], "@.>").status
    };
    assert_eq!(
        [write("a.html", "k.html"), write("a.html", "k.html")],
        [0, 0]
    );
    let [page, key] = ["a.html", "k.html"].map(|it| fs::read_to_string(path(it)).unwrap());
    assert!(page.contains("How many moves") && !page.contains("2 moves"));
    assert!(key.contains("2 moves") && !key.contains("How many moves"));

    fs::write(path("mine.html"), "mine").unwrap();
    for (out, key) in [
        ("b.html", "mine.html"),
        ("mine.html", "b.html"),
        ("b.html", "./b.html"),
    ] {
        assert_eq!(write(out, key), 2, "{out} {key}");
    }
    assert_eq!(fs::read_to_string(path("mine.html")).unwrap(), "mine");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
