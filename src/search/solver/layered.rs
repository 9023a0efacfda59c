//! Breadth-first search over single cells, for any maze. It enters a cell again only with more breaks left.
//!
//! States are queued in the order of their moves, so an earlier visit to a cell was never later.
//! If it also had as many breaks and the same mask, it can do all that the newcomer can, and
//! dropping the newcomer is exact. In a maze with jumps and no breaks, the jumps are ranked that
//! way instead. With both, each count of jumps has its own layer, as each mask has.
//!
//! No parents are kept. The route is found afterwards, by looking in each earlier level for a
//! state that leads to the present one.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::board::{Board, Mask, SOLID, WALL};
use crate::maze::Move;
use crate::search::{Control, SolveError};

const STATES_PER_CHECKPOINT: usize = 1 << 12;
/// A layer's key, its place in the table and its own header, beside its cells.
const LAYER_OVERHEAD: usize = 160;

/// `rank << 2 | IS_POINT | IS_WALL`. The rank is one more than what is left of the ranked budget,
/// so that 0 can stand for none at all.
type Mark = u8;

const IS_WALL: Mark = 0b01;
const IS_POINT: Mark = 0b10;
const KIND: Mark = IS_POINT | IS_WALL;
const RANK: Mark = 0b100;
/// No arrival beats this.
const SHUT: Mark = 0xfc;

/// A move onto a cell, with its wall paid for but nothing picked up yet: `cell << 7 | mark`.
#[derive(Clone, Copy, Default)]
struct Arrival(u32);

impl Arrival {
    fn new(cell: u32, mark: Mark) -> Self {
        Self(cell << 7 | u32::from(mark))
    }

    fn cell(self) -> u32 {
        self.0 >> 7
    }

    /// In its place in a `Mark`.
    fn rank(self) -> Mark {
        self.0 as Mark & 0x7f & !KIND
    }

    fn is_on_point(self) -> bool {
        self.0 as Mark & IS_POINT != 0
    }
}

/// What a layer stands for: the mask, and the jumps left if they are not what is ranked.
type Held = (Mask, u8);

struct Layer {
    held: Held,
    /// For each cell, the best arrival so far, which the next has to beat.
    bars: Vec<Mark>,
}

/// Arrivals in one layer after the same number of moves. They end where the next run's start.
#[derive(Clone, Copy)]
struct Run {
    first: u32,
    layer: u32,
    moves: u32,
}

struct Search<'a> {
    board: &'a Board<'a>,
    control: &'a Control,
    can_break: bool,
    layers: Vec<Layer>,
    layer_numbers: FxHashMap<Held, u32>,
    /// The queue, which is also the record of the search.
    arrivals: Vec<Arrival>,
    runs: Vec<Run>,
    fresh: Vec<Arrival>,
}

pub(super) fn search(board: &Board, control: &Control) -> Result<Option<Vec<u32>>, SolveError> {
    let held = board.from.held;
    let can_break = held.breaks > 0;
    let (rank, jumps) = if can_break {
        (held.breaks + 1, held.jumps)
    } else {
        (held.jumps + 1, 0)
    };

    let arrivals = vec![Arrival::new(board.start, rank * RANK)];
    let runs = vec![Run {
        first: 0,
        layer: 0,
        moves: 0,
    }];
    let mut search = Search {
        board,
        control,
        can_break,
        layers: Vec::new(),
        layer_numbers: FxHashMap::default(),
        arrivals,
        runs,
        fresh: Vec::new(),
    };
    search.layer((0, jumps))?;

    let mut run = 0;
    let mut walkers = Vec::new();
    let mut on_points = Vec::new();
    while let Some(&Run { layer, moves, .. }) = search.runs.get(run) {
        let held = search.layers[layer as usize].held;
        for chunk in search.span(run).step_by(STATES_PER_CHECKPOINT) {
            let arrivals =
                &search.arrivals[chunk..search.span(run).end.min(chunk + STATES_PER_CHECKPOINT)];
            arrivals.clone_into(&mut walkers);
            // Unlike `any`, this compiles to vector instructions.
            if Arrival(walkers.iter().fold(0, |all, walker| all | walker.0)).is_on_point() {
                on_points.extend(walkers.extract_if(.., |walker| walker.is_on_point()));
            }
            search.spread(&walkers, layer, moves + 1)?;
            for arrival in on_points.drain(..) {
                let mask = held.0 | board.gives(arrival.cell());
                if board.wins(arrival.cell(), mask) {
                    return search.retrace(arrival, run).map(Some);
                }
                let layer = if mask == held.0 {
                    layer
                } else {
                    search.layer((mask, held.1))?
                };
                search.spread(&[arrival], layer, moves + 1)?;
            }
        }
        run += 1;
    }
    Ok(None)
}

