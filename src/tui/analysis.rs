//! What is known about one revision of the maze. An edit replaces it whole.

use std::sync::Arc;
use std::time::Instant;

use super::task::Task;
use crate::editor::{Document, Revision};
use crate::maze::{Maze, State};
use crate::search::{Control, Diagnosis, Route, SolveError, design_notes, diagnose, solve_from};

pub(super) enum Answer {
    Route(Route),
    NoRoute(Diagnosis),
}

impl Answer {
    pub fn find(maze: &Maze, from: State, control: &Control) -> Result<Self, SolveError> {
        Ok(match solve_from(maze, from, control)? {
            Some(route) => Self::Route(route),
            None => Self::NoRoute(diagnose(maze, from, control)?),
        })
    }
}

pub(super) struct Analysis {
    pub revision: Revision,
    pub maze: Arc<Maze>,
    memory_mib: usize,
    pub answer: Task<Answer>,
    /// Started once the answer is in, so as not to hold it up.
    notes: Option<Task<Vec<crate::search::Note>>>,
}

impl Analysis {
    pub fn start(document: &Document, memory_mib: usize) -> Self {
        let maze = Arc::clone(document.maze());
        let shared = Arc::clone(&maze);
        let answer = Task::spawn(memory_mib, move |control| {
            Answer::find(&shared, shared.initial_state()?, control)
        });
        Self {
            revision: document.revision(),
            maze,
            memory_mib,
            answer,
            notes: None,
        }
    }

    pub fn wait_until(&mut self, deadline: Instant) {
        self.answer.wait_until(deadline);
        if !self.answer.is_running() {
            let (maze, is_solvable) = (Arc::clone(&self.maze), self.route().is_some());
            let start = || {
                Task::spawn(self.memory_mib, move |control| {
                    design_notes(&maze, is_solvable, control)
                })
            };
            self.notes.get_or_insert_with(start).wait_until(deadline);
        }
    }

    pub fn is_running(&self) -> bool {
        self.notes.as_ref().is_none_or(Task::is_running)
    }

    pub fn route(&self) -> Option<&Route> {
        match self.answer.value()? {
            Answer::Route(route) => Some(route),
            Answer::NoRoute(_) => None,
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match self.answer.value()? {
            Answer::Route(_) => None,
            Answer::NoRoute(diagnosis) => Some(diagnosis),
        }
    }

    pub fn notes(&self) -> &[crate::search::Note] {
        self.notes
            .as_ref()
            .and_then(Task::value)
            .map_or(&[], Vec::as_slice)
    }
}
