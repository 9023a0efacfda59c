//! The mistakes, and what comes of them.

use super::scene::state;
use super::{Phrase, cell, length, look_up, phrase};
use crate::format::Format;
use crate::maze::{Blocked, Cell, Notation, State};
use crate::mistakes::{Mistake, Reply, Verdict, Why};

/// A few words, with no full stop.
pub(crate) fn title(mistake: Mistake) -> Phrase {
    look_up(&format!("mistake-{}", mistake.name()), Vec::new())
}

/// A short paragraph.
pub(crate) fn explanation(mistake: Mistake) -> Phrase {
    look_up(&format!("about-{}", mistake.name()), Vec::new())
}

/// `9 moves`, `no route`, `crash` or `does not end`.
pub(crate) fn reply(reply: Reply, format: Format) -> Phrase {
    if let Verdict::Answer(answer) = reply.verdict
        && let Ok(moves) = usize::try_from(answer - i64::from(format.counts_cells()))
    {
        return length(format, moves);
    }
    printed(reply.verdict)
}

/// A state as a sentence names it: its place, and what it holds if it has masks or counts.
pub(super) fn named_state(notation: Notation, it: State) -> Phrase {
    let held = state(notation, it.held);
    if held.is_empty() {
        it.at.to_string().into()
    } else {
        phrase!("why-state", at = it.at, held = held)
    }
}

/// What goes wrong at the first wrong step, as a sentence.
pub(crate) fn why((step, why): (usize, Why), notation: Notation) -> Phrase {
    let named = |it| named_state(notation, it);
    match why {
        Why::Dropped(it) => phrase!("why-dropped", step = step, state = named(it)),
        Why::Refused(at) => phrase!("why-refused", step = step, at = at),
        Why::WrongMask { at, held, right } => phrase!(
            "why-wrong-mask",
            step = step,
            at = at,
            held = state(notation, held),
            right = state(notation, right)
        ),
        Why::Erased { at, step: earlier } => {
            phrase!("why-erased", step = step, at = at, earlier = earlier)
        }
        Why::Abandoned(it) => phrase!("why-abandoned", step = step, state = named(it)),
        Why::Overtaken(it) => phrase!("why-overtaken", step = step, state = named(it)),
        Why::GoalMissed(at) => phrase!("why-goal-missed", step = step, at = at),
        Why::Illegal(at, Blocked::Locked(letter)) => phrase!(
            "why-no-key",
            step = step,
            at = at,
            door = cell(Cell::Door(letter)),
            key = cell(Cell::Key(letter))
        ),
        Why::Illegal(at, Blocked::NoCoin) => phrase!("why-no-coin", step = step, at = at),
        Why::Illegal(at, Blocked::Barrier) => phrase!("why-barrier", step = step, at = at),
        Why::Illegal(at, Blocked::Wall | Blocked::Outside | Blocked::NoJumpsLeft) => {
            phrase!("why-illegal", step = step, at = at)
        }
        Why::FalseGoal(at) => phrase!("why-false-goal", step = step, at = at),
        Why::Crashed { index, entries } if step == 0 => {
            phrase!("why-crashed-at-once", index = index, entries = entries)
        }
        Why::Crashed { index, entries } => {
            phrase!("why-crashed", step = step, index = index, entries = entries)
        }
        Why::Copy(it) => phrase!("why-copy", step = step, state = named(it)),
        Why::Endless => phrase!("why-endless", step = step),
        Why::Misread { rows, cols } => phrase!("why-misread", rows = rows, cols = cols),
        Why::Miscounted => phrase!("why-miscounted"),
    }
}

/// What a program prints, with no unit: `9`, `no route`, `crash` or `does not end`.
pub(crate) fn printed(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Answer(-1) => phrase!("no-route"),
        Verdict::Answer(number) => number.to_string().into(),
        Verdict::Crash => phrase!("mistaken-crash"),
        Verdict::Endless => phrase!("mistaken-endless"),
    }
}
