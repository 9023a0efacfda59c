//! A tidied text, read in one format.

use super::guess::lone_door;
use super::text::Line;
use super::tidy::{Row, Sheet};
use super::{
    Count, Doubt, Format, GridProblem, Header, Layout, Limit, Parsed, Problem, ReadError,
    SettingProblem, Warning, header,
};
use crate::maze::{Cell, MAX_ITEMS, MAX_SIDE, Maze, Settings, landmarks};

/// How many starts one message names.
const STARTS_NAMED: usize = 40;

/// What becomes of rows that are shorter than the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ShortRows {
    #[default]
    Refused,
    /// Filled with walls.
    Padded,
}

pub(super) fn build(
    mut sheet: Sheet,
    format: Format,
    short_rows: ShortRows,
) -> Result<Parsed, ReadError> {
    let settings = settings(&sheet, format)?;
    let cols = width(&sheet, short_rows)?;
    let mut symbols = symbols(&sheet, format, cols, short_rows)?;
    let error_at =
        |index: usize, problem: Problem| sheet.rows[index / cols].error(index % cols, problem);

    if format.is_binary() {
        let last = symbols.len() - 1;
        if let Some(corner) = [0, last]
            .into_iter()
            .find(|&corner| symbols[corner] == Cell::Wall.symbol())
        {
            return Err(error_at(corner, GridProblem::WallInCorner(format).into()));
        }
        symbols[last] = Cell::Exit.symbol();
        symbols[0] = if last == 0 {
            Cell::StartOnExit
        } else {
            Cell::Start
        }
        .symbol();
    }
    let starts =
        || memchr::memchr2_iter(Cell::Start.symbol(), Cell::StartOnExit.symbol(), &symbols);
    if let Some(second) = starts().nth(1) {
        let places = starts().take(STARTS_NAMED).map(|index| {
            let row = &sheet.rows[index / cols];
            (row.line.number, row.line.column(row.offset(index % cols)))
        });
        let problem = GridProblem::SeveralStarts {
            count: starts().count(),
            places: places.collect(),
        };
        return Err(error_at(second, problem.into()));
    }
    if let Some(extra) = memchr::memchr_iter(Cell::Item.symbol(), &symbols).nth(MAX_ITEMS) {
        return Err(error_at(extra, Limit::Items.into()));
    }

    sheet.warnings.extend(swapped_size(&sheet, format));
    let title_changed = sheet
        .headers
        .iter()
        .any(|line| line.text.contains(char::is_control));
    let description = format.description();
    let is_reshaped = sheet.is_list && description.layout != Layout::RowList
        || sheet.lead_number.is_some() && description.jumps != Count::AboveSize;
    if description.breaks == Count::AfterGrid && sheet.number_after.is_none() {
        sheet.note(0, Doubt::NoBreaksGiven);
    }
    let maze = Maze::from_symbols(cols, symbols, settings);
    note_nothing_to_do(&mut sheet, &maze);
    note_rule_of_stars(&mut sheet, &maze);
    Ok(Parsed {
        maze,
        format,
        has_extra_text: sheet.has_labels || title_changed || is_reshaped,
        first_row_line: sheet.rows[0].line.number,
        warnings: sheet.warnings,
    })
}

fn settings(sheet: &Sheet, format: Format) -> Result<Settings, ReadError> {
    let description = format.description();
    let third_number = sheet.size.as_ref().and_then(|size| size.third_number);
    if let Some(number) = third_number.filter(|_| description.breaks != Count::AfterSize) {
        return Err(ReadError::at(
            &number,
            0,
            SettingProblem::ThirdNumber(format),
        ));
    }
    if description.layout == Layout::Headers {
        return header::settings(&sheet.headers);
    }
    if let Some(line) = sheet.headers.first() {
        return Err(ReadError::at(line, 0, SettingProblem::NotNative(format)));
    }
    let count = |count: Count, header: Header| {
        let required = |number: Option<Line>, problem: SettingProblem| match number {
            Some(number) => header::budget(&number, header),
            None => {
                let line = sheet
                    .size
                    .as_ref()
                    .map_or(&sheet.rows[0].line, |size| &size.line);
                Err(ReadError::at(line, 0, problem))
            }
        };
        match count {
            Count::Always(count) => Ok(count),
            Count::InHeader => Ok(0),
            Count::AboveSize => required(sheet.lead_number, SettingProblem::JumpsMissing(format)),
            Count::AfterSize => required(third_number, SettingProblem::BreaksMissing(format)),
            Count::AfterGrid => sheet
                .number_after
                .map_or(Ok(0), |it| header::budget(&it, header)),
        }
    };
    Ok(Settings {
        goal: description.goal,
        breaks: count(description.breaks, Header::Breaks)?,
        jumps: count(description.jumps, Header::Jumps)?,
        ..Settings::default()
    })
}

