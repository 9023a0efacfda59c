//! The list of formats. What is known about each is in `formats`.

use std::fmt;

use super::formats::{self, Description, Layout};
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
    /// A 0/1 grid in which `1` is floor, with nothing but walls in the way.
    Boj2178,
    /// Items to collect, with no exit. A file may hold several mazes.
    Boj4991,
    /// Nested JSON arrays of 0 and 1, and a number of wall breaks.
    Leetcode1293,
}

impl Format {
    pub(crate) const ALL: [Self; 10] = [
        Self::Native,
        Self::Boj1194,
        Self::Boj17244,
        Self::Boj2206,
        Self::Boj14442,
        Self::Boj1600,
        Self::Leetcode864,
        Self::Boj2178,
        Self::Boj4991,
        Self::Leetcode1293,
    ];

    pub(crate) fn description(self) -> &'static Description {
        match self {
            Self::Native => &formats::native::FORMAT,
            Self::Boj1194 => &formats::boj1194::FORMAT,
            Self::Boj17244 => &formats::boj17244::FORMAT,
            Self::Boj2206 => &formats::boj2206::FORMAT,
            Self::Boj14442 => &formats::boj14442::FORMAT,
            Self::Boj1600 => &formats::boj1600::FORMAT,
            Self::Leetcode864 => &formats::leetcode864::FORMAT,
            Self::Boj2178 => &formats::boj2178::FORMAT,
            Self::Boj4991 => &formats::boj4991::FORMAT,
            Self::Leetcode1293 => &formats::leetcode1293::FORMAT,
        }
    }

    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        self.description().name
    }

    /// What this format's judge expects for a route of `moves` moves, or for no route.
    pub fn answer(self, moves: Option<usize>) -> i64 {
        moves.map_or(-1, |moves| moves as i64 + i64::from(self.counts_cells()))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.name() == name)
    }

    pub(crate) fn counts_cells(self) -> bool {
        self.description().counts_cells
    }

    /// Cells are `0` and `1`, and the route runs from the top left to the bottom right.
    pub(crate) fn is_binary(self) -> bool {
        self.description().is_corner_to_corner
    }

    pub(crate) fn is_width_first(self) -> bool {
        matches!(
            self.description().layout,
            Layout::WidthFirst | Layout::WidthFirstSpaced | Layout::Cases
        )
    }

    /// The judge gives several mazes in one input, and wants an answer for each.
    pub(crate) fn has_cases(self) -> bool {
        self.description().layout == Layout::Cases
    }

    /// For each byte, the native symbol that it stands for, or 0.
    pub(super) fn to_native(self) -> [u8; 256] {
        let mut table = [0; 256];
        for (symbol, cell) in self.description().cells() {
            table[usize::from(symbol)] = cell.symbol();
        }
        table
    }

    /// Its symbols, as `# . 0 1 a-f A-F`.
    pub(crate) fn legend(self) -> String {
        let description = self.description();
        let mut legend: Vec<String> = Vec::new();
        for &(symbol, _) in description.symbols {
            legend.push(char::from(symbol).into());
        }
        if let Some(last) = ('a'..='z').take(description.letters).last() {
            legend.push(format!("a-{last} A-{}", last.to_ascii_uppercase()));
        }
        legend.join(" ")
    }

    /// The native symbol, if this format has none.
    pub(crate) fn symbol_for(self, cell: Cell) -> char {
        let own = self.description().cells().find(|&(_, it)| it == cell);
        own.map_or(cell.symbol(), |(symbol, _)| symbol).into()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
