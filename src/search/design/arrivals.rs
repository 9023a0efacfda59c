//! How a shortest walk from the start arrives at each cell.
//!
//! This is the textbook search with no goal. The first state to reach a cell ends a shortest walk
//! there. The search goes only as far as the cell that is asked about, and can go on from there.
//!
//! Two kinds of state are left out, as they reach nothing sooner: one that differs from a visited
//! state only in things that open no door, and one that can do no more than the first at its cell.

use std::collections::VecDeque;

use crate::maze::{Cell, Inventory, ItemSet, KeySet, Maze, Position, State};
use crate::search::eased::without_choices;
use crate::search::reach::Reach;
use crate::search::{Control, SolveError, StateSet};

/// Past this many pops the search gives up, and what it has found stays true.
const MOST_POPS: usize = 1 << 26;
const POPS_BETWEEN_CHECKS: usize = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    After { moves: usize, held: Inventory },
    Never,
    NotKnownYet,
    TooManyStates,
}

pub(crate) struct Arrivals {
    /// For each cell, its place in `walks` counted from 1, or 0 until it is reached.
    walk_of_cell: Vec<u32>,
    /// Moves, and what is held. Cells that are reached one after another often share an entry.
    walks: Vec<(usize, Inventory)>,
    /// With no breaks or jumps, one flood tells at once of most cells that are out of reach.
    on_foot: Option<Reach>,
    doorless_keys: KeySet,
    visited: StateSet,
    queue: VecDeque<(State, usize)>,
    pops: usize,
    has_given_up: bool,
}

impl Arrivals {
    /// What can be said with no search.
    pub fn at_a_glance(maze: &Maze, at: Position) -> Option<Arrival> {
        let is_solid = maze.cell(at) == Cell::Wall && maze.settings.breaks == 0;
        match maze.first_state() {
            Some(start) if start.at == at => Some(Arrival::After {
                moves: 0,
                held: start.held,
            }),
            Some(_) if !is_solid => None,
            Some(_) | None => Some(Arrival::Never),
        }
    }

    pub fn new(maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        control.allow(maze.area() * size_of::<u32>())?;
        let mut arrivals = Self {
            walk_of_cell: vec![0; maze.area()],
            walks: Vec::new(),
            on_foot: None,
            doorless_keys: maze.letters(Cell::Key).without(maze.letters(Cell::Door)),
            visited: StateSet::new(maze),
            queue: VecDeque::new(),
            pops: 0,
            has_given_up: false,
        };
        if let Some(start) = maze.first_state() {
            if !maze.has_budgets() && !maze.letters(Cell::Door).is_empty() {
                let (eased, _) = without_choices(maze, start);
                arrivals.on_foot = Some(Reach::flood(&eased, start, control)?);
            }
            arrivals.reach(maze, start, 0);
        }
        Ok(arrivals)
    }

    pub fn at(&self, maze: &Maze, at: Position) -> Arrival {
        if let Some((moves, held)) = self.first_walk(maze.index(at)) {
            Arrival::After { moves, held }
        } else if self.queue.is_empty() || self.on_foot.as_ref().is_some_and(|it| !it.has(at)) {
            Arrival::Never
        } else if self.has_given_up {
            Arrival::TooManyStates
        } else {
            Arrival::NotKnownYet
        }
    }

    /// Searches on until `target` is known, or for about `pops` more states.
    pub fn search_towards(
        &mut self,
        maze: &Maze,
        target: Position,
        pops: usize,
        control: &Control,
    ) {
        let last_pop = self.pops + pops;
        while self.pops < last_pop && self.at(maze, target) == Arrival::NotKnownYet {
            for _ in 0..POPS_BETWEEN_CHECKS.min(pops) {
                let Some((state, moves)) = self.queue.pop_front() else {
                    return;
                };
                self.pops += 1;
                for (_, next) in maze.successors(state) {
                    self.reach(maze, next, moves + 1);
                }
            }
            self.has_given_up = self.pops > MOST_POPS || control.allow(self.bytes()).is_err();
        }
    }

    fn first_walk(&self, cell: usize) -> Option<(usize, Inventory)> {
        let place = self.walk_of_cell[cell].checked_sub(1)?;
        Some(self.walks[place as usize])
    }

    fn reach(&mut self, maze: &Maze, state: State, moves: usize) {
        let cell = maze.index(state.at);
        let useful = Inventory {
            keys: state.held.keys.without(self.doorless_keys),
            items: ItemSet::default(),
            ..state.held
        };
        if let Some((_, first)) = self.first_walk(cell) {
            let can_do_more = !useful.keys.is_within(first.keys)
                || useful.breaks > first.breaks
                || useful.jumps > first.jumps
                || useful.coins & !first.coins != 0
                || useful.gates != first.gates
                || useful.is_switched != first.is_switched;
            if !can_do_more
                || !self.visited.insert(State {
                    held: useful,
                    ..state
                })
            {
                return;
            }
        } else {
            if self.walks.last() != Some(&(moves, state.held)) {
                self.walks.push((moves, state.held));
            }
            self.walk_of_cell[cell] = self.walks.len() as u32;
        }
        self.queue.push_back((state, moves));
    }

    fn bytes(&self) -> usize {
        self.walk_of_cell.len() * (size_of::<u32>() + size_of::<bool>())
            + self.walks.capacity() * size_of::<(usize, Inventory)>()
            + self.queue.capacity() * size_of::<(State, usize)>()
            + self.visited.bytes()
    }
}
