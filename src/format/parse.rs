//! A tidied text, read in one format.

use super::tidy::{Row, Sheet, past_side_limit};
use super::{Fault, Format, Parsed, ReadError, Warning, header};
use crate::maze::{Cell, Goal, MAX_ITEMS, MAX_SIDE, Maze, Settings, count_of, landmarks, list_of};

/// How many starts one message names.
const STARTS_NAMED: usize = 40;

pub(super) fn build(mut sheet: Sheet, format: Format, pad: bool) -> Result<Parsed, ReadError> {
    let settings = settings(&sheet, format)?;
    let cols = width(&sheet, pad)?;
    let mut symbols = symbols(&sheet, format, cols, pad)?;
    let error_at =
        |index: usize, cause: String| sheet.rows[index / cols].error(index % cols, cause);

    if format.is_binary() {
        let last = symbols.len() - 1;
        if let Some(corner) = [0, last]
            .into_iter()
            .find(|&corner| symbols[corner] == Cell::Wall.symbol())
        {
            return Err(error_at(
                corner,
                format!("a wall in the corner; in {format} the route runs corner to corner"),
            ));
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
            format!(
                "{}:{}",
                row.line.number,
                row.line.column(row.offset(index % cols))
            )
        });
        let count = starts().count();
        let more = (count > STARTS_NAMED).then(|| format!("{} more", count - STARTS_NAMED));
        return Err(error_at(
            second,
            format!(
                "{count} starts, at {}; a maze has one",
                list_of(places.chain(more))
            ),
        ));
    }
    if let Some(extra) = memchr::memchr_iter(Cell::Item.symbol(), &symbols).nth(MAX_ITEMS) {
        return Err(error_at(
            extra,
            format!("this item is over the limit of {MAX_ITEMS} items"),
        )
        .with(Fault::PastLimit));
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
            format!("a size line has two numbers in {format}"),
        ));
    }
    if let Some(line) = sheet.headers.first().filter(|_| format != Format::Native) {
        return Err(ReadError::at(
            line,
            0,
            format!("{format} has no headers; they belong to native"),
        ));
    }
    let missing = |what: &str| {
        let line = sheet
            .size
            .as_ref()
            .map_or(&sheet.rows[0].line, |size| &size.line);
        ReadError::at(line, 0, format!("{format} starts with {what}"))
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
            let number = third_number.ok_or_else(|| missing("three numbers: ROWS COLS BREAKS"))?;
            Settings {
                breaks: header::budget(number, "breaks")?,
                ..to_exit
            }
        }
        Format::Boj1600 => {
            let number = sheet
                .lead_number
                .as_ref()
                .ok_or_else(|| missing("a line of JUMPS, then one of COLS ROWS"))?;
            Settings {
                jumps: header::budget(number, "jumps")?,
                ..to_exit
            }
        }
    })
}

/// The size line's width, or else the commonest one, so that the odd row out takes the blame.
fn width(sheet: &Sheet, pad: bool) -> Result<usize, ReadError> {
    if let Some(row) = sheet.rows.get(MAX_SIDE) {
        return Err(past_side_limit(&row.line, "rows"));
    }
    let widths: Vec<usize> = sheet.rows.iter().map(Row::width).collect();
    let mut votes = vec![
        0;
        widths
            .iter()
            .max()
            .map_or(0, |widest| widest.min(&MAX_SIDE) + 1)
    ];
    for (row, &width) in sheet.rows.iter().zip(&widths) {
        match width {
            0 => return Err(row.error(0, "this row is empty")),
            1..=MAX_SIDE => votes[width] += 1,
            _ => return Err(past_side_limit(&row.line, "cells a side")),
        }
    }
    let commonest = widths
        .iter()
        .rev()
        .copied()
        .max_by_key(|&width| votes[width])
        .unwrap_or(1);
    let width = sheet.size.as_ref().map_or(commonest, |size| size.width);
    Ok(if pad {
        widths.into_iter().fold(width, usize::max)
    } else {
        width
    })
}

fn symbols(sheet: &Sheet, format: Format, cols: usize, pad: bool) -> Result<Vec<u8>, ReadError> {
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
            landmarks(row.cells.as_bytes())
                .for_each(|(col, symbol)| symbols[from + col] = to_native[usize::from(symbol)]);
        }
        // Every byte before the first unknown one is ASCII, so its offset is also its column.
        if let Some(col) = memchr::memchr(0, &symbols[from..]) {
            return Err(row.error(
                col,
                unknown_symbol(
                    sheet,
                    format,
                    row.cells[col..].chars().next().unwrap_or('?'),
                ),
            ));
        }
        let found = symbols.len() - from;
        if found != cols && !pad {
            let expected = match &sheet.size {
                Some(size) => format!("the size on line {} asks for {cols}", size.line.number),
                None => format!("the maze is {cols} wide"),
            };
            let cause = format!(
                "ragged row: it has {}, but {expected}",
                count_of(found, "cell")
            );
            return Err(row.error(found.min(cols), cause).with(Fault::Ragged));
        }
        symbols.resize(from + cols, Cell::Wall.symbol());
    }
    Ok(symbols)
}

fn unknown_symbol(sheet: &Sheet, format: Format, symbol: char) -> String {
    if symbol == ' ' {
        return "a space inside a row; write floor as `.`".into();
    }
    if symbol == '…' {
        return "`…` stands here, which an editor may have made of `...`; write three dots".into();
    }
    let shown = if symbol.is_ascii_graphic() {
        format!("`{symbol}`")
    } else {
        format!("U+{:04X}", u32::from(symbol))
    };
    let reason = if sheet.headers.is_empty() {
        ""
    } else {
        "its header makes this maze native, and "
    };
    format!(
        "unknown symbol {shown}; {reason}{format} has {}",
        format.legend()
    )
}

/// `@` with `E` mixes two formats, and gives a maze that is won before it starts.
fn door_for_exit(sheet: &Sheet, maze: &Maze) -> Option<Warning> {
    let is_won = maze.settings.goal.is_none() && maze.initial_state().is_ok_and(maze.goal_test());
    let door = Cell::from_symbol(b'E').filter(|&door| is_won && maze.count(door) > 0)?;
    Some(Warning {
        line: sheet.rows[maze.find(door).next()?.row].line.number,
        text: "there is nothing to do in this maze; beside `@`, `E` is a door and the exit is `>`"
            .into(),
    })
}

fn swapped_size(sheet: &Sheet, format: Format) -> Option<Warning> {
    let size = sheet.size.as_ref()?;
    let (expected, order) = if format.is_width_first() {
        (0, "COLS ROWS")
    } else {
        (1, "ROWS COLS")
    };
    (size.sides[expected] != size.width).then(|| Warning {
        line: size.line.number,
        text: format!(
            "the size is swapped ({format}: {order}); read as {} of {}",
            count_of(sheet.rows.len(), "row"),
            count_of(size.width, "cell"),
        ),
    })
}
