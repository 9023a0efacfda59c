//! The open cells as links to their neighbours, with the dead ends filled in.
//!
//! A shortest route never enters a dead end that holds nothing, so filling those is exact.
//!
//! ```text
//! #########      #########
//! #a..#...#      #a..#####
//! #.#.#.#.#  ->  ###.#####
//! #.#...@.#      ###...@##
//! ```

use super::super::board::{Board, WALL};
use super::super::set_bits;
use crate::maze::{Move, count_bytes};
use crate::search::{Control, SolveError};

/// Bits 0 to 3 say whether a cell joins the one above, below, left and right.
const LINKS: u8 = 0b1111;
/// The cell is a node of the graph: it is never filled, and a corridor ends at it.
const PINNED: u8 = 0b1_0000;

pub(super) struct Corridors {
    links: Vec<u8>,
    offsets: [u32; 4],
}

fn opposite(heading: u8) -> u8 {
    heading ^ 1
}

/// Without branches, so that a pass over the grid compiles to vector instructions.
fn link_count(links: u8) -> u8 {
    (links & 1) + (links >> 1 & 1) + (links >> 2 & 1) + (links >> 3 & 1)
}

fn is_dead_end(links: u8) -> bool {
    (links.wrapping_sub(1) < 8) & (links & links.wrapping_sub(1) == 0)
}

impl Corridors {
    pub fn new(board: &Board, pinned: &[u32], control: &Control) -> Result<Self, SolveError> {
        let (cells, width) = (&board.cells, board.width);
        control.allow(board.heap_bytes() + 3 * cells.len())?;
        let inner = cells.len() - 2 * width;
        let [up, down, left, right, here] =
            [0, 2 * width, width - 1, width + 1, width].map(|first| &cells[first..][..inner]);
        let mut links = vec![0; cells.len()];
        for (n, links) in links[width..][..inner].iter_mut().enumerate() {
            let open = |side: &[u8]| u8::from(side[n] > WALL);
            *links = (open(up) | open(down) << 1 | open(left) << 2 | open(right) << 3) * open(here);
        }
        pinned.iter().for_each(|&cell| links[cell as usize] |= PINNED);
        let mut corridors = Self { links, offsets: Move::STEPS.map(|step| board.offset(step)) };
        corridors.fill_dead_ends();
        Ok(corridors)
    }

    /// Some dead ends are shortened by a cell in each round: enough for the processor to work on
    /// several at once, and few enough to stay in its cache.
    fn fill_dead_ends(&mut self) {
        const AT_ONCE: usize = 64;
        let (mut waiting, mut ends) = (self.cells_where(is_dead_end).into_iter(), Vec::new());
        while waiting.len() + ends.len() > 0 {
            ends.extend(waiting.by_ref().take(AT_ONCE - ends.len()));
            let mut kept = 0;
            for n in 0..ends.len() {
                // Two ends may have met, leaving this one with no link.
                let links = std::mem::take(&mut self.links[ends[n] as usize]);
                let heading = links.trailing_zeros() as u8 % 4;
                let next = ends[n].wrapping_add(self.offsets[usize::from(heading)]);
                let link_back = u8::from(links != 0) << opposite(heading);
                let left = self.links[next as usize] & !link_back;
                self.links[next as usize] = left;
                ends[kept] = next;
                kept += usize::from((links != 0) & is_dead_end(left));
            }
            ends.truncate(kept);
        }
    }

    fn cells_where(&self, test: impl Fn(u8) -> bool) -> Vec<u32> {
        const CHUNK: usize = 64;
        let mut cells = Vec::new();
        for (first, chunk) in (0..).step_by(CHUNK).zip(self.links.chunks(CHUNK)) {
            let mut flags = [0; CHUNK];
            flags.iter_mut().zip(chunk).for_each(|(flag, &links)| *flag = u8::from(test(links)));
            // The product gathers the low bits of eight bytes in its top byte.
            let gathered = |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            let found = flags.as_chunks().0.iter().rev().fold(0, |found, bytes| found << 8 | gathered(bytes));
            cells.extend(set_bits(found).map(|n| first + n as u32));
        }
        cells
    }

    /// How many forks there are, and how many cells are left.
    pub fn census(&self) -> (usize, usize) {
        (count_bytes(&self.links, |links| link_count(links) > 2), count_bytes(&self.links, |links| links != 0))
    }

    pub fn pin_forks(&mut self) -> Vec<u32> {
        let forks = self.cells_where(|links| link_count(links) > 2);
        forks.iter().for_each(|&fork| self.links[fork as usize] |= PINNED);
        forks
    }

    /// 1 for each cell that is left open.
    pub fn open_cells(&self) -> Vec<u8> {
        self.links.iter().map(|&links| u8::from(links != 0)).collect()
    }

    pub fn is_pinned(&self, cell: u32) -> bool {
        self.links[cell as usize] & PINNED != 0
    }

    pub fn headings(&self, cell: u32) -> impl Iterator<Item = u8> + use<> {
        set_bits((self.links[cell as usize] & LINKS).into()).map(|heading| heading as u8)
    }

    /// Visits each cell up to the next pinned one, and returns that with the heading back.
    /// Every fork must be pinned.
    pub fn follow(&self, mut cell: u32, mut heading: u8, mut visit: impl FnMut(u32)) -> (u32, u8) {
        loop {
            cell = cell.wrapping_add(self.offsets[usize::from(heading % 4)]);
            visit(cell);
            let links = self.links[cell as usize];
            if links & PINNED != 0 {
                return (cell, opposite(heading));
            }
            heading = (links & !(1 << opposite(heading))).trailing_zeros() as u8;
        }
    }
}
