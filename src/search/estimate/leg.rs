//! The cheapest ways from one state to the pickups round it, or to a win.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Inventory, Maze, State};
use crate::search::{Control, SolveError, UNREACHED};

/// What a break or a jump costs, in moves.
#[derive(Clone, Copy)]
pub(super) struct Price(pub u32);

impl Price {
    pub fn of_spending(self, before: Inventory, after: Inventory) -> u32 {
        self.0 * (u32::from(before.breaks - after.breaks) + u32::from(before.jumps - after.jumps))
    }
}

/// A way into a cell. The order of the fields puts the cheapest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    cost: u32,
    moves: u32,
    cell: u32,
    parent: u32,
    breaks: u16,
    jumps: u8,
}

/// Dijkstra's search. It enters each cell once, so it may miss a way that spends differently.
pub(super) struct Legs<'a> {
    maze: &'a Maze,
    from: State,
    price: Price,
    parents: Vec<u32>,
    heap: BinaryHeap<Reverse<Arrival>>,
    /// What the caller holds, and `parents`.
    fixed_bytes: usize,
}

impl<'a> Legs<'a> {
    pub fn new(
        maze: &'a Maze,
        from: State,
        price: Price,
        other_bytes: usize,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let fixed_bytes = other_bytes + maze.area() * size_of::<u32>();
        control.allow(fixed_bytes)?;
        let mut legs = Self {
            maze,
            from,
            price,
            parents: vec![UNREACHED; maze.area()],
            heap: BinaryHeap::new(),
            fixed_bytes,
        };
        legs.parents[maze.index(from.at)] = maze.index(from.at) as u32;
        legs.push_moves(from, 0);
        Ok(legs)
    }

    /// The end of the next cheapest leg, and its moves.
    pub fn next(&mut self, control: &Control) -> Result<Option<(State, usize)>, SolveError> {
        let wins = self.maze.goal_test();
        while let Some(Reverse(arrival)) = self.heap.pop() {
            if self.parents[arrival.cell as usize] != UNREACHED {
                continue;
            }
            control.allow(self.fixed_bytes + self.heap.capacity() * size_of::<Arrival>())?;
            self.parents[arrival.cell as usize] = arrival.parent;
            let state = arrival.state(self.maze, self.from.held);
            if !state.held.has_masks_of(self.from.held) || wins(state) {
                return Ok(Some((state, arrival.moves as usize)));
            }
            self.push_moves(state, arrival.moves);
        }
        Ok(None)
    }

    fn push_moves(&mut self, state: State, moves: u32) {
        let maze = self.maze;
        for (_, next) in maze.successors(state) {
            if self.parents[maze.index(next.at)] == UNREACHED {
                self.heap.push(Reverse(Arrival {
                    cost: moves + 1 + self.price.of_spending(self.from.held, next.held),
                    moves: moves + 1,
                    cell: maze.index(next.at) as u32,
                    parent: maze.index(state.at) as u32,
                    breaks: state.held.breaks,
                    jumps: state.held.jumps,
                }));
            }
        }
    }

    /// The cells of a leg that `next` has given, from its end back to its first move.
    pub fn cells_back(&self, end: State) -> impl Iterator<Item = u32> {
        let first = self.maze.index(self.from.at) as u32;
        let last = self.maze.index(end.at) as u32;
        std::iter::successors(Some(last), |&cell| Some(self.parents[cell as usize]))
            .take_while(move |&cell| cell != first)
    }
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
        let Some((after, _)) = maze.move_to(before, maze.position(self.cell as usize)) else {
            unreachable!("only legal moves are queued")
        };
        after
    }
}
