//! `visited`, in each of the ways that it is kept.

use rustc_hash::FxHashMap;

use super::{Variant, Visited};
use crate::maze::{Inventory, ItemSet, KeySet, Maze, State};
use crate::search::{BYTES_PER_ENTRY, StateSet};

impl Visited {
    /// The part of `held` that this kind of `visited` is indexed by. `first` is what the start holds.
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
        if self.visited == Visited::LatestMask || self.style.spills {
            return None;
        }
        Some(self.index(held, first)).filter(|&index| index >= entries)
    }

    #[inline]
    fn index(&self, held: Inventory, first: Inventory) -> u64 {
        // A problem that is solved with an array has one mask, count or switch, and the rest are 0.
        let key = self.visited.key(held, first);
        let mut count = key.breaks | u16::from(key.jumps);
        if self.style.counts_up {
            count = (first.breaks | u16::from(first.jumps)).saturating_sub(count);
        }
        (key.keys.bits() | key.items.bits() | u32::from(count) | u32::from(key.is_switched)).into()
    }

    /// The state whose entry in `visited` is used for `state`: itself, unless its index spills.
    #[inline]
    pub(super) fn entry(&self, maze: &Maze, state: State, first: Inventory) -> State {
        let Some(entries @ 1..) = self.entries.filter(|_| self.style.spills) else {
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
        let mask = |bits: u32| if bits == 0 { 0 } else { rest };
        let count = |budget: u16| match budget {
            0 => 0,
            _ if self.style.counts_up => budget - rest as u16,
            _ => rest as u16,
        };
        entry.held = Inventory {
            keys: KeySet::from_bits(mask(state.held.keys.bits())),
            items: ItemSet::from_bits(mask(state.held.items.bits())),
            breaks: count(first.breaks),
            jumps: count(first.jumps.into()) as u8,
            ..state.held
        };
        entry
    }
}

pub(super) struct Marks<'a> {
    maze: &'a Maze,
    kind: Visited,
    first: Inventory,
    marked: StateSet,
    latest: FxHashMap<usize, Inventory>,
}

impl<'a> Marks<'a> {
    pub fn new(maze: &'a Maze, kind: Visited, first: Inventory) -> Self {
        Self {
            maze,
            kind,
            first,
            marked: StateSet::new(maze),
            latest: FxHashMap::default(),
        }
    }

    #[inline]
    fn remembered(&self, state: State) -> State {
        let held = self.kind.key(state.held, self.first);
        State { held, ..state }
    }

    #[inline]
    pub fn contains(&self, state: State) -> bool {
        if self.kind == Visited::LatestMask {
            return self.latest.get(&self.maze.index(state.at)) == Some(&state.held);
        }
        self.marked.contains(self.remembered(state))
    }

    /// Marks a state, and says whether it was new.
    #[inline(always)]
    pub fn insert(&mut self, state: State) -> bool {
        if self.kind == Visited::LatestMask {
            return self.latest.insert(self.maze.index(state.at), state.held) != Some(state.held);
        }
        self.marked.insert(self.remembered(state))
    }

    pub fn wipe(&mut self) {
        self.marked.clear();
    }

    pub fn bytes(&self) -> usize {
        self.marked.bytes() + self.latest.capacity() * BYTES_PER_ENTRY
    }
}
