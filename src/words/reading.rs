//! Why a text is no maze, what reading it left in doubt, and why a format cannot hold a maze.

use std::fmt;

use super::{cell, list, missing, phrase, say};
use crate::format::{
    BadCells, Doubt, Format, GridProblem, Header, InputProblem, LayoutProblem, Limit, ListProblem,
    MAX_BYTES, MAX_LINES, Misfit, Problem, ReadError, SettingProblem, Unwritable, WordLines,
    printable,
};
use crate::maze::{Cell, MAX_SIDE, Missing};

impl ReadError {
    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        self.cause
            .get_or_init(|| printable(&problem(&self.problem)))
    }

    /// `FILE:LINE:COL: cause`, and the line.
    pub(crate) fn report(&self, file: &str) -> String {
        match self.place() {
            Some(_) => format!("{file}:{self}"),
            None => format!("{file}: {self}"),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place() {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(self.cause())?;
        if let Some(excerpt) = &self.excerpt {
            write!(f, "\n{excerpt}")?;
        }
        Ok(())
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::Input(problem) => of_input(problem),
        Problem::Layout(problem) => of_layout(problem),
        Problem::List(ListProblem::NeverClosed) => say!("read-list-never-closed"),
        Problem::List(ListProblem::Malformed) => say!("read-list-malformed"),
        Problem::Setting(problem) => of_setting(problem),
        Problem::Grid(problem) => of_grid(problem),
        Problem::PastLimit(Limit::Bytes) => say!("read-over-bytes", mib = MAX_BYTES >> 20),
        Problem::PastLimit(Limit::Lines) => say!("read-over-lines", limit = MAX_LINES),
        Problem::PastLimit(Limit::Rows) => say!("read-over-rows", limit = MAX_SIDE),
        Problem::PastLimit(Limit::Side) => say!("read-over-side", limit = MAX_SIDE),
        Problem::PastLimit(Limit::Budget(header)) => {
            of_setting(&SettingProblem::BadBudget(*header))
        }
        Problem::PastLimit(Limit::Cells(Cell::Coin, limit)) => {
            say!("read-over-coins", limit = *limit)
        }
        Problem::PastLimit(Limit::Cells(Cell::Gate, limit)) => {
            say!("read-over-gates", limit = *limit)
        }
        Problem::PastLimit(Limit::Cells(_, limit)) => say!("read-over-items", limit = *limit),
    }
}

fn of_input(problem: &InputProblem) -> String {
    match problem {
        InputProblem::NoSuchFile => say!("read-no-such-file"),
        InputProblem::Folder => say!("read-folder"),
        InputProblem::Unreadable(error) => say!("read-unreadable", error = error),
        InputProblem::Binary => say!("read-binary"),
        InputProblem::Empty => say!("read-empty"),
    }
}

fn of_layout(problem: &LayoutProblem) -> String {
    match *problem {
        LayoutProblem::NoMaze => say!("read-no-maze"),
        LayoutProblem::StrayRow => say!("read-stray-row"),
        LayoutProblem::Several { count } => say!("read-several", count = count),
        LayoutProblem::PrefixOrCells => say!("read-prefix-or-cells"),
        LayoutProblem::TwoReadings(ref readings) => {
            let reading = |(flags, answer): &(String, Option<i64>)| match *answer {
                Some(answer) => say!("read-reading", flags = flags, answer = answer),
                None => flags.clone(),
            };
            let readings: Vec<String> = readings.iter().map(reading).collect();
            say!("read-two-readings", readings = readings.join("; "))
        }
        LayoutProblem::UnevenIndent => say!("read-uneven-indent"),
        LayoutProblem::RowAmongText => say!("read-row-among-text"),

        LayoutProblem::BitsWithoutSize => say!("read-bits-without-size"),
        LayoutProblem::ZeroSize => say!("read-zero-size"),
        LayoutProblem::TooFewRows { rows, cols, found } => {
            say!("read-too-few-rows", size = size(rows, cols), found = found)
        }
        LayoutProblem::TooManyRows { size_line, rows } => {
            say!("read-too-many-rows", line = size_line, rows = rows)
        }
    }
}

fn of_setting(problem: &SettingProblem) -> String {
    match *problem {
        SettingProblem::Repeated(header) => say!("read-header-twice", name = header.name()),
        SettingProblem::Misspelt(header) => say!("read-header-misspelt", name = header.name()),
        SettingProblem::BelowGrid => say!("read-header-below"),
        SettingProblem::BadDecoys => say!("read-bad-decoys"),
        SettingProblem::UnknownGoal => say!("read-unknown-goal"),
        SettingProblem::UnknownRule => say!("read-unknown-rule"),
        SettingProblem::BadBudget(header) => {
            say!(
                "read-bad-budget",
                name = header.name(),
                limit = header.limit()
            )
        }
        SettingProblem::NotNative(format) => say!("read-header-not-native", format = format),
        SettingProblem::ThirdNumber(format) => say!("read-third-number", format = format),
        SettingProblem::BreaksMissing(format) => say!("read-breaks-missing", format = format),
        SettingProblem::JumpsMissing(format) => say!("read-jumps-missing", format = format),
        SettingProblem::JumpsInLabel => say!("read-jumps-in-label"),
        SettingProblem::OtherNumbers => say!("read-other-numbers"),
        SettingProblem::UnclearBreaks => say!("read-unclear-breaks"),
        SettingProblem::JumpsOrLabel => say!("read-jumps-or-label"),
        SettingProblem::JumpsTooFarUp => say!("read-jumps-too-far-up"),
    }
}

fn of_grid(problem: &GridProblem) -> String {
    match *problem {
        GridProblem::EmptyRow => say!("read-empty-row"),
        GridProblem::Ragged {
            found,
            cols,
            size_line,
        } => match size_line {
            Some(line) => say!(
                "read-ragged-under-size",
                found = found,
                line = line,
                cols = cols
            ),
            None => say!("read-ragged", found = found, cols = cols),
        },
        GridProblem::SpaceInRow => say!("read-space-in-row"),
        GridProblem::Ellipsis => say!("read-ellipsis"),
        GridProblem::UnknownSymbol(found, format) => say!(
            "read-unknown-symbol",
            symbol = symbol(found),
            format = format,
            legend = format.legend()
        ),
        GridProblem::UnknownUnderHeader(found) => say!(
            "read-unknown-under-header",
            symbol = symbol(found),
            legend = Format::Native.legend()
        ),
        GridProblem::NeedsRule(found, rule) => {
            say!("read-needs-rule", symbol = symbol(found), rule = rule)
        }
        GridProblem::WallInCorner(format) => say!("read-wall-in-corner", format = format),
        GridProblem::SeveralStarts { count, ref places } => several_starts(count, places),
        GridProblem::Draft(lacking, format) => draft(lacking, format),
    }
}

fn size(rows: usize, cols: usize) -> String {
    say!("read-size", rows = rows, cols = cols)
}

fn symbol(symbol: char) -> String {
    if symbol.is_ascii_graphic() {
        format!("`{symbol}`")
    } else {
        format!("U+{:04X}", u32::from(symbol))
    }
}

fn several_starts(count: usize, places: &[(usize, usize)]) -> String {
    let mut named: Vec<String> = places
        .iter()
        .map(|(line, column)| format!("{line}:{column}"))
        .collect();
    if count > places.len() {
        named.push(say!("read-more-starts", count = count - places.len()));
    }
    say!("read-several-starts", count = count, places = list(named))
}

fn draft(lacking: Missing, format: Format) -> String {
    let start = format.symbol_for(Cell::Start);
    let exit = format.symbol_for(Cell::Exit);
    let symbols = match lacking {
        Missing::Start => vec![start],
        Missing::Exit => vec![exit],
        Missing::Both => vec![start, exit],
    };
    say!(
        "read-draft",
        missing = missing(lacking),
        symbols = list(symbols.iter().map(char::to_string)),
        format = format
    )
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::WordLine(WordLines::Row) => phrase!("doubt-word-as-row"),
            Self::WordLine(WordLines::Label) => phrase!("doubt-word-as-label"),
            Self::UnknownHeader(ref name) if name == Header::Rules.name() => {
                phrase!("doubt-unknown-rules")
            }
            Self::UnknownHeader(ref name) => phrase!("doubt-unknown-header", name = name),
            Self::RowAsLabel(ref label) => phrase!("doubt-row-as-label", label = label),
            Self::NothingToDo => phrase!("doubt-nothing-to-do"),
            Self::OtherSymbols(cells) => phrase!("doubt-other-symbols", cells = cells.to_string()),
            Self::NoSizeLine(format) => phrase!("doubt-no-size-line", format = format),
            Self::OnlyEnds(format) => phrase!(
                "doubt-only-ends",
                format = format,
                start = format.symbol_for(Cell::Start),
                exit = format.symbol_for(Cell::Exit)
            ),
            Self::SpacedBits(format) => phrase!("doubt-spaced-bits", format = format),
            Self::NoBreaksGiven => phrase!("doubt-no-breaks-given"),
            Self::SwappedSize { format, rows, cols } => {
                let size = size(rows, cols);
                if format.is_width_first() {
                    phrase!("doubt-width-comes-first", format = format, size = size)
                } else {
                    phrase!("doubt-height-comes-first", format = format, size = size)
                }
            }
        };
        text.fmt(f)
    }
}

impl fmt::Display for BadCells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Malformed(part) => phrase!("cells-malformed", part = printable(part)),
            Self::NameTwice(name) => phrase!("cells-name-twice", name = *name),
            Self::SymbolTwice(twice) => phrase!("cells-symbol-twice", symbol = symbol(*twice)),
        };
        text.fmt(f)
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self.reason {
            Unwritable::Cell(thing, at) => phrase!("misfit-cell", thing = cell(thing), at = at),
            Unwritable::NotCornerToCorner => phrase!("misfit-corners"),
            Unwritable::Goal { always } => phrase!("misfit-goal", goal = always.name()),
            Unwritable::Breaks { always, found } => phrase!(
                "misfit-breaks",
                always = phrase!("breaks", count = always),
                found = found
            ),
            Unwritable::Jumps => phrase!("misfit-jumps"),
            Unwritable::Decoys => phrase!("misfit-decoys"),
            Unwritable::Title => phrase!("misfit-title"),
            Unwritable::ReadsBackChanged => phrase!("misfit-reads-back-changed"),
        };
        phrase!("misfit", format = self.format, reason = reason).fmt(f)
    }
}
