//! Moving along the search's timeline.

use std::sync::Arc;

use super::Searching;
use crate::search::LayerId;
use crate::tui::action::{Direction, Travel};
use crate::tui::session::Remark;
use crate::words::say;

impl Searching {
    pub fn travel(&mut self, travel: Travel) -> Remark {
        let stays = matches!(
            travel,
            Travel::Point(_) | Travel::Follow | Travel::Layer(_) | Travel::Faster | Travel::Slower
        );
        if !stays {
            self.running_line = None;
            self.code_scroll = 0;
        }
        let maze = &Arc::clone(self.what_if().map_or(&self.maze, |what_if| &what_if.maze));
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
        let step = if direction == Direction::Forward {
            trace.next_pop_on(cell, now)
        } else {
            trace.previous_pop_on(cell, now)
        };
        self.timeline.pointer = Some(cell);
        self.timeline.seek(step.unwrap_or(now), total);
        match (step, direction) {
            (Some(_), _) => None,
            (None, Direction::Back) => Some(say!("no-earlier-visit")),
            (None, Direction::Forward) => Some(say!("no-later-visit")),
        }
    }
}
