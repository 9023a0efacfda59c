//! The shortest walk to Edit's cursor. One search on another thread serves every cell.

use std::sync::Arc;
use std::time::Instant;

use crate::maze::{Maze, Position};
use crate::search::{Arrival, Arrivals, recording_budget};
use crate::tui::task::Task;

/// After this many pops the search comes back, as the cursor may have moved to a known cell.
const POPS_PER_RUN: usize = 1 << 19;

pub(in crate::tui) struct WalkToCursor {
    maze: Arc<Maze>,
    memory_mib: usize,
    search: Option<Task<Arrivals>>,
}

impl WalkToCursor {
    pub fn new(maze: &Arc<Maze>, memory_mib: usize) -> Self {
        Self {
            maze: Arc::clone(maze),
            memory_mib: recording_budget(memory_mib),
            search: None,
        }
    }

    /// What is known so far. It never searches.
    pub fn arrival(&self, at: Position) -> Arrival {
        let searched = || match self.search.as_ref().and_then(Task::outcome) {
            None => Arrival::NotKnownYet,
            Some(Ok(arrivals)) => arrivals.at(&self.maze, at),
            Some(Err(_)) => Arrival::TooManyStates,
        };
        Arrivals::at_a_glance(&self.maze, at).unwrap_or_else(searched)
    }

    /// Keeps the search going until `at` is known, and waits for it up to `deadline`.
    pub fn search_towards(&mut self, at: Position, deadline: Instant) {
        while self.arrival(at) == Arrival::NotKnownYet {
            let running = match self.search.take() {
                Some(running) if running.is_running() => running,
                paused => self.resume(paused.and_then(Task::into_value), at),
            };
            let running = self.search.insert(running);
            running.wait_until(deadline);
            if running.is_running() {
                return;
            }
        }
    }

    fn resume(&self, paused: Option<Arrivals>, at: Position) -> Task<Arrivals> {
        let maze = Arc::clone(&self.maze);
        Task::spawn(self.memory_mib, move |control| {
            let mut arrivals = paused.map_or_else(|| Arrivals::new(&maze, control), Ok)?;
            arrivals.search_towards(&maze, at, POPS_PER_RUN, control);
            Ok(arrivals)
        })
    }
}
