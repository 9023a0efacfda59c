//! A search state: a place, and what is carried there.

use super::{Letter, Position, set_bits};

/// The keys held, one bit a letter: `a` is bit 0, so {a, c} is `000101` = 5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct KeySet(u32);

impl KeySet {
    /// The set as a bitmask.
    pub fn bits(self) -> u32 {
        self.0
    }

    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub(crate) fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.index())
    }

    pub(crate) fn of(letter: Letter) -> Self {
        Self::default().with(letter)
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub(crate) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn is_within(self, others: Self) -> bool {
        self.without(others).is_empty()
    }

    pub(crate) fn has(self, letter: Letter) -> bool {
        self.0 >> letter.index() & 1 == 1
    }

    pub(crate) fn letters(self) -> impl Iterator<Item = Letter> {
        set_bits(self.0.into())
            .take_while(|&bit| bit < Letter::COUNT)
            .map(Letter::nth)
    }
}

impl FromIterator<Letter> for KeySet {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::default(), Self::with)
    }
}

/// The items held, one bit each, numbered in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ItemSet(u32);

impl ItemSet {
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub fn first(count: usize) -> Self {
        (0..count).fold(Self(0), Self::with)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn with(self, item: usize) -> Self {
        Self(self.0 | 1 << item)
    }

    pub fn has(self, item: usize) -> bool {
        self.0 >> item & 1 == 1
    }
}

/// Everything in a state but the place. Each value is one layer of `visited`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Inventory {
    pub keys: KeySet,
    pub items: ItemSet,
    pub breaks: u16,
    /// One byte, so that the whole is 16: a trace may keep millions of these.
    pub jumps: u8,
    /// The coins taken, a bit each in reading order. Spending one does not clear its bit.
    pub coins: u16,
    /// The gates opened, in the same way.
    pub gates: u16,
    /// Switches have been pressed an odd number of times.
    pub is_switched: bool,
}

impl Inventory {
    /// How many keys and items it has.
    pub fn pickups(self) -> usize {
        self.keys.count() + self.items.bits().count_ones() as usize
    }

    /// How many coins are left to spend.
    pub fn purse(self) -> u32 {
        self.coins.count_ones() - self.gates.count_ones()
    }

    pub fn has_masks_of(self, other: Self) -> bool {
        self.keys == other.keys && self.items == other.items
    }
}

/// Where the walker stands and what it carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) at: Position,
    pub(crate) held: Inventory,
}

impl State {
    /// The cell that the walker stands on.
    pub fn position(&self) -> Position {
        self.at
    }

    /// The keys held.
    pub fn keys(&self) -> KeySet {
        self.held.keys
    }

    /// The items held: bit 0 is the first item in reading order.
    pub fn items(&self) -> u32 {
        self.held.items.bits()
    }

    /// How many more walls may be broken.
    pub fn breaks_left(&self) -> u32 {
        self.held.breaks.into()
    }

    /// How many more jumps may be made.
    pub fn jumps_left(&self) -> u32 {
        self.held.jumps.into()
    }

    /// The coins taken, spent or not: bit 0 is the first coin in reading order.
    pub fn coins(&self) -> u32 {
        self.held.coins.into()
    }

    /// The gates opened: bit 0 is the first gate in reading order.
    pub fn gates(&self) -> u32 {
        self.held.gates.into()
    }

    /// Whether the barriers are the other way round from how they began.
    pub fn is_switched(&self) -> bool {
        self.held.is_switched
    }
}