/// The size line's width, or else the commonest one, so that the odd row out takes the blame.
fn width(sheet: &Sheet, short_rows: ShortRows) -> Result<usize, ReadError> {
    if let Some(row) = sheet.rows.get(MAX_SIDE) {
        return Err(ReadError::at(&row.line, 0, Limit::Rows));
    }
    let widths: Vec<usize> = sheet.rows.iter().map(Row::width).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    let mut votes = vec![0; widest.min(MAX_SIDE) + 1];
    for (row, &width) in sheet.rows.iter().zip(&widths) {
        match width {
            0 => return Err(row.error(0, GridProblem::EmptyRow)),
            1..=MAX_SIDE => votes[width] += 1,
            _ => return Err(ReadError::at(&row.line, 0, Limit::Side)),
        }
    }
    let commonest = widths
        .iter()
        .rev()
        .copied()
        .max_by_key(|&width| votes[width])
        .unwrap_or(1);
    let width = sheet.size.as_ref().map_or(commonest, |size| size.width);
    Ok(match short_rows {
        ShortRows::Padded => width.max(widest),
        ShortRows::Refused => width,
    })
}

fn symbols(
    sheet: &Sheet,
    format: Format,
    cols: usize,
    short_rows: ShortRows,
) -> Result<Vec<u8>, ReadError> {
    let to_native = format.to_native();
    let mut symbols = Vec::with_capacity(sheet.rows.len() * cols);
    for row in &sheet.rows {
        let from = symbols.len();
        if to_native[usize::from(Cell::Wall.symbol())] == 0 {
            symbols.extend(
                row.cells
                    .bytes()
                    .map(|symbol| to_native[usize::from(symbol)]),
            );
        } else {
            // Walls and floor are written as they are kept.
            symbols.extend_from_slice(row.cells.as_bytes());
            for (col, symbol) in landmarks(row.cells.as_bytes()) {
                symbols[from + col] = to_native[usize::from(symbol)];
            }
        }
        // Every byte before the first unknown one is ASCII, so its offset is also its column.
        if let Some(col) = memchr::memchr(0, &symbols[from..]) {
            let symbol = row.cells[col..].chars().next().unwrap_or('?');
            return Err(row.error(col, unknown_symbol(sheet, format, symbol)));
        }
        let found = symbols.len() - from;
        if found != cols && short_rows == ShortRows::Refused {
            let size_line = sheet.size.as_ref().map(|size| size.line.number);
            let problem = GridProblem::Ragged {
                found,
                cols,
                size_line,
            };
            return Err(row.error(found.min(cols), problem));
        }
        symbols.resize(from + cols, Cell::Wall.symbol());
    }
    Ok(symbols)
}

fn unknown_symbol(sheet: &Sheet, format: Format, symbol: char) -> GridProblem {
    match symbol {
        ' ' => GridProblem::SpaceInRow,
        '…' => GridProblem::Ellipsis,
        _ if sheet.headers.is_empty() => GridProblem::UnknownSymbol(symbol, format),
        _ => GridProblem::UnknownUnderHeader(symbol),
    }
}

/// A maze that is won before it starts most likely has an exit under another symbol.
fn note_nothing_to_do(sheet: &mut Sheet, maze: &Maze) {
    if maze.settings.goal.is_some()
        || maze.exits().next().is_some()
        || !maze.initial_state().is_ok_and(maze.goal_test())
    {
        return;
    }
    let door = lone_door(maze).map(Cell::Door);
    match door.and_then(|door| Some((door, maze.find(door).next()?))) {
        Some((door, at)) => sheet.note(at.row, Doubt::DoorForExit(door.symbol().into())),
        None => sheet.note(0, Doubt::NothingToDo),
    }
}

/// A row of nothing but `*` above or below the maze may be drawn for looks.
fn note_rule_of_stars(sheet: &mut Sheet, maze: &Maze) {
    if maze.cols() < 3 || maze.rows() < 2 || !sheet.headers.is_empty() || sheet.size.is_some() {
        return;
    }
    let is_stars = |row: usize| sheet.rows[row].cells.bytes().all(|symbol| symbol == b'*');
    if let Some(row) = [0, maze.rows() - 1].into_iter().find(|&row| is_stars(row)) {
        sheet.note(row, Doubt::RuleOfStars);
    }
}

fn swapped_size(sheet: &Sheet, format: Format) -> Option<Warning> {
    let size = sheet.size.as_ref()?;
    let expected = if format.is_width_first() { 0 } else { 1 };
    (size.sides[expected] != size.width).then_some(Warning {
        line: size.line.number,
        text: Doubt::SwappedSize {
            format,
            rows: sheet.rows.len(),
            cols: size.width,
        },
    })
}
