//! Rectangles: how the screen is shared out, and which cells lie where. Nothing here draws.

mod layout;
mod own_layout;
mod place;
mod tiles;
mod viewport;
mod zoom;

use ratatui::layout::{Rect, Size};

pub(super) use layout::{Panels, ScreenLayout};
pub(super) use tiles::Tiles;
pub(super) use viewport::Viewport;
pub(super) use zoom::Zoom;
use zoom::ruler_width;

pub(super) const SMALLEST: Size = Size::new(36, 12);

/// Cuts `lines` off the top of `area`, or as many as it has.
pub(super) fn take_top(area: &mut Rect, lines: u16) -> Rect {
    let top = Rect {
        height: lines.min(area.height),
        ..*area
    };
    area.y = top.bottom();
    area.height -= top.height;
    top
}

pub(super) fn take_bottom(area: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(area.height);
    area.height -= height;
    Rect {
        y: area.bottom(),
        height,
        ..*area
    }
}

pub(super) fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect {
        width: columns.min(area.width),
        ..*area
    };
    area.x = left.right();
    area.width -= left.width;
    left
}

pub(super) fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect {
        x: area.right(),
        width,
        ..*area
    }
}

/// `area` less a column on each side.
pub(super) fn inset(mut area: Rect) -> Rect {
    take_left(&mut area, 1);
    take_right(&mut area, 1);
    area
}

/// The lines across the screen, and what they leave.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bands {
    pub title: Rect,
    pub body: Rect,
    pub status: Rect,
    pub timeline: Rect,
    pub hints: Rect,
}

impl Bands {
    pub fn of(mut screen: Rect) -> Self {
        let title = take_top(&mut screen, 1);
        let hints = take_bottom(&mut screen, 1);
        let mut body = inset(screen);
        let timeline = take_bottom(&mut body, 1);
        let status = take_bottom(&mut body, 1);
        Self {
            title,
            body,
            status,
            timeline,
            hints,
        }
    }
}

/// The room left for panels, which take it in order of importance.
#[derive(Clone, Debug)]
pub(super) struct LeftOver(Vec<Rect>);

impl LeftOver {
    /// The first area of at least this size. A panel takes what it uses off its top.
    pub fn room(&mut self, width: u16, height: u16) -> Option<&mut Rect> {
        self.0
            .iter_mut()
            .find(|area| area.width >= width && area.height >= height)
    }

    pub fn largest(&mut self) -> &mut Rect {
        let largest = (0..self.0.len()).max_by_key(|&index| self.0[index].area());
        // A layout has at least one column.
        &mut self.0[largest.unwrap_or(0)]
    }
}
