//! Design notes, and what their evidence shows.

use super::scene::letter;
use super::search::{door, key};
use super::{Phrase, cell, effect, list, moves, phrase};
use crate::maze::{Cell, Effect};
use crate::search::{Arrival, Budget, Evidence, FatalMove, Note};

pub(crate) fn note(note: Note) -> Phrase {
    match note {
        Note::Keyless(it) => phrase!("door-has-no-key", door = door(it)),
        Note::Doorless(it) => phrase!("key-has-no-door", key = key(it)),
        Note::OutOfReach(it) => phrase!("key-out-of-reach", key = key(it)),
        Note::Spare(it) => phrase!("key-never-needed", key = key(it)),
        Note::Skippable(it) => phrase!("key-can-be-skipped", key = key(it)),
        Note::Undecided(it) => phrase!("key-undecided", key = key(it)),
        Note::Either(letters) => {
            let mut names: Vec<Phrase> = letters.letters().map(|it| letter(it.key(), it)).collect();
            let last = names.pop().unwrap_or_default();
            phrase!(
                "either-key-needed",
                rest = Phrase::joined(names, ", "),
                last = last
            )
        }
        Note::Bypassed { letter, at, .. } => {
            phrase!("door-walked-round", door = door(letter), at = at)
        }
        Note::GuardsNothing(it, at) => phrase!("door-guards-nothing", door = door(it), at = at),
        Note::NeededDecoy(it) => phrase!("decoy-is-needed", key = key(it)),
        Note::Stuck(Some(fatal)) => phrase!(
            "can-get-stuck",
            length = moves(fatal.moves),
            deed = fatal_move(fatal)
        ),
        Note::Stuck(None) => phrase!("can-get-stuck-somehow"),
        Note::MayGetStuck => phrase!("may-get-stuck"),
        Note::ExitOutOfReach { at, others: 0 } => phrase!("exit-out-of-reach", at = at),
        Note::ExitOutOfReach { at, others } => {
            phrase!("exits-out-of-reach", at = at, count = others)
        }
        Note::Idle {
            cell: kind,
            number,
            at,
        } => {
            let thing = if kind == Cell::Coin {
                effect(Effect::TookCoin(number))
            } else if kind == Cell::Gate {
                effect(Effect::PaidGate(number))
            } else {
                cell(kind)
            };
            phrase!("does-no-work", thing = thing, at = at)
        }
        Note::Unspent {
            budget,
            spare,
            given,
        } => {
            let all = match budget {
                Budget::Breaks => phrase!("breaks", count = given),
                Budget::Jumps => phrase!("jumps", count = given),
            };
            if spare == given {
                phrase!("budget-not-needed", all = all)
            } else {
                phrase!("budget-partly-needed", count = given - spare, all = all)
            }
        }
    }
}

fn fatal_move(fatal: FatalMove) -> Phrase {
    let at = fatal.to;
    match fatal.effect {
        _ if fatal.is_jump => phrase!("fatal-jump", at = at),
        Effect::PaidGate(_) => phrase!("fatal-gate", gate = effect(fatal.effect), at = at),
        Effect::Switched => phrase!("fatal-switch", at = at),
        Effect::BrokeWall => phrase!("fatal-break", at = at),
        Effect::Nothing
        | Effect::Opened(_)
        | Effect::TookKey(_)
        | Effect::TookItem(_)
        | Effect::TookCoin(_) => phrase!("fatal-step", from = fatal.from, at = at),
    }
}

pub(crate) fn arrival(arrival: Arrival) -> Phrase {
    match arrival {
        Arrival::After { moves: 0, .. } => phrase!("walk-begins"),
        Arrival::After { moves: count, .. } => phrase!("walk-takes", length = moves(count)),
        Arrival::Never => phrase!("walk-none"),
        Arrival::NotKnownYet => phrase!("walk-not-known-yet"),
        Arrival::TooManyStates => phrase!("walk-not-known"),
    }
}

/// What is drawn for a note, and then how to close its gap.
pub(crate) fn evidence(note: Note, evidence: &Evidence) -> Phrase {
    let drawn = drawn(note, evidence);
    if evidence.gap.is_empty() {
        return drawn;
    }
    let cells = list(evidence.gap.iter().map(ToString::to_string)).strong();
    drawn.then(" ").then(match note.place() {
        Some(_) => phrase!("gap-round-door", cells = cells),
        None => phrase!("gap-past-key", cells = cells),
    })
}

/// What the marked cells are.
pub(crate) fn marked(note: Note, evidence: &Evidence) -> Phrase {
    if matches!(note, Note::Stuck(_)) {
        phrase!("sign-fatal")
    } else if evidence.gap.is_empty() {
        phrase!("sign-noted")
    } else {
        phrase!("sign-gap")
    }
}

fn drawn(note: Note, evidence: &Evidence) -> Phrase {
    let length = moves(evidence.way.len().saturating_sub(1));
    let first_letter = note.letters().letters().next();
    let first_door = first_letter.map(door).unwrap_or_default();
    match note {
        Note::Keyless(_) if evidence.has_region() => phrase!("evidence-keyless", door = first_door),
        Note::Keyless(_) => phrase!("evidence-no-key", door = first_door),
        Note::Stuck(Some(fatal)) => phrase!("evidence-stuck", deed = fatal_move(fatal)),
        Note::Stuck(None) => phrase!("evidence-stuck-somehow"),
        Note::MayGetStuck => phrase!("evidence-may-get-stuck"),
        Note::ExitOutOfReach { .. } => phrase!("evidence-exits"),
        Note::Idle {
            cell: Cell::Coin, ..
        } => phrase!("evidence-idle-coin", length = length),
        Note::Idle { .. } => phrase!("evidence-idle", length = length),
        Note::Unspent { .. } => phrase!("evidence-unspent", length = length),
        Note::Doorless(_) => phrase!("evidence-doorless", door = first_door),
        Note::OutOfReach(_) => phrase!("evidence-out-of-reach"),
        Note::Spare(_) | Note::Skippable(_) | Note::Either(_) => {
            phrase!("evidence-route", length = length, door = first_door)
        }
        Note::Bypassed { .. } => phrase!("evidence-way-round", length = length, door = first_door),
        Note::Undecided(_) => phrase!("evidence-undecided", door = first_door),
        Note::GuardsNothing(..) => phrase!("evidence-dead-end"),
        Note::NeededDecoy(_) => phrase!("evidence-needed-decoy", door = first_door),
    }
}
