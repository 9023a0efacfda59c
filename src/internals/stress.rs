//! `stress` on any `Tester` instead of a program.

use std::time::Duration;

use crate::Format;
use crate::cli::stress::checklist;
pub use crate::stress::skills::Skill;
pub use crate::stress::{
    Depth, Halt, Origin, Reply, Run, Runner, SkillResult, TestPhase, TestSuite, Tester, Timeouts,
    Verdict,
};

/// The main things that a report says.
pub struct Summary {
    pub rows: Vec<String>,
    /// Empty if every case passes.
    pub input: String,
    pub mistake: Option<&'static str>,
    pub method: Option<&'static str>,
    pub shows_leftovers: bool,
}

/// With `count` drawn cases, and the time limits of an interpreted language.
pub fn assess(
    format: Format,
    depth: Depth,
    count: usize,
    tester: &impl Tester,
) -> Result<Summary, Halt> {
    let suite = TestSuite::new(format, 1, count, depth, Vec::new());
    let runner = Runner {
        suite: &suite,
        skills: &suite.skills(),
        timeouts: Timeouts::generous(format, None, None),
        workers: 1,
        shrinking_time: Duration::from_millis(200),
    };
    let mut assessment = runner.run(tester)?;
    runner.follow_up(tester, &mut assessment);
    let found = assessment.counterexample.as_ref();
    Ok(Summary {
        rows: assessment
            .skills
            .iter()
            .map(|it| checklist::row(it, format))
            .collect(),
        input: found
            .map(|it| it.failed_run.failure.case.input.clone())
            .unwrap_or_default(),
        mistake: assessment.naming.and_then(|it| Some(it.mistake()?.name())),
        method: assessment.growth.map(|it| it.method.name()),
        shows_leftovers: found.is_some_and(|it| it.shows_leftovers()),
    })
}
