//! Corner to corner, breaking at most a given number of walls, in moves.

use super::{Count, Description, Layout, ONE_IS_WALL};
use crate::format::{Arguments, Judge, Method};
use crate::maze::Goal;

pub(in crate::format) static FORMAT: Description = Description {
    name: "leetcode1293",
    layout: Layout::CellLists,
    symbols: ONE_IS_WALL,
    letters: 0,
    is_corner_to_corner: true,
    goal: Some(Goal::Exit),
    breaks: Count::AfterGrid,
    jumps: Count::Always(0),
    counts_cells: false,
    judge: Judge {
        sides: 1..=40,
        breaks: 1..=1600,
        has_breaks_within_area: true,
        method: Some(Method {
            name: "shortestPath",
            arguments: Arguments::NumbersAndBreaks,
        }),
        ..Judge::PLAIN
    },
};
