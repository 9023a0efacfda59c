//! Breadth-first search over single cells, which enters a cell again only with fewer breaks spent.
//!
//! States are queued in the order of their moves, so an earlier visit to a cell was never later.
//! If it had also spent no more and had the same mask, it can do all that the newcomer can, and
//! dropping the newcomer is exact. In a maze with jumps and no breaks, the jumps are ranked that
//! way instead. With both, each count of jumps has its own layer, as each mask has.
//!
//! No parents are kept. The route is found afterwards, by looking in each earlier level for a
//! state that leads to the present one.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::board::{Board, FLOOR, Held, Mask, Spent, WALL};
use crate::maze::Move;
use crate::search::{Control, SolveError};

/// A layer's key and its place in the hash table, while that grows.
const LAYER_OVERHEAD: usize = 80;
/// A layer is made a page of this many cells at a time, as most layers are entered in few places.
const PAGE: usize = 64;
const NO_PAGE: u32 = u32::MAX;
/// Work is counted at about a third of the plain search's time over the same states, and not as this
/// search's own. It sets how much the other strategies get, which must stay in step with that search.
const STEPS_PER_MOVE: usize = 3;
const STEPS_PER_STATE: usize = 16;

/// Cells that are entered after the same moves and with the same things, before they have their effect.
#[derive(Clone, Copy)]
struct Run {
    held: Held,
    moves: u32,
    first: u32,
    end: u32,
}

impl Run {
    fn span(self) -> Range<usize> {
        self.first as usize..self.end as usize
    }
}

/// What a flood does at a key, a door, an item, an exit or the start.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AtPoints {
    /// Goes on, by the rules.
    Pass,
    /// Enters it, locked or not, and goes no further. A tour measures its ways so.
    Halt,
}

pub(super) struct Layered<'a> {
    board: &'a Board<'a>,
    control: &'a Control,
    at_points: AtPoints,
    /// Where each layer's list of pages starts in `page_numbers`.
    layers: FxHashMap<(Mask, u16), usize>,
    page_numbers: Vec<u32>,
    /// For each cell, the least that was spent to get there, which a newcomer has to improve on.
    pages: Vec<[u16; PAGE]>,
    /// The queue, which is also the record of the search.
    arrivals: Vec<u32>,
    runs: Vec<Run>,
    fresh: Vec<u32>,
}

pub(super) fn search(board: &Board, control: &Control) -> Result<Option<Vec<u32>>, SolveError> {
    Layered::new(board, AtPoints::Pass, control).flood(board.start, |cell, held, moves| {
        control.prove_at_least(moves as usize);
        board.wins(cell, held.mask)
    })
}

impl<'a> Layered<'a> {
    pub fn new(board: &'a Board, at_points: AtPoints, control: &'a Control) -> Self {
        Self {
            board,
            control,
            at_points,
            layers: FxHashMap::default(),
            page_numbers: Vec::new(),
            pages: Vec::new(),
            arrivals: Vec::new(),
            runs: Vec::new(),
            fresh: Vec::new(),
        }
    }

    /// `meet` hears of each point, what is held there and the moves to it. `true` asks for that way.
    pub fn flood(
        &mut self,
        start: u32,
        mut meet: impl FnMut(u32, Held, u32) -> bool,
    ) -> Result<Option<Vec<u32>>, SolveError> {
        self.control.check_cancelled()?;
        self.forget();
        let mask = match self.at_points {
            AtPoints::Pass => 0,
            AtPoints::Halt => Mask::MAX,
        };
        let spent = Spent::default();
        self.spread(&[start], Held { mask, spent }, 1)?;
        let (mut floors, mut others) = (Vec::new(), Vec::new());
        let mut next = 0;
        while next < self.runs.len() {
            // Those that have spent least go first, so that a level enters each cell once.
            let level_end = self.runs.len();
            self.runs[next..].sort_unstable_by_key(|run| run.held);
            while next < level_end {
                let run = self.runs[next];
                floors.clear();
                while next < level_end && self.runs[next].held == run.held {
                    floors.extend_from_slice(&self.arrivals[self.runs[next].span()]);
                    next += 1;
                }
                self.set_apart(&mut floors, &mut others);
                self.spread(&floors, run.held, run.moves + 1)?;
                for cell in others.extract_if(.., |cell| self.board.cells[*cell as usize] != WALL) {
                    let held = self.board.after_entering(cell, run.held);
                    if self.board.needs(cell) & !held.mask != 0 {
                        continue;
                    } else if meet(cell, held, run.moves) {
                        return self.retrace(cell, run).map(Some);
                    } else if self.at_points == AtPoints::Pass {
                        self.spread(&[cell], held, run.moves + 1)?;
                    }
                }
                if let Some(&wall) = others.first() {
                    let held = self.board.after_entering(wall, run.held);
                    self.spread(&others, held, run.moves + 1)?;
                }
            }
        }
        Ok(None)
    }

    fn forget(&mut self) {
        self.layers.clear();
        self.page_numbers.clear();
        self.pages.clear();
        self.runs.clear();
        self.arrivals.clear();
    }

    /// Leaves the plain floor in `cells`, and moves the rest to `others`.
    fn set_apart(&self, cells: &mut Vec<u32>, others: &mut Vec<u32>) {
        others.resize(cells.len(), 0);
        let mut floors = 0;
        for n in 0..cells.len() {
            // Each cell is written to both lists and kept in one: no branch to mispredict.
            let cell = cells[n];
            cells[floors] = cell;
            others[n - floors] = cell;
            floors += usize::from(self.board.cells[cell as usize] == FLOOR);
        }
        others.truncate(cells.len() - floors);
        cells.truncate(floors);
    }

