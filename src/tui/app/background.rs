//! What happens with time: searches finish, playback advances, unsaved work is kept.

use std::time::{Duration, Instant};

use super::App;
use crate::maze::Position;
use crate::search::Arrival;
use crate::tui::action::ModeKind;
use crate::tui::dialogs::Dialog;
use crate::tui::files::WATCH_INTERVAL;
use crate::tui::screens::practice::Practice;

/// How often running searches are checked for a result.
const POLL: Duration = Duration::from_millis(30);
/// How often practice looks at its file and its judge. More frames would only slow the judging.
const SAVE_POLL: Duration = Duration::from_millis(100);

impl App {
    /// Waits up to `patience` for running searches.
    pub fn tick(&mut self, now: Instant, patience: Duration) {
        let deadline = Instant::now() + patience;
        if self.screens.current.shows_route() {
            self.session.analysis.answer.want_textbook_route();
        }
        if let Some(cursor) = self.cursor_on_show() {
            self.session
                .analysis
                .walking
                .search_towards(cursor, deadline);
        }
        self.screens.current.wait_until(deadline, &self.session);
        self.session.analysis.wait_until(deadline);
        self.poll_practice(deadline);
        self.poll_level();
        if let Some(Dialog::WhatIf(list)) = &mut self.dialog {
            list.wait_until(deadline);
        } else if let Some(Dialog::Gallery(gallery)) = &mut self.dialog {
            gallery.wait_until(deadline);
        }
        if let Some(total) = self.timeline_length()
            && let Some(timeline) = self.screens.current.timeline_mut()
        {
            // A shorter route may just have taken the place of the one being walked.
            timeline.step = timeline.step.min(total);
            timeline.advance(now, total);
            for action in std::mem::take(&mut timeline.waiting) {
                self.run(action);
            }
        }
        if self.can_finish_export() {
            let next = self.flow().finish_export(deadline);
            self.go_on(next);
        }
        if self.dialog.is_none() && self.pressed_on.is_none() {
            let next = self.flow().watch_file();
            self.go_on(next);
        }
        self.files.write_copy_if_due(&mut self.session, now);
    }

    fn cursor_on_show(&self) -> Option<Position> {
        let is_shown = self.screens.current.kind() == ModeKind::Edit;
        let cursor = self
            .session
            .analysis
            .maze
            .clamp(self.screens.editing().cursor);
        is_shown.then_some(cursor)
    }

    /// A failed export opens a notice, which must not replace what the user is answering.
    fn can_finish_export(&self) -> bool {
        self.files.is_exporting() && self.dialog.is_none()
    }

    pub fn timeline_length(&self) -> Option<usize> {
        self.screens.current.timeline_length(&self.session)
    }

    pub fn is_busy(&self) -> bool {
        self.is_searching() || self.practice.as_ref().is_some_and(Practice::is_busy)
    }

    fn is_searching(&self) -> bool {
        let analysis = &self.session.analysis;
        let is_awaited = |cursor| analysis.walking.arrival(cursor) == Arrival::NotKnownYet;
        analysis.is_running()
            || self.cursor_on_show().is_some_and(is_awaited)
            || self.screens.current.is_busy()
            || matches!(&self.dialog, Some(Dialog::WhatIf(list)) if list.is_busy())
            || matches!(&self.dialog, Some(Dialog::Gallery(gallery)) if gallery.is_busy())
            || self.can_finish_export()
    }

    /// `None` when nothing will happen without input.
    pub fn next_tick(&self, now: Instant) -> Option<Duration> {
        let searches = self.is_searching().then_some(POLL);
        let playback = self
            .screens
            .current
            .timeline()
            .and_then(|timeline| timeline.next_frame(now));
        let recovery = self
            .files
            .copy_due()
            .map(|due| due.saturating_duration_since(now));
        let is_watching =
            self.session.document.path().is_some() || self.screens.current.watches_a_file();
        let watching = is_watching.then_some(WATCH_INTERVAL);
        let is_practising = self.practice.as_ref().is_some_and(Practice::watches_a_file);
        let saves = is_practising.then_some(SAVE_POLL);
        [searches, playback, recovery, watching, saves]
            .into_iter()
            .flatten()
            .min()
    }
}
