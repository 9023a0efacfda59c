//! Other symbols for the cells, as `--cells start=S,exit=G` names them.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use super::strand::Strand;
use super::text::{Line, is_blank};
use super::tidy::Kind;
use super::{Format, header};
use crate::maze::Cell;

const NAMES: [(&str, Cell); 5] = [
    ("start", Cell::Start),
    ("exit", Cell::Exit),
    ("wall", Cell::Wall),
    ("floor", Cell::Floor),
    ("item", Cell::Item),
];

/// The symbol for each of `NAMES`, where one is given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cells([Option<char>; NAMES.len()]);

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum BadCells {
    /// With the part that is not `name=C`.
    Malformed(String),
    NameTwice(&'static str),
    SymbolTwice(char),
}

impl FromStr for Cells {
    type Err = BadCells;

    fn from_str(text: &str) -> Result<Self, BadCells> {
        let mut cells = Self::default();
        for part in text.split(',') {
            let malformed = || BadCells::Malformed(part.into());
            let (name, symbol) = part.split_once('=').ok_or_else(malformed)?;
            let symbol: char = symbol.parse().map_err(|_| malformed())?;
            let index = NAMES.iter().position(|(known, _)| *known == name.trim());
            let index = index.ok_or_else(malformed)?;
            if cells.0[index].is_some() {
                return Err(BadCells::NameTwice(NAMES[index].0));
            }
            if cells.meaning(symbol).is_some() {
                return Err(BadCells::SymbolTwice(symbol));
            }
            cells.0[index] = Some(symbol);
        }
        Ok(cells)
    }
}

impl fmt::Display for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<String> = NAMES
            .iter()
            .zip(self.0)
            .filter_map(|((name, _), symbol)| Some(format!("{name}={}", symbol?)))
            .collect();
        f.write_str(&parts.join(","))
    }
}

impl Cells {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn with(mut self, cell: Cell, symbol: char) -> Self {
        for (own, (_, named)) in self.0.iter_mut().zip(NAMES) {
            if named == cell {
                *own = Some(symbol);
            }
        }
        self
    }

    fn meaning(&self, symbol: char) -> Option<Cell> {
        let index = self.0.iter().position(|&own| own == Some(symbol))?;
        Some(NAMES[index].1)
    }

    /// At least half of the line is named symbols, wall or floor.
    fn fill(&self, line: &Line) -> bool {
        let is_known = |&c: &char| self.meaning(c).is_some() || c == '#' || c == '.';
        2 * visible(line).filter(is_known).count() >= visible(line).count()
    }

    /// Writes the rows in the symbols of `format`, and leaves the labels as they are.
    pub(super) fn rename<'a>(&self, lines: &[Line<'a>], format: Format) -> Vec<Strand<'a>> {
        let width = |line: &Line| line.text.chars().count();
        let widths: HashSet<usize> = lines.iter().filter(|it| self.fill(it)).map(width).collect();
        let is_cell =
            |c: char| c.is_ascii_alphabetic() || "#.@>*".contains(c) || self.meaning(c).is_some();
        let symbols = self.0.iter().zip(NAMES);
        let renamings: Vec<(char, char)> = symbols
            .filter_map(|(&own, (_, cell))| Some((own?, format.symbol_for(cell))))
            .collect();
        let mut strands = Vec::with_capacity(lines.len());
        for (index, line) in lines.iter().enumerate() {
            let is_row =
                self.fill(line) || widths.contains(&width(line)) && visible(line).all(is_cell);
            let strand = Strand::from(*line);
            if !is_row || header::split(line.text).is_some() || is_size(line, lines.get(index + 1))
            {
                strands.push(strand);
                continue;
            }
            let mut row = strand.rewrite();
            for (at, symbol) in line.text.char_indices() {
                let renaming = renamings.iter().find(|(own, _)| *own == symbol);
                row.put(
                    renaming.map_or(symbol, |it| it.1).encode_utf8(&mut [0; 4]),
                    at,
                );
            }
            strands.push(row.finish(line.text.len(), line.role));
        }
        strands
    }
}

fn visible<'a>(line: &Line<'a>) -> impl Iterator<Item = char> + use<'a> {
    line.text.chars().filter(|&c| !is_blank(c))
}

/// Where digits are cells, a size line is told from a row by not being as wide as the next.
fn is_size(line: &Line, next: Option<&Line>) -> bool {
    Kind::of(line) == Kind::Sizes
        && next.is_some_and(|next| next.words().count() != line.words().count())
}
