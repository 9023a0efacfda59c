//! Text to maze and back.
//!
//! Reading has these stages: `decode` turns bytes into text, `peel` takes off comments, quotes and
//! the like, and `find` picks out the mazes and reads each in the formats that fit it.
//! Files, standard input and pastes all take them.

mod cells;
mod decode;
mod description;
mod error;
mod find;
mod header;
mod header_name;
mod judge;
mod peel;
mod problem;
mod properties;
mod rewrite;
mod rules;
mod site;
mod source;
mod table;
mod text;
mod write;

pub(crate) use cells::{BadCells, Cells};
pub(crate) use decode::{as_text, decode};
pub(crate) use description::{Count, Layout};
pub(crate) use error::Fault;
pub use error::ReadError;

pub(crate) use find::ShortRows;
pub(crate) use header::{read_letters, tidy_title, write_letters};
pub(crate) use header_name::Header;
pub(crate) use judge::Judge;
pub(crate) use problem::{
    Doubt, GridProblem, InputProblem, LayoutProblem, Limit, ListProblem, Problem, SettingProblem,
    Warning,
};
pub(crate) use rewrite::rewrite;
pub(crate) use site::Site;
pub(crate) use source::{MAX_BYTES, read_file, read_stream, unreadable};
pub use table::Format;
pub(crate) use text::{MAX_LINES, printable, printable_path};
pub(crate) use write::{Misfit, Unwritable, judge_input, write, write_native};

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::maze::{Maze, Missing};
use text::{Line, Role};

/// A maze, with what was learnt from its text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed {
    /// The maze. It may be a draft, which has no start or no exit.
    pub maze: Maze,
    /// The format that the text was in.
    pub format: Format,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) first_row_line: usize,
    /// The options that give this reading and no other.
    pub(crate) options: ReadOptions,
}

impl Parsed {
    fn note(&mut self, line: usize, text: Doubt) {
        self.warnings.push(Warning { line, text });
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.maze.initial_state().is_err()
    }

    /// It has a start, and something to reach.
    fn has_task(&self) -> bool {
        let start = self.maze.initial_state();
        start.is_ok_and(|start| !self.maze.goal_test()(start))
    }

    /// It is this maze, and its answer is counted as in this format.
    fn means(&self, maze: &Maze, format: Format) -> bool {
        self.maze == *maze && self.format.counts_cells() == format.counts_cells()
    }

    /// The error for a draft that someone asks to have solved.
    pub(crate) fn draft_error(&self, missing: Missing) -> ReadError {
        ReadError::on_line(
            self.first_row_line,
            GridProblem::Draft(missing, self.format),
        )
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    /// Overrides detection.
    pub format: Option<Format>,
    pub short_rows: ShortRows,
    pub cells: Cells,
    pub word_lines: Option<WordLines>,
}

/// What to make of a word, or a line of `*`, that touches a grid and is as wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum WordLines {
    Row,
    Label,
}

impl ReadOptions {
    /// For text that keymaze wrote in this format.
    pub fn exactly(format: Format) -> Self {
        Self {
            format: Some(format),
            word_lines: Some(WordLines::Row),
            ..Self::default()
        }
    }

    /// As they are typed on the command line.
    pub fn flags(self) -> String {
        let cells = (!self.cells.is_empty()).then(|| format!("--cells {}", self.cells));
        let format = self.format.map(|it| format!("--format {it}"));
        let word_lines = self
            .word_lines
            .map(|it| format!("--word-lines {}", <&str>::from(it)));
        let flags: Vec<String> = cells.or(format).into_iter().chain(word_lines).collect();
        flags.join(" ")
    }
}

/// What a text holds.
pub(crate) struct Found<Readings = Vec<Parsed>> {
    /// At least one maze, each with its readings or with what is wrong with it.
    pub mazes: Vec<Result<Readings, ReadError>>,
    /// The refusal for a caller that wants only one maze, if there are more.
    pub several: Option<ReadError>,
}

impl Found {
    /// The readings of the only maze.
    pub fn only(mut self) -> Result<Vec<Parsed>, ReadError> {
        self.several.map_or_else(|| self.mazes.swap_remove(0), Err)
    }
}

/// The likeliest reading of the only maze. It is for texts of our own, which have no other.
pub(crate) fn read(bytes: &[u8], options: ReadOptions) -> Result<Parsed, ReadError> {
    Ok(read_all(bytes, options)?.only()?.swap_remove(0))
}

pub(crate) fn read_all(bytes: &[u8], options: ReadOptions) -> Result<Found, ReadError> {
    with_sheets(&decode::decode(bytes)?, options, |found| {
        let parsed = |readings: find::Readings| readings.into_iter().map(|it| it.0).collect();
        Found {
            mazes: found.mazes.into_iter().map(|it| it.map(parsed)).collect(),
            several: found.several,
        }
    })
}

/// Hands `use_them` the mazes of `text`, while the lines that they were made of still exist.
fn with_sheets<T>(
    text: &str,
    options: ReadOptions,
    use_them: impl FnOnce(Found<find::Readings>) -> T,
) -> Result<T, ReadError> {
    let lines: Vec<Line> = text::lines(text)
        .map(|line| line.rest(0))
        .filter(|line| !line.text.is_empty())
        .take(MAX_LINES + 1)
        .collect();
    if let Some(extra) = lines.get(MAX_LINES) {
        return Err(extra.error(Limit::Lines));
    }
    let arena = bumpalo::Bump::new();
    let mut lines = peel::peel(text, lines, &arena)?;
    if lines.iter().all(|line| line.role == Role::Edge) {
        return Err(ReadError::whole_input(InputProblem::Empty));
    }
    drop_end_of_cases(&mut lines);
    find::mazes(&lines, options, &arena).map(use_them)
}

/// `0 0` ends a file of `boj4991` mazes. It cannot be a row of theirs, or a size.
fn drop_end_of_cases(lines: &mut Vec<Line>) {
    let is_row = |line: &Line| {
        line.text.contains(['.', 'x', 'o', '*']) && !line.text.contains(char::is_numeric)
    };
    let mut above = None;
    lines.retain(|line| {
        let is_end = line.text.len() < 8
            && line.words().eq(["0", "0"])
            && above.as_ref().is_some_and(is_row);
        above = Some(*line);
        !is_end
    });
}
