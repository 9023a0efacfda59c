//! What became of each neighbour of a popped state.

use super::super::textbook::Ending;
use super::{LayerId, Trace};
use crate::maze::{Blocked, Effect, Maze, Move, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Blocked(Blocked),
    /// The move is legal, but `visited` has it already.
    Seen(State, Effect),
    Pushed(State, Effect),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbour {
    pub step: Move,
    pub fate: Fate,
}

impl Trace {
    /// Worked out afresh by the move rule, so that the trace stores none of it.
    /// Step 0 pops nothing, and the goal's neighbours are never tried.
    pub(crate) fn neighbours(&self, maze: &Maze, step: usize) -> Vec<Neighbour> {
        let Some(popped) = self
            .popped(step)
            .filter(|_| step < self.steps || self.ending != Ending::Goal)
        else {
            return Vec::new();
        };
        let was_pushed = |state: State| {
            self.pushes(step)
                .any(|index| self.visit(index).state == state)
        };
        let fate = |step: Move| match maze.attempt(popped, step) {
            Err(blocked) => Fate::Blocked(blocked),
            Ok((next, effect)) if was_pushed(next) => Fate::Pushed(next, effect),
            Ok((next, effect)) => Fate::Seen(next, effect),
        };
        Move::all(popped.held)
            .map(|step| Neighbour {
                step,
                fate: fate(step),
            })
            .collect()
    }

    /// The last layer that `step` is the first to reach.
    pub(crate) fn layer_opened(&self, step: usize) -> Option<LayerId> {
        let opens = |&index: &usize| index > 0 && self.first_of(self.visit(index).layer) == index;
        self.pushes(step)
            .rev()
            .find(opens)
            .map(|index| self.visit(index).layer)
    }
}
