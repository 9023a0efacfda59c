//! Small changes to a maze: random ones, and the list of those that make it simpler.

use std::ops::Range;

use super::limits::Limits;
use super::random::Random;
use crate::maze::{Axis, Cell, Letter, Maze, Position};

pub(super) const AXES: [Axis; 2] = [Axis::Row, Axis::Column];
/// A random mutation adds no line to a maze that has this many.
const MOST_LINES: usize = 9;

#[derive(Clone, Debug)]
pub(crate) enum Mutation {
    Set(Position, Cell),
    Swap(Position, Position),
    /// Turns these of the free walls, in reading order, into floor.
    ClearWalls(Range<usize>),
    Cut(Axis, Range<usize>),
    /// Cuts a line, and moves what lay on it to the nearest floor.
    Squeeze(Axis, usize),
    /// Adds a line with the same walls as this one.
    Repeat(Axis, usize),
    Budget {
        breaks: u16,
        jumps: u16,
    },
    Rename(Letter, Letter),
    /// Rows become columns.
    Transpose,
    /// Reverses the order of the rows, or of the columns.
    Mirror(Axis),
}

impl Mutation {
    /// A random change to a cell, to the budgets or to the size.
    pub fn any(maze: &Maze, limits: &Limits, random: &mut Random) -> Option<Self> {
        let axis = random.pick(&AXES)?;
        let line = random.below(maze.extent(axis));
        match random.below(10) {
            0 => (maze.extent(axis) < MOST_LINES).then_some(Self::Repeat(axis, line)),
            1 => Some(Self::Cut(axis, line..line + 1)),
            2 if limits.format.is_binary() => Some(Self::Budget {
                breaks: random.within(limits.breaks_for(maze.area())) as u16,
                jumps: random.within(limits.jumps.clone()) as u16,
            }),
            _ => Self::of_cells(maze, &limits.free_cells(maze), random),
        }
    }

    /// Turns the whole maze over, in a way that leaves any fixed corners in place, or leaves it be.
    pub fn of_direction(limits: &Limits, random: &mut Random) -> Option<Self> {
        match random.below(4) {
            0 => None,
            1 | 2 if !limits.format.is_binary() => random.pick(&AXES).map(Self::Mirror),
            _ => Some(Self::Transpose),
        }
    }

    /// Turns one of the `free` cells between wall and floor, or swaps two.
    pub fn of_cells(maze: &Maze, free: &[Position], random: &mut Random) -> Option<Self> {
        let (one, other) = random.pick(free).zip(random.pick(free))?;
        Some(if maze.cell(one) == Cell::Wall && random.percent(60) {
            Self::Set(one, Cell::Floor)
        } else if maze.cell(one) == Cell::Floor && random.percent(60) {
            Self::Set(one, Cell::Wall)
        } else {
            Self::Swap(one, other)
        })
    }

    /// Copies or removes a key, a door, an item or an exit.
    pub(super) fn of_landmark_count(
        maze: &Maze,
        free: &[Position],
        random: &mut Random,
    ) -> Option<Self> {
        let (mut landmarks, empty): (Vec<Position>, Vec<Position>) =
            free.iter().partition(|&&at| maze.cell(at).is_landmark());
        landmarks.retain(|&at| !maze.cell(at).is_start());
        let landmark = random.pick(&landmarks)?;
        Some(if random.percent(70) {
            Self::Set(random.pick(&empty)?, maze.cell(landmark))
        } else {
            Self::Set(landmark, Cell::Floor)
        })
    }

    /// All those that may make the maze simpler, the boldest of each kind first.
    pub(super) fn simplifying(maze: &Maze, limits: &Limits) -> Vec<Self> {
        let (breaks, jumps) = (maze.settings.breaks, maze.settings.jumps);
        let smaller = |count: u16| {
            let counts = [0, 1, count / 2, count.saturating_sub(1)];
            counts.into_iter().filter(move |&less| less < count)
        };
        let mut list: Vec<Self> = smaller(breaks)
            .map(|breaks| Self::Budget { breaks, jumps })
            .collect();
        list.extend(smaller(jumps).map(|jumps| Self::Budget { breaks, jumps }));

        for at in maze.bounds().positions() {
            if maze.cell(at).is_landmark() && !maze.cell(at).is_start() {
                // A wall does for a door that only stood in the way.
                list.extend([Self::Set(at, Cell::Floor), Self::Set(at, Cell::Wall)]);
            }
        }

        let mut removals = Vec::new();
        for axis in AXES {
            removals.extend(
                halvings(maze.extent(axis)).map(|(share, lines)| (share, Self::Cut(axis, lines))),
            );
        }
        let walls = free_walls(maze, limits).len();
        removals.extend(halvings(walls).map(|(share, some)| (share, Self::ClearWalls(some))));
        removals.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        list.extend(removals.into_iter().map(|(_, removal)| removal));

        for axis in AXES {
            list.extend((0..maze.extent(axis)).map(|line| Self::Squeeze(axis, line)));
        }
        let used = maze.letters_in_use();
        if let Some(unused) = Letter::all().find(|&letter| !used.has(letter)) {
            let later = used.letters().filter(|&letter| letter > unused);
            list.extend(later.map(|letter| Self::Rename(letter, unused)));
        }
        list
    }

