//! Runs a solution on cases, and keeps the score of each skill.

use std::sync::Arc;
use std::time::Duration;

use super::assessment::{Assessment, Doubt, SkillResult};
use super::case::{Case, Verdict};
use super::found::{Failures, Found};
use super::output::Output;
use super::skills::Skill;
use super::suite::{TestCase, TestSuite};
use super::{Halt, Run, TestPhase, Tester, Wrongness, batch};

/// What the first look at a program's output is given.
const FIRST_LOOK: Duration = Duration::from_secs(1);

/// The time that a case may take, and the part of it that is waited. A case that outlasts a wait
/// shorter than its limit is neither passed nor failed.
#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub limit: Duration,
    pub wait: Duration,
}

impl Patience {
    pub fn whole(limit: Duration) -> Self {
        Self { limit, wait: limit }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Steady,
    TooSlow,
}

pub(super) struct Session<'a, T> {
    suite: &'a TestSuite,
    pub tester: &'a T,
    workers: usize,
    /// That of a small case.
    usual_limit: Duration,
    pub assessment: Assessment,
    pub failures: Failures,
    finished: Vec<Skill>,
}

impl<'a, T: Tester> Session<'a, T> {
    pub fn new(suite: &'a TestSuite, tester: &'a T, workers: usize, usual_limit: Duration) -> Self {
        let not_run = |skill| SkillResult::not_run(skill, suite.total(skill));
        Self {
            suite,
            tester,
            workers,
            usual_limit,
            assessment: Assessment {
                skills: suite.skills().into_iter().map(not_run).collect(),
                ..Assessment::default()
            },
            failures: Failures::default(),
            finished: Vec::new(),
        }
    }

    pub fn has_failed(&self) -> bool {
        !self.failures.is_empty()
    }

    /// Whether some case has broken a limit of time or memory.
    pub fn has_hung(&self) -> bool {
        !self.failures.past_limit.is_empty()
    }

    pub fn patience(&self, limit: Duration) -> Patience {
        let brief = self.assessment.measurements.brief_wait().min(limit);
        let wait = if self.has_hung() { brief } else { limit };
        Patience { limit, wait }
    }

    /// An ordinary maze shows best which line of the output is the answer.
    pub fn look_at_output(&mut self) -> Result<(), Halt> {
        let Some(test) = self.suite.cases_of(Skill::Walk).into_iter().next() else {
            return Ok(());
        };
        let Patience { limit, wait } = self.patience(self.usual_limit);
        let run = self.tester.run(&test.case.input, wait.min(FIRST_LOOK))?;
        self.notice_debugging(&test, &run, limit);
        Ok(())
    }

    /// Debugging output would fail every skill alike, and hide which of them the program has.
    fn notice_debugging(&mut self, test: &TestCase, run: &Run, limit: Duration) {
        if self.assessment.output == Output::Whole && !test.case.has_several() {
            self.assessment.output = Output::of(&test.case, &run.reply);
            if self.assessment.output != Output::Whole {
                self.failures.stray = Found::of(test, run.clone(), limit, Output::Whole);
            }
        }
    }

    /// For a case that earns nothing by passing. Returns its time, or `None` if it fails.
    pub fn try_uncounted(
        &mut self,
        test: &TestCase,
        limit: Duration,
    ) -> Result<Option<Duration>, Halt> {
        let run = self.run_batch(std::slice::from_ref(test), limit)?.remove(0);
        let time = run.time;
        match Found::of(test, run, limit, Output::Whole) {
            Some(found) => self.record_failure(found).map(|()| None),
            None => Ok(Some(time)),
        }
    }

    pub fn try_cases(
        &mut self,
        skill: Skill,
        tests: &[TestCase],
        patience: Patience,
    ) -> Result<Pace, Halt> {
        let is_cut_short = |found: &Found| {
            let verdict = &found.failed_run.failure.verdict;
            matches!(verdict, Verdict::TimeLimit) && patience.wait < patience.limit
        };
        let mut pace = Pace::Steady;
        for (test, run) in tests.iter().zip(self.run_batch(tests, patience.wait)?) {
            let output = if skill.has_own_mazes() {
                // Some programs print more only at a key or a door.
                self.notice_debugging(test, &run, patience.limit);
                self.assessment.output
            } else {
                Output::Whole
            };
            let reply = run.reply.clone();
            if reply.is_past_limit() {
                pace = Pace::TooSlow;
            }
            match Found::of(test, run, patience.limit, output) {
                None => self.update(skill, |result| result.passed += 1),
                Some(found) if is_cut_short(&found) => {
                    self.update(skill, |result| result.doubt = Some(Doubt::NotWaitedFor));
                    continue;
                }
                Some(found) => self.record_failure(found)?,
            }
            if skill.has_own_mazes() {
                let case = Arc::clone(&test.case);
                self.assessment.replies.push((case, reply));
            }
        }
        Ok(pace)
    }

    /// Tells the tester of a skill's result, once.
    pub fn finish(&mut self, skill: Skill) {
        if !self.finished.contains(&skill) {
            self.finished.push(skill);
            let tester = self.tester;
            self.update(skill, |result| tester.finished(result));
        }
    }

    /// The runs in order, up to the first that runs out of time or memory.
    fn run_batch(&mut self, tests: &[TestCase], wait: Duration) -> Result<Vec<Run>, Halt> {
        let tester = self.tester;
        let work = |test: &TestCase| {
            tester.proceed(TestPhase::Searching(test.origin))?;
            tester.run(&test.case.input, wait)
        };
        let is_last =
            |run: &Result<Run, Halt>| run.as_ref().map_or(true, |it| it.reply.is_past_limit());
        let runs = batch::run(tests, self.workers, work, is_last);
        let runs = runs.into_iter().collect::<Result<Vec<Run>, Halt>>()?;
        for run in &runs {
            self.assessment.measurements.record(run);
        }
        Ok(runs)
    }

    fn record_failure(&mut self, found: Found) -> Result<(), Halt> {
        let failure = &found.failed_run.failure;
        if failure.verdict.is_past_limit() {
            self.failures.past_limit.push(failure.clone());
        }
        let skill = found.origin.skill();
        if skill == Some(Skill::FreshStart) && self.fails_singly(&failure.case)? {
            let doubt = Some(Doubt::FailsSingly);
            self.update(Skill::FreshStart, |result| result.doubt = doubt);
            self.failures.stray.get_or_insert(found);
            return Ok(());
        }
        let wrongness = Wrongness::of(failure, found.output);
        let example = self.failures.add(found).clone();
        if let Some(skill) = skill {
            self.update(skill, |result| {
                result.wrong.push(wrongness);
                result.example = Some(example);
            });
        }
        Ok(())
    }

    fn fails_singly(&self, case: &Case) -> Result<bool, Halt> {
        let wait = self.patience(self.usual_limit).wait;
        for part in case.parts(self.suite.format()) {
            let run = self.tester.run(&part.input, wait)?;
            if self.assessment.output.judge(&part, &run.reply).is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn update(&mut self, skill: Skill, change: impl FnOnce(&mut SkillResult)) {
        let mut results = self.assessment.skills.iter_mut();
        if let Some(result) = results.find(|it| it.skill == skill) {
            change(result);
        }
    }
}
