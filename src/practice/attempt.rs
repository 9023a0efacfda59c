//! What is known so far of one save of the user's file. It is plain data, for a screen.

use std::collections::BTreeMap;

use crate::mistakes::Mistake;
use crate::mistakes::watch::{Watched, WrongStep};
use crate::scene::OwnRun;
use crate::stress::skills::Skill;
use crate::stress::{FailedRun, MOST_CELLS_WATCHED, Method, Output, SkillResult};

pub(crate) struct Attempt {
    /// The file as it was saved.
    pub text: String,
    pub state: AttemptState,
    /// In teaching order.
    pub skills: Vec<Skill>,
    /// Of the skills that have finished.
    pub results: BTreeMap<Skill, SkillResult>,
    /// Of the skills that have failed.
    pub findings: BTreeMap<Skill, Finding>,
    pub cause: Cause,
    /// The skill that was last begun, and how many of its mazes have been.
    pub begun: Option<(Skill, usize)>,
    /// For each skill, as the drawn mazes go on after the largest.
    begun_counts: BTreeMap<Skill, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AttemptState {
    Building,
    Testing,
    /// Something has failed, and the reason is being looked for.
    Explaining,
    Failed,
    Passed,
    /// With what the compiler said, fit to print.
    CompileError(String),
    /// For a reason that is not the program's fault, such as a missing compiler.
    NotRun(String),
}

/// One maze that the program fails.
pub(crate) struct Finding {
    pub failed_run: FailedRun,
    /// `None` until it has been recorded, or if it cannot be.
    pub search: Option<OwnSteps>,
}

pub(crate) struct OwnSteps {
    /// Or why the program's search could not be followed.
    pub run: Result<OwnRun, String>,
    /// The line to blame: that of the wrong step, or of a crash.
    pub line: Option<usize>,
}

/// What holds for the whole program, whichever skill is looked at.
#[derive(Default)]
pub(crate) struct Cause {
    /// It predicts every reply that the program gave.
    pub mistake: Option<Mistake>,
    /// Why it is too slow, if its time grows in a way that tells.
    pub method: Option<Method>,
    pub output: Output,
    /// Whole sentences, fit to print.
    pub remarks: Vec<String>,
    /// The compiler's.
    pub warnings: Vec<String>,
}

/// What the thread that judges has found out.
pub(super) enum Update {
    Built(Vec<Skill>),
    Began(Skill),
    Finished(SkillResult),
    /// In place of the skill's first failure.
    Example(Skill, FailedRun),
    Watched(Skill, Box<OwnSteps>),
    Explained(Cause),
    Reached(AttemptState),
}

impl Attempt {
    pub(super) fn new(text: String, skills: Vec<Skill>) -> Self {
        Self {
            text,
            state: AttemptState::Building,
            skills,
            results: BTreeMap::new(),
            findings: BTreeMap::new(),
            cause: Cause::default(),
            begun: None,
            begun_counts: BTreeMap::new(),
        }
    }

    pub(super) fn take(&mut self, update: Update) {
        match update {
            Update::Built(skills) => {
                self.skills = skills;
                self.state = AttemptState::Testing;
            }
            Update::Began(skill) => {
                let count = self.begun_counts.entry(skill).or_default();
                *count += 1;
                self.begun = Some((skill, *count));
            }
            Update::Finished(mut result) => {
                if let Some(failed_run) = result.example.take() {
                    self.take(Update::Example(result.skill, failed_run));
                }
                self.results.insert(result.skill, result);
            }
            Update::Example(skill, failed_run) => {
                let search = None;
                self.findings.insert(skill, Finding { failed_run, search });
            }
            Update::Watched(skill, steps) => {
                if let Some(finding) = self.findings.get_mut(&skill) {
                    finding.search = Some(*steps);
                }
            }
            Update::Explained(cause) => self.cause = cause,
            Update::Reached(state) => self.state = state,
        }
    }

    pub fn is_over(&self) -> bool {
        match self.state {
            AttemptState::Building | AttemptState::Testing | AttemptState::Explaining => false,
            AttemptState::Failed
            | AttemptState::Passed
            | AttemptState::CompileError(_)
            | AttemptState::NotRun(_) => true,
        }
    }

    pub fn why_not_judged(&self) -> Option<&str> {
        match &self.state {
            AttemptState::CompileError(why) | AttemptState::NotRun(why) => Some(why),
            AttemptState::Building
            | AttemptState::Testing
            | AttemptState::Explaining
            | AttemptState::Failed
            | AttemptState::Passed => None,
        }
    }

    pub fn skill_to_mend(&self) -> Option<Skill> {
        self.findings.keys().copied().min_by_key(|&it| urgency(it))
    }
}

/// The most basic skill is the one to mend first, but an edge case seldom holds the main fault.
pub(super) fn urgency(skill: Skill) -> impl Ord {
    (!skill.has_own_mazes(), skill.is_edge_case(), skill)
}

pub(super) fn can_step_through(failed_run: &FailedRun) -> bool {
    let case = &failed_run.failure.case;
    !case.has_several() && case.maze.area() <= MOST_CELLS_WATCHED
}

impl Finding {
    pub fn can_step_through(&self) -> bool {
        can_step_through(&self.failed_run) && self.why_unfollowed().is_none()
    }

    pub fn why_unfollowed(&self) -> Option<&str> {
        Some(self.search.as_ref()?.run.as_ref().err()?)
    }

    pub fn run(&self) -> Option<&OwnRun> {
        self.search.as_ref()?.run.as_ref().ok()
    }

    pub fn watched(&self) -> Option<&Watched> {
        Some(&self.run()?.watched)
    }

    pub fn wrong_step(&self) -> Option<&WrongStep> {
        self.watched()?.wrong_step.as_ref()
    }

    pub fn line(&self) -> Option<usize> {
        self.search.as_ref()?.line
    }
}
