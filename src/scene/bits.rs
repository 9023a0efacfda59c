//! What a state holds besides its cell, and the arithmetic that a step does on it.

use strum::VariantArray;

use super::{Operator, Try};
use crate::maze::{Cell, Effect, Inventory, KeySet, Letter, Notation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Part {
    Keys,
    Items,
    /// Those taken, spent or not.
    Coins,
    /// Those opened.
    Gates,
    /// A mask of one bit.
    Switch,
    Breaks,
    Jumps,
}

impl Part {
    /// A mask has a tile for each bit, and a count has one for the whole number.
    pub fn is_mask(self) -> bool {
        match self {
            Self::Keys | Self::Items | Self::Coins | Self::Gates | Self::Switch => true,
            Self::Breaks | Self::Jumps => false,
        }
    }

    /// The symbol that stands before this mask, and before the number of each of its bits.
    pub fn sign(self) -> Option<char> {
        let cell = match self {
            Self::Items => Cell::Item,
            Self::Coins => Cell::Coin,
            Self::Gates => Cell::Gate,
            Self::Switch => Cell::Switch,
            Self::Keys | Self::Breaks | Self::Jumps => return None,
        };
        Some(cell.symbol().into())
    }

    pub fn value(self, held: Inventory) -> u32 {
        match self {
            Self::Keys => held.keys.bits(),
            Self::Items => held.items.bits(),
            Self::Coins => held.coins.into(),
            Self::Gates => held.gates.into(),
            Self::Switch => held.is_switched.into(),
            Self::Breaks => held.breaks.into(),
            Self::Jumps => held.jumps.into(),
        }
    }

    /// 0 if the maze's states do not have this part.
    fn tiles(self, notation: Notation) -> usize {
        match self {
            Self::Keys if notation.has_letters => notation.key_bits,
            Self::Keys => 0,
            Self::Items => notation.item_bits,
            Self::Coins => notation.coin_bits,
            Self::Gates => notation.gate_bits,
            Self::Switch => notation.has_switches.into(),
            Self::Breaks => notation.has_breaks.into(),
            Self::Jumps => notation.has_jumps.into(),
        }
    }
}

/// The value of one part.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub part: Part,
    pub value: u32,
    pub tiles: usize,
}

impl Reading {
    /// What a tile shows. Tile 0 is the lowest bit.
    pub fn digit(self, tile: usize) -> u32 {
        if self.part.is_mask() {
            self.value >> tile & 1
        } else {
            self.value
        }
    }

    pub fn hue(self, tile: usize) -> Option<Letter> {
        (self.part == Part::Keys && tile < Letter::COUNT).then(|| Letter::nth(tile))
    }

    /// A wrong sum can carry past the bits that the maze has.
    pub fn make_room_for(&mut self, value: u32) {
        if self.part.is_mask() {
            self.tiles = self.tiles.max((u32::BITS - value.leading_zeros()) as usize);
        }
    }
}

pub(crate) fn readings(notation: Notation, held: Inventory) -> Vec<Reading> {
    let mut readings = Vec::new();
    for &part in Part::VARIANTS {
        let (value, tiles) = (part.value(held), part.tiles(notation));
        if tiles > 0 {
            let mut reading = Reading { part, value, tiles };
            reading.make_room_for(value);
            readings.push(reading);
        }
    }
    readings
}

/// The coins left to spend. It is no part of a state, as two masks already tell it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Purse {
    pub taken: u32,
    pub spent: u32,
}

impl Purse {
    /// `None` in a maze with no coin and no gate.
    pub fn of(notation: Notation, held: Inventory) -> Option<Self> {
        (notation.coin_bits + notation.gate_bits > 0).then_some(Self {
            taken: held.coins.count_ones(),
            spent: held.gates.count_ones(),
        })
    }
}

/// What the third dimension of `visited` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dimension {
    None,
    Mask,
    Breaks,
    Jumps,
    Switch,
    Mixed,
}

impl Dimension {
    pub fn of(notation: Notation) -> Self {
        let has_coins = notation.coin_bits + notation.gate_bits > 0;
        let all = [
            (notation.has_masks(), Self::Mask),
            (notation.has_breaks, Self::Breaks),
            (notation.has_jumps, Self::Jumps),
            (notation.has_switches, Self::Switch),
            // Coins taken and gates opened are two masks already.
            (has_coins, Self::Mixed),
        ];
        let mut used = all.into_iter().filter(|&(is_used, _)| is_used);
        match (used.next(), used.next()) {
            (None, _) => Self::None,
            (Some((_, only)), None) => only,
            (Some(_), Some(_)) => Self::Mixed,
        }
    }
}

