//! Sharing out the window, and which part of the maze is in view.

mod layout;
mod viewport;

pub(in crate::tui) use layout::{Layout, Panels, SMALLEST, take_bottom, take_top};
pub(in crate::tui) use viewport::{Viewport, Zoom};
