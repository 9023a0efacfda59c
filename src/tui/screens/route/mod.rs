//! Route: the timeline along the shortest route alone.

mod legs;
pub(super) mod view;

use crate::tui::action::Direction;
use crate::tui::session::{Session, Stop, Timeline};

#[derive(Default)]
pub(in crate::tui) struct Routing {
    pub timeline: Timeline,
    /// The legs are side by side, each in a picture of its own.
    pub shows_legs: bool,
}

/// The first of the ascending `steps` after `now`, or the last before it.
fn nearest(
    mut steps: impl DoubleEndedIterator<Item = usize>,
    now: usize,
    direction: Direction,
) -> Option<usize> {
    match direction {
        Direction::Back => steps.rfind(|&step| step < now),
        Direction::Forward => steps.find(|&step| step > now),
    }
}

impl Routing {
    pub fn next_stop(&self, stop: Stop, way: Direction, session: &Session) -> Option<usize> {
        let route = session.analysis.any_route()?;
        let now = self.timeline.step;
        match stop {
            Stop::Distance => now.checked_add_signed(way.sign()),
            Stop::Event => nearest(route.milestones().iter().map(|it| it.moves), now, way),
            Stop::Visit(cell) => {
                let visits = (0..=route.moves()).filter(|&moves| route.position(moves) == cell);
                nearest(visits, now, way)
            }
        }
    }

    pub fn go_to_next_leg(&mut self, way: Direction, session: &Session) {
        if let Some(route) = session.analysis.any_route() {
            let legs = route.legs().iter().map(|leg| leg.to);
            let ends = [0].into_iter().chain(legs).chain([route.moves()]);
            let now = self.timeline.step;
            self.timeline
                .seek(nearest(ends, now, way).unwrap_or(now), route.moves());
        }
    }
}
