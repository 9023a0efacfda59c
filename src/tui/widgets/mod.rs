//! Pieces to draw with. A widget knows no screen.

pub(in crate::tui) mod bits;
pub(in crate::tui) mod canvas;
pub(in crate::tui) mod paint;
mod preview;
pub(in crate::tui) mod scene;
pub(in crate::tui) mod timeline;

pub(in crate::tui) use canvas::Canvas;
pub(in crate::tui) use preview::maze_preview;
