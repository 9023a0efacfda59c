//! What can still be said of a maze once the solver has run out of memory.

mod bound;
mod greedy;

use super::{Control, Route, SolveError};
use crate::maze::Maze;

/// The answer lies from `at_least` up to the length of `route`.
#[derive(Debug)]
pub(crate) struct Estimate {
    /// No route has fewer moves.
    pub at_least: usize,
    /// A winning route. That none was found does not mean that there is none.
    pub route: Option<Route>,
}

impl Estimate {
    /// `proved` is the lower bound that the solver had reached.
    pub fn find(maze: &Maze, proved: usize, control: &Control) -> Result<Self, SolveError> {
        let start = maze.initial_state()?;
        let bound = if_it_fits(bound::fewest_moves(maze, start, control))?;
        Ok(Self {
            at_least: bound.max(proved),
            route: if_it_fits(greedy::route(maze, start, control))?,
        })
    }

    /// The route, if the bound proves it shortest.
    pub fn exact_route(&self) -> Option<&Route> {
        let route = self.route.as_ref()?;
        (route.moves() == self.at_least).then_some(route)
    }
}

/// Each half of an estimate is of use without the other.
fn if_it_fits<T: Default>(outcome: Result<T, SolveError>) -> Result<T, SolveError> {
    match outcome {
        Err(SolveError::MemoryLimit { .. }) => Ok(T::default()),
        other => other,
    }
}
