//! A maze as text. It fits a format only if that text would read back the same.

use std::fmt;

use super::{Format, ReadOptions, read};
use crate::maze::{Cell, Goal, Maze, Position, count_of, landmarks};

/// Why a format cannot hold a maze.
#[derive(Clone, Debug)]
pub(crate) struct Misfit {
    format: Format,
    reason: String,
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} cannot hold this maze: {}", self.format, self.reason)
    }
}

impl std::error::Error for Misfit {}

pub(crate) fn write(maze: &Maze, format: Format) -> Result<String, Misfit> {
    let misfit = |reason: String| Misfit { format, reason };
    let (rows, cols, settings) = (maze.rows(), maze.cols(), &maze.settings);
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
        Err(misfit(
            "the text would read back as a different maze".into(),
        ))
    }
}

pub(crate) fn write_native(maze: &Maze) -> String {
    let settings = &maze.settings;
    let grid = rows_in(maze, Format::Native, "").join("\n");
    let text = |names_goal: bool| {
        let headers = [
            (!settings.title.is_empty()).then(|| format!("title: {}\n", settings.title)),
            names_goal.then(|| format!("goal: {}\n", maze.goal().name())),
            (settings.breaks > 0).then(|| format!("breaks: {}\n", settings.breaks)),
            (settings.jumps > 0).then(|| format!("jumps: {}\n", settings.jumps)),
        ];
        format!(
            "{}{grid}\n",
            headers.into_iter().flatten().collect::<String>()
        )
    };
    Some(text(false))
        .filter(|short| reads_back(short, maze, Format::Native))
        .unwrap_or_else(|| text(true))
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
fn obstacle(maze: &Maze, format: Format) -> Option<String> {
    if format == Format::Native {
        return None;
    }
    let (table, settings) = (from_native(format), &maze.settings);
    let foreign = landmarks(maze.symbols()).find(|&(_, symbol)| table[usize::from(symbol)] == 0);
    let goal = if format == Format::Leetcode864 {
        Goal::Collect
    } else {
        Goal::Exit
    };
    let corner_to_corner =
        || maze.start() == Some(Position::default()) && maze.exits().eq([maze.bounds().last]);
    let breaks = u8::from(format == Format::Boj2206);
    Some(
        if let Some(at) = foreign.map(|(index, _)| maze.position(index)) {
            format!("it has no symbol for the {} at {at}", maze.cell(at).name())
        } else if format.is_binary() && !corner_to_corner() {
            "it needs the start at the top left and one exit, at the bottom right".into()
        } else if maze.goal() != goal {
            format!("its goal is always `{}`", goal.name())
        } else if settings.breaks != breaks && format != Format::Boj14442 {
            format!(
                "it always has {}, not {}",
                count_of(breaks.into(), "break"),
                settings.breaks
            )
        } else if settings.jumps > 0 && format != Format::Boj1600 {
            "it has no jumps".into()
        } else if !settings.title.is_empty() {
            "it has no place for the title".into()
        } else {
            return None;
        },
    )
}
