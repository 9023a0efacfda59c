//! Finds the smallest maze on which someone's own solution goes wrong.

mod case;
mod cases;
mod naming;
mod program;
mod shrink;
mod simpler;
mod sketch;

use std::collections::HashSet;
use std::hash::RandomState;
use std::io;
use std::time::{Duration, Instant};

pub(crate) use case::{Case, Failure, Reply, Verdict};
pub(crate) use naming::{Naming, name_mistake, small_case};
pub(crate) use program::{
    Allowance, Program, Run, SourceLanguage, Submission, Unprepared, judge_limits, serve_if_keeper,
};
use shrink::Shrinker;

use crate::format::Format;
use crate::generate::{Limits, Random};

/// Why testing stopped early.
#[derive(Debug)]
pub(crate) enum Halt {
    /// With the signal's number.
    Interrupted(i32),
    CannotRun(io::Error),
    /// Shrinking took its time allowance.
    OutOfTime,
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::CannotRun(error)
    }
}

pub(crate) enum Stage<'a> {
    Searching { passed: usize },
    Shrinking { best: &'a Failure },
}

/// The solution under test, and whoever waits for the result.
pub(crate) trait Tester {
    fn ask(&mut self, input: &str) -> Result<Reply, Halt>;

    /// Hears how far the work has come, and may stop it.
    fn proceed(&mut self, stage: Stage) -> Result<(), Halt>;
}

pub(crate) struct Hunt {
    pub format: Format,
    pub count: usize,
    pub seed: u64,
    pub shrinking_time: Duration,
}

pub(crate) struct Finding {
    /// Counted from 1.
    pub number: usize,
    pub first_size: (usize, usize),
    pub failure: Failure,
    /// What cut the shrinking short.
    pub halt: Option<Halt>,
}

impl Hunt {
    /// `None` if every case passes.
    pub fn run(&self, tester: &mut impl Tester) -> Result<Option<Finding>, Halt> {
        let limits = Limits::of(self.format);
        let mut random = Random::new(self.seed);
        for passed in 0..self.count {
            tester.proceed(Stage::Searching { passed })?;
            let case = cases::nth(passed, &limits, &mut random);
            let Some(verdict) = case.judge(tester.ask(&case.input)?) else {
                continue;
            };
            let first_size = (case.maze.rows(), case.maze.cols());

            let mut shrinker = Shrinker {
                tester,
                limits: &limits,
                random,
                deadline: Instant::now() + self.shrinking_time,
                best: Failure { case, verdict },
                tried: HashSet::new(),
                hasher: RandomState::new(),
            };
            let halt = shrinker.run().err();
            return Ok(Some(Finding {
                number: passed + 1,
                first_size,
                failure: shrinker.best,
                halt,
            }));
        }
        Ok(None)
    }
}
