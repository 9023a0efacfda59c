//! Searches that lack one ability. A maze needs the ability if such a search goes wrong on it.

use std::collections::VecDeque;

use crate::format::Format;
use crate::generate::Limits;
use crate::maze::{Cell, Inventory, Letter, Maze, Move, Position, State};
use crate::mistakes::{Mistake, Reply, Rules, Variant, Verdict, variant};
use crate::search::{Control, StateSet};

/// Several times as many as a right search makes on any skill's maze.
const MOST_POPS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Makes(Mistake),
    /// The same, in a search that tries its moves in the opposite order.
    MakesBackwards(Mistake),
    /// The same, in a search from the exit to the start.
    MakesFromTheExit(Mistake),
    IgnoresWalls,
    Never(Move),
    /// It takes the shorter side for both.
    KeepsToSquare,
    NeverOpens(Letter),
    NeedsNoKey(Letter),
    /// It takes a switch, or one kind of barrier, for floor.
    Ignores(Cell),
    NeverEnters(Cell),
    CollectsInReadingOrder,
    KnowsLastExitOnly,
    /// Its array is too short, and the highest masks spill into the next cell's entries, as in C.
    SpillsMasks,
    NeverSpends,
    NeverSpendsTheLast,
    MustSpendOne,
    MustSpendAll,
    IgnoresWallOnExit,
    HasExtraBreak,
    HasExtraJump,
    /// It answers from the first state that has the breaks to walk straight to the exit.
    EndsInStraightLine,
}

impl Flaw {
    /// Whether a search with this flaw crashes, or finds anything but the `right` number of moves.
    pub fn shows_on(self, maze: &Maze, limits: &Limits, right: Option<usize>) -> bool {
        let format = limits.format;
        let mistaken = |mistake| variant(maze, Rules::of_format(format), &[mistake]);
        let mut changed = maze.clone();
        let budget = maze.settings.breaks + maze.settings.jumps;
        let found = match self {
            Self::Makes(mistake) => return goes_wrong(mistaken(mistake), maze, format, right),
            Self::MakesBackwards(mistake) => {
                let mut backwards = mistaken(mistake);
                backwards.order.0.reverse();
                backwards.style.jumps_first = true;
                return goes_wrong(backwards, maze, format, right);
            }
            Self::MakesFromTheExit(mistake) => {
                for (start, exit) in maze.start().into_iter().zip(maze.exits()) {
                    changed.set(start, Cell::Exit);
                    changed.set(exit, Cell::Start);
                }
                return goes_wrong(mistaken(mistake), &changed, format, right);
            }
            Self::SpillsMasks => {
                let mut unchecked = mistaken(Mistake::TooFewMasks);
                unchecked.style.spills = true;
                return goes_wrong(unchecked, maze, format, right);
            }
            Self::IgnoresWalls => {
                for at in limits.free_cells(maze) {
                    if maze.cell(at) == Cell::Wall {
                        changed.set(at, Cell::Floor);
                    }
                }
                // Only the answer matters, and it is found sooner with no breaks.
                changed.settings.breaks = 0;
                shortest(&changed)
            }
            Self::Never(never) => shortest_by(maze, |step, _| step != never),
            Self::KeepsToSquare => {
                let side = maze.rows().min(maze.cols());
                shortest_by(maze, |_, next| next.at.row.max(next.at.col) < side)
            }
            Self::NeverOpens(letter) => {
                shortest_by(maze, |_, next| maze.cell(next.at) != Cell::Door(letter))
            }
            Self::NeedsNoKey(letter) => shortest_without(maze, Cell::Door(letter)),
            Self::Ignores(cell) => shortest_without(maze, cell),
            Self::NeverEnters(barrier) => {
                shortest_by(maze, |_, next| maze.cell(next.at) != barrier)
            }
            Self::CollectsInReadingOrder => in_reading_order(maze),
            Self::KnowsLastExitOnly => {
                let last = maze.exits().max();
                shortest_to(maze, |state| Some(state.at) == last)
            }
            Self::NeverSpends => shortest_by(maze, |_, next| left(next.held) == budget),
            Self::NeverSpendsTheLast => shortest_by(maze, |_, next| left(next.held) > 0),
            Self::MustSpendOne => shortest_to(maze, |state| left(state.held) < budget),
            Self::MustSpendAll => shortest_to(maze, |state| left(state.held) == 0),
            Self::IgnoresWallOnExit => {
                changed.set(maze.bounds().last, Cell::Exit);
                shortest(&changed)
            }
            Self::HasExtraBreak => {
                changed.settings.breaks += 1;
                shortest(&changed)
            }
            Self::HasExtraJump => {
                changed.settings.jumps += 1;
                shortest(&changed)
            }
            Self::EndsInStraightLine => {
                let gap = |state: State| state.at.steps_to(maze.bounds().last);
                let can_afford = |state: State| gap(state) <= usize::from(state.held.breaks) + 1;
                let end = search(maze, |_, _, next| Some(next), can_afford);
                end.map(|(state, moves)| moves + gap(state))
            }
        };
        found != right
    }
}

