//! Search: stepping through the textbook BFS.

mod lattice;
mod node;
mod states;
mod story;
mod strip;
pub(super) mod view;

use std::sync::Arc;

use crate::format::Format;
use crate::maze::Maze;
use crate::mistakes::{Mistake, WhatIf};
use crate::search::{Control, LayerId, Route, SolveError, Trace, Variant};
use crate::tui::action::{Direction, SearchAction, Travel};
use crate::tui::session::{Remark, Timeline};
use crate::tui::task::Task;
use crate::words::say;

pub(in crate::tui) struct Comparison {
    right: Trace,
    right_route: Option<Route>,
    mistaken: WhatIf,
}

impl Comparison {
    fn record(maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        let right = Trace::record_within(maze, Variant::default(), control)?;
        Ok(Self {
            right_route: right.route(maze),
            right,
            mistaken: WhatIf::record(maze, Format::Native, Mistake::VisitedByCell, control)?,
        })
    }
}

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
        let both = self.task.value()?;
        Some(if self.is_what_if {
            &both.mistaken.trace
        } else {
            &both.right
        })
    }

    /// The route that the search on show ends with.
    pub fn route(&self) -> Option<&Route> {
        let both = self.task.value()?;
        if self.is_what_if {
            both.mistaken.route.as_ref()
        } else {
            both.right_route.as_ref()
        }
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

    pub fn travel(&mut self, travel: Travel, maze: &Maze) -> Remark {
        let trace = self.trace()?;
        let now = self.timeline.step;
        let total = trace.steps();
        let focus = trace.focus(now);
        let distance = trace.distance(focus.index);
        let step = match travel {
            Travel::Distance(Direction::Forward) => {
                let further = if now == 0 { distance } else { distance + 1 };
                trace.first_step_at(further).unwrap_or(total)
            }
            Travel::Distance(Direction::Back) => match distance.checked_sub(1) {
                Some(nearer) => trace.first_step_at(nearer).unwrap_or(now),
                None => 0,
            },
            Travel::Event(Direction::Forward) => {
                trace.event_after(now).map_or(total, |event| event.step)
            }
            Travel::Event(Direction::Back) => trace.event_before(now).map_or(0, |event| event.step),
            Travel::Visit(direction) => return self.visit(direction),
            Travel::Layer(_) if self.is_what_if => return Some(say!("no-layers-to-pin")),
            Travel::Layer(direction) => {
                let reached = trace.layers_reached(trace.pushed(now));
                let shown = self.shown_layer(trace).0.min(reached - 1);
                self.pinned = Some(LayerId(direction.cycle(shown, reached)));
                return None;
            }
            Travel::Follow => {
                self.pinned = None;
                return self.timeline.travel(travel, total, maze, focus.state.at);
            }
            Travel::Step(_)
            | Travel::To(_)
            | Travel::PlayPause
            | Travel::Faster
            | Travel::Slower
            | Travel::Point(_) => {
                return self.timeline.travel(travel, total, maze, focus.state.at);
            }
        };
        self.timeline.seek(step, total);
        None
    }

    /// Goes to the next step, that way, that pops the cell pointed at.
    fn visit(&mut self, direction: Direction) -> Remark {
        let trace = self.trace()?;
        let now = self.timeline.step;
        let total = trace.steps();
        let cell = self
            .timeline
            .pointed_at()
            .unwrap_or(trace.focus(now).state.at);
        let step = trace.pop_on(cell, now, direction == Direction::Forward);
        self.timeline.pointer = Some(cell);
        self.timeline.seek(step.unwrap_or(now), total);
        match (step, direction) {
            (Some(_), _) => None,
            (None, Direction::Back) => Some(say!("no-earlier-visit")),
            (None, Direction::Forward) => Some(say!("no-later-visit")),
        }
    }

    pub fn run(&mut self, action: SearchAction) -> Remark {
        let first_drop = self.task.value()?.mistaken.turning_point;
        match action {
            SearchAction::Overview => self.is_overview = !self.is_overview,
            SearchAction::OpenLayer => self.is_overview = false,
            SearchAction::WhatIf => {
                self.is_what_if = !self.is_what_if;
                self.pinned = None;
                let step = match first_drop {
                    Some((step, _)) if self.is_what_if => step,
                    _ => self.timeline.step,
                };
                self.timeline.seek(step, self.trace()?.steps());
            }
        }
        None
    }
}
