//! Which part of the maze is on screen, and where.

use std::cmp::Ordering;

use ratatui::layout::{Position as ScreenPosition, Rect, Size};

use super::{Zoom, ruler_width, take_left, take_top};
use crate::maze::{Maze, Position, Region};

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Viewport {
    /// Exactly what the cells cover. The rulers lie above it and to its left.
    pub area: Rect,
    pub zoom: Zoom,
    pub cells: Region,
}

impl Viewport {
    /// At the top left of `room`, rulers included, starting as near to `origin` as the maze allows.
    pub fn new(maze: &Maze, mut room: Rect, zoom: Zoom, origin: Position) -> Self {
        take_top(&mut room, 1);
        take_left(&mut room, ruler_width(maze));
        let (rows, cols) = zoom.cells_in(room.as_size());
        let rows = rows.clamp(1, maze.rows());
        let cols = cols.clamp(1, maze.cols());
        let first = Position::new(
            origin.row.min(maze.rows() - rows),
            origin.col.min(maze.cols() - cols),
        );
        let last = Position::new(first.row + rows - 1, first.col + cols - 1);
        let size = zoom.size(rows, cols);
        Self {
            area: Rect::new(
                room.x,
                room.y,
                size.width.min(room.width),
                size.height.min(room.height),
            ),
            zoom,
            cells: Region::spanning(first, last),
        }
    }

    /// The origin nearest to this one that shows `at`, with up to `margin` cells round it.
    pub fn origin_showing(&self, at: Position, margin: usize) -> Position {
        let along = |first: usize, length: usize, at: usize| {
            let margin = margin.min((length - 1) / 2);
            first.clamp(
                (at + margin + 1).saturating_sub(length),
                at.saturating_sub(margin),
            )
        };
        let first = self.cells.first;
        Position::new(
            along(first.row, self.cells.rows(), at.row),
            along(first.col, self.cells.cols(), at.col),
        )
    }

    /// An origin that shows `at` and depends on nothing else. It moves by half a screen, and seldom.
    pub fn page_showing(&self, at: Position) -> Position {
        let along = |length: usize, at: usize| {
            let half = (length / 2).max(1);
            at.saturating_sub(length / 4) / half * half
        };
        Position::new(
            along(self.cells.rows(), at.row),
            along(self.cells.cols(), at.col),
        )
    }

    /// The character just outside `edge`, on the side where a row and a column leave the grid.
    pub fn beyond(&self, edge: Position, (row, col): (i64, i64)) -> Option<ScreenPosition> {
        let sides = (row.cmp(&(edge.row as i64)), col.cmp(&(edge.col as i64)));
        if sides == (Ordering::Equal, Ordering::Equal) || !self.cells.contains(edge) {
            return None;
        }
        let first = self.cells.first;
        let end = self
            .zoom
            .size(edge.row + 1 - first.row, edge.col + 1 - first.col);
        let cell = self.zoom.size(1, 1);
        let along = |side, start: u16, end: u16, cell: u16| match side {
            Ordering::Less => start.saturating_sub(1),
            Ordering::Equal => start + end - 1 - cell / 2,
            Ordering::Greater => start + end,
        };
        Some(ScreenPosition::new(
            along(sides.1, self.area.x, end.width, cell.width),
            along(sides.0, self.area.y, end.height, cell.height),
        ))
    }

    pub fn cell_at(&self, maze: &Maze, point: ScreenPosition) -> Option<Position> {
        self.area
            .contains(point)
            .then(|| self.cell_towards(maze, point))
    }

    /// Outside the view this is the next cell beyond its edge, so that a drag scrolls.
    pub fn cell_towards(&self, maze: &Maze, point: ScreenPosition) -> Position {
        let Region { first, last } = self.cells;
        let offset = Size::new(
            point.x.saturating_sub(self.area.x),
            point.y.saturating_sub(self.area.y),
        );
        let (down, across) = self.zoom.cells_in(offset);
        let row = if point.y < self.area.y {
            first.row.saturating_sub(1)
        } else {
            (first.row + down).min(last.row + 1)
        };
        let col = if point.x < self.area.x {
            first.col.saturating_sub(1)
        } else {
            (first.col + across).min(last.col + 1)
        };
        maze.clamp(Position::new(row, col))
    }
}
