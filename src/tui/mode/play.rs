//! Play: walking the maze by hand. The maze itself never changes.

use std::sync::Arc;

use super::Remark;
use crate::maze::{Blocked, Maze, Move, State};
use crate::tui::analysis::Answer;
use crate::tui::input::PlayCommand;
use crate::tui::task::Task;

pub(in crate::tui) struct Playing {
    /// Every state so far, the start first.
    pub walk: Vec<State>,
    /// The last move tried, if it failed.
    pub bump: Option<(Move, Blocked)>,
    /// The best way on from the present state.
    pub hint: Option<Task<Answer>>,
}

impl Playing {
    pub fn start(from: State) -> Self {
        Self {
            walk: vec![from],
            bump: None,
            hint: None,
        }
    }

    pub fn moves(&self) -> usize {
        self.walk.len() - 1
    }

    pub fn state(&self) -> State {
        self.walk[self.moves()]
    }

    pub fn has_won(&self, maze: &Maze) -> bool {
        maze.goal_test()(self.state())
    }

    pub fn run(&mut self, command: PlayCommand, maze: &Arc<Maze>, memory_mib: usize) -> Remark {
        let state = self.state();
        (self.bump, self.hint) = (None, None);
        match command {
            PlayCommand::TakeBack if self.moves() == 0 => {
                return Some("No move to take back".into());
            }
            PlayCommand::TakeBack => self.walk.truncate(self.moves()),
            PlayCommand::Restart => self.walk.truncate(1),
            _ if self.has_won(maze) => {
                return Some("Solved already: r starts again, u takes back a move".into());
            }
            PlayCommand::Go(step) => match maze.attempt(state, step) {
                Ok((next, _)) => self.walk.push(next),
                Err(blocked) => self.bump = Some((step, blocked)),
            },
            PlayCommand::Hint => {
                let maze = Arc::clone(maze);
                self.hint = Some(Task::spawn(memory_mib, move |control| {
                    Answer::find(&maze, state, control)
                }));
            }
        }
        None
    }
}
