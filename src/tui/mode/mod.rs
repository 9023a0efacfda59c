//! The four modes, each with its own state and commands.

mod edit;
mod play;
mod route;
mod search;
mod timeline;

pub(super) use edit::{Editing, Gesture, Tool};
pub(super) use play::Playing;
pub(super) use route::travel_route;
pub(super) use search::Searching;
pub(super) use timeline::Timeline;

pub(super) enum Mode {
    /// The editor's state outlives the mode, so that the cursor stays put.
    Edit,
    Search(Box<Searching>),
    Route(Timeline),
    Play(Box<Playing>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ModeKind {
    Edit,
    Search,
    Route,
    Play,
}

impl ModeKind {
    pub const ALL: [Self; 4] = [Self::Edit, Self::Search, Self::Route, Self::Play];

    pub fn name(self) -> &'static str {
        ["Edit", "Search", "Route", "Play"][self as usize]
    }

    pub fn shifted(self, by: usize) -> Self {
        Self::ALL[(self as usize + by) % Self::ALL.len()]
    }
}

impl Mode {
    pub fn kind(&self) -> ModeKind {
        match self {
            Self::Edit => ModeKind::Edit,
            Self::Search(_) => ModeKind::Search,
            Self::Route(_) => ModeKind::Route,
            Self::Play(_) => ModeKind::Play,
        }
    }

    pub fn timeline(&self) -> Option<&Timeline> {
        match self {
            Self::Search(searching) => Some(&searching.timeline),
            Self::Route(timeline) => Some(timeline),
            Self::Edit | Self::Play(_) => None,
        }
    }

    pub fn timeline_mut(&mut self) -> Option<&mut Timeline> {
        match self {
            Self::Search(searching) => Some(&mut searching.timeline),
            Self::Route(timeline) => Some(timeline),
            Self::Edit | Self::Play(_) => None,
        }
    }
}

/// What a command has to tell the user, if anything.
pub(super) type Remark = Option<String>;
