//! The notes on mazes with coins and switches, against the plain BFS; in `check`; and on the screen.

use std::collections::{BTreeSet, HashMap, HashSet};

use keymaze::internals::design::{Shown, notes};
use proptest::prelude::*;

use crate::design::{cells, check_arrivals, choices};
use crate::support::oracle::{MOVES, Plain, Walker};
use crate::support::screen::open;
use crate::support::{cases, keymaze, maze, random};

type Cell = (usize, usize);

const TRAP: &str = "rules: coins\n#########\n#.%.$.%>#\n###.@.###\n#########";

/// Every move that can be made before `is_end`, in the plain search's order, with the moves so far.
fn every_move(plain: &Plain, is_end: impl Fn(Walker) -> bool) -> Vec<(Walker, Walker, usize)> {
    let mut states = vec![(plain.start(), 0)];
    let mut seen = HashSet::from([plain.start()]);
    let (mut moves, mut done) = (Vec::new(), 0);
    while let Some(&(from, distance)) = states.get(done) {
        done += 1;
        let successors = MOVES.into_iter().filter_map(|step| plain.go(from, step));
        for to in successors.filter(|_| !is_end(from)) {
            moves.push((from, to, distance + 1));
            if seen.insert(to) {
                states.push((to, distance + 1));
            }
        }
    }
    moves
}

/// The moves from a state that can win to one that cannot, the soonest first.
fn fatal_moves(plain: &Plain) -> Vec<(Walker, Walker, usize)> {
    let wins = plain.wins();
    let mut moves = every_move(plain, &wins);
    let mut before: HashMap<Walker, Vec<Walker>> = HashMap::new();
    for &(from, to, _) in &moves {
        before.entry(to).or_default().push(from);
    }
    let mut waiting: Vec<Walker> = before.keys().copied().filter(|&it| wins(it)).collect();
    let mut can_win = HashSet::new();
    while let Some(state) = waiting.pop() {
        if can_win.insert(state) {
            waiting.extend(before.get(&state).into_iter().flatten());
        }
    }
    moves.retain(|(from, to, _)| can_win.contains(from) && !can_win.contains(to));
    moves
}

fn open_gates(fatal: &[(Walker, Walker, usize)]) -> BTreeSet<u32> {
    fatal.iter().map(|it| it.1.gates).collect()
}

fn with(plain: &Plain, at: Cell, symbol: u8) -> Plain {
    let mut changed = plain.clone();
    changed.grid[at.0][at.1] = symbol;
    changed
}

fn check_stuck(plain: &Plain, note: &Shown, soonest: usize) {
    let way = cells(&note.way);
    let (last, earlier) = way.split_last().unwrap();
    let (from, to) = (plain.walk(earlier).unwrap(), plain.walk(&way).unwrap());
    assert_eq!(way.len() - 1, soonest);
    assert!((1..way.len()).all(|end| !plain.is_winning_route(&way[..end])));
    assert!(plain.search_from(from).1.is_some() && plain.search_from(to).1.is_none());
    assert_eq!(cells(&note.marks), [*last]);
    let deed = if to.jumps < from.jumps {
        "jumping to".into()
    } else if to.breaks < from.breaks {
        "breaking the wall at".into()
    } else if to.gates != from.gates {
        format!(
            "paying gate {} at",
            (to.gates ^ from.gates).trailing_zeros()
        )
    } else if to.switched != from.switched {
        "pressing the switch at".into()
    } else {
        format!("stepping from ({},{}) to", from.at.0, from.at.1)
    };
    assert!(note.text.contains(&format!("in {soonest} move")));
    assert!(
        note.text
            .ends_with(&format!("by {deed} ({},{})", last.0, last.1))
    );
}

