//! A paste from a terminal that does not bracket pastes, which arrives as a burst of keys.
//!
//! Its letters must not run as shortcuts: `s` would save what the others did. But scripts and slow
//! links send keys in bursts too, so only text that nobody would type counts as a paste.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

/// More than any file may hold, so that the reader is the one to refuse it.
const MAX_BYTES: usize = crate::format::MAX_BYTES + (1 << 20);

/// Each key earns this much waiting for the next, and waiting spends it. So a paste, which comes
/// in large pieces, holds together across its gaps, and a held key soon runs the burst dry.
const EARNED_BY_KEY: Duration = Duration::from_millis(2);
const MOST_PATIENCE: Duration = Duration::from_millis(20);

/// Keys with spaces between them use few letters, over and over.
const FEWEST_LETTERS_IN_PROSE: usize = 6;

/// What letters would mean if they were typed now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awaited {
    Shortcuts,
    Words,
}

#[derive(Default)]
pub(super) struct Burst {
    text: String,
    last_key: Option<Instant>,
    patience: Duration,
}

impl Burst {
    /// Takes the event if it could be part of a paste.
    pub fn take(&mut self, event: &Event, now: Instant) -> bool {
        let Event::Key(key) = event else { return false };
        if self.text.len() > MAX_BYTES {
            return false;
        }
        if key.kind == KeyEventKind::Release {
            return true;
        }
        self.text
            .push(match (key.code, key.modifiers - KeyModifiers::SHIFT) {
                (KeyCode::Char(c), KeyModifiers::NONE) => c,
                (KeyCode::Tab, KeyModifiers::NONE) => '\t',
                (KeyCode::Enter, KeyModifiers::NONE)
                | (KeyCode::Char('j'), KeyModifiers::CONTROL) => '\n',
                _ => return false,
            });
        let waited = now - self.last_key.unwrap_or(now);
        self.patience = MOST_PATIENCE.min(self.patience.saturating_sub(waited) + EARNED_BY_KEY);
        self.last_key = Some(now);
        true
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// How long to wait for more, once it has begun.
    pub fn patience(&self) -> Option<Duration> {
        (!self.is_empty()).then_some(self.patience)
    }

    /// One paste, or else the keys as they came.
    pub fn events(self, awaited: Awaited) -> Vec<Event> {
        if holds_maze(&self.text)
            || awaited == Awaited::Shortcuts && self.text.lines().any(is_prose)
        {
            return vec![Event::Paste(self.text)];
        }
        let key = |c| match c {
            '\t' => KeyCode::Tab,
            '\n' => KeyCode::Enter,
            c => KeyCode::Char(c),
        };
        self.text
            .chars()
            .map(|c| Event::Key(key(c).into()))
            .collect()
    }
}

/// The line starts with three words and has the variety of a sentence, or starts with two
/// different Korean words.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        let letters = word.trim_end_matches(|c: char| c.is_ascii_punctuation());
        letters.chars().all(char::is_alphabetic) && letters.contains(|c| "aeiouyAEIOUY".contains(c))
    };
    let is_korean = |word: &str| word.starts_with(|c| ('가'..='힣').contains(&c));
    let words: Vec<&str> = line.split_whitespace().take(3).collect();
    match words[..] {
        [first, second, ..] if is_korean(first) && is_korean(second) => first != second,
        [_, _, _] if words.iter().all(|word| is_word(word)) => {
            let letters: BTreeSet<char> = line.chars().filter(|c| c.is_alphabetic()).collect();
            let has_long_word = line.split_whitespace().any(|word| word.len() >= 3);
            has_long_word && letters.len() >= FEWEST_LETTERS_IN_PROSE
        }
        _ => false,
    }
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

    fn key(c: char) -> Event {
        Event::Key(KeyCode::Char(c).into())
    }

    fn clump(text: &str, now: Instant) -> Burst {
        let mut burst = Burst::default();
        for c in text.chars() {
            assert!(burst.take(&key(c), now));
        }
        burst
    }

    fn is_pasted(text: &str, awaited: Awaited) -> bool {
        matches!(
            clump(text, Instant::now()).events(awaited)[..],
            [Event::Paste(_)]
        )
    }

    #[test]
    fn a_key_held_after_a_clump_soon_ends_the_burst() {
        for gap in (3..40).map(Duration::from_millis) {
            let began = Instant::now();
            let mut burst = clump(&"l".repeat(500), began);
            let mut held = Duration::ZERO;
            while burst.patience() >= Some(gap) {
                held += gap;
                burst.take(&key('j'), began + held);
                assert!(held < Duration::from_millis(60), "a key every {gap:?}");
            }
        }
    }

    #[test]
    fn a_paste_that_comes_in_pieces_holds_together() {
        let gap = Duration::from_millis(19);
        let mut now = Instant::now();
        let mut burst = Burst::default();
        for _ in 0..100 {
            for c in "#..........#\n".chars() {
                burst.take(&key(c), now);
            }
            assert!(burst.patience() > Some(gap));
            now += gap;
        }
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
            assert!(is_pasted(maze, Awaited::Words), "{maze}");
        }
        for prose in [
            "예제 입력",
            "I am a student",
            "Dear class,\nsolve this quickly.",
            "using namespace std;\nimport sys, os",
        ] {
            assert!(
                is_pasted(prose, Awaited::Shortcuts) && !is_pasted(prose, Awaited::Words),
                "{prose}"
            );
        }
        for keys in [
            "l#l#sq",
            "a a a ",
            "aa aa aa aa",
            "la le li ",
            "a e i o u y",
            "lla lla lla ",
            "마 마 마 ",
            "lll jj hh ",
            "\ng100\ng101\n",
            "S내 미로.txt\nq",
            "['z",
            "=The long way round\n",
        ] {
            assert!(!is_pasted(keys, Awaited::Shortcuts), "{keys}");
        }
    }
}
