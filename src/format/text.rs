//! Lines of the input with their places, and text made safe to show.

use std::ops::Range;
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
    CellList,
    /// It was a string in a list of them.
    StringList,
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
    /// The characters of space before `text`.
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

    /// Where in memory the byte at `offset` in `text` came from. It orders places across lines.
    pub fn address(&self, offset: usize) -> usize {
        self.whole.as_ptr().addr() + self.place(offset)
    }

    /// These bytes of the text, trimmed. The space before them is its indent.
    pub fn part(&self, bytes: Range<usize>) -> Self {
        let unindented = self.text[bytes.clone()].trim_start_matches(is_blank);
        let from = bytes.end - unindented.len();
        let outer_indent = if bytes.start == 0 { self.indent } else { 0 };
        Self {
            indent: outer_indent + self.text[bytes.start..from].chars().count(),
            ..self.slice(from, from + unindented.trim_end_matches(is_blank).len())
        }
    }

    pub fn rest(&self, from: usize) -> Self {
        self.part(from..self.text.len())
    }

    /// The end of the text, which is `tail`.
    pub fn ending(&self, tail: &str) -> Self {
        self.slice(self.text.len() - tail.len(), self.text.len())
    }

    pub fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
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

/// LF, CRLF and CR all end a line.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = text;
    (1usize..).map_while(move |number| {
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let (whole, ending) = Some(rest.split_at(end)).filter(|_| !rest.is_empty())?;
        rest = ending
            .strip_prefix("\r\n")
            .or(ending.get(1..))
            .unwrap_or("");
        Some(Line {
            number,
            whole,
            offset: 0,
            places: &[],
            text: whole,
            indent: 0,
            role: Role::Text,
        })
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
