//! Which part of the maze is on screen, and at what size.

use ratatui::layout::{Position as ScreenPosition, Rect};

use crate::maze::{Maze, Position, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Zoom {
    /// A cell is this many lines high and twice as many columns wide.
    Blocks(u16),
    /// One column and half a line stand for a square of cells with this side.
    Dots(usize),
}

impl Zoom {
    pub const NORMAL: Self = Self::Blocks(1);
    pub const LARGEST: Self = Self::Blocks(3);

    /// How many cells a side one drawn square stands for.
    pub fn stride(self) -> usize {
        match self {
            Self::Blocks(_) => 1,
            Self::Dots(stride) => stride,
        }
    }

    /// The columns and lines that `rows` by `cols` cells take.
    pub fn screen_size(self, rows: usize, cols: usize) -> (usize, usize) {
        match self {
            Self::Blocks(size) => (cols * 2 * usize::from(size), rows * usize::from(size)),
            Self::Dots(stride) => (cols.div_ceil(stride), rows.div_ceil(2 * stride)),
        }
    }

    /// The rows and columns of cells that `width` by `height` hold.
    fn cells_in(self, width: u16, height: u16) -> (usize, usize) {
        match self {
            Self::Blocks(size) => ((height / size).into(), (width / (2 * size)).into()),
            Self::Dots(stride) => (
                usize::from(height) * 2 * stride,
                usize::from(width) * stride,
            ),
        }
    }

    pub fn fits(self, maze: &Maze, width: u16, height: u16) -> bool {
        let (needed_width, needed_height) = self.screen_size(maze.rows(), maze.cols());
        needed_width <= width.into() && needed_height <= height.into()
    }

    pub fn smaller(self) -> Self {
        match self {
            Self::Blocks(1) => Self::Dots(1),
            Self::Blocks(size) => Self::Blocks(size - 1),
            Self::Dots(stride) => Self::Dots(stride + stride.div_ceil(4)),
        }
    }

    /// This level and those below it, down to one dot for the largest maze.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |zoom| {
            (zoom.stride() < crate::maze::MAX_SIDE).then(|| zoom.smaller())
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Viewport {
    /// Exactly what the cells cover.
    pub area: Rect,
    pub zoom: Zoom,
    pub cells: Region,
}

impl Viewport {
    /// Centred in `room`, starting as near to `origin` as the maze allows.
    pub fn new(maze: &Maze, room: Rect, zoom: Zoom, origin: Position) -> Self {
        let (rows, cols) = zoom.cells_in(room.width, room.height);
        let (rows, cols) = (rows.clamp(1, maze.rows()), cols.clamp(1, maze.cols()));
        let first = Position::new(
            origin.row.min(maze.rows() - rows),
            origin.col.min(maze.cols() - cols),
        );
        let cells = Region::spanning(
            first,
            Position::new(first.row + rows - 1, first.col + cols - 1),
        );
        let (width, height) = zoom.screen_size(rows, cols);
        let (width, height) = (
            width.min(room.width.into()) as u16,
            height.min(room.height.into()) as u16,
        );
        let area = Rect::new(
            room.x + (room.width - width) / 2,
            room.y + (room.height - height) / 2,
            width,
            height,
        );
        Self { area, zoom, cells }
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

    pub fn cell_at(&self, maze: &Maze, point: ScreenPosition) -> Option<Position> {
        self.area
            .contains(point)
            .then(|| self.cell_towards(maze, point))
    }

    /// Outside the view this is the next cell beyond its edge, so that a drag scrolls.
    pub fn cell_towards(&self, maze: &Maze, point: ScreenPosition) -> Position {
        let (area, Region { first, last }) = (self.area, self.cells);
        let (down, across) = self.zoom.cells_in(
            point.x.saturating_sub(area.x),
            point.y.saturating_sub(area.y),
        );
        let row = if point.y < area.y {
            first.row.saturating_sub(1)
        } else {
            (first.row + down).min(last.row + 1)
        };
        let col = if point.x < area.x {
            first.col.saturating_sub(1)
        } else {
            (first.col + across).min(last.col + 1)
        };
        maze.clamp(Position::new(row, col))
    }
}
