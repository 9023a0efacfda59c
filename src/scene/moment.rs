//! One step of a recorded search.

use super::{Board, Mark, MoveResult, Pop, Shade, Stroke, Try, Weight};
use crate::maze::{Cell, Inventory, Maze, Move, Position, State};
use crate::mistakes::engine::{Playback, SearchEnd, Variant, Visited};
use crate::search::{LayerId, Visit};

/// The most moves of a path that are drawn, so that every step takes the same time to draw.
pub(super) const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub maze: &'a Maze,
    pub trace: &'a Playback,
    pub step: usize,
}

/// A state in the queue, or one that has reached a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Queued {
    pub state: State,
    pub distance: usize,
    /// This step pushed it.
    pub is_new: bool,
}

/// What a step has to teach.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remark {
    NothingPopped,
    OutOfMemory,
    Goal {
        moves: usize,
    },
    NoRoute,
    OpensLayer(Inventory),
    FirstInLayer(Inventory),
    /// The popped cell has been popped before, with this.
    Again(Position, Inventory),
    /// A wrong search stops, by what it takes for the goal.
    Stopped,
    Crashed,
    Endless,
    /// This very state has been popped before.
    Copy(Position),
    Wiped,
    /// So many states are thrown out of the queue.
    Emptied(usize),
    Erased(Position),
}

