//! Random puzzles that are solvable by construction, need every key and make the route double back.
//!
//! A style digs chambers joined by gates, and `locks` puts doors in some of the gates.

mod caves;
mod corridors;
mod ground;
mod limits;
mod locks;
mod random;
mod rooms;

use std::ops::RangeInclusive;

use anyhow::{bail, ensure};

use ground::Ground;
pub(crate) use limits::Limits;
pub(crate) use random::{Random, fresh_seed};

use crate::format::Format;
use crate::maze::{Maze, count_of};

/// What is asked for when the request does not say, as far as the format allows.
const USUAL_COUNT: usize = 3;
/// The most cells in a room or a cave, with its share of the walls.
const LARGEST_CHAMBER: usize = 60;
/// A smaller maze has no cells to spare for a border.
const SMALLEST_BORDERED: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Corridors,
    Rooms,
    Caves,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Corridors, Self::Rooms, Self::Caves];

    pub fn name(self) -> &'static str {
        match self {
            Self::Corridors => "corridors",
            Self::Rooms => "rooms",
            Self::Caves => "caves",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.name() == name)
    }
}

/// What is `None` follows from the rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Request {
    pub format: Format,
    pub size: Option<(usize, usize)>,
    pub keys: Option<usize>,
    pub items: Option<usize>,
    pub style: Style,
    pub seed: u64,
}

fn usual(range: &RangeInclusive<usize>) -> usize {
    USUAL_COUNT.clamp(*range.start(), *range.end())
}

fn within(
    format: Format,
    noun: &str,
    count: usize,
    range: &RangeInclusive<usize>,
) -> anyhow::Result<usize> {
    ensure!(*range.end() > 0 || count == 0, "{format} has no {noun}");
    ensure!(
        range.contains(&count),
        "{format} takes {} to {} {noun}, not {count}",
        range.start(),
        range.end()
    );
    Ok(count)
}

/// The error says why the request cannot be met.
pub(crate) fn puzzle(request: &Request) -> anyhow::Result<Maze> {
    let (Request { format, style, .. }, limits) = (*request, Limits::of(request.format));
    let keys = within(
        format,
        "keys",
        request.keys.unwrap_or(usual(&limits.keys)),
        &limits.keys,
    )?;
    let usual_items = if *limits.keys.end() == 0 {
        usual(&limits.items)
    } else {
        0
    };
    let items = within(
        format,
        "items",
        request.items.unwrap_or(usual_items),
        &limits.items,
    )?;
    let (rows, cols) = request.size.unwrap_or(if keys + items / 4 <= 6 {
        (13, 21)
    } else {
        (31, 51)
    });
    within(format, "rows", rows, &limits.sides)?;
    within(format, "columns", cols, &limits.sides)?;

    let has_border =
        limits.is_walled() || !format.is_binary() && rows.min(cols) >= SMALLEST_BORDERED;
    let chamber = (rows * cols / (keys + 4)).min(LARGEST_CHAMBER);
    let mut random = Random::new(request.seed);
    for attempt in 0..(4_000_000 / (rows * cols)).clamp(4, 2000) {
        let mut ground = Ground::new(rows, cols, has_border.into());
        // Smaller chambers give more gates.
        let chamber = (chamber * 8 / (8 + attempt)).max(2);
        match style {
            Style::Corridors => corridors::dig(&mut ground, &mut random),
            Style::Rooms => rooms::dig(&mut ground, chamber, &mut random),
            Style::Caves => caves::dig(&mut ground, chamber, &mut random),
        }
        if let Some(mut maze) = locks::furnish(ground, &limits, keys, items, &mut random) {
            (maze.settings.breaks, maze.settings.jumps) =
                (usual(&limits.breaks) as u8, usual(&limits.jumps) as u8);
            return Ok(maze);
        }
    }
    bail!(
        "{rows}x{cols} {} leave too little room for a puzzle with {} and {}; ask for a larger size, or for fewer",
        style.name(),
        count_of(keys, "key"),
        count_of(items, "item"),
    )
}
