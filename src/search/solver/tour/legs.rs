//! The ways from a node to each pickup and exit.
//!
//! Between two nodes a short way through door A and a long way round it are both kept: a way is
//! dropped only if another is no longer and opens no other door. Then the list serves every mask.
//!
//! A way that passes something not yet held is not offered. Going to that thing first and on from
//! there is the same walk, and the search will find it as two legs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::super::board::Mask;
use super::graph::{Edge, Graph, NodeId};
use crate::search::{Control, SolveError};

/// Among many doors the ways multiply. Past this many a node, they are found afresh for each mask.
const WAYS_PER_NODE: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub to: NodeId,
    pub length: u32,
    /// The doors on the way.
    doors: Mask,
    /// The pickups on the way, the last one excepted.
    passes: Mask,
}

enum Listing {
    NotYet,
    Listed(Vec<Leg>),
    TooMany,
}

/// A way that has been found, and the way and edge that it continues.
type Way = (Leg, Option<(usize, Edge)>);

pub(super) struct Legs<'a> {
    graph: &'a Graph<'a>,
    listings: Vec<Listing>,
    listed: usize,
    /// For each node, the doors and length of each way queued to it in the present search.
    queued: Vec<Vec<(Mask, u32)>>,
}

impl<'a> Legs<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let listings = graph.nodes.iter().map(|_| Listing::NotYet).collect();
        Self { graph, listings, listed: 0, queued: vec![Vec::new(); graph.nodes.len()] }
    }

    /// Dijkstra's search over (node, doors). With a mask `held`, it keeps to the doors that are
    /// open and finds one way to each node. It stops at `until`, and gives `None` for too many ways.
    fn explore(
        &mut self,
        from: NodeId,
        held: Option<Mask>,
        until: Option<NodeId>,
        control: &Control,
    ) -> Result<Option<Vec<Way>>, SolveError> {
        let nodes = &self.graph.nodes;
        self.queued.iter_mut().for_each(Vec::clear);
        self.queued[from as usize].push((0, 0));
        let mut found: Vec<Way> = vec![(Leg { to: from, length: 0, doors: 0, passes: 0 }, None)];
        let (mut queue, mut kept) = (BinaryHeap::from([Reverse((0, 0))]), Vec::new());
        while let Some(Reverse((_, number))) = queue.pop() {
            let way @ (leg, _) = found[number];
            if !self.queued[leg.to as usize].contains(&(leg.doors, leg.length)) {
                continue;
            }
            kept.push(way);
            if Some(leg.to) == until {
                break;
            }
            if kept.len() > WAYS_PER_NODE * nodes.len() {
                return Ok(None);
            }
            if kept.len().is_multiple_of(256) {
                control.allow(self.graph.heap_bytes() + self.heap_bytes() + 2 * found.capacity() * size_of::<Way>())?;
            }
            let passes = leg.passes | nodes[leg.to as usize].gives;
            for &edge in &nodes[leg.to as usize].edges {
                let doors = leg.doors | nodes[edge.to as usize].needs & !held.unwrap_or(0);
                let (length, rivals) = (leg.length + edge.length, &mut self.queued[edge.to as usize]);
                if held.is_some() && doors != 0 || rivals.iter().any(|rival| rival.0 & !doors == 0 && rival.1 <= length)
                {
                    continue;
                }
                rivals.retain(|rival| doors & !rival.0 != 0 || rival.1 < length);
                rivals.push((doors, length));
                queue.push(Reverse((length, found.len())));
                found.push((Leg { to: edge.to, length, doors, passes }, Some((kept.len() - 1, edge))));
            }
        }
        Ok(Some(kept))
    }

    fn list(&mut self, from: NodeId, held: Option<Mask>, control: &Control) -> Result<Option<Vec<Leg>>, SolveError> {
        let nodes = &self.graph.nodes;
        let is_target = |leg: &Leg| nodes[leg.to as usize].gives != 0 || nodes[leg.to as usize].is_exit;
        Ok(self
            .explore(from, held, None, control)?
            .map(|ways| ways.into_iter().map(|way| way.0).filter(is_target).collect()))
    }

    /// The legs that a walker holding `held` can take to a new pickup, or to win.
    pub fn from(&mut self, node: NodeId, held: Mask, control: &Control) -> Result<Vec<Leg>, SolveError> {
        if matches!(self.listings[node as usize], Listing::NotYet) {
            let legs = self.list(node, None, control)?;
            self.listed += legs.as_ref().map_or(0, Vec::capacity);
            self.listings[node as usize] = legs.map_or(Listing::TooMany, Listing::Listed);
        }
        let graph = self.graph;
        let is_offered = |leg: &Leg| {
            let to = &graph.nodes[leg.to as usize];
            (leg.doors | leg.passes) & !held == 0 && (to.gives & !held != 0 || graph.board.wins(to.cell, held))
        };
        Ok(match &self.listings[node as usize] {
            Listing::Listed(legs) => legs.iter().copied().filter(is_offered).collect(),
            _ => self.list(node, Some(held), control)?.into_iter().flatten().filter(is_offered).collect(),
        })
    }

    /// The edges of a shortest way through the doors that `held` opens.
    pub fn edges(&mut self, from: NodeId, held: Mask, to: NodeId, control: &Control) -> Result<Vec<Edge>, SolveError> {
        let ways = self.explore(from, Some(held), Some(to), control)?.unwrap_or_default();
        let back = std::iter::successors(ways.last().and_then(|way| way.1), |&(before, _)| ways[before].1);
        let mut edges: Vec<Edge> = back.map(|(_, edge)| edge).collect();
        edges.reverse();
        Ok(edges)
    }

    pub fn heap_bytes(&self) -> usize {
        self.listed * size_of::<Leg>()
    }
}
