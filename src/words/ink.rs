//! Text in pieces, each with an ink: plain, strong, quiet or a key's. Whoever draws it picks the colours.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::maze::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Strong,
    Quiet,
    Key(Letter),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub pieces: Vec<(String, Ink)>,
}

impl Phrase {
    pub fn push(&mut self, more: impl Into<Self>) {
        self.pieces.append(&mut more.into().pieces);
    }

    pub fn then(mut self, more: impl Into<Self>) -> Self {
        self.push(more);
        self
    }

    /// Gives `ink` to the pieces that have none of their own.
    pub fn inked(mut self, ink: Ink) -> Self {
        for (_, own) in &mut self.pieces {
            if *own == Ink::Plain {
                *own = ink;
            }
        }
        self
    }

    pub fn strong(self) -> Self {
        self.inked(Ink::Strong)
    }

    pub fn quiet(self) -> Self {
        self.inked(Ink::Quiet)
    }

    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut whole = Self::default();
        for part in parts {
            if !whole.is_empty() {
                whole.push(separator);
            }
            whole.push(part);
        }
        whole
    }

    /// The part between two byte offsets of its text.
    pub fn slice(&self, range: std::ops::Range<usize>) -> Self {
        let mut part = Self::default();
        let mut offset = 0;
        for (text, ink) in &self.pieces {
            let [from, to] =
                [range.start, range.end].map(|at| at.saturating_sub(offset).min(text.len()));
            part.push(Self::from(&text[from..to]).inked(*ink));
            offset += text.len();
        }
        part
    }

    /// Its lines at a width in columns, each piece keeping its ink.
    pub fn wrapped(&self, width: usize) -> Vec<Self> {
        if self.width() <= width {
            return vec![self.clone()];
        }
        let text = with_expressions_joined(&self.to_string(), width);
        let mut lines = Vec::new();
        let mut from = 0;
        for line in textwrap::wrap(&text, width.max(2)) {
            from += text[from..].find(&*line).unwrap_or(0);
            lines.push(self.slice(from..from + line.len()));
            from += line.len();
        }
        lines
    }

    /// With spaces after it, up to `width` columns.
    pub fn padded(self, width: usize) -> Self {
        let spaces = " ".repeat(width.saturating_sub(self.width()));
        self.then(spaces)
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// In a terminal's columns.
    pub fn width(&self) -> usize {
        self.pieces.iter().map(|(text, _)| text.width()).sum()
    }
}

/// Fills the spaces inside each expression that fits `width`, such as `1 << 2` or `(nr, nc)`, so
/// that no line ends there. Every byte keeps its offset.
fn with_expressions_joined(text: &str, width: usize) -> String {
    const OPERATORS: [&str; 12] = [
        "<<", ">>", "&", "|", "^", "+", "-", "*", "x", "=", "==", "!=",
    ];
    let belong_together = |left: &&str, right: &&str| {
        let opens_pair = left.contains('(') && !left.contains(')') && left.ends_with(',');
        let has_operator = OPERATORS.contains(left) || OPERATORS.contains(right);
        (opens_pair || has_operator) && !left.is_empty() && !right.is_empty()
    };
    let words = Vec::from_iter(text.split(' '));
    let runs = words.chunk_by(belong_together).map(|run| {
        let joined = run.join("_");
        if joined.width() <= width {
            joined
        } else {
            run.join(" ")
        }
    });
    Vec::from_iter(runs).join(" ")
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        if text.is_empty() {
            return Self::default();
        }
        Self {
            pieces: vec![(text, Ink::Plain)],
        }
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String = self.pieces.iter().map(|(text, _)| text.as_str()).collect();
        f.pad(&text)
    }
}
