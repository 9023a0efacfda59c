//! One line of text being typed.

use crate::format::printable;

pub(super) const MAX_LENGTH: usize = 1024;

#[derive(Default)]
pub(in crate::tui) struct TextField {
    pub text: String,
    /// A byte offset in `text`.
    pub cursor: usize,
    /// The suggested text is selected: typing replaces it, and moving keeps it.
    pub is_selected: bool,
}

impl TextField {
    pub fn suggesting(text: &str) -> Self {
        let text = printable(text);
        Self {
            cursor: text.len(),
            is_selected: !text.is_empty(),
            text,
        }
    }

    pub fn press(&mut self, key: &str) {
        let was_selected = std::mem::take(&mut self.is_selected);
        let before = self.cursor
            - self.text[..self.cursor]
                .chars()
                .next_back()
                .map_or(0, char::len_utf8);
        let after = self.cursor
            + self.text[self.cursor..]
                .chars()
                .next()
                .map_or(0, char::len_utf8);
        match key {
            "Left" => self.cursor = before,
            "Right" => self.cursor = after,
            "Home" | "Ctrl-A" => self.cursor = 0,
            "End" | "Ctrl-E" => self.cursor = self.text.len(),
            "Backspace" | "Ctrl-H" => self.replace(before, self.cursor, ""),
            "Delete" if !was_selected => self.replace(self.cursor, after, ""),
            "Delete" | "Ctrl-U" => *self = Self::default(),
            "Space" => self.type_in(" ", was_selected),
            _ if key.chars().count() == 1 => self.type_in(&printable(key), was_selected),
            _ => {}
        }
    }

    fn type_in(&mut self, typed: &str, replaces_all: bool) {
        if replaces_all {
            self.replace(0, self.text.len(), typed);
        } else if self.text.len() < MAX_LENGTH {
            self.replace(self.cursor, self.cursor, typed);
        }
    }

    fn replace(&mut self, from: usize, to: usize, with: &str) {
        self.text.replace_range(from..to, with);
        self.cursor = from + with.len();
    }
}
