//! What a dialog leads to, as plain data.

use std::path::PathBuf;

use crate::editor::SaveRequest;
use crate::mistakes::Mistake;
use crate::tui::action::Action;

#[derive(Clone, Debug)]
pub(in crate::tui) enum Intent {
    Dismiss,
    Run(Action),
    File(FileAction),
    /// Applies the form that is open.
    Submit,
}

/// What a form is for.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum Purpose {
    SaveAs(Option<After>),
    New,
    Export,
    Rules,
    Resize,
    GoToStep,
}

/// What the user was about to do when unsaved work came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum After {
    Quit,
    /// Quits although a picture is still waiting for its route.
    QuitWithoutExport,
    New,
    Open,
    /// Opens the maze that shows a mistake.
    Example(Mistake),
}

#[derive(Clone, Debug)]
pub(in crate::tui) enum FileAction {
    /// Asks about unsaved work, and then proceeds.
    Leave(After),
    Proceed(After),
    Save(Option<After>),
    SaveTo(SaveRequest, Option<After>),
    AskWhereToSave(Option<After>),
    Open(PathBuf, ShortRows),
    OpenSample(usize),
    Paste(String, ShortRows),
    Export(Export, Existing),
    DeclinePadding,
    OfferRecovery,
    Recover,
    DiscardRecovery,
    PostponeRecovery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum ShortRows {
    Refuse,
    PadWithWalls,
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct Export {
    pub path: PathBuf,
    pub picture: Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Picture {
    WithRoute,
    MazeAlone,
}

/// What to do about a file that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Existing {
    Ask,
    Replace,
}
