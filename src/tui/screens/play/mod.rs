//! Play: walking the maze by hand. The maze itself never changes.

pub(super) mod view;

use crate::maze::{Blocked, Maze, Move, State};
use crate::tui::action::PlayAction;
use crate::tui::session::{Remark, Session, Solution};
use crate::words::say;

pub(in crate::tui) struct Playing {
    /// Every state so far, the start first.
    pub walk: Vec<State>,
    /// The last move tried, if it failed.
    pub bump: Option<(Move, Blocked)>,
    /// The best way on from the present state.
    pub hint: Option<Solution>,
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

    pub fn run(&mut self, action: PlayAction, session: &Session) -> Remark {
        let maze = session.document.maze();
        let state = self.state();
        self.bump = None;
        self.hint = None;
        match action {
            PlayAction::TakeBack if self.moves() == 0 => return Some(say!("no-move-to-take-back")),
            PlayAction::TakeBack => self.walk.truncate(self.moves()),
            PlayAction::Restart => self.walk.truncate(1),
            PlayAction::Go(_) | PlayAction::Hint if self.has_won(maze) => {
                return Some(say!("solved-already"));
            }
            PlayAction::Go(step) => match maze.attempt(state, step) {
                Ok((next, _)) => self.walk.push(next),
                Err(blocked) => self.bump = Some((step, blocked)),
            },
            PlayAction::Hint => {
                let mut hint = Solution::start(maze, Ok(state), session.options.memory_mib);
                hint.want_textbook_route();
                self.hint = Some(hint);
            }
        }
        None
    }
}
