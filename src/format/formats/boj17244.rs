//! Collect every item, then leave.

use super::{Count, Description, Layout};
use crate::format::{Judge, Resources};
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
    judge: Judge {
        sides: 3..=50,
        items: 0..=5,
        is_walled: true,
        is_always_solvable: true,
        resources: Some(Resources {
            seconds: 1,
            memory_mib: 256,
        }),
        ..Judge::PLAIN
    },
};
