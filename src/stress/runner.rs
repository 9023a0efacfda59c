//! Runs one solution on the mazes of each skill, in the order that finds a failure soonest.
//!
//! A failure does not end the run, but it does end the waiting: the verdict is settled, so after
//! one case has taken the whole time limit, no other is given it.

use std::cmp::Reverse;
use std::iter::Peekable;
use std::time::Duration;

use super::assessment::Assessment;
use super::methods::{Growth, Probe};
use super::retest::Retester;
use super::session::{Pace, Patience, Session};
use super::skills::Skill;
use super::suite::{Depth, TestCase, TestSuite};
use super::timing::Timeouts;
use super::worst::WorstCase;
use super::{Halt, Tester};

/// The drawn cases run this many at a time. After a failure, only the first slice is run.
const SLICE: usize = 30;
/// The worst cases come once the drawn ones have taken this long, and the other drawn ones follow.
/// So a program that only fails at full size is not kept waiting by hundreds that it passes.
const DRAWING_BEFORE_LARGE: Duration = Duration::from_secs(3);
/// For a program whose method is too slow, this many drawn cases are put hardest first.
const MOST_SORTED: usize = 500;
/// What a worst case is given once something else has failed.
const LARGE_WAIT: Duration = Duration::from_secs(2);
/// Up to this many cells, a case takes little longer than starting the program.
const TINY_AREA: usize = 400;

pub struct Runner<'a> {
    pub suite: &'a TestSuite,
    /// Those to run, besides the drawn cases. The problem's others are listed as not run.
    pub skills: &'a [Skill],
    pub timeouts: Timeouts,
    /// How many small cases run at once.
    pub workers: usize,
    pub shrinking_time: Duration,
}

/// The drawn cases that have yet to be run.
struct Drawn<I: Iterator> {
    tests: Peekable<I>,
    has_begun: bool,
}

impl<I: Iterator> Drawn<I> {
    fn is_over(&mut self, session: &Session<impl Tester>) -> bool {
        self.has_begun && session.has_failed() || self.tests.peek().is_none()
    }
}

