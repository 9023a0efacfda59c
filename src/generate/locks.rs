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
use super::{Limits, Random};
use crate::maze::{Cell, Letter, Maze, Position};

/// The floor as seen from the start. Cells are numbered nearest first, so parents come before children.
struct Tree {
    cells: Vec<u32>,
    parents: Vec<u32>,
    is_gate: Vec<bool>,
}

impl Tree {
    fn new(ground: &Ground, start: Position) -> Self {
        let maze = &ground.maze;
        let mut cells = vec![maze.index(start) as u32];
        let mut parents = vec![0];
        let mut is_unseen: Vec<bool> = maze
            .symbols()
            .iter()
            .map(|&symbol| symbol == Cell::Floor.symbol())
            .collect();
        is_unseen[maze.index(start)] = false;
        let mut node = 0;
        while let Some(&cell) = cells.get(node as usize) {
            for to in maze
                .around(maze.position(cell as usize))
                .map(|to| maze.index(to))
            {
                if std::mem::take(&mut is_unseen[to]) {
                    cells.push(to as u32);
                    parents.push(node);
                }
            }
            node += 1;
        }
        Self {
            is_gate: cells
                .iter()
                .map(|&cell| ground.is_gate[cell as usize])
                .collect(),
            cells,
            parents,
        }
    }

    fn len(&self) -> usize {
        self.cells.len()
    }

    fn parent(&self, node: usize) -> usize {
        self.parents[node] as usize
    }

    /// From `node` to just before the start.
    fn way_back(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| Some(self.parent(node)))
            .take_while(|&node| node > 0)
    }

    fn is_on_way_to(&self, node: usize) -> Vec<bool> {
        let mut is_on_way = vec![false; self.len()];
        for node in self.way_back(node) {
            is_on_way[node] = true;
        }
        is_on_way
    }
}

struct Plan {
    tree: Tree,
    things: Vec<Cell>,
    /// Not behind any door placed so far.
    is_open: Vec<bool>,
}

impl Plan {
    fn is_free(&self, node: usize) -> bool {
        self.things[node] == Cell::Floor && !self.tree.is_gate[node]
    }

    /// The gate on the way to `target` that shuts off the most, up to one of `shares` equal parts.
    fn gate_before(&self, target: usize, shares: usize) -> Option<usize> {
        let mut sizes: Vec<u32> = self
            .is_open
            .iter()
            .map(|&is_open| u32::from(is_open))
            .collect();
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
        self.is_open[gate] = false;
        for node in gate..self.tree.len() {
            self.is_open[node] &= self.is_open[self.tree.parent(node)];
        }
    }

    /// The open cell farthest off the way to `node`: best behind a gate of its own, or else behind any.
    fn far_from(&self, node: usize) -> Option<usize> {
        let tree = &self.tree;
        let is_on_way = self.tree.is_on_way_to(node);
        let mut scores = vec![(false, false, 0u32); tree.len()];
        for node in 1..tree.len() {
            let (is_aside, is_gated, off) = scores[tree.parent(node)];
            let is_off = !is_on_way[node];
            scores[node] = (
                is_aside || is_off && tree.is_gate[node],
                is_gated || tree.is_gate[node],
                off + u32::from(is_off),
            );
        }
        (0..tree.len())
            .filter(|&node| self.is_open[node] && self.is_free(node))
            .max_by_key(|&node| scores[node])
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
    let floor: Vec<u32> = (0..maze.area())
        .filter(|&cell| maze.symbols()[cell] == Cell::Floor.symbol() && !ground.is_gate[cell])
        .map(|cell| cell as u32)
        .collect();
    let start = if limits.format.is_binary() {
        inside.first
    } else {
        maze.position(random.pick(&floor)? as usize)
    };
    let tree = Tree::new(&ground, start);
    // A cave with no gate may have cut the start off from the rest.
    if 2 * tree.len() < floor.len() {
        return None;
    }
    let cells = tree.cells.clone();
    let place = |node: usize| maze.position(cells[node] as usize);
    let on_border = |node: usize| {
        maze.around(place(node))
            .find(|&side| !inside.contains(side))
    };
    let end = (0..tree.len()).rev().find(|&node| {
        if limits.format.is_binary() {
            place(node) == maze.bounds().last
        } else {
            !tree.is_gate[node] && (!limits.is_walled || on_border(node).is_some())
        }
    })?;

    let mut plan = Plan {
        things: vec![Cell::Floor; tree.len()],
        is_open: vec![true; tree.len()],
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
        free.retain(|&node| stops.len() > 1 || node as usize != item);
        plan.things[item] = Cell::Item;
        stops.push(item);
    }
    let stops = &stops[usize::from(!limits.has_exit)..];
    if stops.len() > 1 && !plan.doubles_back(stops) {
        return None;
    }

    // Floor that the start cannot reach is left as rock.
    let mut symbols = vec![Cell::Wall.symbol(); maze.area()];
    for (&cell, thing) in cells.iter().zip(plan.things) {
        symbols[cell as usize] = thing.symbol();
    }
    if limits.is_walled {
        symbols[maze.index(on_border(end)?)] = Cell::Exit.symbol();
    }
    Some(Maze::from_symbols(maze.cols(), symbols, Default::default()))
}
