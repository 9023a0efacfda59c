//! What the searches find: a route, why there is none, or why there is no answer.

use std::fmt;

use super::{Phrase, budgets, cell, effect, list, missing, phrase, say, scene};
use crate::maze::{Cell, Effect, Letter};
use crate::search::{Cause, Leg, Milestone, Root, SolveError, Wanted};

pub(crate) fn leg_target(leg: &Leg) -> Phrase {
    match leg.pickup {
        Some(pickup) => effect(pickup),
        None => cell(Cell::Exit),
    }
}

pub(crate) fn milestone(milestone: &Milestone) -> Phrase {
    if !milestone.jumped {
        effect(milestone.effect)
    } else if milestone.effect == Effect::Nothing {
        phrase!("jump")
    } else {
        phrase!("jump-to", thing = effect(milestone.effect))
    }
}

pub(super) fn key(letter: Letter) -> Phrase {
    cell(Cell::Key(letter))
}

pub(super) fn door(letter: Letter) -> Phrase {
    cell(Cell::Door(letter))
}

fn wanted(wanted: Wanted) -> Phrase {
    match wanted {
        Wanted::OnlyExit => phrase!("the-exit"),
        Wanted::AnyExit => phrase!("every-exit"),
        Wanted::Item(at) => phrase!("the-item-at", at = at),
        Wanted::Key(letter) => key(letter),
    }
}

fn root(root: &Root) -> Phrase {
    match root {
        Root::WalledOff(item @ Wanted::Item(_)) => phrase!("item-walled-off", item = wanted(*item)),
        Root::WalledOff(thing) => phrase!("walled-off", thing = wanted(*thing)),
        Root::Keyless(letter) => phrase!("door-has-no-key", door = door(*letter)),
        Root::Ring(letters) => match letters[..] {
            [letter] => phrase!(
                "key-behind-own-door",
                key = key(letter),
                door = door(letter)
            ),
            _ => {
                let name = |&it: &Letter| scene::letter(it.key(), it);
                phrase!(
                    "keys-lock-each-other",
                    keys = list(letters.iter().map(name))
                )
            }
        },
    }
}

/// Why there is no route.
pub(crate) fn cause(cause: &Cause) -> Phrase {
    match cause {
        Cause::Shut(why) => root(why),
        Cause::Beyond(why, thing) => {
            phrase!("so-out-of-reach", why = root(why), thing = wanted(*thing))
        }
        Cause::NoWayBack => phrase!("no-break-to-get-back"),
        Cause::Gates => phrase!("stopped-by-gates"),
        Cause::Barriers => phrase!("stopped-by-barriers"),
        Cause::GatesAndBarriers => phrase!("stopped-by-gates-or-barriers"),
        &Cause::TooFew {
            breaks,
            jumps,
            exit_suffices,
        } => {
            let left = budgets(breaks, jumps);
            if exit_suffices {
                phrase!("too-few-to-exit", left = list(left))
            } else {
                phrase!("too-few-to-finish", left = list(left))
            }
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Draft { lacks, .. } => say!("unsolved-draft", missing = missing(lacks)),
            Self::MemoryLimit { mib } => say!("unsolved-memory", mib = mib),
            Self::Cancelled => say!("unsolved-cancelled"),
        })
    }
}
