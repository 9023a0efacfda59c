//! Route: the timeline along the shortest route alone.

mod legs;
pub(super) mod view;

use crate::tui::action::{Direction, RouteAction, Travel};
use crate::tui::session::{Remark, Session, Timeline};
use crate::words::say;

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
    pub fn run(&mut self, action: RouteAction) {
        match action {
            RouteAction::ToggleLegs => self.shows_legs = !self.shows_legs,
        }
    }

    pub fn travel(&mut self, travel: Travel, session: &Session) -> Remark {
        let route = session.analysis.any_route()?;
        let timeline = &mut self.timeline;
        let now = timeline.step;
        let total = route.moves();
        let end = |direction| match direction {
            Direction::Back => 0,
            Direction::Forward => total,
        };
        let step = match travel {
            Travel::Event(direction) => {
                let steps = route.milestones().iter().map(|milestone| milestone.moves);
                nearest(steps, now, direction).unwrap_or(end(direction))
            }
            Travel::Layer(direction) => {
                let steps = route.legs().iter().map(|leg| leg.to);
                nearest(steps, now, direction).unwrap_or(end(direction))
            }
            Travel::Visit(direction) => {
                let cell = timeline.pointed_at().unwrap_or(route.position(now));
                timeline.pointer = Some(cell);
                let visits = (0..=total).filter(|&moves| route.position(moves) == cell);
                let Some(step) = nearest(visits, now, direction) else {
                    timeline.pause();
                    return Some(say!("route-has-no-more-visits"));
                };
                step
            }
            Travel::Step(_)
            | Travel::Distance(_)
            | Travel::To(_)
            | Travel::PlayPause
            | Travel::Faster
            | Travel::Slower
            | Travel::Point(_)
            | Travel::Follow => {
                return timeline.travel(travel, total, session.maze(), route.position(now));
            }
        };
        timeline.seek(step, total);
        None
    }
}
