//! Where the maze goes.
//!
//! Only the window, the maze's rows and columns, and the user's zoom decide it. So the maze is in
//! the same place in every mode, and no edit short of resizing moves it. It takes the top left
//! corner, and leaves one of two shapes to the panels.
//!
//! ```text
//!  maze  | main          maze | spare
//!  spare |               main
//! ```

use ratatui::layout::{Rect, Size};

use super::{Zoom, ruler_width, take_left, take_top};
use crate::maze::Maze;

/// A column of this width holds the bits, and a neighbour on one line.
pub(super) const COLUMN: u16 = 36;
/// A body of this size has room for the code, so cells do not grow into that room.
const BODY_WITH_CODE: Size = Size::new(110, 24);
const COLUMN_WITH_CODE: u16 = 56;
/// In a lower body, no line is spent on a margin under the title.
const LINES_WITH_MARGIN: u16 = 24;
const WIDEST_GAP: u16 = 3;
const LARGEST_IN_LEVEL: Zoom = Zoom::Blocks(4);
/// A level's cells grow only while they leave this under the maze.
const LEGEND_LINES: u16 = 4;

/// The room that the panels ask for: either columns beside the maze, or lines under it.
#[derive(Clone, Copy)]
struct Need {
    columns: u16,
    lines: u16,
}

impl Need {
    /// Cells shrink, or the maze scrolls, rather than leave less than this.
    const LEAST: Self = Self {
        columns: 28,
        lines: 4,
    };

    /// The bits, the story and the rules.
    const LEVEL: Self = Self {
        columns: COLUMN,
        lines: 16,
    };

    /// Cells grow past their normal size only while they leave this.
    fn ample(body: Rect) -> Self {
        let has_code = body.width >= BODY_WITH_CODE.width && body.height >= BODY_WITH_CODE.height;
        Self {
            columns: if has_code { COLUMN_WITH_CODE } else { COLUMN },
            // Two columns of panels take fewer lines than one.
            lines: if body.width > 2 * COLUMN { 12 } else { 16 },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct MazePlacement {
    pub zoom: Zoom,
    /// With its rulers.
    pub maze: Rect,
    pub main: Rect,
    /// It may be empty.
    pub spare: Rect,
}

impl MazePlacement {
    /// `chosen` is the user's zoom.
    pub fn new(body: Rect, maze: &Maze, chosen: Option<Zoom>) -> Self {
        Self::leaving(Need::ample(body), Zoom::LARGEST, body, maze, chosen)
    }

    /// A level has no other mode to keep its place in, and no code to leave room for.
    pub fn of_level(body: Rect, maze: &Maze, chosen: Option<Zoom>) -> Self {
        let has_legend = |zoom: &Zoom| zoom.with_rulers(maze).height + LEGEND_LINES <= body.height;
        let mut grown = LARGEST_IN_LEVEL
            .and_smaller()
            .take_while(|&zoom| zoom != Zoom::NORMAL);
        let largest = grown.find(has_legend).unwrap_or(Zoom::NORMAL);
        Self::leaving(Need::LEVEL, largest, body, maze, chosen)
    }

    fn leaving(need: Need, largest: Zoom, body: Rect, maze: &Maze, chosen: Option<Zoom>) -> Self {
        let whole = |zoom: Zoom, least: Need| {
            let size = zoom.with_rulers(maze);
            let columns = body.width.checked_sub(size.width)?;
            let lines = body.height.checked_sub(size.height)?;
            if columns > least.columns {
                Some(Self::beside(body, maze, zoom, size, need))
            } else {
                (lines >= least.lines).then(|| Self::above(body, zoom, size))
            }
        };
        let ample = |zoom| whole(zoom, need);
        let any = |zoom| ample(zoom).or_else(|| whole(zoom, Need::LEAST));
        let whole = match chosen {
            Some(zoom) => any(zoom),
            None => largest
                .and_smaller()
                .take_while(|&zoom| zoom != Zoom::NORMAL)
                .find_map(ample)
                .or_else(|| Zoom::NORMAL.and_exact().find_map(any)),
        };
        whole.unwrap_or_else(|| Self::scrolling(body, maze, chosen.unwrap_or(Zoom::NORMAL), need))
    }

    /// A view of part of the maze.
    fn scrolling(body: Rect, maze: &Maze, zoom: Zoom, need: Need) -> Self {
        let whole = zoom.with_rulers(maze);
        let at_most = |width, height| Size::new(whole.width.min(width), whole.height.min(height));
        let width_beside = body.width.saturating_sub(need.columns + 1);
        let height_above = body.height.saturating_sub(Need::LEAST.lines);
        let is_low = whole.height <= height_above;
        if is_low || width_beside < whole.width.min(COLUMN) {
            Self::above(body, zoom, at_most(body.width, height_above))
        } else {
            Self::beside(body, maze, zoom, at_most(width_beside, body.height), need)
        }
    }

    /// The maze beside the main panels.
    fn beside(mut body: Rect, maze: &Maze, zoom: Zoom, size: Size, need: Need) -> Self {
        let ample = need.columns;
        if body.height >= LINES_WITH_MARGIN && body.height > size.height {
            take_top(&mut body, 1);
        }
        // A small maze still gets a column that is wide enough for the queue under it.
        let mut width = size.width;
        if body.height >= size.height + Need::LEAST.lines {
            let free = body.width.saturating_sub(ample + WIDEST_GAP);
            width = width.max(free.min(body.width * 2 / 5));
        }
        let gap = (body.width - width)
            .saturating_sub(ample)
            .clamp(1, WIDEST_GAP);
        let mut spare = take_left(&mut body, width + gap - 1);
        take_left(&mut body, 1);
        let area = take_left(&mut take_top(&mut spare, size.height), size.width);
        // What stands under the maze lines up with its cells.
        take_left(&mut spare, ruler_width(maze));
        Self {
            zoom,
            maze: area,
            main: body,
            spare,
        }
    }

    /// The maze above the main panels.
    fn above(mut body: Rect, zoom: Zoom, size: Size) -> Self {
        let mut spare = take_top(&mut body, size.height);
        let area = take_left(&mut spare, size.width);
        take_left(&mut spare, 2);
        Self {
            zoom,
            maze: area,
            main: body,
            spare,
        }
    }
}