    /// Queues every move from `walkers`, whose cells have had their effect.
    fn spread(&mut self, walkers: &[u32], held: Held, moves: u32) -> Result<(), SolveError> {
        if !walkers.is_empty() {
            self.queue(walkers, Move::STEPS, held, moves)?;
            if held.spent.jumps < self.board.budget.jumps {
                self.queue(walkers, Move::JUMPS, held.spending(Spent::JUMP), moves)?;
            }
        }
        Ok(())
    }

    fn queue<const WAYS: usize>(
        &mut self,
        walkers: &[u32],
        ways: [Move; WAYS],
        held: Held,
        moves: u32,
    ) -> Result<(), SolveError> {
        let board = self.board;
        let (layer, rank) = layer_and_rank(board, held);
        let moves_tried = WAYS * walkers.len();
        let page_count = board.cells.len().div_ceil(PAGE);
        let first_page_number = *self.layers.entry(layer).or_insert(self.page_numbers.len());
        if first_page_number == self.page_numbers.len() {
            self.control
                .make_room(self.heap_bytes(), &mut self.page_numbers, page_count)?;
            self.page_numbers
                .resize(first_page_number + page_count, NO_PAGE);
        }
        let new_pages = moves_tried.min(page_count);
        if self.pages.spare_capacity_mut().len() < new_pages {
            self.control
                .make_room(self.heap_bytes(), &mut self.pages, new_pages)?;
        }
        let page_numbers = &mut self.page_numbers[first_page_number..];
        self.fresh.resize(self.fresh.len().max(moves_tried), 0);
        let fresh = self.fresh.as_mut_slice();
        let offsets = ways.map(|way| board.offset(way));
        let is_jump = WAYS == Move::JUMPS.len();
        let mut count = 0;
        for walker in walkers {
            for cell in offsets.map(|offset| walker.wrapping_add(offset)) {
                let rank = if is_jump && board.cells[cell as usize] == WALL {
                    u16::MAX
                } else {
                    rank
                };
                let page = &mut page_numbers[cell as usize / PAGE];
                if *page == NO_PAGE {
                    *page = self.pages.len() as u32;
                    self.pages.push(first_page(board, cell));
                }
                let bar = &mut self.pages[*page as usize][cell as usize % PAGE];
                fresh[count] = cell;
                count += usize::from(rank < *bar);
                *bar = rank.min(*bar);
            }
        }
        self.control
            .work(STEPS_PER_MOVE * moves_tried + STEPS_PER_STATE * count)?;
        if count > 0 {
            self.control
                .make_room(self.heap_bytes(), &mut self.arrivals, count)?;
            self.control
                .make_room(self.heap_bytes(), &mut self.runs, 1)?;
            let first = self.arrivals.len() as u32;
            self.arrivals.extend_from_slice(&self.fresh[..count]);
            self.runs.push(Run {
                held,
                moves,
                first,
                end: self.arrivals.len() as u32,
            });
        }
        Ok(())
    }

    pub fn heap_bytes(&self) -> usize {
        self.board.heap_bytes()
            + self.layers.len() * LAYER_OVERHEAD
            + self.page_numbers.capacity() * size_of::<u32>()
            + self.pages.capacity() * size_of::<[u16; PAGE]>()
            + (self.arrivals.capacity() + 2 * self.fresh.capacity()) * size_of::<u32>()
            + self.runs.capacity() * size_of::<Run>()
    }

    /// Whether the flood moved on from the arrival `from` to the arrival `to`.
    fn leads(&self, (from, before): (u32, Held), (to, held): (u32, Held)) -> bool {
        let board = self.board;
        let after = board.after_entering(from, before);
        let is_one_of = |ways: &[Move]| {
            ways.iter()
                .any(|&way| from.wrapping_add(board.offset(way)) == to)
        };
        let is_step = is_one_of(&Move::STEPS) && after == held;
        let is_jump = is_one_of(&Move::JUMPS) && after.spending(Spent::JUMP) == held;
        (self.at_points == AtPoints::Pass || board.cells[from as usize] <= FLOOR)
            && board.needs(from) & !before.mask == 0
            && (is_step || is_jump && board.cells[to as usize] != WALL)
    }

    fn retrace(&self, mut to: u32, mut last: Run) -> Result<Vec<u32>, SolveError> {
        self.control
            .allow(self.heap_bytes() + last.moves as usize * size_of::<u32>())?;
        let mut cells = vec![to; last.moves as usize];
        let reach = self.board.offset(Move::JUMPS[7]);
        for run in self.runs.iter().rev() {
            let leads_here = |&&from: &&u32| {
                from.abs_diff(to) <= reach && self.leads((from, run.held), (to, last.held))
            };
            if run.moves + 1 == last.moves
                && let Some(&from) = self.arrivals[run.span()].iter().find(leads_here)
            {
                cells[run.moves as usize - 1] = from;
                to = from;
                last = *run;
            }
        }
        Ok(cells)
    }
}

/// The layer that `held` is in, and what it has spent of the budget that is ranked there.
fn layer_and_rank(board: &Board, Held { mask, spent }: Held) -> ((Mask, u16), u16) {
    if board.budget.breaks > 0 {
        ((mask, spent.jumps), spent.breaks)
    } else {
        ((mask, 0), spent.jumps)
    }
}

/// The page that holds `cell`, before any visit. A wall lets in whoever has a break left. An open
/// cell lets in anyone, and a solid one nobody.
fn first_page(board: &Board, cell: u32) -> [u16; PAGE] {
    let mut page = [0; PAGE];
    for (bar, &symbol) in page
        .iter_mut()
        .zip(&board.cells[cell as usize / PAGE * PAGE..])
    {
        *bar =
            u16::from(symbol == WALL) * board.budget.breaks + u16::from(symbol > WALL) * u16::MAX;
    }
    page
}
