//! A listing, with the running line marked and live values at the side.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::Canvas;
use crate::mistakes::{Kind, Language};
use crate::tui::action::Action;
use crate::tui::geometry::{take_left, take_top};
use crate::tui::theme::Tone;
use crate::words::{self, Phrase};

/// Values start in one column, unless their line reaches past it.
const VALUE_WIDTH: u16 = 18;
/// A value this short, such as a yes or a no, is not worth a row of its own.
const SHORT_VALUE: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Running {
    Not,
    Done,
    Now,
}

pub(in crate::tui) struct CodeLine<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub running: Running,
    pub value: Phrase,
}

/// One row of the pane. A long line, or its value, runs on into more.
struct Row<'a> {
    line: &'a CodeLine<'a>,
    number: usize,
    is_first: bool,
    text: String,
    value: Phrase,
}

fn rows<'a>(lines: &'a [CodeLine<'a>], area: Rect) -> Vec<Row<'a>> {
    let width = usize::from(area.width.saturating_sub(2).max(8));
    let mut rows = Vec::new();
    for (number, line) in lines.iter().enumerate() {
        // Two spaces a level keep the deepest lines in view.
        let code = line.text.trim_start();
        let indent = " ".repeat((line.text.len() - code.len()) / 2);
        let deeper = format!("{indent}    ");
        let options = textwrap::Options::new(width)
            .initial_indent(&indent)
            .subsequent_indent(&deeper);
        for (index, text) in textwrap::wrap(code, options).into_iter().enumerate() {
            rows.push(Row {
                line,
                number,
                is_first: index == 0,
                text: text.into(),
                value: Phrase::default(),
            });
        }
        match rows.last_mut() {
            Some(last) if last.text.width() + 2 + line.value.width() <= width => {
                last.value = line.value.clone()
            }
            _ if line.value.width() > SHORT_VALUE
                || line.running == Running::Now && !line.value.is_empty() =>
            {
                rows.push(Row {
                    line,
                    number,
                    is_first: false,
                    text: String::new(),
                    value: line.value.clone(),
                });
            }
            _ => {}
        }
    }
    rows
}

/// The row at the top before any scrolling.
fn top_row(rows: &[Row], room: usize, first: usize) -> usize {
    let mut top = rows.iter().position(|row| row.number == first).unwrap_or(0);
    if let Some(now) = rows
        .iter()
        .rposition(|row| row.line.running == Running::Now)
    {
        // What comes next stays in view too, and so does the right line under a wrong one.
        let right = rows[now + 1..]
            .iter()
            .take_while(|row| row.line.kind != Kind::Plain)
            .count();
        let start = rows
            .iter()
            .position(|row| row.number == rows[now].number)
            .unwrap_or(now);
        let after = right.max(room / 4);
        top = top.max((now + after + 1).saturating_sub(room)).min(start);
    }
    top.min(rows.len().saturating_sub(room))
}

/// The least and the most by which `Canvas::code` can be scrolled.
pub(in crate::tui) fn scroll_limits(
    area: Rect,
    lines: &[CodeLine],
    first: usize,
) -> (isize, isize) {
    let rows = rows(lines, area);
    let room = usize::from(area.height);
    let top = top_row(&rows, room, first) as isize;
    (-top, rows.len().saturating_sub(room) as isize - top)
}

impl Canvas<'_> {
    /// A tab for each language, at the left of `row`. A click on one does its `action`.
    pub fn language_tabs<A: Into<Action>>(
        &mut self,
        row: &mut Rect,
        current: Language,
        action: fn(Language) -> A,
    ) {
        for &language in Language::VARIANTS {
            let style = if language == current {
                self.theme.chosen()
            } else {
                self.theme.quiet()
            };
            let tab = format!(" {} ", words::code::language(language));
            self.button(row, Span::styled(tab, style), action(language));
        }
    }

    pub fn running_bar(&mut self, row: Rect) {
        let bar = if self.theme.has_colour() {
            self.theme.on(Tone::Bright, Tone::Field)
        } else {
            self.theme.chosen()
        };
        self.buffer.set_style(row, bar);
    }

    /// Starts at line `first` as far as the running line stays in view, and is then moved by `scroll` rows.
    pub fn code(&mut self, mut area: Rect, lines: &[CodeLine], first: usize, scroll: isize) {
        let theme = self.theme;
        let rows = rows(lines, area);
        let room = usize::from(area.height);
        let top = top_row(&rows, room, first)
            .saturating_add_signed(scroll)
            .min(rows.len().saturating_sub(room));

        for row in rows.iter().skip(top).take(room) {
            let mut place = take_top(&mut area, 1);
            let is_now = row.line.running == Running::Now;
            if is_now {
                self.running_bar(place);
            }
            let (sign, style) = match (row.line.kind, row.line.running) {
                (Kind::Wrong, _) => (theme.pick('✗', '!'), theme.trouble()),
                (Kind::Right, _) => (theme.pick('✓', '+'), theme.strong()),
                (Kind::Plain, Running::Now) => (' ', theme.strong()),
                (Kind::Plain, Running::Done) => (' ', Style::new()),
                (Kind::Plain, Running::Not) => (' ', theme.quiet()),
            };
            let gutter = take_left(&mut place, 2);
            if row.is_first {
                self.put(
                    gutter.x,
                    gutter.y,
                    if is_now { theme.pick('▸', '>') } else { ' ' },
                    theme.strong(),
                );
                self.put(gutter.x + 1, gutter.y, sign, style);
            }
            let text_style = if row.line.kind == Kind::Wrong {
                theme.strong().underlined()
            } else {
                style
            };
            let code = row.text.trim_start();
            take_left(&mut place, (row.text.len() - code.len()) as u16);
            self.span(&mut place, Span::styled(code, text_style));
            let margin = place
                .width
                .saturating_sub(VALUE_WIDTH.max(row.value.width() as u16))
                .max(2);
            let lead = take_left(&mut place, margin);
            if !row.value.is_empty() && !place.is_empty() {
                // The sign and the slate keep a value from being read as code.
                self.put(
                    lead.right() - 1,
                    lead.y,
                    theme.pick('◂', '<'),
                    theme.text(Tone::Faint),
                );
                self.buffer.set_style(place, theme.text(Tone::OnVisited));
                self.phrase(&mut place, &row.value);
            }
        }
    }
}
