//! The breadth-first search itself, with two rows of a layer in one word.
//!
//! Colour the grid as a chessboard. All cells at one distance have one colour, and the cells of
//! that colour in two rows never share a column, so they fit in one word.
//!
//! ```text
//! frontier   00010000    upper row
//! spread     00111000    left and right in the upper row, and the cell below in the lower
//! unseen     11110111    floor and open doors of the other colour that the layer has not reached
//! next       00110000    spread & unseen
//! ```
//!
//! A cell that changes the mask is not spread from; it is offered to the new layer instead. Masks
//! only grow, so taking the layers in the order of their masks finds every offer made before its
//! layer is flooded. Each joins the flood at its own distance, which keeps all distances exact.
//! Such cells are all that a layer is for, so its flood stops at the last of them.
//!
//! The route needs no parents. A reached neighbour of a cell at distance d is at d - 1 or d + 1,
//! and bit 1 of the distance, kept for each cell, tells those apart.

use std::cmp::Reverse;

use super::board::{Board, Mask, WALL};
use super::set_bits;
use crate::maze::Position;
use crate::search::{Control, SolveError};

const MAX_ROWS: usize = 128;
const MAX_BITS: u32 = 10;

pub(super) fn holds(board: &Board) -> bool {
    board.maze.cols() <= u64::BITS as usize && board.maze.rows() <= MAX_ROWS && board.bits <= MAX_BITS
}

/// For each colour, the columns that it has in even rows.
const COLUMNS: [u64; 2] = [0x5555_5555_5555_5555, 0xaaaa_aaaa_aaaa_aaaa];

fn colour(at: Position) -> usize {
    (at.row + at.col) % 2
}

/// For each colour, one word for every two rows, with an empty word above and below.
#[derive(Clone)]
struct Plane([Vec<u64>; 2]);

impl Plane {
    fn empty(rows: usize) -> Self {
        Self([(); 2].map(|()| vec![0; rows.div_ceil(2) + 2]))
    }

    fn has(&self, at: Position) -> bool {
        self.0[colour(at)][at.row / 2 + 1] >> at.col & 1 == 1
    }

    fn set(&mut self, at: Position, is_set: bool) {
        let word = &mut self.0[colour(at)][at.row / 2 + 1];
        *word = *word & !(1 << at.col) | u64::from(is_set) << at.col;
    }

    fn remove(&mut self, other: &Self) {
        for (words, others) in self.0.iter_mut().zip(&other.0) {
            words.iter_mut().zip(others).for_each(|(word, other)| *word &= !other);
        }
    }

    fn count(&self) -> u32 {
        self.0.iter().flatten().map(|word| word.count_ones()).sum()
    }
}

/// Fills `new` with the unseen neighbours of `old`, and returns the union of all, and of those not plain.
/// A function of its own tells the compiler that the slices do not overlap.
#[inline(never)]
fn step(old: &[u64], new: &mut [u64], unseen: &mut [u64], plain: &[u64], upper_row: u64) -> (u64, u64) {
    let (words, mut any, mut any_other) = (old.len() - 2, 0, 0);
    let (new, unseen, plain) = (&mut new[1..=words], &mut unseen[1..=words], &plain[1..=words]);
    for n in 0..words {
        let within = old[n + 1] | old[n + 1] << 1 | old[n + 1] >> 1;
        new[n] = (within | old[n] & upper_row | old[n + 2] & !upper_row) & unseen[n];
        unseen[n] ^= new[n];
        any |= new[n];
        any_other |= new[n] & !plain[n];
    }
    (any, any_other)
}

/// The maze, in planes from which each layer is put together.
struct Terrain {
    open: Plane,
    exits: Plane,
    /// For each bit, the cells that give it and the cells that need it.
    pickups: Vec<Plane>,
    doors: Vec<Plane>,
}

impl Terrain {
    fn new(board: &Board) -> Self {
        let (rows, cols) = (board.maze.rows(), board.maze.cols());
        let row_word = |row| {
            let cells = &board.cells[board.index(Position::new(row, 0)) as usize..][..cols];
            cells.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell > WALL))
        };
        let (mut open, mut exits) = (Plane::empty(rows), Plane::empty(rows));
        for (row, word) in (0..rows).map(row_word).enumerate() {
            (0..2).for_each(|colour| open.0[colour][row / 2 + 1] |= word & COLUMNS[(colour + row) % 2]);
        }
        let [mut pickups, mut doors] = [(); 2].map(|()| vec![exits.clone(); board.bits as usize]);
        for &point in &board.points {
            let at = board.position(point);
            set_bits(board.gives(point)).for_each(|bit| pickups[bit].set(at, true));
            set_bits(board.needs(point)).for_each(|bit| doors[bit].set(at, true));
            exits.set(at, board.is_exit(point));
        }
        Self { open, exits, pickups, doors }
    }
}

/// A move onto a cell that changes the mask, or wins.
#[derive(Clone, Copy)]
struct Crossing {
    distance: usize,
    at: Position,
    /// The cell and the mask of the move before.
    from: (Position, Mask),
}

