//! Places the start, the exit, the locks, the decoys and the items of a draft.
//!
//! As in `locks`, each door shuts off something that is needed, and its key goes in what is still
//! open. In a shuffled puzzle that something is any of those placed so far, so the locks branch.

use super::Recipe;
use super::stages::Stages;
use crate::generate::Random;
use crate::generate::tree::Tree;
use crate::maze::{Cell, KeySet, Letter, Maze, Position};
use crate::mistakes::Mistake;

/// A key goes on the best of this many cells drawn by lot.
const LOTS: usize = 8;

struct Site {
    stages: Stages,
    tree: Tree,
    things: Vec<Cell>,
    /// Not behind any door placed so far.
    is_open: Vec<bool>,
    /// The nodes before this one are near enough to the start.
    within_reach: usize,
}

impl Site {
    fn place(&self, node: usize) -> Position {
        self.stages
            .ground
            .maze
            .position(self.tree.cells[node] as usize)
    }

    fn stage(&self, node: usize) -> usize {
        self.stages.stage_of(self.place(node))
    }

    fn is_empty(&self, node: usize) -> bool {
        self.things[node] == Cell::Floor && !self.stages.is_in_barrier(self.place(node))
    }

    fn free_nodes(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.within_reach)
            .filter(|&node| self.is_empty(node) && !self.tree.is_gate[node] && test(node))
            .collect()
    }

    /// Shuts one of the open gates on the way to `target`, among the nearest of `shares` parts.
    fn shut_off(
        &mut self,
        target: usize,
        letter: Letter,
        shares: usize,
        random: &mut Random,
    ) -> Option<usize> {
        let is_usable =
            |&node: &usize| self.tree.is_gate[node] && self.is_open[node] && self.is_empty(node);
        let gates: Vec<usize> = self.tree.way_back(target).filter(is_usable).collect();
        let gate = random.pick(&gates[..gates.len().div_ceil(shares)])?;
        self.things[gate] = Cell::Door(letter);
        self.tree.close_from(gate, &mut self.is_open);
        Some(gate)
    }

    /// An open cell well off the way to `gate`, and in no later stage, as there is no way back.
    fn hiding_place(&self, gate: usize, random: &mut Random) -> Option<usize> {
        let is_on_way = self.tree.is_on_way_to(gate);
        let free =
            self.free_nodes(|node| self.is_open[node] && self.stage(node) <= self.stage(gate));
        let detour = |&node: &usize| {
            self.tree
                .way_back(node)
                .take_while(|&node| !is_on_way[node])
                .count()
        };
        (0..LOTS)
            .filter_map(|_| random.pick(&free))
            .max_by_key(detour)
    }

    /// A door that shuts off nothing needed, and a key that can be had.
    fn add_decoy(&mut self, letter: Letter, is_needed: &[bool], random: &mut Random) -> Option<()> {
        let is_aside =
            |&node: &usize| self.tree.is_gate[node] && !is_needed[node] && self.is_empty(node);
        let gates: Vec<usize> = (0..self.tree.len()).filter(is_aside).collect();
        let gate = random.pick(&gates)?;
        self.things[gate] = Cell::Door(letter);
        let mut is_clear = vec![true; self.tree.len()];
        for node in 1..self.tree.len() {
            let is_decoy = matches!(self.things[node], Cell::Door(_)) && !is_needed[node];
            is_clear[node] = is_clear[self.tree.parent(node)] && !is_decoy;
        }
        let key = random.pick(&self.free_nodes(|node| is_clear[node]))?;
        self.things[key] = Cell::Key(letter);
        Some(())
    }
}

/// `reach` is the share of the floor, nearest first, on which things may lie.
pub(super) fn furnish(
    recipe: &Recipe,
    stages: Stages,
    reach: f64,
    random: &mut Random,
) -> Option<Maze> {
    let Recipe {
        limits,
        supplies,
        order,
        ..
    } = recipe;
    let ground = &stages.ground;
    let is_start = |&at: &Position| {
        stages.stage_of(at) == 0
            && !stages.is_in_barrier(at)
            && !ground.is_gate[ground.maze.index(at)]
    };
    let start = if limits.format.is_binary() {
        ground.inside.first
    } else {
        random.pick(
            &ground
                .maze
                .find(Cell::Floor)
                .filter(is_start)
                .collect::<Vec<_>>(),
        )?
    };
    let tree = Tree::new(ground, start);
    let mut site = Site {
        things: vec![Cell::Floor; tree.len()],
        is_open: vec![true; tree.len()],
        within_reach: ((tree.len() as f64 * reach) as usize).clamp(1, tree.len()),
        tree,
        stages,
    };
    site.things[0] = Cell::Start;

    let end = if order.trap == Some(Mistake::GoalOnPush) {
        0
    } else {
        choose_end(&site, recipe, random)?
    };
    if limits.has_exit && !limits.is_walled {
        site.things[end] = if end == 0 {
            Cell::StartOnExit
        } else {
            Cell::Exit
        };
    }
    let letters = recipe.letters(random);
    let (needed, decoys) = letters.split_at(supplies.keys);
    let mut stops = vec![end];
    for (number, &letter) in needed.iter().enumerate().rev() {
        let target = if order.is_shuffled {
            random.pick(&stops)?
        } else {
            *stops.last()?
        };
        let gate = site.shut_off(target, letter, number + 2, random)?;
        let key = site.hiding_place(gate, random)?;
        site.things[key] = Cell::Key(letter);
        stops.push(key);
    }
    let mut free = site.free_nodes(|node| node != end);
    for _ in 0..supplies.items {
        let item = random.take(&mut free)?;
        site.things[item] = Cell::Item;
        stops.push(item);
    }
    let mut is_needed = vec![false; site.tree.len()];
    for node in stops.into_iter().flat_map(|stop| site.tree.way_back(stop)) {
        is_needed[node] = true;
    }
    for &letter in decoys {
        site.add_decoy(letter, &is_needed, random)?;
    }

    let ground = &site.stages.ground;
    let mut maze = site.tree.lay_out(ground, &site.things);
    for &plug in &site.stages.plugs {
        maze.set(plug, Cell::Wall);
    }
    if limits.is_walled {
        maze.set(ground.border_beside(site.place(end))?, Cell::Exit);
    }
    maze.settings.decoys = decoys.iter().copied().fold(KeySet::default(), KeySet::with);
    Some(maze)
}

/// One of the cells of the last stage, as far away as is within reach.
fn choose_end(site: &Site, recipe: &Recipe, random: &mut Random) -> Option<usize> {
    let ground = &site.stages.ground;
    if recipe.limits.format.is_binary() {
        return (0..site.tree.len()).find(|&node| site.place(node) == ground.maze.bounds().last);
    }
    let can_end = |&node: &usize| {
        !site.tree.is_gate[node]
            && site.stage(node) == site.stages.plugs.len()
            && (!recipe.limits.is_walled || ground.border_beside(site.place(node)).is_some())
    };
    let ends: Vec<usize> = (1..site.tree.len()).filter(can_end).collect();
    let last = (ends.len() * site.within_reach)
        .div_ceil(site.tree.len())
        .checked_sub(1)?;
    Some(ends[random.within(last * 3 / 4..=last)])
}
