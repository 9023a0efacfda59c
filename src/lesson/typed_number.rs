//! The answer to a question that asks for a number, and what a wrong one would have meant.

use super::page::Base;
use crate::maze::{Effect, Letter};
use crate::words::{self, Phrase, phrase};

/// The playground shows this many bits for keys.
const KEY_BITS: usize = 6;

pub(crate) struct Number {
    pub(super) right: u32,
    pub(super) base: Base,
    pub(super) meaning: Meaning,
    /// The number that each would give, and what is wrong with it. The first that fits is told.
    pub(super) common_errors: Vec<(u32, Phrase)>,
}

/// What a number stands for, which explains an answer that is no common error.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Keys,
    Items(usize),
    SharedBits,
    Breaks,
    Switch,
    /// Of all those that this many keys can make.
    Masks(usize),
}

impl Number {
    pub fn prompt(&self) -> Phrase {
        match self.base {
            Base::Binary => phrase!("lesson-type-bits"),
            Base::Decimal => phrase!("lesson-type-number"),
        }
    }

    /// What is wrong with these digits, which must be in the base that was asked for.
    pub(super) fn fault(&self, digits: &str) -> Option<Phrase> {
        let binary = u32::from_str_radix(digits, 2).ok();
        let decimal = digits.parse().ok();
        let is_mask = !matches!(
            self.meaning,
            Meaning::Breaks | Meaning::Switch | Meaning::Masks(_)
        );
        let (as_asked, otherwise, reminder) = match self.base {
            Base::Binary => (binary, decimal, phrase!("wrong-not-binary")),
            Base::Decimal => (decimal, binary, phrase!("wrong-not-decimal")),
        };
        if as_asked == Some(self.right) {
            return None;
        }
        if is_mask && otherwise == Some(self.right) {
            return Some(reminder);
        }
        let looks_binary = self.base == Base::Binary || digits.starts_with('0') || digits.len() > 2;
        let value = binary
            .filter(|_| is_mask && looks_binary)
            .or(decimal)
            .unwrap_or(u32::MAX);
        let error = self.common_errors.iter().find(|(wrong, _)| *wrong == value);
        Some(match error {
            Some((_, fault)) => fault.clone(),
            None => self.meaning.explain(value),
        })
    }
}

impl Meaning {
    pub fn width(self) -> usize {
        match self {
            Self::Items(count) => count,
            Self::Switch => 1,
            Self::Keys | Self::SharedBits | Self::Breaks | Self::Masks(_) => KEY_BITS,
        }
    }

    pub fn bits(self, mask: u32) -> String {
        format!("{mask:0width$b}", width = self.width())
    }

    fn explain(self, value: u32) -> Phrase {
        let width = self.width();
        let mask = self.bits(value);
        let held = |pickup: fn(usize) -> Effect| {
            let set = (0..width).filter(|bit| value >> bit & 1 == 1);
            let things = words::list(set.map(pickup).map(words::effect));
            phrase!("wrong-held", mask = &mask, value = value, things = things)
        };
        match self {
            Self::Switch => phrase!("wrong-not-a-bit"),
            Self::Breaks => phrase!("wrong-breaks", count = value),
            Self::Masks(keys) if value < 1 << keys => phrase!("wrong-too-few", count = value),
            Self::Masks(_) => phrase!("wrong-too-many", count = value),
            Self::Keys | Self::Items(_) | Self::SharedBits if value >> width != 0 => {
                phrase!("wrong-too-wide", value = value, width = width)
            }
            Self::SharedBits => phrase!("wrong-shared", mask = mask),
            Self::Keys | Self::Items(_) if value == 0 => phrase!("wrong-nothing-held"),
            Self::Keys => held(|bit| Effect::TookKey(Letter::nth(bit))),
            Self::Items(_) => held(Effect::TookItem),
        }
    }
}
