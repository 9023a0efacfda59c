//! The breadth-first search itself, with each row of a layer in one word.
//!
//! ```text
//! frontier   00010000
//! spread     00101000    shifted both ways, with the rows above and below
//! unseen     11110111    floor and open doors that the layer has not reached
//! next       00100000    spread & unseen
//! ```
//!
//! It is exact because every layer takes one step before any takes a second, so states are reached
//! in the order of their distance, as in the textbook. A cell that changes the mask is not spread
//! from; it starts a frontier in the new layer instead.
//!
//! The route needs no parents. The grid is a chessboard, so a reached neighbour of a cell at
//! distance d is at d - 1 or d + 1, and bit 1 of the distance, kept for each cell, tells those apart.

use super::board::{Board, Mask, WALL};
use super::set_bits;
use crate::maze::Position;
use crate::search::{Control, SolveError};

const MAX_ROWS: usize = 128;
const MAX_BITS: u32 = 10;

pub(super) fn holds(board: &Board) -> bool {
    board.maze.cols() <= u64::BITS as usize && board.maze.rows() <= MAX_ROWS && board.bits <= MAX_BITS
}

/// One word a row, with an empty row above and below.
#[derive(Clone)]
struct Plane(Vec<u64>);

impl Plane {
    fn has(&self, at: Position) -> bool {
        self.0[at.row + 1] >> at.col & 1 == 1
    }

    fn remove(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    fn set(&mut self, at: Position, is_set: bool) {
        self.0[at.row + 1] = self.0[at.row + 1] & !(1 << at.col) | u64::from(is_set) << at.col;
    }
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
        let open = Plane([0].into_iter().chain((0..rows).map(row_word)).chain([0]).collect());
        let mut exits = Plane(vec![0; rows + 2]);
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

struct Layer {
    /// The cells that can be walked on without leaving the layer.
    plain: Plane,
    unseen: Plane,
    frontier: Plane,
    /// Bit 1 of each reached cell's distance.
    phase: Plane,
    is_active: bool,
    /// Each cell where the layer was entered, with the cell and mask of the move before.
    entries: Vec<(Position, Position, Mask)>,
}

impl Layer {
    fn new(board: &Board, terrain: &Terrain, mask: Mask) -> Self {
        let lacking = set_bits(!mask & ((1 << board.bits) - 1));
        let mut unseen = terrain.open.clone();
        lacking.clone().for_each(|bit| unseen.remove(&terrain.doors[bit]));
        let (mut plain, empty) = (unseen.clone(), Plane(vec![0; unseen.0.len()]));
        lacking.for_each(|bit| plain.remove(&terrain.pickups[bit]));
        if mask & board.wanted == board.wanted {
            plain.remove(&terrain.exits);
        }
        Self { plain, unseen, frontier: empty.clone(), phase: empty, is_active: false, entries: Vec::new() }
    }

    fn enter(&mut self, at: Position, distance: usize) {
        self.unseen.set(at, false);
        self.frontier.set(at, true);
        self.phase.set(at, distance & 2 != 0);
        self.is_active = true;
    }

    /// Takes one step. `reached` gets the new cells; returns whether any of them is not plain.
    fn spread(&mut self, distance: usize, reached: &mut [u64]) -> bool {
        let rows = reached.len();
        let old = &self.frontier.0[..rows + 2];
        let (unseen, plain) = (&mut self.unseen.0[1..=rows], &self.plain.0[1..=rows]);
        for row in 0..rows {
            reached[row] = (old[row] | old[row + 2] | old[row + 1] << 1 | old[row + 1] >> 1) & unseen[row];
        }
        let (frontier, phase) = (&mut self.frontier.0[1..=rows], &mut self.phase.0[1..=rows]);
        let (tint, mut any_plain, mut any_other) = (if distance & 2 == 0 { 0 } else { !0 }, 0, 0);
        for row in 0..rows {
            unseen[row] ^= reached[row];
            phase[row] |= reached[row] & tint;
            frontier[row] = reached[row] & plain[row];
            any_plain |= frontier[row];
            any_other |= reached[row] & !plain[row];
        }
        self.is_active = any_plain != 0;
        any_other != 0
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
    let (terrain, rows) = (Terrain::new(board), board.maze.rows());
    let mut layers: Vec<Option<Box<Layer>>> = (0..1 << board.bits).map(|_| None).collect();
    layers[0].insert(Box::new(Layer::new(board, &terrain, 0))).enter(board.from.at, 0);
    let (mut active, mut made) = (vec![0 as Mask], 1);
    let (mut reached, mut arrivals) = (vec![0; rows], Vec::new());

    let mut distance = 0;
    while !active.is_empty() {
        distance += 1;
        control.allow(board.heap_bytes() + made * (size_of::<Layer>() + 4 * (rows + 2) * size_of::<u64>()))?;
        active.retain(|&mask| {
            let Some(layer) = &mut layers[mask as usize] else { return false };
            if layer.spread(distance, &mut reached) {
                for (row, word) in reached.iter().enumerate() {
                    let cells = set_bits(word & !layer.plain.0[row + 1]).map(|col| Position::new(row, col));
                    arrivals.extend(cells.map(|at| (at, layer.before(board, at, distance), mask)));
                }
            }
            layer.is_active
        });
        for (at, before, old_mask) in arrivals.drain(..) {
            let mask = old_mask | board.gives(board.index(at));
            if board.wins(board.index(at), mask) {
                return Ok(Some(retrace(board, &layers, (at, before, old_mask), distance)));
            }
            made += usize::from(layers[mask as usize].is_none());
            let layer = layers[mask as usize].get_or_insert_with(|| Box::new(Layer::new(board, &terrain, mask)));
            if layer.unseen.has(at) {
                active.extend((!layer.is_active).then_some(mask));
                layer.enter(at, distance);
                layer.entries.push((at, before, old_mask));
            }
        }
    }
    Ok(None)
}

fn retrace(board: &Board, layers: &[Option<Box<Layer>>], last: (Position, Position, Mask), moves: usize) -> Vec<u32> {
    let (end, mut at, mut mask) = last;
    let mut cells = vec![board.index(end)];
    for distance in (1..moves).rev() {
        cells.push(board.index(at));
        let Some(layer) = &layers[mask as usize] else { break };
        (at, mask) = match layer.entries.iter().find(|entry| entry.0 == at) {
            Some(&(_, before, old_mask)) => (before, old_mask),
            None => (layer.before(board, at, distance), mask),
        };
    }
    cells.reverse();
    cells
}
