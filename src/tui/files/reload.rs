//! Following a file that is changed in another program.

use std::time::Duration;

use crokey::key;

use super::{Flow, Next};
use crate::tui::dialogs::{Choice, FileAction, Intent};
use crate::words::{say, word};

/// How often the file is looked at.
pub(in crate::tui) const WATCH_INTERVAL: Duration = Duration::from_millis(500);

impl Flow<'_> {
    pub fn watch_file(&mut self) -> Next {
        let document = &mut self.session.document;
        if !document.has_changed_on_disk() {
            return Next::Done;
        }
        if !document.is_modified() {
            return self.reload();
        }
        let question = Choice::new(
            word!("ask-reload"),
            say!("ask-reload-text", name = document.name()),
        )
        .option(&[key!(l)], word!("answer-reload"), FileAction::Reload);
        Next::Ask(question.or_else(word!("answer-keep-mine"), Intent::Dismiss))
    }

    pub(super) fn reload(&mut self) -> Next {
        let document = &mut self.session.document;
        self.screens.editing_mut().reset(document);
        let name = document.name();
        let message = match document.reload() {
            Ok(()) => say!("told-reloaded", name = name),
            Err(error) => {
                let report = error.report(&name);
                say!(
                    "told-not-reloaded",
                    report = report.lines().next().unwrap_or_default()
                )
            }
        };
        self.screens.editing_mut().reset(document);
        self.screens.notice_edits(self.session);
        self.screens.current.follow(self.session);
        self.session.message = Some(message);
        Next::Done
    }
}
