//! Random mazes in a judge's shape, and small random changes to them.

use crate::generate::{Limits, Random};
use crate::maze::{Cell, Letter, Maze, Position, Region, Settings};

/// The cells whose content is free to choose.
pub(super) fn free_cells(maze: &Maze, limits: &Limits) -> Vec<Position> {
    let Region { first, last } = maze.bounds();
    let is_free = |&at: &Position| match limits.format.is_binary() {
        true => at != first && at != last,
        false => !limits.is_walled() || maze.around(at).count() == 4,
    };
    maze.bounds().positions().filter(is_free).collect()
}

/// Where a walled maze may have its exit: on the border, but not in a corner.
pub(super) fn exit_places(maze: &Maze) -> Vec<Position> {
    maze.bounds()
        .positions()
        .filter(|&at| maze.around(at).count() == 3)
        .collect()
}

/// In a 0/1 format the start and the exit are the corners.
pub(super) fn stamp_corners(maze: &mut Maze, limits: &Limits) {
    if limits.format.is_binary() {
        maze.set(maze.bounds().last, Cell::Exit);
        maze.set(
            Position::default(),
            if maze.area() == 1 {
                Cell::StartOnExit
            } else {
                Cell::Start
            },
        );
    }
}

/// A maze with `walls` percent of walls. If `is_full`, it has every key, item and budget that the judge allows.
pub(super) fn sketch(
    limits: &Limits,
    (rows, cols): (usize, usize),
    walls: usize,
    is_full: bool,
    random: &mut Random,
) -> Maze {
    let mut count = |range: &std::ops::RangeInclusive<usize>, room: usize| match is_full {
        true => *range.end(),
        false => random.within(*range.start()..=room.clamp(*range.start(), *range.end())),
    };
    // A budget that is never short tests nothing.
    let (breaks, jumps) = (
        count(&limits.breaks, (rows + cols) / 3),
        count(&limits.jumps, (rows + cols) / 3),
    );
    let room = if limits.is_walled() {
        (rows - 2) * (cols - 2) - 1
    } else {
        (rows * cols - 1) / 2
    };
    let (keys, items) = (count(&limits.keys, room), count(&limits.items, room));
    let settings = Settings {
        breaks: breaks as u8,
        jumps: jumps as u8,
        ..Settings::default()
    };
    let mut maze = Maze::from_symbols(cols, vec![Cell::Wall.symbol(); rows * cols], settings);

    let mut free = free_cells(&maze, limits);
    for &at in free.iter().filter(|_| !random.percent(walls)) {
        maze.set(at, Cell::Floor);
    }
    stamp_corners(&mut maze, limits);
    if limits.format.is_binary() {
        return maze;
    }
    let mut things = vec![Cell::Start];
    if limits.is_walled() {
        random
            .pick(&exit_places(&maze))
            .map(|at| maze.set(at, Cell::Exit));
    } else if !limits.has_pairs() {
        things.push(Cell::Exit);
    }
    things.extend([Cell::Item].repeat(items));
    things.extend(locks(limits, keys, is_full, random));
    for thing in things {
        random.take(&mut free).map(|at| maze.set(at, thing));
    }
    maze
}

/// The keys and doors, and where the judge allows them, a few oddities.
fn locks(limits: &Limits, keys: usize, is_full: bool, random: &mut Random) -> Vec<Cell> {
    let mut unused: Vec<Letter> = Letter::all().take(*limits.keys.end()).collect();
    if limits.has_pairs() || is_full || unused.is_empty() {
        return unused
            .into_iter()
            .take(keys)
            .flat_map(Cell::key_and_door)
            .collect();
    }
    let mut locks: Vec<Cell> = (0..keys)
        .filter_map(|_| random.take(&mut unused))
        .flat_map(Cell::key_and_door)
        .collect();
    let mut oddities = Vec::new();
    while random.percent(55) {
        oddities.extend(match random.below(5) {
            0 => Some(Cell::Exit),
            1 => random.pick(&unused).map(Cell::Door),
            2 => random.pick(&unused).map(Cell::Key),
            _ => random.pick(&locks),
        });
    }
    locks.append(&mut oddities);
    locks
}

/// Swaps two of the `free` cells, or turns one between wall and floor.
pub(super) fn nudge(maze: &mut Maze, free: &[Position], random: &mut Random) {
    let Some((one, other)) = random.pick(free).zip(random.pick(free)) else {
        return;
    };
    match maze.cell(one) {
        Cell::Wall if random.percent(60) => drop(maze.set(one, Cell::Floor)),
        Cell::Floor if random.percent(60) => drop(maze.set(one, Cell::Wall)),
        _ => {
            let lifted = maze.set(one, Cell::Floor);
            let displaced = maze.set(other, lifted);
            maze.set(one, if one == other { lifted } else { displaced });
        }
    }
}
