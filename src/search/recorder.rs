//! What is kept of a search as it runs.
//!
//! One list in push order is both the queue and the parent table. For `a@>` with the exit too far:
//!
//! ```text
//! index   0        1        2        3
//! state   (0,1) 0  (0,0) 1  (0,2) 0  (0,1) 1     cell and mask
//! parent  -        0        0        1
//! ```
//!
//! Parents never decrease, so the queue after any pop is a slice that a binary search finds.
//! Only a search that pops in another order needs more, which is `Turns`.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::Variant;
use super::textbook::BYTES_PER_ENTRY;
use crate::maze::{Inventory, Maze, Position, State};

/// Is told all that a search does. `()` keeps nothing.
pub(super) trait Recorder {
    /// Returns a ticket, which is handed back when that state leaves the queue.
    fn push(&mut self, _state: State, _distance: u32) -> u32 {
        0
    }

    fn pop(&mut self, _ticket: u32) {}

    /// The queue is emptied.
    fn discard(&mut self, _tickets: impl Iterator<Item = u32>) {}

    /// A cell becomes floor.
    fn erase(&mut self, _at: Position) {}

    /// `visited` is cleared.
    fn wipe(&mut self) {}

    /// The most memory that what has been kept will need.
    fn bytes(&self) -> usize {
        0
    }
}

impl Recorder for () {}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub cell: u32,
    /// Layers are numbered in the order that they are reached.
    pub layer: u32,
    /// The start's is 0.
    pub parent: u32,
}

/// When each state left the queue, for a stack or a queue that is emptied.
#[derive(Debug, Default)]
pub(super) struct Turns {
    /// The node that each step pops, from step 1.
    pub popped: Vec<u32>,
    /// How long the queue is after each step, from step 0.
    pub lengths: Vec<u32>,
    /// The step at which each node is popped or thrown away, or `u32::MAX`.
    pub left: Vec<u32>,
    pub distances: Vec<u32>,
    /// The first step that pops a state at each distance.
    pub first_steps: Vec<u32>,
    /// The nodes that were pushed onto each length of queue. In a stack, they stay at that height.
    pub by_height: Vec<Vec<u32>>,
}

impl Turns {
    fn push(&mut self, index: u32, distance: u32) {
        let step = self.popped.len();
        let height = self.lengths[step] as usize;
        if height == self.by_height.len() {
            self.by_height.push(Vec::new());
        }
        self.by_height[height].push(index);
        self.lengths[step] += 1;
        self.left.push(u32::MAX);
        self.distances.push(distance);
    }

    fn pop(&mut self, index: u32) {
        self.lengths.push(self.lengths[self.popped.len()]);
        self.popped.push(index);
        self.remove(index);
        if self.distances[index as usize] as usize == self.first_steps.len() {
            self.first_steps.push(self.popped.len() as u32);
        }
    }

    fn remove(&mut self, index: u32) {
        let step = self.popped.len();
        self.left[index as usize] = step as u32;
        self.lengths[step] -= 1;
    }
}

/// What a state costs at the peak, while the list grows or while a trace indexes it.
const BYTES_PER_STATE: usize = 36;
const BYTES_PER_TURN: usize = 64;

pub(super) struct Explored {
    cols: usize,
    layer_numbers: FxHashMap<Inventory, u32>,
    steps: usize,
    last_popped: u32,
    pub nodes: Vec<Node>,
    pub layers: Vec<Inventory>,
    /// The index of the first node at each distance.
    pub level_starts: Vec<u32>,
    pub turns: Option<Turns>,
    /// The step at which each erased cell became floor.
    pub erased: BTreeMap<Position, usize>,
    /// How many states had been pushed at each wipe of `visited`.
    pub wipes: Vec<u32>,
}

impl Explored {
    pub fn new(maze: &Maze, variant: &Variant) -> Self {
        Self {
            cols: maze.cols(),
            layer_numbers: FxHashMap::default(),
            steps: 0,
            last_popped: 0,
            nodes: Vec::new(),
            layers: Vec::new(),
            level_starts: Vec::new(),
            turns: (!variant.pops_in_order()).then(|| Turns {
                lengths: vec![0],
                ..Turns::default()
            }),
            erased: BTreeMap::new(),
            wipes: Vec::new(),
        }
    }

    #[inline]
    fn layer_of(&mut self, held: Inventory) -> u32 {
        if let Some(parent) = self.nodes.get(self.last_popped as usize)
            && self.layers[parent.layer as usize] == held
        {
            return parent.layer;
        }
        *self.layer_numbers.entry(held).or_insert_with(|| {
            self.layers.push(held);
            self.layers.len() as u32 - 1
        })
    }
}

impl Recorder for Explored {
    #[inline]
    fn push(&mut self, state: State, distance: u32) -> u32 {
        let index = self.nodes.len() as u32;
        let layer = self.layer_of(state.held);
        self.nodes.push(Node {
            cell: (state.at.row * self.cols + state.at.col) as u32,
            layer,
            parent: self.last_popped,
        });
        if distance as usize == self.level_starts.len() {
            self.level_starts.push(index);
        }
        if let Some(turns) = &mut self.turns {
            turns.push(index, distance);
        }
        index
    }

    #[inline]
    fn pop(&mut self, ticket: u32) {
        self.steps += 1;
        self.last_popped = ticket;
        if let Some(turns) = &mut self.turns {
            turns.pop(ticket);
        }
    }

    fn discard(&mut self, tickets: impl Iterator<Item = u32>) {
        if let Some(turns) = &mut self.turns {
            for ticket in tickets {
                turns.remove(ticket);
            }
        }
    }

    fn erase(&mut self, at: Position) {
        self.erased.insert(at, self.steps);
    }

    fn wipe(&mut self) {
        self.wipes.push(self.nodes.len() as u32);
    }

    fn bytes(&self) -> usize {
        let turn = self.turns.as_ref().map_or(0, |_| BYTES_PER_TURN);
        self.nodes.len() * (BYTES_PER_STATE + turn)
            + self.wipes.capacity() * size_of::<u32>()
            + (self.layer_numbers.capacity() + self.erased.len()) * BYTES_PER_ENTRY
    }
}
