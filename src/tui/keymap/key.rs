//! Keys, and their names.

use crokey::{KeyCombination, KeyCombinationFormat, key};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub(in crate::tui) type Key = KeyCombination;

/// The key as the table has it. Terminals disagree on which keys come with Shift, so only a
/// capital and Shift-Tab keep it. Nothing is bound to Alt, and Ctrl with Alt is AltGr.
pub(in crate::tui) fn pressed(event: KeyEvent) -> Key {
    let is_control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    match event.code {
        KeyCode::BackTab => key!(backtab),
        KeyCode::Char(c) if is_control && c != ' ' => {
            Key::one_key(KeyCode::Char(c.to_ascii_lowercase()), KeyModifiers::CONTROL)
        }
        code => Key::from(code).normalized(),
    }
}

/// What the key types, if anything.
pub(in crate::tui) fn character(key: Key) -> Option<char> {
    if key.modifiers.contains(KeyModifiers::CONTROL) {
        return None;
    }
    key.codes.first().as_char()
}

/// As it is printed on a keyboard: `-`, `Shift-Tab`, `Ctrl-S`.
pub(in crate::tui) fn key_name(mut key: Key) -> String {
    let format = KeyCombinationFormat::default();
    match key {
        key!('-') => "-".into(),
        key!(backtab) => format.to_string(key!(shift - tab)),
        _ => {
            if key.modifiers.contains(KeyModifiers::CONTROL) {
                key.modifiers |= KeyModifiers::SHIFT;
            }
            format.with_implicit_shift().to_string(key)
        }
    }
}
