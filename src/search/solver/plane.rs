//! Sets of cells of a narrow maze, with two rows in one word.
//!
//! Colour the grid as a chessboard. All cells at one distance have one colour, and the cells of
//! that colour in two rows never share a column, so they fit in one word.
//!
//! ```text
//! reached   00010000    in the upper row
//! spread    00111000    left and right in the upper row, and the cell below in the lower
//! open      11110111    the open cells of the other colour
//! next      00110000    spread & open
//! ```

use super::board::{Board, WALL};
use crate::maze::{Maze, Position, bits_where, set_bits};

const MAX_ROWS: usize = 128;
/// For each colour, the columns that it has in even rows.
const COLUMNS: [u64; 2] = [0x5555_5555_5555_5555, 0xaaaa_aaaa_aaaa_aaaa];

pub(super) fn fits(maze: &Maze) -> bool {
    maze.cols() <= u64::BITS as usize && maze.rows() <= MAX_ROWS
}

pub(super) fn colour(at: Position) -> usize {
    (at.row + at.col) % 2
}

/// There is an empty word above the first two rows, and one below the last.
pub(super) fn word(row: usize) -> usize {
    row / 2 + 1
}

/// The cells that `bits` stand for in a word of one colour.
pub(super) fn cells(colour: usize, word: usize, bits: u64) -> impl Iterator<Item = Position> {
    set_bits(bits).map(move |col| Position::new(2 * (word - 1) + (colour + col) % 2, col))
}

/// The words of one colour, then those of the other.
#[derive(Clone)]
pub(super) struct Plane(Vec<u64>);

impl Plane {
    pub fn empty(maze: &Maze) -> Self {
        Self(vec![0; 2 * (word(maze.rows() - 1) + 2)])
    }

    /// Every cell but the walls.
    pub fn open(board: &Board) -> Self {
        let mut open = Self::empty(board.maze);
        let words = open.words();
        for row in 0..board.maze.rows() {
            let cells =
                &board.cells[board.index(Position::new(row, 0)) as usize..][..board.maze.cols()];
            let bits = bits_where(cells, |cell| cell > WALL);
            for colour in 0..2 {
                open.0[colour * words + word(row)] |= bits & COLUMNS[(colour + row) % 2];
            }
        }
        open
    }

    /// The length of one colour's part.
    pub fn words(&self) -> usize {
        self.0.len() / 2
    }

    pub fn flip(&mut self, at: Position) {
        let words = self.words();
        self.0[colour(at) * words + word(at.row)] ^= 1 << at.col;
    }

    pub fn flip_all(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word ^= other;
        }
    }

    /// For each colour, the words that are not empty, with their places.
    pub fn sparse(&self) -> [Vec<(usize, u64)>; 2] {
        let part = |colour: usize| {
            self.0[colour * self.words()..][..self.words()]
                .iter()
                .copied()
                .enumerate()
        };
        [0, 1].map(|colour| part(colour).filter(|&(_, bits)| bits != 0).collect())
    }

    /// Fills `new` with this plane's cells of `colour` that lie beside those in `old`.
    /// Kept out of line, where the compiler knows that the slices do not overlap.
    #[inline(never)]
    pub fn spread(&self, colour: usize, old: &[u64], new: &mut [u64]) {
        let open = &self.0[colour * self.words()..];
        let upper_row = COLUMNS[colour];
        let around = old.iter().zip(&old[1..]).zip(&old[2..]);
        for ((new, open), ((above, own), below)) in new[1..].iter_mut().zip(&open[1..]).zip(around)
        {
            *new = (own | own << 1 | own >> 1 | above & upper_row | below & !upper_row) & open;
        }
    }
}
