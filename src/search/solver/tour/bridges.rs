//! A bound on the moves that are made on bridges: edges that no loop goes round.
//!
//! The bridges join the rest of the graph into a tree, and a walk must cross one each time its
//! work changes sides. If key a must come before b, and b before c:
//!
//! ```text
//! b . . . @ a c      the bridge to b is crossed twice, and that to a three times
//! ```
//!
//! Each bridge is given the fewest crossings that the order of the keys allows, were all else free.
//! Where the walk ends adds one to some of them, so the bound takes the end that adds least.

use super::super::board::Mask;
use super::graph::{Edge, Graph, NodeId};
use super::order::Order;

/// A part of the graph that has no bridge inside it, with the bridge towards the start.
#[derive(Clone, Default)]
struct Island {
    parent: usize,
    bridge_length: i64,
    /// The required bits that lie only on this side of the bridge, and only on the start's side.
    only_here: Mask,
    only_there: Mask,
    can_end: bool,
}

pub(super) struct Bridges<'a> {
    order: &'a Order,
    /// Each comes after its parent.
    islands: Vec<Island>,
    island_of: Vec<usize>,
}

/// Tarjan's search. For each node in the order found: the edge that led to it, and whether that is a bridge.
fn depth_first(graph: &Graph, order: &Order) -> Vec<(Edge, bool)> {
    const NOT_FOUND: usize = usize::MAX;
    let mut rank = vec![NOT_FOUND; graph.nodes.len()];
    let mut lowest = vec![0];
    let mut found = vec![(Edge::standing(graph.start), true)];
    rank[graph.start as usize] = 0;
    // A node's rank, its next edge, and whether the edge back to its parent has been passed over.
    let mut stack = vec![(0, 0, false)];
    while let Some((own, next, has_skipped)) = stack.last_mut() {
        let own = *own;
        let arrival = found[own].0;
        let Some(&edge) = graph.nodes[arrival.to as usize].edges.get(*next) else {
            stack.pop();
            found[own].1 = lowest[own] == own;
            let parent = rank[arrival.from as usize];
            lowest[parent] = lowest[parent].min(lowest[own]);
            continue;
        };
        *next += 1;
        if !order.is_reachable[edge.to as usize]
            || edge.to == arrival.from && !std::mem::replace(has_skipped, true)
        {
            continue;
        }
        if rank[edge.to as usize] == NOT_FOUND {
            rank[edge.to as usize] = found.len();
            stack.push((found.len(), 0, false));
            lowest.push(found.len());
            found.push((edge, false));
        }
        lowest[own] = lowest[own].min(rank[edge.to as usize]);
    }
    found
}

impl<'a> Bridges<'a> {
    pub fn new(graph: &Graph, order: &'a Order) -> Self {
        let mut islands = Vec::<Island>::new();
        let mut island_of = vec![0; graph.nodes.len()];
        let mut own_bits: Vec<Mask> = Vec::new();
        for (edge, is_bridge) in depth_first(graph, order) {
            let node = &graph.nodes[edge.to as usize];
            let parent = island_of[edge.from as usize];
            // Where a walk cannot be made backwards, no edge is taken for a bridge.
            let is_bridge = is_bridge && (islands.is_empty() || graph.board.is_reversible());
            let island = if is_bridge { islands.len() } else { parent };
            if is_bridge {
                islands.push(Island {
                    parent,
                    bridge_length: edge.length.into(),
                    ..Island::default()
                });
                own_bits.push(0);
            }
            island_of[edge.to as usize] = island;
            own_bits[island] |= node.gives;
            islands[island].can_end |= if graph.board.needs_exit {
                node.is_exit
            } else {
                node.gives != 0
            };
        }

        // An island's descendants follow it directly, so the rest are a prefix and a suffix of the list.
        let mut below = own_bits.clone();
        let mut ends = (1..=islands.len()).collect::<Vec<_>>();
        for n in (1..islands.len()).rev() {
            below[islands[n].parent] |= below[n];
            ends[islands[n].parent] = ends[islands[n].parent].max(ends[n]);
        }
        let running = |all: &mut Mask, bits: &Mask| Some(std::mem::replace(all, *all | bits));
        let before: Vec<Mask> = own_bits.iter().scan(0, running).collect();
        let among_last: Vec<Mask> = own_bits.iter().rev().chain(&[0]).scan(0, running).collect();
        for (n, island) in islands.iter_mut().enumerate() {
            let elsewhere = before[n] | among_last[own_bits.len() - ends[n]];
            island.only_here = order.required & !elsewhere;
            island.only_there = order.required & !below[n];
        }
        Self {
            order,
            islands,
            island_of,
        }
    }

    pub fn is_bridge(&self, edge: &Edge) -> bool {
        self.island_of[edge.from as usize] != self.island_of[edge.to as usize]
    }

    /// The fewest crossings to fetch all of `near` and `far`, starting on the near side.
    fn crossings(&self, mut near: Mask, mut far: Mask) -> i64 {
        let mut crossings = 0;
        while far != 0 {
            (near, far) = (far, self.order.waiting_for(far, near));
            crossings += 1;
        }
        crossings
    }

    pub fn bound(&self, node: NodeId, held: Mask) -> u32 {
        // For a bridge: its moves if the walk ends on the near side, and how many more if on the far.
        let price = |length: i64, near: Mask, far: Mask| {
            let crossings = self.crossings(near & !held, far & !held);
            (
                length * (crossings + crossings % 2),
                length * if crossings % 2 == 1 { -1 } else { 1 },
            )
        };
        let mut extra = vec![None; self.islands.len()];
        let mut total = 0;
        let mut on_path = 0;
        let mut at = self.island_of[node as usize];
        extra[at] = Some(0);
        while at != 0 {
            let island = &self.islands[at];
            let (moves, more) = price(island.bridge_length, island.only_here, island.only_there);
            total += moves;
            on_path += more;
            at = island.parent;
            extra[at] = Some(on_path);
        }
        let mut least = i64::MAX;
        for (n, island) in self.islands.iter().enumerate() {
            if extra[n].is_none() {
                let (moves, more) =
                    price(island.bridge_length, island.only_there, island.only_here);
                total += moves;
                extra[n] = extra[island.parent].map(|extra| extra + more);
            }
            least = extra[n]
                .filter(|_| island.can_end)
                .map_or(least, |extra| least.min(extra));
        }
        (total + least) as u32
    }
}
