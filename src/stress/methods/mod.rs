//! Tells an approach that cannot fit the limits from how the program's processor time grows.
//!
//! Each test first tries the largest maze of its family. A sound method is quick on that, and is
//! asked no more. Whether the answers are right does not matter here.

mod mazes;

use std::cmp::Reverse;
use std::time::Duration;

use super::case::{Case, Failure, Reply, Verdict};
use super::timing::{Measurements, Timeouts};
use super::{Halt, TestPhase, Tester};
use crate::generate::Limits;
use crate::maze::Cell;
use crate::mistakes::{Mistake, Symptom};

/// No sound method needs this long for any of these mazes, beyond what starting takes.
const WAIT: Duration = Duration::from_millis(700);
/// A time that stands well clear of the noise in measuring it.
const CLEAR: Duration = Duration::from_millis(250);
const NOISE: Duration = Duration::from_millis(15);
const LONGEST_ROOM: usize = 24;
const PILLARS_SIDE: usize = 200;
/// One more item doubles the states of a search over masks. From here on, it does far more to the orders.
const FEWEST_TELLING_ITEMS: usize = 5;
/// A search that marks on the pop queues millions of copies on an open square of this side.
const OPEN_SIDE: usize = 17;

/// The names are part of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Method {
    SearchPerWall,
    EveryPath,
    EveryOrder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Took(Duration),
    MoreThan(Duration),
    OutOfMemory,
}

/// What a method was told from.
#[derive(Clone, Debug)]
pub(crate) struct Growth {
    pub method: Method,
    /// The walls, the open cells or the items of each maze, with what it cost.
    pub steps: Vec<(usize, Cost)>,
    /// The size of the mazes, where that stays the same.
    pub side: usize,
    /// What the program costs without the thing that grows: one wall, a corridor, one item.
    pub base: Duration,
}

impl Method {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Growth {
    /// How much of what makes the program slow each maze of `case` has, the most first.
    pub(super) fn load(&self, case: &Case) -> Vec<usize> {
        let counted = match self.method {
            Method::SearchPerWall => Cell::Wall,
            Method::EveryPath => Cell::Floor,
            Method::EveryOrder => Cell::Item,
        };
        let cases = case.earlier.iter().chain([case]);
        let mut counts: Vec<usize> = cases.map(|it| it.maze.find(counted).count()).collect();
        counts.sort_unstable_by_key(|&count| Reverse(count));
        counts
    }

    /// Whether the maze on which the program broke a limit has plenty of what makes it slow.
    pub(super) fn explains(&self, failure: &Failure) -> bool {
        let least = self.steps.first().map_or(0, |step| step.0);
        self.load(&failure.case)[0] >= least
    }
}

pub(super) struct Probe<'a, T> {
    tester: &'a T,
    limits: &'a Limits,
    brief: Duration,
    wait: Duration,
}

impl<'a, T: Tester> Probe<'a, T> {
    pub fn new(
        tester: &'a T,
        limits: &'a Limits,
        timeouts: Timeouts,
        measurements: &Measurements,
    ) -> Self {
        let brief = measurements.brief_wait();
        Self {
            tester,
            limits,
            brief,
            wait: (WAIT + brief).min(timeouts.usual),
        }
    }

    pub fn growth(&self) -> Result<Option<Growth>, Halt> {
        for test in [Self::with_open_floor, Self::with_walls, Self::with_items] {
            if let Some(growth) = test(self)? {
                return Ok(Some(growth));
            }
        }
        Ok(None)
    }

