//! Places the start, the exit, the locks and the items, working back from the exit.
//!
//! The last door shuts off the exit, and its key goes far away in what is still open. The door
//! before shuts off that key, and so on. Each key is then needed, and can be had in its turn.
//!
//! ```text
//! #b.A.@.B.>#
//! #####a#####
//! ```

use super::ground::Ground;
use super::tree::Tree;
use super::{Limits, Random};
use crate::maze::{Cell, Letter, Maze};

struct Plan {
    tree: Tree,
    things: Vec<Cell>,
    /// Not behind any door placed so far.
    is_open: Vec<bool>,
    /// A number for each node, kept from one pass to the next to spare fresh memory.
    scratch: Vec<u32>,
}

impl Plan {
    fn is_free(&self, node: usize) -> bool {
        self.things[node] == Cell::Floor && !self.tree.is_gate[node]
    }

    /// The gate on the way to `target` that shuts off the most, up to one of `shares` equal parts.
    fn gate_before(&mut self, target: usize, shares: usize) -> Option<usize> {
        let sizes = &mut self.scratch;
        sizes.clear();
        sizes.extend(self.is_open.iter().map(|&is_open| u32::from(is_open)));
        for node in (1..self.tree.len()).rev() {
            sizes[self.tree.parent(node)] += sizes[node];
        }
        let mut gates = self
            .tree
            .way_back(target)
            .filter(|&node| self.tree.is_gate[node]);
        let nearest = gates.next()?;
        Some(
            gates
                .take_while(|&gate| sizes[gate] <= sizes[0] / shares as u32)
                .last()
                .unwrap_or(nearest),
        )
    }

    fn shut(&mut self, gate: usize, letter: Letter) {
        self.things[gate] = Cell::Door(letter);
        self.tree.close_from(gate, &mut self.is_open);
    }

    /// The open cell farthest off the way to `node`: best behind a gate of its own, or else behind any.
    fn far_from(&mut self, node: usize) -> Option<usize> {
        // A score is the distance off the way, below these two flags.
        const ASIDE: u32 = 1 << 31;
        const GATED: u32 = 1 << 30;
        let tree = &self.tree;
        let is_on_way = tree.is_on_way_to(node);
        let scores = &mut self.scratch;
        scores.clear();
        scores.resize(tree.len(), 0);
        for node in 1..tree.len() {
            let is_off = !is_on_way[node];
            let flags = match (tree.is_gate[node], is_off) {
                (false, _) => 0,
                (true, false) => GATED,
                (true, true) => GATED | ASIDE,
            };
            scores[node] = (scores[tree.parent(node)] + u32::from(is_off)) | flags;
        }
        let (mut best, mut best_score) = (None, 0);
        for (node, &score) in self.scratch.iter().enumerate() {
            if score >= best_score && self.is_open[node] && self.is_free(node) {
                (best, best_score) = (Some(node), score);
            }
        }
        best
    }

    /// Two of the `stops` lie behind different gates, so that any route passes one of those twice.
    fn doubles_back(&self, stops: &[usize]) -> bool {
        let last_gates = stops.iter().filter_map(|&stop| {
            self.tree
                .way_back(stop)
                .find(|&node| self.tree.is_gate[node])
        });
        let gates: Vec<usize> = last_gates.collect();
        let is_on_way = self
            .tree
            .is_on_way_to(gates.iter().copied().max().unwrap_or(0));
        gates.into_iter().any(|gate| !is_on_way[gate])
    }
}

/// `None` if this ground has no room for it all.
pub(super) fn furnish(
    ground: Ground,
    limits: &Limits,
    keys: usize,
    items: usize,
    random: &mut Random,
) -> Option<Maze> {
    let maze = &ground.maze;
    let inside = ground.inside;
    let floor = || {
        let cells = maze.symbols().iter().zip(&ground.is_gate);
        cells.map(|(&symbol, &is_gate)| (symbol == Cell::Floor.symbol()) & !is_gate)
    };
    let floor_count = floor().filter(|&is_floor| is_floor).count();
    let start = if limits.format.is_binary() {
        inside.first
    } else {
        // The start is the floor cell that has this many before it.
        let before = random.below(floor_count);
        let mut passed = 0;
        maze.position(floor().position(|is_floor| {
            passed += usize::from(is_floor);
            passed > before
        })?)
    };
    let tree = Tree::new(&ground, start);
    // A cave with no gate may have cut the start off from the rest.
    if 2 * tree.len() < floor_count {
        return None;
    }
    let place = |node: usize| maze.position(tree.cells[node] as usize);
    let end = (0..tree.len()).rev().find(|&node| {
        if limits.format.is_binary() {
            place(node) == maze.bounds().last
        } else {
            !tree.is_gate[node]
                && (!limits.is_walled || ground.border_beside(place(node)).is_some())
        }
    })?;
    let border = ground.border_beside(place(end));

    let mut plan = Plan {
        things: vec![Cell::Floor; tree.len()],
        is_open: vec![true; tree.len()],
        scratch: Vec::new(),
        tree,
    };
    plan.things[0] = Cell::Start;
    if end == 0 && maze.area() > 1 && !limits.is_walled {
        return None;
    } else if !limits.is_walled && limits.has_exit {
        plan.things[end] = if end > 0 {
            Cell::Exit
        } else {
            Cell::StartOnExit
        };
    }
    let mut stops = vec![end];
    for letter in (0..keys).rev().map(Letter::nth) {
        let gate = plan.gate_before(*stops.last()?, letter.index() + 2)?;
        plan.shut(gate, letter);
        let key = plan.far_from(gate)?;
        plan.things[key] = Cell::Key(letter);
        stops.push(key);
    }
    let mut free: Vec<u32> = (0..plan.tree.len())
        .filter(|&node| items > 0 && plan.is_free(node))
        .map(|node| node as u32)
        .collect();
    for _ in 0..items {
        let item = if stops.len() == 1 {
            plan.far_from(end)?
        } else {
            random.take(&mut free)? as usize
        };
        if stops.len() == 1 {
            free.retain(|&node| node as usize != item);
        }
        plan.things[item] = Cell::Item;
        stops.push(item);
    }
    let stops = &stops[usize::from(!limits.has_exit)..];
    if stops.len() > 1 && !plan.doubles_back(stops) {
        return None;
    }

    let mut furnished = plan.tree.lay_out(&ground, &plan.things);
    if limits.is_walled {
        furnished.set(border?, Cell::Exit);
    }
    Some(furnished)
}
