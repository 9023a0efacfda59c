//! How the user has set the view: the maze, the code pane and the lock graph.

use crate::maze::Position;
use crate::mistakes::Language;
use crate::tui::geometry::Zoom;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Camera {
    /// `None` leaves it to the layout.
    pub zoom: Option<Zoom>,
    /// The cell at the top left.
    pub origin: Position,
    pub code: Code,
    pub locks: Pane,
    pub setting: Setting,
}

/// The lesson leaves out what would mean nothing to a student.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Setting {
    #[default]
    Playground,
    Lesson,
    LessonBeforeMasks,
    /// It has the window to itself.
    Level,
}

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
