//! Full-size mazes, each built to strain one thing. They follow from the judge's limits alone.

use super::case::Case;
use crate::generate::Limits;
use crate::maze::{Cell, Letter, Maze, Position, Settings};
use crate::search::solve;

/// A smaller maze has no room for all that the worst cases hold.
pub(super) const LEAST_SIDE: usize = 12;
/// A trial is a worst case with sides this many times shorter.
pub(super) const TRIAL_SCALE: u32 = 4;
/// A knight's jump goes this many steps.
const JUMP_REACH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorstCase {
    LongestAnswer,
    MostStates,
    LongestQueue,
}

impl WorstCase {
    /// The quickest to run comes first.
    pub const ALL: [Self; 3] = [Self::LongestAnswer, Self::MostStates, Self::LongestQueue];

    pub(super) fn case(self, limits: &Limits, side: usize) -> Option<Case> {
        let maze = match self {
            Self::LongestAnswer => to_and_fro(limits, side)?,
            Self::MostStates => open_field(limits, side, Position::new(1, 1)),
            Self::LongestQueue => wide_front(limits, side),
        };
        Case::new(maze, limits)
    }
}

fn filled(side: usize, cell: Cell, breaks: usize, jumps: usize) -> Maze {
    let settings = Settings {
        breaks: breaks as u16,
        jumps: jumps as u16,
        ..Settings::default()
    };
    Maze::from_symbols(side, vec![cell.symbol(); side * side], settings)
}

/// With enough breaks to walk straight to the goal, there would be nothing to search.
fn most_breaks(limits: &Limits, side: usize) -> usize {
    (side - 2).min(*limits.breaks.end())
}

fn letters(limits: &Limits) -> impl Iterator<Item = Letter> {
    Letter::all().take(*limits.keys.end())
}

/// Every layer is entered close to the start, and the goal is in the far corner.
fn open_field(limits: &Limits, side: usize, start: Position) -> Maze {
    let mut maze = filled(
        side,
        Cell::Wall,
        most_breaks(limits, side),
        *limits.jumps.end(),
    );
    for at in limits.free_cells(&maze) {
        maze.set(at, Cell::Floor);
    }
    if limits.format.is_binary() {
        // Stepping on and off one wall spends any number of breaks.
        maze.set(Position::new(1, 1), Cell::Wall);
        limits.mark_corners(&mut maze);
        return maze;
    }
    let mut things: Vec<Cell> = letters(limits).map(Cell::Key).collect();
    things.extend([Cell::Item].repeat(*limits.items.end()));
    things.extend(limits.has_switches().then_some(Cell::Switch));
    if limits.is_walled {
        maze.set(Position::new(side - 1, side - 2), Cell::Exit);
    } else if !limits.has_exit {
        maze.set(maze.bounds().last, things.pop().unwrap_or(Cell::Floor));
    } else {
        maze.set(maze.bounds().last, Cell::Exit);
    }
    things.insert(0, Cell::Start);
    things.extend(letters(limits).map(Cell::Door));
    // With floor between them, so that any set of them can be held.
    let mut places = limits.free_cells(&maze);
    places.retain(|&at| at.row % 2 == 1 && at.col % 2 == 1 && maze.cell(at) == Cell::Floor);
    places.sort_by_key(|&at| at.steps_to(start));
    for (at, thing) in places.into_iter().zip(things) {
        maze.set(at, thing);
    }
    maze
}

/// The search spreads from the middle, and where the judge allows, never reaches the goal.
fn wide_front(limits: &Limits, side: usize) -> Maze {
    let middle = Position::new(side / 2, side / 2);
    let mut maze = if limits.format.is_binary() && *limits.jumps.end() == 0 {
        branching(limits, side, middle)
    } else {
        open_field(limits, side, middle)
    };
    if limits.is_always_solvable {
        open_way_out(&mut maze);
    } else {
        let goal = maze.bounds().last;
        let thickness = JUMP_REACH.max(most_breaks(limits, side) + 1);
        for at in limits.free_cells(&maze) {
            if (1..=thickness).contains(&at.steps_to(goal)) && maze.cell(at) == Cell::Floor {
                maze.set(at, Cell::Wall);
            }
        }
    }
    maze
}

