//! Finds what someone's own solution can and cannot do, and a small maze on which it goes wrong.

mod assessment;
mod batch;
mod case;
mod cases;
mod conditions;
mod follow_up;
mod found;
mod methods;
mod naming;
mod output;
mod own_search;
mod program;
mod retest;
mod runner;
mod session;
pub(crate) mod skills;
mod suite;
mod timing;
mod watch;
mod worst;
mod wrongness;

use std::io;
use std::time::Duration;

pub use assessment::{Assessment, SkillResult};
pub(crate) use assessment::{Doubt, Mark};
pub(crate) use case::{Case, FailedRun, Failure};
pub use case::{Reply, Verdict};
pub(crate) use conditions::Conditions;
pub(crate) use methods::{Cost, Growth, Method};
pub(crate) use naming::{Naming, name_mistake, open_case, small_case};
pub(crate) use output::{Output, last_line};
pub(crate) use own_search::{MOST_CELLS_WATCHED, OwnSearch, WatchList};
pub(crate) use program::{
    Allowance, Cancel, NotRecorded, Program, SourceFile, SourceLanguage, Submission, Unprepared,
    has_gap, is_code, judge_limits, log_line, programs_among, serve_if_supervisor, supervise_with,
};
pub use program::{Detail, Run};
pub(crate) use retest::Counterexample;
pub use runner::Runner;
pub use suite::{Depth, Origin, TestSuite};
pub use timing::Timeouts;
pub(crate) use watch::{Unwatched, Watcher, helping_cases, watch};
pub(crate) use worst::WorstCase;
pub(crate) use wrongness::Wrongness;

use crate::maze::Maze;

/// Why testing stopped early.
#[derive(Debug)]
pub enum Halt {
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

pub enum TestPhase<'a> {
    Searching(Origin),
    Shrinking {
        verdict: &'a Verdict,
        best: &'a Maze,
    },
    Naming,
    /// Seeing how the program's time grows.
    Measuring,
}

/// The solution under test, and whoever waits for the result.
pub trait Tester: Sync {
    fn run(&self, input: &str, time: Duration) -> Result<Run, Halt>;

    /// Is told how far the work has come, and may stop it with an error.
    fn proceed(&self, phase: TestPhase) -> Result<(), Halt>;

    /// Is told of each skill as soon as it has been run.
    fn finished(&self, _result: &SkillResult) {}
}
