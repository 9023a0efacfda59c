//! Reach any exit, past doors that six keys open.

use super::{Count, Description, Layout};
use crate::format::{Judge, Resources};
use crate::maze::{Cell, Goal};

pub(in crate::format) static FORMAT: Description = Description {
    name: "boj1194",
    layout: Layout::HeightFirst,
    symbols: &[
        (b'#', Cell::Wall),
        (b'.', Cell::Floor),
        (b'0', Cell::Start),
        (b'1', Cell::Exit),
    ],
    letters: 6,
    is_corner_to_corner: false,
    goal: Some(Goal::Exit),
    breaks: Count::Always(0),
    jumps: Count::Always(0),
    counts_cells: false,
    judge: Judge {
        sides: 1..=50,
        keys: 0..=6,
        resources: Some(Resources {
            seconds: 2,
            memory_mib: 128,
        }),
        ..Judge::PLAIN
    },
};
