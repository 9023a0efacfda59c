//! Which parts of a state a maze uses.

use super::{Cell, KeySet, Maze, Rule};

const MIN_KEY_BITS: usize = 6;

/// The parts of an inventory that one maze uses, and how wide each is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notation {
    pub key_bits: usize,
    pub item_bits: usize,
    pub has_letters: bool,
    /// Those with a key or a door in the maze.
    pub letters: KeySet,
    pub has_breaks: bool,
    pub has_jumps: bool,
    pub coin_bits: usize,
    pub gate_bits: usize,
    pub has_switches: bool,
}

impl Notation {
    pub fn of(maze: &Maze) -> Self {
        let letters = maze.letters_in_use();
        Self {
            key_bits: MIN_KEY_BITS.max((u32::BITS - letters.bits().leading_zeros()) as usize),
            item_bits: maze.item_count(),
            has_letters: !letters.is_empty(),
            letters,
            has_breaks: maze.settings.breaks > 0,
            has_jumps: maze.settings.jumps > 0,
            coin_bits: maze.count(Cell::Coin),
            gate_bits: maze.count(Cell::Gate),
            has_switches: maze.has_rule(Rule::Switches),
        }
    }

    pub fn has_masks(self) -> bool {
        self.has_letters || self.item_bits > 0
    }
}
