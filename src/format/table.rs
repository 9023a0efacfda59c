//! The formats, and the facts that tell them apart.

use std::fmt;

use crate::maze::Cell;

/// A way of writing a maze as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The project's own format, which holds every maze.
    Native,
    /// Keys `a`–`f`, doors, and any number of exits.
    Boj1194,
    /// Items to collect before the exit.
    Boj17244,
    /// A 0/1 grid with one wall break.
    Boj2206,
    /// A 0/1 grid with several wall breaks.
    Boj14442,
    /// A 0/1 grid with knight jumps.
    Boj1600,
    /// A JSON array of rows, with every key to collect.
    Leetcode864,
}

impl Format {
    pub(crate) const ALL: [Self; 7] = [
        Self::Native,
        Self::Boj1194,
        Self::Boj17244,
        Self::Boj2206,
        Self::Boj14442,
        Self::Boj1600,
        Self::Leetcode864,
    ];

    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Native => "native",
            Self::Boj1194 => "boj1194",
            Self::Boj17244 => "boj17244",
            Self::Boj2206 => "boj2206",
            Self::Boj14442 => "boj14442",
            Self::Boj1600 => "boj1600",
            Self::Leetcode864 => "leetcode864",
        }
    }

    /// What this format's judge expects for a route of `moves` moves, or for no route.
    pub fn answer(self, moves: Option<usize>) -> i64 {
        moves.map_or(-1, |moves| moves as i64 + i64::from(self.counts_cells()))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    pub(crate) fn counts_cells(self) -> bool {
        matches!(self, Self::Boj2206 | Self::Boj14442)
    }

    /// Cells are `0` and `1`, and the route runs from the top left to the bottom right.
    pub(crate) fn is_binary(self) -> bool {
        matches!(self, Self::Boj2206 | Self::Boj14442 | Self::Boj1600)
    }

    pub(crate) fn is_width_first(self) -> bool {
        matches!(self, Self::Boj17244 | Self::Boj1600)
    }

    /// What a symbol means in this format.
    pub(super) const fn cell(self, symbol: u8) -> Option<Cell> {
        match (self, symbol) {
            (Self::Boj2206 | Self::Boj14442 | Self::Boj1600, b'0') => Some(Cell::Floor),
            (Self::Boj2206 | Self::Boj14442 | Self::Boj1600, b'1') => Some(Cell::Wall),
            (Self::Boj1194, b'0') | (Self::Boj17244, b'S') => Some(Cell::Start),
            (Self::Boj1194, b'1') | (Self::Boj17244, b'E') => Some(Cell::Exit),
            (Self::Boj17244, b'X') => Some(Cell::Item),
            (Self::Native, _)
            | (Self::Boj1194, b'#' | b'.' | b'a'..=b'f' | b'A'..=b'F')
            | (Self::Boj17244, b'#' | b'.')
            | (Self::Leetcode864, b'#' | b'.' | b'@' | b'a'..=b'z' | b'A'..=b'Z') => {
                Cell::from_symbol(symbol)
            }
            _ => None,
        }
    }

    /// For each byte, the native symbol that it stands for, or 0.
    pub(super) fn to_native(self) -> [u8; 256] {
        std::array::from_fn(|symbol| self.cell(symbol as u8).map_or(0, Cell::symbol))
    }

    pub(crate) fn legend(self) -> &'static str {
        match self {
            Self::Native => "# . @ > & * a-z A-Z",
            Self::Boj1194 => "# . 0 1 a-f A-F",
            Self::Boj17244 => "# . S E X",
            Self::Boj2206 | Self::Boj14442 | Self::Boj1600 => "0 1",
            Self::Leetcode864 => "# . @ a-z A-Z",
        }
    }

    fn symbol_for(self, cell: Cell) -> char {
        (0..128)
            .find(|&symbol| self.cell(symbol) == Some(cell))
            .unwrap_or(cell.symbol())
            .into()
    }

    pub(crate) fn start_symbol(self) -> char {
        self.symbol_for(Cell::Start)
    }

    pub(crate) fn exit_symbol(self) -> char {
        self.symbol_for(Cell::Exit)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
