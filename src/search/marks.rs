//! `visited`, in each of the ways that it is kept.

use rustc_hash::FxHashMap;

use super::{Variant, Visited};
use crate::maze::{Inventory, ItemSet, KeySet, Maze, State};

impl Visited {
    /// What is left of `held` as an index. `first` is what the start holds.
    #[inline]
    pub(super) fn key(self, held: Inventory, first: Inventory) -> Inventory {
        match self {
            Self::ByState | Self::LatestMask => held,
            Self::ByCell | Self::Cleared => Inventory::default(),
            Self::ByCount => Inventory {
                keys: KeySet::from_bits(held.keys.bits().count_ones()),
                items: ItemSet::from_bits(held.items.bits().count_ones()),
                ..held
            },
            Self::ByFlag => Inventory {
                breaks: (held.breaks < first.breaks).into(),
                jumps: (held.jumps < first.jumps).into(),
                ..held
            },
        }
    }
}

impl Variant {
    /// The index that `held` has in the third dimension, if the array is too short for it.
    #[inline]
    pub(super) fn bad_index(&self, held: Inventory, first: Inventory) -> Option<u64> {
        let entries = self.entries?;
        if self.visited == Visited::LatestMask || self.habits.spills {
            return None;
        }
        Some(self.index(held, first)).filter(|&index| index >= entries)
    }

    #[inline]
    fn index(&self, held: Inventory, first: Inventory) -> u64 {
        // A problem that is solved with an array has only one of these.
        let key = self.visited.key(held, first);
        let mut count = key.breaks | key.jumps;
        if self.habits.counts_up {
            count = (first.breaks | first.jumps).saturating_sub(count);
        }
        (key.keys.bits() | key.items.bits() | u32::from(count)).into()
    }

    /// The state whose entry in `visited` is used for `state`: itself, unless its index spills.
    #[inline]
    pub(super) fn entry(&self, maze: &Maze, state: State, first: Inventory) -> State {
        let Some(entries @ 1..) = self.entries.filter(|_| self.habits.spills) else {
            return state;
        };
        let index = self.index(state.held, first);
        let mut entry = state;
        entry.at.col += (index / entries) as usize;
        // The array is wider than the maze, so nothing else uses what lies past a row's end.
        if index < entries || !maze.contains(entry.at) {
            return state;
        }
        let rest = (index % entries) as u32;
        let count = |budget: u16| match budget {
            0 => 0,
            _ if self.habits.counts_up => budget - rest as u16,
            _ => rest as u16,
        };
        entry.held = Inventory {
            keys: KeySet::from_bits(if state.held.keys.bits() == 0 { 0 } else { rest }),
            items: ItemSet::from_bits(if state.held.items.bits() == 0 {
                0
            } else {
                rest
            }),
            breaks: count(first.breaks),
            jumps: count(first.jumps),
        };
        entry
    }
}

pub(super) struct Marks<'a> {
    maze: &'a Maze,
    kind: Visited,
    first: Inventory,
    /// 64 cells of one layer to a word: sparse where a layer is, and small where it is not.
    words: FxHashMap<(u64, u64), u64>,
    latest: FxHashMap<usize, Inventory>,
}

impl<'a> Marks<'a> {
    pub fn new(maze: &'a Maze, kind: Visited, first: Inventory) -> Self {
        Self {
            maze,
            kind,
            first,
            words: FxHashMap::default(),
            latest: FxHashMap::default(),
        }
    }

    /// Which word holds a state, and its bit there.
    #[inline]
    fn place(&self, state: State) -> ((u64, u64), u64) {
        let key = self.kind.key(state.held, self.first);
        let cell = self.maze.index(state.at) as u64;
        let masks = u64::from(key.keys.bits()) << 32 | u64::from(key.items.bits());
        let counts = u64::from(key.breaks) << 48 | u64::from(key.jumps) << 32;
        ((masks, counts | (cell / 64)), 1 << (cell % 64))
    }

    pub fn contains(&self, state: State) -> bool {
        if self.kind == Visited::LatestMask {
            return self.latest.get(&self.maze.index(state.at)) == Some(&state.held);
        }
        let (word, bit) = self.place(state);
        self.words.get(&word).is_some_and(|word| word & bit != 0)
    }

    /// Marks a state, and says whether it was new.
    #[inline(always)]
    pub fn insert(&mut self, state: State) -> bool {
        if self.kind == Visited::LatestMask {
            return self.latest.insert(self.maze.index(state.at), state.held) != Some(state.held);
        }
        let (word, bit) = self.place(state);
        let word = self.words.entry(word).or_default();
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    pub fn wipe(&mut self) {
        // Clearing would keep the table's size, and cost that much at every later wipe.
        self.words = FxHashMap::default();
    }

    pub fn capacity(&self) -> usize {
        self.words.capacity() + self.latest.capacity()
    }
}
