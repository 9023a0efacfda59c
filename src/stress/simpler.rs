//! The mazes that are one step simpler than a given one, the boldest steps first.

use std::ops::Range;

use super::sketch::{exit_places, free_cells, stamp_corners};
use crate::generate::Limits;
use crate::maze::{Axis, Cell, Letter, Maze, Position};

/// Smaller is simpler. Every step lowers it, so shrinking ends.
pub(super) fn complexity(maze: &Maze) -> (usize, usize, u16, usize, u32) {
    let budget = maze.settings.breaks + maze.settings.jumps;
    (
        maze.area(),
        maze.landmark_count(),
        budget,
        maze.find(Cell::Wall).count(),
        maze.letters_in_use().bits(),
    )
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Cut(Axis, Range<usize>),
    /// Cuts a line, and moves what lay on it to the nearest floor.
    Squeeze(Axis, usize),
    /// Turns these of the free walls, in reading order, into floor.
    Clear(Range<usize>),
    /// Leaves floor, or a wall where a door only stood in the way.
    Remove(Position, Cell),
    Budget(u16),
    Rename(Letter, Letter),
}

/// The whole, its halves, their halves and so on.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    sizes.flat_map(move |size| {
        (0..length)
            .step_by(size)
            .map(move |from| from..length.min(from + size))
    })
}

fn free_walls(maze: &Maze, limits: &Limits) -> Vec<Position> {
    free_cells(maze, limits)
        .into_iter()
        .filter(|&at| maze.cell(at) == Cell::Wall)
        .collect()
}

pub(super) fn steps(maze: &Maze, limits: &Limits) -> Vec<Step> {
    let axes = [Axis::Row, Axis::Column];
    let cuts = axes.into_iter().flat_map(|axis| {
        stretches(maze.extent(axis)).map(move |lines| {
            (
                lines.len() * 1024 / maze.extent(axis),
                Step::Cut(axis, lines),
            )
        })
    });
    let walls = free_walls(maze, limits).len();
    let mut removals: Vec<(usize, Step)> = cuts
        .chain(stretches(walls).map(|some| (some.len() * 1024 / walls, Step::Clear(some))))
        .collect();
    removals.sort_by_key(|&(share, _)| std::cmp::Reverse(share));

    let budget = maze.settings.breaks + maze.settings.jumps;
    let budgets = [0, 1, budget / 2, budget.saturating_sub(1)]
        .into_iter()
        .filter(|&less| less < budget);
    let things = maze
        .bounds()
        .positions()
        .filter(|&at| maze.cell(at).is_landmark() && !maze.cell(at).is_start());
    let used = maze.letters_in_use();
    let first_unused = Letter::all().find(|&letter| !used.has(letter));
    let renames = used
        .letters()
        .filter_map(|from| Some(Step::Rename(from, first_unused.filter(|&to| to < from)?)));
    (budgets.map(Step::Budget))
        .chain(things.flat_map(|at| [Cell::Floor, Cell::Wall].map(|left| Step::Remove(at, left))))
        .chain(removals.into_iter().map(|(_, step)| step))
        .chain(
            axes.into_iter()
                .flat_map(|axis| (0..maze.extent(axis)).map(move |line| Step::Squeeze(axis, line))),
        )
        .chain(renames)
        .collect()
}

impl Step {
    /// Whether a step that was listed for another maze can be applied to this one.
    pub fn fits(&self, maze: &Maze) -> bool {
        match *self {
            Self::Cut(axis, ref lines) => lines.end <= maze.extent(axis),
            Self::Squeeze(axis, line) => line < maze.extent(axis),
            Self::Remove(at, _) => maze.contains(at),
            Self::Clear(_) | Self::Budget(_) | Self::Rename(..) => true,
        }
    }

    /// The result may be outside the judge's limits.
    pub fn apply(&self, maze: &Maze, limits: &Limits) -> Option<Maze> {
        let mut simpler = maze.clone();
        match *self {
            Self::Cut(axis, ref lines) => {
                cut(&mut simpler, axis, lines.clone())?;
            }
            Self::Squeeze(axis, line) => {
                let lost = cut(&mut simpler, axis, line..line + 1)?;
                let things = (0..).zip(lost).filter_map(|(n, symbol)| {
                    Some((
                        n,
                        Cell::from_symbol(symbol).filter(|cell| cell.is_landmark())?,
                    ))
                });
                for (n, thing) in things.filter(|_| !limits.format.is_binary()) {
                    let was = if axis == Axis::Row {
                        Position::new(line, n)
                    } else {
                        Position::new(n, line)
                    };
                    let to = nearest_room(&simpler, limits, was, thing)?;
                    simpler.set(to, thing);
                }
            }
            Self::Clear(ref some) => {
                for &at in free_walls(maze, limits).get(some.clone())? {
                    simpler.set(at, Cell::Floor);
                }
            }
            Self::Remove(at, left) => {
                simpler.set(at, left);
            }
            Self::Budget(less) if maze.settings.breaks > 0 => simpler.settings.breaks = less,
            Self::Budget(less) => simpler.settings.jumps = less,
            Self::Rename(from, to) => rename(&mut simpler, from, Some(to)),
        }
        stamp_corners(&mut simpler, limits);
        let most_breaks = *limits.breaks_for(simpler.area()).end();
        simpler.settings.breaks = simpler.settings.breaks.min(most_breaks as u16);
        if limits.has_pairs {
            mend_pairs(&mut simpler);
        }
        Some(simpler)
    }
}

fn cut(maze: &mut Maze, axis: Axis, lines: Range<usize>) -> Option<Vec<u8>> {
    (lines.len() < maze.extent(axis)).then(|| maze.splice(axis, lines.start, lines.len(), &[]))
}

fn nearest_room(maze: &Maze, limits: &Limits, to: Position, thing: Cell) -> Option<Position> {
    let places = if limits.is_walled && thing == Cell::Exit {
        exit_places(maze)
    } else {
        free_cells(maze, limits)
    };
    let empty = places
        .into_iter()
        .filter(|&at| !maze.cell(at).is_landmark());
    empty.min_by_key(|&at| (at.steps_to(to), maze.cell(at) == Cell::Wall))
}

/// With no new letter, the keys and doors become floor.
fn rename(maze: &mut Maze, from: Letter, to: Option<Letter>) {
    for kind in [Cell::Key, Cell::Door] {
        for at in maze.find(kind(from)).collect::<Vec<_>>() {
            maze.set(at, to.map_or(Cell::Floor, kind));
        }
    }
}

/// Drops what is left of a broken pair, and closes the gap in the alphabet.
fn mend_pairs(maze: &mut Maze) {
    let mut fresh = Letter::all();
    for letter in Letter::all() {
        let is_whole = maze.count(Cell::Key(letter)) > 0 && maze.count(Cell::Door(letter)) > 0;
        rename(maze, letter, if is_whole { fresh.next() } else { None });
    }
}
