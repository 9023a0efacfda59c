//! Moving through the run, by steps or by lines.

use super::OwnSearch;
use crate::maze::Maze;
use crate::mistakes::watch::RecordingEnd;
use crate::tui::action::{Direction, SearchAction};
use crate::tui::session::{Pane, Remark, Session, Stop};
use crate::words::say;

/// Lines that a page key moves the source by.
const CODE_PAGE: isize = 6;

impl OwnSearch {
    pub(super) fn seek(&mut self, step: usize) {
        self.timeline.seek(step, self.steps().unwrap_or(0));
    }

    pub fn next_stop(&self, stop: Stop, way: Direction) -> Option<usize> {
        let run = self.run()?;
        let moves = |step| run.pop(step).map(|entry| entry.moves);
        let is_stop = |&step: &usize| match stop {
            Stop::Distance => moves(step) != moves(step - 1),
            Stop::Event => {
                let found = self.events.binary_search_by_key(&step, |it| it.step);
                found.is_ok() || run.wrong_step() == Some(step)
            }
            Stop::Visit(cell) => run.pop(step).and_then(|it| it.position()) == Some(cell),
        };
        let now = self.timeline.step;
        match way {
            Direction::Forward => (now + 1..=run.steps()).find(is_stop),
            Direction::Back => (1..now).rfind(is_stop),
        }
    }

    pub fn pin_next_layer(&mut self, way: Direction, maze: &Maze) {
        if let Some(moment) = self.moment(maze) {
            let layers = Vec::from_iter(moment.layers().iter().map(|it| it.carried));
            let shown = self.shown_layer(moment);
            self.pinned = (!layers.is_empty()).then(|| way.next_of(&layers, shown));
        }
    }

    fn step_line(&mut self, way: Direction) {
        let Some(run) = self.run() else { return };
        // A step may have no line of its own, as step 0 of a log has none.
        let next_step_starts = run.pauses_of(self.timeline.step).end;
        let index = match (way, self.marked_pause()) {
            (Direction::Forward, Some(index)) => index + 1,
            (Direction::Forward, None) => next_step_starts,
            (Direction::Back, marked) => marked.unwrap_or(next_step_starts).saturating_sub(1),
        };
        if let Some(step) = run.pauses.get(index).map(|pause| pause.step) {
            self.seek(step);
            self.timeline.line = Some(index);
        }
    }

    pub fn act(&mut self, action: SearchAction, session: &mut Session) -> Remark {
        let pane = &mut session.camera.code.pane;
        match action {
            SearchAction::FirstWrongStep => {
                let Some(step) = self.step_that_matters() else {
                    return self.run().map(|_| say!("own-nothing-wrong"));
                };
                self.pinned = None;
                self.timeline.is_panned = false;
                self.seek(step);
            }
            SearchAction::ToggleCode if *pane != Pane::Hidden => {
                *pane = Pane::Hidden;
                return None;
            }
            SearchAction::ToggleCode | SearchAction::OpenLayer => {}
            SearchAction::Line(way) => self.step_line(way),
            SearchAction::ScrollCode(way) => {
                let line = self.line_in_focus() as isize;
                let last = self.source.line_count().max(1) as isize;
                let wanted = line + self.timeline.code_scroll + way.sign() * CODE_PAGE;
                self.timeline.code_scroll = wanted.clamp(1, last) - line;
            }
            SearchAction::WhatIf(_) | SearchAction::Language(_) | SearchAction::Overview => {
                return Some(say!("own-only-in-textbook"));
            }
        }
        if action.is_about_code() && *pane == Pane::Hidden {
            *pane = Pane::WhereThereIsRoom;
        }
        None
    }

    /// The line that the code pane shows, before any scrolling.
    pub(super) fn line_in_focus(&self) -> usize {
        let running = || Some(self.run()?.pauses[self.marked_pause()?].line);
        let wrong = self.wrong_line().filter(|_| self.timeline.line.is_none());
        wrong.or_else(running).unwrap_or(1)
    }

    /// The line to blame at this step: for the wrong step, or for a crash.
    pub(super) fn wrong_line(&self) -> Option<usize> {
        let step = Some(self.timeline.step);
        if let Some(run) = self.run().filter(|run| run.wrong_step() == step) {
            return run.blamed().map(|(line, _)| line);
        }
        match *self.end_of_program()? {
            RecordingEnd::Crashed { line, .. } => line.filter(|_| step == self.steps()),
            RecordingEnd::Finished(_) | RecordingEnd::CutShort => None,
        }
    }
}
