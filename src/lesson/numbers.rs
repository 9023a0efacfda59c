//! Questions that are answered by typing a number.

use std::collections::HashSet;

use super::page::{Base, Example, third_index};
use super::question::{Answers, Question};
use super::typed_number::{Meaning, Number};
use crate::maze::{Cell, Effect, Move};
use crate::words::{self, Phrase, phrase};

fn typed(text: Phrase, number: Number, solution: Phrase) -> Question {
    Question {
        text,
        answers: Answers::Typed(number),
        solution,
    }
}

pub(super) fn mask_after(example: &Example, step: Move, base: Base) -> Option<Question> {
    let maze = &example.parsed.maze;
    let (next, _) = maze.attempt(example.popped, step).ok()?;
    let at = next.position();
    let (meaning, index, pickup) = if let Cell::Key(letter) = maze.cell(at) {
        (Meaning::Keys, letter.index(), Effect::TookKey(letter))
    } else if maze.cell(at) == Cell::Item {
        let item = maze.number(at);
        (
            Meaning::Items(maze.item_count()),
            item,
            Effect::TookItem(item),
        )
    } else {
        return None;
    };
    let thing = &words::effect(pickup);
    let mask = third_index(example.popped);
    let right = third_index(next);
    let bit = 1 << index;
    let mirrored = right.reverse_bits() >> (32 - meaning.width());
    let common_errors = vec![
        (mask, phrase!("wrong-unchanged", thing = thing)),
        (bit, phrase!("wrong-overwritten", thing = thing)),
        (mask + bit, phrase!("wrong-added")),
        (mask ^ bit, phrase!("wrong-toggled", thing = thing)),
        (mirrored, phrase!("wrong-mirrored")),
    ];

    let from = example.popped.position();
    let before = meaning.bits(mask);
    let text = match base {
        Base::Binary => phrase!("quiz-mask", from = from, mask = before, thing = thing),
        Base::Decimal => phrase!("quiz-value", from = from, mask = before, thing = thing),
    };
    let after = meaning.bits(right);
    let solution = if right == mask {
        phrase!("solution-held", thing = thing, mask = after)
    } else if base == Base::Binary {
        phrase!("solution-mask", thing = thing, mask = after)
    } else {
        let worths = (0..meaning.width()).rev().map(|index| right & 1 << index);
        let terms = worths.filter(|&worth| worth > 0);
        let sum = Phrase::joined(terms.map(|worth| worth.to_string().into()), " + ");
        phrase!("solution-value", mask = after, sum = sum, value = right)
    };
    let number = Number {
        right,
        base,
        meaning,
        common_errors,
    };
    Some(typed(text, number, solution))
}

pub(super) fn door_test(example: &Example, step: Move) -> Option<Question> {
    let maze = &example.parsed.maze;
    let door = maze.cell(maze.neighbour(example.popped.position(), step)?);
    let Cell::Door(letter) = door else {
        return None;
    };
    let meaning = Meaning::SharedBits;
    let mask = example.popped.keys().bits();
    let bit = 1 << letter.index();
    let right = mask & bit;
    let number = Number {
        right,
        base: Base::Binary,
        meaning,
        common_errors: vec![
            (mask | bit, phrase!("wrong-or")),
            (mask, phrase!("wrong-whole-mask")),
            (bit, phrase!("wrong-door-bit")),
            (0, phrase!("wrong-shut")),
            (1, phrase!("wrong-one")),
        ],
    };
    let door = words::cell(door);
    let [mask, bit, result] = [mask, bit, right].map(|value| meaning.bits(value));
    let text = phrase!("quiz-door", door = &door, mask = mask, bit = bit);
    let solution = if maze.attempt(example.popped, step).is_ok() {
        phrase!("solution-open", result = result, door = door)
    } else {
        phrase!("solution-shut", result = result, door = door)
    };
    Some(typed(text, number, solution))
}

pub(super) fn breaks_after(example: &Example, step: Move) -> Option<Question> {
    let from = example.popped;
    let (next, _) = example.parsed.maze.attempt(from, step).ok()?;
    let left = from.breaks_left();
    let right = next.breaks_left();
    let number = Number {
        right,
        base: Base::Decimal,
        meaning: Meaning::Breaks,
        common_errors: vec![(left, phrase!("wrong-free-break"))],
    };
    let at = next.position();
    Some(typed(
        phrase!("quiz-breaks", from = from.position(), left = left, at = at),
        number,
        phrase!("solution-breaks", at = at, right = right),
    ))
}

pub(super) fn switch_after(example: &Example, step: Move) -> Option<Question> {
    let from = example.popped;
    let (next, _) = example.parsed.maze.attempt(from, step).ok()?;
    let (bit, right) = (third_index(from), third_index(next));
    let number = Number {
        right,
        base: Base::Decimal,
        meaning: Meaning::Switch,
        common_errors: vec![(bit | 1, phrase!("wrong-switch-sticks"))],
    };
    let at = next.position();
    Some(typed(
        phrase!("quiz-switch", from = from.position(), bit = bit, at = at),
        number,
        phrase!("solution-switch", bit = bit, right = right),
    ))
}

pub(super) fn how_many_masks(example: &Example) -> Question {
    let masks: HashSet<u32> = example.visited().into_iter().map(third_index).collect();
    let right = masks.len() as u32;
    let keys = example.parsed.maze.letters(Cell::Key).count() as u32;
    let number = Number {
        right,
        base: Base::Decimal,
        meaning: Meaning::Masks(keys as usize),
        common_errors: vec![
            (keys, phrase!("wrong-one-each")),
            (keys + 1, phrase!("wrong-only-counted")),
            (keys * 2, phrase!("wrong-two-each")),
            (right - 1, phrase!("wrong-no-empty-mask")),
        ],
    };
    let product = vec!["2"; keys as usize].join(" x ");
    typed(
        phrase!("quiz-masks", keys = keys),
        number,
        phrase!("solution-masks", product = product, count = right),
    )
}
