//! The loop of `search::bfs`, with a branch for each fault that changes it.

use std::collections::{BTreeMap, VecDeque};

use super::marks::Marks;
use super::{Lookup, Variant, Visited};
use crate::maze::{Cell, Maze, Position, State};
use crate::search::{BYTES_PER_ENTRY, Control, Recorder, SolveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchEnd {
    Goal,
    NoRoute,
    /// An index lay past the end of `visited`.
    Crashed,
    /// It was given up after `Variant::most_pops`, or its log stops.
    Endless,
    OutOfMemory,
}

/// How a search came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finish {
    pub end: SearchEnd,
    pub pops: usize,
    /// The length of the route found.
    pub moves: Option<usize>,
    /// The state that ended the search before it was pushed, by winning or by a crash.
    pub unpushed: Option<State>,
}

impl Variant {
    /// Searches with nothing kept for stepping. `maze` is as this variant reads it.
    pub fn finish(&self, maze: &Maze, control: &Control) -> Result<Finish, SolveError> {
        Run::new(maze, self, Recorder::counting(control))?.search()
    }
}

pub(super) struct Run<'a> {
    maze: &'a Maze,
    variant: &'a Variant,
    start: State,
    visited: Marks<'a>,
    /// Each state with its distance, and its index in the recorder.
    queue: VecDeque<(State, u32, u32)>,
    pub recorder: Recorder<'a>,
    /// The step at which each erased cell became floor.
    pub erased: BTreeMap<Position, usize>,
    /// How many states had been pushed at each wipe of `visited`.
    pub wipes: Vec<u32>,
}

impl<'a> Run<'a> {
    pub fn new(
        maze: &'a Maze,
        variant: &'a Variant,
        recorder: Recorder<'a>,
    ) -> Result<Self, SolveError> {
        let start = maze.initial_state()?;
        Ok(Self {
            maze,
            variant,
            start,
            visited: Marks::new(maze, variant.visited, start.held),
            queue: VecDeque::new(),
            recorder,
            erased: BTreeMap::new(),
            wipes: Vec::new(),
        })
    }

    pub fn search(&mut self) -> Result<Finish, SolveError> {
        let (variant, start) = (self.variant, self.start);
        let is_goal = variant.goal_test(self.maze);
        let most_pops = variant.most_pops(self.maze);
        self.push(start, 0);
        if variant.bad_index(start.held, start.held).is_some() {
            return Ok(self.finish(SearchEnd::Crashed, 0, Some(start)));
        }
        if !variant.marks_on_pop && !variant.style.leaves_start_unmarked {
            self.visited.insert(self.entry(start));
        }
        if variant.style.tests_start && is_goal(start) {
            return Ok(self.finish(SearchEnd::Goal, 0, Some(start)));
        }
        while let Some((popped, distance, index)) = self.take_next() {
            if !self.fits_budget()? {
                return Ok(self.finish(SearchEnd::OutOfMemory, distance, None));
            }
            if self.recorder.pops == most_pops {
                return Ok(self.finish(SearchEnd::Endless, distance, None));
            }
            self.recorder.pop(index);
            if variant.marks_on_pop {
                self.visited.insert(popped);
            }
            if !variant.tests_goal_on_push && is_goal(popped) {
                return Ok(self.finish(SearchEnd::Goal, distance, None));
            }
            if let Some((end, state)) = self.push_neighbours(popped, distance + 1, &is_goal) {
                return Ok(self.finish(end, distance + 1, Some(state)));
            }
        }
        Ok(self.finish(SearchEnd::NoRoute, 0, None))
    }

    /// Returns the neighbour that ends the search, if one does.
    fn push_neighbours(
        &mut self,
        popped: State,
        distance: u32,
        is_goal: impl Fn(State) -> bool,
    ) -> Option<(SearchEnd, State)> {
        let variant = self.variant;
        let mut from = popped;
        for step in variant.moves(popped.held) {
            let Some(next) = variant.attempt(self.maze, from, step, |at| self.cell(at)) else {
                continue;
            };
            let mut before_pickup = next;
            (before_pickup.held.keys, before_pickup.held.items) = (from.held.keys, from.held.items);
            let looks_early = !matches!(variant.style.lookup, Lookup::AfterPickup);
            if looks_early && self.visited.contains(self.entry(before_pickup)) {
                continue;
            }
            if variant.leaks {
                from.held = next.held;
            }
            self.erase_and_wipe(popped, next);
            if variant.bad_index(next.held, self.start.held).is_some() {
                return Some((SearchEnd::Crashed, next));
            }
            if !self.mark(next, before_pickup) {
                continue;
            }
            if variant.tests_goal_on_push && is_goal(next) {
                return Some((SearchEnd::Goal, next));
            }
            if variant.starts_afresh(popped, next) {
                for (_, _, index) in self.queue.drain(..) {
                    self.recorder.discard(index);
                }
                self.push(next, distance);
                break;
            }
            self.push(next, distance);
        }
        None
    }

    /// The changes that a move makes to what all the states share: the grid and `visited`.
    #[inline]
    fn erase_and_wipe(&mut self, popped: State, next: State) {
        if self.variant.erases(self.maze.cell(next.at)) {
            self.erased.entry(next.at).or_insert(self.recorder.pops);
        }
        if matches!(self.variant.visited, Visited::Cleared) && !next.held.has_masks_of(popped.held)
        {
            self.visited.wipe();
            if self.recorder.is_keeping {
                self.wipes.push(self.recorder.pushes as u32);
            }
        }
    }

    /// Marks a neighbour as this program does, and says whether the program takes it for new.
    #[inline]
    fn mark(&mut self, next: State, before_pickup: State) -> bool {
        if self.variant.marks_on_pop {
            return !self.visited.contains(next);
        }
        match self.variant.style.lookup {
            Lookup::AfterPickup => self.visited.insert(self.entry(next)),
            Lookup::OldMaskOnly => self.visited.insert(self.entry(before_pickup)),
            Lookup::BeforePickup => {
                self.visited.insert(self.entry(next));
                true
            }
        }
    }

    #[inline]
    fn entry(&self, state: State) -> State {
        self.variant.entry(self.maze, state, self.start.held)
    }

    #[inline]
    fn cell(&self, at: Position) -> Cell {
        let cell = self.maze.cell(at);
        let is_erased = self.variant.erases(cell) && self.erased.contains_key(&at);
        if is_erased { Cell::Floor } else { cell }
    }

    #[inline]
    fn push(&mut self, state: State, distance: u32) {
        let index = self.recorder.pushes as u32;
        self.queue.push_back((state, distance, index));
        self.recorder.push(state, distance as usize);
    }

    #[inline]
    fn take_next(&mut self) -> Option<(State, u32, u32)> {
        if self.variant.pops_newest {
            self.queue.pop_back()
        } else {
            self.queue.pop_front()
        }
    }

    /// Only being cancelled is an error.
    fn fits_budget(&self) -> Result<bool, SolveError> {
        let bytes = || {
            let wipes = self.wipes.capacity() * size_of::<u32>();
            self.visited.bytes() + self.erased.len() * BYTES_PER_ENTRY + wipes
        };
        match self.recorder.check_limits(&self.queue, bytes) {
            Err(SolveError::MemoryLimit { .. }) => Ok(false),
            checked => checked.map(|()| true),
        }
    }

    fn finish(&self, end: SearchEnd, distance: u32, unpushed: Option<State>) -> Finish {
        Finish {
            end,
            pops: self.recorder.pops,
            moves: (end == SearchEnd::Goal).then_some(distance as usize),
            unpushed,
        }
    }
}
