//! The one solving entry point.

use super::{Control, Ending, Route, SolveError, Visited, textbook};
use crate::maze::{Maze, State};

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

pub(crate) fn solve_from(maze: &Maze, from: State, control: &Control) -> Result<Option<Route>, SolveError> {
    let explored = textbook::explore(maze, from, Visited::ByState, control)?;
    match explored.ending {
        Ending::NoRoute => Ok(None),
        Ending::OutOfMemory => control.allow(usize::MAX).map(|()| None),
        Ending::Goal => {
            let parent = |&index: &usize| (index > 0).then(|| explored.nodes[index].parent as usize);
            let path: Vec<usize> = std::iter::successors(Some(explored.pops - 1), parent).collect();
            let cells = path.into_iter().rev().skip(1).map(|index| maze.position(explored.nodes[index].cell as usize));
            Ok(Some(Route::replay(maze, from, cells)))
        }
    }
}
