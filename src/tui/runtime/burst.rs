//! A paste from a terminal that does not bracket pastes, which arrives as a burst of keys.
//!
//! Its letters must not run as shortcuts: `s` would save what the others did. But scripts and slow
//! links send keys in bursts too, so only text that nobody would type counts as a paste. On Windows
//! no paste is ever bracketed, so there every burst counts as one.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::platform::Platform;
use crate::tui::keymap::latin_keys;

/// More than any file may hold, so that the reader is the one to refuse it.
const MAX_BYTES: usize = crate::format::MAX_BYTES + (1 << 20);

/// Each key adds this much to how long the next is waited for, and the time waited is taken off.
/// So a paste, which comes in large pieces, stays one burst, and a held key soon ends its burst.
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

pub(super) struct Burst {
    platform: Platform,
    text: String,
    last_key: Option<Instant>,
    patience: Duration,
}

impl Burst {
    pub fn new(platform: Platform) -> Self {
        Self {
            platform,
            text: String::new(),
            last_key: None,
            patience: Duration::ZERO,
        }
    }

    /// Takes the event if it could be part of a paste.
    pub fn take(&mut self, event: &Event, now: Instant) -> bool {
        let Event::Key(key) = event else { return false };
        if self.text.len() > MAX_BYTES {
            return false;
        }
        if key.kind == KeyEventKind::Release {
            return true;
        }
        match self.character(key) {
            Some(c) => self.text.push(c),
            // A control character in a paste would otherwise cut it in two, and run.
            None if self.is_windows_paste() => {}
            None => return false,
        }
        let waited = now - self.last_key.unwrap_or(now);
        self.patience = MOST_PATIENCE.min(self.patience.saturating_sub(waited) + EARNED_BY_KEY);
        self.last_key = Some(now);
        true
    }

    fn character(&self, key: &KeyEvent) -> Option<char> {
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char(c), KeyModifiers::NONE) => Some(c),
            (KeyCode::Char(c), held) if held == alt_gr && self.platform == Platform::Windows => {
                Some(c)
            }
            (KeyCode::Tab, KeyModifiers::NONE) => Some('\t'),
            // A line feed is Ctrl-J on Unix, and Ctrl-Enter on Windows.
            (KeyCode::Enter, KeyModifiers::NONE | KeyModifiers::CONTROL)
            | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
            _ => None,
        }
    }

    fn is_windows_paste(&self) -> bool {
        let first_three: Vec<char> = self.text.chars().take(3).collect();
        match first_three[..] {
            [] | [_] => false,
            // The Korean input method sends a syllable together with the key that ends it.
            [first, _] if latin_keys(first).is_some() => false,
            _ => self.platform == Platform::Windows,
        }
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
        if self.is_windows_paste()
            || holds_maze(&self.text)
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

/// A line with a height and a width, and then that many rows of that width.
fn holds_sized_grid(lines: &[&str]) -> bool {
    let is_sized_at = |first: usize| {
        let (rows, cols) = lines[first].split_once(' ')?;
        let (rows, cols): (usize, usize) = (rows.parse().ok()?, cols.parse().ok()?);
        let grid = lines[first + 1..].get(..rows)?;
        Some(rows > 0 && grid.iter().all(|row| row.len() == cols))
    };
    (0..lines.len()).any(|first| is_sized_at(first) == Some(true))
}

/// Two rows of a grid, a grid under its size or its rules, or a list of strings.
fn holds_maze(text: &str) -> bool {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let is_row = |line: &&&str| {
        let plain = line.matches(['#', '.', '0', '1', ' ']).count();
        let symbols = plain + line.matches(['$', '%', '?', '=', '~']).count();
        line.len() >= 3
            && (plain == line.len() || 2 * symbols >= line.len() && line.contains(['#', '.']))
    };
    lines.iter().filter(is_row).nth(1).is_some()
        || holds_sized_grid(&lines)
        || lines
            .iter()
            .rev()
            .skip(1)
            .any(|line| line.starts_with("rules:"))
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
        let mut burst = Burst::new(Platform::Unix);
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
        let mut burst = Burst::new(Platform::Unix);
        for _ in 0..100 {
            for c in "#..........#\n".chars() {
                burst.take(&key(c), now);
            }
            assert!(burst.patience() > Some(gap));
            now += gap;
        }
    }

    /// As the console of Windows delivers text: each key goes down and up, and a line feed has Ctrl.
    fn on_windows(text: &str) -> Vec<Event> {
        let mut burst = Burst::new(Platform::Windows);
        for c in text.chars() {
            let (code, modifiers) = match c {
                '\n' => (KeyCode::Enter, KeyModifiers::CONTROL),
                '\r' => (KeyCode::Enter, KeyModifiers::NONE),
                '\x13' => (KeyCode::Char('s'), KeyModifiers::CONTROL),
                '@' => (KeyCode::Char(c), KeyModifiers::CONTROL | KeyModifiers::ALT),
                c => (KeyCode::Char(c), KeyModifiers::NONE),
            };
            for kind in [KeyEventKind::Press, KeyEventKind::Release] {
                let event = Event::Key(KeyEvent::new_with_kind(code, modifiers, kind));
                assert!(burst.take(&event, Instant::now()), "{text:?}");
            }
        }
        burst.events(Awaited::Shortcuts)
    }

    #[test]
    fn on_windows_all_but_a_key_or_a_finished_syllable_is_a_paste() {
        for (pasted, text) in [
            ("#####\n#S.#\n", "#####\n#S.#\n"),
            ("@.a\r.A>", "@.a\n.A>"),
            ("a.@A>", "a.@A>"),
            ("@>", "@>"),
            ("sq", "sq"),
            ("ab\x13q", "abq"),
        ] {
            assert_eq!(on_windows(pasted), [Event::Paste(text.into())]);
        }
        assert_eq!(on_windows("s"), [key('s')]);
        assert_eq!(on_windows("마 "), [key('마'), key(' ')]);
    }

    #[test]
    fn text_is_told_from_typing() {
        for maze in [
            "#####\n#@.>#",
            "2 3\n010\n000",
            "[\"@a\"]",
            "grid = ['@a']",
            "#@.q\n#.\n#..s",
            "rules: coins\n@$%>",
            "#@$%q#\n#?=~>#",
            "1 5\nS?xoG\n",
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
