//! What each visible cell shows, before it is given glyphs and colours.

use crate::maze::{Cell, Inventory, Maze, Move, Position, Region, landmarks};
use crate::search::Route;

/// A route passing over a cell: its leg, and the way that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Crossing {
    pub leg: u8,
    pub arrow: char,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Mark {
    None,
    /// Half wall and half floor, where one look stands for many cells.
    Rough,
    /// With its shade.
    Visited(u8),
    Queued,
    Pushed,
    /// On the way to the walker, in the layer shown.
    Path(char),
    /// On a way, but in another layer or yet to be walked.
    Trace(char),
    /// The latest crossing, and the one before it.
    Route(Crossing, Option<Crossing>),
    Selected,
    Trouble,
    /// A place to move to, with the key that goes there.
    Offer(char),
    Walker,
    Cursor,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Look {
    pub cell: Cell,
    /// A door that is open, or a key or an item that is taken.
    pub is_spent: bool,
    pub mark: Mark,
    /// Shown where cells are large enough.
    pub number: Option<u32>,
}

impl Look {
    pub fn new(cell: Cell, mark: Mark) -> Self {
        Self {
            cell,
            is_spent: false,
            mark,
            number: None,
        }
    }
}

#[derive(Clone)]
pub(in crate::tui) struct Scene {
    pub cells: Region,
    /// One look stands for a square of cells with this side.
    pub stride: usize,
    pub cols: usize,
    pub looks: Vec<Look>,
    landmarks: Vec<Position>,
}

pub(in crate::tui) fn arrow(from: Position, to: Position) -> char {
    match Move::between(from, to) {
        Some(Move::UP) => '^',
        Some(Move::DOWN) => 'v',
        Some(Move::LEFT) => '<',
        Some(Move::RIGHT) => '>',
        _ => '~',
    }
}

impl Scene {
    pub fn new(maze: &Maze, cells: Region, stride: usize) -> Self {
        let Region { first, last } = cells;
        let row_of = |row: usize| {
            &maze.symbols()[maze.index(Position::new(row, first.col))..][..cells.cols()]
        };
        let mut looks = Vec::new();
        for row in (first.row..=last.row).step_by(stride) {
            // A square is judged by the four cells in its top left corner; one alone would see only pillars.
            let corner = [row_of(row), row_of((row + stride.min(2) - 1).min(last.row))];
            looks.extend((0..cells.cols()).step_by(stride).map(|col| {
                let pair = [col, (col + stride.min(2) - 1).min(cells.cols() - 1)];
                let walls = corner
                    .iter()
                    .flat_map(|row| pair.map(|col| row[col]))
                    .filter(|&s| s == Cell::Wall.symbol());
                match walls.count() {
                    0 | 1 => Look::new(Cell::Floor, Mark::None),
                    2 => Look::new(Cell::Floor, Mark::Rough),
                    _ => Look::new(Cell::Wall, Mark::None),
                }
            }));
        }
        let mut scene = Self {
            cells,
            stride,
            cols: cells.cols().div_ceil(stride),
            looks,
            landmarks: Vec::new(),
        };
        for row in first.row..=last.row {
            for (col, _) in landmarks(row_of(row)) {
                let at = Position::new(row, first.col + col);
                if let Some(look) = scene.look(at).filter(|look| !look.cell.is_landmark()) {
                    look.cell = maze.cell(at);
                    scene.landmarks.push(at);
                }
            }
        }
        scene
    }

    pub fn look(&mut self, at: Position) -> Option<&mut Look> {
        let (first, stride) = (self.cells.first, self.stride);
        let index = self
            .cells
            .contains(at)
            .then(|| (at.row - first.row) / stride * self.cols + (at.col - first.col) / stride);
        self.looks.get_mut(index?)
    }

    pub fn mark(&mut self, at: Position, mark: Mark) {
        self.look(at).into_iter().for_each(|look| look.mark = mark);
    }

    pub fn mark_all(&mut self, cells: impl IntoIterator<Item = Position>, mark: Mark) {
        cells.into_iter().for_each(|at| self.mark(at, mark));
    }

    /// One cell for each look.
    pub fn sampled(&self) -> Vec<Position> {
        let (Region { first, last }, stride) = (self.cells, self.stride);
        let row = |row| {
            (first.col..=last.col)
                .step_by(stride)
                .map(move |col| Position::new(row, col))
        };
        (first.row..=last.row)
            .step_by(stride)
            .flat_map(row)
            .collect()
    }

    /// Shows the maze as someone carrying `held` finds it.
    pub fn hold(&mut self, maze: &Maze, held: Inventory) {
        for at in std::mem::take(&mut self.landmarks) {
            let Some(look) = self.look(at) else { continue };
            look.is_spent = match look.cell {
                Cell::Key(letter) | Cell::Door(letter) => held.keys.has(letter),
                Cell::Item => held.items.has(maze.item_number(at)),
                _ => false,
            };
        }
    }

    /// Draws the first `walked` moves leg by leg, and the rest faintly.
    pub fn route(&mut self, route: &Route, walked: usize) {
        for moves in 0..route.moves() {
            let at = route.position(moves);
            let Some(look) = self.look(at) else { continue };
            let arrow = arrow(at, route.position(moves + 1));
            let crossing = || Crossing {
                leg: route.leg_of(moves + 1) as u8,
                arrow,
            };
            look.mark = match look.mark {
                Mark::Route(earlier, _) if moves < walked => Mark::Route(crossing(), Some(earlier)),
                _ if moves < walked => Mark::Route(crossing(), None),
                Mark::None | Mark::Rough => Mark::Trace(arrow),
                kept => kept,
            };
            look.number = None;
        }
    }
}
