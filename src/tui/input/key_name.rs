//! Keys by the names that the key table, the help and the docs use.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

const NAMED: [(KeyCode, &str); 15] = [
    (KeyCode::Char(' '), "Space"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Esc, "Esc"),
    (KeyCode::Tab, "Tab"),
    (KeyCode::BackTab, "Shift-Tab"),
    (KeyCode::Up, "Up"),
    (KeyCode::Down, "Down"),
    (KeyCode::Left, "Left"),
    (KeyCode::Right, "Right"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
    (KeyCode::PageUp, "PgUp"),
    (KeyCode::PageDown, "PgDn"),
    (KeyCode::Delete, "Delete"),
    (KeyCode::Backspace, "Backspace"),
];

/// Alt is ignored: it is how a terminal reports Esc followed quickly by a key, and with Ctrl it is AltGr.
pub(in crate::tui) fn key_name(key: KeyEvent) -> Option<String> {
    let is_control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    match (NAMED.iter().find(|(code, _)| *code == key.code), key.code) {
        (Some((_, name)), _) => Some((*name).into()),
        (None, KeyCode::Char(c)) if is_control => Some(format!("Ctrl-{}", c.to_ascii_uppercase())),
        (None, KeyCode::Char(c)) => Some(c.into()),
        _ => None,
    }
}

pub(in crate::tui) fn named_key(name: &str) -> Option<KeyEvent> {
    if let Some((code, _)) = NAMED.iter().find(|(_, known)| *known == name) {
        return Some((*code).into());
    }
    Some(match name.strip_prefix("Ctrl-") {
        Some(letter) => KeyEvent::new(
            KeyCode::Char(letter.to_lowercase().parse().ok()?),
            KeyModifiers::CONTROL,
        ),
        None => KeyCode::Char(name.parse().ok()?).into(),
    })
}