    /// Whether the program is quick on mazes that would cost a merely slow one at least as much as
    /// the `slow_cases`, but on which `mistake` costs nothing.
    pub fn is_more_than_slow(
        &self,
        mistake: Mistake,
        mut slow_cases: Vec<Case>,
    ) -> Result<bool, Halt> {
        let is_quick = |case| Ok::<_, Halt>(self.time(case)?.is_some_and(|it| it < self.brief / 2));
        if mistake.symptom() == Symptom::Copies {
            let side = OPEN_SIDE.min(mazes::longest_side(self.limits));
            return Ok(is_quick(mazes::winding(self.limits, (side, side), 0))?
                && is_quick(mazes::room(self.limits, side))?
                && self.is_slow(mazes::pillars(self.limits, side, 0))?);
        }
        slow_cases.sort_by_key(|it| it.maze.area());
        for case in slow_cases.iter().take(3) {
            if is_quick(mazes::opened(self.limits, case))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `None` if the judge would not set the maze, or the program crashes.
    fn cost(&self, case: Option<Case>, wait: Duration) -> Result<Option<Cost>, Halt> {
        let Some(case) = case else { return Ok(None) };
        self.tester.proceed(TestPhase::Measuring)?;
        let run = self.tester.run(&case.input, wait)?;
        Ok(match run.reply {
            Reply::Printed(_) => Some(Cost::Took(run.time)),
            // A program that only waits has done no work to measure.
            Reply::Failed(Verdict::TimeLimit) => (run.time >= wait).then_some(Cost::MoreThan(wait)),
            Reply::Failed(Verdict::MemoryLimit) => Some(Cost::OutOfMemory),
            Reply::Failed(Verdict::Crash { .. } | Verdict::Flood | Verdict::WrongAnswer(_)) => None,
        })
    }

    fn time(&self, case: Option<Case>) -> Result<Option<Duration>, Halt> {
        Ok(match self.cost(case, self.wait)? {
            Some(Cost::Took(time)) => Some(time),
            Some(Cost::MoreThan(_) | Cost::OutOfMemory) | None => None,
        })
    }

    fn is_slow(&self, case: Option<Case>) -> Result<bool, Halt> {
        let cost = self.cost(case, self.wait)?;
        Ok(matches!(cost, Some(Cost::MoreThan(_) | Cost::OutOfMemory)))
    }

    /// Tries ever larger mazes until one takes `enough`, and returns the last three costs.
    fn climb(
        &self,
        rungs: impl Iterator<Item = (usize, Option<Case>)>,
        enough: Duration,
        wait: Duration,
    ) -> Result<Vec<(usize, Cost)>, Halt> {
        let mut steps = Vec::new();
        for (count, case) in rungs {
            let Some(cost) = self.cost(case, wait)? else {
                return Ok(Vec::new());
            };
            steps.push((count, cost));
            if !matches!(cost, Cost::Took(time) if time < enough) {
                return Ok(steps.split_off(steps.len().saturating_sub(3)));
            }
        }
        Ok(Vec::new())
    }

    /// A room a little longer takes many times as long, while a corridor of as many cells is quick.
    fn with_open_floor(&self) -> Result<Option<Growth>, Halt> {
        let longest = LONGEST_ROOM.min(mazes::longest_side(self.limits));
        if !self.is_slow(mazes::room(self.limits, longest))? {
            return Ok(None);
        }
        let Some(base) = self.time(mazes::corridor(self.limits, longest))? else {
            return Ok(None);
        };
        let rooms = (5..longest).step_by(2).chain([longest]);
        let rooms = rooms.map(|cols| (mazes::ROOM_ROWS * cols, mazes::room(self.limits, cols)));
        let steps = self.climb(rooms, self.wait, self.wait)?;
        let is_explosive = match steps[..] {
            [
                (_, Cost::Took(first)),
                (_, Cost::Took(_)),
                (_, Cost::OutOfMemory),
            ] => first < base + CLEAR,
            [.., (_, Cost::Took(middle)), (_, Cost::MoreThan(last))] => {
                let first = if let (_, Cost::Took(first)) = steps[0] {
                    first
                } else {
                    middle
                };
                // A loop that never ends would go from no time to all of it in one step.
                middle > base + NOISE && first.saturating_sub(base) * 4 < last.saturating_sub(base)
            }
            _ => false,
        };
        let is_clear = is_explosive && base * 3 < self.wait;
        Ok(is_clear.then_some(Growth {
            method: Method::EveryPath,
            steps,
            side: 0,
            base,
        }))
    }

    /// At one size, four times the walls take about four times as long.
    fn with_walls(&self) -> Result<Option<Growth>, Halt> {
        let side = PILLARS_SIDE.min(mazes::longest_side(self.limits));
        let most = mazes::most_pillars(side);
        let with = |walls| mazes::pillars(self.limits, side, walls);
        if *self.limits.breaks.end() == 0 || !self.is_slow(with(most))? {
            return Ok(None);
        }
        let Some(base) = self.time(with(1))? else {
            return Ok(None);
        };
        let counts = std::iter::successors(Some(4), |walls| Some(4 * walls));
        let counts = counts.take_while(|&walls| walls < most).chain([most]);
        let enough = 3 * base + 2 * CLEAR;
        let steps = self.climb(counts.map(|walls| (walls, with(walls))), enough, 6 * enough)?;
        let is_in_step = match steps[..] {
            [.., (few, Cost::Took(short)), (many, Cost::Took(long))] => {
                let each = |time: Duration, walls: usize| {
                    time.saturating_sub(base).as_secs_f64() / (walls - 1) as f64
                };
                (0.4..2.5).contains(&(each(long, many) / each(short, few)))
            }
            _ => false,
        };
        Ok(is_in_step.then_some(Growth {
            method: Method::SearchPerWall,
            steps,
            side,
            base,
        }))
    }

    /// In one corridor, one more item takes many times as long.
    fn with_items(&self) -> Result<Option<Growth>, Halt> {
        let most = *self.limits.items.end();
        let with = |items| mazes::items_in_line(self.limits, items);
        if most <= FEWEST_TELLING_ITEMS || !self.is_slow(with(most))? {
            return Ok(None);
        }
        let Some(base) = self.time(with(1))? else {
            return Ok(None);
        };
        let rungs = (FEWEST_TELLING_ITEMS..=most).map(|items| (items, with(items)));
        let steps = self.climb(rungs, base + 2 * CLEAR, 2 * self.wait)?;
        let is_factorial = match steps[..] {
            [.., (_, Cost::Took(short)), (_, last)] if short > base + NOISE => match last {
                Cost::Took(long) | Cost::MoreThan(long) => {
                    long.saturating_sub(base) > (short - base) * 4
                }
                Cost::OutOfMemory => true,
            },
            _ => false,
        };
        Ok(is_factorial.then_some(Growth {
            method: Method::EveryOrder,
            steps,
            side: 0,
            base,
        }))
    }
}
