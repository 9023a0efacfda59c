//! What happens with time: searches finish, playback advances, unsaved work is kept.

use std::time::{Duration, Instant};

use super::App;
use crate::editor::removals;
use crate::tui::analysis::Analysis;
use crate::tui::mode::Mode;

const RECOVERY_DELAY: Duration = Duration::from_millis(500);
/// How often running searches are looked in on.
const POLL: Duration = Duration::from_millis(30);

impl App {
    /// Everything known about an older revision is dropped, which cancels its searches.
    pub(super) fn notice_edits(&mut self) {
        if self.analysis.revision != self.document.revision() {
            self.message = self.message.take().or_else(|| {
                removals(&self.analysis.maze, self.document.maze()).map(|it| it.to_string())
            });
            self.analysis = Analysis::start(&self.document, self.options.memory_mib);
            self.mode = Mode::Edit;
        }
        if self.recovery_due.is_none() && self.recovery.is_behind(&self.document) {
            self.recovery_due = Some(Instant::now() + RECOVERY_DELAY);
        }
    }

    /// Waits up to `patience` for running searches.
    pub fn tick(&mut self, now: Instant, patience: Duration) {
        let deadline = Instant::now() + patience;
        match &mut self.mode {
            Mode::Search(searching) => searching.task.wait_until(deadline),
            Mode::Play(playing) => playing
                .hint
                .iter_mut()
                .for_each(|hint| hint.wait_until(deadline)),
            Mode::Edit | Mode::Route(_) => {}
        }
        self.analysis.wait_until(deadline);
        if let (Some(total), Some(timeline)) = (self.timeline_length(), self.mode.timeline_mut()) {
            timeline.advance(now, total);
            std::mem::take(&mut timeline.waiting)
                .into_iter()
                .for_each(|command| self.run(command));
        }
        if self.recovery_due.take_if(|due| *due <= now).is_some()
            && let Err(error) = self.recovery.catch_up(&self.document)
        {
            self.message = Some(format!(
                "Save soon: no recovery copy could be written ({error})"
            ));
        }
    }

    /// The last step in Search or Route, once it is known.
    pub fn timeline_length(&self) -> Option<usize> {
        match &self.mode {
            Mode::Search(searching) => Some(searching.trace()?.steps()),
            Mode::Route(_) => Some(self.analysis.route()?.moves()),
            Mode::Edit | Mode::Play(_) => None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.analysis.is_running()
            || match &self.mode {
                Mode::Search(searching) => searching.task.is_running(),
                Mode::Play(playing) => playing.hint.as_ref().is_some_and(|hint| hint.is_running()),
                Mode::Edit | Mode::Route(_) => false,
            }
    }

    /// `None` when nothing will happen without input.
    pub fn next_tick(&self, now: Instant) -> Option<Duration> {
        let playback = self
            .mode
            .timeline()
            .and_then(|timeline| timeline.next_frame(now));
        let recovery = self
            .recovery_due
            .map(|due| due.saturating_duration_since(now));
        [self.is_busy().then_some(POLL), playback, recovery]
            .into_iter()
            .flatten()
            .min()
    }
}
