//! The gap that leaks: a few cells of floor which, walled up, make a door or its key matter.
//!
//! ```text
//! a.@.A.>     Keep the walks from the start to the key and to the door, and from behind the door
//! ###.#.#     to something that it could guard. Any cut between the two closes the way round,
//! ###...#     here with one cell of the loop.
//! ```
//!
//! Such a cut is only a guess: it may shut another key in, or leave another way to win. So each is
//! tried on a copy of the maze, and one that fails is never shown.

use super::cut::{Price, cheapest_cut};
use super::notes::open_sides;
use super::rooms::Rooms;
use super::winnable::{Outcome, Winnable};
use crate::maze::{Cell, KeySet, Letter, Maze, Move, Position};
use crate::search::{Control, SolveError, UNREACHED, distances};

/// Anything wider is no gap, but a wall that has yet to be built.
const MOST_CELLS: usize = 6;
/// The prices make a hole in a long wall the likeliest place, among cuts of one size.
const OPEN_FLOOR: u8 = 24;
/// Each wall in line with a cell lowers its price by one, up to this many on each side.
const WALLS_IN_LINE: usize = 2;
const MOST_GUESSES: usize = 128;
/// A large maze gets fewer guesses: this many cells, over all of them.
const MOST_WORK: usize = 1 << 22;

/// What closing the gap has to bring about.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// No route does without the key.
    KeyNeeded,
    /// The door here cannot be walked round while these keys are left lying.
    NoWayRound(Position, KeySet),
}

struct Leak<'a> {
    maze: &'a Maze,
    rooms: &'a Rooms,
    letter: Letter,
    aim: Aim,
    left_lying: KeySet,
    /// Every cell that can be reached with those keys left lying has a price.
    prices: Vec<Price>,
    control: &'a Control,
}

/// The smallest gap that was found. It is empty if none was.
pub(super) fn find(
    maze: &Maze,
    rooms: &Rooms,
    letter: Letter,
    aim: Aim,
    control: &Control,
) -> Result<Vec<Position>, SolveError> {
    let guesses = MOST_GUESSES.min(MOST_WORK / maze.area());
    let Some(start) = maze.start().filter(|_| guesses > 0) else {
        return Ok(Vec::new());
    };
    let left_lying = match aim {
        Aim::KeyNeeded => KeySet::of(letter),
        Aim::NoWayRound(_, without) => without,
    };
    let opening = rooms.open_without(left_lying);
    let doors = match aim {
        Aim::KeyNeeded => {
            // The leak may be round the door of another key, which this key's door guards.
            let guarded = maze.letters(Cell::Key).without(opening.keys);
            let letters = [letter]
                .into_iter()
                .chain(guarded.without(left_lying).letters());
            letters
                .flat_map(|it| maze.find(Cell::Door(it)))
                .take(guesses)
                .collect()
        }
        Aim::NoWayRound(door, _) => vec![door],
    };
    let price = |at| {
        if opening.reaches(at) {
            price_of(maze, at)
        } else {
            Price::Shut
        }
    };
    let leak = Leak {
        maze,
        rooms,
        letter,
        aim,
        left_lying,
        prices: maze.bounds().positions().map(price).collect(),
        control,
    };

    let from_start = leak.distances_from(start, &leak.prices)?;
    let mut crossings = Vec::new();
    for door in doors {
        let mut sides = open_sides(maze, door);
        sides.sort_by_key(|&side| from_start[maze.index(side)]);
        for &near in &sides {
            let others = sides.iter().rev().filter(|&&far| far != near);
            crossings.extend(others.map(|&far| (near, far)));
        }
    }
    let prizes = prizes(maze, left_lying);
    let all = crossings
        .iter()
        .flat_map(|&crossing| prizes.iter().map(move |prize| (crossing, prize)));
    let mut best: Vec<Position> = Vec::new();
    for ((near, far), prize) in all.take(guesses) {
        let most = best.len().checked_sub(1).unwrap_or(MOST_CELLS);
        if most == 0 {
            break;
        }
        if let Some(gap) = leak.guess(start, &from_start, (near, far), prize, most)?
            && (1..=most).contains(&gap.len())
            && leak.is_closed_by(&gap)?
        {
            best = gap;
        }
    }
    Ok(best)
}

fn price_of(maze: &Maze, at: Position) -> Price {
    if maze.cell(at) != Cell::Floor {
        return Price::Kept;
    }
    let walls_towards = |step| {
        let line = std::iter::successors(Some(at), |&at| maze.neighbour(at, step));
        let walls = line.skip(1).take_while(|&at| maze.cell(at) == Cell::Wall);
        walls.take(WALLS_IN_LINE).count() as u8
    };
    let [up, down, left, right] = Move::STEPS.map(walls_towards);
    Price::Of(OPEN_FLOOR - (up + down).max(left + right))
}

