//! Where a screen's view of the maze is, and how it moves.

use super::Screen;
use crate::maze::{Maze, Position};
use crate::tui::action::ModeKind;
use crate::tui::geometry::{Bands, Panels, ScreenLayout, Viewport, Zoom};
use crate::tui::session::{Pane, Session, Setting};

/// Cells kept in view round a cursor that the keyboard moves.
const MARGIN: usize = 2;

impl Screen {
    pub fn layout(&self, session: &Session) -> ScreenLayout {
        self.layout_at(session, session.camera.zoom)
    }

    fn layout_at(&self, session: &Session, zoom: Option<Zoom>) -> ScreenLayout {
        let Bands { body, status, .. } = Bands::of(session.screen);
        if session.camera.setting == Setting::Level {
            // It has no timeline, so its status goes there.
            return ScreenLayout::new(body.union(status), session.maze(), zoom, Panels::Level);
        }
        if matches!(self, Self::OwnSearch(_)) && session.camera.code.pane != Pane::Hidden {
            return ScreenLayout::with_own_code(body, session.maze(), zoom);
        }
        let panels = match session.camera.code.pane {
            _ if self.kind() == ModeKind::Play => Panels::Play,
            _ if self.kind() != ModeKind::Search => Panels::BitsAndStory,
            Pane::Hidden => Panels::Search,
            Pane::WhereThereIsRoom => Panels::SearchAndCodeIfRoom,
            Pane::Shown => Panels::SearchAndCode,
        };
        ScreenLayout::new(body, self.maze(session), zoom, panels)
    }

    /// The maze on show. A mistaken search may have read it in another shape.
    pub fn maze<'a>(&'a self, session: &'a Session) -> &'a Maze {
        match self {
            Self::Search(searching) => searching.maze(),
            Self::Edit(_) | Self::OwnSearch(_) | Self::Route(_) | Self::Play(_) => session.maze(),
        }
    }

    /// The cursor in Edit, and the walker elsewhere.
    pub(super) fn focus(&self, session: &Session) -> Option<Position> {
        match self {
            Self::Edit(editing) => Some(editing.cursor),
            Self::Search(searching) => {
                Some(searching.trace()?.focus(searching.timeline.step).state.at)
            }
            Self::OwnSearch(search) => search.focus(session.maze()),
            Self::Route(routing) => Some(
                session
                    .analysis
                    .any_route()?
                    .position(routing.timeline.step),
            ),
            Self::Play(playing) => Some(playing.state().at),
        }
    }

    fn viewport_from(&self, session: &Session, origin: Position) -> Viewport {
        let layout = self.layout(session);
        Viewport::new(self.maze(session), layout.maze, layout.zoom, origin)
    }

    /// On a timeline the view depends on the step alone, unless the user has panned.
    pub fn viewport(&self, session: &Session) -> Viewport {
        let viewport = self.viewport_from(session, session.camera.origin);
        let follows_walker = self.timeline().is_some_and(|timeline| !timeline.is_panned);
        match self.focus(session) {
            Some(walker) if follows_walker => {
                self.viewport_from(session, viewport.page_showing(walker))
            }
            _ => viewport,
        }
    }

    fn pan_to(&mut self, session: &mut Session, origin: Position) {
        if origin != self.viewport(session).cells.first {
            session.camera.origin = origin;
            if let Some(timeline) = self.timeline_mut() {
                timeline.is_panned = true;
            }
        }
    }

    pub fn reveal(&mut self, session: &mut Session, at: Position, margin: usize) {
        let origin = self.viewport(session).origin_showing(at, margin);
        let moved = self.viewport_from(session, origin);
        self.pan_to(session, moved.cells.first);
    }

    /// Brings the cursor, the player or the pointer into view.
    pub fn follow(&mut self, session: &mut Session) {
        let wanted = match self.timeline() {
            Some(timeline) => timeline.pointer,
            None => self.focus(session),
        };
        if let Some(at) = wanted {
            self.reveal(session, at, MARGIN);
        }
    }

    pub fn scroll(&mut self, session: &mut Session, down: isize, right: isize) {
        let viewport = self.viewport(session);
        let first = viewport.cells.first;
        let cells = 3 * viewport.zoom.stride() as isize;
        let moved = |from: usize, by: isize| from.saturating_add_signed(by * cells);
        self.pan_to(
            session,
            Position::new(moved(first.row, down), moved(first.col, right)),
        );
    }

    /// Zooms out, to one cell a dot and then to the whole maze, and starts again from the largest.
    pub fn next_zoom(&self, session: &mut Session) {
        let maze = self.maze(session);
        let fits = |&zoom: &Zoom| {
            let room = self.layout_at(session, Some(zoom)).maze;
            Viewport::new(maze, room, zoom, Position::default()).cells == maze.bounds()
        };
        let now = self.layout(session).zoom;
        let next = match now {
            Zoom::Blocks(_) | Zoom::Slim | Zoom::Narrow => now.smaller(),
            Zoom::Dots(_) if !fits(&now) => now.and_smaller().find(fits).unwrap_or(Zoom::NORMAL),
            Zoom::Dots(_) if fits(&Zoom::LARGEST) => Zoom::LARGEST,
            Zoom::Dots(_) => Zoom::Blocks(2),
        };
        session.camera.zoom = Some(next);
    }
}
