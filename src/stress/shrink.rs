//! Makes a failing case as small as it will go.
//!
//! First it takes simpler steps until none keeps the failure. That often sticks at twice the
//! smallest size, so it then tries smaller mazes, fresh or squeezed and nudged, and starts again
//! from any that fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use super::case::{Case, Failure};
use super::cases::bred;
use super::simpler::{Step, complexity, steps};
use super::sketch::{free_cells, nudge};
use super::{Halt, Stage, Tester};
use crate::generate::{Limits, Random};
use crate::maze::{Axis, Maze};

/// How many smaller mazes in a row must pass before the best one stands.
const SMALLER_TRIES: usize = 300;
const LARGEST_FRESH_SIDE: usize = 8;

pub(super) struct Shrinker<'a, T> {
    pub tester: &'a mut T,
    pub limits: &'a Limits,
    pub random: Random,
    pub deadline: Instant,
    pub best: Failure,
    /// Hashes of the inputs that were tried.
    pub tried: HashSet<u64>,
    pub hasher: RandomState,
}

impl<T: Tester> Shrinker<'_, T> {
    /// Whether or not it is halted, `best` is the simplest failure found.
    pub fn run(&mut self) -> Result<(), Halt> {
        loop {
            while self.take_steps()? {}
            if !self.try_smaller()? {
                return Ok(());
            }
        }
    }

    /// One pass over the steps, which goes on from the same place after each that is kept.
    fn take_steps(&mut self) -> Result<bool, Halt> {
        let mut list = steps(&self.best.case.maze, self.limits);
        let mut next = 0;
        let mut has_shrunk = false;
        while let Some(step) = list.get(next) {
            if self.keeps_failing(step.apply(&self.best.case.maze, self.limits))? {
                list = steps(&self.best.case.maze, self.limits);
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
        let area = self.best.case.maze.area();
        let sides = || least..least + LARGEST_FRESH_SIDE;
        let sizes = sides().flat_map(|rows| sides().map(move |cols| (rows, cols)));
        let smaller: Vec<(usize, usize)> =
            sizes.filter(|(rows, cols)| rows * cols < area).collect();
        let size = self.random.pick(&smaller)?;
        Some(bred(self.limits, size, &mut self.random))
    }

    fn squeezed(&mut self) -> Option<Maze> {
        let best = &self.best.case.maze;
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
        self.tester.proceed(Stage::Shrinking { best: &self.best })?;
        if Instant::now() > self.deadline {
            return Err(Halt::OutOfTime);
        }
        let simpler = maze.filter(|maze| complexity(maze) < complexity(&self.best.case.maze));
        let Some(case) = simpler.and_then(|maze| Case::new(maze, self.limits)) else {
            return Ok(false);
        };
        if !self.tried.insert(self.hasher.hash_one(&case.input)) {
            return Ok(false);
        }
        let Some(verdict) = case.judge(self.tester.ask(&case.input)?) else {
            return Ok(false);
        };
        self.best = Failure { case, verdict };
        Ok(true)
    }
}
