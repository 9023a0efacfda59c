//! A few labelled fields, submitted together.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crokey::key;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::text_field::{Focus, TextField};
use super::{Intent, Purpose, panel};
use crate::tui::action::{Direction, Target};
use crate::tui::geometry::{inset, take_bottom, take_top};
use crate::tui::keymap::{Key, key_name};
use crate::tui::widgets::canvas::{Canvas, wrap};
use crate::words::{Word, say, word};

const WIDTH: u16 = 58;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Field {
    File,
    Format,
    Rows,
    Columns,
    Style,
    Keys,
    Items,
    Seed,
    Picture,
    Decoys,
    Letters,
    Title,
    Goal,
    Breaks,
    Jumps,
    Step,
}

impl Field {
    fn label(self) -> Word {
        match self {
            Self::File => word!("field-file"),
            Self::Format => word!("field-format"),
            Self::Rows => word!("field-rows"),
            Self::Columns => word!("field-columns"),
            Self::Style => word!("field-style"),
            Self::Keys => word!("field-keys"),
            Self::Items => word!("field-items"),
            Self::Seed => word!("field-seed"),
            Self::Picture => word!("field-picture"),
            Self::Decoys => word!("field-decoys"),
            Self::Letters => word!("field-letters"),
            Self::Title => word!("field-title"),
            Self::Goal => word!("field-goal"),
            Self::Breaks => word!("field-breaks"),
            Self::Jumps => word!("field-jumps"),
            Self::Step => word!("field-step"),
        }
    }
}

/// A type whose values a field goes through with Left and Right.
pub(in crate::tui) trait OneOf: Copy + PartialEq {
    const FIELD: Field;

    fn all() -> Vec<Self>;

    fn label(self) -> String;

    /// Said beside the label.
    fn remark(self) -> Option<Word> {
        None
    }
}

enum Value {
    Text(TextField),
    OneOf {
        labels: Vec<(String, Option<Word>)>,
        chosen: usize,
    },
}

impl Value {
    fn press(&mut self, key: Key) {
        match self {
            Self::Text(text) => text.press(key),
            Self::OneOf { labels, chosen } => match key {
                key!(right) | key!(space) => {
                    *chosen = Direction::Forward.cycle(*chosen, labels.len())
                }
                key!(left) => *chosen = Direction::Back.cycle(*chosen, labels.len()),
                _ => {}
            },
        }
    }
}

pub(in crate::tui) struct Form {
    pub purpose: Purpose,
    /// Why it was refused.
    pub error: Option<String>,
    title: Word,
    fields: Vec<(Field, Value)>,
    focus: usize,
    /// Shown under the fields while there is no error.
    note: Option<Word>,
}

impl Form {
    pub(super) fn new(title: Word, purpose: Purpose) -> Self {
        Self {
            purpose,
            error: None,
            title,
            fields: Vec::new(),
            focus: 0,
            note: None,
        }
    }

    pub(super) fn with_text(mut self, field: Field, suggestion: impl ToString) -> Self {
        let text = TextField::suggesting(&suggestion.to_string());
        self.fields.push((field, Value::Text(text)));
        self
    }

    pub(super) fn with_choice<T: OneOf>(mut self, suggestion: T) -> Self {
        let all = T::all();
        let chosen = all.iter().position(|&it| it == suggestion).unwrap_or(0);
        let labels = all
            .into_iter()
            .map(|it| (it.label(), it.remark()))
            .collect();
        self.fields
            .push((T::FIELD, Value::OneOf { labels, chosen }));
        self
    }

    pub(super) fn with_note(mut self, note: Word) -> Self {
        self.note = Some(note);
        self
    }

    fn value(&self, field: Field) -> Option<&Value> {
        let (_, value) = self.fields.iter().find(|(own, _)| *own == field)?;
        Some(value)
    }

    pub fn has(&self, field: Field) -> bool {
        self.value(field).is_some()
    }

    pub fn text(&self, field: Field) -> &str {
        match self.value(field) {
            Some(Value::Text(text)) => text.text(),
            Some(Value::OneOf { .. }) | None => "",
        }
    }

    pub fn chosen<T: OneOf>(&self) -> T {
        match self.value(T::FIELD) {
            Some(Value::OneOf { chosen, .. }) => T::all()[*chosen],
            Some(Value::Text(_)) | None => T::all()[0],
        }
    }

