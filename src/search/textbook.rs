//! The breadth-first search over (cell, inventory), as the textbooks have it.
//!
//! First in, first out; a state is marked when it is pushed; the goal is tested when it is popped.
//! One list in push order is both the queue and the parent table. For `a@>` with the exit too far:
//!
//! ```text
//! index   0        1        2        3
//! state   (0,1) 0  (0,0) 1  (0,2) 0  (0,1) 1     cell and mask
//! parent  -        0        0        1
//! ```
//!
//! Parents never decrease, so the queue after any pop is a slice that a binary search finds.

use rustc_hash::FxHashMap;

use super::{Control, Route, SolveError};
use crate::maze::{Inventory, Maze, Move, State};

/// What `visited` is indexed by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visited {
    ByState,
    /// The classic mistake.
    ByCell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The last state popped wins.
    Goal,
    /// The queue ran dry.
    NoRoute,
    /// The memory budget ran out first.
    OutOfMemory,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub cell: u32,
    /// Layers are numbered in the order that they are reached.
    pub layer: u32,
    /// The start's is 0.
    pub parent: u32,
}

pub(super) struct Explored {
    pub nodes: Vec<Node>,
    pub layers: Vec<Inventory>,
    /// The index of the first node at each distance.
    pub level_starts: Vec<u32>,
    pub pops: usize,
    pub ending: Ending,
}

/// What a state costs at the peak, while the list grows or while a trace indexes it.
const BYTES_PER_STATE: usize = 36;
/// A hash table's entry, counting the old and the new table while it grows.
const BYTES_PER_ENTRY: usize = 60;
const POPS_PER_CHECKPOINT: usize = 256;

/// The answer alone, with nothing kept for stepping.
pub(crate) fn textbook_moves(
    maze: &Maze,
    visited: Visited,
    control: &Control,
) -> Result<Option<usize>, SolveError> {
    let Explored {
        level_starts,
        pops,
        ending,
        ..
    } = explore(maze, maze.initial_state()?, visited, control)?;
    match ending {
        Ending::Goal => Ok(Some(
            level_starts.partition_point(|&first| (first as usize) < pops) - 1,
        )),
        Ending::NoRoute => Ok(None),
        Ending::OutOfMemory => Err(control.memory_limit()),
    }
}

/// The route that stepping through the search ends on, which of several shortest ones is the one
/// to show to people. `None` if there is no route, or if the search passes its budget.
pub(crate) fn textbook_route(
    maze: &Maze,
    from: State,
    control: &Control,
) -> Result<Option<Route>, SolveError> {
    let explored = explore(maze, from, Visited::ByState, control)?;
    if explored.ending != Ending::Goal {
        return Ok(None);
    }
    let mut cells = Vec::new();
    let mut index = explored.pops - 1;
    while index > 0 {
        let node = explored.nodes[index];
        cells.push(maze.position(node.cell as usize));
        index = node.parent as usize;
    }
    Ok(Some(Route::replay(maze, from, cells.into_iter().rev())))
}

pub(super) fn explore(
    maze: &Maze,
    from: State,
    visited: Visited,
    control: &Control,
) -> Result<Explored, SolveError> {
    let is_goal = maze.goal_test();
    let mut nodes = vec![Node {
        cell: maze.index(from.at) as u32,
        layer: 0,
        parent: 0,
    }];
    let mut layers = vec![from.held];
    let mut layer_numbers = FxHashMap::from_iter([(from.held, 0)]);
    let mut level_starts = vec![0];
    // 64 cells of one layer to a word: sparse where a layer is, and small where it is not.
    let mut seen = FxHashMap::<(u32, u32), u64>::default();
    let first_visit = |seen: &mut FxHashMap<_, u64>, cell: u32, layer: u32| {
        let word = seen
            .entry((
                if visited == Visited::ByCell { 0 } else { layer },
                cell / 64,
            ))
            .or_default();
        std::mem::replace(word, *word | 1 << (cell % 64)) >> (cell % 64) & 1 == 0
    };
    first_visit(&mut seen, nodes[0].cell, 0);

    let mut pops = 0;
    let ending = loop {
        let Some(&popped) = nodes.get(pops) else {
            break Ending::NoRoute;
        };
        if pops % POPS_PER_CHECKPOINT == 0 {
            let bytes = nodes.len() * BYTES_PER_STATE
                + (seen.capacity() + layer_numbers.capacity()) * BYTES_PER_ENTRY;
            match control.checkpoint(nodes.len(), bytes) {
                Err(SolveError::MemoryLimit { .. }) => break Ending::OutOfMemory,
                _ if nodes.len() > u32::MAX as usize / 2 => break Ending::OutOfMemory,
                allowed => allowed?,
            }
        }
        let parent = pops as u32;
        pops += 1;
        let state = State {
            at: maze.position(popped.cell as usize),
            held: layers[popped.layer as usize],
        };
        if is_goal(state) {
            break Ending::Goal;
        }
        for (next, _) in Move::all(state.held).filter_map(|step| maze.attempt(state, step).ok()) {
            let fresh_layer = layers.len() as u32;
            let layer = if next.held == state.held {
                popped.layer
            } else {
                layer_numbers
                    .get(&next.held)
                    .copied()
                    .unwrap_or(fresh_layer)
            };
            let cell = maze.index(next.at) as u32;
            if !first_visit(&mut seen, cell, layer) {
                continue;
            }
            if layer == fresh_layer {
                layers.push(next.held);
                layer_numbers.insert(next.held, layer);
            }
            if level_starts
                .last()
                .is_some_and(|&deepest| parent >= deepest)
            {
                level_starts.push(nodes.len() as u32);
            }
            nodes.push(Node {
                cell,
                layer,
                parent,
            });
        }
    };
    Ok(Explored {
        nodes,
        layers,
        level_starts,
        pops,
        ending,
    })
}
