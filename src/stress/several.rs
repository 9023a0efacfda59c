//! Shrinks a failure on an input of several mazes.
//!
//! If one of them fails alone, the others are beside the point. If none does, the program carries
//! something over from one maze to the next, and every step keeps that so: the input still fails,
//! and each of its mazes still passes alone.

use std::collections::HashMap;
use std::time::Instant;

use super::case::{Case, Failure};
use super::cases::bred;
use super::hunt::Evidence;
use super::simpler::{complexity, steps};
use super::{Halt, Stage, Tester};
use crate::generate::{Limits, Random};

/// How many fresh pairs are tried, and their longest side.
const FRESH_PAIRS: usize = 40;
const LARGEST_FRESH_SIDE: usize = 3;

pub(super) struct Untangler<'a, T> {
    pub tester: &'a T,
    pub limits: &'a Limits,
    pub deadline: Instant,
    /// The simplest failure so far.
    pub evidence: &'a mut Evidence,
    /// What came of each input that was run: `None` if it passed.
    pub tried: HashMap<String, Option<Evidence>>,
}

impl<T: Tester> Untangler<'_, T> {
    /// If one of the mazes fails alone, it becomes the evidence.
    pub fn is_each_right_alone(&mut self) -> Result<bool, Halt> {
        for part in self.parts() {
            if let Some(evidence) = self.failure_on(part)? {
                *self.evidence = evidence;
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn shrink(&mut self, random: &mut Random) -> Result<(), Halt> {
        while self.drop_one()? {}
        for _ in 0..FRESH_PAIRS {
            let pair = [self.fresh(random), self.fresh(random)];
            if self.keeps_failing(pair.into_iter().collect())? {
                break;
            }
        }
        while self.drop_one()? || self.take_step()? {}
        Ok(())
    }

    fn parts(&self) -> Vec<Case> {
        self.evidence.failure.case.parts(self.limits.format)
    }

    fn fresh(&self, random: &mut Random) -> Option<Case> {
        let least = *self.limits.sides.start();
        let mut side = || least + random.below(LARGEST_FRESH_SIDE);
        let size = (side(), side());
        Case::new(bred(self.limits, size, random), self.limits)
    }

    fn drop_one(&mut self) -> Result<bool, Halt> {
        let parts = self.parts();
        for index in 0..parts.len() {
            let mut fewer = parts.clone();
            fewer.remove(index);
            if self.keeps_failing(Some(fewer))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A step is tried on all the mazes at once too, as what is left over may have to line up.
    fn take_step(&mut self) -> Result<bool, Halt> {
        let (parts, limits) = (self.parts(), self.limits);
        for (index, part) in parts.iter().enumerate() {
            for step in steps(&part.maze, limits) {
                let stepped = |case: &Case| Case::new(step.apply(&case.maze, limits)?, limits);
                let on_one = stepped(part).map(|simpler| {
                    let mut changed = parts.clone();
                    changed[index] = simpler;
                    changed
                });
                let on_all = parts
                    .iter()
                    .map(|case| step.fits(&case.maze).then(|| stepped(case))?)
                    .collect();
                if self.keeps_failing(on_all)? || self.keeps_failing(on_one)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn keeps_failing(&mut self, parts: Option<Vec<Case>>) -> Result<bool, Halt> {
        let size = |parts: &[Case]| {
            let area: usize = parts.iter().map(|case| case.maze.area()).sum();
            let each: Vec<_> = parts.iter().map(|case| complexity(&case.maze)).collect();
            (parts.len(), area, each)
        };
        let Some(parts) = parts.filter(|it| it.len() > 1 && size(it) < size(&self.parts())) else {
            return Ok(false);
        };
        let Some(joined) = Case::joined(parts.clone(), self.limits.format) else {
            return Ok(false);
        };
        let Some(evidence) = self.failure_on(joined)? else {
            return Ok(false);
        };
        for part in parts {
            if self.failure_on(part)?.is_some() {
                return Ok(false);
            }
        }
        *self.evidence = evidence;
        Ok(true)
    }

    fn failure_on(&mut self, case: Case) -> Result<Option<Evidence>, Halt> {
        if let Some(known) = self.tried.get(&case.input) {
            return Ok(known.clone());
        }
        let best = &self.evidence.failure;
        self.tester.proceed(Stage::Shrinking {
            verdict: &best.verdict,
            best: &best.case.maze,
        })?;
        if Instant::now() > self.deadline {
            return Err(Halt::OutOfTime);
        }
        let (input, limit) = (case.input.clone(), self.evidence.limit);
        let run = self.tester.run(&input, limit)?;
        let evidence = case.judge(run.reply).map(|verdict| Evidence {
            failure: Failure { case, verdict },
            errors: run.errors,
            limit,
        });
        self.tried.insert(input, evidence.clone());
        Ok(evidence)
    }
}
