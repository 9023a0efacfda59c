//! What is known about one revision of the maze. An edit replaces it whole.

use std::sync::Arc;
use std::time::Instant;

use super::{Answer, Solution};
use crate::editor::{Document, Revision};
use crate::maze::Maze;
use crate::search::{Diagnosis, Estimate, Note, Route, design_notes};
use crate::tui::task::Task;

pub(in crate::tui) struct Analysis {
    pub revision: Revision,
    pub maze: Arc<Maze>,
    memory_mib: usize,
    pub answer: Solution,
    /// Started if the solver runs out of memory.
    estimate: Option<Task<Estimate>>,
    /// Started once the answer is in, so as not to hold it up.
    notes: Option<Task<Vec<Note>>>,
}

impl Analysis {
    pub fn start(document: &Document, memory_mib: usize) -> Self {
        let maze = Arc::clone(document.maze());
        Self {
            revision: document.revision(),
            answer: Solution::start(&maze, maze.initial_state(), memory_mib),
            maze,
            memory_mib,
            estimate: None,
            notes: None,
        }
    }

    pub fn wait_until(&mut self, deadline: Instant) {
        self.answer.wait_until(deadline);
        if let Some(proved) = self.answer.bound_at_limit() {
            let estimate = self.estimate.get_or_insert_with(|| {
                let maze = Arc::clone(&self.maze);
                Task::spawn(self.memory_mib, move |control| {
                    Estimate::find(&maze, proved, control)
                })
            });
            estimate.wait_until(deadline);
        }
        let is_estimating = self.estimate.as_ref().is_some_and(Task::is_running);
        if self.notes.is_none() && !self.answer.is_running() && !is_estimating {
            let maze = Arc::clone(&self.maze);
            let is_solvable = self.any_route().is_some();
            self.notes = Some(Task::spawn(self.memory_mib, move |control| {
                design_notes(&maze, is_solvable, control)
            }));
        }
        if let Some(notes) = &mut self.notes {
            notes.wait_until(deadline);
        }
    }

    pub fn is_running(&self) -> bool {
        !self.answer.is_settled() || self.notes.as_ref().is_none_or(Task::is_running)
    }

    /// A route that is proved shortest.
    pub fn route(&self) -> Option<&Route> {
        self.answer
            .route()
            .or_else(|| self.estimate()?.exact_route())
    }

    /// A shortest route, or else one that is only known to win.
    pub fn any_route(&self) -> Option<&Route> {
        self.answer
            .route()
            .or_else(|| self.estimate()?.route.as_ref())
    }

    pub fn estimate(&self) -> Option<&Estimate> {
        self.estimate.as_ref()?.value()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match self.answer.value()? {
            Answer::Route(_) => None,
            Answer::NoRoute(diagnosis) => Some(diagnosis),
        }
    }

    pub fn notes(&self) -> &[Note] {
        self.notes
            .as_ref()
            .and_then(Task::value)
            .map_or(&[], Vec::as_slice)
    }
}
