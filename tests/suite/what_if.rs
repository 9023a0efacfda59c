//! Each mistake of the catalogue against a plain search that makes it.

use std::collections::{HashMap, HashSet, VecDeque};

use keymaze::Format;
use keymaze::internals::{self, what_if};
use proptest::prelude::*;

use crate::support::mistaken::{self, Run};
use crate::support::oracle::{MOVES, Plain, Walker};
use crate::support::{cases, keymaze, maze, random, walker};

fn with_corners(breaks: std::ops::RangeInclusive<u32>, jumps: u32) -> BoxedStrategy<Plain> {
    (random::grids(5, b".", 0), breaks, 0..=jumps)
        .prop_map(|(mut grid, breaks, jumps)| {
            *grid.last_mut().unwrap().last_mut().unwrap() = b'>';
            grid[0][0] = if grid[0][0] == b'>' { b'&' } else { b'@' };
            Plain {
                grid,
                collect: false,
                breaks,
                jumps,
            }
        })
        .boxed()
}

fn with_things(symbols: &'static [u8], count: usize, collect: bool) -> BoxedStrategy<Plain> {
    random::playable(random::grids(5, symbols, count), 0)
        .prop_filter("the goal is the format's", move |it| it.collect == collect)
        .boxed()
}

/// A maze, and a format that holds it.
fn problems() -> impl Strategy<Value = (Plain, Format)> {
    prop_oneof![
        3 => (random::mazes(5, 0), Just(Format::Native)),
        2 => (random::mazes(4, 2), Just(Format::Native)),
        4 => (with_things(b"aabbcfAABBCF>", 9, false), Just(Format::Boj1194)),
        2 => (with_things(b"abcfABC", 6, true), Just(Format::Leetcode864)),
        3 => (random::mazes_with_choices(4, 1), Just(Format::Native)),
        2 => (with_things(b"??==~~", 8, false), Just(Format::Abc420d)),
        2 => (with_things(b"*", 5, false), Just(Format::Boj17244)),
        1 => (with_corners(1..=1, 0), Just(Format::Boj2206)),
        1 => (with_corners(1..=3, 0), Just(Format::Boj14442)),
        1 => (with_corners(0..=0, 3), Just(Format::Boj1600)),
    ]
    .prop_filter("the format holds it", |(plain, format)| {
        internals::write(&maze(&plain.text()), *format).is_ok()
    })
}

/// By the rules. A state may hold bits that stand for nothing.
fn moves_to_win(plain: &Plain, from: Walker) -> Option<usize> {
    let wins = plain.wins();
    let mut queue = VecDeque::from([(from, 0)]);
    let mut seen = HashSet::from([from]);
    while let Some((walker, moves)) = queue.pop_front() {
        if wins(walker) && (walker.items + 1).is_power_of_two() {
            return Some(moves);
        }
        let around = MOVES.into_iter().filter_map(|step| plain.go(walker, step));
        queue.extend(
            around
                .filter(|&next| seen.insert(next))
                .map(|next| (next, moves + 1)),
        );
    }
    None
}

fn step_that_matters(plain: &Plain, format: Format, name: &str, run: &Run) -> Option<usize> {
    let printed = run.printed.clone().unwrap();
    let best = plain.moves();
    let last = run.popped.len();
    if printed == format.answer(best).to_string() {
        let mut earlier = HashSet::new();
        let has_copy = |queue: &Vec<(Walker, usize)>| {
            earlier.clear();
            queue.iter().any(|it| !earlier.insert(it.0))
        };
        return run
            .queues
            .iter()
            .position(has_copy)
            .filter(|_| name == "mark-on-pop");
    }
    if printed == "crash" {
        return Some(last);
    }
    if name == "sides-swapped" || name == "off-by-one" {
        return Some(0);
    }
    if let Some(winner) = &run.winner
        && best.is_none_or(|best| winner.way.len() < best)
    {
        let mut cells = vec![plain.start().at];
        let cheat = winner.way.iter().find(|(_, at)| {
            cells.push(*at);
            plain.walk(&cells).is_none()
        });
        return Some(cheat.map_or(last, |it| it.0));
    }
    let mut known = HashMap::new();
    let mut is_hopeful = |&(walker, moves): &(Walker, usize)| {
        let rest = *known
            .entry(walker)
            .or_insert_with(|| moves_to_win(plain, walker));
        rest.is_some_and(|rest| Some(moves + rest) <= best)
    };
    let last_with_hope = run
        .queues
        .iter()
        .rposition(|queue| queue.iter().any(&mut is_hopeful));
    Some(last.min(last_with_hope.unwrap() + 1))
}

/// Returns the step that matters.
fn check(plain: &Plain, format: Format, name: &str) -> Option<usize> {
    let run = mistaken::run(plain, format, name);
    let printed = run.printed.as_ref()?;
    let shown = what_if::steps(&maze(&plain.text()), format, name, usize::MAX).unwrap();
    let place = format!("{name} in {format} on\n{}", plain.text());
    assert_eq!(
        &what_if::answer(&maze(&plain.text()), format, name),
        printed,
        "{place}"
    );
    assert_eq!(shown.frames.len(), run.queues.len(), "{place}");
    for (step, frame) in shown.frames.iter().enumerate() {
        let queue: Vec<_> = frame
            .queue
            .iter()
            .map(|&(it, moves)| (walker(it), moves))
            .collect();
        assert_eq!(queue, run.queues[step], "step {step} of {place}");
        let popped = step.checked_sub(1).map(|before| run.popped[before]);
        assert_eq!(frame.popped.map(walker), popped, "step {step} of {place}");
        let newest = frame
            .queue
            .iter()
            .map(|it| it.0)
            .skip(queue.len().saturating_sub(frame.pushed.len()));
        if name != "nearest-first" {
            assert_eq!(
                newest.collect::<Vec<_>>(),
                frame.pushed,
                "step {step} of {place}"
            );
        }
    }
    assert_eq!(
        shown.first_wrong_step,
        step_that_matters(plain, format, name, &run),
        "{place}"
    );
    shown.first_wrong_step
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_step_and_the_one_that_matters_agree_with_the_plain_search((plain, format) in problems()) {
        for name in what_if::names(&maze(&plain.text()), format) {
            check(&plain, format, name);
        }
    }
}

