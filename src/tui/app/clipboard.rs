//! Text to and from the terminal.

use super::App;
use crate::format::{self, Format, ShortRows};
use crate::tui::action::LessonAction;
use crate::tui::dialogs::{Dialog, FileAction, Intent};
use crate::words::say;

/// A terminal drops a request that is too long for it, in silence, and each has its own limit.
/// This much text makes a request of under 100,000 bytes, in Base64.
const MAX_COPIED_BYTES: usize = 74_000;

impl App {
    pub(super) fn copy_text(&mut self) {
        let maze = self.session.maze();
        let origin = self.session.document.origin();
        let (text, format) = match format::write(maze, origin) {
            Ok(text) => (text, origin),
            Err(_) => (format::write_native(maze), Format::Native),
        };
        if text.len() > MAX_COPIED_BYTES {
            self.session.message = Some(say!("told-too-large-to-copy"));
        } else {
            self.clipboard_request = Some(text);
            self.session.message = Some(say!("told-copied", format = format));
        }
    }

    pub(super) fn on_paste(&mut self, text: String) {
        self.session.message = None;
        if self.dialog.is_none() && self.practice_on_show().is_some() {
            self.session.message = Some(say!("practice-no-paste"));
            return;
        }
        let is_number = self.awaits_digits() && text.trim().chars().all(|c| c.is_ascii_digit());
        match &mut self.dialog {
            Some(dialog) if dialog.has_field() => dialog.paste(&text, self.window),
            Some(Dialog::Choice(choice)) if choice.is_question() => {
                self.session.message = Some(say!("told-answer-first"));
            }
            Some(Dialog::Gallery(_)) => self.session.message = Some(say!("told-answer-first")),
            None if is_number => {
                for digit in text.trim().chars() {
                    self.run(LessonAction::Type(digit));
                }
            }
            _ if self.levels.is_some() => self.session.message = Some(say!("level-no-paste")),
            _ if self.learning.is_some() => {
                self.session.message = Some(say!("lesson-maze-is-fixed"));
            }
            _ if self.before_visit.is_some() => {
                self.session.message = Some(say!("own-maze-is-fixed"));
            }
            _ => self.carry_out(Intent::File(FileAction::Paste(text, ShortRows::Refused))),
        }
    }
}
