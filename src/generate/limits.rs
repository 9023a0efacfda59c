//! Whether a maze is one that a format's judge could set.

use std::ops::{Deref, RangeInclusive};

use crate::format::{self, Format, Judge, Misfit, Unwritable};
use crate::maze::{Cell, Letter, Maze, Position, Region, Rule};

/// A format, seen as its judge.
pub(crate) struct Limits {
    pub format: Format,
}

impl Deref for Limits {
    type Target = Judge;

    fn deref(&self) -> &Judge {
        &self.format.description().judge
    }
}

impl Limits {
    pub fn of(format: Format) -> Self {
        Self { format }
    }

    /// The maze as the judge gives it.
    pub fn input(&self, maze: &Maze) -> Result<String, Misfit> {
        match format::write(maze, self.format) {
            Err(Misfit {
                reason: Unwritable::ReadsBackChanged,
                ..
            }) if self.sets_lookalikes => {
                Ok(format::judge_input(std::slice::from_ref(maze), self.format))
            }
            written => written,
        }
    }

    pub fn has_switches(&self) -> bool {
        self.format.has_symbols_for(Rule::Switches)
    }

    /// The breaks that a maze of this many cells may have.
    pub fn breaks_for(&self, area: usize) -> RangeInclusive<usize> {
        let (least, most) = (*self.breaks.start(), *self.breaks.end());
        if self.has_breaks_within_area {
            least..=most.min(area)
        } else {
            least..=most
        }
    }

    /// The cells whose content is free to choose.
    pub fn free_cells(&self, maze: &Maze) -> Vec<Position> {
        let Region { first, last } = maze.bounds();
        let is_free = |&at: &Position| {
            if self.format.is_binary() {
                at != first && at != last
            } else {
                !self.is_walled || maze.is_inner(at)
            }
        };
        maze.bounds().positions().filter(is_free).collect()
    }

    /// Where the exit may be. A walled maze has it on the border, but not in a corner.
    pub(super) fn exit_places(&self, maze: &Maze) -> Vec<Position> {
        if !self.is_walled {
            return self.free_cells(maze);
        }
        let is_on_side = |&at: &Position| maze.around(at).count() == 3;
        maze.bounds().positions().filter(is_on_side).collect()
    }

    /// In a 0/1 format the start and the exit are the corners.
    pub fn mark_corners(&self, maze: &mut Maze) {
        if self.format.is_binary() {
            let Region { first, last } = maze.bounds();
            maze.set(last, Cell::Exit);
            if maze.settings.is_exit_walled {
                maze.wall_exit();
            }
            maze.set(
                first,
                if first == last {
                    Cell::StartOnExit
                } else {
                    Cell::Start
                },
            );
        }
    }

    /// Whether the judge could set this maze, given that the format can write it.
    pub fn admit(&self, maze: &Maze) -> bool {
        let keys = maze.letters(Cell::Key).count();
        let is_paired = |letter: Letter| {
            let wanted = usize::from(letter.index() < keys);
            maze.count(Cell::Key(letter)) == wanted && maze.count(Cell::Door(letter)) == wanted
        };
        let fits_border = |at| {
            if maze.is_inner(at) {
                maze.cell(at) != Cell::Exit
            } else {
                matches!(maze.cell(at), Cell::Wall | Cell::Exit)
            }
        };
        maze.initial_state().is_ok()
            && [maze.rows(), maze.cols()]
                .iter()
                .all(|side| self.sides.contains(side))
            && maze.area() >= self.least_area
            && (self.has_several_exits || maze.count(Cell::Exit) <= 1)
            && self.keys.contains(&keys)
            && self.items.contains(&maze.item_count())
            && self
                .breaks_for(maze.area())
                .contains(&maze.settings.breaks.into())
            && self.jumps.contains(&maze.settings.jumps.into())
            && (!self.has_pairs || Letter::all().all(is_paired))
            && (!self.is_walled
                || maze.count(Cell::Exit) == 1 && maze.bounds().positions().all(fits_border))
    }
}
