//! Caves that grow at random from their seeds and never touch, not even at a corner.
//!
//! Growth leaps all over the map, so its cost is that of waiting for memory. Most steps therefore
//! read only one bit for each cell. The rest read a byte: the way from the cell that it grew from,
//! and a tint that its whole cave shares.

use std::hint::black_box;

use super::Random;
use super::cell_set::CellSet;
use crate::maze::{bits_where, set_bits};

/// The byte of a cave's cell is `tint * WAYS + way`, with a tint from 1 to `TINTS`. Rock is 0.
const WAYS: u8 = 8;
const TINTS: usize = 31;
/// Ways 0 to 3 are those of `Growth::steps`. A seed has this one.
const NO_WAY: u8 = 4;
/// How many buds are fetched from memory together.
const BATCH: usize = 24;

/// Where a side lies in `Growth::ring`, for each way.
const SIDE_PLACES: [usize; 4] = [0, 4, 6, 2];

/// A cell that a cave may grow into, with the way there and the cave's tint, in 25, 2 and 5 bits.
#[derive(Clone, Copy)]
struct Bud(u32);

impl Bud {
    fn new(cell: usize, way: usize, tint: u8) -> Self {
        Self((cell << 7 | way << 5) as u32 | u32::from(tint))
    }

    fn cell(self) -> usize {
        (self.0 >> 7) as usize
    }

    fn way(self) -> u8 {
        (self.0 >> 5 & 0b11) as u8
    }

    fn tint(self) -> u8 {
        (self.0 & 0b1_1111) as u8
    }
}

/// Cells are numbered in reading order, with a frame of rock that gives each eight neighbours.
pub(super) struct Growth {
    width: usize,
    /// Up, down, left and right.
    steps: [isize; 4],
    cells: Vec<u8>,
    in_cave: CellSet,
    /// Rock that was found to lie between two caves.
    parting: CellSet,
    buds: Vec<Bud>,
    /// The cells of the caves, oldest first, and so beginning with the seeds.
    pub order: Vec<u32>,
    pub cave_count: usize,
}

impl Growth {
    pub fn new(rows: usize, cols: usize) -> Self {
        let width = cols + 2;
        let area = (rows + 2) * width;
        Self {
            width,
            steps: [-(width as isize), width as isize, -1, 1],
            cells: vec![0; area],
            in_cave: CellSet::new(area),
            parting: CellSet::new(area),
            buds: Vec::new(),
            order: Vec::with_capacity(rows * cols),
            cave_count: 0,
        }
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    pub fn cell_at(&self, row: usize, col: usize) -> usize {
        (row + 1) * self.width + col + 1
    }

    pub fn is_cave(&self, cell: usize) -> bool {
        self.in_cave.contains(cell)
    }

    /// `is_cave` for up to 64 cells in a row, one bit each.
    pub fn cave_bits(&self, first: usize, count: usize) -> u64 {
        bits_where(&self.cells[first..][..count], |cell| cell >= WAYS)
    }

    /// Up, down, left and right.
    pub fn sides(&self, cell: usize) -> [usize; 4] {
        [cell - self.width, cell + self.width, cell - 1, cell + 1]
    }

    /// Clockwise from the one above, so that sides and corners take turns.
    fn ring(&self, cell: usize) -> [usize; 8] {
        let [up, down, left, right] = self.sides(cell);
        [up, up + 1, right, down + 1, down, down - 1, left, up - 1]
    }

    /// The cell that this cell of a cave grew from. A seed has none.
    pub fn parent(&self, cell: usize) -> Option<usize> {
        let step = self.steps.get(usize::from(self.cells[cell] % WAYS))?;
        Some(cell.wrapping_add_signed(-step))
    }

    pub fn seed_of(&self, mut cell: usize) -> usize {
        while let Some(parent) = self.parent(cell) {
            cell = parent;
        }
        cell
    }

    /// Starts a cave here, unless it would touch another.
    pub fn sow(&mut self, cell: usize) {
        if !self.is_cave(cell) && self.caves_in_ring(cell) == 0 {
            self.claim(cell, (1 + self.cave_count % TINTS) as u8, NO_WAY, 0);
            self.cave_count += 1;
        }
    }

    pub fn grow(&mut self, random: &mut Random) {
        let mut buds_until_fetch = 0;
        while let Some(bud) = random.take(&mut self.buds) {
            let cell = bud.cell();
            if !self.is_cave(cell) {
                let ring = self.caves_in_ring(cell);
                if self.touches_one_cave(bud, ring) {
                    self.claim(cell, bud.tint(), bud.way(), ring);
                } else {
                    self.parting.insert(cell);
                }
            }
            if buds_until_fetch == 0 {
                self.fetch_ahead(random.clone());
                buds_until_fetch = BATCH;
            }
            buds_until_fetch -= 1;
        }
        self.buds = Vec::new();
    }

    /// Reads about where the next draws will fall, so that the waits for memory overlap.
    fn fetch_ahead(&self, mut random: Random) {
        for _ in 0..BATCH {
            black_box(random.pick(&self.buds));
        }
    }

    /// One bit for each cell of `ring`.
    #[inline(always)]
    fn caves_in_ring(&self, cell: usize) -> u8 {
        let mut bits = 0;
        for (place, near) in self.ring(cell).into_iter().enumerate() {
            bits |= u8::from(self.is_cave(near)) << place;
        }
        bits
    }

    fn touches_one_cave(&self, bud: Bud, in_cave: u8) -> bool {
        // Cells that touch are one cave, so only the arcs of the ring have to be compared.
        // An arc begins after a side that is rock.
        const SIDES: u8 = 0b0101_0101;
        let gaps = SIDES & !in_cave & (in_cave.rotate_right(1) | in_cave.rotate_right(2));
        if gaps.count_ones() <= 1 {
            return true;
        }
        if self.parting.contains(bud.cell()) {
            return false;
        }
        let ring = self.ring(bud.cell());
        let arcs = set_bits(gaps.into()).map(|side| {
            let is_corner_rock = in_cave >> (side + 1) & 1 == 0;
            ring[(side + 1 + usize::from(is_corner_rock)) % ring.len()]
        });
        if arcs
            .clone()
            .any(|near| self.cells[near] / WAYS != bud.tint())
        {
            return false;
        }
        // Two caves may share a tint.
        let mut seeds = arcs.map(|near| self.seed_of(near));
        let first = seeds.next();
        seeds.all(|seed| Some(seed) == first)
    }

    #[inline(always)]
    fn claim(&mut self, cell: usize, tint: u8, way: u8, caves_in_ring: u8) {
        self.cells[cell] = tint * WAYS + way;
        self.in_cave.insert(cell);
        self.order.push(cell as u32);
        let col = (cell as u32 % self.width as u32) as usize;
        let is_inside = [
            cell > 2 * self.width,
            cell + 2 * self.width < self.area(),
            col > 1,
            col + 2 < self.width,
        ];
        // Writing every bud and counting only some spares four branches that cannot be foreseen.
        let mut count = self.buds.len();
        self.buds.extend_from_slice(&[Bud(0); 4]);
        for (way, side) in self.sides(cell).into_iter().enumerate() {
            let is_rock = caves_in_ring >> SIDE_PLACES[way] & 1 == 0;
            self.buds[count] = Bud::new(side, way, tint);
            count += usize::from(is_rock & is_inside[way]);
        }
        self.buds.truncate(count);
    }
}