fn check_notes(plain: &Plain) {
    let text = plain.text();
    let symbols = plain.grid.concat();
    let best = plain.moves();
    let has_choices = symbols.iter().any(|it| b"$%?=~".contains(it));
    let fatal = if has_choices {
        fatal_moves(plain)
    } else {
        Vec::new()
    };
    let reached = every_move(plain, |_| false).into_iter().map(|it| it.1.at);
    let reached: BTreeSet<Cell> = reached.chain([plain.start().at]).collect();
    let places = |symbol: u8| -> Vec<Cell> {
        let cols = plain.grid[0].len();
        let found = (0..symbols.len()).filter(|&n| symbols[n] == symbol);
        found.map(|n| (n / cols, n % cols)).collect()
    };
    let (mut is_stuck, mut lost_exits, mut leanest) = (false, Vec::new(), plain.clone());
    let mut fewer_coins = plain.clone();
    let (mut never_needed, mut either) = (BTreeSet::new(), BTreeSet::new());
    for note in notes(&maze(&text)).unwrap() {
        let (way, marks) = (cells(&note.way), cells(&note.marks));
        let words: Vec<&str> = note.text.split([' ', ',']).collect();
        let letter = words[1].bytes().next().unwrap_or(0);
        let is_best_in = |changed: &Plain| {
            changed.is_winning_route(&way) && [best, changed.moves()] == [Some(way.len() - 1); 2]
        };
        let is_true = if note.text.contains("can get stuck") {
            is_stuck = true;
            check_stuck(plain, &note, fatal[0].2);
            true
        } else if note.text.ends_with("cannot be reached") {
            lost_exits = marks;
            true
        } else if note.text.ends_with("does no work") {
            let at = marks[0];
            match (words[0], plain.grid[at.0][at.1]) {
                ("coin", b'$') => {
                    fewer_coins = with(&fewer_coins, at, b'.');
                    is_best_in(&fewer_coins)
                        && open_gates(&fatal_moves(&fewer_coins)) == open_gates(&fatal)
                }
                ("gate", b'%') => {
                    let bit = places(b'%').iter().position(|&it| it == at).unwrap();
                    let renumbered = |gates: u32| gates % (1 << bit) + (gates >> (bit + 1) << bit);
                    let expected = open_gates(&fatal).into_iter().map(renumbered).collect();
                    is_best_in(&with(plain, at, b'.'))
                        && open_gates(&fatal_moves(&with(plain, at, b'.'))) == expected
                        && !way.contains(&at)
                        && fatal.iter().all(|it| it.1.gates >> bit & 1 == 0)
                }
                ("switch", b'?') => {
                    is_best_in(&with(plain, at, b'.'))
                        && open_gates(&fatal_moves(&with(plain, at, b'.'))) == open_gates(&fatal)
                        && fatal.iter().all(|it| it.0.at != at && it.1.at != at)
                }
                _ => false,
            }
        } else if note.text.starts_with("the best route can do") {
            let count = words[6].parse().unwrap_or(0);
            let budget = if note.text.contains("break") {
                &mut leanest.breaks
            } else {
                &mut leanest.jumps
            };
            std::mem::replace(budget, count) > count && is_best_in(&leanest)
        } else if note.text.ends_with("has no key") {
            places(letter.to_ascii_lowercase()).is_empty()
        } else if note.text.contains("never needed") {
            never_needed.insert(letter);
            if note.text.ends_with("no door") {
                places(letter.to_ascii_uppercase()).is_empty()
            } else if note.text.ends_with("out of reach") {
                let mut hatched = places(letter).into_iter().chain(cells(&note.region));
                hatched.all(|at| !reached.contains(&at))
            } else {
                plain.replaced(&[letter], b'.').is_winning_route(&way)
            }
        } else if note.text.ends_with("is needed") {
            let keys = words.iter().filter(|word| word.len() == 1);
            let keys: Vec<u8> = keys.map(|word| word.as_bytes()[0]).collect();
            either.insert(keys.clone());
            plain.replaced(&keys[..1], b'.').is_winning_route(&way)
        } else if note.text.ends_with("walked round") {
            let keyless = plain.replaced(&[letter.to_ascii_lowercase()], b'.');
            let sure = every_move(&keyless.replaced(b"%?=~", b'#'), |_| false);
            let is_step = |pair: &[Cell]| sure.iter().any(|it| [it.0.at, it.1.at] == pair);
            let is_beside = |at: Cell| at.0.abs_diff(marks[0].0) + at.1.abs_diff(marks[0].1) == 1;
            is_beside(way[0]) && is_beside(way[way.len() - 1]) && way.windows(2).all(is_step)
        } else {
            let walled = with(plain, marks[0], b'#');
            let holds_nothing = |at: &Cell| matches!(plain.grid[at.0][at.1], b'.' | b'A'..=b'Z');
            note.text.ends_with("guards nothing")
                && walled.moves() == best
                && cells(&note.region).iter().all(holds_nothing)
        };
        assert!(is_true, "{} in\n{text}", note.text);
        assert!(note.gap.is_empty() || !has_choices, "{text}");
    }
    assert_eq!(is_stuck, !fatal.is_empty(), "{text}");
    if best.is_none() {
        return;
    }
    if let Some(breaks) = leanest.breaks.checked_sub(1) {
        assert_ne!(
            Plain {
                breaks,
                ..plain.clone()
            }
            .moves(),
            best,
            "{text}"
        );
    }
    if let Some(jumps) = leanest.jumps.checked_sub(1) {
        assert_ne!(Plain { jumps, ..leanest }.moves(), best, "{text}");
    }
    if !plain.collect {
        let mut exits = places(b'>');
        exits.retain(|at| !reached.contains(at));
        assert_eq!(lost_exits, exits, "{text}");
        let choices = choices(plain);
        let is_idle =
            |key: &u8| symbols.contains(key) && !choices.iter().flatten().any(|it| it == key);
        assert_eq!(
            never_needed,
            (b'a'..=b'z').filter(is_idle).collect(),
            "{text}"
        );
        let shared = choices.iter().filter(|set| set.len() > 1);
        assert_eq!(either, shared.cloned().collect(), "{text}");
    }
}

