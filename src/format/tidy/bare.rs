//! A grid with no size line, which runs from the first row to the last.

use super::super::text::Role;
use super::super::{Doubt, LayoutProblem, ReadError, Warning};
use super::kind::{Kind, has_mark, is_bits, is_solid, resembles_row};
use super::row::rows_of;
use super::{Judged, Sheet, refuse_row_inside, second_maze};

pub(super) fn take<'a>(sheet: &mut Sheet<'a>, lines: &[Judged<'a>]) -> Result<(), ReadError> {
    let (first, last) = sure_rows(lines)?;
    if let Some(intruder) = lines[first..last].iter().find(|judged| match judged.kind {
        Kind::Sizes => !is_bits(judged.line.text),
        Kind::Header => true,
        Kind::Label => judged.line.role == Role::Edge,
        Kind::Row | Kind::Word | Kind::Number => false,
    }) {
        return Err(second_maze(&intruder.line));
    }
    let as_rows =
        |from: usize, to: usize| rows_of(lines[from..=to].iter().map(|judged| judged.line));
    sheet.rows = as_rows(first, last);

    let width = sheet.rows[0].width();
    let has_digits = sheet.has_digits();
    let joins = |judged: &&Judged| {
        let text = judged.line.text;
        match judged.kind {
            Kind::Word if has_mark(text) => text.len().abs_diff(width) <= 1,
            Kind::Word => text.len() == width,
            Kind::Number => has_digits && is_bits(text) && text.len() == width,
            Kind::Sizes => has_digits && is_bits(text),
            Kind::Label => resembles_row(text, width),
            Kind::Header | Kind::Row => false,
        }
    };
    let top = first - lines[..first].iter().rev().take_while(joins).count();
    let bottom = last + lines[last + 1..].iter().take_while(joins).count();
    if (top, bottom) != (first, last) {
        sheet.rows = as_rows(top, bottom);
    }
    refuse_row_inside(lines[..top].last(), width)?;
    refuse_row_inside(lines.get(bottom + 1), width)?;
    sheet.clear_above(&lines[..top])?;
    sheet.clear_below(&lines[bottom + 1..])?;

    // In a clean file a word as wide as the grid is a row. Beside labels, or set apart, it may be either.
    let gap = |at: usize| lines[at + 1].line.number - lines[at].line.number;
    let is_even = (top..bottom).all(|at| gap(at) == gap(top));
    let is_doubtful = |judged: &&Judged| match judged.kind {
        Kind::Word => sheet.has_labels || sheet.is_wrapped || !is_even,
        Kind::Number => true,
        Kind::Header | Kind::Sizes | Kind::Row | Kind::Label => false,
    };
    if let Some(doubt) = lines[top..first]
        .iter()
        .chain(&lines[last + 1..=bottom])
        .find(is_doubtful)
    {
        return Err(ReadError::at(&doubt.line, 0, LayoutProblem::LabelOrRow));
    }
    // Copying often leaves the first row's indent behind, or puts the row after a quote.
    let mut grid = &lines[top..=bottom];
    if grid.len() > 1 && (grid[0].line.indent == 0 && grid.len() > 2 || sheet.is_wrapped) {
        grid = &grid[1..];
    }
    if let Some(shifted) = grid.iter().find(|it| it.line.indent != grid[0].line.indent) {
        return Err(ReadError::at(&shifted.line, 0, LayoutProblem::UnevenIndent));
    }

    for word in lines[top..first]
        .iter()
        .chain(&lines[last + 1..=bottom])
        .filter(|judged| judged.kind == Kind::Word)
    {
        sheet.warnings.push(Warning {
            line: word.line.number,
            text: Doubt::WordAsRow,
        });
    }
    for near in lines[..top].last().into_iter().chain(lines.get(bottom + 1)) {
        let text = near.line.text;
        let is_rowlike = match near.kind {
            Kind::Word => sheet.may_be_native(),
            Kind::Label => {
                is_solid(text) && text.len() == width && text.contains(char::is_alphabetic)
            }
            Kind::Header | Kind::Sizes | Kind::Row | Kind::Number => false,
        };
        if is_rowlike && !text.starts_with("```") && !text.ends_with(':') {
            let text = Doubt::RowAsLabel(text[..text.len().min(40)].into());
            sheet.warnings.push(Warning {
                line: near.line.number,
                text,
            });
        }
    }
    Ok(())
}

/// The first and last line that can only be a row. A grid of letters alone has none, and counts
/// only if the text holds nothing else.
fn sure_rows(lines: &[Judged]) -> Result<(usize, usize), ReadError> {
    let is_row = |judged: &Judged| judged.kind == Kind::Row;
    if let Some(span) = lines
        .iter()
        .position(is_row)
        .zip(lines.iter().rposition(is_row))
    {
        return Ok(span);
    }
    let first = lines
        .iter()
        .take_while(|judged| judged.kind == Kind::Header)
        .count();
    match lines[first..]
        .iter()
        .find(|judged| judged.kind != Kind::Word)
    {
        None if first < lines.len() => Ok((first, lines.len() - 1)),
        stray => {
            let line = &stray.unwrap_or(&lines[lines.len() - 1]).line;
            Err(ReadError::at(line, 0, LayoutProblem::NoMaze))
        }
    }
}
