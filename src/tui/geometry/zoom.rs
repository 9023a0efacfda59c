//! How large a cell is drawn.

use ratatui::layout::Size;

use crate::maze::{MAX_SIDE, Maze};

/// The columns that the row numbers take, with a space after them.
pub(super) fn ruler_width(maze: &Maze) -> u16 {
    (maze.rows() - 1).max(1).ilog10() as u16 + 2
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Zoom {
    /// A cell is this many lines high and twice as many columns wide.
    Blocks(u16),
    /// A cell is two lines high and three columns wide.
    Slim,
    /// A cell is one character.
    Narrow,
    /// One column and half a line stand for a square of cells with this side.
    Dots(usize),
}

impl Zoom {
    pub const NORMAL: Self = Self::Blocks(1);
    pub const LARGEST: Self = Self::Blocks(3);

    /// How many cells a side one drawn square stands for.
    pub fn stride(self) -> usize {
        match self {
            Self::Blocks(_) | Self::Slim | Self::Narrow => 1,
            Self::Dots(stride) => stride,
        }
    }

    /// The columns and lines that `rows` by `cols` cells take.
    pub fn size(self, rows: usize, cols: usize) -> Size {
        let (width, height) = match self {
            Self::Blocks(size) => (cols * 2 * usize::from(size), rows * usize::from(size)),
            Self::Slim => (cols * 3, rows * 2),
            Self::Narrow => (cols, rows),
            Self::Dots(stride) => (cols.div_ceil(stride), rows.div_ceil(2 * stride)),
        };
        // The largest maze at the largest zoom is 32,768 columns wide.
        Size::new(width as u16, height as u16)
    }

    pub fn whole(self, maze: &Maze) -> Size {
        self.size(maze.rows(), maze.cols())
    }

    pub fn with_rulers(self, maze: &Maze) -> Size {
        let cells = self.whole(maze);
        Size::new(cells.width + ruler_width(maze), cells.height + 1)
    }

    /// The rows and columns of cells that `room` holds.
    pub fn cells_in(self, room: Size) -> (usize, usize) {
        let (width, height) = (usize::from(room.width), usize::from(room.height));
        match self {
            Self::Blocks(size) => (height / usize::from(size), width / usize::from(2 * size)),
            Self::Slim => (height / 2, width / 3),
            Self::Narrow => (height, width),
            Self::Dots(stride) => (height * 2 * stride, width * stride),
        }
    }

    pub fn fits(self, maze: &Maze, room: Size) -> bool {
        let whole = self.whole(maze);
        whole.width <= room.width && whole.height <= room.height
    }

    pub fn smaller(self) -> Self {
        match self {
            Self::Blocks(1) => Self::Narrow,
            Self::Blocks(2) => Self::Slim,
            Self::Slim => Self::NORMAL,
            Self::Blocks(size) => Self::Blocks(size - 1),
            Self::Narrow => Self::Dots(1),
            Self::Dots(stride) => Self::Dots(stride + stride.div_ceil(4)),
        }
    }

    /// This level and those below it, down to one dot for the largest maze.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |zoom| {
            (zoom.stride() < MAX_SIDE).then(|| zoom.smaller())
        })
    }

    /// This level and those below it that still show every cell.
    pub fn and_exact(self) -> impl Iterator<Item = Self> {
        self.and_smaller().take_while(|zoom| zoom.stride() == 1)
    }
}
