//! Practice takes the whole window, and leaves the playground under it as it was.

use std::time::Instant;

use super::App;
use crate::format::Format;
use crate::progress::Change;
use crate::tui::action::PracticeAction;
use crate::tui::files::PracticeStart;
use crate::tui::screens::practice::{Practice, Request};

impl App {
    /// Saves it, and says so if that goes wrong.
    pub(super) fn remember(&mut self, change: Change) {
        if let Some(notice) = self.progress.record(change) {
            self.session.message = Some(notice);
        }
    }

    /// It goes on out of sight while the user steps through their search.
    pub(super) fn practice_on_show(&self) -> Option<&Practice> {
        let is_covered = self.before_visit.is_some() || self.learning.is_some();
        self.practice.as_ref().filter(|_| !is_covered)
    }

    pub(super) fn start_practice(&mut self, start: PracticeStart) {
        self.leave_lesson();
        self.end_visit();
        let folder = self.session.options.solutions_folder.clone();
        let mut practice = Practice::new(folder, &mut self.progress);
        if let Some(language) = start.language {
            practice.use_language(language, &mut self.progress);
        }
        if let Some(problem) = start.problem {
            practice.open(problem, &mut self.progress);
        }
        self.session.message = practice.message.take();
        self.practice = Some(practice);
    }

    /// The lesson ends on the solution of one problem, so the list starts there.
    pub(super) fn practise_after_lesson(&mut self) {
        self.start_practice(PracticeStart::default());
        if let Some(practice) = &mut self.practice {
            practice.select(Format::Boj1194);
        }
    }

    pub(super) fn run_practice_action(&mut self, action: PracticeAction) {
        let Some(practice) = &mut self.practice else {
            return;
        };
        let request = practice.run(action, &mut self.progress);
        self.session.message = practice.message.take();
        match request {
            Some(Request::Visit(document, program)) => self.visit_own_search(*document, program),
            Some(Request::Leave) => self.practice = None,
            None => {}
        }
    }

    pub(super) fn poll_practice(&mut self, deadline: Instant) {
        if let Some(practice) = &mut self.practice {
            if practice.wait_until(deadline, &mut self.progress) {
                self.session.message = None;
            }
            self.session.message = practice.message.take().or(self.session.message.take());
        }
    }
}
