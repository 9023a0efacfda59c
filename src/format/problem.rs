//! Everything that reading can refuse or remark on. `words` says each in a sentence.

use super::{Cells, Format, Header};
use crate::maze::Missing;

/// What is wrong with an input.
#[derive(Clone, Debug)]
pub(crate) enum Problem {
    Input(InputProblem),
    Layout(LayoutProblem),
    List(ListProblem),
    Setting(SettingProblem),
    Grid(GridProblem),
    PastLimit(Limit),
}

/// There is no text to look for a maze in.
#[derive(Clone, Debug)]
pub(crate) enum InputProblem {
    NoSuchFile,
    Folder,
    /// With the system's own message.
    Unreadable(String),
    Binary,
    Empty,
}

/// It is unclear which lines are the grid.
#[derive(Clone, Debug)]
pub(crate) enum LayoutProblem {
    NoMaze,
    SecondMaze,
    Several {
        count: usize,
    },
    PrefixOrCells,
    LabelOrRow,
    UnevenIndent,
    RowAmongText,
    RowAboveMaze,
    BitsWithoutSize,
    ZeroSize,
    TooFewRows {
        rows: usize,
        cols: usize,
        found: usize,
    },
    TooManyRows {
        size_line: usize,
        rows: usize,
    },
}

/// A list of row strings is malformed.
#[derive(Clone, Debug)]
pub(crate) enum ListProblem {
    NeverClosed,
    Nested,
    UnquotedRow,
    UnclosedQuote,
    NoComma { closing: char },
    SecondList,
    WithHeader,
}

/// A header, or a count of breaks or jumps, is wrong or out of place.
#[derive(Clone, Debug)]
pub(crate) enum SettingProblem {
    Repeated(Header),
    /// With the header that was probably meant.
    Misspelt(Header),
    BelowGrid,
    UnknownGoal,
    BadDecoys,
    BadBudget(Header),
    NotNative(Format),
    ThirdNumber(Format),
    BreaksMissing(Format),
    JumpsMissing(Format),
    JumpsInLabel,
    JumpsOrLabel,
    JumpsTooFarUp,
}

/// The cells do not make a maze.
#[derive(Clone, Debug)]
pub(crate) enum GridProblem {
    EmptyRow,
    Ragged {
        found: usize,
        cols: usize,
        /// The line that gives the width, if one does.
        size_line: Option<usize>,
    },
    SpaceInRow,
    Ellipsis,
    UnknownSymbol(char, Format),
    /// Another format may know the symbol, but a header rules that out.
    UnknownUnderHeader(char),
    WallInCorner(Format),
    SeveralStarts {
        count: usize,
        /// The line and column of the first few.
        places: Vec<(usize, usize)>,
    },
    Draft(Missing, Format),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Bytes,
    Lines,
    Rows,
    Side,
    Items,
}

macro_rules! problem_from {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Problem {
            fn from(problem: $kind) -> Self {
                Self::$variant(problem)
            }
        }
    )*};
}

problem_from!(
    Input(InputProblem),
    Layout(LayoutProblem),
    List(ListProblem),
    Setting(SettingProblem),
    Grid(GridProblem),
    PastLimit(Limit)
);

/// Something that was read one way and that the user should know about.
#[derive(Clone, Debug)]
pub(crate) struct Warning {
    pub line: usize,
    pub text: Doubt,
}

#[derive(Clone, Debug)]
pub(crate) enum Doubt {
    WordAsRow,
    /// With the start of the label, which is printable ASCII.
    RowAsLabel(String),
    NothingToDo,
    /// The same, with the symbol of the only door.
    DoorForExit(char),
    OtherSymbols(Cells),
    NoSizeLine(Format),
    /// `X` is read as an item.
    ItemsOrWalls,
    /// `X` is read as a wall.
    WallsOrItems(Cells),
    /// The only `0` is read as the start.
    StartOrWall,
    SpacedBits(Format),
    NoBreaksGiven,
    RuleOfStars,
    TakenFromCode,
    SwappedSize {
        format: Format,
        rows: usize,
        cols: usize,
    },
}
