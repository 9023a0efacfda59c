//! Random mazes within a judge's limits. Unlike puzzles, they need not have a route.
//!
//! A uniformly random maze is nearly always a straight walk or has no route, and a wrong program
//! gets those right. So `evolved_maze` climbs a hill: it mutates a random maze again and again, and
//! keeps each change that makes it no easier.

use super::limits::Limits;
use super::mutation::Mutation;
use super::random::Random;
use crate::format::Format;
use crate::maze::{Cell, Letter, Maze, Settings};
use crate::mistakes::{Mistake, Verdict, outcome};
use crate::search::{Control, solve};

/// A maze with more cells than this side squared takes too long to evolve.
pub(crate) const LARGEST_EVOLVED_SIDE: usize = 12;

/// How many keys, items, breaks and jumps a random maze gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counts {
    /// All that the judge allows.
    Most,
    Random,
}

/// A maze with `walls` percent of walls.
pub(crate) fn random_maze(
    limits: &Limits,
    (rows, cols): (usize, usize),
    walls: usize,
    counts: Counts,
    random: &mut Random,
) -> Maze {
    let mut count = |range: &std::ops::RangeInclusive<usize>, room: usize| match counts {
        Counts::Most => *range.end(),
        Counts::Random => random.within(*range.start()..=room.clamp(*range.start(), *range.end())),
    };
    // Budgets are kept small, so that they sometimes run out.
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

    let mut free = limits.free_cells(&maze);
    for &at in free.iter().filter(|_| !random.percent(walls)) {
        maze.set(at, Cell::Floor);
    }
    limits.mark_corners(&mut maze);
    if limits.format.is_binary() {
        return maze;
    }
    let mut things = vec![Cell::Start];
    if limits.is_walled {
        if let Some(at) = random.pick(&limits.exit_places(&maze)) {
            maze.set(at, Cell::Exit);
        }
    } else if limits.has_exit {
        things.push(Cell::Exit);
    }
    things.extend([Cell::Item].repeat(items));
    things.extend(locks(limits, keys, counts, random));
    if limits.has_switches() {
        things.extend(switches_and_barriers(room.min(rows + cols), random));
    }
    for thing in things {
        if let Some(at) = random.take(&mut free) {
            maze.set(at, thing);
        }
    }
    maze
}

/// The keys and doors, and where the judge allows them, a few extra exits, copies and unpaired letters.
fn locks(limits: &Limits, keys: usize, counts: Counts, random: &mut Random) -> Vec<Cell> {
    let mut unused: Vec<Letter> = Letter::all().take(*limits.keys.end()).collect();
    if limits.has_pairs || counts == Counts::Most || unused.is_empty() {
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
    let mut extras = Vec::new();
    while random.percent(55) {
        extras.extend(match random.below(5) {
            0 => Some(Cell::Exit),
            1 => random.pick(&unused).map(Cell::Door),
            2 => random.pick(&unused).map(Cell::Key),
            _ => random.pick(&locks),
        });
    }
    locks.append(&mut extras);
    locks
}

/// At least one of each, and at most about `room` barriers.
fn switches_and_barriers(room: usize, random: &mut Random) -> Vec<Cell> {
    let mut cells = [Cell::Switch].repeat(random.within(1..=1 + room / 3));
    for _ in 0..random.within(1..=1 + room) {
        cells.extend(random.pick(&[Cell::ShutBarrier, Cell::OpenBarrier]));
    }
    cells
}

/// What counts as harder, before the length of the route.
#[derive(Clone, Copy)]
enum Objective {
    /// Nothing else.
    Length,
    /// Many pickups, doors, breaks and jumps on the route.
    Events,
    /// A search that visits each cell only once gets it wrong.
    Revisits,
}

pub(crate) fn evolved_maze(limits: &Limits, size: (usize, usize), random: &mut Random) -> Maze {
    let walls = random.below(if limits.format.is_binary() { 70 } else { 40 });
    let counts = if random.percent(10) {
        Counts::Most
    } else {
        Counts::Random
    };
    let mut maze = random_maze(limits, size, walls, counts, random);
    let objectives = [
        None,
        Some(Objective::Length),
        Some(Objective::Length),
        Some(Objective::Events),
        Some(Objective::Revisits),
    ];
    let Some(objective) = random
        .pick(&objectives)
        .flatten()
        .filter(|_| maze.area() <= LARGEST_EVOLVED_SIDE.pow(2))
    else {
        return maze;
    };
    let free = limits.free_cells(&maze);
    let mutated = |maze: &Maze, random: &mut Random| {
        Mutation::of_cells(maze, &free, random)?.apply(maze, limits)
    };
    let mut best = score(&maze, objective);
    for _ in 0..random.within(1..=6) * maze.area().min(40) {
        let Some(changed) = mutated(&maze, random) else {
            continue;
        };
        let score = score(&changed, objective);
        if score >= best {
            maze = changed;
            best = score;
        }
    }
    // One more change to a hard maze often leaves one that only just has no route.
    if random.percent(25) {
        maze = mutated(&maze, random).unwrap_or(maze);
    }
    // By now the keys and exits matter, so one more or one fewer is likely to matter too.
    if random.percent(45) {
        let mutation = Mutation::of_landmark_count(&maze, &free, random);
        let changed = mutation.and_then(|it| it.apply(&maze, limits));
        maze = changed.filter(|it| limits.admit(it)).unwrap_or(maze);
    }
    maze
}

fn score(maze: &Maze, objective: Objective) -> Option<(usize, usize)> {
    let route = solve(maze).ok()??;
    let merit = match objective {
        Objective::Length => 0,
        Objective::Events => route.milestones().len(),
        Objective::Revisits => {
            let mistaken = outcome(
                maze,
                Format::Native,
                Mistake::VisitedByCell,
                &Control::default(),
            );
            usize::from(mistaken.ok()?.verdict != Verdict::Answer(route.moves() as i64))
        }
    };
    Some((merit, route.moves()))
}

/// A square with no walls inside, and the start in its first corner.
pub(crate) fn open_field(limits: &Limits, side: usize, random: &mut Random) -> Maze {
    let mut maze = random_maze(limits, (side, side), 0, Counts::Random, random);
    if limits.format.is_binary() {
        maze.settings.jumps = 0;
        return maze;
    }
    let free = limits.free_cells(&maze);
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
