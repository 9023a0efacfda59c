//! Telling one move, as Search, Route and Play all do.

use crate::scene::Try;
use crate::tui::theme::Theme;
use crate::tui::widgets::arrow;
use crate::words::{self, Phrase, phrase, scene as told};

/// `▸ (2,8) `, to stand before what became of a move.
pub(super) fn lead(theme: Theme, attempt: &Try) -> Phrase {
    let place = attempt.to.map(|to| to.to_string()).unwrap_or_default();
    format!("{} {place:<5} ", arrow(theme, attempt.step)).into()
}

/// A move that someone made or tried by hand, with no `visited` to ask.
pub(super) fn walked(attempt: &Try) -> Phrase {
    let way = words::direction(attempt.step);
    match told::obstacle(attempt).or_else(|| told::deed(attempt.effect)) {
        Some(what) => phrase!("move-and-result", way = way, what = what.strong()),
        None => phrase!("last-move", way = way),
    }
}
