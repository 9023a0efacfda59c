//! A tidied text, read in one format.

use super::tidy::{Row, Sheet};
use super::{
    Doubt, Format, GridProblem, Header, Limit, Parsed, Problem, ReadError, SettingProblem, Warning,
    header,
};
use crate::maze::{Cell, Goal, MAX_ITEMS, MAX_SIDE, Maze, Settings, landmarks};

/// How many starts one message names.
const STARTS_NAMED: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ShortRows {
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
    let is_reshaped = sheet.is_list && format != Format::Leetcode864
        || sheet.lead_number.is_some() && format != Format::Boj1600;
    let maze = Maze::from_symbols(cols, symbols, settings);
    sheet.warnings.extend(door_for_exit(&sheet, &maze));
    Ok(Parsed {
        maze,
        format,
        has_extra_text: sheet.has_labels || title_changed || is_reshaped,
        first_row_line: sheet.rows[0].line.number,
        warnings: sheet.warnings,
    })
}

fn settings(sheet: &Sheet, format: Format) -> Result<Settings, ReadError> {
    let third_number = sheet
        .size
        .as_ref()
        .and_then(|size| size.third_number.as_ref());
    if let Some(number) = third_number.filter(|_| format != Format::Boj14442) {
        return Err(ReadError::at(
            number,
            0,
            SettingProblem::ThirdNumber(format),
        ));
    }
    if let Some(line) = sheet.headers.first().filter(|_| format != Format::Native) {
        return Err(ReadError::at(line, 0, SettingProblem::NotNative(format)));
    }
    let missing = |problem: SettingProblem| {
        let line = sheet
            .size
            .as_ref()
            .map_or(&sheet.rows[0].line, |size| &size.line);
        ReadError::at(line, 0, problem)
    };
    let to_exit = Settings {
        goal: Some(Goal::Exit),
        ..Settings::default()
    };
    Ok(match format {
        Format::Native => header::settings(&sheet.headers)?,
        Format::Leetcode864 => Settings::default(),
        Format::Boj1194 | Format::Boj17244 => to_exit,
        Format::Boj2206 => Settings {
            breaks: 1,
            ..to_exit
        },
        Format::Boj14442 => {
            let number =
                third_number.ok_or_else(|| missing(SettingProblem::BreaksMissing(format)))?;
            Settings {
                breaks: header::budget(number, Header::Breaks)?,
                ..to_exit
            }
        }
        Format::Boj1600 => {
            let number = sheet
                .lead_number
                .as_ref()
                .ok_or_else(|| missing(SettingProblem::JumpsMissing(format)))?;
            Settings {
                jumps: header::budget(number, Header::Jumps)?,
                ..to_exit
            }
        }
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
        if format.is_binary() {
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

/// `@` with `E` mixes two formats, and gives a maze that is won before it starts.
fn door_for_exit(sheet: &Sheet, maze: &Maze) -> Option<Warning> {
    let is_won = maze.settings.goal.is_none() && maze.initial_state().is_ok_and(maze.goal_test());
    let door = Cell::from_symbol(b'E').filter(|&door| is_won && maze.count(door) > 0)?;
    Some(Warning {
        line: sheet.rows[maze.find(door).next()?.row].line.number,
        text: Doubt::DoorForExit,
    })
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
