//! What a dialog leads to, as plain data.

use std::path::PathBuf;
use std::sync::Arc;

use crate::editor::{Contents, SaveRequest};
use crate::format::ShortRows;
use crate::mistakes::Mistake;
use crate::render::Overwrite;
use crate::tui::action::Action;

#[derive(Clone, Debug)]
pub(in crate::tui) enum Intent {
    Dismiss,
    Run(Action),
    File(FileAction),
    /// Applies the form that is open.
    Submit,
}

impl<A: Into<Action>> From<A> for Intent {
    fn from(action: A) -> Self {
        Self::Run(action.into())
    }
}

impl From<FileAction> for Intent {
    fn from(action: FileAction) -> Self {
        Self::File(action)
    }
}

/// What a form is for.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum Purpose {
    SaveAs(Option<After>),
    New,
    Export(Picture),
    SwapLetters,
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
    /// Takes the pasted maze that waits.
    Paste,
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
    /// Asks which candidate is meant, if there is more than one.
    Choose(Offer),
    /// Opens or pastes the candidate with this index.
    Take(Offer, usize),
    Export(Export, Overwrite),
    Reload,
    DeclinePadding,
    OfferRecovery,
    Recover,
    DiscardRecovery,
    PostponeRecovery,
}

/// What a text holds, and how it came.
#[derive(Clone, Debug)]
pub(in crate::tui) struct Offer {
    pub contents: Arc<Contents>,
    pub how_opened: HowOpened,
}

impl Offer {
    pub fn new(contents: Contents, how_opened: HowOpened) -> Self {
        Self {
            contents: Arc::new(contents),
            how_opened,
        }
    }

    pub fn is_at_start(&self) -> bool {
        matches!(self.how_opened, HowOpened::AtStart { .. })
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum HowOpened {
    AtStart { what_if: Option<Mistake> },
    FromFile,
    Pasted,
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct Export {
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub(in crate::tui) enum Content {
    WithRoute,
    MazeAlone,
    /// As SVG.
    Drawn(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Picture {
    WithRoute,
    MazeAlone,
    /// The step or the lattice that Search shows.
    Search,
    Window,
}
