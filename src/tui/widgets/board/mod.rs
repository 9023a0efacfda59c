//! Draws a board at any zoom.
//!
//! A letter always keeps its character. With no colours, what a shade would say is said by a glyph.

mod blocks;
mod dots;
mod legend;
mod look;
mod rulers;
mod scroll_bars;

use ratatui::layout::{Position as ScreenPosition, Rect};

pub(in crate::tui) use look::arrow;

use super::Canvas;
use crate::maze::{Maze, Position};
use crate::scene::Board;
use crate::tui::action::Target;
use crate::tui::geometry::{Viewport, Zoom};

impl Canvas<'_> {
    /// From the top left of `area`, with no rulers.
    pub fn board(&mut self, board: &Board, area: Rect, zoom: Zoom) {
        match zoom {
            Zoom::Blocks(_) | Zoom::Slim => self.blocks(board, area, zoom.size(1, 1)),
            Zoom::Narrow => self.narrow(board, area),
            Zoom::Dots(_) => self.dots(board, area),
        }
    }

    /// The main view of the maze. The rulers pick out the row and column of `focus`.
    pub fn maze(&mut self, board: &Board, viewport: &Viewport, focus: Option<Position>) {
        self.board(board, viewport.area, viewport.zoom);
        self.rulers(viewport, board.bounds, focus);
        self.clickable(viewport.area, Target::Maze);
    }

    /// Marks a push that has left the grid, at a `point` from `Viewport::beyond`.
    pub fn off_grid_mark(&mut self, point: ScreenPosition) {
        let cross = self.theme.pick('✗', '!');
        self.put(point.x, point.y, cross, self.theme.chosen().bold());
    }
}

/// A whole maze, as large as `area` allows.
pub(in crate::tui) fn maze_preview(canvas: &mut Canvas, area: Rect, maze: &Maze) {
    let mut zooms = Zoom::NORMAL
        .and_smaller()
        .filter(|&zoom| zoom != Zoom::Narrow);
    if let Some(zoom) = zooms.find(|zoom| zoom.fits(maze, area.as_size())) {
        canvas.board(&Board::new(maze, maze.bounds(), zoom.stride()), area, zoom);
    }
}
