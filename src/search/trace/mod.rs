//! A finished textbook search, indexed so that any step can be shown with no replay.

mod event;
mod index;
mod step;

use std::ops::Range;

pub(crate) use step::Fate;

use super::textbook::{Ending, Node, Visited, explore};
use super::{Control, Route, SolveError};
use crate::maze::{Inventory, Maze, Position, State};

/// Every step of the textbook breadth-first search of one maze.
///
/// Step 0 has only the start in the queue, and each later step pops one state.
#[derive(Debug)]
pub struct Trace {
    cols: usize,
    nodes: Vec<Node>,
    layers: Vec<Inventory>,
    level_starts: Vec<u32>,
    orders: index::Orders,
    /// The first node on each door cell, in push order.
    openings: Vec<u32>,
    steps: usize,
    pub(crate) visited: Visited,
    pub(crate) ending: Ending,
}

/// Layers are numbered in the order that the search reaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LayerId(pub usize);

/// One state that the search reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    /// Its place in push order, which is also pop order.
    pub index: usize,
    pub state: State,
    pub layer: LayerId,
}

impl Trace {
    /// Runs the search, within the default memory budget of 1 GiB.
    ///
    /// # Errors
    /// If the maze is a draft, or the search does not fit the budget.
    pub fn record(maze: &Maze) -> Result<Self, SolveError> {
        let control = Control::default();
        let trace = Self::record_within(maze, Visited::ByState, &control)?;
        match trace.ending {
            Ending::OutOfMemory => Err(control.memory_limit()),
            Ending::Goal | Ending::NoRoute => Ok(trace),
        }
    }

    /// Past the budget, this keeps the steps made so far.
    pub(crate) fn record_within(
        maze: &Maze,
        visited: Visited,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let mut explored = explore(maze, maze.initial_state()?, visited, control)?;
        explored.nodes.shrink_to_fit();
        explored.layers.shrink_to_fit();
        explored.level_starts.shrink_to_fit();
        let orders = index::Orders::of(&explored.nodes, control)?;
        Ok(Self {
            cols: maze.cols(),
            openings: event::openings(maze, &explored.nodes, &orders),
            orders,
            nodes: explored.nodes,
            layers: explored.layers,
            level_starts: explored.level_starts,
            steps: explored.pops,
            visited,
            ending: explored.ending,
        })
    }

    /// The number of the last step.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The state that `step` pops. Step 0, and any past the last, pop none.
    pub fn popped(&self, step: usize) -> Option<State> {
        (1..=self.steps)
            .contains(&step)
            .then(|| self.visit(step - 1).state)
    }

    /// The queue after `step`, front to back. A step past the last counts as the last.
    pub fn queue(&self, step: usize) -> impl ExactSizeIterator<Item = State> + '_ {
        let step = step.min(self.steps);
        (step..self.pushed(step)).map(|index| self.visit(index).state)
    }

    /// How many states have been pushed when `step` ends.
    pub(crate) fn pushed(&self, step: usize) -> usize {
        1 + self.nodes[1..].partition_point(|node| (node.parent as usize) < step)
    }

    /// The indices of the states that `step` pushes.
    pub(crate) fn pushes(&self, step: usize) -> Range<usize> {
        step.checked_sub(1).map_or(0, |before| self.pushed(before))..self.pushed(step)
    }

    pub(crate) fn push_step(&self, index: usize) -> usize {
        if index == 0 {
            0
        } else {
            self.nodes[index].parent as usize + 1
        }
    }

    pub(crate) fn visit(&self, index: usize) -> Visit {
        let Node { cell, layer, .. } = self.nodes[index];
        let at = Position::new(cell as usize / self.cols, cell as usize % self.cols);
        Visit {
            index,
            state: State {
                at,
                held: self.layers[layer as usize],
            },
            layer: LayerId(layer as usize),
        }
    }

    /// The state popped at `step`, or the start at step 0.
    pub(crate) fn focus(&self, step: usize) -> Visit {
        self.visit(step.saturating_sub(1))
    }

    pub(crate) fn distance(&self, index: usize) -> usize {
        self.level_starts
            .partition_point(|&first| first as usize <= index)
            - 1
    }

    /// The step that pops the first state at `distance`, if the search got that far.
    pub(crate) fn first_step_at(&self, distance: usize) -> Option<usize> {
        self.level_starts
            .get(distance)
            .map(|&first| first as usize + 1)
            .filter(|&step| step <= self.steps)
    }

    /// From the state at `index` back to the start.
    pub(crate) fn path_back(&self, index: usize) -> impl Iterator<Item = Visit> + '_ {
        let parent = |&index: &usize| (index > 0).then(|| self.nodes[index].parent as usize);
        std::iter::successors(Some(index), parent).map(|index| self.visit(index))
    }

    /// The length of the route found.
    pub(crate) fn moves(&self) -> Option<usize> {
        (self.ending == Ending::Goal).then(|| self.distance(self.steps - 1))
    }

    pub(crate) fn route(&self, maze: &Maze) -> Option<Route> {
        self.moves()?;
        let cells: Vec<Position> = self
            .path_back(self.steps - 1)
            .map(|visit| visit.state.at)
            .collect();
        Some(Route::replay(
            maze,
            self.visit(0).state,
            cells.into_iter().rev().skip(1),
        ))
    }

    pub(crate) fn state_count(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn layer_count(&self) -> usize {
        self.layers.len()
    }

    pub(crate) fn held(&self, layer: LayerId) -> Inventory {
        self.layers[layer.0]
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
            + self.layers.capacity() * size_of::<Inventory>()
            + (self.level_starts.capacity() + self.openings.capacity()) * size_of::<u32>()
            + self.orders.heap_bytes()
    }
}
