//! Mazes made from other mazes. The result may be one that the judge would not set.

use crate::generate::{Limits, Random};
use crate::maze::{Cell, Maze, Position};
use crate::stress::sketch::{Stock, free_cells, nudge, sketch, stamp_corners};

/// A maze grows by single lines only up to this.
const LONGEST_SIDE: usize = 9;

/// One small random change: to a cell, to a budget or to the size.
pub(super) fn changed(maze: &Maze, limits: &Limits, random: &mut Random) -> Maze {
    let mut changed = maze.clone();
    match random.below(10) {
        0 => return with_line(maze, limits, random),
        1 => return without_line(maze, limits, random),
        2 if limits.format.is_binary() => {
            changed.settings.breaks = random.within(limits.breaks_for(maze.area())) as u16;
            changed.settings.jumps = random.within(limits.jumps.clone()) as u16;
        }
        _ => nudge(&mut changed, &free_cells(maze, limits), random),
    }
    changed
}

pub(super) fn without_line(maze: &Maze, limits: &Limits, random: &mut Random) -> Maze {
    relined(maze, limits, random, |lines, place| {
        if lines.len() > 1 {
            lines.remove(place);
        }
    })
}

fn with_line(maze: &Maze, limits: &Limits, random: &mut Random) -> Maze {
    relined(maze, limits, random, |lines, place| {
        if lines.len() < LONGEST_SIDE {
            lines.insert(place, place);
        }
    })
}

/// The maze with its list of rows, or of columns, edited at a random place. The copy of a line has
/// its walls and nothing else.
fn relined(
    maze: &Maze,
    limits: &Limits,
    random: &mut Random,
    edit: fn(&mut Vec<usize>, usize),
) -> Maze {
    let mut rows: Vec<usize> = (0..maze.rows()).collect();
    let mut cols: Vec<usize> = (0..maze.cols()).collect();
    let lines = if random.percent(50) {
        &mut rows
    } else {
        &mut cols
    };
    let place = random.below(lines.len());
    edit(lines, place);

    let mut is_copied = vec![false; maze.area()];
    let mut symbols = Vec::new();
    for &row in &rows {
        for &col in &cols {
            let at = Position::new(row, col);
            let is_copy = std::mem::replace(&mut is_copied[maze.index(at)], true);
            let cell = maze.cell(at);
            let is_dropped = cell.is_landmark() && (is_copy || limits.format.is_binary());
            symbols.push(if is_dropped { Cell::Floor } else { cell }.symbol());
        }
    }
    let mut relined = Maze::from_symbols(cols.len(), symbols, maze.settings.clone());
    stamp_corners(&mut relined, limits);
    relined
}

/// A square with no walls inside, and the start in its first corner.
pub(super) fn open_field(limits: &Limits, side: usize, random: &mut Random) -> Maze {
    let mut maze = sketch(limits, (side, side), 0, Stock::Random, random);
    if limits.format.is_binary() {
        maze.settings.jumps = 0;
        return maze;
    }
    let free = free_cells(&maze, limits);
    let things = free.iter().map(|&at| maze.cell(at));
    let things: Vec<Cell> = things
        .filter(|it| it.is_landmark() && !it.is_start())
        .collect();
    for &at in &free {
        maze.set(at, Cell::Floor);
    }
    // All else goes as far from the start as it can, in every other cell so as to shut nothing off.
    for (&at, thing) in free.iter().rev().step_by(2).zip(things) {
        maze.set(at, thing);
    }
    if let Some(&corner) = free.first() {
        maze.set(corner, Cell::Start);
    }
    maze
}
