//! How masks and counts are written, the same on screen, in `--explain` and in pictures.

use super::{Cell, Inventory, ItemSet, KeySet, Maze};

const MIN_KEY_BITS: usize = 6;

/// The parts of an inventory that one maze uses, and how wide each is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notation {
    pub key_bits: usize,
    pub item_bits: usize,
    pub has_letters: bool,
    pub has_breaks: bool,
    pub has_jumps: bool,
}

impl Notation {
    pub fn of(maze: &Maze) -> Self {
        let letters = maze.letters(Cell::Key).bits() | maze.letters(Cell::Door).bits();
        Self {
            key_bits: MIN_KEY_BITS.max((u32::BITS - letters.leading_zeros()) as usize),
            item_bits: maze.item_count(),
            has_letters: letters != 0,
            has_breaks: maze.settings.breaks > 0,
            has_jumps: maze.settings.jumps > 0,
        }
    }

    pub fn keys(self, keys: KeySet) -> String {
        format!("{:0width$b}", keys.bits(), width = self.key_bits)
    }

    pub fn items(self, items: ItemSet) -> String {
        format!("{:0width$b}", items.bits(), width = self.item_bits)
    }

    /// A layer's name: `000101 *01 B2 J1` is keys a and c, item 0, two breaks and one jump left.
    pub fn label(self, held: Inventory) -> String {
        let others = self.item_bits > 0 || self.has_breaks || self.has_jumps;
        let parts = [
            (self.has_letters || !others).then(|| self.keys(held.keys)),
            (self.item_bits > 0).then(|| format!("*{}", self.items(held.items))),
            self.has_breaks.then(|| format!("B{}", held.breaks)),
            self.has_jumps.then(|| format!("J{}", held.jumps)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// `1 move`, `2 moves`.
pub(crate) fn count_of(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn list_of(words: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<String> = words.into_iter().map(|word| word.to_string()).collect();
    match words.as_slice() {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}
