//! Whether the exit can be won without some keys, in any number of moves. It is quick even with
//! many breaks and jumps, but knows nothing of coins or switches: `can_win.rs` is for those.
//!
//! Walking is free and can be taken back, so the walker may as well pick up all that it can walk
//! to. A state is then a set of rooms and what is held there, and only a hop leads to another. A
//! state is dropped if another in the same room holds at least as much of everything.
//!
//! The search takes the richest state at each amount spent in turn. That finds a route early if
//! there is one, and still covers every state if there is none.

use std::collections::{BTreeMap, BinaryHeap};

use super::hops::{Hop, Hops};
use super::rooms::{NodeId, Rooms};
use crate::maze::{Cell, Inventory, ItemSet, KeySet, Maze};
use crate::search::{Control, SolveError};

/// The work allowed for all the questions about one maze. A step takes about a nanosecond.
const MOST_STEPS: usize = 400_000_000;
const MORE_STEPS_PER_CELL: usize = 4000;
const STEPS_PER_NODE: usize = 20;
const STEPS_PER_HOP: usize = 4;
const STEPS_PER_COMPARISON: usize = 2;
const STEPS_PER_STATE: usize = 150;
/// How many of the latest routes are tried again before a search.
const MOST_ROUTES: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    Wins,
    Loses,
    /// The work allowed ran out.
    Undecided,
}

/// Where a walk on foot leads.
struct Walk {
    nodes: Vec<NodeId>,
    held: Inventory,
    wins: bool,
}

/// A state of the search: where the walker is after a hop, and what it holds after walking about.
struct Landing {
    node: NodeId,
    held: Inventory,
    /// The landing before this one, and the hop from there.
    by: Option<(usize, Hop)>,
}

pub(super) struct Winnable<'a> {
    maze: &'a Maze,
    rooms: &'a Rooms,
    control: &'a Control,
    hops: Hops<'a>,
    start: (NodeId, Inventory),
    all_items: ItemSet,
    /// The keys that open something and are not left out.
    usable: KeySet,
    /// The hops of each route found. One often serves without other keys too.
    routes: Vec<Vec<Hop>>,
    losing_sets: Vec<KeySet>,
    /// For each node, the number of the last walk that met it.
    met_by: Vec<usize>,
    walks: usize,
    steps: usize,
}

fn covers(more: Inventory, less: Inventory) -> bool {
    (less.keys.bits() & !more.keys.bits() | less.items.bits() & !more.items.bits() == 0)
        & (more.breaks >= less.breaks)
        & (more.jumps >= less.jumps)
}

impl<'a> Winnable<'a> {
    pub fn new(maze: &'a Maze, rooms: &'a Rooms, control: &'a Control) -> Result<Self, SolveError> {
        let start = maze.initial_state()?;
        let Some(first_node) = rooms.start else {
            unreachable!("only a wall has no node")
        };
        Ok(Self {
            maze,
            rooms,
            control,
            hops: Hops::new(maze, rooms, control)?,
            start: (first_node, start.held),
            all_items: maze.everything().items,
            usable: KeySet::default(),
            routes: Vec::new(),
            losing_sets: Vec::new(),
            met_by: vec![0; rooms.nodes.len()],
            walks: 0,
            steps: 0,
        })
    }

    pub fn without(&mut self, left_out: KeySet) -> Result<Outcome, SolveError> {
        self.control.check_cancelled()?;
        self.usable = self.maze.letters(Cell::Door).without(left_out);
        let first = self.walk(self.start.0, self.start.1);
        if first.wins {
            return Ok(Outcome::Wins);
        }
        let is_left_out = |set: &KeySet| set.is_within(left_out);
        if !self.maze.has_budgets() || self.losing_sets.iter().any(is_left_out) {
            return Ok(Outcome::Loses);
        }
        self.steps += self.losing_sets.len();
        let most_steps = MOST_STEPS + MORE_STEPS_PER_CELL * self.maze.area();
        let mut latest = (0..self.routes.len()).rev().take(MOST_ROUTES);
        if latest.any(|route| self.steps < most_steps && self.still_wins(route)) {
            return Ok(Outcome::Wins);
        }
        if self.steps >= most_steps {
            return Ok(Outcome::Undecided);
        }
        // One hard question must leave some work for the others.
        let last_step = self.steps + (most_steps - self.steps) / 2;
        let outcome = if self.wins_if_nothing_runs_out(last_step)? {
            self.search(first, last_step)?
        } else {
            Outcome::Loses
        };
        if outcome == Outcome::Loses {
            self.losing_sets.push(left_out);
        }
        Ok(outcome)
    }

