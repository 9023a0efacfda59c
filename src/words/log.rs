//! A program's own search, as it was recorded or logged.

use super::mistakes::named_state;
use super::{Phrase, phrase, say};
use crate::format::printable;
use crate::maze::{Inventory, Notation, State};
use crate::mistakes::watch::{
    Ending, Fault, Lock, Origin, TurnedAway, Unfitted, Watched, WrongStep,
};
use crate::scene::readings;

/// A longer value, such as the whole grid, would hide the others.
const LONGEST_VALUE: usize = 24;

/// The first wrong step of a program's own search, or else how that search ends.
pub(crate) fn verdict(watched: &Watched, notation: Notation) -> Phrase {
    match (&watched.wrong_step, watched.origin) {
        (Some(wrong), Origin::Program) => wrong_step(watched, wrong, notation),
        (Some(wrong), Origin::Log) => wrong_pop(wrong, notation),
        (None, Origin::Program) => ending(watched),
        (None, Origin::Log) => phrase!("log-agrees"),
    }
}

fn cell((row, col): (i64, i64)) -> String {
    format!("({row},{col})")
}

/// The entry that the wrong step popped, holding what the program had in it. By the rules it may hold more.
fn popped(watched: &Watched, wrong: &WrongStep, notation: Notation) -> Phrase {
    let index = wrong.step.checked_sub(1);
    let Some(step) = index.and_then(|it| watched.steps.get(it)) else {
        return cell(wrong.place).into();
    };
    let pop = &step.pop;
    match (pop.position(), pop.carried.and(pop.held)) {
        (Some(at), Some(held)) => named_state(notation, State { at, held }),
        _ => cell(pop.place).into(),
    }
}

/// A program's own number. Where a state holds one mask it is in binary too, whatever its bits mean.
pub(crate) fn number(notation: Notation, number: i64) -> Phrase {
    match readings(notation, Inventory::default())[..] {
        [mask] if mask.tiles > 1 && number >= 0 => {
            let binary = format!("{number:00$b}", mask.tiles);
            phrase!(
                "watch-in-binary",
                number = number.to_string(),
                binary = binary
            )
        }
        _ => number.to_string().into(),
    }
}

/// What an error usually means, in plain words. `said` has its name or its signal.
pub(crate) fn meaning_of_crash(said: &str) -> Option<Phrase> {
    let says = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
    if says(&[
        "IndexOutOfBounds",
        "IndexError",
        "out_of_range",
        "buffer-overflow",
    ]) {
        Some(phrase!("watch-means-index"))
    } else if says(&[
        "RecursionError",
        "StackOverflowError",
        "stack-overflow",
        "0xC00000FD",
    ]) {
        Some(phrase!("watch-means-recursion"))
    } else if says(&["SIGSEGV", "SIGBUS", "0xC0000005"]) {
        Some(phrase!("watch-means-memory"))
    } else {
        None
    }
}

fn wrong_step(watched: &Watched, wrong: &WrongStep, notation: Notation) -> Phrase {
    let from = popped(watched, wrong, notation);
    let named = |it| named_state(notation, it);
    let (line, at) = (wrong.line, cell(wrong.place));
    match &wrong.fault {
        Fault::OffGrid => phrase!("watch-off-grid", line = line, at = at),
        Fault::Wall if notation.has_breaks => phrase!("watch-wall-unpaid", line = line, at = at),
        Fault::Wall => phrase!("watch-wall", line = line, at = at),
        Fault::Locked(Lock::Gate) => phrase!("watch-gate", line = line, at = at),
        Fault::Locked(Lock::Barrier) => phrase!("watch-barrier", line = line, at = at),
        Fault::Locked(Lock::Door(letter)) => phrase!(
            "watch-locked",
            line = line,
            at = at,
            door = letter.door(),
            key = letter.key()
        ),
        Fault::WrongState { right: None, .. } => {
            phrase!("watch-no-move", line = line, at = at, from = from)
        }
        Fault::WrongState {
            had,
            right: Some(right),
        } => {
            let at = match had {
                Some(had) => phrase!("watch-carrying", at = at, had = number(notation, *had)),
                None => at.into(),
            };
            if let Some(letter) = watched.missed_key() {
                return phrase!("watch-missed-key", line = line, at = at, key = letter.key());
            }
            phrase!(
                "watch-wrong-state",
                line = line,
                at = at,
                from = from,
                state = named(*right)
            )
        }
        Fault::WrongDistance { had, right } => phrase!(
            "watch-wrong-distance",
            line = line,
            at = at,
            had = *had,
            right = *right
        ),
        Fault::Repeated { state, first_step } => {
            let (state, first) = (named(*state), *first_step);
            phrase!("watch-repeated", line = line, state = state, first = first)
        }
        Fault::Missing { state, turned_away } => {
            let state = named(*state);
            let missing = phrase!("watch-missing", line = line, from = from, state = state);
            let Some(test) = turned_away else {
                return missing;
            };
            phrase!(
                "watch-turned-away",
                missing = missing,
                line = test.line,
                values = values(test)
            )
        }
        Fault::OutOfOrder { waiting } => {
            let state = named(*waiting);
            phrase!(
                "watch-out-of-order",
                line = line,
                from = from,
                state = state
            )
        }
    }
}

