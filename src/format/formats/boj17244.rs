//! Collect every item, then leave.

use super::{Count, Description, Layout};
use crate::maze::{Cell, Goal};

pub(in crate::format) static FORMAT: Description = Description {
    name: "boj17244",
    layout: Layout::WidthFirst,
    symbols: &[
        (b'#', Cell::Wall),
        (b'.', Cell::Floor),
        (b'S', Cell::Start),
        (b'E', Cell::Exit),
        (b'X', Cell::Item),
    ],
    letters: 0,
    is_corner_to_corner: false,
    goal: Some(Goal::Exit),
    breaks: Count::Always(0),
    jumps: Count::Always(0),
    counts_cells: false,
};