impl Search<'_> {
    fn span(&self, run: usize) -> Range<usize> {
        self.runs[run].first as usize
            ..self
                .runs
                .get(run + 1)
                .map_or(self.arrivals.len(), |next| next.first as usize)
    }

    /// Queues every move from `walkers`, whose cells have had their effect.
    fn spread(&mut self, walkers: &[Arrival], layer: u32, moves: u32) -> Result<(), SolveError> {
        self.queue(walkers, Move::STEPS, layer, moves, |rank, kind| {
            rank - (kind & IS_WALL) * RANK
        })?;
        let (mask, jumps) = self.layers[layer as usize].held;
        let landing = |rank: Mark, kind: Mark| rank * u8::from(kind != IS_WALL);
        if jumps > 0 && !walkers.is_empty() {
            let layer = self.layer((mask, jumps - 1))?;
            self.queue(walkers, Move::JUMPS, layer, moves, landing)?;
        } else if !self.can_break && self.board.from.held.jumps > 0 {
            self.queue(walkers, Move::JUMPS, layer, moves, |rank, kind| {
                landing(rank - RANK, kind)
            })?;
        }
        Ok(())
    }

    fn queue<const WAYS: usize>(
        &mut self,
        walkers: &[Arrival],
        ways: [Move; WAYS],
        layer: u32,
        moves: u32,
        rank_after: impl Fn(Mark, Mark) -> Mark,
    ) -> Result<(), SolveError> {
        let offsets = ways.map(|way| self.board.offset(way));
        self.fresh.resize(
            self.fresh.len().max(WAYS * walkers.len()),
            Arrival::default(),
        );
        let bars = self.layers[layer as usize].bars.as_mut_slice();
        let fresh = self.fresh.as_mut_slice();
        let mut count = 0;
        for walker in walkers {
            for cell in offsets.map(|offset| walker.cell().wrapping_add(offset)) {
                // Each arrival is written, and kept only if it beats the bar: no branch to mispredict.
                let bar = bars[cell as usize];
                let mark = rank_after(walker.rank(), bar & KIND) | bar & KIND;
                fresh[count] = Arrival::new(cell, mark);
                count += usize::from(mark > bar);
                bars[cell as usize] = mark.max(bar);
            }
        }
        if count > 0 {
            self.make_room(count)?;
            if self
                .runs
                .last()
                .is_none_or(|last| (last.layer, last.moves) != (layer, moves))
            {
                self.runs.push(Run {
                    first: self.arrivals.len() as u32,
                    layer,
                    moves,
                });
            }
            self.arrivals.extend_from_slice(&self.fresh[..count]);
        }
        Ok(())
    }

    fn layer(&mut self, held: Held) -> Result<u32, SolveError> {
        let board = self.board;
        let fresh = self.layers.len() as u32;
        let number = *self.layer_numbers.entry(held).or_insert(fresh);
        if number == fresh {
            self.control.allow(self.heap_bytes() + board.cells.len())?;
            let wall = if self.can_break { IS_WALL } else { SHUT };
            let bar =
                |&symbol: &u8| u8::from(symbol == WALL) * wall + u8::from(symbol == SOLID) * SHUT;
            let mut bars: Vec<Mark> = board.cells.iter().map(bar).collect();
            for &point in &board.points {
                let is_plain = board.gives(point) & !held.0 == 0 && !board.is_exit(point);
                let open = if is_plain { 0 } else { IS_POINT };
                bars[point as usize] = if board.needs(point) & !held.0 == 0 {
                    open
                } else {
                    SHUT
                };
            }
            self.layers.push(Layer { held, bars });
        }
        Ok(number)
    }

    /// The lists grow by an eighth, as doubling would throw half of the budget away.
    fn make_room(&mut self, count: usize) -> Result<(), SolveError> {
        let length = self.arrivals.len();
        let runs = self.runs.len();
        let growth = if length + count > self.arrivals.capacity() {
            count.max(length / 8)
        } else {
            0
        };
        let run_growth = if runs == self.runs.capacity() {
            1 + runs / 8
        } else {
            0
        };
        if growth + run_growth > 0
            || length % STATES_PER_CHECKPOINT + count >= STATES_PER_CHECKPOINT
        {
            let bytes =
                self.heap_bytes() + growth * size_of::<Arrival>() + run_growth * size_of::<Run>();
            self.control.checkpoint(
                length,
                if length + count > u32::MAX as usize {
                    usize::MAX
                } else {
                    bytes
                },
            )?;
            self.arrivals.reserve_exact(growth);
            self.runs.reserve_exact(run_growth);
        }
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        self.board.heap_bytes()
            + self.layers.len() * (self.board.cells.len() + LAYER_OVERHEAD)
            + (self.arrivals.capacity() + self.fresh.capacity()) * size_of::<Arrival>()
            + self.runs.capacity() * size_of::<Run>()
    }

    fn leads_to(&self, from: Arrival, (mask, jumps): Held, to: Arrival, held: Held) -> bool {
        let board = self.board;
        let offset = to.cell().wrapping_sub(from.cell());
        let is_wall = board.cells[to.cell() as usize] == WALL;
        let is_one_of = |ways: &[Move]| ways.iter().any(|&way| board.offset(way) == offset);
        let after_jump = if self.can_break {
            (to.rank(), held.1 + 1)
        } else {
            (to.rank() + RANK, 0)
        };
        mask | board.gives(from.cell()) == held.0
            && (is_one_of(&Move::STEPS)
                && (from.rank(), jumps) == (to.rank() + u8::from(is_wall) * RANK, held.1)
                || is_one_of(&Move::JUMPS) && (from.rank(), jumps) == after_jump && !is_wall)
    }

    fn retrace(&self, mut to: Arrival, last: usize) -> Result<Vec<u32>, SolveError> {
        let Run {
            mut layer,
            mut moves,
            ..
        } = self.runs[last];
        self.control
            .allow(self.heap_bytes() + moves as usize * size_of::<u32>())?;
        let mut cells = vec![0; moves as usize];
        let reach = self.board.offset(Move::JUMPS[7]);
        for (number, run) in self.runs[..last].iter().enumerate().rev() {
            let held = |layer: u32| self.layers[layer as usize].held;
            let leads_here = |from: &&Arrival| {
                from.cell().abs_diff(to.cell()) <= reach
                    && self.leads_to(**from, held(run.layer), to, held(layer))
            };
            if run.moves + 1 == moves
                && let Some(&from) = self.arrivals[self.span(number)].iter().find(leads_here)
            {
                cells[run.moves as usize] = to.cell();
                to = from;
                layer = run.layer;
                moves = run.moves;
            }
        }
        Ok(cells)
    }
}
