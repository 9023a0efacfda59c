//! Makes a failing case as small as it will go.
//!
//! First it takes simpler steps until none keeps the failure. That often sticks at twice the
//! smallest size, so it then tries smaller mazes, fresh or squeezed and nudged, and starts again
//! from any that fails.
//!
//! While the failure is a time limit, it waits only briefly for each maze. What it finds that way
//! is a suspect, until it has failed with the full limit too.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::case::{Case, Failure, Verdict};
use super::cases::bred;
use super::deck::{Card, Origin};
use super::hunt::{Evidence, Finding, Hunt};
use super::pace::Pace;
use super::several::Untangler;
use super::simpler::{Step, complexity, steps};
use super::sketch::{free_cells, nudge};
use super::worst::{LEAST_SIDE, Strain};
use super::{Halt, Stage, Tester};
use crate::generate::{Limits, Random};
use crate::maze::{Axis, Maze};

/// How many smaller mazes in a row must pass before the best one stands.
const SMALLER_TRIES: usize = 300;
const LARGEST_FRESH_SIDE: usize = 8;
/// A worst case that needs more cells than this to fail will never be followed by eye.
const LARGEST_WORTH_STEPS: usize = 2500;
const WORST_CASE_TIME: Duration = Duration::from_secs(15);

pub(super) fn shrink(
    hunt: &Hunt,
    tester: &impl Tester,
    pace: &mut Pace,
    mut card: Card,
    mut evidence: Evidence,
) -> Finding {
    let deadline = Instant::now() + hunt.shrinking_time;
    let limits = &hunt.deck.limits;
    if card.case.has_several() {
        let mut untangler = Untangler {
            tester,
            limits,
            deadline,
            evidence: &mut evidence,
            tried: HashMap::new(),
        };
        let checked = untangler.is_each_right_alone();
        let is_each_right_alone = matches!(checked, Ok(true));
        let halt = match card.origin {
            Origin::Drawn(_) if is_each_right_alone => untangler.shrink(&mut card.random).err(),
            _ => checked.err(),
        };
        if evidence.failure.case.has_several() {
            let last = &evidence.failure.case.maze;
            return Finding {
                origin: card.origin,
                first_size: (last.rows(), last.cols()),
                evidence,
                is_replaced: false,
                is_each_right_alone,
                halt,
            };
        }
    }
    let first = &evidence.failure.case.maze;
    let first_size = (first.rows(), first.cols());
    let mut shrinker = Shrinker {
        tester,
        pace,
        limits,
        random: card.random,
        deadline,
        confirmed: evidence,
        suspects: Vec::new(),
        tried: HashSet::new(),
        hasher: RandomState::new(),
    };
    let shrunk = match card.origin {
        // The user wants to know about this very maze.
        Origin::Given(_) => Ok(()),
        Origin::Drawn(_) => shrinker.run(),
        Origin::Worst(strain) => shrinker.scale_down(strain),
    };
    let halt = match shrunk {
        Ok(()) | Err(Halt::OutOfTime) => shrinker.confirm().and(shrunk).err(),
        Err(halt) => Some(halt),
    };
    Finding {
        origin: card.origin,
        first_size,
        evidence: shrinker.confirmed,
        is_each_right_alone: false,
        is_replaced: false,
        halt,
    }
}

