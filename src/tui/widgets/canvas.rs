//! Drawing text, always clipped, and noting what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use textwrap::{Options, WordSplitter};

use crate::tui::action::Target;
use crate::tui::geometry::{inset, take_bottom, take_top};
use crate::tui::theme::Theme;

pub(in crate::tui) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub targets: Vec<(Rect, Target)>,
}

/// Breaks at spaces where it can. A line that is indented, as a quoted one is, stays whole.
pub(in crate::tui) fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(width.max(2).into()).word_splitter(WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for line in text.lines() {
        if line.starts_with("  ") {
            lines.push(line.into());
        } else {
            lines.extend(textwrap::wrap(line, &options).into_iter().map(String::from));
        }
    }
    lines
}

impl Canvas<'_> {
    /// Replaces the character there, and its weight too.
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.modifier = Modifier::empty();
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn glyph(&mut self, x: u16, y: u16, (glyph, style): (char, Style)) {
        self.put(x, y, glyph, style);
    }

    /// Writes at the left of `row`, which shrinks to what remains, and returns the part used.
    pub fn span<'t>(&mut self, row: &mut Rect, span: impl Into<Span<'t>>) -> Rect {
        let visible = row.intersection(self.buffer.area);
        if visible.is_empty() {
            return Rect::default();
        }
        let (end, _) = self
            .buffer
            .set_span(visible.x, visible.y, &span.into(), visible.width);
        let used = Rect {
            width: end - visible.x,
            height: 1,
            ..visible
        };
        row.x = end;
        row.width = visible.width - used.width;
        used
    }

    pub fn button<'t>(
        &mut self,
        row: &mut Rect,
        span: impl Into<Span<'t>>,
        target: impl Into<Target>,
    ) {
        let used = self.span(row, span);
        self.clickable(used, target);
    }

    pub fn clickable(&mut self, area: Rect, target: impl Into<Target>) {
        self.targets.push((area, target.into()));
    }

    /// Covers whatever has been drawn in `area` with blank paper.
    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.theme.paper());
    }

    /// Shades `area` as a bar or a panel, and returns the part to write in.
    pub fn panel(&mut self, area: Rect) -> Rect {
        self.buffer.set_style(area, self.theme.panel());
        inset(area)
    }

    /// Writes one line at the top of `area`, which shrinks to what remains.
    pub fn line<'t>(&mut self, area: &mut Rect, line: impl Into<Line<'t>>) {
        let mut row = inset(take_top(area, 1));
        let line = line.into();
        for span in line.spans {
            let style = line.style.patch(span.style);
            self.span(&mut row, span.style(style));
        }
    }

    /// Takes its lines off the bottom of `area`, and at least one.
    pub fn footnote(&mut self, area: &mut Rect, text: &str, style: Style) {
        let lines = wrap(text, inset(*area).width).len().max(1);
        self.paragraph(&mut take_bottom(area, lines as u16), text, style);
    }

    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrap(text, inset(*area).width) {
            self.line(area, Span::styled(line, style));
        }
    }
}
