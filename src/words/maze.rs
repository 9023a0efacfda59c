//! The names of what lies in a maze and what happens there.

use super::{Ink, Phrase, Word, phrase};
use crate::format::Format;
use crate::maze::{Cell, Effect, Missing, Move};

pub(crate) fn cell(cell: Cell) -> Phrase {
    match cell {
        Cell::Floor => phrase!("floor"),
        Cell::Wall => phrase!("wall"),
        Cell::Start => phrase!("start"),
        Cell::Exit => phrase!("exit"),
        Cell::StartOnExit => phrase!("start-on-exit"),
        Cell::Item => phrase!("item"),
        Cell::Coin => phrase!("coin"),
        Cell::Gate => phrase!("gate"),
        Cell::Switch => phrase!("switch"),
        Cell::ShutBarrier => phrase!("shut-barrier"),
        Cell::OpenBarrier => phrase!("open-barrier"),
        Cell::Key(letter) => phrase!("key", letter = letter.key()).inked(Ink::Key(letter)),
        Cell::Door(letter) => phrase!("door", letter = letter.door()).inked(Ink::Key(letter)),
    }
}

/// What a move met: `key a`, `item 2`.
pub(crate) fn effect(effect: Effect) -> Phrase {
    match effect {
        Effect::Nothing => Phrase::default(),
        Effect::Opened(letter) => cell(Cell::Door(letter)),
        Effect::TookKey(letter) => cell(Cell::Key(letter)),
        Effect::TookItem(item) => phrase!("numbered-item", number = item),
        Effect::BrokeWall => phrase!("break"),
        Effect::TookCoin(coin) => phrase!("numbered-coin", number = coin),
        Effect::PaidGate(gate) => phrase!("numbered-gate", number = gate),
        Effect::Switched => cell(Cell::Switch),
    }
}

pub(crate) fn direction(step: Move) -> Phrase {
    match step {
        Move::UP => phrase!("up"),
        Move::DOWN => phrase!("down"),
        Move::LEFT => phrase!("left"),
        Move::RIGHT => phrase!("right"),
        _ => phrase!("jump"),
    }
}

pub(crate) fn missing(missing: Missing) -> Phrase {
    match missing {
        Missing::Start => phrase!("no-start"),
        Missing::Exit => phrase!("no-exit"),
        Missing::Both => phrase!("no-start-or-exit"),
    }
}

pub(crate) fn moves(count: usize) -> Phrase {
    phrase!("moves", count = count)
}

/// `2 breaks` and `1 jump`, without what there is none of.
pub(super) fn budgets(breaks: u16, jumps: u16) -> Vec<Phrase> {
    let breaks = (breaks > 0).then(|| phrase!("breaks", count = breaks));
    let jumps = (jumps > 0).then(|| phrase!("jumps", count = jumps));
    breaks.into_iter().chain(jumps).collect()
}

/// What a format's problem asks for, in a few words. The message's id is the format's name.
pub(crate) fn problem_of(format: Format) -> Word {
    Word(format.name())
}

/// The length of a whole route, with the judge's own figure where that counts cells.
pub(crate) fn length(format: Format, count: usize) -> Phrase {
    if format.counts_cells() {
        phrase!("moves-and-cells", moves = moves(count), cells = count + 1)
    } else {
        moves(count)
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list(parts: impl IntoIterator<Item = impl Into<Phrase>>) -> Phrase {
    let mut parts: Vec<Phrase> = parts.into_iter().map(Into::into).collect();
    match parts.pop() {
        Some(last) if !parts.is_empty() => {
            phrase!("list", rest = Phrase::joined(parts, ", "), last = last)
        }
        only => only.unwrap_or_default(),
    }
}
