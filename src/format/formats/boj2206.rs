//! Corner to corner, breaking at most one wall.

use super::{Count, Description, Layout, ONE_IS_WALL};
use crate::format::{Judge, Resources};
use crate::maze::Goal;

pub(in crate::format) static FORMAT: Description = Description {
    name: "boj2206",
    layout: Layout::HeightFirst,
    symbols: ONE_IS_WALL,
    letters: 0,
    is_corner_to_corner: true,
    goal: Some(Goal::Exit),
    breaks: Count::Always(1),
    jumps: Count::Always(0),
    counts_cells: true,
    judge: Judge {
        sides: 1..=1000,
        breaks: 1..=1,
        resources: Some(Resources {
            seconds: 2,
            memory_mib: 192,
        }),
        ..Judge::PLAIN
    },
};
