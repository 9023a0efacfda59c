//! Why a text could not be read, and where.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::text::{Line, printable};

/// How many characters are shown on each side of the fault.
const CONTEXT: usize = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Invalid,
    /// Rows of unequal length, which padding would mend.
    Ragged,
    PastLimit,
}

/// Input that is not a maze. It displays as `LINE:COL: cause`, followed by the line.
#[derive(Clone, Debug)]
pub struct ReadError {
    pub(crate) fault: Fault,
    place: Option<(usize, usize)>,
    cause: String,
    /// The line, and a caret under the fault.
    excerpt: Option<String>,
}

impl ReadError {
    /// The line and column of the fault, from 1, if it has one place.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    pub(super) fn whole_input(cause: impl Into<String>) -> Self {
        Self {
            fault: Fault::Invalid,
            place: None,
            cause: printable(&cause.into()),
            excerpt: None,
        }
    }

    pub(super) fn on_line(number: usize, cause: impl Into<String>) -> Self {
        Self {
            place: Some((number, 1)),
            ..Self::whole_input(cause)
        }
    }

    /// `offset` is a byte offset in `line.text`.
    pub(super) fn at(line: &Line, offset: usize, cause: impl Into<String>) -> Self {
        let column = line.column(offset);
        let skipped = (column - 1).saturating_sub(CONTEXT);
        let mut shown = line.whole.chars().skip(skipped);
        let before: String = shown.by_ref().take(column - 1 - skipped).collect();
        let after: String = shown.by_ref().take(CONTEXT).collect();
        let before = printable(&format!(
            "{}{before}",
            if skipped > 0 { "(...) " } else { "" }
        ));
        let after = printable(&format!(
            "{after}{}",
            if shown.next().is_some() { " (...)" } else { "" }
        ));
        let excerpt = format!("  {before}{after}\n  {}^", " ".repeat(before.width()));
        Self {
            place: Some((line.number, column)),
            excerpt: Some(excerpt),
            ..Self::whole_input(cause)
        }
    }

    pub(super) fn with(self, fault: Fault) -> Self {
        Self { fault, ..self }
    }

    /// `FILE:LINE:COL: cause`, and the line.
    pub(crate) fn report(&self, file: &str) -> String {
        format!(
            "{file}:{}{self}",
            if self.place.is_some() { "" } else { " " }
        )
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.cause)?;
        self.excerpt
            .iter()
            .try_for_each(|excerpt| write!(f, "\n{excerpt}"))
    }
}

impl std::error::Error for ReadError {}

/// Something that was read one way and that the user should know about.
#[derive(Clone, Debug)]
pub(crate) struct Warning {
    pub line: usize,
    pub text: String,
}
