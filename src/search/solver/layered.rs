//! A* over single cells, for any maze. It enters a cell again only with more breaks left.
//!
//! States leave the queue in the order of moves made plus the straight-line moves still to go,
//! and among equals the one with the most breaks leaves first. At one cell the second term is the
//! same for all, so an earlier visit was never later in moves. If it also had as many breaks and
//! the same mask, it can do all that the newcomer can, and dropping the newcomer is exact.
//!
//! In a maze with jumps and no breaks, the jumps are ranked that way instead. With both, each
//! count of jumps has its own layer, as each mask has.

use rustc_hash::FxHashMap;

use super::board::{Board, FLOOR, Mask, SOLID, WALL};
use crate::maze::{MAX_BUDGET, Move, Position, Region};
use crate::search::{Control, SolveError};

const STATES_PER_CHECKPOINT: usize = 1 << 12;
/// A move adds one to the moves made and changes the estimate by at most one.
const PENDING_COSTS: usize = 3;
/// A layer's key, its place in the table and its own header, beside its cells.
const LAYER_OVERHEAD: usize = 160;

#[derive(Clone, Copy)]
struct Entry {
    cell: u32,
    layer: u32,
    parent: u32,
}

/// For each amount of the ranked budget, a stack of states with one cost.
type Bucket = [Vec<Entry>; MAX_BUDGET as usize + 1];

struct Layer {
    mask: Mask,
    /// The jumps left, if they are not what is ranked.
    jumps: u8,
    /// For each cell, one more than the most budget that a visit had; 0 if none came.
    best: Vec<u8>,
}

struct Search<'a> {
    board: &'a Board<'a>,
    control: &'a Control,
    ranks_jumps: bool,
    layers: Vec<Layer>,
    layer_numbers: FxHashMap<(Mask, u8), u32>,
    /// `buckets[n]` holds the states that cost `n` more than the present ones.
    buckets: [Bucket; PENDING_COSTS],
    /// The cell and the parent of each state that has left the queue.
    visits: Vec<(u32, u32)>,
}

pub(super) fn search(board: &Board, control: &Control) -> Result<Option<Vec<u32>>, SolveError> {
    let held = board.from.held;
    let ranks_jumps = held.breaks == 0;
    let (budget, jumps) = if ranks_jumps { (held.jumps, 0) } else { (held.breaks, held.jumps) };
    let (layers, layer_numbers, buckets, visits) = Default::default();
    let mut search = Search { board, control, ranks_jumps, layers, layer_numbers, buckets, visits };
    let layer = search.layer(0, jumps)?;
    search.buckets[0][usize::from(budget)].push(Entry { cell: board.start, layer, parent: 0 });

    // A jump beats the straight line, so with jumps, as with no exit, the estimate is always 0.
    let exits = board.points.iter().filter(|&&point| held.jumps == 0 && board.is_exit(point));
    let aim = exits.map(|&exit| Region::spanning(board.position(exit), board.position(exit))).reduce(enclosing);
    let aim = aim.unwrap_or(board.maze.bounds());

    while search.buckets.iter().flatten().any(|stack| !stack.is_empty()) {
        for left in (0..=budget).rev() {
            if search.drain(left, aim)? {
                return Ok(Some(search.retrace()));
            }
        }
        search.buckets.rotate_left(1);
    }
    Ok(None)
}

fn enclosing(a: Region, b: Region) -> Region {
    Region::spanning(Region::spanning(a.first, b.first).first, Region::spanning(a.last, b.last).last)
}

/// What a step up, down, left and right adds to the cost: 0 towards `aim`, 2 away, 1 along it.
fn step_costs(at: Position, aim: Region) -> [usize; 4] {
    let cost = |is_towards: bool, is_away: bool| 1 + usize::from(is_away) - usize::from(is_towards);
    [
        cost(at.row > aim.last.row, at.row <= aim.first.row),
        cost(at.row < aim.first.row, at.row >= aim.last.row),
        cost(at.col > aim.last.col, at.col <= aim.first.col),
        cost(at.col < aim.first.col, at.col >= aim.last.col),
    ]
}

