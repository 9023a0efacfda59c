//! How long a program is given, and what it has needed. All times are processor times.

use std::time::Duration;

use super::worst::TRIAL_SCALE;
use super::{Allowance, Reply, Run, SourceLanguage};
use crate::format::Format;
use crate::generate::Limits;
use crate::maze::Move;

const USUAL: Duration = Duration::from_secs(5);
/// A worst case gets this many times the judge's limit, as this machine may be the slower.
const FULL_SIZE_MARGIN: u32 = 2;
/// Where the judge's limit is not known, it gets the most that any known judge allows.
const UNKNOWN_FULL_SIZE: Duration = Duration::from_secs(8);
/// A few times what a plain, right solution in Python needs to try one move.
const INTERPRETED_MOVE: Duration = Duration::from_micros(4);
const MOST_FULL_SIZE: Duration = Duration::from_secs(120);
/// Each state costs more in a larger table, so a worst case gets this many times what its trial foretells.
const TRIAL_MARGIN: u32 = 4;
/// A brief wait is this many times what the program needs to start.
const BRIEF_MARGIN: u32 = 5;
const BRIEFEST: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    pub usual: Duration,
    /// For the worst cases, and for large ones that the user gives.
    pub full_size: Duration,
    /// For a trial, and the least that a trial may cut `full_size` down to.
    pub(super) trial: Duration,
}

impl Timeouts {
    pub fn uniform(limit: Duration) -> Self {
        Self {
            usual: limit,
            full_size: limit,
            trial: limit,
        }
    }

    /// Long enough for any right solution. One in an unknown language may be interpreted.
    pub(crate) fn generous(
        format: Format,
        judge: Option<Allowance>,
        language: Option<SourceLanguage>,
    ) -> Self {
        let by_judge = |margin| judge.map_or(UNKNOWN_FULL_SIZE, |it| USUAL.max(it.time * margin));
        let mut full_size = by_judge(FULL_SIZE_MARGIN);
        if language.is_none_or(|it| it.interpreter.is_some()) {
            let by_work = INTERPRETED_MOVE.mul_f64(most_moves(&Limits::of(format)) as f64);
            full_size = full_size.max(Duration::from_secs(by_work.as_secs()));
        }
        Self {
            usual: USUAL,
            full_size: full_size.min(MOST_FULL_SIZE),
            trial: by_judge(1),
        }
    }

    /// Whether a trial could shorten the wait for a worst case.
    pub(super) fn wants_trial(self) -> bool {
        self.full_size > self.trial
    }

    /// The limit for a worst case whose trial took `time`.
    pub(super) fn after_trial(self, time: Duration, measured: &Measurements) -> Duration {
        let starting = measured.quickest.unwrap_or_default();
        let expected = starting + time.saturating_sub(starting) * TRIAL_SCALE.pow(2);
        (expected * TRIAL_MARGIN).clamp(self.trial, self.full_size)
    }
}

/// How many moves the textbook search may try within the judge's limits.
fn most_moves(limits: &Limits) -> usize {
    let (side, jumps) = (*limits.sides.end(), *limits.jumps.end());
    // A search reaches the far corner before it can spend more.
    let breaks = (2 * side).min(*limits.breaks.end());
    let bits = limits.keys.end() + limits.items.end() + usize::from(limits.has_switches());
    let layers = (breaks + jumps + 1) << bits;
    let moves = Move::STEPS.len() + if jumps > 0 { Move::JUMPS.len() } else { 0 };
    side * side * layers * moves
}

#[derive(Default)]
pub struct Measurements {
    /// Without its standard error.
    pub slowest: Option<Run>,
    pub peak_mib: Option<f64>,
    /// Of the runs that printed and ended. It is about what starting the program takes.
    quickest: Option<Duration>,
    /// Of all the runs together.
    pub(super) total: Duration,
}

impl Measurements {
    pub fn longest_time(&self) -> Duration {
        self.slowest.as_ref().map_or(Duration::ZERO, |run| run.time)
    }

    pub(super) fn record(&mut self, run: &Run) {
        self.total += run.time;
        if run.time > self.longest_time() {
            let errors = String::new();
            self.slowest = Some(Run {
                errors,
                ..run.clone()
            });
        }
        if run.peak_mib > self.peak_mib {
            self.peak_mib = run.peak_mib;
        }
        if matches!(run.reply, Reply::Printed(_)) {
            self.quickest = Some(self.quickest.map_or(run.time, |it| it.min(run.time)));
        }
    }

    /// Ample for a small maze. Outlasting it is never a failure, only a reason to move on.
    pub(super) fn brief_wait(&self) -> Duration {
        (self.quickest.unwrap_or_default() * BRIEF_MARGIN).max(BRIEFEST)
    }
}
