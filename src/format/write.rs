//! A maze as text. It fits a format only if that text would read back the same.

use super::{Format, ReadOptions, read};
use crate::maze::{Cell, Goal, Maze, Position, landmarks};

/// Why a format cannot hold a maze.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) struct Misfit {
    pub format: Format,
    pub reason: Unwritable,
}

/// What a format has no way to write.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unwritable {
    Cell(Cell, Position),
    NotCornerToCorner,
    Goal { always: Goal },
    Breaks { always: u16, found: u16 },
    Jumps,
    Title,
    ReadsBackChanged,
}

pub(crate) fn write(maze: &Maze, format: Format) -> Result<String, Misfit> {
    let misfit = |reason| Misfit { format, reason };
    let (rows, cols) = (maze.rows(), maze.cols());
    let settings = &maze.settings;
    let lines = |separator: &str| rows_in(maze, format, separator).join("\n");
    if let Some(reason) = obstacle(maze, format) {
        return Err(misfit(reason));
    }
    let text = match format {
        Format::Native => return Ok(write_native(maze)),
        Format::Boj1194 | Format::Boj2206 => format!("{rows} {cols}\n{}\n", lines("")),
        Format::Boj17244 => format!("{cols} {rows}\n{}\n", lines("")),
        Format::Boj14442 => format!("{rows} {cols} {}\n{}\n", settings.breaks, lines("")),
        Format::Boj1600 => format!("{}\n{cols} {rows}\n{}\n", settings.jumps, lines(" ")),
        Format::Leetcode864 => format!("{}\n", serde_json::Value::from(rows_in(maze, format, ""))),
    };
    if reads_back(&text, maze, format) {
        Ok(text)
    } else {
        Err(misfit(Unwritable::ReadsBackChanged))
    }
}

pub(crate) fn write_native(maze: &Maze) -> String {
    let settings = &maze.settings;
    let grid = rows_in(maze, Format::Native, "").join("\n");
    let text = |goal: Option<Goal>| {
        let headers = [
            (!settings.title.is_empty()).then(|| format!("title: {}\n", settings.title)),
            goal.map(|goal| format!("goal: {}\n", goal.name())),
            (settings.breaks > 0).then(|| format!("breaks: {}\n", settings.breaks)),
            (settings.jumps > 0).then(|| format!("jumps: {}\n", settings.jumps)),
        ];
        let headers: String = headers.into_iter().flatten().collect();
        format!("{headers}{grid}\n")
    };
    let short = text(None);
    if reads_back(&short, maze, Format::Native) {
        short
    } else {
        text(Some(maze.goal()))
    }
}

fn reads_back(text: &str, maze: &Maze, format: Format) -> bool {
    read(text.as_bytes(), ReadOptions::default())
        .is_ok_and(|back| back.format == format && back.maze == *maze)
}

/// For each native symbol, this format's symbol, or 0.
fn from_native(format: Format) -> [u8; 256] {
    let mut table = [0; 256];
    for (symbol, native) in (0..=u8::MAX)
        .zip(format.to_native())
        .filter(|&(_, native)| native != 0)
    {
        table[usize::from(native)] = symbol;
    }
    if format.is_binary() {
        for implied in [Cell::Start, Cell::Exit, Cell::StartOnExit] {
            table[usize::from(implied.symbol())] = b'0';
        }
    }
    table
}

fn rows_in(maze: &Maze, format: Format, separator: &str) -> Vec<String> {
    let table = from_native(format);
    let row_text = |row: &[u8]| {
        let mut text = String::with_capacity(row.len() * (1 + separator.len()));
        for &native in row {
            text.push(table[usize::from(native)].into());
            text.push_str(separator);
        }
        text.truncate(text.len() - separator.len());
        text
    };
    maze.symbols().chunks(maze.cols()).map(row_text).collect()
}

/// The first thing in the maze that the format has no way to write.
fn obstacle(maze: &Maze, format: Format) -> Option<Unwritable> {
    if format == Format::Native {
        return None;
    }
    let table = from_native(format);
    let settings = &maze.settings;
    let foreign = landmarks(maze.symbols()).find(|&(_, symbol)| table[usize::from(symbol)] == 0);
    let goal = if format == Format::Leetcode864 {
        Goal::Collect
    } else {
        Goal::Exit
    };
    let corner_to_corner =
        || maze.start() == Some(Position::default()) && maze.exits().eq([maze.bounds().last]);
    let breaks = u16::from(format == Format::Boj2206);
    if let Some(at) = foreign.map(|(index, _)| maze.position(index)) {
        Some(Unwritable::Cell(maze.cell(at), at))
    } else if format.is_binary() && !corner_to_corner() {
        Some(Unwritable::NotCornerToCorner)
    } else if maze.goal() != goal {
        Some(Unwritable::Goal { always: goal })
    } else if settings.breaks != breaks && format != Format::Boj14442 {
        Some(Unwritable::Breaks {
            always: breaks,
            found: settings.breaks,
        })
    } else if settings.jumps > 0 && format != Format::Boj1600 {
        Some(Unwritable::Jumps)
    } else if !settings.title.is_empty() {
        Some(Unwritable::Title)
    } else {
        None
    }
}
