//! Random mazes in a judge's shape, and small random changes to them.

use crate::generate::{Limits, Random};
use crate::maze::{Cell, Letter, Maze, Position, Region, Settings};

/// The cells whose content is free to choose.
pub(super) fn free_cells(maze: &Maze, limits: &Limits) -> Vec<Position> {
    let Region { first, last } = maze.bounds();
    let is_free = |&at: &Position| {
        if limits.format.is_binary() {
            at != first && at != last
        } else {
            !limits.is_walled || maze.around(at).count() == 4
        }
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

/// How many keys, items, breaks and jumps a sketch gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stock {
    /// All that the judge allows.
    Full,
    Random,
}

/// A maze with `walls` percent of walls.
pub(super) fn sketch(
    limits: &Limits,
    (rows, cols): (usize, usize),
    walls: usize,
    stock: Stock,
    random: &mut Random,
) -> Maze {
    let mut count = |range: &std::ops::RangeInclusive<usize>, room: usize| match stock {
        Stock::Full => *range.end(),
        Stock::Random => random.within(*range.start()..=room.clamp(*range.start(), *range.end())),
    };
    // A budget that is never short tests nothing.
    let breaks = count(&limits.breaks_for(rows * cols), (rows + cols) / 3);
    let jumps = count(&limits.jumps, (rows + cols) / 3);
    let room = if limits.is_walled {
        (rows - 2) * (cols - 2) - 1
    } else {
        (rows * cols - 1) / 2
    };
    let keys = count(&limits.keys, room);
    let items = count(&limits.items, room);
    let settings = Settings {
        breaks: breaks as u16,
        jumps: jumps as u16,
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
    if limits.is_walled {
        if let Some(at) = random.pick(&exit_places(&maze)) {
            maze.set(at, Cell::Exit);
        }
    } else if limits.has_exit {
        things.push(Cell::Exit);
    }
    things.extend([Cell::Item].repeat(items));
    things.extend(locks(limits, keys, stock, random));
    for thing in things {
        if let Some(at) = random.take(&mut free) {
            maze.set(at, thing);
        }
    }
    maze
}

/// The keys and doors, and where the judge allows them, a few oddities.
fn locks(limits: &Limits, keys: usize, stock: Stock, random: &mut Random) -> Vec<Cell> {
    let mut unused: Vec<Letter> = Letter::all().take(*limits.keys.end()).collect();
    if limits.has_pairs || stock == Stock::Full || unused.is_empty() {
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
    if maze.cell(one) == Cell::Wall && random.percent(60) {
        maze.set(one, Cell::Floor);
    } else if maze.cell(one) == Cell::Floor && random.percent(60) {
        maze.set(one, Cell::Wall);
    } else {
        let lifted = maze.set(one, Cell::Floor);
        let displaced = maze.set(other, lifted);
        maze.set(one, if one == other { lifted } else { displaced });
    }
}
