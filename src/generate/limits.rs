//! What each format's judge allows. Only made-up mazes keep to this; any size is read and written.

use std::ops::RangeInclusive;

use crate::format::Format;
use crate::maze::{Cell, Letter, MAX_ITEMS, MAX_SIDE, Maze, Position};

pub(crate) struct Limits {
    pub format: Format,
    pub sides: RangeInclusive<usize>,
    /// Counted in letters.
    pub keys: RangeInclusive<usize>,
    pub items: RangeInclusive<usize>,
    pub breaks: RangeInclusive<usize>,
    pub jumps: RangeInclusive<usize>,
}

impl Limits {
    pub fn of(format: Format) -> Self {
        let bare = Self {
            format,
            sides: 1..=1000,
            keys: 0..=0,
            items: 0..=0,
            breaks: 0..=0,
            jumps: 0..=0,
        };
        match format {
            Format::Native => Self {
                sides: 1..=MAX_SIDE,
                keys: 0..=Letter::COUNT,
                items: 0..=MAX_ITEMS,
                ..bare
            },
            Format::Boj1194 => Self {
                sides: 1..=50,
                keys: 0..=6,
                ..bare
            },
            Format::Boj17244 => Self {
                sides: 3..=50,
                items: 0..=5,
                ..bare
            },
            Format::Boj2206 => Self {
                breaks: 1..=1,
                ..bare
            },
            Format::Boj14442 => Self {
                breaks: 1..=10,
                ..bare
            },
            Format::Boj1600 => Self {
                sides: 1..=200,
                jumps: 0..=30,
                ..bare
            },
            Format::Boj2178 => Self {
                sides: 2..=100,
                ..bare
            },
            Format::Boj4991 => Self {
                sides: 1..=20,
                items: 0..=10,
                ..bare
            },
            Format::Leetcode1293 => Self {
                sides: 1..=40,
                breaks: 1..=1600,
                ..bare
            },
            Format::Leetcode864 => Self {
                sides: 1..=30,
                keys: 1..=6,
                ..bare
            },
        }
    }

    /// The border is wall but for the one exit, and there is always a route. The exit is then a
    /// dead end, so it makes no difference whether it may be crossed early.
    pub fn is_walled(&self) -> bool {
        self.format == Format::Boj17244
    }

    /// The keys are the first letters, each with one key and one door, and there is no exit.
    pub fn has_pairs(&self) -> bool {
        self.format == Format::Leetcode864
    }

    /// Whether the judge could set this maze, given that the format can write it.
    pub fn admit(&self, maze: &Maze) -> bool {
        let keys = maze.letters(Cell::Key).letters().count();
        let is_paired = |letter: Letter| {
            let wanted = usize::from(letter.index() < keys);
            maze.count(Cell::Key(letter)) == wanted && maze.count(Cell::Door(letter)) == wanted
        };
        let is_inside = |at: Position| maze.around(at).count() == 4;
        let fits_border = |at| {
            if is_inside(at) {
                maze.cell(at) != Cell::Exit
            } else {
                matches!(maze.cell(at), Cell::Wall | Cell::Exit)
            }
        };
        maze.initial_state().is_ok()
            && [maze.rows(), maze.cols()]
                .iter()
                .all(|side| self.sides.contains(side))
            && self.keys.contains(&keys)
            && self.items.contains(&maze.item_count())
            && self.breaks.contains(&maze.settings.breaks.into())
            && self.jumps.contains(&maze.settings.jumps.into())
            && (!self.has_pairs() || Letter::all().all(is_paired))
            && (!self.is_walled()
                || maze.count(Cell::Exit) == 1 && maze.bounds().positions().all(fits_border))
    }
}
