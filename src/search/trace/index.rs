//! Three sort orders of the states, which turn each question about a layer or a cell into a
//! binary search. They cost 4 bytes a state each.

use std::ops::Range;

use super::super::recorder::Node;
use super::super::{Control, SolveError};
use super::{LayerId, Trace, Visit};
use crate::maze::Position;

#[derive(Debug)]
pub(super) struct Orders {
    /// By cell, then push order.
    pub by_cell: Vec<u32>,
    /// By layer, then push order.
    by_layer: Vec<u32>,
    /// By layer, then cell.
    by_place: Vec<u32>,
    /// Where each layer starts in those two.
    layer_starts: Vec<u32>,
}

/// A stable counting sort.
fn sorted(
    indices: impl Iterator<Item = u32> + Clone,
    nodes: &[Node],
    key: impl Fn(&Node) -> u32,
) -> Vec<u32> {
    let mut next_slot = vec![0u32; nodes.iter().map(&key).max().unwrap_or(0) as usize + 1];
    for node in nodes {
        next_slot[key(node) as usize] += 1;
    }
    let mut before = 0;
    for slot in &mut next_slot {
        before += std::mem::replace(slot, before);
    }
    let mut order = vec![0; nodes.len()];
    for index in indices {
        let slot = &mut next_slot[key(&nodes[index as usize]) as usize];
        order[*slot as usize] = index;
        *slot += 1;
    }
    order
}

impl Orders {
    pub fn of(nodes: &[Node], control: &Control) -> Result<Self, SolveError> {
        let all = 0..nodes.len() as u32;
        let by_cell = sorted(all.clone(), nodes, |node| node.cell);
        control.check_cancelled()?;
        let by_layer = sorted(all.clone(), nodes, |node| node.layer);
        control.check_cancelled()?;
        let by_place = sorted(by_cell.iter().copied(), nodes, |node| node.layer);
        let layer_at = |slot: u32| nodes[by_layer[slot as usize] as usize].layer;
        let mut layer_starts: Vec<u32> = all
            .filter(|&slot| slot == 0 || layer_at(slot) != layer_at(slot - 1))
            .collect();
        layer_starts.shrink_to_fit();
        Ok(Self {
            by_cell,
            by_layer,
            by_place,
            layer_starts,
        })
    }

    pub fn heap_bytes(&self) -> usize {
        [
            &self.by_cell,
            &self.by_layer,
            &self.by_place,
            &self.layer_starts,
        ]
        .map(Vec::capacity)
        .iter()
        .sum::<usize>()
            * size_of::<u32>()
    }
}

/// The states of one layer, in reading order.
pub(crate) struct LayerRows<'a> {
    trace: &'a Trace,
    order: &'a [u32],
}

impl<'a> LayerRows<'a> {
    /// The cells in a stretch of a row that have any, as (column, indices in push order).
    pub fn cells(
        &self,
        row: usize,
        cols: Range<usize>,
    ) -> impl Iterator<Item = (usize, &'a [u32])> + use<'a> {
        let trace = self.trace;
        let first = row * trace.cols;
        let cell_of = move |index: u32| trace.nodes[index as usize].cell as usize;
        let mut rest = &self.order[trace.span(self.order, first + cols.start..first + cols.end)];
        std::iter::from_fn(move || {
            let cell = cell_of(*rest.first()?);
            // Most cells have one state, but a wrong search may leave a million copies.
            let count = if rest.get(1).is_some_and(|&next| cell_of(next) == cell) {
                rest.partition_point(|&index| cell_of(index) == cell)
            } else {
                1
            };
            let here;
            (here, rest) = rest.split_at(count);
            Some((cell - first, here))
        })
    }

    /// The first state on each of those cells, as (column, index).
    pub fn within(&self, row: usize, cols: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
        self.cells(row, cols)
            .map(|(col, indices)| (col, indices[0] as usize))
    }
}

impl Trace {
    /// The part of an `order` sorted by cell whose cells are in `wanted`.
    fn span(&self, order: &[u32], wanted: Range<usize>) -> Range<usize> {
        let before = |bound: usize| {
            order.partition_point(|&index| (self.nodes[index as usize].cell as usize) < bound)
        };
        before(wanted.start)..before(wanted.end)
    }

