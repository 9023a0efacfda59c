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

use std::ops::Range;

use super::super::board::{Board, WALL};
use crate::maze::{Move, bits_where, count_bytes, set_bits};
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
        let mut cells = Vec::new();
        for (first, chunk) in (0..).step_by(64).zip(self.links.chunks(64)) {
            cells.extend(set_bits(bits_where(chunk, &test)).map(|n| first + n as u32));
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

    /// For each row, which cells are left open, eight to a byte.
    pub fn open_by_eights(&self, width: usize) -> impl Iterator<Item = impl Iterator<Item = u8>> {
        let open = |chunk| bits_where(chunk, |links| links != 0).to_le_bytes();
        self.links.chunks(width).map(move |row| row.chunks(64).flat_map(open))
    }

    /// Follows a corridor from the pinned `cell` to the next pinned one, and closes it. The cells
    /// go on `trail`, both ends included. Every fork must be pinned.
    pub fn take_corridor(&mut self, mut cell: u32, trail: &mut Vec<u32>) -> Option<Range<usize>> {
        let (first, own) = (trail.len(), &mut self.links[cell as usize]);
        let mut heading = set_bits((*own & LINKS).into()).next()? as u8;
        *own ^= 1 << heading;
        trail.push(cell);
        loop {
            cell = cell.wrapping_add(self.offsets[usize::from(heading % 4)]);
            trail.push(cell);
            let onward = self.links[cell as usize] ^ 1 << opposite(heading);
            if onward & PINNED != 0 {
                self.links[cell as usize] = onward;
                return Some(first..trail.len());
            }
            heading = onward.trailing_zeros() as u8;
        }
    }
}