/// Narrow and crowded, so that choices often go wrong with no break or jump to waste.
fn crowded() -> impl Strategy<Value = Plain> {
    random::playable(random::grids(4, b"##aA*$$$%%%%%????==~~~", 16), 0)
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_note_is_true_on_foot(plain in random::mazes_with_choices(6, 0)) {
        check_notes(&plain);
    }

    #[test]
    fn the_walk_to_each_cell_is_the_plain_searchs_first(plain in random::mazes_with_choices(4, 1)) {
        check_arrivals(&plain);
    }

    #[test]
    fn every_note_is_true_with_breaks_and_jumps(plain in prop_oneof![random::mazes_with_choices(4, 1), random::mazes(4, 3)]) {
        check_notes(&plain);
    }
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn every_note_is_true_where_it_is_crowded(plain in crowded()) {
        check_notes(&plain);
    }

    #[test]
    fn every_note_is_true_among_many_gates(plain in random::playable(random::grids(5, b"##aAbB*$$$%%%%%%%?=~", 20), 0)) {
        check_notes(&plain);
    }
}

#[test]
fn each_kind_of_trap_and_of_idle_thing_is_named() {
    for (text, expected) in [
        ("$@%>", &[][..]),
        ("?@=>", &[]),
        // The second gate lies past the win.
        ("@$%>%", &["gate 1 at (0,4) does no work"]),
        (
            "%$@%>",
            &["the player can get stuck in 2 moves, by paying gate 0 at (0,0)"],
        ),
        (
            "?~@.>",
            &["the player can get stuck in 2 moves, by pressing the switch at (0,0)"],
        ),
        // Only a player who leaves the key lying is caught.
        (
            "a@~??A>",
            &["the player can get stuck in 2 moves, by pressing the switch at (0,3)"],
        ),
        (
            "breaks: 1\n#@$%#>",
            &["the player can get stuck in 1 move, by breaking the wall at (0,0)"],
        ),
        ("@$$%>", &["coin 0 at (0,1) does no work"]),
        // The coin on the left makes up for the one that it costs.
        ("$%$@%>", &["gate 0 at (0,1) does no work"]),
        ("?@>", &["switch at (0,0) does no work"]),
        // The switch opens the way to the trap.
        (
            "%=?.$@%>",
            &["the player can get stuck in 5 moves, by paying gate 0 at (0,0)"],
        ),
        // The key lies the other way from the door to the trap.
        (
            "%A$@a%>",
            &[
                "the player can get stuck in 5 moves, by paying gate 0 at (0,0)",
                "key a is never needed",
            ],
        ),
        // The gate is never paid, but it keeps the player from a trap.
        ("?~%@>", &["switch at (0,0) does no work"]),
        // The door does guard the item, though a gate joins its two sides.
        ("*Bb#\n.%@>", &["gate 0 at (1,1) does no work"]),
        // The door is the only place to step off the switch.
        ("@a~?~>\n###A##", &[]),
        // The gate is never paid, but it bars the short way.
        ("@%>\n...", &[]),
        ("@>#>", &["the exit at (0,3) cannot be reached"]),
        (
            ">=@>#>",
            &["the exit at (0,0) and 1 more cannot be reached"],
        ),
        (
            "breaks: 3\n@#>",
            &["the best route can do with 1 of the 3 breaks"],
        ),
        (
            "jumps: 2\n@.>",
            &["the best route can do without the 2 jumps"],
        ),
    ] {
        let plain = Plain::read(text);
        let found = notes(&maze(&plain.text())).unwrap();
        let found: Vec<String> = found.into_iter().map(|note| note.text).collect();
        assert_eq!(found, expected, "{text}");
        check_notes(&plain);
    }
}

#[test]
fn check_gives_the_way_to_get_stuck_and_finds_no_fault() {
    let ran = keymaze(&["check", "--json", "-"], TRAP);
    let record: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!((ran.status, &record["ok"]), (0, &true.into()));
    let expected = serde_json::json!([{
        "kind": "stuck",
        "letters": [],
        "position": [1, 2],
        "way": [[2, 4], [1, 4], [1, 3], [1, 2]],
        "fault": false,
        "text": "the player can get stuck in 3 moves, by paying gate 0 at (1,2)",
    }]);
    assert_eq!(record["notes"], expected);
}

#[test]
fn check_says_when_there_are_too_many_states_to_tell() {
    let coins = "$".repeat(16);
    let text = format!("rules: coins\nbreaks: 1\n>@{coins}\n..{}", ".".repeat(16));
    let ran = keymaze(&["check", "--max-memory", "1", "-"], &text);
    assert_eq!(ran.status, 3, "{}", ran.err);
    assert!(ran.out.contains("may or may not get stuck"), "{}", ran.out);
}

#[test]
fn the_fatal_move_is_marked_until_the_trap_is_gone() {
    for size in [(80, 24), (120, 30)] {
        let mut session = open(TRAP, size);
        session.shows("1 design note").keys("/");
        session
            .shows("ends by paying gate 0 at (1,2)")
            .shows("fatal move");
        session.keys(";").shows("no lock graph");
        session
            .keys("h #")
            .shows("cannot get stuck")
            .lacks("fatal move");
    }
}
