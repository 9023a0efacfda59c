//! Finds the grid in a text as people bring it, by four rules.
//!
//! 1. Blank lines, line endings and the space round a line mean nothing.
//! 2. Each line is judged by its own look (`kind`): a row, a header, a size line, a label, or
//!    doubtful, as a lone word or number is.
//! 3. The grid is a bracketed list of strings (`list`), or else the rows that a size line counts
//!    (`sized`), or else everything from the first row to the last (`bare`).
//! 4. Whatever is left is dropped, unless it looks like a row or a setting: that is an error.

mod bare;
mod kind;
mod list;
mod row;
mod sized;
mod split;

pub(super) use kind::{Kind, is_bits};
pub(super) use row::Row;
pub(super) use sized::SizeLine;
pub(super) use split::{Split, split};

use super::text::{Line, Role};
use super::{Doubt, Header, LayoutProblem, Limit, ReadError, SettingProblem, Warning, header};
use crate::maze::MAX_SIDE;

/// Room for the tallest grid and a page of text round it.
const MAX_LINES: usize = MAX_SIDE + 1000;
/// Room for the widest row with spaces between its cells.
const MAX_LINE_BYTES: usize = MAX_SIDE * 8;

/// The parts of a text that say something about the maze.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub headers: Vec<Line<'a>>,
    /// A lone number directly above the size line.
    pub lead_number: Option<Line<'a>>,
    /// A label directly above the size line that gives a number.
    pub lead_label: Option<Line<'a>>,
    pub size: Option<SizeLine<'a>>,
    /// Never empty.
    pub rows: Vec<Row<'a>>,
    /// The number that follows nested lists of 0 and 1.
    pub number_after: Option<Line<'a>>,
    pub is_list: bool,
    pub is_wrapped: bool,
    pub has_labels: bool,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy)]
struct Judged<'a> {
    line: Line<'a>,
    kind: Kind,
}

fn judge<'a>(lines: &[Line<'a>]) -> Vec<Judged<'a>> {
    let judged = |&line: &Line<'a>| Judged {
        line,
        kind: Kind::of(&line),
    };
    lines.iter().map(judged).collect()
}

/// There must be a line.
pub(super) fn tidy<'a>(lines: &[Line<'a>]) -> Result<Sheet<'a>, ReadError> {
    if lines.len() > MAX_LINES {
        return Err(ReadError::at(&lines[MAX_SIDE], 0, Limit::Rows));
    }
    let mut lines = judge(lines);
    let mut sheet = Sheet::default();
    if let Some(opening) = list::find_opening(&lines) {
        list::take(&mut sheet, &lines, opening)?;
    } else if let Some(long) = lines
        .iter()
        .find(|judged| judged.line.text.len() > MAX_LINE_BYTES)
    {
        return Err(ReadError::at(&long.line, 0, Limit::Side));
    } else if let Some(size) = sized::find_size_line(&lines) {
        sized::take(&mut sheet, &lines, size)?;
    } else {
        sheet.number_after = take_breaks(&mut lines);
        bare::take(&mut sheet, &lines)?;
    }
    Ok(sheet)
}

/// Takes out the `k` of nested lists of 0 and 1: the number right after them, or a `k = 1` near.
fn take_breaks<'a>(lines: &mut Vec<Judged<'a>>) -> Option<Line<'a>> {
    let is_listed = |it: &Judged| it.line.role == Role::ListRow && is_bits(it.line.text);
    let mut after = lines.iter().rposition(is_listed)? + 1;
    while lines
        .get(after)
        .is_some_and(|it| it.line.role == Role::Edge)
    {
        after += 1;
    }
    let number_in = |index: usize| {
        let line = lines.get(index)?.line;
        let text = line.text.trim_end_matches(|c: char| !c.is_ascii_digit());
        let lead = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let mut words = lead
            .rsplit([' ', ',', '"', '=', ':'])
            .filter(|it| !it.is_empty());
        let is_count = match words.next() {
            Some(name) => name.eq_ignore_ascii_case("k"),
            None => index == after && !text.is_empty(),
        };
        is_count.then(|| (index, line.slice(lead.len(), text.len())))
    };
    let (index, number) = (after..lines.len()).chain(0..after).find_map(number_in)?;
    lines.remove(index);
    Some(number)
}