/// What a door could guard: all the exits, one item, or all the keys of one letter.
fn prizes(maze: &Maze, left_lying: KeySet) -> Vec<Vec<Position>> {
    let mut prizes = vec![maze.exits().collect::<Vec<_>>()];
    prizes.extend(maze.find(Cell::Item).map(|at| vec![at]));
    let keys = maze.letters(Cell::Key).without(left_lying).letters();
    prizes.extend(keys.map(|letter| maze.find(Cell::Key(letter)).collect()));
    prizes.retain(|prize| !prize.is_empty());
    prizes
}

/// For each key, item and exit in reading order, whether it can be reached on foot.
fn things_in_reach(maze: &Maze, rooms: &Rooms) -> Vec<bool> {
    let opening = rooms.open();
    let is_thing = |&at: &Position| matches!(maze.cell(at), Cell::Key(_) | Cell::Item | Cell::Exit);
    let things = maze.bounds().positions().filter(is_thing);
    things.map(|at| opening.reaches(at)).collect()
}

impl Leak<'_> {
    fn distances_from(&self, from: Position, prices: &[Price]) -> Result<Vec<u32>, SolveError> {
        let maze = self.maze;
        distances(maze.area(), [maze.index(from)], self.control, |cell| {
            let around = maze.around(maze.position(cell)).map(|at| maze.index(at));
            around.filter(|&next| prices[next] != Price::Shut)
        })
    }

    /// The cells of a shortest walk to the nearest of `ends`, if it reaches any.
    fn walk(
        &self,
        distances: &[u32],
        ends: impl IntoIterator<Item = Position>,
    ) -> Option<Vec<usize>> {
        let maze = self.maze;
        let distance = |at: Position| distances[maze.index(at)];
        let end = ends.into_iter().min_by_key(|&at| distance(at))?;
        let back = |&at: &Position| maze.around(at).find(|&to| distance(to) < distance(at));
        let cells = std::iter::successors(Some(end), back).map(|at| maze.index(at));
        (distance(end) != UNREACHED).then(|| cells.collect())
    }

    /// Walks to `near` and to the key, and to the keys of the doors that those walks pass.
    fn walks_before_door(&self, from_start: &[u32], near: Position) -> Option<Vec<usize>> {
        let maze = self.maze;
        // Where `near` lies behind this key's own door, the walk goes as far as that door.
        let own_doors = maze
            .find(Cell::Door(self.letter))
            .flat_map(|door| maze.around(door));
        let mut cells = self
            .walk(from_start, [near])
            .or_else(|| self.walk(from_start, own_doors))?;
        let mut fetched = KeySet::default();
        let mut wanted = Some(self.letter);
        while let Some(letter) = wanted {
            cells.extend(self.walk(from_start, maze.find(Cell::Key(letter)))?);
            fetched = fetched.with(letter);
            wanted = cells.iter().find_map(|&cell| {
                let Cell::Door(door) = maze.cell(maze.position(cell)) else {
                    return None;
                };
                (!fetched.has(door)).then_some(door)
            });
        }
        Some(cells)
    }

    /// A cut that leaves the key and `near` with the start, and `prize` with `far`.
    fn guess(
        &self,
        start: Position,
        from_start: &[u32],
        (near, far): (Position, Position),
        prize: &[Position],
        most_cells: usize,
    ) -> Result<Option<Vec<Position>>, SolveError> {
        let maze = self.maze;
        let Some(before_door) = self.walks_before_door(from_start, near) else {
            return Ok(None);
        };
        let mut prices = self.prices.clone();
        for &cell in &before_door {
            prices[cell] = Price::Shut;
        }
        let from_far = self.distances_from(far, &prices)?;
        let Some(behind_door) = self.walk(&from_far, prize.iter().copied()) else {
            return Ok(None);
        };
        for &cell in &before_door {
            prices[cell] = Price::Kept;
        }
        for cell in prize.iter().map(|&at| maze.index(at)).chain(behind_door) {
            if prices[cell] != Price::Shut {
                prices[cell] = Price::Sink;
            }
        }
        let most = most_cells as i32 * i32::from(OPEN_FLOOR);
        cheapest_cut(maze, &prices, start, most, self.control)
    }

    fn is_closed_by(&self, gap: &[Position]) -> Result<bool, SolveError> {
        let mut walled = self.maze.clone();
        for &at in gap {
            walled.set(at, Cell::Wall);
        }
        let rooms = Rooms::of(&walled, self.control)?;
        let in_reach = things_in_reach(&walled, &rooms);
        // A new wall could spoil a break or a jump, so the maze must be won without them.
        let may_spoil = walled.has_budgets() && in_reach.contains(&false);
        if may_spoil || in_reach != things_in_reach(self.maze, self.rooms) {
            return Ok(false);
        }
        Ok(match self.aim {
            Aim::KeyNeeded => {
                let mut winnable = Winnable::new(&walled, &rooms, self.control)?;
                winnable.without(self.left_lying)? == Outcome::Loses
            }
            Aim::NoWayRound(door, _) => {
                let keyless = rooms.open_without(self.left_lying);
                let mut sides = open_sides(&walled, door).into_iter();
                rooms.open().reaches(door) && !sides.all(|side| keyless.reaches(side))
            }
        })
    }
}
