//! Corner to corner with nothing to hold: the plain BFS.

use super::{Count, Description, Layout};
use crate::format::{Judge, Resources};
use crate::maze::{Cell, Goal};

pub(in crate::format) static FORMAT: Description = Description {
    name: "boj2178",
    layout: Layout::HeightFirst,
    symbols: &[(b'0', Cell::Wall), (b'1', Cell::Floor)],
    letters: 0,
    is_corner_to_corner: true,
    goal: Some(Goal::Exit),
    breaks: Count::Always(0),
    jumps: Count::Always(0),
    counts_cells: true,
    judge: Judge {
        sides: 2..=100,
        is_always_solvable: true,
        sets_lookalikes: true,
        resources: Some(Resources {
            seconds: 1,
            memory_mib: 192,
        }),
        ..Judge::PLAIN
    },
};
