//! A* over single cells, for any maze. It enters a cell again only with more breaks left.
//!
//! States leave the queue in the order of moves made plus the straight-line moves still to go,
//! and among equals the one with the most breaks leaves first. At one cell the second term is the
//! same for all, so an earlier visit was never later in moves. If it also had as many breaks and
//! the same mask, it can do all that the newcomer can, and dropping the newcomer is exact.
//!
//! The estimate pays only where the route runs nearly straight. Among dense walls, with jumps or
//! with no exit it is left out, which makes this a breadth-first search.
//!
//! In a maze with jumps and no breaks, the jumps are ranked that way instead. With both, each
//! count of jumps has its own layer, as each mask has.

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use super::board::{Board, FLOOR, Mask, SOLID, WALL};
use crate::maze::{MAX_BUDGET, Move, Position, Region, count_bytes};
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

/// One more than what is left of the ranked budget, so that 0 can stand for none at all.
type Rank = u8;

/// For each rank, a stack of states with one cost.
type Bucket = [Vec<Entry>; MAX_BUDGET as usize + 2];

struct Layer {
    mask: Mask,
    /// The jumps left, if they are not what is ranked.
    jumps: u8,
    /// For each cell, the best rank that has come to it.
    best: Vec<Rank>,
}

struct Search<'a> {
    board: &'a Board<'a>,
    control: &'a Control,
    ranks_jumps: bool,
    /// The box round the exits, if the estimate is used.
    aim: Option<Region>,
    layers: Vec<Layer>,
    layer_numbers: FxHashMap<(Mask, u8), u32>,
    /// `buckets[n]` holds the states that cost `n` more than the present ones.
    buckets: [Box<Bucket>; PENDING_COSTS],
    /// The cell and the parent of each state that has left the queue.
    visits: Vec<(u32, u32)>,
}

pub(super) fn search(board: &Board, control: &Control) -> Result<Option<Vec<u32>>, SolveError> {
    let held = board.from.held;
    let ranks_jumps = held.breaks == 0;
    let (top_rank, jumps) = if ranks_jumps { (held.jumps + 1, 0) } else { (held.breaks + 1, held.jumps) };
    let is_straight =
        held.jumps == 0 && board.bits == 0 && 3 * count_bytes(&board.cells, |cell| cell == WALL) < board.maze.area();
    let exits = board.points.iter().filter(|&&point| is_straight && board.is_exit(point));
    let aim = exits.map(|&exit| Region::spanning(board.position(exit), board.position(exit))).reduce(enclosing);

    let (layers, layer_numbers, buckets, visits) = Default::default();
    let mut search = Search { board, control, ranks_jumps, aim, layers, layer_numbers, buckets, visits };
    let layer = search.layer(0, jumps)?;
    search.push(Entry { cell: board.start, layer, parent: 0 }, 0, top_rank);
    let has_states = |bucket: &Bucket| bucket[..=usize::from(top_rank)].iter().any(|stack| !stack.is_empty());
    while search.buckets.iter().any(|bucket| has_states(bucket)) {
        for rank in (1..=top_rank).rev() {
            if search.drain(rank)? {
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
    /// Visits every present state of one rank. Returns whether the last one won.
    fn drain(&mut self, rank: Rank) -> Result<bool, SolveError> {
        let (board, can_break) = (self.board, !self.ranks_jumps);
        let steps = Move::STEPS.map(|step| board.offset(step));
        while let Some(Entry { cell, layer, parent }) = self.buckets[0][usize::from(rank)].pop() {
            let here = &mut self.layers[layer as usize];
            if self.aim.is_some() {
                if here.best[cell as usize] >= rank {
                    continue;
                }
                here.best[cell as usize] = rank;
            }
            let (mask, jumps, parent_visit) = (here.mask, here.jumps, self.visits.len() as u32);
            if self.visits.len().is_multiple_of(STATES_PER_CHECKPOINT) {
                self.make_room()?;
            }
            self.visits.push((cell, parent));
            if board.wins(cell, mask) {
                return Ok(true);
            }
            let onto = |offset: u32| Entry { cell: cell.wrapping_add(offset), layer, parent: parent_visit };
            let costs = self.aim.map_or([1; 4], |aim| step_costs(board.position(cell), aim));
            let wall_rank = if can_break { rank - 1 } else { 0 };
            for (to, cost) in steps.map(onto).into_iter().zip(costs) {
                let symbol = board.cells[to.cell as usize];
                if (symbol == FLOOR) | (symbol == WALL) {
                    self.push(to, cost, select_unpredictable(symbol == WALL, wall_rank, rank));
                } else if symbol != SOLID {
                    self.push_onto_point(to, cost, rank, jumps)?;
                }
            }
            let after_jump = if can_break {
                jumps.checked_sub(1).map(|jumps| (rank, jumps))
            } else {
                (rank > 1).then(|| (rank - 1, 0))
            };
            let Some((rank, jumps)) = after_jump else { continue };
            for to in Move::JUMPS.map(|jump| onto(board.offset(jump))) {
                if board.cells[to.cell as usize] > WALL {
                    self.push_onto_point(to, 1, rank, jumps)?;
                }
            }
        }
        Ok(false)
    }

    /// With no estimate, states are queued in the order of their moves, so a cell can be marked at once.
    #[inline(always)]
    fn push(&mut self, entry: Entry, cost: usize, rank: Rank) {
        let best = &mut self.layers[entry.layer as usize].best[entry.cell as usize];
        let is_better = rank > *best;
        if self.aim.is_none() {
            *best = rank.max(*best);
        }
        // Pushing and then taking back costs less than a branch that goes either way at random.
        let stack = &mut self.buckets[cost][usize::from(rank)];
        stack.push(entry);
        stack.truncate(stack.len() - usize::from(!is_better));
    }

    /// A move that may be stopped by a door, or change the layer.
    fn push_onto_point(&mut self, entry: Entry, cost: usize, rank: Rank, jumps: u8) -> Result<(), SolveError> {
        let from = &self.layers[entry.layer as usize];
        if self.board.needs(entry.cell) & !from.mask == 0 {
            let mask = from.mask | self.board.gives(entry.cell);
            let layer = if (mask, jumps) == (from.mask, from.jumps) { entry.layer } else { self.layer(mask, jumps)? };
            self.push(Entry { layer, ..entry }, cost, rank);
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
            + self.buckets.iter().flat_map(|bucket| bucket.iter()).map(Vec::capacity).sum::<usize>()
                * size_of::<Entry>()
            + self.visits.capacity() * size_of::<(u32, u32)>()
    }

    fn retrace(&self) -> Vec<u32> {
        let back = std::iter::successors(Some(self.visits.len() - 1), |&visit| Some(self.visits[visit].1 as usize));
        let mut cells: Vec<u32> = back.take_while(|&visit| visit > 0).map(|visit| self.visits[visit].0).collect();
        cells.reverse();
        cells
    }
}