    pub fn number<T: FromStr + PartialOrd + ToString>(
        &self,
        field: Field,
        range: RangeInclusive<T>,
    ) -> Result<T, String> {
        match self.text(field).trim().parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(say!(
                "field-needs-number",
                field = field.label(),
                least = range.start().to_string(),
                most = range.end().to_string()
            )),
        }
    }

    /// A whole number, unless the field is empty.
    pub fn optional<T: FromStr>(&self, field: Field) -> Result<Option<T>, String> {
        let typed = self.text(field).trim();
        if typed.is_empty() {
            return Ok(None);
        }
        match typed.parse() {
            Ok(number) => Ok(Some(number)),
            Err(_) => Err(say!("field-needs-number-or-nothing", field = field.label())),
        }
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Intent> {
        let count = self.fields.len();
        match key {
            key!(enter) => return Some(Intent::Submit),
            key!(down) | key!(tab) => self.focus = Direction::Forward.cycle(self.focus, count),
            key!(up) | key!(backtab) => self.focus = Direction::Back.cycle(self.focus, count),
            _ => self.fields[self.focus].1.press(key),
        }
        None
    }

    /// The two buttons come after the fields.
    pub(super) fn click(&mut self, index: usize) -> Option<Intent> {
        if index == self.fields.len() {
            return Some(Intent::Submit);
        }
        let Some((_, value)) = self.fields.get_mut(index) else {
            return Some(Intent::Dismiss);
        };
        if matches!(value, Value::OneOf { .. }) {
            value.press(key!(right));
        }
        self.focus = index;
        None
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let theme = canvas.theme;
        let width = WIDTH.min(window.width - 2);
        let (remark, style) = match (&self.error, self.note) {
            (Some(error), _) => (error.clone(), theme.trouble()),
            (None, Some(note)) => (note.to_string(), theme.quiet()),
            (None, None) => (String::new(), Style::new()),
        };
        let remark_lines = wrap(&remark, width - 2).len().max(1);
        let mut area = panel::room(window, width, self.fields.len() + remark_lines + 1);
        panel::draw(canvas, area, &self.title.to_string());
        self.draw_buttons(canvas, inset(take_bottom(&mut area, 1)));
        for index in 0..self.fields.len() {
            self.draw_field(canvas, inset(take_top(&mut area, 1)), index);
        }
        canvas.paragraph(&mut area, &remark, style);
    }

    fn draw_field(&self, canvas: &mut Canvas, mut row: Rect, index: usize) {
        let theme = canvas.theme;
        let (field, value) = &self.fields[index];
        let (focus, label_style, choice_style) = if index == self.focus {
            (Focus::Here, theme.strong(), theme.chosen())
        } else {
            (Focus::Elsewhere, theme.quiet(), Style::new())
        };
        canvas.clickable(row, Target::InDialog(index));
        let label = field.label().to_string();
        let widths = self
            .fields
            .iter()
            .map(|(field, _)| field.label().to_string().width());
        let gap = widths.max().unwrap_or(0) + 2 - label.width();
        canvas.span(
            &mut row,
            Span::styled(label + &" ".repeat(gap), label_style),
        );
        match value {
            Value::Text(text) => text.draw(canvas, row, focus),
            Value::OneOf { labels, chosen } => {
                let (label, remark) = &labels[*chosen];
                canvas.span(&mut row, Span::styled(format!("< {label} >"), choice_style));
                if let Some(remark) = remark {
                    canvas.span(&mut row, Span::styled(format!(" {remark}"), theme.quiet()));
                }
            }
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, mut row: Rect) {
        let theme = canvas.theme;
        let buttons = [
            (key!(enter), word!("answer-ok")),
            (key!(esc), word!("answer-cancel")),
        ];
        for (n, (key, label)) in buttons.into_iter().enumerate() {
            let button = Span::styled(format!("{} {label}   ", key_name(key)), theme.strong());
            canvas.button(&mut row, button, Target::InDialog(self.fields.len() + n));
        }
        let advice = say!("form-next-field");
        if self.fields.len() > 1 && advice.width() <= row.width.into() {
            canvas.span(&mut row, Span::styled(advice, theme.quiet()));
        }
    }
}
