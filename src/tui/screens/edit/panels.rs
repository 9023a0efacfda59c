//! How Edit's panels share their room. Each line has a rank, and the last ranks give way first.
//!
//! The ranks and the number of lines do not depend on the maze's cells, so that no edit moves the
//! palette from under the mouse.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::tui::geometry::{take_left, take_top};
use crate::tui::widgets::{Canvas, Chip};

const NARROWEST_COLUMN: u16 = 36;
const COLUMN_GAP: u16 = 3;
/// One column of this height holds all that matters.
const AMPLE_LINES: u16 = 18;

/// What a line is for, the most needed first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Always,
    Letters,
    FirstSteps,
    PlainBrushes,
    BitLabels,
    Titles,
    Tools,
    Margins,
    Extras,
    BrushNames,
    TallTiles,
    Spacing,
}

struct Line {
    rank: Rank,
    /// It is left out once there is room for the fuller lines of this rank.
    replaced_at: Option<Rank>,
    chips: Vec<Chip>,
    gap: u16,
}

impl Line {
    fn new(rank: Rank, chips: Vec<Chip>, gap: u16) -> Self {
        Self {
            rank,
            replaced_at: None,
            chips,
            gap,
        }
    }

    fn is_shown(&self, last: Rank) -> bool {
        self.rank <= last && self.replaced_at.is_none_or(|fuller| last < fuller)
    }
}

#[derive(Default)]
pub(super) struct Panel {
    lines: Vec<Line>,
}

impl Panel {
    /// Blank lines, for someone else to draw on.
    pub fn blank(ranks: &[Rank]) -> Self {
        Self {
            lines: ranks
                .iter()
                .map(|&rank| Line::new(rank, Vec::new(), 0))
                .collect(),
        }
    }

    pub fn line(&mut self, rank: Rank, chip: Chip) {
        self.lines.push(Line::new(rank, vec![chip], 0));
    }

    /// One short line, in the place of those that the last of `ranks` brings.
    pub fn short_form(&mut self, ranks: Range<Rank>, chips: Vec<Chip>, gap: u16) {
        self.lines.push(Line {
            replaced_at: Some(ranks.end),
            ..Line::new(ranks.start, chips, gap)
        });
    }

    pub fn spacer(&mut self) {
        self.lines.push(Line::new(Rank::Spacing, Vec::new(), 0));
    }

    /// As many lines as the chips need.
    pub fn flow(
        &mut self,
        rank: Rank,
        chips: impl IntoIterator<Item = Chip>,
        gap: u16,
        width: u16,
    ) {
        let rows = Chip::in_rows(chips, gap, width).into_iter();
        self.lines.extend(rows.map(|row| Line::new(rank, row, gap)));
    }

    fn height(&self, last: Rank) -> u16 {
        self.lines.iter().filter(|line| line.is_shown(last)).count() as u16
    }

    pub fn draw(self, canvas: &mut Canvas, mut area: Rect, last: Rank) {
        for line in self.lines.into_iter().filter(|line| line.is_shown(last)) {
            canvas.flow(&mut take_top(&mut area, 1), line.chips, line.gap);
        }
    }
}

/// A low area is cut into columns of one width.
pub(super) fn columns(mut area: Rect) -> Vec<Rect> {
    let most = (area.width + COLUMN_GAP) / (NARROWEST_COLUMN + COLUMN_GAP);
    let count = AMPLE_LINES.div_ceil(area.height.max(1)).min(most).max(1);
    let width = (area.width + COLUMN_GAP) / count - COLUMN_GAP;
    let column = |_| {
        let column = take_left(&mut area, width);
        take_left(&mut area, COLUMN_GAP);
        column
    };
    (0..count).map(column).collect()
}

/// The last rank that there is room for, and where each panel then stands.
pub(super) fn arrange<const N: usize>(columns: &[Rect], panels: [&Panel; N]) -> (Rank, [Rect; N]) {
    let lines = panels.iter().flat_map(|panel| &panel.lines);
    let mut ranks: Vec<Rank> = lines.map(|line| line.rank).chain([Rank::Margins]).collect();
    ranks.sort();
    ranks.dedup();
    let stack = |last: Rank| {
        let mut columns = columns.iter().copied();
        let mut column = columns.next()?;
        let mut areas = [Rect::ZERO; N];
        for (area, panel) in areas.iter_mut().zip(panels) {
            while panel.height(last) > column.height {
                column = columns.next()?;
            }
            *area = take_top(&mut column, panel.height(last));
            take_top(&mut column, u16::from(last >= Rank::Margins));
        }
        Some((last, areas))
    };
    let fullest = ranks.into_iter().rev().find_map(stack);
    fullest.unwrap_or((Rank::Always, [Rect::ZERO; N]))
}