struct Shrinker<'a, T> {
    tester: &'a T,
    pace: &'a mut Pace,
    limits: &'a Limits,
    random: Random,
    deadline: Instant,
    /// The simplest case that has failed with the full time limit.
    confirmed: Evidence,
    /// Ever simpler cases that outlasted a short wait.
    suspects: Vec<Case>,
    /// Hashes of the inputs that were tried.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<T: Tester> Shrinker<'_, T> {
    fn best(&self) -> &Maze {
        let confirmed = &self.confirmed.failure.case;
        &self.suspects.last().unwrap_or(confirmed).maze
    }

    fn run(&mut self) -> Result<(), Halt> {
        loop {
            while self.take_steps()? {}
            if !self.try_smaller()? {
                return Ok(());
            }
        }
    }

    /// Builds the same worst case at half the size, for as long as that fails.
    fn scale_down(&mut self, strain: Strain) -> Result<(), Halt> {
        // With these, the size is the point.
        if matches!(
            self.confirmed.failure.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit
        ) {
            return Ok(());
        }
        self.deadline = self.deadline.min(Instant::now() + WORST_CASE_TIME);
        while self.best().rows() / 2 >= LEAST_SIDE {
            let half = strain.case(self.limits, self.best().rows() / 2);
            if !self.keeps_failing(half.map(|case| case.maze))? {
                break;
            }
        }
        if self.best().area() <= LARGEST_WORTH_STEPS {
            self.run()?;
        }
        Ok(())
    }

    /// Tries the last suspect with the full limit. If the program was only slow on it, bisects the rest.
    fn confirm(&mut self) -> Result<(), Halt> {
        let mut suspects = std::mem::take(&mut self.suspects);
        let Some(last) = suspects.pop() else {
            return Ok(());
        };
        if self.fails(last, self.confirmed.limit)? {
            return Ok(());
        }
        while !suspects.is_empty() {
            let mut simpler = suspects.split_off(suspects.len() / 2);
            if self.fails(simpler.remove(0), self.confirmed.limit)? {
                suspects = simpler;
            }
        }
        Err(Halt::OutOfTime)
    }

    /// One pass over the steps, which goes on from the same place after each that is kept.
    fn take_steps(&mut self) -> Result<bool, Halt> {
        let mut list = steps(self.best(), self.limits);
        let mut next = 0;
        let mut has_shrunk = false;
        while let Some(step) = list.get(next) {
            if self.keeps_failing(step.apply(self.best(), self.limits))? {
                list = steps(self.best(), self.limits);
                has_shrunk = true;
            } else {
                next += 1;
            }
        }
        Ok(has_shrunk)
    }

    fn try_smaller(&mut self) -> Result<bool, Halt> {
        for attempt in 0..SMALLER_TRIES {
            let maze = if attempt % 2 == 0 {
                self.fresh()
            } else {
                self.squeezed()
            };
            if self.keeps_failing(maze)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn fresh(&mut self) -> Option<Maze> {
        let least = *self.limits.sides.start();
        let area = self.best().area();
        let sides = || least..least + LARGEST_FRESH_SIDE;
        let sizes = sides().flat_map(|rows| sides().map(move |cols| (rows, cols)));
        let smaller: Vec<(usize, usize)> =
            sizes.filter(|(rows, cols)| rows * cols < area).collect();
        let size = self.random.pick(&smaller)?;
        Some(bred(self.limits, size, &mut self.random))
    }

    fn squeezed(&mut self) -> Option<Maze> {
        let best = &self.best().clone();
        let axis = self.random.pick(&[Axis::Row, Axis::Column])?;
        let mut maze =
            Step::Squeeze(axis, self.random.below(best.extent(axis))).apply(best, self.limits)?;
        let free = free_cells(&maze, self.limits);
        for _ in 0..self.random.within(1..=3) {
            nudge(&mut maze, &free, &mut self.random);
        }
        Some(maze)
    }

    fn keeps_failing(&mut self, maze: Option<Maze>) -> Result<bool, Halt> {
        self.tester.proceed(Stage::Shrinking {
            verdict: &self.confirmed.failure.verdict,
            best: self.best(),
        })?;
        if Instant::now() > self.deadline {
            return Err(Halt::OutOfTime);
        }
        let simpler = maze.filter(|maze| complexity(maze) < complexity(self.best()));
        let Some(case) = simpler.and_then(|maze| Case::new(maze, self.limits)) else {
            return Ok(false);
        };
        if !self.tried.insert(self.hasher.hash_one(&case.input)) {
            return Ok(false);
        }
        let mut wait = self.confirmed.limit;
        if matches!(self.confirmed.failure.verdict, Verdict::TimeLimit) {
            wait = self.pace.short_wait(&case, wait);
        }
        self.fails(case, wait)
    }

    fn fails(&mut self, case: Case, wait: Duration) -> Result<bool, Halt> {
        let run = self.tester.run(&case.input, wait)?;
        match case.judge(run.reply) {
            None => {
                self.pace.record_first_pass(&case, run.time);
                return Ok(false);
            }
            Some(Verdict::TimeLimit) if wait < self.confirmed.limit => self.suspects.push(case),
            Some(verdict) => {
                self.suspects.clear();
                self.confirmed.failure = Failure { case, verdict };
                self.confirmed.errors = run.errors;
            }
        }
        Ok(true)
    }
}
