//! The route that stepping through the search ends on.

use super::{Control, PopOrder, Recorder, Route, SolveError, bfs, within_limits};
use crate::maze::{Maze, State};

/// Of several shortest routes, this is the one to show to people. `None` if there is no route, or
/// if the search passes its budget.
pub(crate) fn textbook_route(
    maze: &Maze,
    from: State,
    control: &Control,
) -> Result<Option<Route>, SolveError> {
    Ok(within_limits(plain_route(maze, from, control))?.flatten())
}

/// The same, but passing the budget is an error. It is exact under every rule.
pub(super) fn plain_route(
    maze: &Maze,
    from: State,
    control: &Control,
) -> Result<Option<Route>, SolveError> {
    let mut recorder = Recorder::keeping(maze, PopOrder::Queue, control);
    let moves = bfs(maze, from, &mut recorder)?;
    Ok(moves.map(|_| recorder.route_to_last_pop(maze, from)))
}
