//! Key presses and pastes.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{App, FileAction, Intent};
use crate::maze::Cell;
use crate::tui::dialog::Dialog;
use crate::tui::input::{Burst, Command, EditCommand, key_name, latin_keys, lookup};
use crate::tui::mode::Gesture;

impl App {
    pub fn on_burst(&mut self, burst: Burst) {
        for event in burst.events(self.dialog.as_ref().is_some_and(Dialog::has_field)) {
            if self.ended.is_none() {
                self.handle(event);
            }
        }
    }

    pub(super) fn on_key(&mut self, key: KeyEvent) {
        self.message = None;
        if key.modifiers == KeyModifiers::ALT && key.code != KeyCode::Esc {
            // Nothing is bound to Alt. It is how Esc arrives when another key follows at once.
            self.press(KeyCode::Esc.into());
        }
        let takes_text = self
            .dialog
            .as_ref()
            .is_some_and(|dialog| dialog.takes_any_text());
        match key
            .code
            .as_char()
            .and_then(latin_keys)
            .filter(|_| !takes_text)
        {
            None => self.press(key),
            Some(keys) => {
                keys.chars().for_each(|c| {
                    self.press(KeyEvent {
                        code: KeyCode::Char(c),
                        ..key
                    })
                });
                self.message.get_or_insert_with(|| {
                    format!(
                        "Korean input is on: {} is read as {keys}. For capitals, use the : menu",
                        key.code
                    )
                });
            }
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let Some(name) = key_name(key) else { return };
        if let Some(dialog) = &mut self.dialog {
            if let Some(intent) = dialog.press(&name) {
                self.carry_out(intent);
            }
        } else if self
            .editing
            .gesture
            .take_if(|gesture| matches!(gesture, Gesture::Letter))
            .is_some()
        {
            let letter = name.parse::<char>().ok().filter(char::is_ascii_alphabetic);
            if let Some(cell) = letter.and_then(|letter| Cell::from_symbol(letter as u8)) {
                self.run(Command::Edit(EditCommand::Place(cell)));
            }
        } else if let Some(command) = lookup(self.mode.kind(), &name) {
            self.run(command);
        }
        self.notice_edits();
    }

    pub(super) fn on_paste(&mut self, text: &str) {
        self.message = None;
        match &mut self.dialog {
            Some(dialog) if dialog.has_field() => dialog.paste(text),
            Some(Dialog::Choice(question)) if question.options.len() > 1 => {
                self.message = Some("Answer the question first, then paste again".into());
            }
            _ => self.carry_out(Intent::File(FileAction::Paste {
                text: text.into(),
                pad: false,
            })),
        }
    }
}
