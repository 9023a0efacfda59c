//! What answers to the mouse.

use super::{Action, Tool};
use crate::maze::Cell;
use crate::search::LayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Target {
    Maze,
    Timeline,
    Action(Action),
    Brush(Cell),
    Tool(Tool),
    Layer(LayerId),
    /// An option, a row or a field of the open dialog.
    InDialog(usize),
}

impl<A: Into<Action>> From<A> for Target {
    fn from(action: A) -> Self {
        Self::Action(action.into())
    }
}
