//! The one solving entry point: three exact strategies, and the choice between them.
//!
//! Each strategy finds a list of cells on a `Board`. That list is then replayed through the move
//! rule, which is how it becomes a `Route`.

mod board;
mod layered;
mod straight;
mod tour;

use board::{Board, WALL};

use super::reach::Reach;
use super::{Control, Route, SolveError};
use crate::maze::{Maze, State, count_bytes};

/// Covering this many takes no time to speak of.
const FEW_STATES: usize = 1 << 14;
/// With more pickups than this, a flood for each state costs more than a layer for each mask.
const MOST_NODES_WITHOUT_DOORS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// From pickup to pickup. Large mazes or many bits, with few cells to pick up from.
    Tour,
    /// Straight for the exit. Sparse walls, with nothing to pick up and no jumps.
    Straight,
    /// Cell by cell. Anything, breaks and jumps included.
    Layered,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Tour, Self::Straight, Self::Layered];

    fn can_solve(self, board: &Board) -> bool {
        match self {
            Self::Tour => tour::node_cells(board).len() <= tour::MAX_NODES,
            Self::Straight => board.bits == 0 && board.budget.jumps == 0,
            Self::Layered => true,
        }
    }

    /// A tour floods the maze once for each node, or for each state where it leaves the doors out.
    /// `Layered` covers it once for each mask, at about four times the cost of a flood on foot.
    fn choose(board: &Board) -> Self {
        // More bits would change no choice below, and could overflow.
        let masks = 1usize << board.bits.min(24);
        let nodes = tour::node_cells(board).len();
        let most_nodes = if nodes < board.points.len() {
            MOST_NODES_WITHOUT_DOORS
        } else if board.is_on_foot() {
            4 * masks
        } else {
            masks
        };
        let is_large = masks.saturating_mul(board.maze.area()) > FEW_STATES;
        if board.bits > 0 && is_large && nodes <= most_nodes.min(tour::MAX_NODES) {
            Self::Tour
        } else if Self::Straight.can_solve(board)
            && 3 * count_bytes(&board.cells, |cell| cell == WALL) < board.maze.area()
        {
            Self::Straight
        } else {
            Self::Layered
        }
    }
}

/// Finds a shortest route, or `None` if there is none, within the default memory budget of 1 GiB.
///
/// # Errors
/// If the maze is a draft, or an exact answer does not fit the budget.
pub fn solve(maze: &Maze) -> Result<Option<Route>, SolveError> {
    solve_within(maze, &Control::default())
}

pub(crate) fn solve_within(maze: &Maze, control: &Control) -> Result<Option<Route>, SolveError> {
    solve_from(maze, maze.initial_state()?, control)
}

pub(crate) fn solve_from(
    maze: &Maze,
    from: State,
    control: &Control,
) -> Result<Option<Route>, SolveError> {
    let board = Board::new(maze, from, control)?;
    run(Strategy::choose(&board), &board, control)
}

/// The outer `None` means that the strategy does not apply. `control` binds the strategy alone.
pub(crate) fn solve_forced(
    maze: &Maze,
    from: State,
    strategy: Strategy,
    control: &Control,
) -> Result<Option<Option<Route>>, SolveError> {
    let board = Board::new(maze, from, &Control::default())?;
    let solve = || run(strategy, &board, control);
    strategy.can_solve(&board).then(solve).transpose()
}

fn run(strategy: Strategy, board: &Board, control: &Control) -> Result<Option<Route>, SolveError> {
    let Board { maze, from, .. } = *board;
    // One flood is cheap beside filling every layer in vain.
    if strategy == Strategy::Layered && board.bits > 1 {
        let reach = Reach::flood(maze, from, control)?;
        if reach.lacking(maze, from).is_some() {
            return Ok(None);
        }
    }
    let cells = match strategy {
        _ if maze.goal_test()(from) => Some(Vec::new()),
        Strategy::Tour => tour::search(board, control)?,
        Strategy::Straight => straight::search(board, control)?,
        Strategy::Layered => layered::search(board, control)?,
    };
    let Some(cells) = cells else { return Ok(None) };
    control.allow(board.heap_bytes() + cells.capacity() * 2 * size_of::<u32>())?;
    let positions = cells.into_iter().map(|cell| board.position(cell));
    Ok(Some(Route::replay(maze, from, positions)))
}
