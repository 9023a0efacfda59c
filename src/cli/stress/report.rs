//! The report on one solution.

use std::path::PathBuf;

use super::counterexample;
use super::trial::{Ending, Trial};
use crate::format::printable;
use crate::stress::Deck;
use crate::words::say;

pub(super) fn describe(trial: &Trial, deck: &Deck, given: &[PathBuf]) -> String {
    let mut paragraphs = match &trial.ending {
        Ending::Passed => vec![all_passed(deck)],
        Ending::Failed(fault) => counterexample::describe(trial, fault, deck, given),
        Ending::CompileError(error) | Ending::NotRun(error) => {
            return say!(
                "stress-not-judged",
                solution = printable(&trial.name),
                error = error.trim_end()
            );
        }
    };
    paragraphs.push(costs(trial));
    paragraphs.join("\n\n")
}

fn all_passed(deck: &Deck) -> String {
    let mut lines = vec![say!(
        "stress-all-passed",
        count = deck.count,
        format = deck.format(),
        seed = deck.seed
    )];
    let given = deck.given().count();
    if given > 0 {
        lines.push(say!("stress-given-passed", count = given));
    }
    lines.push(match deck.worst().len() {
        0 => say!("stress-worst-skipped"),
        count => say!("stress-worst-passed", count = count),
    });
    lines.join("\n")
}

/// The time and the memory, beside the judge's limits.
fn costs(trial: &Trial) -> String {
    let seconds = format!("{:.2}", trial.pace.slowest.as_secs_f64());
    let time = match trial.judge {
        Some(judge) => {
            let limit = judge.time.as_secs_f64().to_string();
            say!("stress-time", seconds = seconds, limit = limit)
        }
        None => say!("stress-time-unpublished", seconds = seconds),
    };
    let limit = trial.memory_limit_mib;
    let memory = match trial.pace.peak_mib.map(|peak| format!("{peak:.0}")) {
        None => say!("stress-memory-unmeasured"),
        Some(peak) if trial.judge.is_some() => say!("stress-memory", peak = peak, limit = limit),
        Some(peak) => say!("stress-memory-unpublished", peak = peak, limit = limit),
    };
    let mut lines = vec![time, memory];
    if trial.language.is_none() && trial.judge.is_some() {
        lines.push(say!("stress-unknown-language"));
    }
    lines.join("\n")
}
