//! Corner to corner, with a given number of knight's jumps.

use super::{Count, Description, Layout, ONE_IS_WALL};
use crate::format::{Judge, Resources};
use crate::maze::Goal;

pub(in crate::format) static FORMAT: Description = Description {
    name: "boj1600",
    layout: Layout::WidthFirstSpaced,
    symbols: ONE_IS_WALL,
    letters: 0,
    is_corner_to_corner: true,
    goal: Some(Goal::Exit),
    breaks: Count::Always(0),
    jumps: Count::AboveSize,
    counts_cells: false,
    judge: Judge {
        sides: 1..=200,
        jumps: 0..=30,
        resources: Some(Resources {
            seconds: 2,
            memory_mib: 256,
        }),
        ..Judge::PLAIN
    },
};
