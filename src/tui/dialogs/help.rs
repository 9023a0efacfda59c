//! The keys of the present mode, grouped by task.

use crokey::key;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, Widget};
use unicode_truncate::{Alignment, UnicodeTruncateStr};

use super::{Intent, panel};
use crate::tui::action::Target;
use crate::tui::geometry::{inset, take_bottom};
use crate::tui::keymap::{Key, KeyTable, groups};
use crate::tui::theme::Theme;
use crate::tui::widgets::canvas::{Canvas, wrap};
use crate::words::say;

const WIDEST_COLUMN: u16 = 66;
/// With less room than this for each of two columns, there is one.
const NARROWEST_OF_TWO: u16 = 50;
const KEYS_WIDTH: u16 = 15;
/// The margins of a column, and the spaces before and after its keys.
const PADDING: u16 = 5;

pub(in crate::tui) struct Help {
    table: KeyTable,
    first_row: usize,
}

#[derive(Clone)]
enum Row {
    Gap,
    Task(String),
    Command { keys: String, label: String },
}

impl Row {
    fn line(&self, theme: Theme) -> Line<'_> {
        match self {
            Self::Gap => Line::default(),
            Self::Task(task) => Line::from(Span::styled(task, theme.strong()).underlined()),
            Self::Command { keys, label } => {
                let keys = theme.with_arrows(keys);
                let keys = keys.unicode_pad(KEYS_WIDTH.into(), Alignment::Left, false);
                Line::from(vec![
                    Span::styled(format!(" {keys}  "), theme.strong()),
                    label.into(),
                ])
            }
        }
    }
}

/// The help laid out for one window. Its columns scroll together.
struct HelpLayout {
    room: Rect,
    columns: Vec<Vec<Row>>,
}

fn tallest(columns: &[Vec<Row>]) -> usize {
    columns.iter().map(Vec::len).max().unwrap_or(0)
}

/// The rows of each task.
fn blocks(table: KeyTable, column_width: u16) -> Vec<Vec<Row>> {
    let label_width = column_width.saturating_sub(KEYS_WIDTH + PADDING);
    let mut blocks = Vec::new();
    for group in groups(table) {
        let mut rows = vec![Row::Task(group.task.to_string())];
        for binding in &group.bindings {
            let keys = wrap(&binding.shown().join(" "), KEYS_WIDTH);
            let label = wrap(&binding.label.to_string(), label_width);
            for line in 0..keys.len().max(label.len()) {
                rows.push(Row::Command {
                    keys: keys.get(line).cloned().unwrap_or_default(),
                    label: label.get(line).cloned().unwrap_or_default(),
                });
            }
        }
        blocks.push(rows);
    }
    blocks
}

impl HelpLayout {
    fn new(table: KeyTable, window: Rect) -> Self {
        let width = window.width.saturating_sub(2);
        let count = if width >= 2 * NARROWEST_OF_TWO { 2 } else { 1 };
        let column_width = WIDEST_COLUMN.min(width / count);
        let blocks = blocks(table, column_width);
        let columns = if count == 1 {
            vec![blocks.join(&Row::Gap)]
        } else {
            let split_at = |at| vec![blocks[..at].join(&Row::Gap), blocks[at..].join(&Row::Gap)];
            (0..blocks.len())
                .map(split_at)
                .min_by_key(|columns| tallest(columns))
                .unwrap_or_default()
        };
        let room = panel::room(window, count * column_width, tallest(&columns) + 1);
        Self { room, columns }
    }

    /// The rows in view, above the footer.
    fn page(&self) -> usize {
        self.room.height.saturating_sub(1).into()
    }

    fn last_first_row(&self) -> usize {
        tallest(&self.columns).saturating_sub(self.page())
    }
}

impl Help {
    pub fn new(table: KeyTable) -> Self {
        Self {
            table,
            first_row: 0,
        }
    }

    /// Any key that does not scroll closes it.
    pub(super) fn press(&mut self, key: Key, window: Rect) -> Option<Intent> {
        let key = match key {
            key!(j) => key!(down),
            key!(k) => key!(up),
            key!(space) | key!(right) => key!(pagedown),
            key!(left) => key!(pageup),
            other => other,
        };
        let layout = HelpLayout::new(self.table, window);
        let Some(row) = panel::moved(key, self.first_row, layout.last_first_row(), layout.page())
        else {
            return Some(Intent::Dismiss);
        };
        self.first_row = row;
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let theme = canvas.theme;
        let layout = HelpLayout::new(self.table, window);
        let last = layout.last_first_row();
        let first = self.first_row.min(last);
        panel::draw(canvas, layout.room, &say!("keys-title"));
        canvas.clickable(window, Target::InDialog(0));

        let mut body = layout.room;
        let footer = if first < last {
            say!("help-goes-on", count = last - first)
        } else {
            say!("help-ends")
        };
        canvas.line(
            &mut take_bottom(&mut body, 1),
            Span::styled(footer, theme.quiet()),
        );
        let areas = Layout::horizontal(vec![Constraint::Fill(1); layout.columns.len()]).split(body);
        for (rows, &area) in layout.columns.iter().zip(areas.iter()) {
            let lines = rows.iter().skip(first).map(|row| row.line(theme));
            List::new(lines).render(inset(area), canvas.buffer);
        }
        panel::scroll_bar(canvas, body, first, last);
    }
}
