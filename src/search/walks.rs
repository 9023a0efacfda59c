//! For a player: the way to a chosen cell, and where a walk stopped being a shortest route.

use super::{Control, Route, SolveError, solve_from, solve_within};
use crate::maze::{Cell, Goal, Maze, Position, State};

/// Where a winning walk first went wrong.
pub(crate) struct Parting {
    /// Up to this many moves, it is the start of a shortest route.
    pub moves: usize,
    /// The rest of that route.
    pub onward: Route,
}

impl Parting {
    /// `None` if `walk`, the start first, is a shortest route.
    pub fn find(
        maze: &Maze,
        walk: &[State],
        control: &Control,
    ) -> Result<Option<Self>, SolveError> {
        let Some(onward) = solve_from(maze, walk[0], control)? else {
            return Ok(None);
        };
        let best = onward.moves();
        let mut parting = Self { moves: 0, onward };
        // A move that is lost is never made up, so the place can be found by halving.
        let mut lost = walk.len() - 1;
        if lost == best {
            return Ok(None);
        }
        while parting.moves + 1 < lost {
            let moves = parting.moves.midpoint(lost);
            match solve_from(maze, walk[moves], control)? {
                Some(onward) if moves + onward.moves() == best => parting = Self { moves, onward },
                Some(_) | None => lost = moves,
            }
        }
        Ok(Some(parting))
    }
}

/// The states from the start to `at`: along a shortest route if that passes it, and else by the
/// shortest way there. `None` if it cannot be reached, and for a cell off that route
/// that may be shut.
pub(crate) fn walk_to(
    maze: &Maze,
    at: Position,
    control: &Control,
) -> Result<Option<Vec<State>>, SolveError> {
    let up_to_cell = |route: Route| {
        let moves = route.positions().position(|passed| passed == at)?;
        Some((0..=moves).map(|moves| route.state(moves)).collect())
    };
    let on_route = solve_within(maze, control)?.and_then(up_to_cell);
    if on_route.is_some() || maze.cell(at) == Cell::Wall || maze.cell(at).is_doorlike() {
        return Ok(on_route);
    }
    let start = maze.initial_state()?;
    let mut errand = maze.replacing([Cell::Exit, Cell::StartOnExit, Cell::Item], Cell::Floor);
    errand.set(at, Cell::Exit);
    errand.settings.goal = Some(Goal::Exit);
    let way = solve_from(&errand, start, control)?;
    Ok(way.and_then(|way| up_to_cell(Route::replay(maze, start, way.positions().skip(1)))))
}
