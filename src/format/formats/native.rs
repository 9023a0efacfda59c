//! The project's own format, which holds every maze.

use super::{Count, Description, Layout};
use crate::format::Judge;
use crate::maze::Cell;
use crate::maze::{Letter, MAX_ITEMS, MAX_SIDE};

pub(in crate::format) static FORMAT: Description = Description {
    name: "native",
    layout: Layout::Headers,
    symbols: &[
        (b'#', Cell::Wall),
        (b'.', Cell::Floor),
        (b'@', Cell::Start),
        (b'>', Cell::Exit),
        (b'&', Cell::StartOnExit),
        (b'*', Cell::Item),
    ],
    letters: 26,
    is_corner_to_corner: false,
    goal: None,
    breaks: Count::InHeader,
    jumps: Count::InHeader,
    counts_cells: false,
    judge: Judge {
        sides: 1..=MAX_SIDE,
        keys: 0..=Letter::COUNT,
        items: 0..=MAX_ITEMS,
        ..Judge::PLAIN
    },
};
