//! What is known about one revision of the maze. An edit replaces it whole.

use std::sync::Arc;
use std::time::Instant;

use super::{Answer, Solution};
use crate::editor::{Document, Revision};
use crate::maze::Maze;
use crate::search::{Diagnosis, Note, Route, design_notes};
use crate::tui::task::Task;

pub(in crate::tui) struct Analysis {
    pub revision: Revision,
    pub maze: Arc<Maze>,
    memory_mib: usize,
    pub answer: Solution,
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
            notes: None,
        }
    }

    pub fn wait_until(&mut self, deadline: Instant) {
        self.answer.wait_until(deadline);
        if self.notes.is_none() && !self.answer.is_running() {
            let maze = Arc::clone(&self.maze);
            let is_solvable = self.route().is_some();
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

    pub fn route(&self) -> Option<&Route> {
        self.answer.route()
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
