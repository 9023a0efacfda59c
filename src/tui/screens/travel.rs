//! Moving along a timeline. The textbook search, a program's own and the route all move alike,
//! and differ only in where their stops are.

use super::Screen;
use crate::tui::action::{Direction, Travel};
use crate::tui::session::{Remark, Session, Stop};
use crate::words::say;

impl Screen {
    pub(super) fn travel(&mut self, travel: Travel, session: &Session) -> Remark {
        let total = self.timeline_length(session)?;
        let now = self.timeline()?.step;
        let pointed = self.timeline()?.pointed_at();
        let cell = pointed.or(self.focus(session)).unwrap_or_default();
        let or_end = |step: Option<usize>, way| match way {
            Direction::Back => step.unwrap_or(0),
            Direction::Forward => step.unwrap_or(total),
        };
        let mut remark = None;
        let step = match travel {
            Travel::To(step) => step,
            Travel::Step(way) => now.saturating_add_signed(way.sign()),
            Travel::Distance(way) => or_end(self.next_stop(Stop::Distance, way, session), way),
            Travel::Event(way) => or_end(self.next_stop(Stop::Event, way, session), way),
            Travel::Visit(way) => {
                self.timeline_mut()?.pointer = Some(cell);
                let step = self.next_stop(Stop::Visit(cell), way, session);
                remark = step.is_none().then(|| self.no_more_visits(way));
                step.unwrap_or(now)
            }
            Travel::Layer(way) => {
                match self {
                    Self::Search(searching) => searching.pin_next_layer(way),
                    Self::OwnSearch(search) => search.pin_next_layer(way, session.maze()),
                    Self::Route(routing) => routing.go_to_next_leg(way, session),
                    Self::Edit(_) | Self::Play(_) => {}
                }
                return None;
            }
            Travel::PlayPause => {
                self.timeline_mut()?.play_or_pause(total);
                return None;
            }
            Travel::Speed(way) => return Some(self.timeline_mut()?.change_speed(way)),
            Travel::Point(step) => {
                let next = self.maze(session).neighbour(cell, step);
                self.timeline_mut()?.pointer = next.or(Some(cell));
                return None;
            }
            Travel::Follow => {
                self.unpin_layer();
                self.timeline_mut()?.follow_walker();
                return None;
            }
        };
        self.timeline_mut()?.seek(step, total);
        remark
    }

    /// The nearest step of this kind, that way from the present one.
    fn next_stop(&self, stop: Stop, way: Direction, session: &Session) -> Option<usize> {
        match self {
            Self::Search(searching) => searching.next_stop(stop, way),
            Self::OwnSearch(search) => search.next_stop(stop, way),
            Self::Route(routing) => routing.next_stop(stop, way, session),
            Self::Edit(_) | Self::Play(_) => None,
        }
    }

    fn no_more_visits(&self, way: Direction) -> String {
        match way {
            _ if matches!(self, Self::Route(_)) => say!("route-has-no-more-visits"),
            Direction::Back => say!("no-earlier-visit"),
            Direction::Forward => say!("no-later-visit"),
        }
    }

    fn unpin_layer(&mut self) {
        match self {
            Self::Search(searching) => searching.pinned = None,
            Self::OwnSearch(search) => search.pinned = None,
            Self::Edit(_) | Self::Route(_) | Self::Play(_) => {}
        }
    }
}
