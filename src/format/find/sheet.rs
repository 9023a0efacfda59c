//! The parts of a text that say something about one maze.

use super::super::text::{Line, Role};
use super::super::{
    Cells, Doubt, Header, LayoutProblem, Limit, ReadError, SettingProblem, Warning, WordLines,
    header,
};
use super::candidates::{self, Size};
use super::counts::{self, Count};
use super::kind::{Kind, is_bits, resembles_row, row_inside};
use super::row::{Row, rows_of};
use super::{Judged, Place};
use crate::maze::{MAX_SIDE, count_bytes};

#[derive(Clone)]
pub(in crate::format) struct Sheet<'a> {
    pub headers: Vec<Line<'a>>,
    pub size: Option<(Line<'a>, Size)>,
    /// The third number of the size line, or the `k` of a grid that has no size line.
    pub breaks: Count<'a>,
    pub jumps: Count<'a>,
    /// Never empty.
    pub rows: Vec<Row<'a>>,
    pub warnings: Vec<Warning>,
}

impl<'a> Sheet<'a> {
    /// The grid and its size, with nothing from the lines round it.
    pub(super) fn of_rows(place: Place<'_, 'a>, word_lines: WordLines, cells: Cells) -> Self {
        let candidate = place.candidate;
        let lines = &place.lines[match word_lines {
            WordLines::Row => candidate.rows.clone(),
            WordLines::Label => candidate.sure.clone(),
        }];
        let top = place.lines[candidate.top].line;
        let third = top.words().nth(2).filter(|_| candidate.size.is_some());
        let sheet = Self {
            headers: Vec::new(),
            size: candidate.size.map(|size| (top, size)),
            breaks: Ok(third.map(|it| top.ending(it))),
            jumps: Ok(None),
            rows: rows_of(lines.iter().map(|it| it.written)),
            warnings: Vec::new(),
        };
        sheet.renamed(cells)
    }

    pub(super) fn new(
        place: Place<'_, 'a>,
        breaks: Count<'a>,
        word_lines: WordLines,
        cells: Cells,
    ) -> Result<Self, ReadError> {
        let mut sheet = Self::of_rows(place, word_lines, cells);
        let candidate = place.candidate;
        let first_row = candidate.rows.start;
        let captions = &place.lines[first_row.min(candidate.top + 1)..first_row];
        let width = sheet.size.map_or(sheet.rows[0].width(), |(_, it)| it.cols);
        let above = sheet.size.map_or(place.above, |_| captions);
        match sheet.size {
            Some((line, size)) => sheet.check_size(&line, size, place)?,
            None => sheet.check_indent()?,
        }
        let found = sheet.rows.len();
        let is_short = sheet.size.is_none_or(|(_, size)| found < size.rows);
        let neighbours = above.last().into_iter().chain(place.below.first());
        for it in neighbours.filter(|_| is_short) {
            if let Some(offset) = row_inside(&it.line, width).filter(|_| it.kind == Kind::Label) {
                return Err(ReadError::at(&it.line, offset, LayoutProblem::RowAmongText));
            }
            if it.kind == Kind::Word && it.line.text.len().abs_diff(width) == 1 {
                sheet.warn(&it.line, Doubt::RowAsLabel(it.line.text.into()));
            }
        }
        if let Some((line, Size { rows, cols, .. })) = sheet.size.filter(|_| is_short) {
            return Err(line.error(LayoutProblem::TooFewRows { rows, cols, found }));
        }
        sheet.take_headers(place, captions)?;
        if sheet.size.is_none() {
            sheet.breaks = breaks;
        } else if sheet.is_bits() {
            sheet.jumps = counts::jumps(place, sheet.rows[0].is_spaced || width == 1);
        }
        Ok(sheet)
    }

