//! A whole maze, as small as it has to be.

use ratatui::layout::Rect;

use super::Canvas;
use super::scene::Scene;
use crate::maze::{Maze, Position};
use crate::tui::geometry::{Viewport, Zoom};

pub(in crate::tui) fn maze_preview(canvas: &mut Canvas, room: Rect, maze: &Maze) {
    let fits = |zoom: &Zoom| zoom.fits(maze, room.width, room.height);
    if let Some(zoom) = Zoom::NORMAL.and_smaller().find(fits) {
        let viewport = Viewport::new(maze, room, zoom, Position::default());
        let scene = Scene::new(maze, viewport.cells, zoom.stride());
        canvas.scene(&scene, viewport.area, zoom);
    }
}
