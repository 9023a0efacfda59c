//! A row's cells, and what the spaces inside it mean.

use std::borrow::Cow;

use super::super::text::{Line, Role, is_blank};
use super::super::{Problem, ReadError};
use super::kind::{is_bits, is_solid};

pub(in crate::format) struct Row<'a> {
    pub line: Line<'a>,
    /// One character a cell.
    pub cells: Cow<'a, str>,
    pub is_spaced: bool,
}

impl<'a> Row<'a> {
    pub(super) fn plain(line: Line<'a>) -> Self {
        Self {
            line,
            cells: line.text.into(),
            is_spaced: matches!(line.role, Role::ListRow | Role::TableRow),
        }
    }

    /// The line as it reads alone: cells set apart by spaces, or else one cell a character.
    pub(super) fn of(line: Line<'a>) -> Self {
        if !is_solid(line.text) && is_spaced(&line) {
            Self {
                line,
                cells: line.words().collect(),
                is_spaced: true,
            }
        } else {
            Self::plain(line)
        }
    }

    pub fn width(&self) -> usize {
        self.cells.chars().count()
    }

    /// The byte offset in the line of cell number `col`, or of the end.
    pub fn offset(&self, col: usize) -> usize {
        let mut cells = self
            .line
            .text
            .char_indices()
            .filter(|&(_, c)| !(self.is_spaced && is_blank(c)));
        cells
            .nth(col)
            .map_or(self.line.text.len(), |(offset, _)| offset)
    }

    pub fn error(&self, col: usize, problem: impl Into<Problem>) -> ReadError {
        ReadError::at(&self.line, self.offset(col), problem)
    }
}

/// Uneven gaps could hide a cell of floor, except among 0 and 1, where floor is written.
fn is_spaced(line: &Line) -> bool {
    let gaps = || {
        line.text
            .split(|c| !is_blank(c))
            .filter(|gap| !gap.is_empty())
            .map(|gap| gap.chars().count())
    };
    let first_gap = gaps().next();
    first_gap.is_some()
        && line.words().all(|word| word.chars().count() == 1)
        && (is_bits(line.text) || gaps().all(|gap| Some(gap) == first_gap))
}

/// Spaces are floor in a native maze whose top and bottom rows have none and whose sides are
/// closed. Elsewhere they separate cells, or are left for the parser to refuse.
pub(super) fn rows_of<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Vec<Row<'a>> {
    let rows: Vec<Row> = lines.clone().map(Row::of).collect();
    let is_wall = |row: Option<&Row>| {
        row.is_some_and(|row| is_solid(row.line.text) && !row.cells.contains('.'))
    };
    let has_floor_spaces = is_wall(rows.first())
        && is_wall(rows.last())
        && lines
            .clone()
            .all(|line| !line.text.starts_with('.') && !line.text.ends_with('.'))
        && lines.clone().any(|line| !is_solid(line.text))
        && !lines.clone().any(|line| line.text.contains(['0', '1']));
    if !has_floor_spaces {
        return rows;
    }
    lines
        .map(|line| Row {
            cells: line.text.replace([' ', '\u{a0}'], ".").into(),
            ..Row::plain(line)
        })
        .collect()
}
