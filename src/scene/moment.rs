//! One step of a recorded search.

use super::{Board, Mark, Outcome, Pop, Shade, Stroke, Try, Weight};
use crate::maze::{Inventory, Letter, Maze, Position, State};
use crate::search::{Ending, Fate, LayerId, Trace, Visit, Visited};

/// The most moves of a path that are drawn, so that every step takes the same time to draw.
const LONGEST_PATH: usize = 4096;

#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub maze: &'a Maze,
    pub trace: &'a Trace,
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
        let mut tries = Vec::new();
        for neighbour in self.trace.neighbours(self.maze, self.step) {
            let mut attempt = Try::of(self.maze, state, neighbour.step);
            if let Fate::Seen(next, _) = neighbour.fate {
                let mut visits = self.trace.visits_to(next.at, self.pushed());
                let is_new = self.trace.visited == Visited::ByCell
                    && !visits.any(|visit| visit.state == next);
                attempt.outcome = if is_new {
                    Outcome::Dropped
                } else {
                    Outcome::Seen
                };
            }
            tries.push(attempt);
        }
        Some(Pop {
            state,
            distance: self.trace.distance(self.step - 1),
            tries,
        })
    }

    /// Shades the states of one layer.
    pub fn shade(&self, board: &mut Board, layer: LayerId) {
        let cells = board.cells;
        let pushed = self.pushed();
        let states = self.trace.layer_rows(layer);
        board.hold(self.trace.held(layer));
        for top in (cells.first.row..=cells.last.row).step_by(board.stride) {
            // A square of many cells is shown by its middle row.
            let row = (top + board.stride / 2).min(cells.last.row);
            for (col, index) in states.within(row, cells.first.col..cells.last.col + 1) {
                if index < pushed {
                    let shade = if index < self.step {
                        Shade::Visited
                    } else {
                        Shade::Queued
                    };
                    board.shade(Position::new(row, col), shade);
                }
            }
        }
        if self.step > 0 && self.is_in(self.focus(), layer) {
            board.shade(self.focus().state.at, Shade::Walker);
        }
    }

    pub fn add_distances(&self, board: &mut Board, layer: LayerId) {
        let cells = board.cells;
        let pushed = self.pushed();
        let states = self.trace.layer_rows(layer);
        for row in cells.first.row..=cells.last.row {
            for (col, index) in states.within(row, cells.first.col..cells.last.col + 1) {
                if let Some(square) = board
                    .square(Position::new(row, col))
                    .filter(|_| index < pushed)
                {
                    square.distance = Some(self.trace.distance(index) as u32);
                }
            }
        }
    }

    /// A search with no layers shows all its states on one board.
    fn is_in(&self, visit: Visit, layer: LayerId) -> bool {
        self.trace.visited == Visited::ByCell || visit.layer == layer
    }

    /// The moves that led to the state at `index`, the last first.
    pub fn moves_back(&self, index: usize) -> impl Iterator<Item = (Visit, Visit)> {
        let earlier = self.trace.path_back(index).skip(1);
        earlier.zip(self.trace.path_back(index)).take(LONGEST_PATH)
    }

    /// The way to the popped state: heavy in `layer`, and elsewhere faint, in the hue of the key
    /// that each leg fetched.
    pub fn add_path(&self, board: &mut Board, layer: LayerId) {
        let mut hue = None;
        for (from, to) in self.moves_back(self.focus().index) {
            let (before, after) = (from.state.held, to.state.held);
            if pickups(after) > pickups(before) {
                hue = new_key(before, after);
                // Items still lying show their bits, which a second kind of number would confuse.
                if hue.is_some() {
                    board.number(to.state.at, pickups(after));
                }
            }
            let weight = if from.layer == layer {
                Weight::Heavy
            } else {
                Weight::Faint
            };
            board.join(from.state.at, to.state.at, Stroke::new(weight, hue));
        }
    }

    pub fn queue_length(&self) -> usize {
        self.pushed() - self.step
    }

    /// The state at a place in the queue, from the front.
    pub fn queued(&self, place: usize) -> Queued {
        self.describe(self.trace.visit(self.step + place))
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
        if trace.ending == Ending::OutOfMemory && (self.step == 0 || self.is_last()) {
            return Some(Remark::OutOfMemory);
        }
        if self.is_last() {
            return Some(
                trace
                    .moves()
                    .map_or(Remark::NoRoute, |moves| Remark::Goal { moves }),
            );
        }
        if self.step == 0 {
            return Some(Remark::NothingPopped);
        }
        if trace.visited == Visited::ByCell {
            return None;
        }
        if let Some(layer) = trace.layer_opened(self.step) {
            return Some(Remark::OpensLayer(trace.held(layer)));
        }
        let focus = self.focus();
        if let Some(first) = trace.visits_to(focus.state.at, focus.index).next() {
            return Some(Remark::Again(focus.state.at, first.state.held));
        }
        let is_first = focus.index > 0 && focus.index == trace.first_of(focus.layer);
        is_first.then_some(Remark::FirstInLayer(focus.state.held))
    }
}

impl Board {
    /// Marks the neighbours that a pop pushed, and those that it should have.
    pub fn mark_tries(&mut self, tries: &[Try]) {
        for attempt in tries {
            match attempt.outcome {
                Outcome::Pushed => self.mark(attempt.to, Mark::Pushed),
                Outcome::Shut | Outcome::Dropped => self.mark(attempt.to, Mark::Trouble),
                Outcome::Outside
                | Outcome::Wall
                | Outcome::NoBreakLeft
                | Outcome::NoJumpLeft
                | Outcome::Seen => {}
            }
        }
    }
}

pub(super) fn pickups(held: Inventory) -> usize {
    (held.keys.bits().count_ones() + held.items.bits().count_ones()) as usize
}

pub(super) fn new_key(before: Inventory, after: Inventory) -> Option<Letter> {
    after
        .keys
        .letters()
        .find(|&letter| !before.keys.has(letter))
}
