//! The breadth-first search over (cell, inventory), as the textbooks have it.
//!
//! First in, first out; a state is marked when it is pushed; the goal is tested when it is popped.
//! A `Variant` departs from that, and a `Recorder` keeps as much of the search as its owner needs.

use std::collections::VecDeque;

use super::entering::Grid;
use super::marks::Marks;
use super::recorder::{Explored, Recorder};
use super::{Control, Lookup, Route, SolveError, Variant, Visited};
use crate::maze::{Inventory, Maze, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Goal,
    /// The queue ran dry.
    NoRoute,
    /// An index lay past the end of `visited`.
    Crashed,
    /// It was given up after `Variant::most_pops`.
    Endless,
    /// The memory budget ran out first.
    OutOfMemory,
}

/// How a search came out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finish {
    pub ending: Ending,
    pub pops: usize,
    /// The length of the route found.
    pub moves: Option<usize>,
    /// The state that ended the search before it was pushed, by winning or by a crash.
    pub unpushed: Option<State>,
}

impl Finish {
    fn new(ending: Ending, pops: usize, unpushed: Option<State>) -> Self {
        Self {
            ending,
            pops,
            moves: None,
            unpushed,
        }
    }

    fn goal(moves: u32, pops: usize, unpushed: Option<State>) -> Self {
        Self {
            moves: Some(moves as usize),
            ..Self::new(Ending::Goal, pops, unpushed)
        }
    }
}

/// A hash table's entry, counting the old and the new table while it grows.
pub(super) const BYTES_PER_ENTRY: usize = 80;
const POPS_PER_CHECKPOINT: usize = 256;

pub(super) fn search(
    maze: &Maze,
    start: State,
    variant: &Variant,
    recorder: &mut impl Recorder,
    control: &Control,
) -> Result<Finish, SolveError> {
    let is_goal = variant.goal_test(maze);
    let most_pops = variant.most_pops(maze);
    let mut grid = Grid::new(maze);
    let mut visited = Marks::new(maze, variant.visited, start.held);
    let mut queue = VecDeque::from([(start, 0, recorder.push(start, 0))]);
    if variant.bad_index(start.held, start.held).is_some() {
        return Ok(Finish::new(Ending::Crashed, 0, Some(start)));
    }
    let habits = variant.habits;
    let entry = |state| variant.entry(maze, state, start.held);
    if !variant.marks_on_pop && !habits.leaves_start_unmarked {
        visited.insert(entry(start));
    }
    if habits.tests_start && is_goal(start) {
        return Ok(Finish::goal(0, 0, Some(start)));
    }

    let mut pops = 0;
    loop {
        if pops % POPS_PER_CHECKPOINT == 0 {
            let entries = visited.capacity() + grid.erased_count();
            let bytes = recorder.bytes() + entries * BYTES_PER_ENTRY + bytes_of(&queue);
            if !fits(control, pops + queue.len(), bytes)? {
                return Ok(Finish::new(Ending::OutOfMemory, pops, None));
            }
        }
        let front = if variant.pops_newest {
            queue.pop_back()
        } else {
            queue.pop_front()
        };
        let Some((popped, distance, ticket)) = front else {
            return Ok(Finish::new(Ending::NoRoute, pops, None));
        };
        if pops == most_pops {
            return Ok(Finish::new(Ending::Endless, pops, None));
        }
        pops += 1;
        recorder.pop(ticket);
        if variant.marks_on_pop {
            visited.insert(popped);
        }
        if !variant.tests_goal_on_push && is_goal(popped) {
            return Ok(Finish::goal(distance, pops, None));
        }

        let mut carried = popped.held;
        for step in variant.moves(popped.held) {
            let Some(at) = maze.neighbour(popped.at, step) else {
                continue;
            };
            let cell = grid.cell(at);
            let Some(held) = variant.enter(maze, carried, step, at, cell) else {
                continue;
            };
            let next = State { at, held };
            let before_pickup = State {
                at,
                held: Inventory {
                    keys: carried.keys,
                    items: carried.items,
                    ..held
                },
            };
            if habits.lookup != Lookup::AfterPickup && visited.contains(entry(before_pickup)) {
                continue;
            }
            if variant.leaks {
                carried = held;
            }
            if variant.erases(cell) {
                grid.erase(at);
                recorder.erase(at);
            }
            if variant.visited == Visited::Cleared && !held.has_masks_of(popped.held) {
                visited.wipe();
                recorder.wipe();
            }
            if variant.bad_index(held, start.held).is_some() {
                return Ok(Finish::new(Ending::Crashed, pops, Some(next)));
            }
            let is_new = if variant.marks_on_pop {
                !visited.contains(next)
            } else {
                match habits.lookup {
                    Lookup::AfterPickup => visited.insert(entry(next)),
                    Lookup::BeforePickup => {
                        visited.insert(entry(next));
                        true
                    }
                    Lookup::OldMaskOnly => visited.insert(entry(before_pickup)),
                }
            };
            if !is_new {
                continue;
            }
            if variant.tests_goal_on_push && is_goal(next) {
                return Ok(Finish::goal(distance + 1, pops, Some(next)));
            }
            let starts_afresh = variant.starts_afresh(popped, next);
            if starts_afresh {
                recorder.discard(queue.drain(..).map(|(_, _, ticket)| ticket));
            }
            queue.push_back((next, distance + 1, recorder.push(next, distance + 1)));
            if starts_afresh {
                break;
            }
        }
    }
}

fn bytes_of<T>(queue: &VecDeque<T>) -> usize {
    queue.capacity() * size_of::<T>()
}

/// Whether the search may go on. Only being cancelled is an error.
fn fits(control: &Control, states: usize, bytes: usize) -> Result<bool, SolveError> {
    match control.checkpoint(states, bytes) {
        Ok(()) => Ok(states <= u32::MAX as usize / 2),
        Err(SolveError::MemoryLimit { .. }) => Ok(false),
        Err(error) => Err(error),
    }
}

/// How the search comes out, with nothing kept for stepping. `maze` is as the variant reads it.
pub(crate) fn textbook_finish(
    maze: &Maze,
    variant: &Variant,
    control: &Control,
) -> Result<Finish, SolveError> {
    search(maze, maze.initial_state()?, variant, &mut (), control)
}

/// The answer alone, of a search that is sure to end.
pub(crate) fn textbook_moves(
    maze: &Maze,
    visited: Visited,
    control: &Control,
) -> Result<Option<usize>, SolveError> {
    let finish = textbook_finish(maze, &visited.into(), control)?;
    if finish.ending == Ending::OutOfMemory {
        return Err(control.memory_limit());
    }
    Ok(finish.moves)
}

/// The route that stepping through the search ends on, which of several shortest ones is the one
/// to show to people. `None` if there is no route, or if the search passes its budget.
pub(crate) fn textbook_route(
    maze: &Maze,
    from: State,
    control: &Control,
) -> Result<Option<Route>, SolveError> {
    let variant = Variant::default();
    let mut explored = Explored::new(maze, &variant);
    let finish = search(maze, from, &variant, &mut explored, control)?;
    if finish.ending != Ending::Goal {
        return Ok(None);
    }
    let mut cells = Vec::new();
    let mut index = finish.pops - 1;
    while index > 0 {
        let node = explored.nodes[index];
        cells.push(maze.position(node.cell as usize));
        index = node.parent as usize;
    }
    Ok(Some(Route::replay(maze, from, cells.into_iter().rev())))
}
