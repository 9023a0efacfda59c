//! What opens on top of the screen and takes the keys until it is answered.
//!
//! A dialog changes nothing but itself. Its answer is an `Intent`, which the app carries out.

mod browser;
mod chapters;
mod choice;
mod form;
pub(in crate::tui) mod forms;
mod gallery;
mod help;
mod intent;
mod levels;
mod menu;
mod panel;
mod picker;
mod text_field;
mod what_if;

use crokey::key;
use ratatui::layout::Rect;

pub(in crate::tui) use browser::Browser;
pub(in crate::tui) use chapters::chapters;
pub(in crate::tui) use choice::Choice;
pub(in crate::tui) use form::{Field, Form};
pub(in crate::tui) use gallery::Gallery;
pub(in crate::tui) use help::Help;
pub(in crate::tui) use intent::{
    After, Content, Export, FileAction, HowOpened, Intent, Offer, Picture, Purpose,
};
pub(in crate::tui) use levels::{level_list, level_summary};
pub(in crate::tui) use menu::menu;
pub(in crate::tui) use picker::Picker;
pub(in crate::tui) use what_if::{WhatIfList, offer_example};

use super::keymap::{Key, pressed};
use super::widgets::Canvas;
use crate::words::Lang;

pub(in crate::tui) enum Dialog {
    Choice(Choice),
    Form(Form),
    Picker(Picker<Intent>),
    Browser(Browser),
    Gallery(Gallery),
    Help(Help),
    WhatIf(WhatIfList),
}

impl Dialog {
    pub fn has_field(&self) -> bool {
        match self {
            Self::Form(_) | Self::Picker(_) | Self::Browser(_) => true,
            Self::Choice(_) | Self::Gallery(_) | Self::Help(_) | Self::WhatIf(_) => false,
        }
    }

    /// Whether Korean letters are meant as themselves here.
    pub fn takes_any_text(&self) -> bool {
        match self {
            Self::Form(_) | Self::Browser(_) => true,
            Self::Picker(_) => Lang::current() == Lang::Korean,
            Self::Choice(_) | Self::Gallery(_) | Self::Help(_) | Self::WhatIf(_) => false,
        }
    }

    /// How far a dialog can scroll depends on the `window`.
    pub fn press(&mut self, key: Key, window: Rect) -> Option<Intent> {
        if self.has_field() && matches!(key, key!(esc) | key!(ctrl - c)) {
            return Some(Intent::Dismiss);
        }
        match self {
            Self::Choice(choice) => choice.press(key, window),
            Self::Form(form) => form.press(key),
            Self::Picker(picker) => picker.press(key),
            Self::Browser(browser) => browser.press(key),
            Self::Gallery(gallery) => gallery.press(key, window),
            Self::Help(help) => help.press(key, window),
            Self::WhatIf(list) => list.press(key),
        }
    }

    /// `index` is that of a `Target::InDialog`.
    pub fn click(&mut self, index: usize) -> Option<Intent> {
        match self {
            Self::Choice(choice) => choice.intent(index),
            Self::Form(form) => form.click(index),
            Self::Picker(picker) => picker.click(index),
            Self::Browser(browser) => browser.click(index),
            Self::Gallery(gallery) => gallery.click(index),
            Self::Help(_) => Some(Intent::Dismiss),
            Self::WhatIf(list) => list.click(index),
        }
    }

    /// Types the first line.
    pub fn paste(&mut self, text: &str, window: Rect) {
        let line = text.chars().take_while(|c| !['\r', '\n'].contains(c));
        for c in line.take(text_field::MAX_LENGTH) {
            self.press(pressed(crossterm::event::KeyCode::Char(c).into()), window);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, window: Rect) {
        canvas.theme.dim(canvas.buffer);
        match self {
            Self::Choice(choice) => choice.draw(canvas, window),
            Self::Form(form) => form.draw(canvas, window),
            Self::Picker(picker) => picker.draw(canvas, window),
            Self::Browser(browser) => browser.draw(canvas, window),
            Self::Gallery(gallery) => gallery.draw(canvas, window),
            Self::Help(help) => help.draw(canvas, window),
            Self::WhatIf(list) => list.draw(canvas, window),
        }
    }
}
