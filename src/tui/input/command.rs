//! Everything that the user can ask for, grouped by who carries it out.

use crate::editor::Shape;
use crate::maze::{Axis, Cell, Move};
use crate::tui::mode::ModeKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Command {
    App(AppCommand),
    Edit(EditCommand),
    Travel(Travel),
    Search(SearchCommand),
    Play(PlayCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum AppCommand {
    NextMode,
    PreviousMode,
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
    Quit,
    /// Copies the selection, or else quits.
    Interrupt,
    CopyText,
    Export,
    Rules,
    Resize,
    GoToStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum EditCommand {
    Cursor(Move, usize),
    Place(Cell),
    ToggleWall,
    AwaitLetter,
    Paint,
    NextBrush(isize),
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
}

/// Moves along a timeline, in Search and in Route. `true` is forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Travel {
    Step(bool),
    Distance(bool),
    Event(bool),
    Visit(bool),
    /// Pins another layer in Search; goes to another leg in Route.
    Layer(bool),
    To(usize),
    PlayPause,
    Speed(bool),
    Point(Move),
    Follow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum SearchCommand {
    WhatIf,
    Overview,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum PlayCommand {
    Go(Move),
    TakeBack,
    Hint,
    Restart,
}