fn values(test: &TurnedAway) -> String {
    let short = test
        .values
        .iter()
        .filter(|it| it.text.len() <= LONGEST_VALUE);
    let shown: Vec<String> = short
        .map(|it| format!("{} = {}", it.name, it.text))
        .collect();
    printable(&shown.join(", "))
}

/// A log has pops alone, so it is told of in other words.
fn wrong_pop(wrong: &WrongStep, notation: Notation) -> Phrase {
    let named = |it| named_state(notation, it);
    let (line, at) = (wrong.line, cell(wrong.place));
    match &wrong.fault {
        Fault::OffGrid => phrase!("log-off-grid", line = line, at = at),
        Fault::Wall => phrase!("log-wall", line = line, at = at),
        Fault::Locked(Lock::Gate) => phrase!("log-gate", line = line, at = at),
        Fault::Locked(Lock::Barrier) => phrase!("log-barrier", line = line, at = at),
        Fault::Locked(Lock::Door(letter)) => phrase!(
            "log-locked",
            line = line,
            at = at,
            door = letter.door(),
            key = letter.key()
        ),
        Fault::WrongState {
            had: Some(had),
            right: Some(right),
        } => phrase!(
            "log-wrong-state",
            line = line,
            at = at,
            had = number(notation, *had),
            state = named(*right)
        ),
        Fault::WrongState { .. } | Fault::WrongDistance { .. } => {
            phrase!("log-no-move", line = line, at = at)
        }
        Fault::Repeated { state, first_step } => {
            let (state, first) = (named(*state), *first_step);
            phrase!("log-repeated", line = line, state = state, first = first)
        }
        Fault::Missing { state, .. } => phrase!("log-missing", state = named(*state)),
        Fault::OutOfOrder { waiting } => phrase!("log-late", line = line, state = named(*waiting)),
    }
}

fn ending(watched: &Watched) -> Phrase {
    let steps = watched.steps.len();
    let last = watched.steps.last().map(|it| &it.pop);
    let at = last.or(watched.first.first()).map(|it| cell(it.place));
    let at = at.unwrap_or_default();
    let has_distance = watched.first.iter().any(|it| it.distance.is_some());
    match (watched.ending, watched.line_to_mend()) {
        (Ending::RightAnswer, _) => phrase!("watch-right"),
        (Ending::Complete, _) if has_distance => phrase!("watch-complete"),
        (Ending::Complete, _) => phrase!("watch-complete-but-distance"),
        (Ending::StoppedEarly, _) => phrase!("watch-stopped-early", step = steps, at = at),
        (Ending::Crashed, Some(line)) => {
            phrase!("watch-crashed-in", line = line, step = steps, at = at)
        }
        (Ending::Crashed, None) => phrase!("watch-crashed", step = steps, at = at),
        (Ending::CutShort, _) => phrase!("watch-cut-short", step = steps),
    }
}

pub(crate) fn unfitted(unfitted: Unfitted) -> String {
    match unfitted {
        Unfitted::NoQueue => say!("watch-no-queue"),
        Unfitted::NotOneSearch => say!("watch-not-one-search"),
        Unfitted::Ambiguous => say!("watch-ambiguous"),
        Unfitted::TooLarge => say!("watch-too-large"),
    }
}
