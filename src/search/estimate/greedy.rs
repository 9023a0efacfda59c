//! A route that always makes for the nearest pickup, or for the exit once that would win.
//!
//! It need not be shortest, and it may strand itself by spending a break or a jump too soon.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Inventory, Maze, Move, State};
use crate::search::{Control, Route, SolveError};

const UNREACHED: u32 = u32::MAX;

/// A way into a cell. The order of the fields puts thrift before speed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    spent: u32,
    moves: u32,
    cell: u32,
    parent: u32,
    breaks: u16,
    jumps: u16,
}

pub(super) fn route(
    maze: &Maze,
    start: State,
    control: &Control,
) -> Result<Option<Route>, SolveError> {
    let wins = maze.goal_test();
    let mut cells = Vec::new();
    let mut state = start;
    while !wins(state) {
        let Some(next) = walk_leg(maze, state, &mut cells, control)? else {
            return Ok(None);
        };
        state = next;
    }
    control.allow(2 * cells.capacity() * size_of::<u32>())?;
    let positions = cells.into_iter().map(|cell| maze.position(cell as usize));
    Ok(Some(Route::replay(maze, start, positions)))
}

/// Adds the way to the next pickup or win to `cells`, and returns the state at its end.
fn walk_leg(
    maze: &Maze,
    from: State,
    cells: &mut Vec<u32>,
    control: &Control,
) -> Result<Option<State>, SolveError> {
    let fixed_bytes = (maze.area() + cells.capacity()) * size_of::<u32>();
    control.allow(fixed_bytes)?;
    let wins = maze.goal_test();
    let first = maze.index(from.at) as u32;
    let mut parents = vec![UNREACHED; maze.area()];
    parents[first as usize] = first;
    let mut heap = BinaryHeap::new();
    let (mut state, mut moves) = (from, 0);
    while state.held.has_masks_of(from.held) && !wins(state) {
        control.allow(fixed_bytes + heap.capacity() * size_of::<Arrival>())?;
        for step in Move::all(state.held) {
            if let Ok((next, _)) = maze.attempt(state, step)
                && parents[maze.index(next.at)] == UNREACHED
            {
                heap.push(Reverse(Arrival {
                    spent: budget(from.held) - budget(next.held),
                    moves: moves + 1,
                    cell: maze.index(next.at) as u32,
                    parent: maze.index(state.at) as u32,
                    breaks: state.held.breaks,
                    jumps: state.held.jumps,
                }));
            }
        }
        let mut arrivals = std::iter::from_fn(|| heap.pop());
        let Some(Reverse(arrival)) = arrivals.find(|it| parents[it.0.cell as usize] == UNREACHED)
        else {
            return Ok(None);
        };
        parents[arrival.cell as usize] = arrival.parent;
        (state, moves) = (arrival.state(maze, from.held), arrival.moves);
    }

    let leg_start = cells.len();
    let mut cell = maze.index(state.at) as u32;
    while cell != first {
        cells.push(cell);
        cell = parents[cell as usize];
    }
    cells[leg_start..].reverse();
    Ok(Some(state))
}

impl Arrival {
    /// Makes its move again, with the keys and items of `held`.
    fn state(&self, maze: &Maze, held: Inventory) -> State {
        let before = State {
            at: maze.position(self.parent as usize),
            held: Inventory {
                breaks: self.breaks,
                jumps: self.jumps,
                ..held
            },
        };
        let made = Move::between(before.at, maze.position(self.cell as usize))
            .and_then(|step| maze.attempt(before, step).ok());
        let Some((after, _)) = made else {
            unreachable!("only legal moves are queued")
        };
        after
    }
}

fn budget(held: Inventory) -> u32 {
    u32::from(held.breaks) + u32::from(held.jumps)
}
