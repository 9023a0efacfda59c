//! A question with a few answers, each on a key.

use super::Dialog;
use crate::tui::app::Intent;

pub(in crate::tui) struct Choice {
    pub title: String,
    pub text: String,
    /// The last one is the safe one, on Esc.
    pub options: Vec<Answer>,
    pub selected: usize,
}

pub(in crate::tui) struct Answer {
    /// Key names; the first is shown.
    pub keys: &'static str,
    pub label: &'static str,
    pub intent: Intent,
}

impl Answer {
    pub fn shown_key(&self) -> &'static str {
        self.keys.split(' ').next().unwrap_or_default()
    }
}

impl Choice {
    pub fn new(title: &str, text: String) -> Self {
        Self {
            title: title.into(),
            text,
            options: Vec::new(),
            selected: 0,
        }
    }

    pub fn notice(title: &str, text: String) -> Dialog {
        Self::new(title, text).or_else("Close", Intent::Dismiss)
    }

    pub fn option(mut self, keys: &'static str, label: &'static str, intent: Intent) -> Self {
        self.options.push(Answer {
            keys,
            label,
            intent,
        });
        self
    }

    /// Replacing loses something, so Enter starts on the option after it.
    pub fn replace_option(self, agreed: Intent) -> Self {
        let choice = self.option("r y", "Replace", agreed);
        Self {
            selected: choice.options.len(),
            ..choice
        }
    }

    pub fn or_else(self, label: &'static str, intent: Intent) -> Dialog {
        Dialog::Choice(self.option("Esc Ctrl-C c n", label, intent))
    }

    pub fn or_cancel(self) -> Dialog {
        self.or_else("Cancel", Intent::Dismiss)
    }

    pub(super) fn press(&mut self, key: &str) -> Option<Intent> {
        let count = self.options.len();
        let answer = match key {
            "Enter" | "Space" => self.options.get(self.selected),
            "Right" | "Down" | "Tab" | "Left" | "Up" | "Shift-Tab" => {
                self.selected = (self.selected
                    + if matches!(key, "Right" | "Down" | "Tab") {
                        1
                    } else {
                        count - 1
                    })
                    % count;
                None
            }
            _ => self.options.iter().find(|option| {
                option
                    .keys
                    .split(' ')
                    .any(|own| own.eq_ignore_ascii_case(key))
            }),
        };
        answer.map(|answer| answer.intent.clone())
    }
}
