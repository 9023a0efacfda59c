//! A search's memory budget, its allowance of work, its progress and its cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize, Ordering::Relaxed};

use super::turns::Turns;
use crate::maze::Missing;

pub(crate) const DEFAULT_MEMORY_MIB: usize = 1024;
const LEAST_GROWTH_BYTES: usize = 1 << 12;

/// The budget of a search that is recorded for stepping. Nobody steps through more than this
/// holds, and filling the whole budget would take many seconds.
pub(crate) fn recording_budget(memory_mib: usize) -> usize {
    memory_mib.div_ceil(4)
}

/// Why a search gave no answer. That there is no route is an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The maze is a draft.
    #[non_exhaustive]
    Draft {
        /// What it lacks, in English whatever the language.
        missing: &'static str,
        #[doc(hidden)]
        lacks: Missing,
    },
    /// An exact answer needs more memory than was allowed.
    #[non_exhaustive]
    MemoryLimit {
        /// The budget.
        mib: usize,
    },
    /// The search was stopped.
    Cancelled,
}

impl From<Missing> for SolveError {
    fn from(lacks: Missing) -> Self {
        let missing = match lacks {
            Missing::Start => "no start",
            Missing::Exit => "no exit",
            Missing::Both => "no start and no exit",
        };
        Self::Draft { missing, lacks }
    }
}

/// `None` if the search passed its budget, for a caller that can do without the answer.
pub(super) fn within_limits<T>(result: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
    match result {
        Err(SolveError::MemoryLimit { .. }) => Ok(None),
        result => result.map(Some),
    }
}

/// Shared between a search and whoever waits for it.
#[derive(Debug)]
pub(crate) struct Control {
    memory_mib: usize,
    /// How many searches have an equal share of that memory.
    sharers: AtomicUsize,
    steps_left: AtomicIsize,
    /// With none, a search that runs out of steps is stopped.
    seat: Option<Seat>,
    status: Arc<Status>,
}

#[derive(Debug, Default)]
struct Status {
    cancelled: AtomicBool,
    states: AtomicUsize,
    at_least: AtomicUsize,
}

/// A search's place among others that take turns.
#[derive(Debug)]
pub(super) struct Seat {
    pub turns: Arc<Turns>,
    pub number: usize,
    pub steps_per_turn: usize,
}

/// A search that ends, even by a panic, must not keep the others waiting.
impl Drop for Seat {
    fn drop(&mut self) {
        self.turns.leave(self.number);
    }
}

impl Default for Control {
    fn default() -> Self {
        Self::new(DEFAULT_MEMORY_MIB)
    }
}

impl Control {
    pub fn new(memory_mib: usize) -> Self {
        Self {
            memory_mib,
            sharers: AtomicUsize::new(1),
            steps_left: AtomicIsize::new(isize::MAX),
            seat: None,
            status: Arc::default(),
        }
    }

    /// For a part of this search, which ends with `SolveError::Cancelled` after `steps` of work.
    pub(super) fn for_steps(&self, steps: usize) -> Self {
        Self {
            steps_left: AtomicIsize::new(steps as isize),
            status: Arc::clone(&self.status),
            ..Self::new(self.memory_mib)
        }
    }

    /// For a part of this search that takes turns with others. It waits for its first.
    pub(super) fn in_turns(&self, seat: Seat) -> Result<Self, SolveError> {
        let mut control = self.for_steps(0);
        control.seat = Some(seat);
        control.wait_for_turn()?;
        Ok(control)
    }

    fn wait_for_turn(&self) -> Result<(), SolveError> {
        let seat = self.seat.as_ref().ok_or(SolveError::Cancelled)?;
        let sharers = seat.turns.wait(seat.number);
        if sharers == 0 {
            return Err(SolveError::Cancelled);
        }
        self.sharers.store(sharers, Relaxed);
        self.steps_left
            .fetch_add(seat.steps_per_turn as isize, Relaxed);
        self.check_cancelled()
    }

    /// Counts work that the search has done or is about to do. A step takes about a nanosecond.
    #[inline]
    pub fn work(&self, steps: usize) -> Result<(), SolveError> {
        let left = self.steps_left.load(Relaxed).saturating_sub_unsigned(steps);
        self.steps_left.store(left, Relaxed);
        while self.steps_left.load(Relaxed) < 0 {
            self.seat.iter().for_each(|seat| seat.turns.pass());
            self.wait_for_turn()?;
        }
        Ok(())
    }

    /// Whether the search has all of the memory budget to itself.
    pub(super) fn is_alone(&self) -> bool {
        self.sharers.load(Relaxed) == 1
    }

    /// The most that the search may hold at present.
    pub fn most_bytes(&self) -> usize {
        self.memory_mib.saturating_mul(1 << 20) / self.sharers.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.status.cancelled.store(true, Relaxed);
    }

    /// How many states the search had reached when it last said.
    pub fn progress(&self) -> usize {
        self.status.states.load(Relaxed)
    }

    /// Notes that no route has fewer than `moves`, which stays true if the search gives up.
    pub fn prove_at_least(&self, moves: usize) {
        self.status.at_least.fetch_max(moves, Relaxed);
    }

    /// The greatest lower bound proved so far on the moves of a route.
    pub fn at_least(&self) -> usize {
        self.status.at_least.load(Relaxed)
    }

    pub fn check_cancelled(&self) -> Result<(), SolveError> {
        if self.status.cancelled.load(Relaxed) {
            Err(SolveError::Cancelled)
        } else {
            Ok(())
        }
    }

    /// Whether a search may go on to hold `bytes`.
    pub fn allow(&self, bytes: usize) -> Result<(), SolveError> {
        self.check_cancelled()?;
        if bytes > self.most_bytes() {
            return Err(self.memory_limit());
        }
        Ok(())
    }

    pub fn memory_limit(&self) -> SolveError {
        SolveError::MemoryLimit {
            mib: self.memory_mib,
        }
    }

    /// Lets a search that holds `bytes` add `more` to a list of its states. The list grows by an
    /// eighth, as doubling would throw half of the budget away. Its places always fit a `u32`.
    #[inline]
    pub fn make_room<T>(
        &self,
        bytes: usize,
        list: &mut Vec<T>,
        more: usize,
    ) -> Result<(), SolveError> {
        if list.len() + more > list.capacity() {
            let growth = more
                .max(list.len() / 8)
                .max(LEAST_GROWTH_BYTES / size_of::<T>());
            if u32::try_from(list.len() + growth).is_err() {
                return Err(self.memory_limit());
            }
            self.checkpoint(list.len(), bytes + growth * size_of::<T>())?;
            list.reserve_exact(growth);
        }
        Ok(())
    }

    /// Reports progress, then asks as `allow` does.
    pub fn checkpoint(&self, states: usize, bytes: usize) -> Result<(), SolveError> {
        self.status.states.fetch_max(states, Relaxed);
        self.allow(bytes)
    }
}
