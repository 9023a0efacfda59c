//! Collect every key, past doors that the keys open.

use super::{Count, Description, Layout};
use crate::format::{Arguments, Judge, Method};
use crate::maze::{Cell, Goal};

pub(in crate::format) static FORMAT: Description = Description {
    name: "leetcode864",
    layout: Layout::RowList,
    symbols: &[(b'#', Cell::Wall), (b'.', Cell::Floor), (b'@', Cell::Start)],
    letters: 26,
    is_corner_to_corner: false,
    goal: Some(Goal::Collect),
    breaks: Count::Always(0),
    jumps: Count::Always(0),
    counts_cells: false,
    judge: Judge {
        sides: 1..=30,
        keys: 1..=6,
        has_exit: false,
        has_pairs: true,
        method: Some(Method {
            name: "shortestPathAllKeys",
            arguments: Arguments::Strings,
        }),
        ..Judge::PLAIN
    },
};
