//! How the layered search packs its states: tightly where the budget is small, which is faster.

/// `rank << 2 | IS_POINT | IS_WALL`. The rank is one more than what is left of the ranked budget,
/// so that 0 can stand for none at all.
pub(super) type Mark = u32;

pub(super) const IS_WALL: Mark = 0b01;
pub(super) const IS_POINT: Mark = 0b10;
pub(super) const KIND: Mark = IS_POINT | IS_WALL;
pub(super) const RANK: Mark = 0b100;
/// No arrival beats this, even when it is cut down to a `Bar`.
pub(super) const SHUT: Mark = !KIND;

/// A move onto a cell, with its wall paid for but nothing picked up yet.
pub(super) trait Arrival: Copy + Default {
    /// A mark as a layer keeps it.
    type Bar: Copy + Into<Mark>;

    fn bar(mark: Mark) -> Self::Bar;
    fn new(cell: u32, mark: Mark) -> Self;
    fn cell(self) -> u32;
    fn mark(self) -> Mark;

    /// In its place in a `Mark`.
    fn rank(self) -> Mark {
        self.mark() & !KIND
    }

    fn is_on_point(self) -> bool {
        self.mark() & IS_POINT != 0
    }
}

/// `cell << 7 | mark`.
#[derive(Clone, Copy, Default)]
pub(super) struct Narrow(u32);

impl Narrow {
    /// The largest budget whose rank fits in five bits.
    pub const MOST_LEFT: u16 = 30;
}

impl Arrival for Narrow {
    type Bar = u8;

    fn bar(mark: Mark) -> u8 {
        mark as u8
    }

    fn new(cell: u32, mark: Mark) -> Self {
        Self(cell << 7 | mark)
    }

    fn cell(self) -> u32 {
        self.0 >> 7
    }

    fn mark(self) -> Mark {
        self.0 & 0x7f
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Wide {
    cell: u32,
    mark: Mark,
}

impl Arrival for Wide {
    type Bar = u16;

    fn bar(mark: Mark) -> u16 {
        mark as u16
    }

    fn new(cell: u32, mark: Mark) -> Self {
        Self { cell, mark }
    }

    fn cell(self) -> u32 {
        self.cell
    }

    fn mark(self) -> Mark {
        self.mark
    }
}
