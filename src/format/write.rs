//! A maze as text. It fits a format only if that text would read back the same.

use std::slice;

use super::header::WALLED_EXIT;
use super::{Count, Format, Found, Layout, Parsed, ReadOptions, read_all, rules, write_letters};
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
    Decoys,
    ReadsBackChanged,
}

pub(crate) fn write(maze: &Maze, format: Format) -> Result<String, Misfit> {
    let misfit = |reason| Misfit { format, reason };
    if let Some(reason) = obstacle(maze, format) {
        return Err(misfit(reason));
    }
    let text = judge_input(slice::from_ref(maze), format);
    if format == Format::Native || reads_back(&text, maze, format) {
        Ok(text)
    } else {
        Err(misfit(Unwritable::ReadsBackChanged))
    }
}

/// The text that a judge would give for mazes that the format can hold. Unlike `write`, it does
/// not mind if the text could be taken for another format.
pub(crate) fn judge_input(mazes: &[Maze], format: Format) -> String {
    let mut text: String = mazes.iter().map(|maze| laid_out(maze, format)).collect();
    if format.has_cases() {
        text.push_str("0 0\n");
    }
    text
}

fn laid_out(maze: &Maze, format: Format) -> String {
    let description = format.description();
    let count_at = |place: Count, before: &str, after: &str| {
        if description.breaks == place {
            format!("{before}{}{after}", maze.settings.breaks)
        } else if description.jumps == place {
            format!("{before}{}{after}", maze.settings.jumps)
        } else {
            String::new()
        }
    };
    let sized = |first: usize, second: usize, separator: &str| {
        let above = count_at(Count::AboveSize, "", "\n");
        let third = count_at(Count::AfterSize, " ", "");
        let grid = rows_in(maze, format, separator).join("\n");
        format!("{above}{first} {second}{third}\n{grid}\n")
    };
    let (rows, cols) = (maze.rows(), maze.cols());
    let grid = match description.layout {
        Layout::Headers => write_native(maze),
        Layout::HeightFirst => sized(rows, cols, ""),
        Layout::WidthFirst | Layout::Cases => sized(cols, rows, ""),
        Layout::WidthFirstSpaced => sized(cols, rows, " "),
        Layout::RowList => format!("{}\n", serde_json::Value::from(rows_in(maze, format, ""))),
        Layout::CellLists => format!("[[{}]]\n", rows_in(maze, format, ",").join("],[")),
    };
    grid + &count_at(Count::AfterGrid, "", "\n")
}

/// The `name: value` lines for this maze.
pub(super) fn headers(maze: &Maze, goal: Option<Goal>) -> impl Iterator<Item = String> {
    let (settings, rules) = (&maze.settings, rules::write(maze));
    let decoys = write_letters(settings.decoys);
    let name = |goal: Goal| match goal {
        Goal::Exit if settings.is_exit_walled => WALLED_EXIT,
        Goal::Exit | Goal::Collect => goal.name(),
    };
    let headers = [
        (!settings.title.is_empty()).then(|| format!("title: {}", settings.title)),
        goal.map(|goal| format!("goal: {}", name(goal))),
        (!rules.is_empty()).then(|| format!("rules: {rules}")),
        (settings.breaks > 0).then(|| format!("breaks: {}", settings.breaks)),
        (settings.jumps > 0).then(|| format!("jumps: {}", settings.jumps)),
        (!decoys.is_empty()).then(|| format!("decoys: {decoys}")),
    ];
    headers.into_iter().flatten()
}

/// Names the goal wherever the text would otherwise have another reading.
pub(crate) fn write_native(maze: &Maze) -> String {
    let grid = rows_in(maze, Format::Native, "").join("\n");
    let text = |goal: Option<Goal>| {
        let headers: String = headers(maze, goal).map(|it| it + "\n").collect();
        format!("{headers}{grid}\n")
    };
    let short = text(None);
    match &readings(&short)[..] {
        [only] if only.format == Format::Native && only.maze == *maze => short,
        _ => text(Some(maze.goal())),
    }
}

fn readings(text: &str) -> Vec<Parsed> {
    let found = read_all(text.as_bytes(), ReadOptions::default());
    found.and_then(Found::only).unwrap_or_default()
}

/// A judge's format has no way to rule out another reading, so being one of them is enough.
fn reads_back(text: &str, maze: &Maze, format: Format) -> bool {
    readings(text).iter().any(|back| back.means(maze, format))
}

/// For each native symbol, this format's symbol, or 0.
fn from_native(format: Format) -> [u8; 256] {
    let mut table = [0; 256];
    for (symbol, cell) in format.description().cells() {
        table[usize::from(cell.symbol())] = symbol;
    }
    if format == Format::Native {
        for cell in rules::cells() {
            table[usize::from(cell.symbol())] = cell.symbol();
        }
    } else if format.is_binary() {
        for implied in [Cell::Start, Cell::Exit, Cell::StartOnExit] {
            table[usize::from(implied.symbol())] = table[usize::from(Cell::Floor.symbol())];
        }
    }
    table
}

pub(super) fn rows_in(maze: &Maze, format: Format, separator: &str) -> Vec<String> {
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
    let description = format.description();
    let goal = description.goal.unwrap_or(maze.goal());
    let corner_to_corner = || {
        maze.start() == Some(Position::default())
            && (maze.exits().eq([maze.bounds().last])
                || description.may_wall_exit && maze.has_walled_exit())
    };

    if let Some(at) = foreign.map(|(index, _)| maze.position(index)) {
        Some(Unwritable::Cell(maze.cell(at), at))
    } else if format.is_binary() && !corner_to_corner() {
        Some(Unwritable::NotCornerToCorner)
    } else if maze.goal() != goal {
        Some(Unwritable::Goal { always: goal })
    } else if let Count::Always(breaks) = description.breaks
        && settings.breaks != breaks
    {
        Some(Unwritable::Breaks {
            always: breaks,
            found: settings.breaks,
        })
    } else if settings.jumps > 0 && description.jumps == Count::Always(0) {
        Some(Unwritable::Jumps)
    } else if !settings.title.is_empty() {
        Some(Unwritable::Title)
    } else if !settings.decoys.is_empty() {
        Some(Unwritable::Decoys)
    } else {
        None
    }
}
