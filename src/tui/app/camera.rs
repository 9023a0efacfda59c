//! Where the view of the maze is, and how it moves.

use ratatui::layout::Rect;

use super::App;
use crate::maze::Position;
use crate::tui::layout::Layout;
use crate::tui::mode::Mode;
use crate::tui::viewport::{Viewport, Zoom};

/// Cells kept in view round a cursor that the keyboard moves.
const MARGIN: usize = 2;

impl App {
    pub fn layout(&self) -> Layout {
        Layout::new(self.screen, self.mode.kind(), self.maze(), self.zoom)
    }

    /// The cursor in Edit, and the walker elsewhere.
    fn focus(&self) -> Option<Position> {
        match &self.mode {
            Mode::Edit => Some(self.editing.cursor),
            Mode::Search(searching) => {
                Some(searching.trace()?.focus(searching.timeline.step).state.at)
            }
            Mode::Route(timeline) => Some(self.analysis.route()?.position(timeline.step)),
            Mode::Play(playing) => Some(playing.state().at),
        }
    }

    /// On a timeline the view depends on the step alone, unless the user has panned.
    pub fn viewport(&self) -> Viewport {
        let layout = self.layout();
        let from = |origin| Viewport::new(self.maze(), layout.maze_room(), layout.zoom, origin);
        match self.focus().filter(|_| {
            self.mode
                .timeline()
                .is_some_and(|timeline| !timeline.is_panned)
        }) {
            Some(walker) => from(from(self.camera).page_showing(walker)),
            None => from(self.camera),
        }
    }

    fn pan_to(&mut self, origin: Position) {
        if origin != self.viewport().cells.first {
            self.camera = origin;
            self.mode
                .timeline_mut()
                .into_iter()
                .for_each(|timeline| timeline.is_panned = true);
        }
    }

    pub(super) fn reveal(&mut self, at: Position, margin: usize) {
        let (viewport, layout) = (self.viewport(), self.layout());
        let moved = Viewport::new(
            self.maze(),
            layout.maze_room(),
            layout.zoom,
            viewport.origin_showing(at, margin),
        );
        self.pan_to(moved.cells.first);
    }

    /// Brings the cursor, the player or the pointer into view.
    pub(super) fn follow(&mut self) {
        if let Some(at) = self
            .mode
            .timeline()
            .map_or(self.focus(), |timeline| timeline.pointer)
        {
            self.reveal(at, MARGIN);
        }
    }

    pub(super) fn scroll(&mut self, down: isize, right: isize) {
        let viewport = self.viewport();
        let (first, cells) = (viewport.cells.first, 3 * viewport.zoom.stride() as isize);
        let moved = |from: usize, by: isize| from.saturating_add_signed(by * cells);
        self.pan_to(Position::new(
            moved(first.row, down),
            moved(first.col, right),
        ));
    }

    pub(super) fn resize(&mut self, screen: Rect) {
        if std::mem::replace(&mut self.screen, screen) != screen {
            self.follow();
        }
    }

    /// Zooms out, to one cell a dot and then to the whole maze, and starts again from the largest.
    pub(super) fn next_zoom(&mut self) {
        let layout = self.layout();
        let room = layout.maze_room();
        let fits = |zoom: &Zoom| zoom.fits(self.maze(), room.width, room.height);
        self.zoom = Some(match layout.zoom {
            Zoom::Blocks(_) => layout.zoom.smaller(),
            dots if fits(&dots) => Zoom::LARGEST
                .and_smaller()
                .take(1)
                .find(fits)
                .unwrap_or(Zoom::Blocks(2)),
            dots => dots.and_smaller().find(fits).unwrap_or(Zoom::NORMAL),
        });
    }
}
