//! Runs one solution on a deck until a case fails.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::case::{Case, Failure};
use super::deck::{Card, Deck, Origin};
use super::pace::{Pace, Timeouts, is_tiny};
use super::shrink::shrink;
use super::{Halt, Stage, Tester};

pub(crate) struct Hunt<'a> {
    pub deck: &'a Deck,
    pub timeouts: Timeouts,
    /// How many drawn cases run at once.
    pub workers: usize,
    pub shrinking_time: Duration,
}

/// A failure, with what the program wrote to standard error meanwhile.
#[derive(Clone)]
pub(crate) struct Evidence {
    pub failure: Failure,
    pub errors: String,
    /// The time that the program was given.
    pub limit: Duration,
}

pub(crate) struct Finding {
    pub origin: Origin,
    pub first_size: (usize, usize),
    pub evidence: Evidence,
    /// The evidence is a maze that was asked to name the mistake.
    pub is_replaced: bool,
    /// The evidence has several mazes, and each was seen to pass alone.
    pub is_each_right_alone: bool,
    /// What cut the shrinking short.
    pub halt: Option<Halt>,
}

pub(crate) struct Outcome {
    /// `None` if every case passes.
    pub finding: Option<Finding>,
    pub pace: Pace,
}

type Caught = Result<Option<(Card, Evidence)>, Halt>;

impl Hunt<'_> {
    pub fn run(&self, tester: &impl Tester) -> Result<Outcome, Halt> {
        let pace = Mutex::default();
        let caught = self.first_failure(tester, &pace)?;
        let mut pace = pace.into_inner().unwrap_or_else(PoisonError::into_inner);
        let finding =
            caught.map(|(card, evidence)| shrink(self, tester, &mut pace, card, evidence));
        Ok(Outcome { finding, pace })
    }

    fn first_failure(&self, tester: &impl Tester, pace: &Mutex<Pace>) -> Caught {
        let attempt = |card| self.attempt(card, tester, pace);
        let mut caught = first_caught(self.deck.given(), 1, attempt)?;
        if caught.is_none() {
            caught = first_caught(self.deck.drawn(), self.workers, attempt)?;
        }
        if caught.is_none() {
            // One at a time, or they would slow each other down.
            caught = first_caught(self.deck.worst().iter().cloned(), 1, attempt)?;
        }
        Ok(caught)
    }

    fn attempt(&self, card: Card, tester: &impl Tester, pace: &Mutex<Pace>) -> Caught {
        tester.proceed(Stage::Searching(card.origin))?;
        let limit = match card.origin {
            Origin::Drawn(_) => self.timeouts.usual,
            Origin::Given(_) if is_tiny(&card.case) => self.timeouts.usual,
            Origin::Given(_) | Origin::Worst(_) => self.timeouts.full_size,
        };
        let run = tester.run(&card.case.input, limit)?;
        let mut pace = lock(pace);
        pace.record(&run);
        let Some(verdict) = card.case.judge(run.reply) else {
            pace.record_pass(&card.case, run.time);
            return Ok(None);
        };
        let case = Case::clone(&card.case);
        let evidence = Evidence {
            failure: Failure { case, verdict },
            errors: run.errors,
            limit,
        };
        Ok(Some((card, evidence)))
    }
}

/// Cards are taken in order and every one that is taken is finished, so the earliest failure wins
/// however the threads are scheduled.
fn first_caught(
    cards: impl Iterator<Item = Card> + Send,
    workers: usize,
    attempt: impl Fn(Card) -> Caught + Sync,
) -> Caught {
    let cards = Mutex::new(cards.enumerate());
    let is_over = AtomicBool::new(false);
    let endings = Mutex::new(Vec::new());
    let work = || {
        while !is_over.load(Relaxed) {
            let Some((index, card)) = lock(&cards).next() else {
                return;
            };
            if let Some(ending) = attempt(card).transpose() {
                is_over.store(true, Relaxed);
                lock(&endings).push((index, ending));
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..workers {
            scope.spawn(work);
        }
        work();
    });
    let earliest = lock(&endings).drain(..).min_by_key(|&(index, _)| index);
    earliest.map(|(_, ending)| ending).transpose()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
