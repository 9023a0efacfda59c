//! The one solving entry point: four exact strategies, and the choice between them.
//!
//! Each strategy finds a list of cells on a `Board`. That list is then replayed through the move
//! rule, which is how it becomes a `Route`.

mod bitboard;
mod board;
mod layered;
mod plane;
mod straight;
mod tour;

use board::{Board, WALL};

use super::reach::Reach;
use super::{Control, Route, SolveError};
use crate::maze::{Maze, State, count_bytes};

/// Covering this many takes no time to speak of.
const FEW_STATES: u64 = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    /// Whole rows of cells at a time. Small mazes with few bits, however many doors.
    Bitboard,
    /// From pickup to pickup. Large mazes or many bits, with few points of interest.
    Tour,
    /// Straight for the exit. Sparse walls, with nothing to pick up and no jumps.
    Straight,
    /// Cell by cell. Anything, breaks and jumps included.
    Layered,
}

impl Strategy {
    pub const ALL: [Self; 4] = [Self::Bitboard, Self::Tour, Self::Straight, Self::Layered];

    fn can_solve(self, board: &Board) -> bool {
        match self {
            Self::Bitboard => {
                board.is_on_foot() && plane::fits(board.maze) && board.bits <= bitboard::MAX_BITS
            }
            Self::Tour => board.points.len() <= tour::MAX_POINTS,
            Self::Straight => board.bits == 0 && board.budget.jumps == 0,
            Self::Layered => true,
        }
    }

    /// A tour floods the maze once for each point. The others cover it once for each mask, `Layered`
    /// at about four times the cost of a flood on foot and `Bitboard` at about a quarter.
    fn choose(board: &Board) -> Self {
        let points = board.points.len() as u64;
        let masks = 1u64 << board.bits;
        let is_tour_cheaper = if board.is_on_foot() {
            points <= 4 * masks
        } else {
            points <= masks && masks.saturating_mul(board.maze.area() as u64) > FEW_STATES
        };
        if Self::Bitboard.can_solve(board) && masks <= 4 * points {
            Self::Bitboard
        } else if Self::Tour.can_solve(board) && board.bits > 0 && is_tour_cheaper {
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
    strategy
        .can_solve(&board)
        .then(|| run(strategy, &board, control))
        .transpose()
}

fn run(strategy: Strategy, board: &Board, control: &Control) -> Result<Option<Route>, SolveError> {
    let Board { maze, from, .. } = *board;
    let is_hopeless = || {
        Ok::<_, SolveError>(
            Reach::flood(maze, from, control)?
                .lacking(maze, from)
                .is_some(),
        )
    };
    let cells = if maze.goal_test()(from) {
        Some(Vec::new())
    } else {
        match strategy {
            Strategy::Bitboard => bitboard::search(board, control)?,
            Strategy::Tour => tour::search(board, control)?,
            Strategy::Straight => straight::search(board, control)?,
            // One flood is cheap beside filling every layer in vain.
            Strategy::Layered if board.bits > 1 && is_hopeless()? => None,
            Strategy::Layered => layered::search(board, control)?,
        }
    };
    let Some(cells) = cells else { return Ok(None) };
    control.allow(board.heap_bytes() + cells.capacity() * 2 * size_of::<u32>())?;
    Ok(Some(Route::replay(
        maze,
        from,
        cells.into_iter().map(|cell| board.position(cell)),
    )))
}