impl Runner<'_> {
    /// An error only if testing ends before any case has failed.
    pub fn run(&self, tester: &impl Tester) -> Result<Assessment, Halt> {
        let mut session = Session::new(self.suite, tester, self.workers, self.timeouts.usual);
        let halt = self.run_all(&mut session).err();

        let (mut assessment, failures) = (session.assessment, session.failures);
        let growth = assessment.growth.take();
        assessment.growth =
            growth.filter(|it| failures.past_limit.iter().any(|failed| it.explains(failed)));
        let failed_skills = failures.skills();
        let Some(lead) = failures.into_lead(assessment.growth.as_ref()) else {
            return halt.map_or(Ok(assessment), Err);
        };
        let limits = &self.suite.limits;
        let mut retester = Retester::new(tester, limits, self.shrinking_time, lead, failed_skills);
        assessment.halt = halt.or_else(|| retester.simplify().err());
        assessment.counterexample = Some(retester.into_counterexample());
        Ok(assessment)
    }

    fn run_all(&self, session: &mut Session<impl Tester>) -> Result<(), Halt> {
        self.run_given(session)?;
        if self.skills.contains(&Skill::Walk) {
            session.look_at_output()?;
        }
        for &skill in self.skills.iter().filter(|it| it.has_own_mazes()) {
            let patience = session.patience(self.timeouts.usual);
            session.try_cases(skill, &self.suite.cases_of(skill), patience)?;
            session.finish(skill);
        }
        if self.skills.contains(&Skill::Large) && self.suite.depth == Depth::Full {
            return self.run_drawn_and_large(session);
        }
        self.run_drawn(session, &mut self.drawn(None), Duration::MAX)?;
        if session.has_hung() {
            self.measure_growth(session)?;
        }
        Ok(())
    }

    fn run_given(&self, session: &mut Session<impl Tester>) -> Result<(), Halt> {
        for test in self.suite.given() {
            let limit = if test.case.maze.area() <= TINY_AREA {
                self.timeouts.usual
            } else {
                self.timeouts.full_size
            };
            if session.try_uncounted(&test, limit)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn run_drawn_and_large(&self, session: &mut Session<impl Tester>) -> Result<(), Halt> {
        self.measure_growth(session)?;
        let mut drawn = self.drawn(None);
        // A method that cannot fit the limits is most likely to show that at full size.
        if session.assessment.growth.is_none() {
            self.run_drawn(session, &mut drawn, DRAWING_BEFORE_LARGE)?;
        }
        self.run_large(session)?;
        match &session.assessment.growth {
            None => self.run_drawn(session, &mut drawn, Duration::MAX)?,
            // The method has to be replaced, so more mazes would tell nothing.
            Some(_) if session.has_hung() => session.finish(Skill::Mixed),
            Some(growth) => {
                self.run_drawn(session, &mut self.drawn(Some(growth)), Duration::MAX)?
            }
        }
        session.finish(Skill::Large);
        Ok(())
    }

    fn measure_growth(&self, session: &mut Session<impl Tester>) -> Result<(), Halt> {
        let (limits, measured) = (&self.suite.limits, &session.assessment.measurements);
        let probe = Probe::new(session.tester, limits, self.timeouts, measured);
        session.assessment.growth = probe.growth()?;
        Ok(())
    }

    /// With a `growth`, those that it makes hardest come first.
    fn drawn(&self, growth: Option<&Growth>) -> Drawn<impl Iterator<Item = TestCase> + use<'_>> {
        let mut rest = self.suite.random_cases();
        let mut hardest: Vec<TestCase> = Vec::new();
        if let Some(growth) = growth {
            // In their own order, it would take minutes to come to the one that is too much.
            hardest.extend(rest.by_ref().take(MOST_SORTED));
            hardest.sort_by_cached_key(|test| Reverse(growth.load(&test.case)));
        }
        Drawn {
            tests: hardest.into_iter().chain(rest).peekable(),
            has_begun: false,
        }
    }

    /// Stops early once the runs have taken `time`.
    fn run_drawn(
        &self,
        session: &mut Session<impl Tester>,
        drawn: &mut Drawn<impl Iterator<Item = TestCase>>,
        time: Duration,
    ) -> Result<(), Halt> {
        let before = session.assessment.measurements.total;
        while !drawn.is_over(session) {
            if session.assessment.measurements.total - before >= time {
                return Ok(());
            }
            let slice: Vec<TestCase> = drawn.tests.by_ref().take(SLICE).collect();
            let mut patience = session.patience(self.timeouts.usual);
            // The verdict is settled, and there is no method that a broken limit would name.
            if session.has_failed() && session.assessment.growth.is_none() {
                let brief = session.assessment.measurements.brief_wait();
                patience.wait = patience.wait.min(brief);
            }
            session.try_cases(Skill::Mixed, &slice, patience)?;
            drawn.has_begun = true;
        }
        session.finish(Skill::Mixed);
        Ok(())
    }

    /// One at a time, or they would compete for memory.
    fn run_large(&self, session: &mut Session<impl Tester>) -> Result<(), Halt> {
        let mut limits = Vec::new();
        for kind in WorstCase::ALL {
            match self.limit_by_trial(session, kind)? {
                Some(limit) => limits.push(limit),
                None => return Ok(()),
            }
        }
        for (test, limit) in self.suite.worst().zip(limits) {
            let mut patience = session.patience(limit);
            if session.assessment.growth.is_some() {
                // The longer time is for programs whose method is right.
                patience = Patience::whole(self.timeouts.usual);
            } else if session.has_failed() {
                patience.wait = patience.wait.min(LARGE_WAIT);
            }
            let tests = std::slice::from_ref(test);
            if session.try_cases(Skill::Large, tests, patience)? == Pace::TooSlow {
                break;
            }
        }
        Ok(())
    }

    /// The same case at a smaller size shows how much time this program can need, so that one that
    /// hangs is not waited for as long as a sound search in a slow language. `None` if it fails there.
    fn limit_by_trial(
        &self,
        session: &mut Session<impl Tester>,
        kind: WorstCase,
    ) -> Result<Option<Duration>, Halt> {
        let timeouts = self.timeouts;
        let will_wait = !session.has_failed() && session.assessment.growth.is_none();
        let is_wanted = will_wait && timeouts.wants_trial();
        let Some(trial) = is_wanted.then(|| self.suite.trial(kind)).flatten() else {
            return Ok(Some(timeouts.full_size));
        };
        let time = session.try_uncounted(trial, timeouts.trial)?;
        Ok(time.map(|time| timeouts.after_trial(time, &session.assessment.measurements)))
    }
}
