//! How the screen is shared out. The maze gets the room, and panels give way as it shrinks.

use ratatui::layout::Rect;

use super::viewport::Zoom;
use crate::maze::Maze;

pub(in crate::tui) const SMALLEST: (u16, u16) = (36, 12);
/// Narrower than this, the panels go under the maze.
const NARROWEST_FOR_SIDE: u16 = 64;
const PANELS_BELOW: u16 = 4;
/// The fewest lines worth giving to the layers under the maze.
const LAYERS_BELOW: u16 = 7;

/// What a screen has besides its maze and its side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Panels {
    Plain,
    Timeline,
    TimelineAndLayers,
}

pub(in crate::tui) struct Layout {
    pub title: Rect,
    /// The maze panel, its heading included.
    pub maze: Rect,
    /// Under the maze in Search, if there is room.
    pub layers: Option<Rect>,
    pub divider: Rect,
    pub side: Rect,
    pub status: Rect,
    pub timeline: Rect,
    pub hints: Rect,
    pub zoom: Zoom,
}

/// Cuts `lines` off the top of `area`, or as many as it has.
pub(in crate::tui) fn take_top(area: &mut Rect, lines: u16) -> Rect {
    let top = Rect {
        height: lines.min(area.height),
        ..*area
    };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

pub(in crate::tui) fn take_bottom(area: &mut Rect, lines: u16) -> Rect {
    let mut bottom = *area;
    *area = take_top(&mut bottom, area.height.saturating_sub(lines));
    bottom
}

fn take_right(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    area.width -= width;
    Rect {
        x: area.right(),
        width,
        ..*area
    }
}

impl Layout {
    pub fn new(screen: Rect, panels: Panels, maze: &Maze, chosen_zoom: Option<Zoom>) -> Self {
        let mut body = screen;
        let title = take_top(&mut body, 1);
        let hints = take_bottom(&mut body, 1);
        let has_timeline = panels != Panels::Plain;
        let timeline = take_bottom(&mut body, has_timeline.into());
        let status = take_bottom(&mut body, 1);
        let (side, divider) = match screen.width {
            0..NARROWEST_FOR_SIDE => {
                let lines = PANELS_BELOW.max(body.height * 2 / 5);
                (take_bottom(&mut body, lines), Rect::default())
            }
            width => (
                take_right(&mut body, (width / 3).clamp(36, 50)),
                take_right(&mut body, 1),
            ),
        };

        // Large cells are judged with a timeline's line taken in every mode, so that they keep their size.
        let (width, height) = (body.width, body.height.saturating_sub(1));
        let roomy = height.saturating_sub((!has_timeline).into()) * 2 / 3;
        let automatic = match Zoom::LARGEST
            .and_smaller()
            .take(2)
            .find(|zoom| zoom.fits(maze, width, roomy))
        {
            Some(large) => large,
            None if has_timeline
                && !Zoom::NORMAL.fits(maze, width, height)
                && Zoom::Dots(1).fits(maze, width, height) =>
            {
                Zoom::Dots(1)
            }
            None => Zoom::NORMAL,
        };
        let zoom = chosen_zoom.unwrap_or(automatic);

        let spare =
            usize::from(height).saturating_sub(zoom.screen_size(maze.rows(), maze.cols()).1) as u16;
        let layers = (panels == Panels::TimelineAndLayers && spare >= LAYERS_BELOW)
            .then(|| take_bottom(&mut body, spare));
        Self {
            title,
            maze: body,
            layers,
            divider,
            side,
            status,
            timeline,
            hints,
            zoom,
        }
    }

    /// The maze panel below its heading.
    pub fn maze_room(&self) -> Rect {
        let mut room = self.maze;
        take_top(&mut room, 1);
        room
    }
}
