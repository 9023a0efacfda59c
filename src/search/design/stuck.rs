//! Whether the player can get stuck: reach a state, short of a win, from which there is none.
//!
//! A move is *fatal* if the state before it can win and the state after it cannot. The pockets
//! tell quickly whether there is such a move. `nearest_trap.rs` then finds the way to one.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::can_win::{Pickups, WinSearch, is_free};
use crate::maze::{Cell, Maze, Position, State};
use crate::search::{Control, SolveError, StateSet, within_limits};

/// One fatal move settles the note. The others only tell what does no work, so they get fewer moves.
pub(super) const MOVES_AFTER_FIRST: usize = 1 << 21;

/// What has a part in the fatal moves.
#[derive(Default)]
pub(super) struct Traps {
    /// The gates that are open straight after each, as a mask. It is empty if none was found.
    pub open_gates: FxHashSet<u16>,
    /// The switches that one enters or leaves, and their neighbours: it may take two to make the trap.
    pub switches: FxHashSet<Position>,
    /// Otherwise a limit was hit, and there may be more.
    pub is_complete: bool,
}

/// Whether every move can be undone, but for paying a gate. A switch can be pressed again if a cell
/// beside it is open whichever way the barriers are.
pub(super) fn can_always_go_back(maze: &Maze) -> bool {
    use Cell::{Coin, Floor, Item, Key, OpenBarrier, ShutBarrier, Start};
    let can_step_off = |switch, barrier| {
        let mut sides = maze.around(switch).map(|side| maze.cell(side));
        sides.any(|it| it == barrier || matches!(it, Floor | Start | Item | Coin | Key(_)))
    };
    let mut switches = maze.find(Cell::Switch);
    !maze.has_budgets()
        && switches.all(|at| can_step_off(at, ShutBarrier) && can_step_off(at, OpenBarrier))
}

impl Traps {
    /// For a maze that can be won. It tries at most `most_moves` moves between zones.
    pub fn find(maze: &Maze, most_moves: usize, control: &Control) -> Result<Self, SolveError> {
        let mut traps = Self::default();
        traps.is_complete = within_limits(traps.add_all(maze, most_moves, control))?.is_some();
        Ok(traps)
    }

    fn add_all(
        &mut self,
        maze: &Maze,
        most_moves: usize,
        control: &Control,
    ) -> Result<(), SolveError> {
        let mut win_search = WinSearch::new(maze, control)?;
        win_search.limit_moves(most_moves);
        // What was left lying matters only to a walker who cannot go back for it.
        let pickups = if can_always_go_back(maze) {
            Pickups::FetchAtOnce
        } else {
            Pickups::InEveryOrder
        };
        let mut seen = StateSet::new(maze);
        let mut queue = VecDeque::from([win_search.zones.standing_for(maze.initial_state()?)]);
        while let Some(state) = queue.pop_front() {
            if !seen.insert(state) {
                continue;
            }
            win_search.other_bytes = seen.bytes() + queue.capacity() * size_of::<State>();
            for next in win_search.pocket(state, pickups, &mut seen)?.ways_out {
                if seen.contains(next) {
                    continue;
                }
                if is_free(maze, state, next) || win_search.can_win(next)? {
                    queue.push_back(next);
                } else {
                    win_search.limit_moves(MOVES_AFTER_FIRST);
                    self.open_gates.insert(next.held.gates);
                    let is_switch = |&at: &Position| maze.cell(at) == Cell::Switch;
                    for end in [state.at, next.at].into_iter().filter(is_switch) {
                        self.switches
                            .extend(maze.around(end).filter(is_switch).chain([end]));
                    }
                }
            }
        }
        Ok(())
    }
}
