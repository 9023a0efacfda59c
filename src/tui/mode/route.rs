//! Route: the timeline along the shortest route alone.

use super::{Remark, Timeline};
use crate::maze::Maze;
use crate::search::Route;
use crate::tui::input::Travel;

/// The first of the ascending `steps` after `now`, or the last before it.
fn nearest(
    mut steps: impl DoubleEndedIterator<Item = usize>,
    now: usize,
    forward: bool,
) -> Option<usize> {
    if forward {
        steps.find(|&step| step > now)
    } else {
        steps.rfind(|&step| step < now)
    }
}

pub(in crate::tui) fn travel_route(
    timeline: &mut Timeline,
    command: Travel,
    maze: &Maze,
    route: &Route,
) -> Remark {
    let (now, total) = (timeline.step, route.moves());
    let or_end =
        |step: Option<usize>, forward: bool| step.or(Some(if forward { total } else { 0 }));
    let step = match command {
        Travel::Event(forward) => or_end(
            nearest(route.milestones().iter().map(|m| m.moves), now, forward),
            forward,
        ),
        Travel::Layer(forward) => or_end(
            nearest(route.legs().iter().map(|leg| leg.to), now, forward),
            forward,
        ),
        Travel::Visit(forward) => {
            let cell = *timeline
                .pointer
                .insert(timeline.pointed_at().unwrap_or(route.position(now)));
            nearest(
                (0..total + 1).filter(|&moves| route.position(moves) == cell),
                now,
                forward,
            )
        }
        _ => return timeline.travel(command, total, maze, route.position(now)),
    };
    timeline.seek(
        step,
        total,
        "The route has no more visits to that cell, that way",
    )
}