/// `before operator operand = result`, on one part of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sum {
    pub part: Part,
    pub before: u32,
    pub operator: Operator,
    pub operand: u32,
    pub result: u32,
    /// What was met. A door is `Opened` even if it stays shut, and a jump is `Nothing`.
    pub about: Effect,
}

impl Sum {
    pub fn of_effect(held: Inventory, about: Effect) -> Option<Self> {
        let (part, operator, operand) = match about {
            Effect::Nothing => return None,
            Effect::Opened(letter) => (Part::Keys, Operator::And, 1 << letter.index()),
            Effect::TookKey(letter) => (Part::Keys, Operator::Or, 1 << letter.index()),
            Effect::TookItem(item) => (Part::Items, Operator::Or, 1 << item),
            Effect::TookCoin(coin) => (Part::Coins, Operator::Or, 1 << coin),
            Effect::PaidGate(gate) => (Part::Gates, Operator::Or, 1 << gate),
            Effect::Switched => (Part::Switch, Operator::Xor, 1),
            Effect::BrokeWall => (Part::Breaks, Operator::Minus, 1),
        };
        Some(Self::new(part, part.value(held), operator, operand, about))
    }

    fn new(part: Part, before: u32, operator: Operator, operand: u32, about: Effect) -> Self {
        let result = match operator {
            Operator::Or => before | operand,
            Operator::And | Operator::AndEqualsOne | Operator::Clear => before & operand,
            Operator::Plus => before.wrapping_add(operand),
            Operator::Xor => before ^ operand,
            Operator::Assign => operand,
            Operator::Minus => before - operand,
        };
        Self {
            part,
            before,
            operator,
            operand,
            result,
            about,
        }
    }

    /// All the arithmetic of one move, in order.
    fn of_try(attempt: &Try) -> Vec<Self> {
        let Try {
            before,
            held,
            effect,
            ..
        } = *attempt;
        let mut sums = Vec::new();
        // A gate that stays shut sets no bit.
        let is_unpaid = matches!(effect, Effect::PaidGate(_)) && held.gates == before.gates;
        if let Some(right) = Self::of_effect(before, effect).filter(|_| !is_unpaid) {
            let operator = attempt.operator.unwrap_or(right.operator);
            let operand = attempt.bit.unwrap_or(right.operand);
            let sum =
                |operator, operand| Self::new(right.part, right.before, operator, operand, effect);
            sums.push(sum(operator, operand));
            if matches!(effect, Effect::Opened(_)) && held.keys != before.keys {
                sums.push(sum(Operator::Clear, !operand));
            }
        }
        if held.jumps < before.jumps {
            let left = before.jumps.into();
            sums.push(Self::new(
                Part::Jumps,
                left,
                Operator::Minus,
                1,
                Effect::Nothing,
            ));
        }
        sums
    }

    /// Whether it is the test of a door that stays shut.
    pub fn shuts(&self) -> bool {
        (self.operator == Operator::And && self.result == 0)
            || (self.operator == Operator::AndEqualsOne && self.result != 1)
    }

    /// Where there is no room for all, the lowest rank is shown.
    fn rank(&self) -> u8 {
        match self.operator {
            _ if self.shuts() => 0,
            Operator::Or | Operator::Plus | Operator::Xor | Operator::Assign | Operator::Clear => 1,
            Operator::And | Operator::AndEqualsOne => 2,
            Operator::Minus => 3,
        }
    }
}

pub(crate) struct Bits {
    pub readings: Vec<Reading>,
    /// The letters that the maze uses. The other bits can never be set.
    pub letters: KeySet,
    pub purse: Option<Purse>,
    /// The most important first.
    pub sums: Vec<Sum>,
}

impl Bits {
    /// The state that carries `held`, and the moves that it tries.
    pub fn new(notation: Notation, held: Inventory, tries: &[Try]) -> Self {
        let mut sums: Vec<Sum> = Vec::new();
        for attempt in tries {
            let mut own = Sum::of_try(attempt);
            own.retain(|sum| !sums.contains(sum));
            sums.extend(own);
        }
        sums.sort_by_key(Sum::rank);
        let mut readings = readings(notation, held);
        for reading in &mut readings {
            let part = reading.part;
            for sum in sums.iter().filter(|sum| sum.part == part) {
                reading.make_room_for(sum.before | sum.result);
            }
        }
        Self {
            readings,
            letters: notation.letters,
            purse: Purse::of(notation, held),
            sums,
        }
    }
}
