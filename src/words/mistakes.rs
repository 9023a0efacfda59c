//! The mistakes, and what comes of them.

use super::scene::state;
use super::{Phrase, Word, cell, length, phrase, word};
use crate::format::Format;
use crate::maze::{Blocked, Cell, Notation, State};
use crate::mistakes::{Mistake, Reply, Verdict, Why};

/// A few words, with no full stop.
pub(crate) fn title(mistake: Mistake) -> Word {
    title_and_explanation(mistake).0
}

/// A short paragraph.
pub(crate) fn explanation(mistake: Mistake) -> Word {
    title_and_explanation(mistake).1
}

fn title_and_explanation(mistake: Mistake) -> (Word, Word) {
    match mistake {
        Mistake::VisitedByCell => (
            word!("mistake-visited-by-cell"),
            word!("about-visited-by-cell"),
        ),
        Mistake::VisitedByCount => (
            word!("mistake-visited-by-count"),
            word!("about-visited-by-count"),
        ),
        Mistake::VisitedByFlag => (
            word!("mistake-visited-by-flag"),
            word!("about-visited-by-flag"),
        ),
        Mistake::VisitedCleared => (
            word!("mistake-visited-cleared"),
            word!("about-visited-cleared"),
        ),
        Mistake::VisitedLatestMask => (
            word!("mistake-visited-latest-mask"),
            word!("about-visited-latest-mask"),
        ),
        Mistake::PlusNotOr => (word!("mistake-plus-not-or"), word!("about-plus-not-or")),
        Mistake::XorNotOr => (word!("mistake-xor-not-or"), word!("about-xor-not-or")),
        Mistake::MaskOverwritten => (
            word!("mistake-mask-overwritten"),
            word!("about-mask-overwritten"),
        ),
        Mistake::EqualsOne => (word!("mistake-equals-one"), word!("about-equals-one")),
        Mistake::NoShift => (word!("mistake-no-shift"), word!("about-no-shift")),
        Mistake::MaskLeaks => (word!("mistake-mask-leaks"), word!("about-mask-leaks")),
        Mistake::KeyErased => (word!("mistake-key-erased"), word!("about-key-erased")),
        Mistake::DoorErased => (word!("mistake-door-erased"), word!("about-door-erased")),
        Mistake::KeyUsedUp => (word!("mistake-key-used-up"), word!("about-key-used-up")),
        Mistake::StartBlocked => (word!("mistake-start-blocked"), word!("about-start-blocked")),
        Mistake::FirstExitOnly => (
            word!("mistake-first-exit-only"),
            word!("about-first-exit-only"),
        ),
        Mistake::ExitTooEarly => (
            word!("mistake-exit-too-early"),
            word!("about-exit-too-early"),
        ),
        Mistake::NearestFirst => (word!("mistake-nearest-first"), word!("about-nearest-first")),
        Mistake::StackNotQueue => (
            word!("mistake-stack-not-queue"),
            word!("about-stack-not-queue"),
        ),
        Mistake::MarkOnPop => (word!("mistake-mark-on-pop"), word!("about-mark-on-pop")),
        Mistake::GoalOnPush => (word!("mistake-goal-on-push"), word!("about-goal-on-push")),
        Mistake::TooFewMasks => (word!("mistake-too-few-masks"), word!("about-too-few-masks")),
        Mistake::SidesSwapped => (word!("mistake-sides-swapped"), word!("about-sides-swapped")),
        Mistake::OffByOne => (word!("mistake-off-by-one"), word!("about-off-by-one")),
    }
}

/// `9 moves`, `no route`, `crash` or `does not end`.
pub(crate) fn reply(reply: Reply, format: Format) -> Phrase {
    match reply.verdict {
        Verdict::Answer(-1) => phrase!("no-route"),
        Verdict::Answer(printed) => {
            match (printed as usize).checked_sub(format.counts_cells().into()) {
                Some(moves) => length(format, moves),
                None => printed.to_string().into(),
            }
        }
        Verdict::Crash => phrase!("mistaken-crash"),
        Verdict::Endless => phrase!("mistaken-endless"),
    }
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

/// What goes wrong at the turning point, as a sentence.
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
