//! Drawing text, always clipped, and noting what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;

use crate::tui::action::Target;
use crate::tui::geometry::take_top;
use crate::tui::theme::Theme;

pub(in crate::tui) struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub targets: Vec<(Rect, Target)>,
}

/// `area` less a column on each side.
pub(in crate::tui) fn inset(area: Rect) -> Rect {
    Rect {
        x: area.x + area.width.min(1),
        width: area.width.saturating_sub(2),
        ..area
    }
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

/// The longest start of `text` that is at most `width` columns wide.
pub(in crate::tui) fn fitting(text: &str, width: usize) -> &str {
    text.unicode_truncate(width).0
}

impl Canvas<'_> {
    pub fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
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
        (row.x, row.width) = (end, visible.width - used.width);
        used
    }

    pub fn button<'t>(&mut self, row: &mut Rect, span: impl Into<Span<'t>>, target: Target) {
        let used = self.span(row, span);
        self.targets.push((used, target));
    }

    /// Writes one line at the top of `area`, which shrinks to what remains.
    pub fn line<'t>(&mut self, area: &mut Rect, line: impl Into<Line<'t>>) {
        let (mut row, line) = (inset(take_top(area, 1)), line.into());
        for span in line.spans {
            let style = line.style.patch(span.style);
            self.span(&mut row, span.style(style));
        }
    }

    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrap(text, inset(*area).width) {
            self.line(area, Span::styled(line, style));
        }
    }

    /// A rule with a title in it.
    pub fn heading(&mut self, area: &mut Rect, title: &str) {
        let mut row = take_top(area, 1);
        let (rule, quiet) = (self.theme.border().horizontal_top, self.theme.quiet());
        self.span(&mut row, Span::styled(rule, quiet));
        self.span(
            &mut row,
            Span::styled(format!(" {title} "), self.theme.strong()),
        );
        let rest = rule.repeat(row.width.into());
        self.span(&mut row, Span::styled(rest, quiet));
    }

    /// A heading and as many lines as the text needs.
    pub fn panel(&mut self, area: &mut Rect, title: &str, text: &str) {
        self.heading(area, title);
        self.paragraph(area, text, Style::new());
    }
}
