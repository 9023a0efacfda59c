//! A few labelled fields, submitted together.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::TextField;
use crate::tui::app::{Intent, Purpose};

pub(in crate::tui) enum Value {
    Text(TextField),
    /// The options, and which is chosen.
    OneOf(Vec<&'static str>, usize),
}

pub(in crate::tui) struct Form {
    pub title: &'static str,
    pub fields: Vec<(&'static str, Value)>,
    pub focus: usize,
    /// Shown under the fields while there is no error.
    pub note: &'static str,
    pub error: Option<String>,
    purpose: Purpose,
}

impl Form {
    pub fn new(title: &'static str, purpose: Purpose) -> Self {
        Self {
            title,
            fields: Vec::new(),
            focus: 0,
            note: "",
            error: None,
            purpose,
        }
    }

    pub fn text(mut self, label: &'static str, suggestion: impl Display) -> Self {
        self.fields.push((
            label,
            Value::Text(TextField::suggesting(&suggestion.to_string())),
        ));
        self
    }

    pub fn choice(
        mut self,
        label: &'static str,
        options: impl Into<Vec<&'static str>>,
        chosen: &str,
    ) -> Self {
        let options = options.into();
        let chosen = options
            .iter()
            .position(|&option| option == chosen)
            .unwrap_or(0);
        self.fields.push((label, Value::OneOf(options, chosen)));
        self
    }

    pub fn note(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    pub fn value(&self, label: &str) -> &str {
        match self.fields.iter().find(|(own, _)| *own == label) {
            Some((_, Value::Text(field))) => &field.text,
            Some((_, Value::OneOf(options, chosen))) => options[*chosen],
            None => "",
        }
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        label: &str,
        range: RangeInclusive<T>,
    ) -> Result<T, String> {
        let number = self
            .value(label)
            .trim()
            .parse()
            .ok()
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!(
                "{label} must be a number from {} to {}",
                range.start(),
                range.end()
            )
        })
    }

    /// A whole number, unless the field is empty.
    pub fn optional<T: FromStr>(&self, label: &str) -> Result<Option<T>, String> {
        let typed = Some(self.value(label).trim()).filter(|typed| !typed.is_empty());
        typed
            .map(|typed| {
                typed
                    .parse()
                    .map_err(|_| format!("{label} must be a whole number, or empty"))
            })
            .transpose()
    }

    pub(super) fn press(&mut self, key: &str) -> Option<Intent> {
        let count = self.fields.len();
        match (key, &mut self.fields[self.focus].1) {
            ("Enter", _) => return Some(Intent::Submit(self.purpose)),
            ("Down" | "Tab", _) => self.focus = (self.focus + 1) % count,
            ("Up" | "Shift-Tab", _) => self.focus = (self.focus + count - 1) % count,
            ("Right" | "Space", Value::OneOf(options, chosen)) => {
                *chosen = (*chosen + 1) % options.len()
            }
            ("Left", Value::OneOf(options, chosen)) => {
                *chosen = (*chosen + options.len() - 1) % options.len()
            }
            (_, Value::Text(field)) => field.press(key),
            (_, Value::OneOf(..)) => {}
        }
        None
    }

    /// The two buttons come after the fields.
    pub(super) fn click(&mut self, index: usize) -> Option<Intent> {
        match index.checked_sub(self.fields.len()) {
            Some(0) => Some(Intent::Submit(self.purpose)),
            Some(_) => Some(Intent::Dismiss),
            None => {
                self.focus = index;
                matches!(self.fields[index].1, Value::OneOf(..)).then(|| self.press("Right"))?
            }
        }
    }
}
