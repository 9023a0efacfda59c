//! A maze as the strategies want it: padded, and cleared of all that cannot affect the answer.
//!
//! Keys and items that are held already, doors that are open, and keys that nothing needs become
//! floor. Doors with no key become solid. What is left to pick up gets the low bits of one mask:
//! with keys `c` and `f` and one item, the mask is `item f c`.

use crate::maze::{Cell, Goal, Letter, Maze, Move, Position, State, landmarks};
use crate::search::{Control, SolveError};

/// Nothing enters or breaks this. It sorts below the wall, and every open cell sorts above.
pub(super) const SOLID: u8 = b'!';
pub(super) const WALL: u8 = Cell::Wall.symbol();
pub(super) const FLOOR: u8 = Cell::Floor.symbol();
const EXIT: u8 = Cell::Exit.symbol();
const ITEM: u8 = Cell::Item.symbol();
/// A jump from the edge lands this far outside.
const PADDING: usize = 2;

/// One bit for each thing that is still to be picked up.
pub(super) type Mask = u64;

/// Breaks and jumps that have been used.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Spent {
    pub breaks: u16,
    pub jumps: u16,
}

impl Spent {
    pub fn plus(self, more: Self) -> Self {
        Self {
            breaks: self.breaks + more.breaks,
            jumps: self.jumps + more.jumps,
        }
    }

    pub fn is_within(self, most: Self) -> bool {
        self.breaks <= most.breaks && self.jumps <= most.jumps
    }
}

pub(super) struct Board<'a> {
    pub maze: &'a Maze,
    pub from: State,
    pub width: usize,
    pub cells: Vec<u8>,
    pub start: u32,
    /// The keys, doors, items and exits, in order.
    pub points: Vec<u32>,
    pub bits: u32,
    /// What a winning state holds.
    pub wanted: Mask,
    pub needs_exit: bool,
    key_bits: [Mask; Letter::COUNT],
    items: Vec<u32>,
}

impl<'a> Board<'a> {
    pub fn new(maze: &'a Maze, from: State, control: &Control) -> Result<Self, SolveError> {
        let width = maze.cols() + PADDING;
        let size = width * (maze.rows() + 2 * PADDING) + PADDING;
        control.allow(size + maze.landmark_count() * size_of::<u32>())?;
        let mut board = Self {
            maze,
            from,
            width,
            cells: vec![SOLID; size],
            start: 0,
            points: Vec::with_capacity(maze.landmark_count()),
            bits: 0,
            wanted: 0,
            needs_exit: maze.goal() == Goal::Exit,
            key_bits: [0; Letter::COUNT],
            items: Vec::new(),
        };
        board.start = board.index(from.at);
        for letter in maze
            .letters(Cell::Key)
            .letters()
            .filter(|&letter| !from.held.keys.has(letter))
        {
            if !board.needs_exit || maze.count(Cell::Door(letter)) > 0 {
                board.key_bits[letter.index()] = 1 << board.bits;
                board.bits += 1;
            }
        }
        board.wanted = if board.needs_exit {
            0
        } else {
            (1 << board.bits) - 1
        };
        for (row, symbols) in maze.symbols().chunks(maze.cols()).enumerate() {
            let first = board.index(Position::new(row, 0)) as usize;
            board.cells[first..][..symbols.len()].copy_from_slice(symbols);
        }
        for (index, _) in landmarks(maze.symbols()) {
            board.settle(maze.position(index));
        }
        Ok(board)
    }

    fn settle(&mut self, at: Position) {
        let index = self.index(at);
        let held = self.from.held;
        let symbol = match self.maze.cell(at) {
            cell @ (Cell::Key(letter) | Cell::Door(letter))
                if self.key_bits[letter.index()] != 0 =>
            {
                cell.symbol()
            }
            Cell::Door(letter) if !held.keys.has(letter) => SOLID,
            Cell::Exit | Cell::StartOnExit if self.needs_exit => EXIT,
            Cell::Item if !held.items.has(self.maze.item_number(at)) => {
                self.items.push(index);
                self.wanted |= 1 << self.bits;
                self.bits += 1;
                ITEM
            }
            Cell::Key(_)
            | Cell::Door(_)
            | Cell::Item
            | Cell::Exit
            | Cell::StartOnExit
            | Cell::Start
            | Cell::Floor
            | Cell::Wall => FLOOR,
        };
        self.cells[index as usize] = symbol;
        if symbol != FLOOR && symbol != SOLID {
            self.points.push(index);
        }
    }

    pub fn index(&self, at: Position) -> u32 {
        ((at.row + PADDING) * self.width + at.col + PADDING) as u32
    }

    pub fn position(&self, cell: u32) -> Position {
        let cell = cell - (PADDING * self.width + PADDING) as u32;
        let width = self.width as u32;
        Position::new((cell / width) as usize, (cell % width) as usize)
    }

    /// What to add to a cell, wrapping, to make a move.
    pub fn offset(&self, step: Move) -> u32 {
        let (down, right) = step.offset();
        (down * self.width as isize + right) as u32
    }

    /// The bit that entering the cell adds, and the bit that it takes. Each is 0 if there is none.
    fn bits_at(&self, cell: u32) -> (Mask, Mask) {
        match Cell::from_symbol(self.cells[cell as usize]) {
            Some(Cell::Key(letter)) => (self.key_bits[letter.index()], 0),
            Some(Cell::Door(letter)) => (0, self.key_bits[letter.index()]),
            Some(Cell::Item) => {
                let later = self.items.len() - self.items.partition_point(|&item| item < cell);
                (1 << (self.bits as usize - later), 0)
            }
            Some(Cell::Exit | Cell::StartOnExit | Cell::Start | Cell::Floor | Cell::Wall)
            | None => (0, 0),
        }
    }

    pub fn gives(&self, cell: u32) -> Mask {
        self.bits_at(cell).0
    }

    pub fn needs(&self, cell: u32) -> Mask {
        self.bits_at(cell).1
    }

    pub fn is_exit(&self, cell: u32) -> bool {
        self.cells[cell as usize] == EXIT
    }

    pub fn wins(&self, cell: u32, mask: Mask) -> bool {
        mask & self.wanted == self.wanted && (!self.needs_exit || self.is_exit(cell))
    }

    /// Every move is a step that can be taken back.
    pub fn is_on_foot(&self) -> bool {
        self.budget() == Spent::default() && self.is_reversible()
    }

    /// Any walk can be made backwards. A jump may start on a broken wall, but not end on one.
    pub fn is_reversible(&self) -> bool {
        let Spent { breaks, jumps } = self.budget();
        breaks.min(jumps) == 0 && self.cells[self.start as usize] != WALL
    }

    pub fn budget(&self) -> Spent {
        Spent {
            breaks: self.from.held.breaks,
            jumps: self.from.held.jumps,
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.cells.len() + self.points.capacity() * size_of::<u32>()
    }
}
