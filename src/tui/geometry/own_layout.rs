//! The layout for someone's own search, in which the code comes next after the maze.
//!
//! ```text
//!  maze | story       maze | bits, story, queue       maze | bits, story, queue | code
//!  bits | code        code
//! ```

use ratatui::layout::{Rect, Size};

use super::place::MazePlacement;
use super::{LeftOver, ScreenLayout, Tiles, Zoom, take_bottom, take_left, take_top};
use crate::maze::{Inventory, Maze, Notation};
use crate::scene::readings;

/// Cells shrink to their normal size rather than leave the code fewer columns or lines.
const CODE: Size = Size::new(54, 10);
const WIDEST_CODE: u16 = 100;
/// The smallest area in which the other panels are of use.
const PANELS: Size = Size::new(24, 3);
/// Their column, where the code has one to itself.
const PANEL_COLUMN: u16 = 40;
const GAP: u16 = 2;

/// All of `body` below the maze. A line stays free, for the mark of a push off the grid.
fn below(mut body: Rect, place: MazePlacement) -> Rect {
    let lines = place.maze.bottom() + 1 - body.y;
    take_top(&mut body, lines);
    body
}

fn beside(mut body: Rect, place: MazePlacement) -> Rect {
    let margin = place.maze.y - body.y;
    take_top(&mut body, margin);
    take_left(&mut body, place.maze.width + GAP);
    body
}

impl ScreenLayout {
    /// `chosen` is the user's zoom.
    pub fn with_own_code(body: Rect, maze: &Maze, chosen: Option<Zoom>) -> Self {
        let mut place = MazePlacement::new(body, maze, chosen);
        let has_room = |place| {
            beside(body, place).width >= CODE.width || below(body, place).height >= CODE.height
        };
        while chosen.is_none() && place.zoom.size(1, 1).height > 1 && !has_room(place) {
            place = MazePlacement::new(body, maze, Some(place.zoom.smaller()));
        }
        let mut right = beside(body, place);
        let mut under = below(body, place);
        let mut spare = Rect::ZERO;
        let (mut code, mut panels);
        if right.width >= PANEL_COLUMN + GAP + CODE.width {
            panels = take_left(&mut right, PANEL_COLUMN);
            take_left(&mut right, GAP);
            spare = take_left(&mut under, place.maze.width);
            code = right;
        } else if right.width >= CODE.width
            || right.width >= PANELS.width && under.height < CODE.height - 2
        {
            // A small maze's column is widened, so that the bits and the queue go under it.
            let wider = PANEL_COLUMN
                .saturating_sub(place.maze.width)
                .min(right.width.saturating_sub(CODE.width));
            take_left(&mut right, wider);
            spare = take_left(&mut under, place.maze.width + wider);
            let lines = if holds_panels(spare) { 5 } else { 8 };
            panels = take_top(&mut right, lines.min(body.height / 3));
            take_top(&mut right, u16::from(body.height >= 20));
            code = right;
        } else if right.width >= PANELS.width {
            // Beside a low maze, the panels take the lines that the code can spare.
            let lines = under.height.saturating_sub(CODE.height + 4);
            take_top(
                &mut under,
                lines.min(9u16.saturating_sub(place.maze.height)),
            );
            take_bottom(&mut right, under.height);
            (panels, code) = (right, under);
        } else {
            let lines = (under.height / 3).min(8);
            panels = take_top(&mut under, lines);
            code = under;
        }
        code.width = code.width.min(WIDEST_CODE);

        let readings = readings(Notation::of(maze), Inventory::default());
        let mut legend = Rect::ZERO;
        let (bits, queue);
        if holds_panels(spare) {
            if spare.height >= 8 {
                legend = take_top(&mut spare, 2);
                take_top(&mut spare, 1);
            }
            let lines = bits_lines(spare.height - 2);
            bits = take_top(&mut spare, lines);
            take_top(&mut spare, u16::from(lines > 2));
            queue = spare;
        } else {
            let lines = bits_lines(panels.height.saturating_sub(6));
            bits = take_top(&mut panels, lines);
            let lines = panels.height.saturating_sub(5).max(1);
            queue = take_bottom(&mut panels, lines);
        }
        Self {
            zoom: place.zoom,
            maze: place.maze,
            legend,
            main: place.main,
            spare: place.spare,
            bits,
            tiles: Tiles::largest_in(bits.as_size(), &readings),
            story: panels,
            queue,
            code: Some(code).filter(|code| code.height >= 2),
            left_over: LeftOver(vec![Rect::ZERO]),
        }
    }
}

fn holds_panels(area: Rect) -> bool {
    area.width >= PANELS.width && area.height >= PANELS.height
}

/// Tiles where there are lines to spare, and else one line of text.
fn bits_lines(spare: u16) -> u16 {
    match spare {
        0..=2 => 1,
        3..=6 => 2,
        _ => 4,
    }
}