/// The catalogued mistakes that no maze has shown so far. Those that only cost time are left out.
pub(super) struct Uncaught(Vec<Flaw>);

impl Uncaught {
    pub fn all(format: Format) -> Self {
        let possible = Mistake::possible(Rules::of_format(format)).into_iter();
        let harmful = possible.filter(|mistake| !mistake.is_only_slow());
        Self(harmful.map(Flaw::Makes).collect())
    }

    /// Removes those that this maze shows, and returns them.
    pub fn catch(&mut self, maze: &Maze, limits: &Limits, right: Option<usize>) -> Vec<Flaw> {
        let caught = self.0.extract_if(.., |it| it.shows_on(maze, limits, right));
        caught.collect()
    }
}

fn goes_wrong(mut variant: Variant, maze: &Maze, format: Format, right: Option<usize>) -> bool {
    variant.style.patience = Some(MOST_POPS);
    let reply = Reply::of(maze, format, &variant, &Control::default());
    reply.is_ok_and(|reply| match reply.verdict {
        Verdict::Answer(answer) => answer != format.answer(right),
        Verdict::Crash => true,
        // With more patience it might be right.
        Verdict::Endless => false,
    })
}

fn left(held: Inventory) -> u16 {
    held.breaks + u16::from(held.jumps)
}

fn shortest(maze: &Maze) -> Option<usize> {
    shortest_by(maze, |_, _| true)
}

/// With floor in place of these cells.
fn shortest_without(maze: &Maze, cell: Cell) -> Option<usize> {
    let mut changed = maze.clone();
    for at in maze.find(cell) {
        changed.set(at, Cell::Floor);
    }
    shortest(&changed)
}

/// By only the moves that `allows` lets through.
fn shortest_by(maze: &Maze, allows: impl Fn(Move, State) -> bool) -> Option<usize> {
    let arrive = |_, step, next| allows(step, next).then_some(next);
    search(maze, arrive, maze.goal_test()).map(|(_, moves)| moves)
}

/// To only the winning states that `counts` accepts.
fn shortest_to(maze: &Maze, counts: impl Fn(State) -> bool) -> Option<usize> {
    let is_goal = maze.goal_test();
    let is_end = |state| is_goal(state) && counts(state);
    search(maze, |_, _, next| Some(next), is_end).map(|(_, moves)| moves)
}

/// A key or an item stays where it lies until all those before it are held.
fn in_reading_order(maze: &Maze) -> Option<usize> {
    let is_pickup = |&at: &Position| matches!(maze.cell(at), Cell::Key(_) | Cell::Item);
    let pickups: Vec<Position> = maze.bounds().positions().filter(is_pickup).collect();
    let arrive = |from: State, _, next: State| {
        let is_next_in_order = pickups.get(from.held.pickups()) == Some(&next.at);
        let mut held = next.held;
        if !is_next_in_order {
            (held.keys, held.items) = (from.held.keys, from.held.items);
        }
        Some(State { held, ..next })
    };
    search(maze, arrive, maze.goal_test()).map(|(_, moves)| moves)
}

/// The nearest state that `is_end`, and the moves to it. `arrive` may refuse a legal move, or alter
/// where it leads.
fn search(
    maze: &Maze,
    arrive: impl Fn(State, Move, State) -> Option<State>,
    is_end: impl Fn(State) -> bool,
) -> Option<(State, usize)> {
    let start = maze.first_state()?;
    let mut visited = StateSet::new(maze);
    visited.insert(start);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, moves)) = queue.pop_front() {
        if is_end(state) {
            return Some((state, moves));
        }
        for (step, next) in maze.successors(state) {
            if let Some(next) = arrive(state, step, next)
                && visited.insert(next)
            {
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
