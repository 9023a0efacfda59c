//! How the user has set the code pane and the lock graph. It outlives the screens.

use crate::mistakes::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Pane {
    #[default]
    WhereThereIsRoom,
    Shown,
    Hidden,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Code {
    pub pane: Pane,
    pub language: Language,
}
