//! How the user has set the view of the maze.

use super::{Code, Pane};
use crate::maze::{Notation, Position};
use crate::tui::geometry::Zoom;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Camera {
    /// `None` leaves it to the layout.
    pub zoom: Option<Zoom>,
    /// The cell at the top left.
    pub origin: Position,
    pub code: Code,
    pub locks: Pane,
    /// While the mouse paints: the bits that the layout was made for. A new key or item must not
    /// move the maze from under it.
    pub held_notation: Option<Notation>,
}
