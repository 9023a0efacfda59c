//! The right search beside the classic mistake of keying `visited` by cell alone.

use super::{Control, Route, SolveError, Trace, Visited};
use crate::maze::{Maze, State};

pub(crate) struct Comparison {
    pub right: Trace,
    pub mistaken: Trace,
    pub right_route: Option<Route>,
    pub mistaken_route: Option<Route>,
    /// The first state that only the right search pushes, and the step at which it does.
    /// Until then the two are the same search.
    pub first_drop: Option<(usize, State)>,
}

impl Comparison {
    pub fn record(maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        let mistaken = Trace::record_within(maze, Visited::ByCell, control)?;
        let right = Trace::record_within(maze, Visited::ByState, control)?;
        let differs = |&index: &usize| {
            index >= mistaken.state_count()
                || mistaken.visit(index).state != right.visit(index).state
        };
        let first_drop = (0..right.state_count())
            .find(differs)
            .map(|index| (right.push_step(index), right.visit(index).state))
            .filter(|&(step, _)| step <= mistaken.steps());
        Ok(Self {
            right_route: right.route(maze),
            mistaken_route: mistaken.route(maze),
            right,
            mistaken,
            first_drop,
        })
    }
}
