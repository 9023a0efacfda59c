//! One line of text being typed.

use crokey::key;
use crossterm::event::Event;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::format::printable;
use crate::tui::keymap::{Key, character};
use crate::tui::widgets::Canvas;

pub(super) const MAX_LENGTH: usize = 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Focus {
    Here,
    Elsewhere,
}

#[derive(Default)]
pub(super) struct TextField {
    input: Input,
    /// The suggested text is selected: typing replaces it, and moving keeps it.
    is_selected: bool,
}

impl TextField {
    pub fn suggesting(text: &str) -> Self {
        Self {
            input: Input::new(printable(text)),
            is_selected: !text.is_empty(),
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn press(&mut self, key: Key) {
        let typed = character(key);
        if self.is_selected && (typed.is_some() || key == key!(delete)) {
            self.input.reset();
        }
        self.is_selected = false;
        match typed {
            Some(_) if self.text().len() >= MAX_LENGTH => {}
            Some(c) => {
                for c in printable(&c.to_string()).chars() {
                    self.input.handle(InputRequest::InsertChar(c));
                }
            }
            None => {
                if let Some(request) = to_input_request(&Event::Key(key.into())) {
                    self.input.handle(request);
                }
            }
        }
    }

    /// Fills `row`. The brackets show an empty field where there is no colour.
    pub fn draw(&self, canvas: &mut Canvas, mut row: Rect, focus: Focus) {
        if row.width < 4 || row.height == 0 {
            return;
        }
        let theme = canvas.theme;
        canvas.put(row.right() - 1, row.y, ']', theme.quiet());
        canvas.span(&mut row, Span::styled("[", theme.quiet()));
        row.width -= 1;

        let mut text = Span::raw(self.text());
        if focus == Focus::Here && self.is_selected {
            text = text.style(theme.chosen());
        }
        // Two columns stay free for the cursor, which may be on a wide letter.
        let scroll = self.input.visual_scroll(usize::from(row.width) - 2);
        Paragraph::new(text)
            .style(theme.field())
            .scroll((0, scroll as u16))
            .render(row, canvas.buffer);
        if focus == Focus::Here {
            let x = row.x + self.input.visual_cursor().saturating_sub(scroll) as u16;
            if let Some(cell) = canvas.buffer.cell_mut((x, row.y)) {
                cell.set_style(theme.chosen());
                if self.input.cursor() == self.text().chars().count() {
                    cell.set_char('_');
                }
            }
        }
    }
}
