//! What a variant makes of the cell that it steps onto. With no mistake, this is the move rule.

use rustc_hash::FxHashSet;

use super::{DoorTest, Pickup, Variant};
use crate::maze::{Cell, Inventory, ItemSet, KeySet, Letter, Maze, Move, Position};

/// The grid as a search has left it.
pub(super) struct Grid<'a> {
    maze: &'a Maze,
    erased: FxHashSet<Position>,
}

impl<'a> Grid<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            erased: FxHashSet::default(),
        }
    }

    #[inline]
    pub fn cell(&self, at: Position) -> Cell {
        if !self.erased.is_empty() && self.erased.contains(&at) {
            Cell::Floor
        } else {
            self.maze.cell(at)
        }
    }

    pub fn erase(&mut self, at: Position) {
        self.erased.insert(at);
    }

    pub fn erased_count(&self) -> usize {
        self.erased.len()
    }
}

impl Variant {
    /// The bit of the letter or the item with this index.
    pub fn bit(&self, index: usize) -> u32 {
        if self.skips_shift {
            index as u32
        } else {
            1 << index
        }
    }

    pub fn opens(&self, held: Inventory, door: Letter) -> bool {
        let shared = held.keys.bits() & self.bit(door.index());
        match self.door_test {
            DoorTest::NotZero => shared != 0,
            DoorTest::EqualsOne => shared == 1,
        }
    }

    fn pick_up(&self, mask: u32, index: usize) -> u32 {
        let bit = self.bit(index);
        match self.pickup {
            _ if self.habits.picks_up_once && mask & bit != 0 => mask,
            Pickup::Or => mask | bit,
            Pickup::Plus => mask.wrapping_add(bit),
            Pickup::Xor => mask ^ bit,
            Pickup::Overwrite => bit,
        }
    }

    /// What is held after `step` onto `cell`, which lies at `at`, unless the move is refused.
    #[inline(always)]
    pub(super) fn enter(
        &self,
        maze: &Maze,
        mut held: Inventory,
        step: Move,
        at: Position,
        cell: Cell,
    ) -> Option<Inventory> {
        if step.is_jump() {
            held.jumps = held.jumps.checked_sub(1)?;
        }
        match cell {
            Cell::Wall if step.is_jump() => return None,
            Cell::Wall => held.breaks = held.breaks.checked_sub(1)?,
            Cell::Door(letter) if !self.opens(held, letter) => return None,
            Cell::Door(letter) if self.uses_up_keys => {
                held.keys = KeySet::from_bits(held.keys.bits() & !self.bit(letter.index()));
            }
            Cell::Key(letter) => {
                held.keys = KeySet::from_bits(self.pick_up(held.keys.bits(), letter.index()));
            }
            Cell::Item => {
                let item = maze.item_number(at);
                held.items = ItemSet::from_bits(self.pick_up(held.items.bits(), item));
            }
            Cell::Start | Cell::StartOnExit if self.blocks_start => return None,
            Cell::Door(_) | Cell::Floor | Cell::Start | Cell::Exit | Cell::StartOnExit => {}
        }
        Some(held)
    }

    /// Whether entering `cell` turns it into floor.
    pub(super) fn erases(&self, cell: Cell) -> bool {
        (self.erases_pickups && matches!(cell, Cell::Key(_) | Cell::Item))
            || (self.erases_doors && matches!(cell, Cell::Door(_)))
    }
}
