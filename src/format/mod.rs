//! Text to maze and back.
//!
//! Reading has these stages: `decode` turns bytes into text, `peel` takes off comments, quotes and
//! the like, `tidy` finds the grid, `detect` names the format and `parse` builds the maze. Files,
//! standard input and pastes all take them.

mod cells;
mod decode;
mod detect;
mod error;
mod formats;
mod guess;
mod header;
mod judge;
mod parse;
mod peel;
mod problem;
mod several;
mod source;
mod strand;
mod table;
mod text;
mod tidy;
mod write;

pub(crate) use cells::{BadCells, Cells};
pub(crate) use decode::{as_text, decode};
pub(crate) use error::Fault;
pub use error::ReadError;
pub(crate) use formats::{Count, Layout};

pub(crate) use header::{Header, read_letters, tidy_title, write_letters};
pub(crate) use judge::{Arguments, Judge, Method, Resources};
pub(crate) use parse::ShortRows;
pub(crate) use problem::{
    Doubt, GridProblem, InputProblem, LayoutProblem, Limit, ListProblem, Problem, SettingProblem,
    Warning,
};
pub(crate) use source::{MAX_BYTES, read_file, read_stream};
pub use table::Format;
pub(crate) use text::{MAX_LINES, printable, printable_path};
pub(crate) use write::{Misfit, Unwritable, judge_input, write, write_native};

use crate::maze::{Maze, Missing};
use several::Found;
use strand::Strand;
use text::Line;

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
    pub(crate) first_row_line: usize,
}

impl Parsed {
    fn noting(mut self, doubt: Doubt) -> Self {
        self.warnings.push(Warning {
            line: self.first_row_line,
            text: doubt,
        });
        self.has_extra_text = true;
        self
    }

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
    pub short_rows: ShortRows,
    pub cells: Cells,
    pub startless: Startless,
}

/// What a grid with no start is taken for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Startless {
    /// An unfinished maze, as the editor saves one.
    #[default]
    Draft,
    /// A maze in other symbols, if some fit.
    Guess,
}

/// Reads a maze in any supported format, as it comes from a file or a web page.
///
/// # Errors
/// If the input holds no maze, has two readings or is past a limit. The error names the place.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed, ReadError> {
    read(input.as_ref(), ReadOptions::default())
}

/// The one maze in `bytes`.
pub(crate) fn read(bytes: &[u8], options: ReadOptions) -> Result<Parsed, ReadError> {
    match find(bytes, options)? {
        Found::One(parsed) => Ok(*parsed),
        Found::Several { refusal, .. } => Err(refusal),
    }
}

/// Each maze in `bytes`, or what is wrong with it.
pub(crate) fn read_all(
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Vec<Result<Parsed, ReadError>>, ReadError> {
    Ok(match find(bytes, options)? {
        Found::One(parsed) => vec![Ok(*parsed)],
        Found::Several { mazes, .. } => mazes,
    })
}

/// What `read` gives, and then the other readings that fit. Empty if `read` refuses the text.
pub(crate) fn readings(bytes: &[u8], options: ReadOptions) -> Vec<(ReadOptions, Parsed)> {
    let Ok(first) = read(bytes, options) else {
        return Vec::new();
    };
    let rivals = guess::rivals(&first, options);
    let mut readings = vec![(options, first)];
    for rival in rivals {
        if let Ok(parsed) = read(bytes, rival)
            && readings.iter().all(|(_, known)| known.maze != parsed.maze)
        {
            readings.push((rival, parsed));
        }
    }
    readings
}

fn find(bytes: &[u8], options: ReadOptions) -> Result<Found, ReadError> {
    let text = decode::decode(bytes)?;
    let mut lines: Vec<Line> = text::lines(&text).take(MAX_LINES + 1).collect();
    if let Some(extra) = lines.get(MAX_LINES) {
        return Err(ReadError::at(extra, 0, Limit::Lines));
    }
    let peeled;
    let mut layers = 0;
    if peel::is_needed(&text, &lines) {
        (peeled, layers) = peel::peel(&lines)?;
        lines = peeled.iter().map(Strand::line).collect();
    }
    let renamed;
    if !options.cells.is_empty() {
        renamed = options
            .cells
            .rename(&lines, options.format.unwrap_or(Format::Native));
        lines = renamed.iter().map(Strand::line).collect();
    }
    let mut found = several::find(lines, options)?;
    if let Found::One(parsed) = &mut found {
        let own_layers = usize::from(parsed.format.description().layout == Layout::CellLists);
        parsed.has_extra_text |= layers != own_layers || !options.cells.is_empty();
    }
    Ok(found)
}

/// Peeled lines, as one maze.
fn read_lines(lines: &[Line], options: ReadOptions) -> Result<Parsed, ReadError> {
    let mut sheet = tidy::tidy(lines)?;
    let short_rows = options.short_rows;
    if options.format.is_some() || !options.cells.is_empty() {
        return parse::build(sheet, options.format.unwrap_or(Format::Native), short_rows);
    }
    let (format, doubt) = detect::detect(&sheet, options.startless)?;
    if let Some(Doubt::WallsOrItems(cells)) = doubt {
        return Ok(guess::read_renamed(lines, cells, options)?.noting(Doubt::WallsOrItems(cells)));
    }
    let line = sheet.rows[0].line.number;
    sheet
        .warnings
        .extend(doubt.map(|text| Warning { line, text }));
    let may_guess = options.startless == Startless::Guess && sheet.headers.is_empty();
    let parsed = parse::build(sheet, format, short_rows)?;
    Ok(if may_guess {
        guess::find_start(lines, parsed, options)
    } else {
        parsed
    })
}
