//! Walls and floor, before anything is placed on them.

use super::Limits;
use crate::maze::{Cell, Maze, Position, Region, Settings};

/// A smaller maze has no cells to spare for a border.
const SMALLEST_BORDERED: usize = 7;
pub(super) const DIVIDER_THICKNESS: usize = 2;

/// Chambers joined as a tree, so that every doorway is the only way between its two sides.
pub(super) struct Ground {
    pub maze: Maze,
    /// Where floor may be dug.
    pub inside: Region,
    pub is_doorway: Vec<bool>,
    /// Where dividers part the ground into stages: for each, the cell that will close its thin
    /// place. Until then it is floor, so that the ground is one tree.
    pub plugs: Vec<Position>,
}

impl Ground {
    /// Solid rock, of which `border` cells on each side stay.
    pub fn new(rows: usize, cols: usize, border: usize) -> Self {
        Self {
            maze: Maze::from_symbols(
                cols,
                vec![Cell::Wall.symbol(); rows * cols],
                Settings::default(),
            ),
            inside: Region::spanning(
                Position::new(border, border),
                Position::new(rows - 1 - border, cols - 1 - border),
            ),
            is_doorway: vec![false; rows * cols],
            plugs: Vec::new(),
        }
    }

    /// With a border, where the format and the size allow one.
    pub fn bordered(rows: usize, cols: usize, limits: &Limits) -> Self {
        let has_border =
            limits.is_walled || !limits.format.is_binary() && rows.min(cols) >= SMALLEST_BORDERED;
        Self::new(rows, cols, has_border.into())
    }

    pub fn border_beside(&self, at: Position) -> Option<Position> {
        self.maze
            .around(at)
            .find(|&side| !self.inside.contains(side))
    }

    /// From 0, on the left.
    pub fn stage_of(&self, at: Position) -> usize {
        self.plugs.partition_point(|plug| plug.col < at.col)
    }

    /// Whether it lies in a divider, where nothing may be placed.
    pub fn is_in_divider(&self, at: Position) -> bool {
        self.plugs
            .get(self.stage_of(at))
            .is_some_and(|plug| plug.col < at.col + DIVIDER_THICKNESS)
    }

    pub fn dig(&mut self, region: Region) {
        for at in region.positions() {
            self.maze.set(at, Cell::Floor);
        }
    }

    pub fn dig_doorway(&mut self, at: Position) {
        self.maze.set(at, Cell::Floor);
        self.is_doorway[self.maze.index(at)] = true;
    }
}
