//! Ways to write a row of the key table.

use crokey::key;
use crossterm::event::KeyCode;

use super::binding::{Binding, Spelling};
use super::{Key, pressed};
use crate::maze::{Cell, Letter, Move};
use crate::tui::action::{Action, EditAction, PlayAction};
use crate::words::Word;

/// A key for each of the four steps.
type Compass = [(Key, Move); 4];

const ARROWS: Compass = [
    (key!(up), Move::UP),
    (key!(down), Move::DOWN),
    (key!(left), Move::LEFT),
    (key!(right), Move::RIGHT),
];
pub(super) const LETTERS: Compass = [
    (key!(h), Move::LEFT),
    (key!(j), Move::DOWN),
    (key!(k), Move::UP),
    (key!(l), Move::RIGHT),
];
pub(super) const CAPITALS: Compass = [
    (key!(shift - h), Move::LEFT),
    (key!(shift - j), Move::DOWN),
    (key!(shift - k), Move::UP),
    (key!(shift - l), Move::RIGHT),
];
pub(super) const EDGES: Compass = [
    (key!(pageup), Move::UP),
    (key!(pagedown), Move::DOWN),
    (key!(home), Move::LEFT),
    (key!(end), Move::RIGHT),
];

/// `a` to `f` have keys of their own; the rest are in the menu.
pub(in crate::tui) const LETTERS_WITH_KEYS: usize = 6;

fn typing(c: char) -> Key {
    pressed(KeyCode::Char(c).into())
}

pub(in crate::tui) fn bind(keys: &[Key], action: impl Into<Action>, label: Word) -> Binding {
    let action = action.into();
    let keys = keys.iter().map(|&key| (key, action)).collect();
    Binding::new(keys, Spelling::Each, label)
}

/// One action in each direction.
pub(super) fn steer<A: Into<Action>>(
    keys: &[(Key, Move)],
    spelling: Spelling,
    action: fn(Move) -> A,
    label: Word,
) -> Binding {
    let keys = keys.iter().map(|&(key, step)| (key, action(step).into()));
    Binding::new(keys.collect(), spelling, label)
}

pub(super) fn arrows<A: Into<Action>>(action: fn(Move) -> A, label: Word) -> Binding {
    let keys = [ARROWS, LETTERS].concat();
    steer(&keys, Spelling::ArrowsThenRun, action, label)
}

pub(super) fn letters(kind: fn(Letter) -> Cell, label: Word) -> Binding {
    let place = |cell| EditAction::Place(cell).into();
    let mut cells = Letter::all().map(kind);
    let keys = cells
        .by_ref()
        .take(LETTERS_WITH_KEYS)
        .map(|cell| (typing(cell.symbol().into()), place(cell)))
        .collect();
    let mut binding = Binding::new(keys, Spelling::Range, label);
    binding.menu_only = cells.map(place).collect();
    binding
}

pub(super) fn jumps(label: Word) -> Binding {
    let keys = ('1'..='8')
        .zip(Move::JUMPS)
        .map(|(digit, jump)| (typing(digit), PlayAction::Go(jump).into()))
        .collect();
    Binding::new(keys, Spelling::Range, label)
}