impl Moment<'_> {
    pub fn focus(&self) -> Visit {
        self.trace.focus(self.step)
    }

    pub fn is_last(&self) -> bool {
        self.step == self.trace.steps()
    }

    pub fn pushed(&self) -> usize {
        self.trace.pushed(self.step)
    }

    pub fn pop(&self) -> Option<Pop> {
        let state = self.trace.popped(self.step)?;
        let neighbours = self.trace.neighbours(self.maze, self.step);
        let made = |neighbour| Try::made(self.maze, &self.trace.variant, neighbour);
        Some(Pop {
            state,
            distance: self.trace.distance(self.focus().index),
            is_goal: self.trace.pops_goal(self.step),
            tries: neighbours.into_iter().map(made).collect(),
        })
    }

    /// Shades the grid of `visited` that one layer uses, on the maze as the search has left it.
    pub fn shade(&self, board: &mut Board, layer: LayerId) {
        let cells = board.cells;
        self.show_things(board, self.trace.held(layer));
        let slice = self.trace.slice(layer, self.step);
        for top in (cells.first.row..=cells.last.row).step_by(board.stride) {
            // A square of many cells is shown by its middle row.
            let row = (top + board.stride / 2).min(cells.last.row);
            for seen in slice.within(row, cells.first.col..cells.last.col + 1) {
                let shade = if seen.is_queued {
                    Shade::Queued
                } else {
                    Shade::Visited
                };
                board.shade(Position::new(row, seen.col), shade);
            }
        }
        if self.step > 0 && self.trace.shares_grid(self.focus().layer, layer) {
            board.shade(self.focus().state.at, Shade::Walker);
        }
    }

    /// A door is open if this search would open it, and a thing is taken if its bit is set.
    fn show_things(&self, board: &mut Board, held: Inventory) {
        for at in self.trace.erased(board.cells, self.step) {
            board.erase(at, self.maze.cell(at));
        }
        let variant = &self.trace.variant;
        let crowded = board.crowded.iter_mut().map(|(_, square)| square);
        for square in board.squares.iter_mut().chain(crowded) {
            square.hold(held);
            square.is_spent = match (square.thing, square.number) {
                (Some(Cell::Door(letter)), _) => variant.opens(held, letter),
                (Some(Cell::Key(letter)), _) => held.keys.bits() & variant.bit(letter.index()) != 0,
                (Some(Cell::Item), Some(item)) => held.items.bits() & variant.bit(item.into()) != 0,
                _ => square.is_spent,
            };
        }
    }

    pub fn add_distances(&self, board: &mut Board, layer: LayerId) {
        let cells = board.cells;
        let slice = self.trace.slice(layer, self.step);
        for row in cells.first.row..=cells.last.row {
            for seen in slice.within(row, cells.first.col..cells.last.col + 1) {
                if let Some(square) = board.square(Position::new(row, seen.col)) {
                    square.distance = Some(self.trace.distance(seen.index) as u32);
                }
            }
        }
    }

    /// The moves that led to the state at `index`, the last first.
    pub fn moves_back(&self, index: usize) -> impl Iterator<Item = (Visit, Visit)> {
        let earlier = self.trace.path_back(index).skip(1);
        earlier.zip(self.trace.path_back(index)).take(LONGEST_PATH)
    }

    /// The way to the popped state: heavy in `layer`, and faint elsewhere.
    pub fn add_path(&self, board: &mut Board, layer: LayerId) {
        for (from, to) in self.moves_back(self.focus().index) {
            let weight = if from.layer == layer {
                Weight::Heavy
            } else {
                Weight::Faint
            };
            board.join(from.state.at, to.state.at, Stroke::new(weight, None));
        }
    }

    pub fn queue_length(&self) -> usize {
        self.trace.queue_length(self.step)
    }

    /// The state at a place in the queue, from the oldest.
    pub fn queued(&self, place: usize) -> Queued {
        self.describe(self.trace.visit(self.trace.queued(self.step, place)))
    }

    /// Every state that has reached a cell, in push order.
    pub fn visits_to(&self, at: Position) -> impl ExactSizeIterator<Item = Queued> {
        self.trace
            .visits_to(at, self.pushed())
            .map(|visit| self.describe(visit))
    }

    fn describe(&self, visit: Visit) -> Queued {
        Queued {
            state: visit.state,
            distance: self.trace.distance(visit.index),
            is_new: self.step > 0 && self.trace.push_step(visit.index) == self.step,
        }
    }

    pub fn remark(&self) -> Option<Remark> {
        let trace = self.trace;
        if trace.is_cut_short && (self.step == 0 || self.is_last()) {
            return Some(Remark::OutOfMemory);
        }
        if self.is_last() {
            return Some(self.last_remark());
        }
        if self.step == 0 {
            return Some(Remark::NothingPopped);
        }
        if let Some(wrong_behaviour) = self.wrong_behaviour() {
            return Some(wrong_behaviour);
        }
        // The rest is about layers that each have a `visited` of their own.
        if trace.variant.visited != Visited::ByState {
            return None;
        }
        if let Some(layer) = trace.layer_opened(self.step) {
            return Some(Remark::OpensLayer(trace.held(layer)));
        }
        let focus = self.focus();
        if let Some(first) = trace.visits_to(focus.state.at, focus.index).next()
            && first.layer != focus.layer
        {
            return Some(Remark::Again(focus.state.at, first.state.held));
        }
        let is_first = focus.index > 0 && focus.index == trace.first_of(focus.layer);
        is_first.then_some(Remark::FirstInLayer(focus.state.held))
    }

    fn last_remark(&self) -> Remark {
        let trace = self.trace;
        match (trace.finish.end, trace.moves()) {
            (SearchEnd::Goal, Some(moves)) if trace.variant == Variant::default() => {
                Remark::Goal { moves }
            }
            (SearchEnd::Goal, _) => Remark::Stopped,
            (SearchEnd::NoRoute, _) => Remark::NoRoute,
            (SearchEnd::Crashed, _) => Remark::Crashed,
            (SearchEnd::Endless, _) => Remark::Endless,
            (SearchEnd::OutOfMemory, _) => Remark::OutOfMemory,
        }
    }

    /// What this step does that the right search never would.
    fn wrong_behaviour(&self) -> Option<Remark> {
        let trace = self.trace;
        let discarded = trace.discarded(self.step);
        if discarded > 0 {
            return Some(Remark::Emptied(discarded));
        }
        if trace.last_wipe(self.step) != trace.last_wipe(self.step - 1) {
            return Some(Remark::Wiped);
        }
        let focus = self.focus();
        let erased = Move::all(focus.state.held)
            .filter_map(|step| self.maze.neighbour(focus.state.at, step))
            .find(|&at| trace.erasure(at) == Some(self.step));
        if let Some(at) = erased {
            return Some(Remark::Erased(at));
        }
        let first_pop = trace.pop_step(trace.original(focus))?;
        (first_pop < self.step).then_some(Remark::Copy(focus.state.at))
    }
}

impl Board {
    /// Marks the neighbours that a pop pushed, and those that it should have.
    pub fn mark_tries(&mut self, tries: &[Try]) {
        for attempt in tries {
            match attempt.outcome {
                MoveResult::Pushed | MoveResult::Goal => self.mark(attempt.to, Mark::Pushed),
                MoveResult::Shut
                | MoveResult::StartBlocked
                | MoveResult::Dropped
                | MoveResult::Crashed => self.mark(attempt.to, Mark::Trouble),
                MoveResult::Outside
                | MoveResult::Wall
                | MoveResult::NoBreakLeft
                | MoveResult::NoJumpLeft
                | MoveResult::Seen => {}
            }
        }
    }
}
