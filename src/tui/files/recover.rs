//! Keeping a copy of unsaved work, and offering it back after a crash.

use std::time::{Duration, Instant};

use crokey::key;

use super::{Files, Flow, Next};
use crate::editor::Document;
use crate::tui::dialogs::{Choice, FileAction};
use crate::tui::session::Session;
use crate::words::{say, word};

/// How long after an edit its copy is written.
const DELAY: Duration = Duration::from_millis(500);

const MINUTE: usize = 60;
const HOUR: usize = 60 * MINUTE;
const DAY: usize = 24 * HOUR;

fn age(elapsed: Duration) -> String {
    let seconds = elapsed.as_secs() as usize;
    if seconds < 2 * MINUTE {
        say!("age-in-seconds", count = seconds)
    } else if seconds < 2 * HOUR {
        say!("age-in-minutes", count = seconds / MINUTE)
    } else if seconds < 2 * DAY {
        say!("age-in-hours", count = seconds / HOUR)
    } else {
        say!("age-in-days", count = seconds / DAY)
    }
}

impl Files {
    pub fn schedule_copy(&mut self, document: &Document) {
        if self.recovery_due.is_none() && self.recovery.is_behind(document) {
            self.recovery_due = Some(Instant::now() + DELAY);
        }
    }

    pub fn copy_due(&self) -> Option<Instant> {
        self.recovery_due
    }

    pub fn write_copy_if_due(&mut self, session: &mut Session, now: Instant) {
        if self.recovery_due.take_if(|due| *due <= now).is_some()
            && let Err(error) = self.recovery.catch_up(&session.document)
        {
            session.message = Some(say!("told-no-recovery-copy", reason = error.to_string()));
        }
    }

    /// On the way out, or before the maze is set aside. A failure is not reported.
    pub fn write_last_copy(&mut self, document: &Document) {
        if self.recovery.is_behind(document) {
            let _ = self.recovery.catch_up(document);
        }
    }

    pub fn remove_copy(&mut self) {
        self.recovery.clear();
    }
}

impl Flow<'_> {
    /// Work that never had a file is offered at a start with no file. Any other start mentions it.
    pub(super) fn offer_recovery_at_start(&mut self) -> Next {
        let next = self.offer_recovery();
        if self.files.offered.is_none()
            && self.session.message.is_none()
            && self.files.recovery.orphan(None).is_some()
        {
            self.session.message = Some(say!("told-untitled-waits"));
        }
        next
    }

    pub(super) fn offer_recovery(&mut self) -> Next {
        let document = &self.session.document;
        self.files.offered = self.files.recovery.orphan(document.path());
        let Some(orphan) = &self.files.offered else {
            return Next::Done;
        };
        let rows = orphan.maze.rows();
        let cols = orphan.maze.cols();
        let age = age(orphan.written.elapsed().unwrap_or_default());
        let text = if orphan.is_untitled {
            say!("ask-recover-untitled", rows = rows, cols = cols, age = age)
        } else {
            say!(
                "ask-recover-file",
                name = document.name(),
                rows = rows,
                cols = cols,
                age = age
            )
        };
        let question = Choice::new(word!("ask-recover"), text)
            .option(
                &[key!(r), key!(y)],
                word!("answer-recover"),
                FileAction::Recover,
            )
            .option(
                &[key!(d)],
                word!("answer-discard"),
                FileAction::DiscardRecovery,
            );
        Next::Ask(question.or_else(word!("answer-later"), FileAction::PostponeRecovery))
    }

    pub(super) fn discard_recovery(&mut self) -> Next {
        if let Some(orphan) = self.files.offered.take() {
            orphan.discard();
        }
        self.offer_recovery()
    }

    pub(super) fn recover(&mut self) -> Next {
        let Some(orphan) = self.files.offered.take() else {
            return Next::Done;
        };
        if orphan.is_untitled {
            let maze = self.session.maze().clone();
            self.switch_to(Document::new(
                Document::UNTITLED,
                maze,
                self.session.document.origin(),
            ));
        }
        self.files
            .recovery
            .adopt(orphan, &mut self.session.document);
        self.start_afresh();
        self.session.message = Some(say!("told-recovered"));
        Next::Done
    }
}