    /// Where a layer lies in both `by_layer` and `by_place`.
    fn layer_span(&self, layer: LayerId) -> Range<usize> {
        let starts = &self.orders.layer_starts;
        starts[layer.0] as usize
            ..starts
                .get(layer.0 + 1)
                .map_or(self.nodes.len(), |&next| next as usize)
    }

    /// The index of the state that opened the layer.
    pub(crate) fn first_of(&self, layer: LayerId) -> usize {
        self.orders.by_layer[self.layer_span(layer).start] as usize
    }

    /// How many layers the first `pushed` states reach.
    pub(crate) fn layers_reached(&self, pushed: usize) -> usize {
        self.orders
            .layer_starts
            .partition_point(|&start| (self.orders.by_layer[start as usize] as usize) < pushed)
    }

    /// How many of the first `pushed` states are in the layer.
    pub(crate) fn fill(&self, layer: LayerId, pushed: usize) -> usize {
        self.orders.by_layer[self.layer_span(layer)]
            .partition_point(|&index| (index as usize) < pushed)
    }

    pub(crate) fn layer_rows(&self, layer: LayerId) -> LayerRows<'_> {
        let order = &self.orders.by_place[self.layer_span(layer)];
        LayerRows { trace: self, order }
    }

    /// The states of every layer together.
    pub(crate) fn all_rows(&self) -> LayerRows<'_> {
        let order = &self.orders.by_cell;
        LayerRows { trace: self, order }
    }

    /// The index that a state had when it was first pushed.
    pub(crate) fn original(&self, visit: Visit) -> usize {
        let Position { row, col } = visit.state.at;
        let states = self.layer_rows(visit.layer);
        let first = states.within(row, col..col + 1).next();
        first.map_or(visit.index, |(_, index)| index)
    }

    /// The indices of the states on a cell, in push order.
    fn indices_on(&self, at: Position) -> &[u32] {
        let cell = at.row * self.cols + at.col;
        &self.orders.by_cell[self.span(&self.orders.by_cell, cell..cell + 1)]
    }

    /// Those of the first `pushed` states that are on a cell, in push order.
    pub(crate) fn visits_to(
        &self,
        at: Position,
        pushed: usize,
    ) -> impl ExactSizeIterator<Item = Visit> + DoubleEndedIterator + '_ {
        let all = self.indices_on(at);
        all[..all.partition_point(|&index| (index as usize) < pushed)]
            .iter()
            .map(|&index| self.visit(index as usize))
    }

    /// The steps that pop a state on a cell.
    fn pops_on(&self, at: Position) -> impl Iterator<Item = usize> {
        let indices = self.indices_on(at).iter();
        indices.filter_map(|&index| self.pop_step(index as usize))
    }

    /// The nearest step after `step` that pops a state on a cell.
    pub(crate) fn next_pop_on(&self, at: Position, step: usize) -> Option<usize> {
        if self.history.is_some() {
            return self.pops_on(at).filter(|&other| other > step).min();
        }
        let all = self.indices_on(at);
        let index = all.get(all.partition_point(|&index| (index as usize) < step))?;
        self.pop_step(*index as usize)
    }

    /// The same, before `step`.
    pub(crate) fn previous_pop_on(&self, at: Position, step: usize) -> Option<usize> {
        if self.history.is_some() {
            return self.pops_on(at).filter(|&other| other < step).max();
        }
        let all = self.indices_on(at);
        let index = all[..all.partition_point(|&index| index as usize + 1 < step)].last()?;
        self.pop_step(*index as usize)
    }
}
