//! Edits that change the whole maze or the selection: mirror, rotate, crop, swap and resize.

use super::edits::cut_out;
use super::history::Change;
use super::{Clip, Document, Refusal};
use crate::maze::{Axis, Cell, KeySet, Letter, MAX_SIDE, Maze, Position, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    LeftToRight,
    UpsideDown,
    /// By a quarter.
    Clockwise,
}

/// With other letters for its keys, its doors and its decoys.
pub(crate) fn relettered(maze: &Maze, new: impl Fn(Letter) -> Letter) -> Maze {
    let mut other = maze.clone();
    for letter in maze.letters_in_use().letters() {
        for kind in [Cell::Key, Cell::Door] {
            for at in maze.find(kind(letter)) {
                other.set(at, kind(new(letter)));
            }
        }
    }
    let decoys = maze.settings.decoys.letters().map(new);
    other.settings.decoys = decoys.fold(KeySet::default(), KeySet::with);
    other
}

fn turned(maze: &Maze, turn: Turn) -> Maze {
    let last = maze.bounds().last;
    let new_last = if turn == Turn::Clockwise {
        Position::new(last.col, last.row)
    } else {
        last
    };
    let source = |at: Position| match turn {
        Turn::LeftToRight => Position::new(at.row, last.col - at.col),
        Turn::UpsideDown => Position::new(last.row - at.row, at.col),
        Turn::Clockwise => Position::new(last.row - at.col, at.row),
    };
    let cells = Region::spanning(Position::default(), new_last).positions();
    let symbols = cells.map(|at| maze.cell(source(at)).symbol());
    Maze::from_symbols(new_last.col + 1, symbols.collect(), maze.settings.clone())
}

/// All that is not wall, and one cell round it.
fn used_part(maze: &Maze) -> Region {
    let open = maze
        .bounds()
        .positions()
        .filter(|&at| maze.cell(at) != Cell::Wall);
    let Some(used) = open
        .map(|at| Region::spanning(at, at))
        .reduce(Region::enclosing)
    else {
        return maze.bounds();
    };
    Region::spanning(
        Position::new(
            used.first.row.saturating_sub(1),
            used.first.col.saturating_sub(1),
        ),
        maze.clamp(Position::new(used.last.row + 1, used.last.col + 1)),
    )
}

/// Whether a row or a column is wall, but for any exits in it.
fn is_border(maze: &Maze, axis: Axis, at: usize) -> bool {
    let cells = || maze.line(axis, at).positions().map(|at| maze.cell(at));
    maze.extent(axis) > 2
        && cells().any(|cell| cell == Cell::Wall)
        && cells().all(|cell| matches!(cell, Cell::Wall | Cell::Exit))
}

impl Document {
    fn change_to(&mut self, maze: Maze) {
        if maze != **self.maze() {
            self.replace(maze, self.origin());
        }
    }

    pub fn turn(&mut self, turn: Turn) {
        self.change_to(turned(self.maze(), turn));
    }

    /// The part keeps its top left corner, unless it would then stick out. Returns where it is now.
    pub fn turn_part(&mut self, part: Region, turn: Turn) -> Result<Region, Refusal> {
        let maze = self.maze();
        let piece = turned(&cut_out(maze, part), turn);
        let spare = maze
            .rows()
            .checked_sub(piece.rows())
            .zip(maze.cols().checked_sub(piece.cols()));
        let (spare_rows, spare_cols) = spare.ok_or(Refusal::NoRoomToRotate)?;
        let corner = Position::new(
            part.first.row.min(spare_rows),
            part.first.col.min(spare_cols),
        );
        let clip = Clip(piece.into());
        self.stamp(&clip, corner, Some(part))?;
        Ok(clip.region(self.maze(), corner))
    }

    /// With no `part`, it keeps all but the spare walls round the edge.
    pub fn crop(&mut self, part: Option<Region>) {
        let maze = self.maze();
        self.change_to(cut_out(maze, part.unwrap_or_else(|| used_part(maze))));
    }

    pub fn swap_letters(&mut self, one: Letter, other: Letter) {
        let swapped = |letter: Letter| {
            if letter == one {
                other
            } else if letter == other {
                one
            } else {
                letter
            }
        };
        self.change_to(relettered(self.maze(), swapped));
    }

    /// Cuts, or adds floor, at the bottom and the right. A border of wall stays round it all.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<(), Refusal> {
        if [rows, cols]
            .iter()
            .any(|side| !(1..=MAX_SIDE).contains(side))
        {
            return Err(Refusal::BadSize);
        }
        self.set_grouping(true);
        self.resize_along(Axis::Row, Axis::Column, rows);
        self.resize_along(Axis::Column, Axis::Row, cols);
        self.set_grouping(false);
        Ok(())
    }

    fn resize_along(&mut self, axis: Axis, across: Axis, wanted: usize) {
        let maze = self.maze();
        let now = maze.extent(axis);
        if now == wanted {
            return;
        }
        let length = maze.extent(across);
        let mut line = vec![Cell::Floor.symbol(); length];
        for end in [0, length - 1] {
            if is_border(maze, across, end) {
                line[end] = Cell::Wall.symbol();
            }
        }
        let added = wanted.saturating_sub(now);
        let insert = match axis {
            Axis::Row => line.repeat(added),
            Axis::Column => line
                .iter()
                .flat_map(|&symbol| [symbol].repeat(added))
                .collect(),
        };
        let border = usize::from(wanted > 1 && is_border(maze, axis, now - 1));
        self.history.make(Change::Splice {
            axis,
            at: now.min(wanted) - border,
            remove: now.saturating_sub(wanted),
            insert,
        });
    }
}
