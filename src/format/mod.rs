//! Text to maze and back.
//!
//! Reading has four stages: `decode` turns bytes into text, `tidy` finds the grid in it, `detect`
//! names the format and `parse` builds the maze. Files, standard input and pastes all take them.

mod decode;
mod detect;
mod error;
mod header;
mod parse;
mod problem;
mod source;
mod table;
mod text;
mod tidy;
mod write;

pub(crate) use decode::decode;
pub(crate) use error::Fault;
pub use error::ReadError;

pub(crate) use header::{Header, tidy_title};
pub(crate) use problem::{
    Doubt, GridProblem, InputProblem, LayoutProblem, Limit, ListProblem, Problem, SettingProblem,
    Warning,
};
pub(crate) use source::{MAX_BYTES, read_file, read_stream};
pub use table::Format;
pub(crate) use text::{printable, printable_path};
pub(crate) use write::{Misfit, Unwritable, write, write_native};

use crate::maze::{Maze, Missing};
use parse::ShortRows;

/// A maze, with what was learnt from its text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed {
    /// The maze. It may be a draft, which has no start or no exit.
    pub maze: Maze,
    /// The format that the text was in.
    pub format: Format,
    pub(crate) warnings: Vec<Warning>,
    /// The text holds something that writing the maze back would lose, such as a label.
    pub(crate) has_extra_text: bool,
    first_row_line: usize,
}

impl Parsed {
    /// The error for a draft that someone asks to have solved.
    pub(crate) fn draft_error(&self, missing: Missing) -> ReadError {
        ReadError::on_line(
            self.first_row_line,
            GridProblem::Draft(missing, self.format),
        )
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadOptions {
    /// Overrides detection.
    pub format: Option<Format>,
    /// Fills short rows with walls instead of refusing them.
    pub pad: bool,
}

/// Reads a maze in any supported format, as it comes from a file or a web page.
///
/// # Errors
/// If the input holds no maze, has two readings or is past a limit. The error names the place.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed, ReadError> {
    read(input.as_ref(), ReadOptions::default())
}

pub(crate) fn read(bytes: &[u8], options: ReadOptions) -> Result<Parsed, ReadError> {
    let text = decode::decode(bytes)?;
    let sheet = tidy::tidy(&text)?;
    let format = match options.format {
        Some(format) => format,
        None => detect::detect(&sheet)?,
    };
    let short_rows = if options.pad {
        ShortRows::Padded
    } else {
        ShortRows::Refused
    };
    parse::build(sheet, format, short_rows)
}
