//! Breadth-first search over single cells, for any maze. It enters a cell again only with more breaks left.
//!
//! States are queued in the order of their moves, so an earlier visit to a cell was never later.
//! If it also had as many breaks and the same mask, it can do all that the newcomer can, and
//! dropping the newcomer is exact. In a maze with jumps and no breaks, the jumps are ranked that
//! way instead. With both, each count of jumps has its own layer, as each mask has.
//!
//! A tour uses it to measure the ways between points, by stopping at each point that it meets.
//!
//! No parents are kept. The route is found afterwards, by looking in each earlier level for a
//! state that leads to the present one.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::arrival::{Arrival, IS_POINT, IS_WALL, KIND, Mark, Narrow, RANK, SHUT, Wide};
use super::board::{Board, Mask, SOLID, Spent, WALL};
use crate::maze::Move;
use crate::search::{Control, SolveError};

const STATES_PER_CHECKPOINT: usize = 1 << 12;
/// A layer's key, its place in the table and its own header, beside its cells.
const LAYER_OVERHEAD: usize = 160;

/// What a layer stands for: the mask, and the jumps left if they are not what is ranked.
type Held = (Mask, u16);

struct Layer<A: Arrival> {
    held: Held,
    /// For each cell, the best arrival so far, which the next has to beat.
    bars: Vec<A::Bar>,
}

/// Arrivals in one layer after the same number of moves. They end where the next run's start.
#[derive(Clone, Copy)]
struct Run {
    first: u32,
    layer: u32,
    moves: u32,
}

struct Search<'a, A: Arrival> {
    board: &'a Board<'a>,
    control: &'a Control,
    can_break: bool,
    stops_at_points: bool,
    layers: Vec<Layer<A>>,
    layer_numbers: FxHashMap<Held, u32>,
    /// The queue, which is also the record of the search.
    arrivals: Vec<A>,
    runs: Vec<Run>,
    fresh: Vec<A>,
}

/// Hears of a point's cell, the moves to it and what they spent. `true` asks for that way.
type Meet<'f> = &'f mut dyn FnMut(u32, u32, Spent) -> bool;

/// With `meet`, it goes to each point that is reached without passing another, and not to the goal.
pub(super) fn search(
    board: &Board,
    start: u32,
    meet: Option<Meet>,
    control: &Control,
) -> Result<Option<Vec<u32>>, SolveError> {
    let held = board.from.held;
    if held.breaks.max(held.jumps) <= Narrow::MOST_LEFT {
        search_with::<Narrow>(board, start, meet, control)
    } else {
        search_with::<Wide>(board, start, meet, control)
    }
}

