//! A finished textbook search, indexed so that any step can be shown with no replay.

mod event;
mod follow;
mod index;
mod queue;
mod slice;
mod step;

use std::collections::BTreeMap;

pub(crate) use follow::Guide;
pub(crate) use step::{Fate, Neighbour};

use super::recorder::{Explored, Node, Turns};
use super::textbook::search;
use super::{Control, Ending, Finish, Route, SolveError, Variant};
use crate::maze::{Inventory, Maze, Move, Position, State};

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
    turns: Option<Turns>,
    erased: BTreeMap<Position, usize>,
    wipes: Vec<u32>,
    moves: Option<usize>,
    unpushed: Option<State>,
    /// A state that a followed log should have popped.
    missing: Option<State>,
    pub(crate) variant: Variant,
    pub(crate) ending: Ending,
}

/// Layers are numbered in the order that the search reaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LayerId(pub usize);

/// One state that the search reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Visit {
    /// Its place in push order.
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
        Self::record_whole(maze, &Control::default())
    }

    /// Past the budget, this is an error.
    pub(crate) fn record_whole(maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        let trace = Self::record_within(maze, Variant::default(), control)?;
        if trace.ending == Ending::OutOfMemory {
            return Err(control.memory_limit());
        }
        Ok(trace)
    }

    /// Past the budget, this keeps the steps made so far. `maze` is as the variant reads it.
    pub(crate) fn record_within(
        maze: &Maze,
        variant: impl Into<Variant>,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let variant = variant.into();
        let mut explored = Explored::new(maze, &variant);
        let finish = search(
            maze,
            maze.initial_state()?,
            &variant,
            &mut explored,
            control,
        )?;
        Self::index(maze, variant, explored, finish, control)
    }

    fn index(
        maze: &Maze,
        variant: Variant,
        mut explored: Explored,
        finish: Finish,
        control: &Control,
    ) -> Result<Self, SolveError> {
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
            steps: finish.pops,
            turns: explored.turns,
            erased: explored.erased,
            wipes: explored.wipes,
            moves: finish.moves,
            unpushed: finish.unpushed,
            missing: None,
            variant,
            ending: finish.ending,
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
            .then(|| self.focus(step).state)
    }

    /// The queue after `step`, front to back. A step past the last counts as the last.
    pub fn queue(&self, step: usize) -> impl ExactSizeIterator<Item = State> + '_ {
        let step = step.min(self.steps);
        (0..self.queue_length(step)).map(move |place| self.visit(self.queued(step, place)).state)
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
        self.visit(self.popped_index(step))
    }

    /// From the state at `index` back to the start.
    pub(crate) fn path_back(&self, index: usize) -> impl Iterator<Item = Visit> + '_ {
        let parent = |&index: &usize| (index > 0).then(|| self.nodes[index].parent as usize);
        std::iter::successors(Some(index), parent).map(|index| self.visit(index))
    }

    /// The length of the route found.
    pub(crate) fn moves(&self) -> Option<usize> {
        self.moves
    }

    pub(crate) fn finish(&self) -> Finish {
        Finish {
            ending: self.ending,
            pops: self.steps,
            moves: self.moves,
            unpushed: self.unpushed,
        }
    }

    /// Each move of the way found: the step that made it, and the cell that it enters.
    pub(crate) fn reported_way(&self) -> Option<Vec<(usize, Position)>> {
        self.moves?;
        let mut way: Vec<(usize, Position)> = self
            .path_back(self.popped_index(self.steps))
            .filter(|visit| visit.index > 0)
            .map(|visit| (self.push_step(visit.index), visit.state.at))
            .collect();
        way.reverse();
        way.extend(self.unpushed.map(|goal| (self.steps, goal.at)));
        Some(way)
    }

    /// The way found, if the rules allow every move of it.
    pub(crate) fn route(&self, maze: &Maze) -> Option<Route> {
        let way = self.reported_way()?;
        let start = self.visit(0).state;
        let mut walker = start;
        for &(_, at) in &way {
            (walker, _) = maze.attempt(walker, Move::between(walker.at, at)?).ok()?;
        }
        Some(Route::replay(
            maze,
            start,
            way.into_iter().map(|(_, at)| at),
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