/// Digs along the last row from the far corner, until there is a route.
fn open_way_out(maze: &mut Maze) {
    let last = maze.bounds().last;
    for col in (0..last.col).rev() {
        if matches!(solve(maze), Ok(Some(_))) {
            return;
        }
        maze.set(Position::new(last.row, col), Cell::Floor);
    }
}

/// An H with a smaller H on each tip, and so on. All the last tips are queued at once.
fn branching(limits: &Limits, side: usize, middle: Position) -> Maze {
    let mut maze = filled(side, Cell::Wall, most_breaks(limits, side), 0);
    for step in 0..=middle.col {
        maze.set(Position::new(0, step), Cell::Floor);
        maze.set(Position::new(step, middle.col), Cell::Floor);
    }
    carve_h(&mut maze, middle, side.next_power_of_two() as isize / 4);
    limits.mark_corners(&mut maze);
    maze
}

fn carve_h(maze: &mut Maze, middle: Position, arm: isize) {
    if arm < 2 {
        return;
    }
    // The top two rows are kept for the way in.
    let place = |maze: &Maze, offset| {
        let at = middle.offset(offset)?;
        (at.row >= 2 && maze.contains(at)).then_some(at)
    };
    for along in -arm..=arm {
        for offset in [(0, along), (along, -arm), (along, arm)] {
            if let Some(at) = place(maze, offset) {
                maze.set(at, Cell::Floor);
            }
        }
    }
    for offset in [(-arm, -arm), (-arm, arm), (arm, -arm), (arm, arm)] {
        if let Some(tip) = place(maze, offset) {
            carve_h(maze, tip, arm / 2);
        }
    }
}

/// One corridor, with each key at the other end from its door, and a switch from its barrier.
fn to_and_fro(limits: &Limits, side: usize) -> Option<Maze> {
    let border = usize::from(limits.is_walled);
    let mut corridor = staircases(side - 2 * border)?;
    let (breaks, jumps) = (*limits.breaks.start(), *limits.jumps.start());
    let mut maze = filled(side, Cell::Wall, breaks, jumps);
    for at in &mut corridor {
        *at = Position::new(at.row + border, at.col + border);
        maze.set(*at, Cell::Floor);
    }
    if limits.format.is_binary() {
        limits.mark_corners(&mut maze);
        return Some(maze);
    }
    // What lies at each end, from the inside outwards.
    let mut ends = [vec![Cell::Start], [Cell::Item].repeat(*limits.items.end())];
    let mut end = 1;
    let switch = limits
        .has_switches()
        .then_some([Cell::Switch, Cell::ShutBarrier]);
    for [opener, lock] in letters(limits).map(Cell::key_and_door).chain(switch) {
        ends[end].push(opener);
        end = 1 - end;
        ends[end].push(lock);
    }
    if limits.is_walled {
        maze.set(Position::new(0, 1), Cell::Exit);
    } else if limits.has_exit {
        ends[end].push(Cell::Exit);
    }
    for things in ends {
        for (&at, &thing) in corridor.iter().zip(things.iter().rev()) {
            maze.set(at, thing);
        }
        corridor.reverse();
    }
    Some(maze)
}

/// A corridor from corner to corner. Diagonal walls leave it two cells in three; straight ones, only half.
fn staircases(side: usize) -> Option<Vec<Position>> {
    let mut maze = filled(side, Cell::Floor, 0, 0);
    let last = maze.bounds().last;
    for at in maze.bounds().positions() {
        let diagonal = at.row + at.col;
        let is_gap = if diagonal % 2 == 0 {
            at.row == 0 || at.col == last.col
        } else {
            at.col == 0 || at.row == last.row
        };
        if diagonal % 3 == 2 && !is_gap {
            maze.set(at, Cell::Wall);
        }
    }
    maze.set(Position::default(), Cell::Start);
    maze.set(last, Cell::Exit);
    Some(solve(&maze).ok()??.positions().collect())
}
