//! Random puzzles that are solvable by construction, need every key and make the route double back.
//!
//! A style digs chambers joined by gates, and `locks` puts doors in some of the gates.

mod caves;
mod cell_set;
mod corridors;
mod ground;
mod growth;
mod limits;
mod locks;
mod random;
mod rooms;
mod tree;
mod unmet;

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr};

use ground::Ground;
pub(crate) use limits::Limits;
pub(crate) use random::{Random, fresh_seed};
use unmet::{Quantity, Unmet};

use crate::format::Format;
use crate::maze::Maze;

/// What is asked for when the request does not say, as far as the format allows.
const USUAL_COUNT: usize = 3;
/// The most cells in a room or a cave, with its share of the walls.
const LARGEST_CHAMBER: usize = 60;
/// A smaller maze has no cells to spare for a border.
const SMALLEST_BORDERED: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Style {
    Corridors,
    Rooms,
    Caves,
}

impl Style {
    pub const ALL: [Self; 3] = [Self::Corridors, Self::Rooms, Self::Caves];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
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

fn check(
    format: Format,
    quantity: Quantity,
    count: usize,
    allowed: &RangeInclusive<usize>,
) -> Result<(), Unmet> {
    if allowed.contains(&count) {
        return Ok(());
    }
    Err(Unmet::OutOfRange {
        format,
        quantity,
        count,
        allowed: allowed.clone(),
    })
}

pub(crate) fn puzzle(request: &Request) -> Result<Maze, Unmet> {
    let Request { format, style, .. } = *request;
    let limits = Limits::of(format);
    let keys = request.keys.unwrap_or(usual(&limits.keys));
    check(format, Quantity::Keys, keys, &limits.keys)?;
    let usual_items = if *limits.keys.end() == 0 {
        usual(&limits.items)
    } else {
        0
    };
    let items = request.items.unwrap_or(usual_items);
    check(format, Quantity::Items, items, &limits.items)?;
    let (rows, cols) = request.size.unwrap_or(if keys + items / 4 <= 6 {
        (13, 21.min(*limits.sides.end()))
    } else {
        (31, 51)
    });
    check(format, Quantity::Rows, rows, &limits.sides)?;
    check(format, Quantity::Columns, cols, &limits.sides)?;

    let has_border = limits.is_walled || !format.is_binary() && rows.min(cols) >= SMALLEST_BORDERED;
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
            maze.settings.breaks = usual(&limits.breaks_for(rows * cols)) as u16;
            maze.settings.jumps = usual(&limits.jumps) as u16;
            return Ok(maze);
        }
    }
    Err(Unmet::NoRoom {
        size: (rows, cols),
        style,
        keys,
        items,
    })
}
