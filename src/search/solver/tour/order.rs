//! What any route must pick up, and what must come before what.
//!
//! A flood whose key set grows reaches all that can be reached. Flooding again without one key
//! shows what cannot be had before that key.

use super::super::board::{BITS, Mask};
use super::graph::{Graph, NodeId};
use crate::maze::set_bits;

pub(super) struct Order {
    /// What every winning route holds: the goal's own wants, and the keys on the way to them.
    pub required: Mask,
    /// For each bit, the bits that cannot be had before it, and those that it has to wait for.
    after: [Mask; BITS],
    before: [Mask; BITS],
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
        for edge in &node.edges {
            if !std::mem::replace(&mut met[edge.to as usize], true) {
                stack.push(edge.to);
            }
        }
    }
    let mut nodes = graph.nodes.iter().zip(&reached);
    let wins = nodes.any(|(node, &reached)| reached && graph.board.wins(node.cell, held));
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
            after: [0; BITS],
            before: [0; BITS],
            is_reachable: all.reached,
        };
        for key in set_bits(graph.nodes.iter().fold(0, |doors, node| doors | node.needs)) {
            let without = flood(graph, 1 << key);
            order.after[key] = all.held & !without.held & !(1 << key);
            for later in set_bits(order.after[key]) {
                order.before[later] |= 1 << key;
            }
            order.required |= Mask::from(!without.wins) << key;
        }
        Some(order)
    }

    /// The fewest changes of side that fetch all that is `here` and `there`, starting there.
    /// Only the bits of `here` are gone through, as that side is the smaller.
    pub fn turns_from_there(&self, mut here: Mask, mut there: Mask) -> i64 {
        let mut turns = 0;
        while here != 0 {
            there &= set_bits(here).fold(0, |waiting, bit| waiting | self.after[bit]);
            turns += 1 + i64::from(there != 0);
            here = self.waiting_for(there, here);
        }
        turns
    }

    /// The same, starting here.
    pub fn turns_from_here(&self, here: Mask, there: Mask) -> i64 {
        i64::from(there != 0) + self.turns_from_there(self.waiting_for(there, here), there)
    }

    /// Those of `among` that cannot be had before some bit of `first`.
    fn waiting_for(&self, first: Mask, among: Mask) -> Mask {
        let waits = |bit: usize| Mask::from(self.before[bit] & first != 0) << bit;
        set_bits(among).fold(0, |waiting, bit| waiting | waits(bit))
    }
}
