//! Readings that rest on a guess. Each leaves a note, and has rivals that the user may choose.

use super::text::Line;
use super::{Cells, Doubt, Format, Parsed, ReadError, ReadOptions, Startless, Warning, read_lines};
use crate::maze::{Cell, Letter, Maze};

/// The start and the exit of mazes from other problems.
const ENDS: [(u8, u8); 3] = [(b'S', b'G'), (b's', b'g'), (b'A', b'B')];

/// How `boj17244` is read if its `X` is a wall.
pub(super) fn x_as_wall() -> Cells {
    let ends = Cells::default()
        .with(Cell::Start, 'S')
        .with(Cell::Exit, 'E');
    ends.with(Cell::Wall, 'X')
}

fn count(maze: &Maze, symbol: u8) -> usize {
    Cell::from_symbol(symbol).map_or(0, |cell| maze.count(cell))
}

/// Letters that stand once each, with no door or key to go with them.
fn ends(maze: &Maze) -> Option<Cells> {
    let is_lone = |symbol: u8| count(maze, symbol) == 1 && count(maze, symbol ^ b' ') == 0;
    let mut fitting = ENDS
        .into_iter()
        .filter(|&(start, exit)| is_lone(start) && is_lone(exit));
    let (start, exit) = fitting.next()?;
    let cells = Cells::default().with(Cell::Start, start.into());
    Some(cells.with(Cell::Exit, exit.into()))
}

/// Reads a maze that has no start again, with other symbols, if its letters suggest some.
pub(super) fn find_start(lines: &[Line], draft: Parsed, options: ReadOptions) -> Parsed {
    let maze = &draft.maze;
    let guessed = if maze.start().is_some() || maze.exits().next().is_some() {
        None
    } else if let Some(cells) = ends(maze) {
        read_renamed(lines, cells, options)
            .ok()
            .zip(Some(Doubt::OtherSymbols(cells)))
    } else {
        let format = Some(Format::Boj4991);
        let parsed = read_lines(lines, ReadOptions { format, ..options }).ok();
        parsed.zip(Some(Doubt::NoSizeLine(Format::Boj4991)))
    };
    match guessed {
        Some((parsed, doubt)) if parsed.maze.start().is_some() => parsed.noting(doubt),
        _ => draft,
    }
}

pub(super) fn read_renamed(
    lines: &[Line],
    cells: Cells,
    options: ReadOptions,
) -> Result<Parsed, ReadError> {
    let strands = cells.rename(lines, Format::Native);
    let lines: Vec<Line> = strands.iter().map(|strand| strand.line()).collect();
    let mut parsed = read_lines(&lines, ReadOptions { cells, ..options })?;
    parsed.has_extra_text = true;
    Ok(parsed)
}

/// A door that has no key, in a maze that has no exit, may be meant as the exit.
pub(super) fn lone_door(maze: &Maze) -> Option<Letter> {
    let doors: Vec<Letter> = maze.letters(Cell::Door).letters().collect();
    let [door] = doors[..] else { return None };
    Some(door)
}

/// The other ways in which the text of `parsed` may have been meant.
pub(super) fn rivals(parsed: &Parsed, options: ReadOptions) -> Vec<ReadOptions> {
    let as_format = |format| ReadOptions {
        format: Some(format),
        ..options
    };
    let with_cells = |cells| ReadOptions { cells, ..options };
    let mut rivals = Vec::new();
    if parsed.maze.start().is_none() {
        rivals.push(ReadOptions {
            startless: Startless::Guess,
            ..options
        });
    }
    for Warning { text: doubt, .. } in &parsed.warnings {
        match *doubt {
            Doubt::OtherSymbols(_) | Doubt::NoSizeLine(_) => rivals.push(as_format(Format::Native)),
            Doubt::ItemsOrWalls => rivals.push(with_cells(x_as_wall())),
            Doubt::WallsOrItems(_) => rivals.push(as_format(Format::Boj17244)),
            Doubt::StartOrWall => rivals.push(as_format(Format::Boj2178)),
            Doubt::SpacedBits(_) => rivals.push(as_format(Format::Leetcode1293)),
            Doubt::NoBreaksGiven => rivals.push(as_format(Format::Boj2206)),
            Doubt::DoorForExit(door) => {
                rivals.push(with_cells(Cells::default().with(Cell::Exit, door)))
            }
            Doubt::NothingToDo
            | Doubt::RuleOfStars
            | Doubt::TakenFromCode
            | Doubt::WordAsRow
            | Doubt::RowAsLabel(_)
            | Doubt::SwappedSize { .. } => {}
        }
    }
    rivals
}
