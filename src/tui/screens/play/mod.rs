//! Play: walking the maze by hand. The maze itself never changes.

pub(super) mod panel;
mod stuck;
pub(super) mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::maze::{Maze, Move, Position, State};
use crate::search::{Parting, walk_to};
use crate::tui::action::PlayAction;
use crate::tui::session::{Remark, Session, Solution};
use crate::tui::task::Task;
use crate::words::say;

/// How long a key waits for the search that it needs.
const PATIENCE: Duration = Duration::from_millis(200);

pub(in crate::tui) struct Playing {
    /// Every state so far, the start first.
    pub walk: Vec<State>,
    /// The last move tried, if it failed.
    pub failed_move: Option<Move>,
    /// The best way on from the present state.
    pub hint: Option<Solution>,
    /// How many of the moves were made for the player, to start from the cursor.
    pub given_moves: usize,
    /// The search for those moves. It stays, until the next key, if it found none.
    pub walk_to_cursor: Option<Task<Option<Vec<State>>>>,
    /// After a win: where the walk left the shortest routes.
    pub parting: Option<Task<Option<Parting>>>,
    /// The number of the move after which the walk could no longer win. 0 means that it never could.
    lost_at: Option<usize>,
    /// The search for that. If it hits a limit, only `GetUnstuck` says so.
    stuck_search: Option<Task<Option<usize>>>,
}

impl Playing {
    pub fn start(from: State) -> Self {
        Self {
            walk: vec![from],
            failed_move: None,
            hint: None,
            given_moves: 0,
            walk_to_cursor: None,
            parting: None,
            lost_at: None,
            stuck_search: None,
        }
    }

    pub fn skip_to(&mut self, at: Position, session: &Session) {
        let maze = Arc::clone(session.document.maze());
        self.walk_to_cursor = Some(Task::spawn(session.options.memory_mib, move |control| {
            walk_to(&maze, at, control)
        }));
        self.wait_until(Instant::now() + PATIENCE, session);
    }

    pub fn wait_until(&mut self, deadline: Instant, session: &Session) {
        if let Some(hint) = &mut self.hint {
            hint.wait_until(deadline);
        }
        if let Some(parting) = &mut self.parting {
            parting.wait_until(deadline);
        }
        if let Some(stuck_search) = &mut self.stuck_search {
            stuck_search.wait_until(deadline);
            self.lost_at = stuck_search.value().copied().flatten();
        }
        if let Some(walk_to_cursor) = &mut self.walk_to_cursor {
            walk_to_cursor.wait_until(deadline);
            if let Some(Some(walk)) = walk_to_cursor.value() {
                self.walk.clone_from(walk);
                self.given_moves = self.moves();
                self.walk_to_cursor = None;
                self.check_if_stuck(session);
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| !hint.is_settled())
            || self.walk_to_cursor.as_ref().is_some_and(Task::is_running)
            || self.parting.as_ref().is_some_and(Task::is_running)
            || self.stuck_search.as_ref().is_some_and(Task::is_running)
    }

    pub fn parting(&self) -> Option<&Parting> {
        self.parting.as_ref()?.value()?.as_ref()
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

    /// A walk that is lost stays so until its fatal move is taken back, and needs no search.
    fn check_if_stuck(&mut self, session: &Session) {
        let maze = Arc::clone(session.document.maze());
        self.lost_at = self.lost_at.filter(|&fatal| fatal <= self.moves());
        self.stuck_search = (self.lost_at.is_none() && stuck::can_trap(&maze)).then(|| {
            let walk = self.walk.clone();
            Task::spawn(session.trace_budget(), move |control| {
                stuck::first_lost(&maze, &walk, control)
            })
        });
    }

    pub fn run(&mut self, action: PlayAction, session: &Session) -> Remark {
        let maze = session.document.maze();
        let state = self.state();
        self.failed_move = None;
        self.hint = None;
        self.walk_to_cursor = None;
        match action {
            PlayAction::TakeBack if self.moves() == 0 => return Some(say!("no-move-to-take-back")),
            PlayAction::TakeBack => self.walk.truncate(self.moves()),
            PlayAction::GetUnstuck => {
                self.wait_until(Instant::now() + PATIENCE, session);
                match (self.lost_at, self.stuck_search.as_ref().map(Task::outcome)) {
                    (Some(fatal), _) if fatal > 0 => self.walk.truncate(fatal),
                    (None, Some(None)) => return Some(say!("solving")),
                    (None, Some(Some(Err(error)))) => return Some(error.to_string()),
                    _ => return Some(say!("play-not-stuck")),
                }
            }
            // Starting again twice goes back to the maze's own start.
            PlayAction::Restart if self.moves() > self.given_moves => {
                self.walk.truncate(self.given_moves + 1)
            }
            PlayAction::Restart => self.walk.truncate(1),
            PlayAction::Go(_) | PlayAction::Hint if self.has_won(maze) => {
                return Some(say!("solved-already"));
            }
            PlayAction::Go(step) => match maze.attempt(state, step) {
                Ok((next, _)) => self.walk.push(next),
                Err(_) => self.failed_move = Some(step),
            },
            PlayAction::Hint if session.hides_answer() => return Some(say!("answer-hidden")),
            PlayAction::Hint => {
                let mut hint = Solution::start(maze, Ok(state), session.options.memory_mib);
                hint.want_textbook_route();
                self.hint = Some(hint);
            }
        }
        self.given_moves = self.given_moves.min(self.moves());
        self.check_if_stuck(session);
        self.parting = self.has_won(maze).then(|| {
            let maze = Arc::clone(maze);
            let walk = self.walk.clone();
            Task::spawn(session.options.memory_mib, move |control| {
                Parting::find(&maze, &walk, control)
            })
        });
        None
    }
}