    fn pick_up(&self, node: NodeId, held: Inventory) -> Inventory {
        let node = &self.rooms.nodes[node];
        let keys = node.keys.bits() & self.usable.bits();
        Inventory {
            keys: KeySet::from_bits(held.keys.bits() | keys),
            items: ItemSet::from_bits(held.items.bits() | node.items.bits()),
            ..held
        }
    }

    fn walk(&mut self, from: NodeId, held: Inventory) -> Walk {
        self.spread(from, held, |_, _, _| {})
    }

    /// A walk that may also go to the nodes that `more_ways` adds for each node.
    fn spread(
        &mut self,
        from: NodeId,
        mut held: Inventory,
        mut more_ways: impl FnMut(&mut Self, NodeId, &mut Vec<NodeId>),
    ) -> Walk {
        let rooms = self.rooms;
        self.walks += 1;
        self.met_by[from] = self.walks;
        let (mut nodes, mut ways) = (vec![from], Vec::new());
        let mut shut: Vec<NodeId> = Vec::new();
        let mut has_exit = false;
        let mut done = 0;
        while let Some(&node) = nodes.get(done) {
            done += 1;
            has_exit |= rooms.nodes[node].has_exit;
            let keys_before = held.keys;
            held = self.pick_up(node, held);
            if held.keys != keys_before {
                self.steps += STEPS_PER_COMPARISON * shut.len();
                nodes.extend(shut.extract_if(.., |door| !rooms.nodes[*door].is_locked(held.keys)));
            }
            ways.clear();
            more_ways(self, node, &mut ways);
            let neighbours = &rooms.nodes[node].neighbours;
            self.steps += STEPS_PER_NODE + STEPS_PER_HOP * (neighbours.len() + ways.len());
            for &next in neighbours.iter().chain(&ways) {
                if std::mem::replace(&mut self.met_by[next], self.walks) == self.walks {
                    continue;
                }
                if rooms.nodes[next].is_locked(held.keys) {
                    shut.push(next);
                } else {
                    nodes.push(next);
                }
            }
        }
        self.steps += STEPS_PER_STATE;
        let wins = has_exit && held.items == self.all_items;
        Walk { nodes, held, wins }
    }

    /// Also true if it cannot be told by `last_step`.
    fn wins_if_nothing_runs_out(&mut self, last_step: usize) -> Result<bool, SolveError> {
        let mut allowed = Ok(());
        let walk = self.spread(self.start.0, self.start.1, |this, node, ways| {
            if this.steps < last_step && allowed.is_ok() {
                let hops = this.hops.leaving(node, &mut this.steps);
                ways.extend(hops.iter().map(|hop| hop.to));
                allowed = this.control.allow(this.hops.bytes);
            }
        });
        allowed.map(|()| walk.wins || self.steps >= last_step)
    }

    /// The hops cost what they did before, so only the doors can stop them.
    fn still_wins(&mut self, route: usize) -> bool {
        let mut walk = self.walk(self.start.0, self.start.1);
        for index in 0..self.routes[route].len() {
            let hop = self.routes[route][index];
            let is_locked = self.rooms.nodes[hop.to].is_locked(walk.held.keys);
            if walk.nodes.contains(&hop.from) && !is_locked {
                walk = self.walk(hop.to, walk.held);
            }
            if walk.wins {
                return true;
            }
        }
        false
    }

    fn search(&mut self, first: Walk, last_step: usize) -> Result<Outcome, SolveError> {
        let mut states = States::new(self.rooms.nodes.len());
        self.steps += STEPS_PER_HOP * self.rooms.nodes.len();
        states.add(&first, None, &mut self.steps);
        while let Some(index) = states.next() {
            if self.steps >= last_step {
                return Ok(Outcome::Undecided);
            }
            let Landing { node, held, .. } = states.landings[index];
            for hop in self.hops_from(node, held) {
                if self.steps >= last_step {
                    return Ok(Outcome::Undecided);
                }
                let after = Inventory {
                    breaks: held.breaks - hop.breaks,
                    jumps: held.jumps - hop.jumps as u8,
                    ..held
                };
                if states.has_as_good(hop.to, after, &mut self.steps) {
                    continue;
                }
                let walk = self.walk(hop.to, after);
                if walk.wins {
                    self.routes.push(states.hops_through(index, hop));
                    return Ok(Outcome::Wins);
                }
                if after.breaks > 0 || after.jumps > 0 {
                    states.add(&walk, Some((index, hop)), &mut self.steps);
                }
                self.control.allow(self.hops.bytes + states.bytes)?;
            }
        }
        Ok(Outcome::Loses)
    }