fn search_with<A: Arrival>(
    board: &Board,
    start: u32,
    mut meet: Option<Meet>,
    control: &Control,
) -> Result<Option<Vec<u32>>, SolveError> {
    let held = board.from.held;
    let can_break = held.breaks > 0;
    let (rank, jumps) = if can_break {
        (held.breaks + 1, held.jumps)
    } else {
        (held.jumps + 1, 0)
    };

    let arrivals = vec![A::new(start, Mark::from(rank) * RANK)];
    let runs = vec![Run {
        first: 0,
        layer: 0,
        moves: 0,
    }];
    let mut search = Search {
        board,
        control,
        can_break,
        stops_at_points: meet.is_some(),
        layers: Vec::new(),
        layer_numbers: FxHashMap::default(),
        arrivals,
        runs,
        fresh: Vec::new(),
    };
    search.layer((if meet.is_some() { Mask::MAX } else { 0 }, jumps))?;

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
            if walkers.iter().fold(0, |all, walker| all | walker.mark()) & IS_POINT != 0 {
                on_points.extend(walkers.extract_if(.., |walker| walker.is_on_point()));
            }
            search.spread(&walkers, layer, moves + 1)?;
            for arrival in on_points.drain(..) {
                if let Some(meet) = &mut meet {
                    let ranked = rank - (arrival.rank() / RANK) as u16;
                    let (breaks, jumps) = if can_break {
                        (ranked, jumps - held.1)
                    } else {
                        (0, ranked)
                    };
                    if meet(arrival.cell(), moves, Spent { breaks, jumps }) {
                        return search.retrace(arrival, run).map(Some);
                    }
                    continue;
                }
                control.prove_at_least(moves as usize);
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

impl<A: Arrival> Search<'_, A> {
    fn span(&self, run: usize) -> Range<usize> {
        self.runs[run].first as usize
            ..self
                .runs
                .get(run + 1)
                .map_or(self.arrivals.len(), |next| next.first as usize)
    }

    /// Queues every move from `walkers`, whose cells have had their effect.
    fn spread(&mut self, walkers: &[A], layer: u32, moves: u32) -> Result<(), SolveError> {
        self.queue(walkers, Move::STEPS, layer, moves, |rank, kind| {
            rank - (kind & IS_WALL) * RANK
        })?;
        let (mask, jumps) = self.layers[layer as usize].held;
        let landing = |rank: Mark, kind: Mark| rank * Mark::from(kind != IS_WALL);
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
        walkers: &[A],
        ways: [Move; WAYS],
        layer: u32,
        moves: u32,
        rank_after: impl Fn(Mark, Mark) -> Mark,
    ) -> Result<(), SolveError> {
        let offsets = ways.map(|way| self.board.offset(way));
        self.fresh
            .resize(self.fresh.len().max(WAYS * walkers.len()), A::default());
        let bars = self.layers[layer as usize].bars.as_mut_slice();
        let fresh = self.fresh.as_mut_slice();
        let mut count = 0;
        for walker in walkers {
            for cell in offsets.map(|offset| walker.cell().wrapping_add(offset)) {
                // Each arrival is written, and kept only if it beats the bar: no branch to mispredict.
                let bar: Mark = bars[cell as usize].into();
                let mark = rank_after(walker.rank(), bar & KIND) | bar & KIND;
                fresh[count] = A::new(cell, mark);
                count += usize::from(mark > bar);
                bars[cell as usize] = A::bar(mark.max(bar));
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
            self.control.allow(self.heap_bytes() + self.layer_bytes())?;
            let wall = if self.can_break { IS_WALL } else { SHUT };
            let bar = |&symbol: &u8| {
                A::bar(Mark::from(symbol == WALL) * wall + Mark::from(symbol == SOLID) * SHUT)
            };
            let mut bars: Vec<A::Bar> = board.cells.iter().map(bar).collect();
            for &point in &board.points {
                let is_plain = board.gives(point) & !held.0 == 0 && !board.is_exit(point);
                let open = if is_plain && !self.stops_at_points {
                    0
                } else {
                    IS_POINT
                };
                bars[point as usize] = if board.needs(point) & !held.0 == 0 {
                    A::bar(open)
                } else {
                    A::bar(SHUT)
                };
            }
            if self.stops_at_points && board.cells[board.start as usize] != WALL {
                bars[board.start as usize] = A::bar(IS_POINT);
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
            let bytes = self.heap_bytes() + growth * size_of::<A>() + run_growth * size_of::<Run>();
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

    fn layer_bytes(&self) -> usize {
        self.board.cells.len() * size_of::<A::Bar>() + LAYER_OVERHEAD
    }

    fn heap_bytes(&self) -> usize {
        self.board.heap_bytes()
            + self.layers.len() * self.layer_bytes()
            + (self.arrivals.capacity() + self.fresh.capacity()) * size_of::<A>()
            + self.runs.capacity() * size_of::<Run>()
    }

    fn leads_to(&self, from: A, (mask, jumps): Held, to: A, held: Held) -> bool {
        let board = self.board;
        let offset = to.cell().wrapping_sub(from.cell());
        let is_wall = board.cells[to.cell() as usize] == WALL;
        let is_one_of = |ways: &[Move]| ways.iter().any(|&way| board.offset(way) == offset);
        let after_jump = if self.can_break {
            (to.rank(), held.1 + 1)
        } else {
            (to.rank() + RANK, 0)
        };
        !(self.stops_at_points && from.is_on_point())
            && mask | board.gives(from.cell()) == held.0
            && (is_one_of(&Move::STEPS)
                && (from.rank(), jumps) == (to.rank() + Mark::from(is_wall) * RANK, held.1)
                || is_one_of(&Move::JUMPS) && (from.rank(), jumps) == after_jump && !is_wall)
    }

    fn retrace(&self, mut to: A, last: usize) -> Result<Vec<u32>, SolveError> {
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
            let leads_here = |from: &&A| {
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
