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
    /// For a single link: what to add to a cell to follow it, and the link that leads back.
    onward: [(u32, u8); 16],
}

fn without_lowest(links: u8) -> u8 {
    links & links.wrapping_sub(1)
}

/// Without branches, so that a pass over the grid compiles to vector instructions.
fn is_fork(links: u8) -> bool {
    without_lowest(without_lowest(links & LINKS)) != 0
}

fn is_dead_end(links: u8) -> bool {
    (links.wrapping_sub(1) < 8) & (without_lowest(links) == 0)
}

impl Corridors {
    pub fn new(board: &Board, pinned: &[u32], control: &Control) -> Result<Self, SolveError> {
        let cells = &board.cells;
        let width = board.width;
        control.allow(board.heap_bytes() + 3 * cells.len())?;
        let inner = cells.len() - 2 * width;
        let [up, down, left, right, here] =
            [0, 2 * width, width - 1, width + 1, width].map(|first| &cells[first..][..inner]);
        let mut links = vec![0; cells.len()];
        for (n, links) in links[width..][..inner].iter_mut().enumerate() {
            let open = |side: &[u8]| u8::from(side[n] > WALL);
            *links = (open(up) | open(down) << 1 | open(left) << 2 | open(right) << 3) * open(here);
        }
        for &cell in pinned {
            links[cell as usize] |= PINNED;
        }
        let mut onward = [(0, 0); 16];
        for (heading, step) in Move::STEPS.into_iter().enumerate() {
            onward[1 << heading] = (board.offset(step), 1 << (heading ^ 1));
        }
        let mut corridors = Self { links, onward };
        corridors.fill_dead_ends();
        Ok(corridors)
    }

    /// Some dead ends are shortened by a cell in each round: enough for the processor to work on
    /// several at once, and few enough to stay in its cache.
    fn fill_dead_ends(&mut self) {
        const AT_ONCE: usize = 64;
        let mut waiting = self.cells_where(is_dead_end).into_iter();
        let onward = self.onward;
        let links = self.links.as_mut_slice();
        let mut ends = [0; AT_ONCE];
        let mut kept = 0;
        while waiting.len() + kept > 0 {
            let mut count = kept;
            for (end, new) in ends[kept..].iter_mut().zip(&mut waiting) {
                *end = new;
                count += 1;
            }
            kept = 0;
            for n in 0..count {
                // Two ends may have met, leaving this one with no link and no step to take.
                let own = std::mem::take(&mut links[ends[n] as usize]);
                let (offset, link_back) = onward[usize::from(own & LINKS)];
                let next = ends[n].wrapping_add(offset);
                let left = links[next as usize] & !link_back;
                links[next as usize] = left;
                ends[kept % AT_ONCE] = next;
                kept += usize::from(is_dead_end(left));
            }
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
        (
            count_bytes(&self.links, is_fork),
            count_bytes(&self.links, |links| links != 0),
        )
    }

    pub fn pin_forks(&mut self) -> Vec<u32> {
        let forks = self.cells_where(is_fork);
        for &fork in &forks {
            self.links[fork as usize] |= PINNED;
        }
        forks
    }

    /// For each row, which cells are left open, eight to a byte.
    pub fn open_by_eights(&self, width: usize) -> impl Iterator<Item = impl Iterator<Item = u8>> {
        let open = |chunk| bits_where(chunk, |links| links != 0).to_le_bytes();
        self.links
            .chunks(width)
            .map(move |row| row.chunks(64).flat_map(open))
    }

    /// Follows a corridor from the pinned `cell` to the next pinned one, and closes it. The cells
    /// go on `trail`, both ends included. Every fork must be pinned.
    pub fn take_corridor(&mut self, mut cell: u32, trail: &mut Vec<u32>) -> Option<Range<usize>> {
        let first = trail.len();
        let links = self.links.as_mut_slice();
        let mut link = 1 << set_bits((links[cell as usize] & LINKS).into()).next()?;
        links[cell as usize] ^= link;
        trail.push(cell);
        while link & PINNED == 0 {
            let (offset, link_back) = self.onward[usize::from(link & LINKS)];
            cell = cell.wrapping_add(offset);
            trail.push(cell);
            link = links[cell as usize] ^ link_back;
        }
        links[cell as usize] = link;
        Some(first..trail.len())
    }
}
