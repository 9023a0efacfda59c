//! Key presses.

use crokey::key;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::App;
use crate::maze::Cell;
use crate::tui::action::EditAction;
use crate::tui::dialogs::Dialog;
use crate::tui::keymap::{Key, KeyTable, character, latin_keys, lookup, pressed};
use crate::tui::screens::edit::Gesture;
use crate::tui::screens::{lesson, practice};
use crate::words::say;

/// Nothing is bound to Alt. It is how Esc arrives when another key follows at once.
fn follows_escape(event: KeyEvent) -> bool {
    let is_alt_gr = cfg!(windows) && event.modifiers.contains(KeyModifiers::CONTROL);
    event.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr && event.code != KeyCode::Esc
}

impl App {
    pub(super) fn on_key(&mut self, mut event: KeyEvent) {
        self.session.message = None;
        if follows_escape(event) {
            self.press(key!(esc));
            event.modifiers.remove(KeyModifiers::ALT);
        }
        let takes_text = self.dialog.as_ref().is_some_and(Dialog::takes_any_text);
        if !takes_text
            && let Some(hangul) = event.code.as_char()
            && let Some(keys) = latin_keys(hangul)
        {
            for c in keys.chars() {
                self.press(pressed(KeyEvent::new(KeyCode::Char(c), event.modifiers)));
            }
            if self.session.message.is_none() {
                self.session.message = Some(say!("told-korean-input", typed = hangul, keys = keys));
            }
        } else {
            self.press(pressed(event));
        }
    }

    pub(super) fn key_table(&self) -> KeyTable {
        match self.levels {
            Some(_) => KeyTable::Levels,
            None => KeyTable::Mode(self.screens.current.kind()),
        }
    }

    fn press(&mut self, key: Key) {
        if self.ended.is_some() {
            return;
        }
        if let Some(dialog) = &mut self.dialog {
            if let Some(intent) = dialog.press(key, self.window) {
                self.carry_out(intent);
            }
        } else if let Some(shown) = self.practice_on_show() {
            if let Some(action) = practice::action_of(key, shown, &self.progress) {
                self.run(action);
            }
        } else if let Some(learning) = &self.learning
            && let Some(action) =
                lesson::action_of(key, &learning.lesson, self.screens.current.kind())
        {
            self.run(action);
        } else if matches!(self.screens.editing().gesture, Some(Gesture::Letter)) {
            self.screens.editing_mut().gesture = None;
            let symbol = character(key).filter(char::is_ascii);
            if let Some(cell) = symbol.and_then(|symbol| Cell::from_symbol(symbol as u8)) {
                self.run(EditAction::Place(cell));
            }
        } else if let Some(action) = lookup(self.key_table(), key) {
            self.run(action);
        }
        self.notice_edits();
    }
}
