//! Search: stepping through the textbook BFS.

use std::sync::Arc;

use super::{Remark, Timeline};
use crate::maze::Maze;
use crate::search::{Comparison, LayerId, Route, Trace};
use crate::tui::input::{SearchCommand, Travel};
use crate::tui::task::Task;

pub(in crate::tui) struct Searching {
    pub task: Task<Comparison>,
    pub timeline: Timeline,
    pub pinned: Option<LayerId>,
    pub is_what_if: bool,
    pub is_overview: bool,
}

impl Searching {
    pub fn start(maze: &Arc<Maze>, memory_mib: usize) -> Self {
        let maze = Arc::clone(maze);
        Self {
            task: Task::spawn(memory_mib, move |control| {
                Comparison::record(&maze, control)
            }),
            timeline: Timeline::default(),
            pinned: None,
            is_what_if: false,
            is_overview: false,
        }
    }

    /// The search on show.
    pub fn trace(&self) -> Option<&Trace> {
        self.task.value().map(|both| {
            if self.is_what_if {
                &both.mistaken
            } else {
                &both.right
            }
        })
    }

    /// The route that the search on show ends with.
    pub fn route(&self) -> Option<&Route> {
        self.task.value().and_then(|both| {
            if self.is_what_if {
                &both.mistaken_route
            } else {
                &both.right_route
            }
            .as_ref()
        })
    }

    pub fn shown_layer(&self, trace: &Trace) -> LayerId {
        self.pinned.unwrap_or(trace.focus(self.timeline.step).layer)
    }

    pub fn toggle_pin(&mut self, layer: LayerId) {
        let exists = self
            .trace()
            .is_some_and(|trace| layer.0 < trace.layer_count());
        self.pinned =
            Some(layer).filter(|_| exists && !self.is_what_if && self.pinned != Some(layer));
    }

    pub fn travel(&mut self, command: Travel, maze: &Maze) -> Remark {
        let trace = self.trace()?;
        let (now, total) = (self.timeline.step, trace.steps());
        let focus = trace.focus(now);
        let distance = trace.distance(focus.index);
        let (step, otherwise) = match command {
            Travel::Distance(true) => (
                trace
                    .first_step_at(distance + usize::from(now > 0))
                    .or(Some(total)),
                "",
            ),
            Travel::Distance(false) => (
                distance
                    .checked_sub(1)
                    .map_or(Some(0), |nearer| trace.first_step_at(nearer)),
                "",
            ),
            Travel::Event(true) => (
                Some(trace.event_after(now).map_or(total, |event| event.step)),
                "",
            ),
            Travel::Event(false) => (
                Some(trace.event_before(now).map_or(0, |event| event.step)),
                "",
            ),
            Travel::Visit(forward) => {
                let cell = self.timeline.pointed_at().unwrap_or(focus.state.at);
                let step = trace.pop_on(cell, now, forward);
                self.timeline.pointer = Some(cell);
                (
                    step,
                    if forward {
                        "No later step pops that cell"
                    } else {
                        "No earlier step pops that cell"
                    },
                )
            }
            Travel::Layer(_) if self.is_what_if => {
                return Some("This search has one visited array, and no layers".into());
            }
            Travel::Layer(forward) => {
                let reached = trace.layers_reached(trace.pushed(now));
                let shown = self.shown_layer(trace).0.min(reached - 1);
                self.pinned = Some(LayerId(
                    (shown + if forward { 1 } else { reached - 1 }) % reached,
                ));
                return None;
            }
            _ => {
                self.pinned = self.pinned.filter(|_| command != Travel::Follow);
                return self.timeline.travel(command, total, maze, focus.state.at);
            }
        };
        self.timeline.seek(step, total, otherwise)
    }

    pub fn run(&mut self, command: SearchCommand) -> Remark {
        let first_drop = self.task.value()?.first_drop.map(|(step, _)| step);
        match command {
            SearchCommand::Overview => self.is_overview = !self.is_overview,
            SearchCommand::WhatIf => {
                (self.is_what_if, self.pinned) = (!self.is_what_if, None);
                let step = first_drop
                    .filter(|_| self.is_what_if)
                    .unwrap_or(self.timeline.step);
                self.timeline.seek(Some(step), self.trace()?.steps(), "");
            }
        }
        None
    }
}
