//! Random puzzles that are solvable by construction, need every key and make the route double back.
//!
//! A style digs chambers joined by doorways, and `placing` puts doors in some of those. A request
//! for more than that goes to `order`, and one for switches to `switches`.
//!
//! For `stress`, `sample` and `near_miss` make random mazes, `mutation` changes them and `shrink`
//! makes them small.

mod caves;
mod corridors;
mod ground;
mod growth;
mod limits;
mod mutation;
mod near_miss;
mod order;
mod placing;
mod random;
mod rooms;
mod sample;
mod shrink;
mod switches;
mod tree;
mod unmet;

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr};

use ground::Ground;
pub(crate) use limits::Limits;
pub(crate) use mutation::Mutation;
pub(crate) use near_miss::near_miss;
pub(crate) use random::{Random, fresh_seed};
pub(crate) use sample::{Counts, LARGEST_EVOLVED_SIDE, evolved_maze, open_field, random_maze};
pub(crate) use shrink::shrink;
use unmet::{Quantity, Unmet};

use crate::format::Format;
use crate::maze::{KeySet, Letter, Maze};
use crate::mistakes::Mistake;

/// What is asked for when the request does not say, as far as the format allows.
const USUAL_COUNT: usize = 3;
/// The most cells in a room or a cave, with its share of the walls.
const LARGEST_CHAMBER: usize = 60;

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

    /// A room or a cave has about `chamber` cells.
    fn dig(self, ground: &mut Ground, chamber: usize, random: &mut Random) {
        match self {
            Self::Corridors => corridors::dig(ground, random),
            Self::Rooms => rooms::dig(ground, chamber, random),
            Self::Caves => caves::dig(ground, chamber, random),
        }
    }
}

/// What is `None` follows from the rest.
#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub format: Format,
    pub size: Option<(usize, usize)>,
    pub keys: Option<usize>,
    pub items: Option<usize>,
    pub style: Style,
    pub seed: u64,
    pub order: Order,
}

/// What a request asks for beyond its keys and items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Order {
    pub moves: Option<RangeInclusive<usize>>,
    pub is_shuffled: bool,
    pub decoys: usize,
    pub breaks: Option<usize>,
    pub jumps: Option<usize>,
    pub trap: Option<Mistake>,
}

/// The numbers of a request, with the usual ones where it gives none.
struct Supplies {
    size: (usize, usize),
    keys: usize,
    items: usize,
    breaks: usize,
    jumps: usize,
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

impl Supplies {
    fn of(request: &Request) -> Result<Self, Unmet> {
        let format = request.format;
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
        let (rows, cols) = request.size.unwrap_or(
            if keys + request.order.decoys.min(Letter::COUNT) + items / 4 <= 6 {
                (13, 21.min(*limits.sides.end()))
            } else {
                (31, 51)
            },
        );
        check(format, Quantity::Rows, rows, &limits.sides)?;
        let least_cols = limits.least_area.div_ceil(rows).max(*limits.sides.start());
        check(
            format,
            Quantity::Columns,
            cols,
            &(least_cols..=*limits.sides.end()),
        )?;

        let breaks = usual(&limits.breaks_for(rows * cols));
        Ok(Self {
            size: (rows, cols),
            keys,
            items,
            breaks,
            jumps: usual(&limits.jumps),
        })
    }
}

pub(crate) fn puzzle(request: &Request) -> Result<Maze, Unmet> {
    let has_switches = Limits::of(request.format).has_switches();
    let switch_trap = Order {
        trap: Some(Mistake::OrNotXor),
        ..Order::default()
    };
    if has_switches || request.order.trap == switch_trap.trap {
        let is_allowed = request.order == Order::default()
            || request.order == switch_trap && (has_switches || request.format == Format::Native);
        return if is_allowed {
            switches::make(request)
        } else {
            Err(Unmet::OrderWithSwitches)
        };
    }
    if request.order != Order::default() {
        let mut maze = order::make(request)?;
        if request.format != Format::Native {
            // Only `native` has a line for them.
            maze.settings.decoys = KeySet::default();
        }
        return Ok(maze);
    }
    let supplies = Supplies::of(request)?;
    let Supplies {
        size: (rows, cols),
        keys,
        items,
        ..
    } = supplies;
    let style = request.style;
    let limits = Limits::of(request.format);
    let chamber = (rows * cols / (keys + 4)).min(LARGEST_CHAMBER);
    let mut random = Random::new(request.seed);
    for attempt in 0..(4_000_000 / (rows * cols)).clamp(4, 2000) {
        let mut ground = Ground::bordered(rows, cols, &limits);
        // Smaller chambers give more doorways.
        let chamber = (chamber * 8 / (8 + attempt)).max(2);
        style.dig(&mut ground, chamber, &mut random);
        let placed = placing::place(
            &ground,
            &limits,
            &supplies,
            &request.order,
            1.0,
            &mut random,
        );
        if let Some(placed) = placed.filter(|it| !it.may_be_one_way) {
            return Ok(placed.maze);
        }
    }
    Err(Unmet::NoRoom {
        size: (rows, cols),
        style,
        keys,
        items,
    })
}
