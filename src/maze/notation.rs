//! How masks and counts are written, the same on screen, in `--explain` and in pictures.

use super::{Inventory, Maze};

const MIN_KEY_BITS: usize = 6;
const MAX_SHORT_BITS: usize = 12;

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
        let letters = maze.letters_in_use().bits();
        Self {
            key_bits: MIN_KEY_BITS.max((u32::BITS - letters.leading_zeros()) as usize),
            item_bits: maze.item_count(),
            has_letters: letters != 0,
            has_breaks: maze.settings.breaks > 0,
            has_jumps: maze.settings.jumps > 0,
        }
    }

    /// A layer's name: `000101 *01 B2 J1` is keys a and c, item 0, two breaks and one jump left.
    pub fn label(self, held: Inventory) -> String {
        self.spelt(held, usize::MAX)
    }

    /// The label for a narrow place, with long masks in hexadecimal.
    pub fn short_label(self, held: Inventory) -> String {
        self.spelt(held, MAX_SHORT_BITS)
    }

    fn spelt(self, held: Inventory, max_bits: usize) -> String {
        let mask = |bits: u32, width: usize| match width <= max_bits {
            true => format!("{bits:0width$b}"),
            false => format!("0x{bits:00$x}", width.div_ceil(4)),
        };
        let others = self.item_bits > 0 || self.has_breaks || self.has_jumps;
        let parts = [
            (self.has_letters || !others).then(|| mask(held.keys.bits(), self.key_bits)),
            (self.item_bits > 0).then(|| format!("*{}", mask(held.items.bits(), self.item_bits))),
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