    /// The hops that can be made after a walk from `node`, the cheapest first.
    fn hops_from(&mut self, node: NodeId, held: Inventory) -> Vec<Hop> {
        let mut found = Vec::new();
        for from in self.walk(node, held).nodes {
            let hops = self.hops.leaving(from, &mut self.steps);
            for &hop in hops.iter().take_while(|hop| hop.breaks <= held.breaks) {
                self.steps += STEPS_PER_HOP;
                if hop.jumps <= held.jumps.into()
                    && !self.rooms.nodes[hop.to].is_locked(held.keys)
                    && self.met_by[hop.to] != self.walks
                {
                    found.push(hop);
                }
            }
        }
        self.steps += STEPS_PER_NODE * found.len();
        found.sort_unstable();
        found.dedup_by_key(|hop| (hop.breaks, hop.jumps, hop.to));
        found
    }
}

/// The states of one search.
struct States {
    landings: Vec<Landing>,
    /// For each node, what has been held there, less what something else there covers.
    best_held: Vec<Vec<Inventory>>,
    /// By breaks and jumps left: how many items and keys each waiting landing has, and its index.
    waiting: BTreeMap<u16, BinaryHeap<(u32, usize, usize)>>,
    last_left: u16,
    bytes: usize,
}

impl States {
    fn new(nodes: usize) -> Self {
        Self {
            landings: Vec::new(),
            best_held: vec![Vec::new(); nodes],
            waiting: BTreeMap::new(),
            last_left: 0,
            bytes: nodes * size_of::<Vec<Inventory>>(),
        }
    }

    fn has_as_good(&self, node: NodeId, held: Inventory, steps: &mut usize) -> bool {
        self.best_held[node].iter().rev().any(|&other| {
            *steps += STEPS_PER_COMPARISON;
            covers(other, held)
        })
    }

    fn add(&mut self, walk: &Walk, by: Option<(usize, Hop)>, steps: &mut usize) {
        let held = walk.held;
        for &node in &walk.nodes {
            let best = &mut self.best_held[node];
            *steps += STEPS_PER_HOP + STEPS_PER_COMPARISON * best.len();
            self.bytes -= best.capacity() * size_of::<Inventory>();
            best.retain(|&other| !covers(held, other));
            best.push(held);
            self.bytes += best.capacity() * size_of::<Inventory>();
        }
        let rank = (
            held.items.bits().count_ones(),
            held.keys.count(),
            self.landings.len(),
        );
        self.waiting
            .entry(held.breaks + u16::from(held.jumps))
            .or_default()
            .push(rank);
        self.landings.push(Landing {
            node: walk.nodes[0],
            held,
            by,
        });
        self.bytes += 2 * (size_of::<Landing>() + size_of_val(&rank));
    }

    /// The richest landing with less left than the last one had, or else with the most left.
    fn next(&mut self) -> Option<usize> {
        loop {
            let lower = self.waiting.range(..self.last_left).next_back();
            let left = *lower.or(self.waiting.last_key_value())?.0;
            let Some((_, _, index)) = self.waiting.get_mut(&left)?.pop() else {
                self.waiting.remove(&left);
                continue;
            };
            let Landing { node, held, .. } = self.landings[index];
            if self.best_held[node].contains(&held) {
                self.last_left = left;
                return Some(index);
            }
        }
    }

    /// The hops from the start to a landing, and then `last`.
    fn hops_through(&self, index: usize, last: Hop) -> Vec<Hop> {
        let back =
            std::iter::successors(Some((index, last)), |&(index, _)| self.landings[index].by);
        let mut hops: Vec<Hop> = back.map(|(_, hop)| hop).collect();
        hops.reverse();
        hops
    }
}
