//! What opens on top of the screen and takes the keys until it is answered.

mod choice;
mod form;
mod picker;
mod text_field;

pub(super) use choice::Choice;
pub(super) use form::{Form, Value};
pub(super) use picker::{Picker, Preview, expand_home};
pub(super) use text_field::TextField;

use super::app::Intent;
use super::input::sections;
use super::mode::ModeKind;

pub(super) enum Dialog {
    Choice(Choice),
    Form(Form),
    Picker(Picker),
    Help(Help),
}

pub(super) struct Help {
    /// Keys and what they do; a heading has no keys.
    pub rows: Vec<(&'static str, &'static str)>,
    pub first_shown: usize,
}

/// Rows that a page key moves by.
const PAGE: usize = 10;

/// Where a key moves the choice in a list of `length`, if it is a key that moves.
fn moved(index: usize, length: usize, key: &str) -> Option<usize> {
    let wanted = match key {
        "Up" => index.saturating_sub(1),
        "Down" => index + 1,
        "PgUp" => index.saturating_sub(PAGE),
        "PgDn" => index + PAGE,
        "Home" => 0,
        "End" => length,
        _ => return None,
    };
    Some(wanted.min(length.saturating_sub(1)))
}

impl Dialog {
    pub fn help(mode: ModeKind) -> Self {
        let rows = sections(mode).flat_map(|section| {
            let bindings = section
                .bindings
                .iter()
                .map(|binding| (binding.shown, binding.label));
            [("", section.title)].into_iter().chain(bindings)
        });
        Self::Help(Help {
            rows: rows.collect(),
            first_shown: 0,
        })
    }

    pub fn has_field(&self) -> bool {
        matches!(self, Self::Form(_) | Self::Picker(_))
    }

    /// Whether Korean letters are meant as themselves here.
    pub fn takes_any_text(&self) -> bool {
        match self {
            Self::Form(_) => true,
            Self::Picker(picker) => picker.folder.is_some(),
            Self::Choice(_) | Self::Help(_) => false,
        }
    }

    pub fn press(&mut self, key: &str) -> Option<Intent> {
        match self {
            Self::Choice(choice) => choice.press(key),
            _ if matches!(key, "Esc" | "Ctrl-C") => Some(Intent::Dismiss),
            Self::Form(form) => form.press(key),
            Self::Picker(picker) => picker.press(key),
            Self::Help(help) => {
                let key = match key {
                    "j" => "Down",
                    "k" => "Up",
                    "Space" | "Right" => "PgDn",
                    "Left" => "PgUp",
                    key => key,
                };
                let Some(first) = moved(
                    help.first_shown,
                    help.rows.len().saturating_sub(PAGE / 2),
                    key,
                ) else {
                    return Some(Intent::Dismiss);
                };
                help.first_shown = first;
                None
            }
        }
    }

    pub fn click(&mut self, index: usize) -> Option<Intent> {
        match self {
            Self::Choice(choice) => choice
                .options
                .get(index)
                .map(|option| option.intent.clone()),
            Self::Form(form) => form.click(index),
            Self::Picker(picker) => picker.click(index),
            Self::Help(_) => Some(Intent::Dismiss),
        }
    }

    /// Types the first line.
    pub fn paste(&mut self, text: &str) {
        let line = text
            .split(['\r', '\n'])
            .next()
            .unwrap_or_default()
            .chars()
            .take(text_field::MAX_LENGTH);
        line.for_each(|c| drop(self.press(&c.to_string())));
    }
}
