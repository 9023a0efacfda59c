//! Lines of the input with their places, and text made safe to show.

use std::path::Path;

/// Room for a file of many mazes.
pub(crate) const MAX_LINES: usize = 200_000;

/// What peeling has learnt about a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    /// It is empty, and stands where a wrapper began or ended.
    Edge,
    /// It was a list of cells.
    ListRow,
    TableRow,
}

/// A stretch of one line of the input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub whole: &'a str,
    /// The byte offset of `text` in `whole`.
    pub offset: usize,
    /// If `text` has been rewritten: the offset in `whole` of each of its bytes, and of its end.
    pub places: &'a [u32],
    pub text: &'a str,
    /// The bytes of space before `text`.
    pub indent: usize,
    pub role: Role,
}

impl<'a> Line<'a> {
    /// The column, from 1, of the byte at `offset` in `text`.
    pub fn column(&self, offset: usize) -> usize {
        self.whole[..self.place(offset)].chars().count() + 1
    }

    /// The offset in `whole` of the byte at `offset` in `text`.
    pub fn place(&self, offset: usize) -> usize {
        let rewritten = self.places.get(offset);
        rewritten.map_or(self.offset + offset, |&place| place as usize)
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(is_blank).filter(|word| !word.is_empty())
    }

    pub fn slice(&self, from: usize, to: usize) -> Self {
        Self {
            offset: self.offset + from,
            places: self.places.get(from..=to).unwrap_or_default(),
            text: &self.text[from..to],
            ..*self
        }
    }
}

/// White space, with the invisible characters that web pages and old editors leave behind.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// The lines that hold anything, trimmed. LF, CRLF and CR all end a line.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = text;
    let mut number = 0;
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (whole, ending) = rest.split_at(end);
            rest = ending
                .strip_prefix("\r\n")
                .or(ending.get(1..))
                .unwrap_or("");
            number += 1;
            let unindented = whole.trim_start_matches(is_blank);
            if !unindented.is_empty() {
                let text = unindented.trim_end_matches(is_blank);
                return Some(Line {
                    number,
                    whole,
                    offset: whole.len() - unindented.len(),
                    places: &[],
                    text,
                    indent: whole.len() - unindented.len(),
                    role: Role::Text,
                });
            }
        }
        None
    })
}

/// `text` without the characters that could steer a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.chars()
        .map(|c| {
            if c == '\t' {
                ' '
            } else if steers(c) {
                '\u{fffd}'
            } else {
                c
            }
        })
        .collect()
}

pub(crate) fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
