//! The steps to skip to, and the layers to pin.

use super::Searching;
use crate::search::{LayerId, Trace};
use crate::tui::action::Direction::{self, Back, Forward};
use crate::tui::session::Stop;

impl Searching {
    pub fn next_stop(&self, stop: Stop, way: Direction) -> Option<usize> {
        let trace = self.trace()?;
        let now = self.timeline.step;
        let distance = trace.distance(trace.focus(now).index);
        match (stop, way) {
            // Step 0 has popped nothing, so distance 0 is still to come.
            (Stop::Distance, Forward) => trace.first_step_at(distance + usize::from(now > 0)),
            (Stop::Distance, Back) => trace.first_step_at(distance.checked_sub(1)?).or(Some(now)),
            (Stop::Event, Forward) => Some(trace.event_after(now)?.step),
            (Stop::Event, Back) => Some(trace.event_before(now)?.step),
            (Stop::Visit(cell), Forward) => trace.next_pop_on(cell, now),
            (Stop::Visit(cell), Back) => trace.previous_pop_on(cell, now),
        }
    }

    pub fn shown_layer(&self, trace: &Trace) -> LayerId {
        self.pinned.unwrap_or(trace.focus(self.timeline.step).layer)
    }

    pub fn pin_next_layer(&mut self, way: Direction) {
        if let Some(trace) = self.trace() {
            let reached = trace.layers_reached(trace.pushed(self.timeline.step));
            let shown = self.shown_layer(trace).0.min(reached - 1);
            self.pinned = Some(LayerId(way.cycle(shown, reached)));
        }
    }

    pub fn toggle_pin(&mut self, layer: LayerId) {
        let exists = self.trace().is_some_and(|it| layer.0 < it.layer_count());
        self.pinned = Some(layer).filter(|_| exists && self.pinned != Some(layer));
    }
}