    /// `None` if it does not fit this maze. The result may be outside the judge's limits.
    pub fn apply(&self, maze: &Maze, limits: &Limits) -> Option<Maze> {
        let mut changed = maze.clone();
        match *self {
            Self::Set(at, cell) => {
                maze.contains(at).then(|| changed.set(at, cell))?;
            }
            Self::Swap(one, other) => {
                changed.set(one, maze.cell(other));
                changed.set(other, maze.cell(one));
            }
            Self::ClearWalls(ref some) => {
                for &at in free_walls(maze, limits).get(some.clone())? {
                    changed.set(at, Cell::Floor);
                }
            }
            Self::Cut(axis, ref lines) => {
                cut(&mut changed, axis, lines.clone())?;
            }
            Self::Squeeze(axis, line) => squeeze(&mut changed, limits, axis, line)?,
            Self::Repeat(axis, line) => repeat(&mut changed, limits, axis, line),
            Self::Budget { breaks, jumps } => {
                changed.settings.breaks = breaks;
                changed.settings.jumps = jumps;
            }
            Self::Rename(from, to) => rename(&mut changed, from, Some(to)),
            Self::Transpose => {
                let column = |col| maze.line(Axis::Column, col).positions();
                changed = rearranged(maze, maze.rows(), (0..maze.cols()).flat_map(column));
            }
            Self::Mirror(axis) => {
                let last = maze.bounds().last;
                let opposite = |at: Position| match axis {
                    Axis::Row => Position::new(last.row - at.row, at.col),
                    Axis::Column => Position::new(at.row, last.col - at.col),
                };
                changed = rearranged(maze, maze.cols(), maze.bounds().positions().map(opposite));
            }
        }
        limits.mark_corners(&mut changed);
        if changed.area() < maze.area() {
            let most_breaks = *limits.breaks_for(changed.area()).end();
            changed.settings.breaks = changed.settings.breaks.min(most_breaks as u16);
        }
        if limits.has_pairs && changed.landmark_count() < maze.landmark_count() {
            mend_pairs(&mut changed);
        }
        Some(changed)
    }
}

/// A maze `cols` wide, whose cells in reading order are taken from these places.
fn rearranged(maze: &Maze, cols: usize, places: impl Iterator<Item = Position>) -> Maze {
    let symbols = places.map(|at| maze.cell(at).symbol()).collect();
    Maze::from_symbols(cols, symbols, maze.settings.clone())
}

/// The whole of `0..length`, its halves, their halves and so on, each with its share of the whole.
fn halvings(length: usize) -> impl Iterator<Item = (f64, Range<usize>)> {
    let sizes = std::iter::successors(Some(length.max(1)), |&size| {
        (size > 1).then(|| size.div_ceil(2))
    });
    let parts = sizes.flat_map(move |size| {
        (0..length)
            .step_by(size)
            .map(move |from| from..length.min(from + size))
    });
    parts.map(move |part| (part.len() as f64 / length as f64, part))
}

fn free_walls(maze: &Maze, limits: &Limits) -> Vec<Position> {
    let mut cells = limits.free_cells(maze);
    cells.retain(|&at| maze.cell(at) == Cell::Wall);
    cells
}

/// Returns the symbols that were cut out. At least one line must be left.
fn cut(maze: &mut Maze, axis: Axis, lines: Range<usize>) -> Option<Vec<u8>> {
    let fits = lines.end <= maze.extent(axis) && lines.len() < maze.extent(axis);
    fits.then(|| maze.splice(axis, lines.start, lines.len(), &[]))
}

fn squeeze(maze: &mut Maze, limits: &Limits, axis: Axis, line: usize) -> Option<()> {
    let removed = maze.line(axis, line).positions();
    for (was, symbol) in removed.zip(cut(maze, axis, line..line + 1)?) {
        let cell = Cell::from_symbol(symbol)?;
        if !cell.is_landmark() || limits.format.is_binary() {
            continue;
        }
        let places = if cell == Cell::Exit {
            limits.exit_places(maze)
        } else {
            limits.free_cells(maze)
        };
        let empty = places
            .into_iter()
            .filter(|&at| !maze.cell(at).is_landmark());
        let nearest = empty.min_by_key(|&at| (at.steps_to(was), maze.cell(at) == Cell::Wall))?;
        maze.set(nearest, cell);
    }
    Some(())
}

fn repeat(maze: &mut Maze, limits: &Limits, axis: Axis, line: usize) {
    if limits.format.is_binary() {
        // They are marked again at the new size.
        maze.set(maze.bounds().first, Cell::Floor);
        maze.set(maze.bounds().last, Cell::Floor);
    }
    let terrain = |at| {
        let cell = maze.cell(at);
        if cell == Cell::Wall {
            cell
        } else {
            Cell::Floor
        }
    };
    let cells = maze.line(axis, line).positions().map(terrain);
    let copy: Vec<u8> = cells.map(Cell::symbol).collect();
    maze.splice(axis, line + 1, 0, &copy);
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
