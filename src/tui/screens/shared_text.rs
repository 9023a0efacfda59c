//! Words that several screens share: one move, and the heading of a queue.

use ratatui::layout::Rect;

use crate::maze::{Cell, Effect};
use crate::scene::{MoveResult, Try};
use crate::tui::geometry::take_left;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, arrow};
use crate::words::{self, Phrase, phrase};

/// `▸ (2,8) `, to stand before what became of a move.
pub(super) fn lead(theme: Theme, attempt: &Try) -> Phrase {
    let place = attempt.to.map(|to| to.to_string()).unwrap_or_default();
    format!("{} {place:<5} ", arrow(theme, attempt.step)).into()
}

/// A move that someone made or tried by hand, with no `visited` to ask.
pub(super) fn walked(attempt: &Try) -> Phrase {
    if !attempt.outcome.is_entered() {
        return refusal(attempt).strong();
    }
    let (before, held) = (attempt.before, attempt.held);
    let thing = words::effect(attempt.effect);
    let deed = match attempt.effect {
        Effect::Opened(_) => phrase!("walk-opened", door = thing),
        Effect::BrokeWall => phrase!("walk-broke"),
        Effect::Switched => phrase!("walk-switched"),
        Effect::PaidGate(_) if held.gates != before.gates => phrase!("walk-paid", gate = thing),
        Effect::TookKey(_) | Effect::TookItem(_) | Effect::TookCoin(_)
            if (held.keys, held.items, held.coins) != (before.keys, before.items, before.coins) =>
        {
            phrase!("walk-took", thing = thing)
        }
        Effect::Nothing
        | Effect::PaidGate(_)
        | Effect::TookKey(_)
        | Effect::TookItem(_)
        | Effect::TookCoin(_) => {
            return if attempt.step.is_jump() {
                phrase!("walk-jumped")
            } else {
                phrase!("walk-moved", way = words::direction(attempt.step))
            };
        }
    };
    deed.strong()
}

fn refusal(attempt: &Try) -> Phrase {
    let thing = words::effect(attempt.effect);
    match attempt.cell {
        _ if attempt.outcome == MoveResult::NoJumpLeft => phrase!("walk-no-jump"),
        None => phrase!("walk-outside"),
        Some(Cell::Door(letter)) => {
            phrase!(
                "walk-locked",
                door = thing,
                key = words::cell(Cell::Key(letter))
            )
        }
        Some(Cell::Gate) => phrase!("walk-no-coin", gate = thing),
        Some(Cell::ShutBarrier | Cell::OpenBarrier) => phrase!("walk-barrier"),
        Some(_) if attempt.step.is_jump() => phrase!("walk-jump-onto-wall"),
        Some(_) if attempt.outcome == MoveResult::NoBreakLeft => phrase!("walk-no-break"),
        Some(_) => phrase!("walk-wall"),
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
