//! A question with a few answers, each on a key.

use crokey::key;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::{Dialog, FileAction, Intent, panel};
use crate::tui::action::{Direction, Target};
use crate::tui::geometry::{inset, take_bottom, take_top};
use crate::tui::keymap::{Key, character, key_name};
use crate::tui::widgets::canvas::{Canvas, wrap};
use crate::words::{Word, say, word};

const NARROWEST: usize = 30;
const WIDEST: usize = 76;

pub(in crate::tui) struct Choice {
    title: Word,
    text: String,
    /// The last one is the safe one, on Esc.
    answers: Vec<Answer>,
    selected: usize,
    first_line: usize,
}

struct Answer {
    /// The first is shown.
    keys: &'static [Key],
    label: Word,
    intent: Intent,
}

impl Answer {
    fn button(&self) -> [String; 2] {
        [
            format!(" {}", key_name(self.keys[0])),
            format!(" {} ", self.label),
        ]
    }
}

/// Where things go in a window.
struct ChoiceLayout {
    room: Rect,
    lines: Vec<String>,
    text: Rect,
    /// One line, or a line for each.
    buttons: Rect,
}

impl ChoiceLayout {
    fn last_first_line(&self) -> usize {
        self.lines.len().saturating_sub(self.text.height.into())
    }
}

impl Choice {
    pub fn new(title: Word, text: String) -> Self {
        Self {
            title,
            text,
            answers: Vec::new(),
            selected: 0,
            first_line: 0,
        }
    }

    pub fn notice(title: Word, text: String) -> Dialog {
        Self::new(title, text).or_else(word!("answer-close"), Intent::Dismiss)
    }

    pub fn option(mut self, keys: &'static [Key], label: Word, intent: impl Into<Intent>) -> Self {
        self.answers.push(Answer {
            keys,
            label,
            intent: intent.into(),
        });
        self
    }

    /// Replacing loses something, so Enter starts on the option after it.
    pub fn replace_option(self, agreed: FileAction) -> Self {
        let mut choice = self.option(&[key!(r), key!(y)], word!("answer-replace"), agreed);
        choice.selected = choice.answers.len();
        choice
    }

    pub fn or_else(self, label: Word, intent: impl Into<Intent>) -> Dialog {
        let keys = &[key!(esc), key!(ctrl - c), key!(c), key!(n)];
        Dialog::Choice(self.option(keys, label, intent))
    }

    pub fn or_cancel(self) -> Dialog {
        self.or_else(word!("answer-cancel"), Intent::Dismiss)
    }

    /// Whether it asks something, and is not only a notice.
    pub fn is_question(&self) -> bool {
        self.answers.len() > 1
    }

    /// The title and the keys, for a window too small for the rest.
    pub fn summary(&self) -> String {
        let answers: Vec<String> = self
            .answers
            .iter()
            .map(|answer| answer.button().concat().trim().into())
            .collect();
        format!("{}\n{}", self.title, answers.join(", "))
    }

    pub(super) fn intent(&self, index: usize) -> Option<Intent> {
        Some(self.answers.get(index)?.intent.clone())
    }

    pub(super) fn press(&mut self, key: Key, window: Rect) -> Option<Intent> {
        let count = self.answers.len();
        match key {
            key!(enter) | key!(space) => return self.intent(self.selected),
            key!(right) | key!(tab) => {
                self.selected = Direction::Forward.cycle(self.selected, count)
            }
            key!(left) | key!(backtab) => {
                self.selected = Direction::Back.cycle(self.selected, count)
            }
            key!(up) | key!(down) | key!(pageup) | key!(pagedown) | key!(home) | key!(end) => {
                self.scroll_or_select(key, window);
            }
            _ => {
                // Caps Lock does not matter here.
                let small = character(key).map(|c| c.to_ascii_lowercase());
                let is_key = |&own: &Key| own == key || small.is_some() && character(own) == small;
                let index = self
                    .answers
                    .iter()
                    .position(|answer| answer.keys.iter().any(is_key))?;
                return self.intent(index);
            }
        }
        None
    }

    /// Up and Down scroll a text that does not fit, and otherwise go through the answers.
    fn scroll_or_select(&mut self, key: Key, window: Rect) {
        let layout = self.layout(window);
        let last = layout.last_first_line();
        if last > 0 {
            let page = layout.text.height.into();
            self.first_line = panel::moved(key, self.first_line, last, page).unwrap_or(0);
        } else if key == key!(up) {
            self.selected = Direction::Back.cycle(self.selected, self.answers.len());
        } else if key == key!(down) {
            self.selected = Direction::Forward.cycle(self.selected, self.answers.len());
        }
    }

    fn layout(&self, window: Rect) -> ChoiceLayout {
        let button_width = |answer: &Answer| answer.button().concat().width() + 1;
        let buttons_width: usize = self.answers.iter().map(button_width).sum();
        let widest_line = self.text.lines().map(UnicodeWidthStr::width).max();
        let wanted = widest_line
            .unwrap_or(0)
            .max(buttons_width)
            .clamp(NARROWEST, WIDEST);
        let width = (wanted as u16).min(window.width.saturating_sub(4));
        let button_lines = if buttons_width > usize::from(width) + 1 {
            self.answers.len()
        } else {
            1
        };
        let lines = wrap(&self.text, width);
        let room = panel::room(window, width + 2, lines.len() + 1 + button_lines);
        let mut text = room;
        let buttons = take_bottom(&mut text, button_lines as u16);
        take_bottom(&mut text, 1);
        ChoiceLayout {
            room,
            lines,
            text,
            buttons,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let theme = canvas.theme;
        let layout = self.layout(window);
        panel::draw(canvas, layout.room, &self.title.to_string());
        let last = layout.last_first_line();
        let first = self.first_line.min(last);
        let mut text = layout.text;
        for line in layout.lines.iter().skip(first).take(text.height.into()) {
            canvas.line(&mut text, line.as_str());
        }
        panel::scroll_bar(canvas, layout.text, first, last);
        if first < last {
            text.height = 1;
            canvas.line(
                &mut text,
                Span::styled(say!("question-goes-on"), theme.quiet()),
            );
        }

        let mut below = layout.buttons;
        let mut row = Rect::default();
        for (n, answer) in self.answers.iter().enumerate() {
            if below.height > 0 {
                row = inset(take_top(&mut below, 1));
            }
            let style = if n == self.selected {
                theme.chosen()
            } else {
                Style::new()
            };
            let [key, label] = answer.button();
            let target = Target::InDialog(n);
            let key = Span::styled(key, theme.strong().patch(style));
            canvas.button(&mut row, key, target);
            canvas.button(&mut row, Span::styled(label, style), target);
            canvas.span(&mut row, " ");
        }
    }
}
