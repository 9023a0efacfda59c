//! A finished textbook search, indexed so that any step can be shown with no replay.

mod event;
mod index;
mod queue;

use super::recorder::{Node, QueueHistory};
use super::{Control, PopOrder, Recorder, Route, SolveError, bfs};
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
    history: Option<QueueHistory>,
    moves: Option<usize>,
    /// The goal, if the search knew it before pushing it.
    pub(crate) unpushed_goal: Option<State>,
    /// The memory budget, or the steps asked for, ran out before the search ended.
    pub(crate) is_cut_short: bool,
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
        let trace = Self::record_within(maze, control)?;
        if trace.is_cut_short {
            return Err(control.memory_limit());
        }
        Ok(trace)
    }

    /// Past the budget, this keeps the steps made so far.
    pub(crate) fn record_within(maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        Self::record_first(maze, usize::MAX, control)
    }

    /// The same, but for no more than `steps` steps.
    pub(crate) fn record_first(
        maze: &Maze,
        steps: usize,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let mut recorder = Recorder::keeping(maze, PopOrder::Queue, control);
        recorder.most_pops = steps;
        match bfs(maze, maze.initial_state()?, &mut recorder) {
            Err(SolveError::MemoryLimit { .. }) => Ok(Self {
                is_cut_short: true,
                ..Self::index(maze, recorder, None)?
            }),
            moves => Self::index(maze, recorder, moves?),
        }
    }

    /// Indexes what `recorder` kept of a search that found a route of `moves` moves, or none.
    pub(crate) fn index(
        maze: &Maze,
        recorder: Recorder,
        moves: Option<usize>,
    ) -> Result<Self, SolveError> {
        let mut kept = recorder.steps;
        kept.nodes.shrink_to_fit();
        kept.layers.shrink_to_fit();
        kept.level_starts.shrink_to_fit();
        let orders = index::Orders::of(&kept.nodes, recorder.control)?;
        Ok(Self {
            cols: maze.cols(),
            openings: event::openings(maze, &kept.nodes, &orders),
            orders,
            nodes: kept.nodes,
            layers: kept.layers,
            level_starts: kept.level_starts,
            steps: recorder.pops,
            history: kept.history,
            moves,
            unpushed_goal: None,
            is_cut_short: false,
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

    pub(crate) fn layer_of(&self, index: usize) -> LayerId {
        LayerId(self.nodes[index].layer as usize)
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
        way.extend(self.unpushed_goal.map(|goal| (self.steps, goal.at)));
        Some(way)
    }

    /// The way found, if the rules allow every move of it.
    pub(crate) fn route(&self, maze: &Maze) -> Option<Route> {
        let way = self.reported_way()?;
        let start = self.visit(0).state;
        let cells = way.iter().map(|&(_, at)| at);
        let is_legal = maze.first_obstacle(start, cells.clone()).is_none();
        is_legal.then(|| Route::replay(maze, start, cells))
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
