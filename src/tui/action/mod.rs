//! Everything that the user can ask for, grouped by who carries it out.

mod target;

pub(in crate::tui) use target::Target;

use crate::editor::{Shape, Turn};
use crate::maze::{Axis, Cell, Move};
use crate::mistakes::{Language, Mistake};
use crate::words::{Word, word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    App(AppAction),
    Edit(EditAction),
    Design(DesignAction),
    Travel(Travel),
    Search(SearchAction),
    /// Shows the route's legs side by side, or the whole route again.
    ToggleLegs,
    Play(PlayAction),
    Lesson(LessonAction),
    Practice(PracticeAction),
    Levels(LevelAction),
}

/// Lets `EditAction::Undo` stand wherever `Action::Edit(EditAction::Undo)` is meant.
macro_rules! into_action {
    ($($variant:ident($group:ty)),*) => {$(
        impl From<$group> for Action {
            fn from(action: $group) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

into_action! {
    App(AppAction), Edit(EditAction), Design(DesignAction), Travel(Travel), Search(SearchAction),
    Play(PlayAction), Lesson(LessonAction), Practice(PracticeAction), Levels(LevelAction)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum AppAction {
    CycleMode(Direction),
    Enter(ModeKind),
    Escape,
    /// Finishes what is being drawn, or else runs the search.
    Confirm,
    Help,
    Menu,
    Save,
    SaveAs,
    Open,
    New,
    Zoom,
    /// Hides the answer, or shows it again.
    ToggleAnswer,
    Quit,
    /// Copies the selection, or else quits.
    Interrupt,
    CopyText,
    Export,
    Rules,
    Resize,
    SwapLetters,
    SwitchLanguage,
    PlayFromCursor,
    GoToStep,
    /// Lists the mistakes, or else leaves the one on show.
    Mistakes,
    OfferExample(Mistake),
    /// Lists the problems. It ends the lesson, if that is under way.
    Practise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum EditAction {
    /// Moves the cursor by up to this many cells.
    Cursor(Move, usize),
    Place(Cell),
    ToggleWall,
    AwaitLetter,
    Paint,
    CycleBrush(Direction),
    Pen,
    Draw(Shape),
    Fill,
    Select,
    Copy,
    Cut,
    Paste,
    Carry,
    Insert(Axis),
    Delete(Axis),
    Undo,
    Redo,
    ToggleRoute,
    /// The selection, or else the maze.
    Turn(Turn),
    Crop,
    /// Whether a click only moves the cursor.
    TogglePointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum DesignAction {
    NextNote,
    /// Selects this note, or else lets it go.
    Note(usize),
    ToggleLocks,
}

/// Moves along a timeline, in Search and in Route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Travel {
    Step(Direction),
    Distance(Direction),
    Event(Direction),
    Visit(Direction),
    /// Pins another layer in Search; goes to another leg in Route.
    Layer(Direction),
    To(usize),
    PlayPause,
    Speed(Direction),
    Point(Move),
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum SearchAction {
    /// `None` is the right search.
    WhatIf(Option<Mistake>),
    /// Goes to the step that loses the answer.
    FirstWrongStep,
    ToggleCode,
    /// `None` is the next one.
    Language(Option<Language>),
    /// One line of code, where `Travel::Step` is one pop.
    Line(Direction),
    ScrollCode(Direction),
    Overview,
    /// Leaves the overview, keeping the pinned layer.
    OpenLayer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum PlayAction {
    Go(Move),
    TakeBack,
    /// Takes back every move since the walk could last be won.
    GetUnstuck,
    Hint,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum LevelAction {
    /// Lists the levels, or starts the built-in ones if none are under way.
    List,
    Choose(usize),
    Turn(Direction),
    /// To the next level, if this one is won.
    GoOn,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum LessonAction {
    /// Starts the lesson, or lists its chapters if it is under way.
    Open,
    Chapter(usize),
    Turn(Direction),
    /// Gives the answer, or else turns the page.
    Confirm,
    Select(Direction),
    Choose(usize),
    Type(char),
    Erase,
    /// For the code on the page.
    Language(Language),
    /// Goes back to the step that the page is about.
    Return,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum PracticeAction {
    /// To the page before, or from the list to the playground.
    Escape,
    Confirm,
    /// To another problem or skill, or by a line of text.
    Move(Direction),
    /// By a page of text.
    Scroll(Direction),
    /// A problem, a language or a skill, by its place on the page.
    Choose(usize),
    AskLanguage,
    MarkLanguage(Direction),
    Hint,
    Statement,
    JudgeAgain,
    Model,
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Direction {
    Back,
    Forward,
}

impl Direction {
    /// The neighbour of `index` in a ring of `count`.
    pub fn cycle(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }

    /// The neighbour of `current` in the ring `all`.
    pub fn next_of<T: Copy + PartialEq>(self, all: &[T], current: T) -> T {
        let index = all.iter().position(|&it| it == current).unwrap_or(0);
        all[self.cycle(index, all.len())]
    }

    pub fn sign(self) -> isize {
        match self {
            Self::Back => -1,
            Self::Forward => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum ModeKind {
    Edit,
    Search,
    Route,
    Play,
}

impl ModeKind {
    pub const ALL: [Self; 4] = [Self::Edit, Self::Search, Self::Route, Self::Play];

    pub fn name(self) -> Word {
        match self {
            Self::Edit => word!("name-of-edit"),
            Self::Search => word!("name-of-search"),
            Self::Route => word!("name-of-route"),
            Self::Play => word!("name-of-play"),
        }
    }

    pub fn neighbour(self, direction: Direction) -> Self {
        direction.next_of(&Self::ALL, self)
    }
}

/// What the left button does in Edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Tool {
    Pen,
    Shape(Shape),
    Fill,
    Select,
    /// Moves the cursor, and paints nothing.
    Pointer,
}

impl SearchAction {
    /// Whether it needs the code pane to be seen.
    pub fn is_about_code(self) -> bool {
        match self {
            Self::ToggleCode | Self::Language(_) | Self::Line(_) | Self::ScrollCode(_) => true,
            Self::WhatIf(_) | Self::FirstWrongStep | Self::Overview | Self::OpenLayer => false,
        }
    }
}
