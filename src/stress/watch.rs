//! Records a program's own search on one maze, and on a few more that help to read its numbers.

use std::cmp::Reverse;

use super::case::Case;
use super::{Detail, Halt, NotRecorded, Program, skills};
use crate::format::{self, Format};
use crate::generate::Limits;
use crate::maze::Maze;
use crate::mistakes::watch::{self, Sample, Unfitted, Watched};
use crate::search::Control;
use crate::words;

/// How many more mazes are recorded.
const HELPERS: usize = 3;
const HELPERS_SEED: u64 = 1;

#[derive(Debug)]
pub(crate) enum Unwatched {
    Because(Reason),
    Halted(Halt),
}

/// It is shown as one sentence, fit to print.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Reason {
    #[error("{0}")]
    NotRecorded(String),
    #[error("{}", words::log::unfitted(*.0))]
    Unfitted(Unfitted),
}

impl From<NotRecorded> for Unwatched {
    fn from(error: NotRecorded) -> Self {
        match error {
            NotRecorded::Because(reason) => Self::Because(Reason::NotRecorded(reason)),
            NotRecorded::Halted(halt) => Self::Halted(halt),
        }
    }
}

impl From<Unfitted> for Unwatched {
    fn from(unfitted: Unfitted) -> Self {
        Self::Because(Reason::Unfitted(unfitted))
    }
}

/// `control` may cancel it between runs.
pub(crate) fn watch(
    program: &Program,
    format: Format,
    maze: &Maze,
    detail: Detail,
    control: &Control,
) -> Result<Watched, Unwatched> {
    let helpers = helping_cases(format);
    let watcher = Watcher::new(program, format, &Vec::from_iter(&helpers), control)?;
    watcher.watch(maze, detail)
}

/// For a program of which nothing is known yet.
pub(crate) fn helping_cases(format: Format) -> Vec<Case> {
    let cases = skills::cases(&Limits::of(format), HELPERS_SEED);
    let helpers = most_telling(cases.iter().map(|(_, case)| (case, true)));
    helpers.into_iter().cloned().collect()
}

/// Only an oblong grid tells a row from a column for sure.
fn is_oblong(case: &Case) -> bool {
    let (rows, cols) = (case.maze.rows(), case.maze.cols());
    rows != cols && rows.min(cols) > 1
}

/// Each case comes with whether the program is thought to get it right.
pub(super) fn most_telling<'a>(cases: impl Iterator<Item = (&'a Case, bool)>) -> Vec<&'a Case> {
    let uses_state = |case: &Case| {
        let route = case.route.as_ref();
        route.is_some_and(|it| it.state(0).held != it.state(it.moves().saturating_sub(1)).held)
    };
    let mut cases: Vec<_> = cases.filter(|(case, _)| !case.has_several()).collect();
    cases.sort_by_key(|&(case, is_right)| {
        Reverse((
            is_right && case.route.is_some(),
            is_oblong(case),
            case.answer.min(10),
        ))
    });
    let cases = cases.into_iter().map(|(case, _)| case);
    let mut chosen: Vec<&Case> = cases.clone().filter(|it| uses_state(it)).take(1).collect();
    // Even one that the program gets wrong, if it is right only on squares.
    if !chosen.iter().any(|it| is_oblong(it)) {
        chosen.extend(cases.clone().find(|it| is_oblong(it)));
    }
    let is_chosen = |case: &Case, chosen: &[&Case]| chosen.iter().any(|it| it.input == case.input);
    for case in cases {
        if chosen.len() < HELPERS && !is_chosen(case, &chosen) {
            chosen.push(case);
        }
    }
    chosen
}

/// A program, with its runs on the helping mazes.
pub(crate) struct Watcher<'a> {
    program: &'a Program,
    format: Format,
    samples: Vec<Sample<'a>>,
    control: &'a Control,
}

impl<'a> Watcher<'a> {
    pub fn new(
        program: &'a Program,
        format: Format,
        helpers: &[&'a Case],
        control: &'a Control,
    ) -> Result<Self, Unwatched> {
        let mut watcher = Self {
            program,
            format,
            samples: Vec::new(),
            control,
        };
        for case in helpers {
            let sample = watcher.record(&case.maze, Detail::Queues)?;
            watcher.samples.push(sample);
        }
        Ok(watcher)
    }

    fn record<'m>(&self, maze: &'m Maze, detail: Detail) -> Result<Sample<'m>, Unwatched> {
        let cancelled = self.control.check_cancelled();
        cancelled.map_err(|error| NotRecorded::Because(error.to_string()))?;
        let input = format::judge_input(std::slice::from_ref(maze), self.format);
        let recording = self.program.record(&input, detail)?;
        Ok(Sample { maze, recording })
    }

    pub fn watch(&self, maze: &Maze, detail: Detail) -> Result<Watched, Unwatched> {
        let shown = self.record(maze, detail)?;
        Ok(watch::watch(
            shown,
            &self.samples,
            self.format,
            self.control,
        )?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_is_right_only_on_squares_is_watched_on_an_oblong_too() {
        let cases = skills::cases(&Limits::of(Format::Boj2178), HELPERS_SEED);
        let helpers = most_telling(cases.iter().map(|(_, case)| (case, !is_oblong(case))));
        assert_eq!(helpers.iter().filter(|it| is_oblong(it)).count(), 1);
    }
}
