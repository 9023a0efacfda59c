//! All the cases of one seed, made when first needed and shared by every solution.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::case::Case;
use super::cases;
use super::skills::{self, Skill};
use super::worst::{LEAST_SIDE, TRIAL_SCALE, WorstCase};
use crate::format::Format;
use crate::generate::{Limits, Random};

/// Later cases are made anew for each solution, so that a huge count does not fill the memory.
const MOST_KEPT: usize = 2000;

/// Where a case comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The user's own, by its index.
    Given(usize),
    /// One of a skill's own small mazes.
    Skill(Skill),
    /// Counted from 1.
    Random(usize),
    Worst(WorstCase),
}

impl Origin {
    pub(crate) fn skill(self) -> Option<Skill> {
        match self {
            Self::Given(_) => None,
            Self::Skill(skill) => Some(skill),
            Self::Random(_) => Some(Skill::Mixed),
            Self::Worst(_) => Some(Skill::Large),
        }
    }
}

/// A case in its place in a suite.
#[derive(Clone)]
pub struct TestCase {
    pub origin: Origin,
    pub case: Arc<Case>,
    /// The random generator just after it made this case. Shrinking goes on with it.
    pub(super) random: Random,
}

/// Whether the full-size worst cases follow the random ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Quick,
    Full,
}

pub struct TestSuite {
    pub seed: u64,
    /// How many random cases there are.
    pub count: usize,
    pub(super) limits: Limits,
    pub depth: Depth,
    given: Vec<Arc<Case>>,
    random_cases: Mutex<Vec<TestCase>>,
    skill_cases: OnceLock<Vec<TestCase>>,
    worst: [OnceLock<Option<TestCase>>; WorstCase::ALL.len()],
    trials: [OnceLock<Option<TestCase>>; WorstCase::ALL.len()],
}

impl TestSuite {
    pub fn new(format: Format, seed: u64, count: usize, depth: Depth, given: Vec<Case>) -> Self {
        Self {
            seed,
            count,
            limits: Limits::of(format),
            depth,
            given: given.into_iter().map(Arc::new).collect(),
            random_cases: Mutex::default(),
            skill_cases: OnceLock::new(),
            worst: Default::default(),
            trials: Default::default(),
        }
    }

    pub fn format(&self) -> Format {
        self.limits.format
    }

    pub fn given(&self) -> impl Iterator<Item = TestCase> {
        let cases = self.given.iter().enumerate();
        cases.map(|(index, case)| self.test(Origin::Given(index), Arc::clone(case)))
    }

    pub fn skills(&self) -> Vec<Skill> {
        Skill::of(self.format())
    }

    /// How many cases a skill has.
    pub(super) fn total(&self, skill: Skill) -> usize {
        if skill == Skill::Mixed {
            self.count
        } else if skill == Skill::Large {
            WorstCase::ALL.len()
        } else {
            self.cases_of(skill).len()
        }
    }

    /// A skill's own small mazes.
    pub(super) fn cases_of(&self, skill: Skill) -> Vec<TestCase> {
        let all = self.skill_cases().iter();
        let own = all.filter(|it| it.origin == Origin::Skill(skill));
        own.cloned().collect()
    }

    /// The small mazes of every skill.
    pub(crate) fn skill_cases(&self) -> &[TestCase] {
        self.skill_cases.get_or_init(|| {
            let test = |(skill, case)| self.test(Origin::Skill(skill), Arc::new(case));
            skills::cases(&self.limits, self.seed)
                .into_iter()
                .map(test)
                .collect()
        })
    }

    pub fn random_cases(&self) -> impl Iterator<Item = TestCase> + Send {
        let mut random = Random::new(self.seed);
        (0..self.count).map(move |index| {
            let mut kept = self
                .random_cases
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            if let Some(test) = kept.get(index) {
                random = test.random.clone();
                return test.clone();
            }
            let test = TestCase {
                origin: Origin::Random(index + 1),
                case: Arc::new(cases::nth(index, &self.limits, &mut random)),
                random: random.clone(),
            };
            if index < MOST_KEPT {
                kept.push(test.clone());
            }
            test
        })
    }

    /// Each is made only when it is reached, as it may have a million cells.
    pub fn worst(&self) -> impl Iterator<Item = &TestCase> {
        let kinds = WorstCase::ALL.into_iter();
        kinds
            .filter(|_| self.depth == Depth::Full)
            .filter_map(|kind| self.full_size(kind))
    }

    fn full_size(&self, kind: WorstCase) -> Option<&TestCase> {
        let make = || self.worst_case(kind, *self.limits.sides.end());
        self.worst[kind as usize].get_or_init(make).as_ref()
    }

    /// `None` where the full size is small already.
    pub(super) fn trial(&self, kind: WorstCase) -> Option<&TestCase> {
        let side = self.limits.sides.end() / TRIAL_SCALE as usize;
        let make = || (side >= LEAST_SIDE).then(|| self.worst_case(kind, side))?;
        self.trials[kind as usize].get_or_init(make).as_ref()
    }

    fn worst_case(&self, kind: WorstCase, side: usize) -> Option<TestCase> {
        let case = kind.case(&self.limits, side)?;
        Some(self.test(Origin::Worst(kind), Arc::new(case)))
    }

    fn test(&self, origin: Origin, case: Arc<Case>) -> TestCase {
        TestCase {
            origin,
            case,
            random: Random::new(self.seed),
        }
    }
}
