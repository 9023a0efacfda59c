//! Watches a search: keeps its steps, and stops it at the memory budget or when it is cancelled.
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
//! Only a search that pops in another order needs more, which is `QueueHistory`.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{BYTES_PER_ENTRY, Control, Route, SolveError};
use crate::maze::{Inventory, Maze, State};

const POPS_PER_CHECK: usize = 256;
/// What a state costs at the peak, while the list grows or while a trace indexes it.
const BYTES_PER_STATE: usize = 36;
const HISTORY_BYTES_PER_STATE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PopOrder {
    Queue,
    /// A queue from which states may be thrown away.
    QueueWithDiscards,
    Stack,
}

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
pub(super) struct QueueHistory {
    pub is_stack: bool,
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

impl QueueHistory {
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

#[derive(Default)]
pub(super) struct Steps {
    cols: usize,
    layer_numbers: FxHashMap<Inventory, u32>,
    last_popped: u32,
    pub nodes: Vec<Node>,
    pub layers: Vec<Inventory>,
    /// The index of the first node at each distance.
    pub level_starts: Vec<u32>,
    pub history: Option<QueueHistory>,
}

impl Steps {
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

    #[inline]
    fn push(&mut self, state: State, distance: usize) {
        let index = self.nodes.len() as u32;
        let layer = self.layer_of(state.held);
        self.nodes.push(Node {
            cell: (state.at.row * self.cols + state.at.col) as u32,
            layer,
            parent: self.last_popped,
        });
        if distance == self.level_starts.len() {
            self.level_starts.push(index);
        }
        if let Some(history) = &mut self.history {
            history.push(index, distance as u32);
        }
    }

    fn bytes(&self) -> usize {
        let history = self.history.as_ref().map_or(0, |_| HISTORY_BYTES_PER_STATE);
        self.nodes.len() * (BYTES_PER_STATE + history)
            + self.layer_numbers.capacity() * BYTES_PER_ENTRY
            + self.layers.capacity() * size_of::<Inventory>()
    }
}

/// A state's index is the number of pushes before its own.
pub(crate) struct Recorder<'a> {
    pub control: &'a Control,
    pub pushes: usize,
    pub pops: usize,
    pub is_keeping: bool,
    /// After this many pops, the search is stopped as if it had no more room.
    pub most_pops: usize,
    pub(super) steps: Steps,
}

impl<'a> Recorder<'a> {
    /// Only counts the pushes and the pops.
    pub fn counting(control: &'a Control) -> Self {
        Self {
            control,
            pushes: 0,
            pops: 0,
            is_keeping: false,
            most_pops: usize::MAX,
            steps: Steps::default(),
        }
    }

    /// Keeps every step, for a route or a `Trace`.
    pub fn keeping(maze: &Maze, order: PopOrder, control: &'a Control) -> Self {
        let mut recorder = Self::counting(control);
        recorder.is_keeping = true;
        recorder.steps.cols = maze.cols();
        recorder.steps.history = (order != PopOrder::Queue).then(|| QueueHistory {
            is_stack: order == PopOrder::Stack,
            lengths: vec![0],
            ..QueueHistory::default()
        });
        recorder
    }

    #[inline]
    pub fn push(&mut self, state: State, distance: usize) {
        self.pushes += 1;
        if self.is_keeping {
            self.steps.push(state, distance);
        }
    }

    #[inline]
    pub fn pop(&mut self, index: u32) {
        self.pops += 1;
        self.steps.last_popped = index;
        if let Some(history) = &mut self.steps.history {
            history.pop(index);
        }
    }

    #[inline]
    pub fn pop_oldest(&mut self) {
        self.pop(self.pops as u32);
    }

    /// A state leaves the queue without being popped.
    pub fn discard(&mut self, index: u32) {
        if let Some(history) = &mut self.steps.history {
            history.remove(index);
        }
    }

    /// Whether a search that holds `queue`, and `other_bytes` besides, may make its next pop.
    #[inline]
    pub fn check_limits<T>(
        &self,
        queue: &VecDeque<T>,
        other_bytes: impl FnOnce() -> usize,
    ) -> Result<(), SolveError> {
        if self.pops >= self.most_pops {
            return Err(self.control.memory_limit());
        }
        if !self.pops.is_multiple_of(POPS_PER_CHECK) {
            return Ok(());
        }
        if self.pushes > u32::MAX as usize / 2 {
            return Err(self.control.memory_limit());
        }
        let bytes = self.steps.bytes() + queue.capacity() * size_of::<T>() + other_bytes();
        self.control.checkpoint(self.pushes, bytes)
    }

    /// Follows the parents back to `start`.
    pub fn route_to_last_pop(&self, maze: &Maze, start: State) -> Route {
        let mut cells = Vec::new();
        let mut index = self.steps.last_popped;
        while index > 0 {
            let node = self.steps.nodes[index as usize];
            cells.push(maze.position(node.cell as usize));
            index = node.parent;
        }
        Route::replay(maze, start, cells.into_iter().rev())
    }
}
