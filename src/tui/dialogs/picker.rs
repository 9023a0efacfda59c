//! A list narrowed by typing. Each entry stands for a `T`.

use crokey::key;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Row, Table, Widget};
use unicode_width::UnicodeWidthStr;

use super::panel;
use super::text_field::{Focus, TextField};
use crate::tui::action::Target;
use crate::tui::geometry::{inset, take_top};
use crate::tui::keymap::Key;
use crate::tui::widgets::canvas::{Canvas, wrap};
use crate::words::Word;

const WIDTH: u16 = 60;
const TALLEST: u16 = 30;
/// Entries that a page key moves by.
const PAGE: usize = 10;

pub(in crate::tui) struct Entry<T> {
    pub label: String,
    /// A word at the right: a command's key, or what kind of file this is.
    pub note: String,
    pub value: T,
}

impl<T> Entry<T> {
    pub fn new(label: String, value: impl Into<T>) -> Self {
        Self {
            label,
            note: String::new(),
            value: value.into(),
        }
    }

    pub fn noted(self, note: String) -> Self {
        Self { note, ..self }
    }
}

pub(in crate::tui) struct Picker<T> {
    title: Word,
    /// What to type, said under the list.
    advice: Word,
    pub(super) entries: Vec<Entry<T>>,
    filter: TextField,
    /// An index into `shown`.
    pub(super) selected: usize,
}

impl<T: Clone> Picker<T> {
    pub fn new(title: Word, advice: Word, entries: Vec<Entry<T>>) -> Self {
        Self {
            title,
            advice,
            entries,
            filter: TextField::default(),
            selected: 0,
        }
    }

    pub(super) fn typed(&self) -> &str {
        self.filter.text()
    }

    /// The entries that match the filter: first those that start with it, and match its case.
    fn shown(&self) -> Vec<&Entry<T>> {
        let typed = self.typed();
        let lower = typed.to_lowercase();
        let matches =
            |entry: &&Entry<T>| entry.label.to_lowercase().contains(&lower) || entry.note == lower;
        let mut shown: Vec<&Entry<T>> = self.entries.iter().filter(matches).collect();
        if !typed.is_empty() {
            shown.sort_by_key(|entry| {
                let starts_with_it = entry.label.to_lowercase().starts_with(&lower);
                (!starts_with_it, !entry.label.contains(typed))
            });
        }
        shown
    }

    pub(super) fn chosen(&self) -> Option<T> {
        Some(self.shown().get(self.selected)?.value.clone())
    }

    pub(super) fn press(&mut self, key: Key) -> Option<T> {
        if key == key!(enter) {
            return self.chosen();
        }
        let last = self.shown().len().saturating_sub(1);
        if let Some(index) = panel::moved(key, self.selected, last, PAGE) {
            self.selected = index;
        } else {
            self.filter.press(key);
            self.selected = 0;
        }
        None
    }

    pub(super) fn click(&mut self, index: usize) -> Option<T> {
        self.selected = index;
        self.chosen()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let list = self.draw_frame(canvas, window, WIDTH, &self.title.to_string());
        self.draw_list(canvas, list);
    }

    /// Draws all but the list, and returns the room for that.
    pub(super) fn draw_frame(
        &self,
        canvas: &mut Canvas,
        window: Rect,
        width: u16,
        title: &str,
    ) -> Rect {
        let mut area = panel::room(window, width, TALLEST.min(window.height - 4).into());
        panel::draw(canvas, area, title);
        self.filter
            .draw(canvas, inset(take_top(&mut area, 1)), Focus::Here);
        canvas.footnote(&mut area, &self.advice.to_string(), canvas.theme.quiet());
        area
    }

    /// Shows the page that has the selected entry, so the list holds still under the mouse.
    pub(super) fn draw_list(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let shown = self.shown();
        let room = inset(area);
        let note_width = shown
            .iter()
            .map(|entry| entry.note.width())
            .max()
            .unwrap_or(0) as u16;
        let label_width = room.width.saturating_sub(note_width + 1);

        let mut page: Vec<(usize, Vec<String>)> = Vec::new();
        let mut lines_used = 0;
        for (index, entry) in shown.iter().enumerate() {
            let lines = wrap(&entry.label, label_width);
            if lines_used + lines.len() > room.height.into() {
                if index > self.selected {
                    break;
                }
                page.clear();
                lines_used = 0;
            }
            lines_used += lines.len();
            page.push((index, lines));
        }
        if page.len() < shown.len() {
            panel::scroll_bar(canvas, area, self.selected, shown.len() - 1);
        }

        let mut rows = Vec::new();
        let mut rest = room;
        for (index, lines) in page {
            let place = take_top(&mut rest, lines.len() as u16);
            canvas.clickable(place, Target::InDialog(index));
            let (style, note_style) = if index == self.selected {
                (theme.chosen(), Style::new())
            } else {
                (Style::new(), theme.quiet())
            };
            let note = theme.with_arrows(&shown[index].note);
            let note = Line::from(Span::styled(note, note_style)).right_aligned();
            let cells = [Text::from_iter(lines), note.into()];
            rows.push(Row::new(cells).height(place.height).style(style));
        }
        let widths = [
            Constraint::Length(label_width),
            Constraint::Length(note_width),
        ];
        Table::new(rows, widths).render(room, canvas.buffer);
    }
}
