//! The mazes that a problem is judged on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use crate::format::Format;
use crate::stress::{Depth, TestSuite};

/// Always the same, so that a maze that failed is still there after a fix, and for a classmate.
const SEED: u64 = 1;
/// Enough to reach every kind of maze at a limit of size.
const RANDOM_MAZES: usize = 200;

/// One problem's mazes, shared by all its saves.
pub(super) struct Mazes {
    pub suite: TestSuite,
    are_made: AtomicBool,
}

impl Mazes {
    /// They are made on another thread, while the statement is read.
    pub fn start(problem: Format) -> Arc<Self> {
        let mazes = Arc::new(Self {
            suite: TestSuite::new(problem, SEED, RANDOM_MAZES, Depth::Full, Vec::new()),
            are_made: AtomicBool::new(false),
        });
        let own = Arc::clone(&mazes);
        thread::spawn(move || {
            // Making them stops if the user leaves the problem.
            let is_wanted = || Arc::strong_count(&own) > 1;
            own.suite.skill_cases();
            let later = own.suite.random_cases().chain(own.suite.worst().cloned());
            later.take_while(|_| is_wanted()).for_each(drop);
            own.are_made.store(true, Relaxed);
        });
        mazes
    }

    pub fn are_made(&self) -> bool {
        self.are_made.load(Relaxed)
    }
}
