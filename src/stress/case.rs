//! One test for a user's program: a maze within the judge's limits, with its right answer.

use crate::format;
use crate::generate::Limits;
use crate::maze::Maze;
use crate::search::{Route, solve};
use crate::words::{Word, word};

#[derive(Clone)]
pub(crate) struct Case {
    pub maze: Maze,
    /// What the program reads.
    pub input: String,
    pub route: Option<Route>,
    pub answer: i64,
}

impl Case {
    /// `None` if the judge could not set this maze.
    pub(super) fn new(maze: Maze, limits: &Limits) -> Option<Self> {
        let input = limits
            .admit(&maze)
            .then(|| format::write(&maze, limits.format))?
            .ok()?;
        let route = solve(&maze)
            .ok()
            .filter(|route| route.is_some() || !limits.is_walled())?;
        Some(Self {
            answer: limits.format.answer(route.as_ref().map(Route::moves)),
            maze,
            input,
            route,
        })
    }

    pub fn judge(&self, reply: Reply) -> Option<Verdict> {
        match reply {
            Reply::Printed(text) if text.trim() == self.answer.to_string() => None,
            Reply::Printed(text) => Some(Verdict::WrongAnswer(text)),
            Reply::Failed(verdict) => Some(verdict),
        }
    }
}

/// What a program made of one input.
#[derive(Clone)]
pub(crate) enum Reply {
    Printed(String),
    Failed(Verdict),
}

#[derive(Clone, Debug)]
pub(crate) enum Verdict {
    /// With what was printed.
    WrongAnswer(String),
    /// A wrong answer too: far more output than any answer has.
    Flood,
    TimeLimit,
    MemoryLimit,
    Crash {
        how: String,
        errors: String,
    },
}

impl Verdict {
    pub fn name(&self) -> Word {
        match self {
            Self::WrongAnswer(_) | Self::Flood => word!("verdict-wrong-answer"),
            Self::TimeLimit => word!("verdict-time-limit"),
            Self::MemoryLimit => word!("verdict-memory-limit"),
            Self::Crash { .. } => word!("verdict-crash"),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Failure {
    pub case: Case,
    pub verdict: Verdict,
}
