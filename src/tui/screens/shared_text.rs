//! Words that several screens share: one move, and the heading of a queue.

use ratatui::layout::Rect;

use crate::scene::Try;
use crate::tui::geometry::take_left;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, arrow};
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

/// Takes its room off the top of `area`, or off the left of a single line. `detail` gives the
/// length with more words.
pub(super) fn queue_heading(canvas: &mut Canvas, area: &mut Rect, length: usize, detail: Phrase) {
    let heading = |count: Phrase| phrase!("queue").strong().then("  ").then(count.quiet());
    let short = heading(length.to_string().into());
    if area.height == 1 {
        canvas.phrase(area, &short);
        take_left(area, 1);
    } else {
        canvas.one_of(area, [heading(detail), short]);
    }
}
