//! Where the view lies in a maze that is too large for it. The bars share the rulers' room, so
//! they cover no cell and move none.

use std::ops::RangeInclusive;

use super::look::{Glyph, arrow};
use crate::maze::{Move, Region};
use crate::scene::Weight;
use crate::tui::geometry::Viewport;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::Canvas;
use crate::tui::widgets::strokes::joint;

const ACROSS: [Move; 2] = [Move::LEFT, Move::RIGHT];
const DOWN: [Move; 2] = [Move::UP, Move::DOWN];

/// A line that is heavy along the part in view, with an arrow at each end that has more beyond it.
/// It is empty if all `total` rows or columns are in view.
fn bar(
    theme: Theme,
    length: u16,
    shown: RangeInclusive<usize>,
    total: usize,
    ends: [Move; 2],
) -> Vec<Glyph> {
    let (before, after) = (*shown.start(), total - 1 - shown.end());
    let length = usize::from(length);
    if before + after == 0 || length < 3 {
        return Vec::new();
    }
    // Rounded up, so that the heavy part reaches an end only when the view does.
    let first = (before * length)
        .div_ceil(total)
        .min(length - 1 - usize::from(after > 0));
    let last = (length - 1)
        .saturating_sub((after * length).div_ceil(total))
        .max(first);
    let sides = Move::STEPS.map(|step| ends.contains(&step));
    let line = |weight, tone| (joint(theme.glyphs, weight, sides), theme.text(tone));
    let glyph = |place: usize| {
        if (first..=last).contains(&place) {
            line(Weight::Heavy, Tone::Ink)
        } else if place == 0 || place == length - 1 {
            let end = ends[usize::from(place > 0)];
            (arrow(theme, end), theme.text(Tone::Ink))
        } else {
            line(Weight::Faint, Tone::Faint)
        }
    };
    (0..length).map(glyph).collect()
}

impl Canvas<'_> {
    pub(super) fn scroll_bars(&mut self, viewport: &Viewport, bounds: Region) {
        let (area, Region { first, last }) = (viewport.area, viewport.cells);
        let (cols, rows) = (first.col..=last.col, first.row..=last.row);
        let across = bar(self.theme, area.width, cols, bounds.cols(), ACROSS);
        self.glyphs((area.x, area.y.saturating_sub(1)), across);
        let down = bar(self.theme, area.height, rows, bounds.rows(), DOWN);
        for (y, glyph) in (area.y..).zip(down) {
            self.glyph(area.x.saturating_sub(1), y, glyph);
        }
    }
}
