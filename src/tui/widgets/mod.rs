//! Pieces to draw with. A widget knows no screen.

mod bits;
mod board;
pub(in crate::tui) mod canvas;
mod code;
mod source;
mod story;
mod strokes;
mod text;
mod timeline;
mod wires;

pub(in crate::tui) use board::{arrow, maze_preview};
pub(in crate::tui) use canvas::Canvas;
pub(in crate::tui) use code::{CodeLine, Running, scroll_limits};
pub(in crate::tui) use source::{Source, SourceMarks};
pub(in crate::tui) use story::Story;
pub(in crate::tui) use text::{Chip, excerpt, fitting, wrapped};
pub(in crate::tui) use timeline::Playhead;
pub(in crate::tui) use wires::Wire;
