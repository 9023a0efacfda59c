//! Places and rectangles on the grid.

use std::fmt;

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub col: usize,
}

impl Position {
    pub(crate) const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// `None` above or left of the grid.
    pub(crate) fn offset(self, (down, right): (isize, isize)) -> Option<Self> {
        Some(Self::new(
            self.row.checked_add_signed(down)?,
            self.col.checked_add_signed(right)?,
        ))
    }

    /// The steps from here to there, were nothing in the way.
    pub(crate) fn steps_to(self, to: Self) -> usize {
        self.row.abs_diff(to.row) + self.col.abs_diff(to.col)
    }

    pub(crate) fn offset_to(self, to: Self) -> (isize, isize) {
        (
            to.row as isize - self.row as isize,
            to.col as isize - self.col as isize,
        )
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({},{})", self.row, self.col))
    }
}

/// A rectangle of cells; both corners belong to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub first: Position,
    pub last: Position,
}

impl Region {
    pub fn spanning(a: Position, b: Position) -> Self {
        Self {
            first: Position::new(a.row.min(b.row), a.col.min(b.col)),
            last: Position::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// The smallest that holds both.
    pub fn enclosing(self, other: Self) -> Self {
        Self {
            first: Self::spanning(self.first, other.first).first,
            last: Self::spanning(self.last, other.last).last,
        }
    }

    pub fn rows(self) -> usize {
        self.last.row - self.first.row + 1
    }

    pub fn cols(self) -> usize {
        self.last.col - self.first.col + 1
    }

    pub fn contains(self, at: Position) -> bool {
        (self.first.row..=self.last.row).contains(&at.row)
            && (self.first.col..=self.last.col).contains(&at.col)
    }

    /// In reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (self.first.row..=self.last.row).flat_map(move |row| {
            (self.first.col..=self.last.col).map(move |col| Position::new(row, col))
        })
    }
}