struct Layer {
    /// The cells that can be walked on without leaving the layer.
    plain: Plane,
    unseen: Plane,
    /// Bit 1 of each reached cell's distance.
    phase: Plane,
    /// The crossings that came to their cell first.
    entries: Vec<Crossing>,
}

impl Layer {
    fn new(board: &Board, terrain: &Terrain, mask: Mask) -> Self {
        let lacking = set_bits(!mask & ((1 << board.bits) - 1));
        let mut unseen = terrain.open.clone();
        lacking.clone().for_each(|bit| unseen.remove(&terrain.doors[bit]));
        let mut plain = unseen.clone();
        lacking.for_each(|bit| plain.remove(&terrain.pickups[bit]));
        if mask & board.wanted == board.wanted {
            plain.remove(&terrain.exits);
        }
        Self { plain, unseen, phase: Plane::empty(board.maze.rows()), entries: Vec::new() }
    }

    /// Spreads from `offers`, which are sorted farthest first, over the distances below `limit`.
    /// `cross` hears of each cell that is not plain, with its distance and the cell before.
    fn flood(
        &mut self,
        board: &Board,
        mut offers: Vec<Crossing>,
        limit: usize,
        mut cross: impl FnMut(usize, Position, Position),
    ) {
        let (mut frontier, mut targets) = (Plane::empty(board.maze.rows()), self.unseen.count() - self.plain.count());
        let mut next = offers.last().map(|first| first.distance);
        while let Some(distance) = next.filter(|&distance| targets > 0 && distance + 1 < limit) {
            while let Some(offer) = offers.pop_if(|offer| offer.distance == distance) {
                if self.unseen.has(offer.at) {
                    self.unseen.set(offer.at, false);
                    self.phase.set(offer.at, distance & 2 != 0);
                    frontier.set(offer.at, true);
                    self.entries.push(offer);
                }
            }
            let (distance, colour) = (distance + 1, (colour(board.from.at) + distance + 1) % 2);
            let [white, black] = &mut frontier.0;
            let (old, new) = if colour == 0 { (black, white) } else { (white, black) };
            let (any, any_other) = step(old, new, &mut self.unseen.0[colour], &self.plain.0[colour], COLUMNS[colour]);
            if distance & 2 != 0 {
                self.phase.0[colour].iter_mut().zip(&*new).for_each(|(phase, reached)| *phase |= reached);
            }
            if any_other != 0 {
                for (word, (reached, plain)) in new.iter_mut().zip(&self.plain.0[colour]).enumerate() {
                    for col in set_bits(*reached & !plain) {
                        let at = Position::new(2 * (word - 1) + (colour + col) % 2, col);
                        cross(distance, at, self.before(board, at, distance));
                        targets -= 1;
                    }
                    *reached &= plain;
                }
            }
            next = if any != 0 { Some(distance) } else { offers.last().map(|offer| offer.distance) };
        }
    }

    /// The neighbour that `at` was reached from.
    fn before(&self, board: &Board, at: Position, distance: usize) -> Position {
        let is_nearer = |&to: &Position| {
            self.plain.has(to) && !self.unseen.has(to) && self.phase.has(to) == ((distance - 1) & 2 != 0)
        };
        board.maze.around(at).find(is_nearer).unwrap_or(at)
    }
}

pub(super) fn search(board: &Board, control: &Control) -> Result<Option<Vec<u32>>, SolveError> {
    let terrain = Terrain::new(board);
    let mut offers = vec![Vec::new(); 1 << board.bits];
    offers[0].push(Crossing { distance: 0, at: board.from.at, from: (board.from.at, 0) });
    let (mut layers, mut best, mut bytes) = (Vec::new(), None::<Crossing>, board.heap_bytes());
    for mask in 0..1 << board.bits {
        let mut own = std::mem::take(&mut offers[mask as usize]);
        layers.push((!own.is_empty()).then(|| Layer::new(board, &terrain, mask)));
        let Some(Some(layer)) = layers.last_mut() else { continue };
        bytes += size_of::<Layer>() + 3 * (board.maze.rows() + 5) * size_of::<u64>();
        control.allow(bytes)?;
        own.sort_unstable_by_key(|offer| Reverse(offer.distance));
        layer.flood(board, own, best.map_or(usize::MAX, |best| best.distance), |distance, at, before| {
            let (crossing, cell) = (Crossing { distance, at, from: (before, mask) }, board.index(at));
            let mask = mask | board.gives(cell);
            if !board.wins(cell, mask) {
                offers[mask as usize].push(crossing);
                bytes += 2 * size_of::<Crossing>();
            } else if best.is_none_or(|best| distance < best.distance) {
                best = Some(crossing);
            }
        });
    }
    Ok(best.map(|last| retrace(board, &layers, last)))
}

fn retrace(board: &Board, layers: &[Option<Layer>], last: Crossing) -> Vec<u32> {
    let (mut cells, (mut at, mut mask)) = (vec![board.index(last.at)], last.from);
    for distance in (1..last.distance).rev() {
        cells.push(board.index(at));
        let Some(layer) = &layers[mask as usize] else { break };
        (at, mask) = match layer.entries.iter().find(|entry| entry.at == at) {
            Some(entry) => entry.from,
            None => (layer.before(board, at, distance), mask),
        };
    }
    cells.reverse();
    cells
}