proptest! {
    #![proptest_config(cases(20))]

    #[test]
    fn searches_that_run_on_can_be_shown_to_their_last_step((plain, format) in problems()) {
        for name in what_if::names(&maze(&plain.text()), format) {
            let run = mistaken::run(&plain, format, name);
            if run.printed.is_none() {
                check_run_on(&plain, format, name, &run);
            }
        }
    }
}

/// For a search that the plain one gave up: the first steps agree, and the last can be shown.
fn check_run_on(plain: &Plain, format: Format, name: &str, run: &Run) {
    let place = format!("{name} in {format} on\n{}", plain.text());
    let shown = what_if::steps(&maze(&plain.text()), format, name, 40).unwrap();
    let frames = shown.frames[1..40].iter();
    let popped: Vec<_> = frames.map(|it| walker(it.popped.unwrap())).collect();
    assert_eq!(popped, run.popped[..39], "{place}");
    assert_eq!(shown.frames.len(), 41, "{place}");
}

/// The random mazes above need not hold such a search.
#[test]
fn an_endless_search_can_be_shown_to_its_last_step() {
    let (plain, format) = plain_of("1 6\n1C.a0b");
    let run = mistaken::run(&plain, format, "visited-latest-mask");
    assert_eq!(run.printed, None);
    check_run_on(&plain, format, "visited-latest-mask", &run);
}

fn plain_of(text: &str) -> (Plain, Format) {
    let parsed = keymaze::parse(text).unwrap();
    let native = internals::write(&parsed.maze, Format::Native).unwrap();
    (Plain::read(&native), parsed.format)
}

#[test]
fn a_harmless_drop_is_not_blamed() {
    for text in [
        include_str!("../../mazes/save-the-break.txt"),
        "4 2\n00\n10\n01\n10\n",
    ] {
        let (plain, format) = plain_of(text);
        let right = mistaken::run(&plain, format, "");
        let wrong = mistaken::run(&plain, format, "visited-by-cell");
        let first_drop = right
            .queues
            .iter()
            .zip(&wrong.queues)
            .position(|(a, b)| a != b);
        assert!(check(&plain, format, "visited-by-cell").unwrap() > first_drop.unwrap());
    }
}

#[test]
fn each_example_shows_its_mistake() {
    for (name, text) in what_if::examples() {
        let (plain, format) = plain_of(text);
        assert!(
            what_if::names(&maze(text), format).contains(&name),
            "{name}"
        );
        let shown = what_if::steps(&maze(text), format, name, 40).unwrap();
        assert!(shown.first_wrong_step.is_some(), "{name}");
        let is_right =
            what_if::answer(&maze(text), format, name) == format.answer(plain.moves()).to_string();
        assert_eq!(is_right, name == "mark-on-pop", "{name}");
        check(&plain, format, name);
    }
}

#[test]
fn no_two_mistakes_give_the_same_answers_on_the_examples() {
    let mut seen = HashMap::new();
    for (name, _) in what_if::examples() {
        let answers: Vec<String> = what_if::examples()
            .iter()
            .map(|(_, text)| what_if::answer(&maze(text), plain_of(text).1, name))
            .collect();
        assert_eq!(seen.insert(answers, name), None, "{name}");
    }
}

#[test]
fn solve_prints_the_mistaken_answer_or_says_why_not() {
    let solve = |name, input| keymaze(&["solve", "--what-if", name], input);
    assert_eq!(solve("visited-by-cell", "a.@A>").out, "-1\n");
    assert_eq!(solve("too-few-masks", "1 3\n0f1").out, "crash\n");
    for (name, input, status, cause) in [
        ("plus-not-or", "@a.#>", 3, "does not end"),
        ("equals-one", "2 2\n00\n00", 2, "cannot be made"),
        ("off-by-one", "goal: exit\n@..", 2, "exit"),
        ("plus-or", "@>", 2, "plus-not-or"),
    ] {
        let ran = solve(name, input);
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{name}");
        assert!(ran.err.contains(cause), "{}", ran.err);
    }
    let files = ["mazes/double-back.txt", "mazes/save-the-break.txt"];
    let both = keymaze(
        &["solve", "--what-if", "start-blocked", files[1], files[0]],
        "",
    );
    assert_eq!((both.status, both.out), (2, format!("{}\t-1\n", files[0])));
    assert_eq!(
        keymaze(&["solve", "--what-if", "off-by-one", "--json"], "@>").status,
        2
    );
}

#[test]
fn the_catalogue_lists_and_explains_every_mistake() {
    let list = keymaze(&["mistakes"], "").out;
    for (name, text) in what_if::examples() {
        assert!(list.contains(name));
        let page = keymaze(&["mistakes", name], "").out;
        for part in [
            "python",
            "cpp",
            "java",
            text.lines().last().unwrap(),
            "--what-if",
        ] {
            assert!(page.contains(part), "{page}");
        }
    }
    let narrowed = keymaze(&["mistakes", "--format", "boj2206"], "").out;
    assert!(
        narrowed.contains("visited-by-cell") && !narrowed.contains("no-shift"),
        "{narrowed}"
    );
    assert_eq!(
        keymaze(&["mistakes", "no-shift", "--format", "boj2206"], "").status,
        2
    );
}
