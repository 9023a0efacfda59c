//! What each visible cell of the maze shows.

use crate::maze::{Cell, Inventory, Letter, Maze, Move, Position, Region, landmarks};

/// Zoomed out, things share squares. Past this many of those, only new symbols are kept.
const MOST_CROWDED: usize = 1024;
/// A square of many cells is judged by at most this many a side, in its top left corner.
const LARGEST_SAMPLE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Faint,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub weight: Weight,
    /// The key that this leg fetches.
    pub hue: Option<Letter>,
    pub is_jump: bool,
}

impl Stroke {
    pub fn new(weight: Weight, hue: Option<Letter>) -> Self {
        Self {
            weight,
            hue,
            is_jump: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tint {
    /// A region that this letter's door opens.
    Behind(Letter),
    CutOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Floor,
    /// Part wall and part floor, where one square stands for many cells.
    Rough,
    Wall,
}

/// How far the search has got with a cell, from the dimmest to the brightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shade {
    Unseen,
    Visited,
    Queued,
    /// The popped state, or whoever walks.
    Walker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// By this step, into this layer or another.
    Pushed,
    /// A move failed here, or this is why there is no route.
    Trouble,
    /// A move that the player can make.
    Offer(Move),
    Selected,
    Cursor,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Square {
    pub ground: Ground,
    /// What lies here, if it is more than floor or wall.
    pub thing: Option<Cell>,
    /// The bit of an item, a coin or a gate.
    pub number: Option<u8>,
    /// A door, a gate or a barrier that is open, or a key, an item or a coin that is taken.
    pub is_spent: bool,
    pub shade: Shade,
    pub mark: Option<Mark>,
    /// The lines that leave it, in the order of `Move::STEPS`.
    pub arms: [Option<Stroke>; 4],
    /// The route will come here later.
    pub is_ahead: bool,
    pub distance: Option<u32>,
    pub tint: Option<Tint>,
}

impl Square {
    pub fn of(cell: Cell) -> Self {
        Self {
            ground: if cell == Cell::Wall {
                Ground::Wall
            } else {
                Ground::Floor
            },
            thing: cell.is_landmark().then_some(cell),
            number: None,
            is_spent: cell == Cell::OpenBarrier,
            shade: Shade::Unseen,
            mark: None,
            arms: [None; 4],
            is_ahead: false,
            distance: None,
            tint: None,
        }
    }

    /// What lies here, with a barrier as it is now and not as it began.
    pub fn shown(&self) -> Option<Cell> {
        match self.thing {
            Some(Cell::ShutBarrier) if self.is_spent => Some(Cell::OpenBarrier),
            Some(Cell::OpenBarrier) if !self.is_spent => Some(Cell::ShutBarrier),
            thing => thing,
        }
    }

    pub(super) fn hold(&mut self, held: Inventory) {
        let Some(cell) = self.thing else { return };
        let is_in = |mask: u32| self.number.is_some_and(|bit| mask >> bit & 1 == 1);
        self.is_spent = match cell {
            Cell::Key(letter) | Cell::Door(letter) => held.keys.has(letter),
            Cell::Item => is_in(held.items.bits()),
            Cell::Coin => is_in(held.coins.into()),
            Cell::Gate => is_in(held.gates.into()),
            Cell::ShutBarrier => held.is_switched,
            Cell::OpenBarrier => !held.is_switched,
            Cell::Switch
            | Cell::Start
            | Cell::Exit
            | Cell::StartOnExit
            | Cell::Floor
            | Cell::Wall => false,
        };
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub cells: Region,
    /// The whole maze, of which `cells` are in view.
    pub bounds: Region,
    /// One square stands for this many cells a side.
    pub stride: usize,
    pub cols: usize,
    /// In reading order.
    pub squares: Vec<Square>,
    /// Things whose square holds another already, each with that square's index.
    pub crowded: Vec<(usize, Square)>,
    /// Zoomed out on open floor, the few walls are the landmarks, so the search does not cover them.
    has_few_walls: bool,
}

impl Board {
    pub fn new(maze: &Maze, cells: Region, stride: usize) -> Self {
        let mut board = Self {
            cells,
            bounds: maze.bounds(),
            stride,
            cols: cells.cols().div_ceil(stride),
            squares: Vec::new(),
            crowded: Vec::new(),
            has_few_walls: false,
        };
        board.squares = board
            .corners()
            .map(|at| ground(maze, cells, stride, at))
            .collect();
        if stride > 1 {
            board.thicken_few_walls();
        }
        board.add_things(maze);
        board
    }

    /// A thin wall fills only part of each square that it crosses, and would fade into the floor.
    fn thicken_few_walls(&mut self) {
        let is_walled = |square: &Square| square.ground != Ground::Floor;
        let walled = self.squares.iter().filter(|it| is_walled(it)).count();
        self.has_few_walls = 2 * walled < self.squares.len();
        if self.has_few_walls {
            for square in self.squares.iter_mut().filter(|it| is_walled(it)) {
                square.ground = Ground::Wall;
            }
        }
    }

    fn add_things(&mut self, maze: &Maze) {
        let Region { first, last } = self.cells;
        let mut is_shown = [false; 128];
        for row in first.row..=last.row {
            let start = maze.index(Position::new(row, first.col));
            for (col, symbol) in landmarks(&maze.symbols()[start..start + self.cells.cols()]) {
                let at = Position::new(row, first.col + col);
                let Some(index) = self.index(at) else {
                    continue;
                };
                let mut square = Square::of(maze.cell(at));
                if maze.cell(at).limit().is_some() {
                    square.number = Some(maze.number(at) as u8);
                }
                if self.squares[index].thing.is_none() {
                    self.squares[index] = square;
                } else if self.crowded.len() < MOST_CROWDED || !is_shown[usize::from(symbol)] {
                    self.crowded.push((index, square));
                }
                is_shown[usize::from(symbol)] = true;
            }
        }
    }

    /// The top left cell of each square, in reading order.
    pub fn corners(&self) -> impl Iterator<Item = Position> + use<> {
        let Region { first, last } = self.cells;
        let stride = self.stride;
        (first.row..=last.row).step_by(stride).flat_map(move |row| {
            (first.col..=last.col)
                .step_by(stride)
                .map(move |col| Position::new(row, col))
        })
    }

    fn index(&self, at: Position) -> Option<usize> {
        if !self.cells.contains(at) {
            return None;
        }
        let row = (at.row - self.cells.first.row) / self.stride;
        let col = (at.col - self.cells.first.col) / self.stride;
        Some(row * self.cols + col)
    }

    /// `None` for a cell that is out of view.
    pub fn square(&mut self, at: Position) -> Option<&mut Square> {
        let index = self.index(at)?;
        self.squares.get_mut(index)
    }

    pub fn mark(&mut self, cells: impl IntoIterator<Item = Position>, mark: Mark) {
        for at in cells {
            if let Some(square) = self.square(at) {
                square.mark = Some(mark);
            }
        }
    }

    /// Brightens a square, and never dims it.
    pub fn shade(&mut self, at: Position, shade: Shade) {
        let spares_walls = self.has_few_walls && shade == Shade::Visited;
        if let Some(square) = self.square(at)
            && !(spares_walls && square.ground == Ground::Wall)
        {
            square.shade = square.shade.max(shade);
        }
    }

    /// Shows `cell` in place of what the maze has, as an unfinished edit would leave it.
    pub fn preview(&mut self, at: Position, cell: Cell, mark: Option<Mark>) {
        if let Some(square) = self.square(at) {
            *square = Square {
                mark,
                ..Square::of(cell)
            };
        }
    }

    /// Takes away the `thing` that lies at `at`.
    pub fn erase(&mut self, at: Position, thing: Cell) {
        let Some(index) = self.index(at) else {
            return;
        };
        let is_it =
            |(place, square): &(usize, Square)| *place == index && square.thing == Some(thing);
        if let Some(place) = self.crowded.iter().position(is_it) {
            self.crowded.remove(place);
        } else if self.squares[index].thing == Some(thing) {
            self.squares[index] = Square::of(Cell::Floor);
        }
    }

    /// Shows the maze as someone carrying `held` finds it.
    pub fn hold(&mut self, held: Inventory) {
        for square in &mut self.squares {
            square.hold(held);
        }
        for (_, square) in &mut self.crowded {
            square.hold(held);
        }
    }
}

/// A square of many cells is rough if it has enough walls for one to run right across it.
fn ground(maze: &Maze, cells: Region, stride: usize, corner: Position) -> Square {
    let side = stride.min(LARGEST_SAMPLE);
    let mut walls = 0;
    for row in corner.row..corner.row + side {
        for col in corner.col..corner.col + side {
            let at = Position::new(row.min(cells.last.row), col.min(cells.last.col));
            walls += usize::from(maze.cell(at) == Cell::Wall);
        }
    }
    let ground = if 3 * walls >= 2 * side * side {
        Ground::Wall
    } else if walls >= side {
        Ground::Rough
    } else {
        Ground::Floor
    };
    Square {
        ground,
        ..Square::of(Cell::Floor)
    }
}
