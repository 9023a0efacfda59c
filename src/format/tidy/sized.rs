//! A grid under a size line, which says how many of the lines are rows.

use super::super::text::{Line, Role};
use super::super::{LayoutProblem, Limit, ReadError, SettingProblem};
use super::kind::{Kind, gives_number, is_bits, resembles_row};
use super::row::{Row, rows_of};
use super::{Judged, Sheet, refuse_row_inside};
use crate::maze::MAX_SIDE;

pub(in crate::format) struct SizeLine<'a> {
    pub line: Line<'a>,
    /// In the order written.
    pub sides: [usize; 2],
    pub third_number: Option<Line<'a>>,
    /// Whichever of the sides the rows bear out.
    pub width: usize,
}

impl SizeLine<'_> {
    pub(super) fn height(&self) -> usize {
        self.sides[0] + self.sides[1] - self.width
    }
}

pub(super) fn find_size_line(lines: &[Judged]) -> Option<usize> {
    let first = lines
        .iter()
        .position(|judged| matches!(judged.kind, Kind::Sizes | Kind::Row))?;
    (lines[first].kind == Kind::Sizes).then_some(first)
}

pub(super) fn may_be_row(judged: &Judged) -> bool {
    judged.kind.may_be_row() || judged.kind == Kind::Sizes && is_bits(judged.line.text)
}

/// Spaces may be floor or may set cells apart, so a line can have two widths.
fn has_width(line: Line, width: usize) -> bool {
    line.text.chars().count() == width || Row::of(line).width() == width
}

pub(super) fn read_size<'a>(line: Line<'a>, below: &[Judged]) -> Result<SizeLine<'a>, ReadError> {
    let mut numbers = line.words();
    let mut side = || match numbers.next().and_then(|number| number.parse().ok()) {
        Some(0) => Err(ReadError::at(&line, 0, LayoutProblem::ZeroSize)),
        Some(side) if side <= MAX_SIDE => Ok(side),
        _ => Err(ReadError::at(&line, 0, Limit::Side)),
    };
    let sides = [side()?, side()?];
    let third_number = numbers
        .next()
        .map(|number| line.slice(line.text.len() - number.len(), line.text.len()));

    let run: Vec<&Judged> = below
        .iter()
        .skip_while(|j| !may_be_row(j))
        .take_while(|j| may_be_row(j))
        .take(sides[0].max(sides[1]))
        .collect();
    let widths: Vec<usize> = run
        .iter()
        .map(|judged| Row::of(judged.line).width())
        .collect();
    let support = |width: usize, height: usize| {
        let first_rows = || run.iter().zip(&widths).take(height.max(1));
        let exact = first_rows().filter(|&(_, &found)| found == width).count();
        let loose = first_rows()
            .filter(|&(j, &found)| found == width || j.line.text.len() == width)
            .count();
        (exact == height, loose == height, loose)
    };
    let width = if support(sides[0], sides[1]) > support(sides[1], sides[0]) {
        sides[0]
    } else {
        sides[1]
    };
    Ok(SizeLine {
        line,
        sides,
        third_number,
        width,
    })
}

pub(super) fn take<'a>(
    sheet: &mut Sheet<'a>,
    lines: &[Judged<'a>],
    size_at: usize,
) -> Result<(), ReadError> {
    let (mut above, mut below) = (&lines[..size_at], &lines[size_at + 1..]);
    let size = read_size(lines[size_at].line, below)?;
    let is_label = |judged: &Judged| {
        judged.kind == Kind::Label && !resembles_row(judged.line.text, size.width)
    };

    let between = below
        .iter()
        .take_while(|judged| is_label(judged) || judged.kind == Kind::Header)
        .count();
    let captions = &below[..between];
    below = &below[between..];

    // A label counts as a row, to be refused as one, only if the grid goes on after it.
    let may_end = |at: usize| !below[at..].iter().any(|judged| judged.kind == Kind::Row);
    let ends_at = |at: usize| match below[at].kind {
        Kind::Sizes => !is_bits(below[at].line.text),
        Kind::Label => below[at].line.role == Role::Edge || is_label(&below[at]) && may_end(at),
        Kind::Header | Kind::Row | Kind::Word | Kind::Number => false,
    };
    let found = (0..below.len().min(size.height()))
        .take_while(|&at| !ends_at(at))
        .count();
    let (rows, rest) = below.split_at(found);
    if found < size.height() {
        refuse_row_inside(captions.last(), size.width)?;
        refuse_row_inside(rest.first(), size.width)?;
        let problem = LayoutProblem::TooFewRows {
            rows: size.height(),
            cols: size.width,
            found,
        };
        return Err(ReadError::at(&size.line, 0, problem));
    }
    sheet.rows = rows_of(rows.iter().map(|judged| judged.line));

    if let Some(extra) = rest
        .first()
        .filter(|next| continues_grid(sheet, next, size.width))
    {
        let problem = LayoutProblem::TooManyRows {
            size_line: size.line.number,
            rows: found,
        };
        return Err(ReadError::at(&extra.line, 0, problem));
    }
    // Above a 0/1 grid a number is a count of jumps, so one that stands further up must not vanish.
    let mut numbers = above.iter().filter(|judged| judged.kind == Kind::Number);
    if let [labels @ .., last] = above
        && last.kind == Kind::Number
    {
        sheet.lead_number = Some(last.line);
        above = labels;
    } else if let Some(number) = numbers.next_back().filter(|_| sheet.is_bits()) {
        return Err(ReadError::at(
            &number.line,
            0,
            SettingProblem::JumpsTooFarUp,
        ));
    }
    sheet.lead_label = above
        .iter()
        .map(|judged| judged.line)
        .rfind(|line| line.role != Role::Edge)
        .filter(|line| gives_number(line.text));
    sheet.size = Some(size);
    sheet.clear_above(above)?;
    sheet.clear_above(captions)?;
    sheet.clear_below(rest)
}

fn continues_grid(sheet: &Sheet, next: &Judged, width: usize) -> bool {
    let text = next.line.text;
    let only = |symbols: &str| text.chars().all(|c| symbols.contains(c));
    match next.kind {
        Kind::Row => true,
        Kind::Header => false,
        Kind::Label => resembles_row(text, width),
        Kind::Word => {
            has_width(next.line, width)
                && (sheet.may_be_native() || only("abcdefABCDEF.") || only("SEX."))
        }
        Kind::Number | Kind::Sizes => {
            Row::of(next.line).width() == width && is_bits(text) && sheet.has_digits()
        }
    }
}
