//! A paste from a terminal that does not bracket pastes, which arrives as a burst of keys.
//!
//! Its letters must not run as shortcuts: `s` would save what the others did. But scripts and slow
//! links send keys in bursts too, so only text that nobody would type counts as a paste.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

/// More than any file may hold, so that the reader is the one to refuse it.
const MAX_BYTES: usize = crate::format::MAX_BYTES + (1 << 20);

#[derive(Default)]
pub(in crate::tui) struct Burst(String);

impl Burst {
    /// Takes the event if it could be part of a paste.
    pub fn take(&mut self, event: &Event) -> bool {
        let Event::Key(key) = event else { return false };
        self.0
            .push(match (key.code, key.modifiers - KeyModifiers::SHIFT) {
                _ if self.0.len() > MAX_BYTES => return false,
                _ if key.kind == KeyEventKind::Release => return true,
                (KeyCode::Char(c), KeyModifiers::NONE) => c,
                (KeyCode::Tab, KeyModifiers::NONE) => '\t',
                (KeyCode::Enter, KeyModifiers::NONE)
                | (KeyCode::Char('j'), KeyModifiers::CONTROL) => '\n',
                _ => return false,
            });
        true
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How long to wait for more: too briefly to feel after one key, and longer once text is flowing.
    pub fn patience(&self) -> Option<Duration> {
        match self.0.len() {
            0 => None,
            1..8 => Some(Duration::from_millis(2)),
            _ => Some(Duration::from_millis(20)),
        }
    }

    /// One paste, or else the keys as they came. Words are typing where a field awaits them.
    pub fn events(self, awaits_words: bool) -> Vec<Event> {
        let key = |c| match c {
            '\t' => KeyCode::Tab,
            '\n' => KeyCode::Enter,
            c => KeyCode::Char(c),
        };
        match holds_maze(&self.0) || !awaits_words && is_prose(&self.0) {
            true => vec![Event::Paste(self.0)],
            false => self.0.chars().map(|c| Event::Key(key(c).into())).collect(),
        }
    }
}

/// Some line starts with three words, or with two Korean ones.
fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_punctuation());
        letters.chars().all(char::is_alphabetic) && letters.contains(|c| "aeiouyAEIOUY".contains(c))
    };
    let is_korean = |word: &&str| word.starts_with(|c| ('가'..='힣').contains(&c));
    text.lines().map(str::split_whitespace).any(|words| {
        words.clone().take(3).filter(is_word).count() == 3
            || words.take(2).filter(is_korean).count() == 2
    })
}

/// Two rows of a grid, or a list of strings.
fn holds_maze(text: &str) -> bool {
    let is_row = |line: &&str| {
        let plain = line.matches(['#', '.', '0', '1', ' ']).count();
        line.len() >= 3
            && (plain == line.len() || 2 * plain >= line.len() && line.contains(['#', '.']))
    };
    text.lines().map(str::trim).filter(is_row).nth(1).is_some()
        || text.contains("[\"")
        || text.contains("['") && text.contains("']")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_pasted(text: &str, awaits_words: bool) -> bool {
        matches!(
            Burst(text.into()).events(awaits_words)[..],
            [Event::Paste(_)]
        )
    }

    #[test]
    fn text_is_told_from_typing() {
        for maze in [
            "#####\n#@.>#",
            "2 3\n010\n000",
            "[\"@a\"]",
            "grid = ['@a']",
            "#@.q\n#.\n#..s",
        ] {
            assert!(is_pasted(maze, true), "{maze}");
        }
        for prose in [
            "예제 입력",
            "Dear class,\nsolve this quickly.",
            "using namespace std;\nimport sys, os",
        ] {
            assert!(
                is_pasted(prose, false) && !is_pasted(prose, true),
                "{prose}"
            );
        }
        for keys in [
            "l#l#sq",
            "lll jj hh ",
            "\ng100\ng101\n",
            "S내 미로.txt\nq",
            "['z",
            "=The long way round\n",
        ] {
            assert!(!is_pasted(keys, false), "{keys}");
        }
    }
}
