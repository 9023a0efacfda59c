//! The cells that a line or a rectangle covers.

use crate::maze::{Position, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Line,
    Rectangle,
}

impl Shape {
    /// Each cell once, ending on `to`.
    pub fn cells(self, from: Position, to: Position) -> Vec<Position> {
        match self {
            Self::Line => line(from, to),
            Self::Rectangle => {
                let (across, down) = (
                    Position::new(from.row, to.col),
                    Position::new(to.row, from.col),
                );
                let sides = [(from, across), (from, down), (across, to), (down, to)];
                let mut cells: Vec<Position> =
                    sides.into_iter().flat_map(|(a, b)| line(a, b)).collect();
                cells.sort_unstable_by_key(|&at| (at == to, at));
                cells.dedup();
                cells
            }
        }
    }
}

/// Each cell touches the last along a side, so a wall has no gap and a corridor can be walked.
pub(crate) fn line(from: Position, to: Position) -> Vec<Position> {
    let span = Region::spanning(from, to);
    let (height, width) = (span.rows() - 1, span.cols() - 1);
    let towards = |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
    let (mut down, mut across) = (0, 0);
    let mut cells = vec![from];
    while (down, across) != (height, width) {
        if (2 * across + 1) * height < (2 * down + 1) * width {
            across += 1
        } else {
            down += 1
        }
        cells.push(Position::new(
            towards(from.row, to.row, down),
            towards(from.col, to.col, across),
        ));
    }
    cells
}
