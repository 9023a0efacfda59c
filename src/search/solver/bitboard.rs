//! The breadth-first search itself, on the planes of a narrow maze, one layer after another.
//!
//! When a flood meets a pickup, it offers that cell and distance to the layer with the pickup's
//! bit. Masks only grow, so taking the layers in the order of their masks finds every offer made
//! before its layer is flooded. Each joins the flood at its own distance, which keeps all distances
//! exact. The flood goes on over the pickup as if leaving it, which is never better than taking it.
//!
//! The route needs no parents: the few layers that it crosses are flooded again and read backwards.

use super::board::{Board, Mask};
use super::plane::{self, Plane, colour, word};
use crate::maze::{Position, set_bits};
use crate::search::{Control, SolveError};

pub(super) const MAX_BITS: u32 = 10;
const STEPS_PER_CHECK: usize = 8;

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
        let mut exits = Plane::empty(board.maze);
        let [mut pickups, mut doors] = [(); 2].map(|()| vec![exits.clone(); board.bits as usize]);
        for &point in &board.points {
            let at = board.position(point);
            for bit in set_bits(board.gives(point)) {
                pickups[bit].flip(at);
            }
            for bit in set_bits(board.needs(point)) {
                doors[bit].flip(at);
            }
            if board.is_exit(point) {
                exits.flip(at);
            }
        }
        Self {
            open: Plane::open(board),
            exits,
            pickups,
            doors,
        }
    }

    /// A layer's open cells, and those that change its mask or win.
    fn layer(&self, board: &Board, mask: Mask) -> (Plane, Plane) {
        let mut open = self.open.clone();
        let mut targets = if mask & board.wanted == board.wanted {
            self.exits.clone()
        } else {
            Plane::empty(board.maze)
        };
        for bit in set_bits(!mask & ((1 << board.bits) - 1)) {
            open.flip_all(&self.doors[bit]);
            targets.flip_all(&self.pickups[bit]);
        }
        (open, targets)
    }
}

/// The first arrival at a target of the layer `mask`.
#[derive(Clone, Copy)]
struct Crossing {
    distance: usize,
    at: Position,
    mask: Mask,
}

struct Floods<'a> {
    board: &'a Board<'a>,
    control: &'a Control,
    terrain: Terrain,
    /// For each mask, the crossings into its layer.
    offers: Vec<Vec<Crossing>>,
    offer_count: usize,
    /// For each step of the last flood, the cells of that step's colour reached by then.
    history: Vec<u64>,
}

impl Floods<'_> {
    /// Floods a layer up to the distance `last`, and returns its crossings.
    fn flood(&mut self, mask: Mask, last: usize) -> Result<Vec<Crossing>, SolveError> {
        let (open, targets) = self.terrain.layer(self.board, mask);
        let words = open.words();
        let mut targets = targets.sparse();
        self.offers[mask as usize].sort_unstable_by_key(|offer| offer.distance);
        let mut offers = self.offers[mask as usize].iter().peekable();
        let mut crossings = Vec::new();
        let first = offers.peek().map_or(usize::MAX, |offer| offer.distance);
        for (step, distance) in (first..=last).enumerate() {
            let colour = (colour(self.board.from.at) + distance) % 2;
            if self.history.len() < (step + 1) * words {
                let others = self.board.heap_bytes() + 2 * self.offer_count * size_of::<Crossing>();
                self.control
                    .allow(others + 2 * (step + 1) * words * size_of::<u64>())?;
                self.history.resize((step + 1) * words, 0);
            }
            let (past, present) = self.history[..(step + 1) * words].split_at_mut(step * words);
            match step.checked_sub(1) {
                None => present.fill(0),
                Some(before) => open.spread(colour, &past[before * words..], present),
            }
            while let Some(offer) = offers.next_if(|offer| offer.distance == distance) {
                present[word(offer.at.row)] |= 1 << offer.at.col;
            }
            if targets[colour]
                .iter()
                .any(|&(word, cells)| present[word] & cells != 0)
            {
                targets[colour].retain_mut(|(word, cells)| {
                    let places = plane::cells(colour, *word, present[*word] & *cells);
                    crossings.extend(places.map(|at| Crossing { distance, at, mask }));
                    *cells &= !present[*word];
                    *cells != 0
                });
            }
            // Steps can be taken back, so a flood that has stopped growing covers the later offers too.
            let is_full = || *present == past[(step - 2) * words..][..words];
            if targets.iter().all(Vec::is_empty) || (step + 1) % STEPS_PER_CHECK == 0 && is_full() {
                break;
            }
        }
        Ok(crossings)
    }

    fn retrace(&mut self, mut end: Crossing) -> Result<Vec<u32>, SolveError> {
        let mut cells = Vec::with_capacity(end.distance);
        while end.distance > 0 {
            self.flood(end.mask, end.distance)?;
            let (
                offers,
                Crossing {
                    mut distance,
                    mut at,
                    ..
                },
            ) = (&self.offers[end.mask as usize], end);
            end = loop {
                if let Some(&offer) = offers
                    .iter()
                    .find(|offer| (offer.distance, offer.at) == (distance, at))
                {
                    break offer;
                }
                cells.push(self.board.index(at));
                distance -= 1;
                let reached =
                    &self.history[(distance - offers[0].distance) * self.terrain.open.words()..];
                at = self
                    .board
                    .maze
                    .around(at)
                    .find(|to| reached[word(to.row)] >> to.col & 1 == 1)
                    .unwrap_or(at);
            };
        }
        cells.reverse();
        Ok(cells)
    }
}

pub(super) fn search(board: &Board, control: &Control) -> Result<Option<Vec<u32>>, SolveError> {
    let terrain = Terrain::new(board);
    let offers = vec![Vec::new(); 1 << board.bits];
    let mut floods = Floods {
        board,
        control,
        terrain,
        offers,
        offer_count: 0,
        history: Vec::new(),
    };
    floods.offers[0].push(Crossing {
        distance: 0,
        at: board.from.at,
        mask: 0,
    });
    let mut best = None::<Crossing>;
    for mask in 0..1 << board.bits {
        if floods.offers[mask as usize].is_empty() {
            continue;
        }
        control.allow(board.heap_bytes() + 2 * floods.offer_count * size_of::<Crossing>())?;
        for crossing in floods.flood(mask, best.map_or(usize::MAX, |best| best.distance))? {
            let cell = board.index(crossing.at);
            let mask = mask | board.gives(cell);
            if !board.wins(cell, mask) {
                floods.offers[mask as usize].push(crossing);
                floods.offer_count += 1;
            } else if best.is_none_or(|best| crossing.distance < best.distance) {
                best = Some(crossing);
            }
        }
    }
    best.map(|last| floods.retrace(last)).transpose()
}