    fn check_size(&self, line: &Line, size: Size, place: Place) -> Result<(), ReadError> {
        if size.rows.min(size.cols) == 0 {
            return Err(line.error(LayoutProblem::ZeroSize));
        } else if size.rows.max(size.cols) > MAX_SIDE {
            return Err(line.error(Limit::Side));
        }
        let end = place.candidate.rows.end;
        let is_extra_row = |next: &&Judged| {
            let text = next.line.text;
            let is_in_grid = |symbol: u8| self.count(symbol) > 0;
            let is_next_maze =
                || (end..=end + 1).any(|at| candidates::sized(place.lines, at).is_some());
            match next.kind {
                // After a gap, another maze may begin.
                Kind::Row => {
                    candidates::touches_as_row(place.lines, end)
                        || next.has_width(size.cols) && !place.below.is_empty()
                }
                Kind::Header => false,
                Kind::Label => resembles_row(text, size.cols),
                Kind::Word => {
                    let is_cell = |it: u8| b"abcdefABCDEF.".contains(&it) || is_in_grid(it);
                    next.has_width(size.cols) && (is_in_grid(b'@') || text.bytes().all(is_cell))
                }
                Kind::Number | Kind::Sizes => {
                    let has_digits = is_in_grid(b'0') || is_in_grid(b'1');
                    next.width() == size.cols && is_bits(text) && has_digits && !is_next_maze()
                }
            }
        };
        match place.lines.get(end).filter(is_extra_row) {
            Some(extra) if self.rows.len() == size.rows => {
                let problem = LayoutProblem::TooManyRows {
                    size_line: line.number,
                    rows: size.rows,
                };
                Err(extra.line.error(problem))
            }
            Some(_) | None => Ok(()),
        }
    }

    /// A row that is set further in may have lost cells of floor.
    fn check_indent(&self) -> Result<(), ReadError> {
        let mut rows = &self.rows[..];
        // Copying often leaves the first row's indent behind, or puts the row after a quote.
        let first = &rows[0].line;
        let is_after_text = first.whole[..first.place(0)].contains(|c: char| c.is_ascii_graphic());
        if rows.len() > 1 && (first.indent == 0 && rows.len() > 2 || is_after_text) {
            rows = &rows[1..];
        }
        let indent = |row: &Row| row.line.indent - row.leading_floor;
        let is_shifted =
            |row: &&Row| row.line.role == Role::Text && indent(row) != indent(&rows[0]);
        match rows.iter().find(is_shifted) {
            Some(row) => Err(row.line.error(LayoutProblem::UnevenIndent)),
            None => Ok(()),
        }
    }

    /// Refuses what looks like a setting and would otherwise be lost.
    fn take_headers(
        &mut self,
        place: Place<'_, 'a>,
        captions: &[Judged<'a>],
    ) -> Result<(), ReadError> {
        let above = || place.above.iter().chain(captions);
        let is_header = |it: &&Judged| it.kind == Kind::Header;
        self.headers = above().filter(is_header).map(|it| it.line).collect();
        let below = if place.is_last { place.below } else { &[] };
        if let Some(it) = below.iter().find(is_header) {
            return Err(it.line.error(SettingProblem::BelowGrid));
        }
        let is_native =
            self.count(b'@') + self.count(b'&') > 0 && self.rows[0].line.role == Role::Text;
        for it in above().chain(below).filter(|it| it.kind != Kind::Header) {
            // A judge's grid takes no settings, but dropping `breaks = 1` there would mislead as much.
            if let Some(meant) =
                header::slip(it.line.text).filter(|&it| is_native || it != Header::Title)
            {
                return Err(it.line.error(SettingProblem::Misspelt(meant)));
            }
        }
        let upwards = place.above.iter().rev();
        let settings = upwards.take_while(|it| it.line.text.contains(':'));
        for it in settings.filter(|it| is_native && it.kind != Kind::Header) {
            if let Some(name) = header::unknown(it.line.text) {
                self.warn(&it.line, Doubt::UnknownHeader(name.into()));
            }
        }
        Ok(())
    }

    fn warn(&mut self, line: &Line, text: Doubt) {
        let line = line.number;
        self.warnings.push(Warning { line, text });
    }

    /// With native symbols in place of the named ones.
    pub fn renamed(mut self, cells: Cells) -> Self {
        for row in self.rows.iter_mut().filter(|_| !cells.is_empty()) {
            row.cells = row.cells.chars().map(|it| cells.native(it)).collect();
        }
        self
    }

    pub fn count(&self, symbol: u8) -> usize {
        let in_row = |row: &Row| count_bytes(row.cells.as_bytes(), |it| it == symbol);
        self.rows.iter().map(in_row).sum()
    }

    /// Whether every cell is 0 or 1.
    pub fn is_bits(&self) -> bool {
        self.rows.iter().all(|row| is_bits(&row.cells))
    }
}
