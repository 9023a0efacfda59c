//! Collect every item, in each of several mazes.

use super::{Count, Description, Layout};
use crate::format::{Judge, Resources};
use crate::maze::{Cell, Goal};

pub(in crate::format) static FORMAT: Description = Description {
    name: "boj4991",
    layout: Layout::Cases,
    symbols: &[
        (b'x', Cell::Wall),
        (b'.', Cell::Floor),
        (b'o', Cell::Start),
        (b'*', Cell::Item),
    ],
    letters: 0,
    is_corner_to_corner: false,
    goal: Some(Goal::Collect),
    breaks: Count::Always(0),
    jumps: Count::Always(0),
    counts_cells: false,
    judge: Judge {
        sides: 1..=20,
        items: 0..=10,
        has_exit: false,
        sets_lookalikes: true,
        resources: Some(Resources {
            seconds: 1,
            memory_mib: 256,
        }),
        ..Judge::PLAIN
    },
};
