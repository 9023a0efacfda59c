//! The failures that a run has met, and which of them leads the report.

use std::time::Duration;

use super::Run;
use super::case::{Case, FailedRun, Failure};
use super::methods::Growth;
use super::output::Output;
use super::skills::Skill;
use super::suite::{Origin, TestCase};
use crate::generate::Random;

/// A failure as it was first met.
pub(super) struct Found {
    pub origin: Origin,
    /// Shrinking goes on with it.
    pub random: Random,
    pub output: Output,
    pub failed_run: FailedRun,
}

/// The least leads the report. Among skills, the most basic does.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Given,
    Skill,
    Method,
    EdgeCase,
    Other,
}

impl Found {
    /// `None` if the run passes.
    pub fn of(test: &TestCase, run: Run, limit: Duration, output: Output) -> Option<Self> {
        let verdict = output.judge(&test.case, &run.reply)?;
        let case = Case::clone(&test.case);
        Some(Self {
            origin: test.origin,
            random: test.random.clone(),
            output,
            failed_run: FailedRun {
                failure: Failure { case, verdict },
                run,
                limit,
            },
        })
    }

    fn urgency(&self, growth: Option<&Growth>) -> Urgency {
        match self.origin {
            Origin::Given(_) => Urgency::Given,
            Origin::Skill(skill) if skill.is_edge_case() => Urgency::EdgeCase,
            Origin::Skill(_) => Urgency::Skill,
            Origin::Worst(_) if growth.is_some() => Urgency::Method,
            Origin::Random(_) | Origin::Worst(_) => Urgency::Other,
        }
    }
}

#[derive(Default)]
pub(super) struct Failures {
    /// The first of a given case, and one for each skill.
    found: Vec<Found>,
    /// One that says nothing about the skill whose case it was.
    pub stray: Option<Found>,
    /// All that broke a limit of time or memory.
    pub past_limit: Vec<Failure>,
}

impl Failures {
    pub fn is_empty(&self) -> bool {
        self.found.is_empty() && self.stray.is_none()
    }

    /// Keeps the smallest failure of each skill, and returns the one that is kept.
    pub fn add(&mut self, new: Found) -> &FailedRun {
        let skill = new.origin.skill();
        let size = |it: &Found| it.failed_run.failure.case.input.len();
        let index = match self.found.iter().position(|it| it.origin.skill() == skill) {
            Some(index) => {
                // The drawn cases grow, so the first of them to fail is about the smallest.
                if skill != Some(Skill::Mixed) && size(&new) < size(&self.found[index]) {
                    self.found[index] = new;
                }
                index
            }
            None => {
                self.found.push(new);
                self.found.len() - 1
            }
        };
        &self.found[index].failed_run
    }

    pub fn skills(&self) -> Vec<Skill> {
        let origins = self.found.iter().map(|it| it.origin);
        origins.filter_map(Origin::skill).collect()
    }

    /// The one to mend first.
    pub fn into_lead(self, growth: Option<&Growth>) -> Option<Found> {
        let found = self.found.into_iter();
        found.min_by_key(|it| it.urgency(growth)).or(self.stray)
    }
}