fn second_maze(line: &Line) -> ReadError {
    ReadError::at(line, 0, LayoutProblem::SecondMaze)
}

/// Refuses a line next to the grid that holds one more row.
fn refuse_row_inside(judged: Option<&Judged>, width: usize) -> Result<(), ReadError> {
    let label = judged.filter(|judged| judged.kind == Kind::Label);
    match label.and_then(|label| Some((label, kind::row_inside(&label.line, width)?))) {
        Some((label, offset)) => Err(ReadError::at(
            &label.line,
            offset,
            LayoutProblem::RowAmongText,
        )),
        None => Ok(()),
    }
}

impl<'a> Sheet<'a> {
    /// Takes the headers from above the grid and drops the labels.
    fn clear_above(&mut self, lines: &[Judged<'a>]) -> Result<(), ReadError> {
        for judged in lines {
            match judged.kind {
                Kind::Header => self.headers.push(judged.line),
                Kind::Row => {
                    return Err(ReadError::at(&judged.line, 0, LayoutProblem::RowAboveMaze));
                }
                Kind::Sizes | Kind::Word | Kind::Number | Kind::Label => {
                    self.drop_label(&judged.line)?
                }
            }
        }
        Ok(())
    }

    /// Drops the labels below the grid, such as the expected answer.
    fn clear_below(&mut self, lines: &[Judged<'a>]) -> Result<(), ReadError> {
        for (n, judged) in lines.iter().enumerate() {
            let more_follows = || lines[n + 1..].iter().any(|later| later.kind.may_be_row());
            match judged.kind {
                Kind::Row => return Err(second_maze(&judged.line)),
                Kind::Sizes | Kind::Header if more_follows() => {
                    return Err(second_maze(&judged.line));
                }
                Kind::Header => {
                    return Err(ReadError::at(&judged.line, 0, SettingProblem::BelowGrid));
                }
                Kind::Sizes | Kind::Word | Kind::Number | Kind::Label => {
                    self.drop_label(&judged.line)?
                }
            }
        }
        Ok(())
    }

    fn drop_label(&mut self, line: &Line) -> Result<(), ReadError> {
        if line.role == Role::Edge {
            self.is_wrapped = true;
            return Ok(());
        }
        self.has_labels = true;
        match header::slip(line.text).or_else(|| header::decorated(line.text)) {
            // A judge's grid takes no settings, but dropping `breaks = 1` there would mislead as much.
            Some(meant) if self.may_be_native() || meant != Header::Title => {
                Err(ReadError::at(line, 0, SettingProblem::Misspelt(meant)))
            }
            _ => Ok(()),
        }
    }

    pub fn has(&self, symbol: u8) -> bool {
        self.rows
            .iter()
            .any(|row| memchr::memchr(symbol, row.cells.as_bytes()).is_some())
    }

    pub fn count(&self, symbol: u8) -> usize {
        let in_row = |row: &Row| memchr::memchr_iter(symbol, row.cells.as_bytes()).count();
        self.rows.iter().map(in_row).sum()
    }

    pub fn note(&mut self, row: usize, doubt: Doubt) {
        self.warnings.push(Warning {
            line: self.rows[row].line.number,
            text: doubt,
        });
    }

    fn has_digits(&self) -> bool {
        self.has(b'0') || self.has(b'1')
    }

    /// Whether every cell is 0 or 1.
    pub fn is_bits(&self) -> bool {
        self.rows.iter().all(|row| kind::is_bits(&row.cells))
    }

    /// It has a native start, or no other format's.
    fn may_be_native(&self) -> bool {
        !self.is_list && (self.has(b'@') || self.has(b'&') || !self.has(b'0') && !self.has(b'S'))
    }
}