impl Search<'_> {
    /// Visits every present state that has `left` of the budget. Returns whether the last one won.
    fn drain(&mut self, left: u8, aim: Region) -> Result<bool, SolveError> {
        let board = self.board;
        let (steps, jumps) = (Move::STEPS.map(|step| board.offset(step)), Move::JUMPS.map(|jump| board.offset(jump)));
        let breaks_left = if self.ranks_jumps { 0 } else { left };
        while let Some(Entry { cell, layer, parent }) = self.buckets[0][usize::from(left)].pop() {
            let here = &mut self.layers[layer as usize];
            if here.best[cell as usize] > left {
                continue;
            }
            here.best[cell as usize] = left + 1;
            let (mask, layer_jumps, visit) = (here.mask, here.jumps, self.visits.len() as u32);
            if self.visits.len().is_multiple_of(STATES_PER_CHECKPOINT) {
                self.make_room()?;
            }
            self.visits.push((cell, parent));
            if board.wins(cell, mask) {
                return Ok(true);
            }
            for (offset, cost) in steps.into_iter().zip(step_costs(board.position(cell), aim)) {
                let to = Entry { cell: cell.wrapping_add(offset), layer, parent: visit };
                match board.cells[to.cell as usize] {
                    FLOOR => self.push(to, cost, left),
                    WALL if breaks_left > 0 => self.push(to, cost, left - 1),
                    WALL | SOLID => {}
                    _ => self.push_onto_point(to, cost, left, layer_jumps)?,
                }
            }
            let after_jump = match self.ranks_jumps {
                true => left.checked_sub(1).map(|left| (left, 0)),
                false => layer_jumps.checked_sub(1).map(|jumps| (left, jumps)),
            };
            let Some((left, layer_jumps)) = after_jump else { continue };
            for cell in
                jumps.map(|offset| cell.wrapping_add(offset)).into_iter().filter(|&to| board.cells[to as usize] > WALL)
            {
                self.push_onto_point(Entry { cell, layer, parent: visit }, 1, left, layer_jumps)?;
            }
        }
        Ok(false)
    }

    fn push(&mut self, entry: Entry, cost: usize, left: u8) {
        if self.layers[entry.layer as usize].best[entry.cell as usize] <= left {
            self.buckets[cost][usize::from(left)].push(entry);
        }
    }

    /// A move that may be stopped by a door, or change the layer.
    fn push_onto_point(&mut self, entry: Entry, cost: usize, left: u8, jumps: u8) -> Result<(), SolveError> {
        let from = &self.layers[entry.layer as usize];
        if self.board.needs(entry.cell) & !from.mask == 0 {
            let mask = from.mask | self.board.gives(entry.cell);
            let layer = if (mask, jumps) == (from.mask, from.jumps) { entry.layer } else { self.layer(mask, jumps)? };
            self.push(Entry { layer, ..entry }, cost, left);
        }
        Ok(())
    }

    fn layer(&mut self, mask: Mask, jumps: u8) -> Result<u32, SolveError> {
        let fresh = self.layers.len() as u32;
        let number = *self.layer_numbers.entry((mask, jumps)).or_insert(fresh);
        if number == fresh {
            self.control.allow(self.heap_bytes() + self.board.cells.len())?;
            self.layers.push(Layer { mask, jumps, best: vec![0; self.board.cells.len()] });
        }
        Ok(number)
    }

    /// The list of visits grows by an eighth, as doubling would throw half of the budget away.
    fn make_room(&mut self) -> Result<(), SolveError> {
        let (length, capacity) = (self.visits.len(), self.visits.capacity());
        let growth = if length + STATES_PER_CHECKPOINT > capacity { STATES_PER_CHECKPOINT.max(length / 8) } else { 0 };
        let is_past_indices = length + growth > u32::MAX as usize;
        let bytes = if is_past_indices { usize::MAX } else { self.heap_bytes() + growth * size_of::<(u32, u32)>() };
        self.control.checkpoint(length, bytes)?;
        self.visits.reserve_exact(growth);
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        self.board.heap_bytes()
            + self.layers.len() * (self.board.cells.len() + LAYER_OVERHEAD)
            + self.buckets.iter().flatten().map(Vec::capacity).sum::<usize>() * size_of::<Entry>()
            + self.visits.capacity() * size_of::<(u32, u32)>()
    }

    fn retrace(&self) -> Vec<u32> {
        let back = std::iter::successors(Some(self.visits.len() - 1), |&visit| Some(self.visits[visit].1 as usize));
        let mut cells: Vec<u32> = back.take_while(|&visit| visit > 0).map(|visit| self.visits[visit].0).collect();
        cells.reverse();
        cells
    }
}
