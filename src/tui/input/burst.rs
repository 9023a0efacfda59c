//! A paste from a terminal that does not bracket pastes, which arrives as a burst of keys.
//!
//! Its letters must not run as shortcuts: `s` would save what the others did. But scripts and slow
//! links send keys in bursts too, so only text that nobody would type counts as a paste.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

/// More than any file may hold, so that the reader is the one to refuse it.
const MAX_BYTES: usize = 65 << 20;

#[derive(Default)]
pub(in crate::tui) struct Burst(String);

impl Burst {
    /// Takes the event if it could be part of a paste.
    pub fn take(&mut self, event: &Event) -> bool {
        let Event::Key(key) = event else { return false };
        self.0.push(match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            _ if self.0.len() > MAX_BYTES => return false,
            _ if key.kind == KeyEventKind::Release => return true,
            (KeyCode::Char(c), KeyModifiers::NONE) => c,
            (KeyCode::Tab, KeyModifiers::NONE) => '\t',
            (KeyCode::Enter, KeyModifiers::NONE) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => '\n',
            _ => return false,
        });
        true
    }

    /// How long to wait for more: too briefly to feel after one key, and longer once text is flowing.
    pub fn patience(&self) -> Option<Duration> {
        match self.0.len() {
            0 => None,
            1..8 => Some(Duration::from_millis(2)),
            _ => Some(Duration::from_millis(20)),
        }
    }

    /// One paste, or else the keys as they came.
    pub fn finish(&mut self) -> Vec<Event> {
        let text = std::mem::take(&mut self.0);
        let key = |c| match c {
            '\t' => KeyCode::Tab,
            '\n' => KeyCode::Enter,
            c => KeyCode::Char(c),
        };
        match is_pasted(&text) {
            true => vec![Event::Paste(text)],
            false => text.chars().map(|c| Event::Key(key(c).into())).collect(),
        }
    }
}

/// Two rows of a grid, a list of strings, or lines of Korean.
fn is_pasted(text: &str) -> bool {
    let is_row = |line: &&str| {
        let plain = line.matches(['#', '.', '0', '1', ' ']).count();
        line.len() >= 3 && (plain == line.len() || 2 * plain >= line.len() && line.contains(['#', '.']))
    };
    let is_korean = |line: &&str| line.contains(|c| ('가'..='힣').contains(&c));
    let lines = || text.lines().map(str::trim);
    lines().filter(|line| is_row(line) || is_korean(line)).nth(1).is_some()
        || text.contains("[\"")
        || text.contains("['") && text.contains("']")
}

#[cfg(test)]
mod tests {
    use super::is_pasted;

    #[test]
    fn text_is_told_from_typing() {
        for text in
            ["#####\n#@.>#", "2 3\n010\n000", "예제 입력\n예제 출력", "[\"@a\"]", "grid = ['@a']", "#@.q\n#.\n#..s"]
        {
            assert!(is_pasted(text), "{text}");
        }
        for keys in ["q", "l#l#l#sq", "\ng100\ng101\n", "\n....", "S내 미로.txt\nq", "['z", "Sa.txt\nWa.svg\n"] {
            assert!(!is_pasted(keys), "{keys}");
        }
    }
}
