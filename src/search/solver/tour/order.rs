//! What any route must pick up, and what must come before what.
//!
//! A flood whose key set grows reaches all that can be reached. Flooding again without one key
//! shows what cannot be had before that key.

use super::super::board::Mask;
use super::graph::{Graph, NodeId};
use crate::maze::set_bits;

pub(super) struct Order {
    /// What every winning route holds: the goal's own wants, and the keys on the way to them.
    pub required: Mask,
    /// For each bit, the bits that cannot be had before it.
    after: Vec<Mask>,
    pub is_reachable: Vec<bool>,
}

struct Flood {
    held: Mask,
    reached: Vec<bool>,
    wins: bool,
}

fn flood(graph: &Graph, left_lying: Mask) -> Flood {
    let mut met = vec![false; graph.nodes.len()];
    let mut stack = Vec::with_capacity(met.len());
    let mut shut = Vec::<NodeId>::with_capacity(met.len());
    let mut held = 0;
    stack.push(graph.start);
    let mut reached = met.clone();
    met[graph.start as usize] = true;
    while let Some(id) = stack.pop() {
        let node = &graph.nodes[id as usize];
        if node.needs & !held != 0 {
            shut.push(id);
            continue;
        }
        reached[id as usize] = true;
        if node.gives & !left_lying & !held != 0 {
            held |= node.gives;
            stack.append(&mut shut);
        }
        stack.extend(
            node.edges
                .iter()
                .map(|edge| edge.to)
                .filter(|&to| !std::mem::replace(&mut met[to as usize], true)),
        );
    }
    let wins = graph
        .nodes
        .iter()
        .zip(&reached)
        .any(|(node, &reached)| reached && graph.board.wins(node.cell, held));
    Flood {
        held,
        reached,
        wins,
    }
}

impl Order {
    /// `None` if there is no route.
    pub fn find(graph: &Graph) -> Option<Self> {
        let all = Some(flood(graph, 0)).filter(|all| all.wins)?;
        let mut order = Self {
            required: graph.board.wanted,
            after: vec![0; graph.board.bits as usize],
            is_reachable: all.reached,
        };
        for key in set_bits(graph.nodes.iter().fold(0, |doors, node| doors | node.needs)) {
            let without = flood(graph, 1 << key);
            order.after[key] = all.held & !without.held & !(1 << key);
            order.required |= Mask::from(!without.wins) << key;
        }
        Some(order)
    }

    /// The fewest changes of side that fetch all of `near` and `far`, starting on the near side.
    pub fn turns(&self, mut near: Mask, mut far: Mask) -> i64 {
        let mut turns = 0;
        while far != 0 {
            (near, far) = (far, self.waiting_for(far, near));
            turns += 1;
        }
        turns
    }

    /// Those of `among` that cannot be had before some bit of `first`.
    fn waiting_for(&self, mut first: Mask, among: Mask) -> Mask {
        let mut waiting = 0;
        while first != 0 && among & !waiting != 0 {
            waiting |= self.after[first.trailing_zeros() as usize];
            // What waits for a waiting bit is counted already.
            first &= (first - 1) & !waiting;
        }
        waiting & among
    }
}
