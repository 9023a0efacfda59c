//! Places the start, the exit, the locks, the items and the decoys, working back from the exit.
//!
//! The last door shuts off the exit, and its key goes far away in what is still open. The door
//! before shuts off that key, and so on. Each key is then needed, and can be had in its turn.
//! In a shuffled puzzle a door shuts off any of the things placed so far, so the locks branch.
//!
//! ```text
//! #b.A.@.B.>#
//! #####a#####
//! ```

use super::ground::Ground;
use super::tree::Tree;
use super::{Limits, Order, Random, Supplies};
use crate::maze::{Cell, Letter, Maze, Position};
use crate::mistakes::Mistake;

pub(super) struct Placed {
    pub maze: Maze,
    /// There are several places to visit, and no doorway makes the walker turn back between them.
    pub may_be_one_way: bool,
}

/// `reach` is the share of the floor, nearest first, on which things may lie.
/// `None` if this ground has no room for it all.
pub(super) fn place(
    ground: &Ground,
    limits: &Limits,
    supplies: &Supplies,
    order: &Order,
    reach: f64,
    random: &mut Random,
) -> Option<Placed> {
    let mut placer = Placer::new(ground, limits, reach, random)?;
    let end = if order.trap == Some(Mistake::GoalOnPush) {
        0
    } else {
        placer.farthest_end(limits)?
    };
    if limits.has_exit && !limits.is_walled {
        placer.things[end] = if end == 0 {
            Cell::StartOnExit
        } else {
            Cell::Exit
        };
    }

    let mut letters: Vec<Letter> = Letter::all().take(supplies.keys + order.decoys).collect();
    if order.is_shuffled {
        letters = std::iter::from_fn(|| random.take(&mut letters)).collect();
    }
    let (needed, decoys) = letters.split_at(supplies.keys);
    // The nodes that a route must visit.
    let mut stops = vec![end];
    for (number, &letter) in needed.iter().enumerate().rev() {
        let target = if order.is_shuffled {
            random.pick(&stops)?
        } else {
            *stops.last()?
        };
        stops.push(placer.add_lock(letter, target, number + 2)?);
    }
    placer.add_items(supplies.items, &mut stops, random)?;
    for &letter in decoys {
        placer.add_decoy(letter, &stops, random)?;
    }

    let mut maze = placer.tree.lay_out(ground, &placer.things);
    for &plug in &ground.plugs {
        maze.set(plug, Cell::Wall);
    }
    if limits.is_walled {
        maze.set(ground.border_beside(placer.position(end))?, Cell::Exit);
    }
    maze.settings.breaks = supplies.breaks as u16;
    maze.settings.jumps = supplies.jumps as u16;
    maze.settings.decoys = decoys.iter().copied().collect();
    let stops = &stops[usize::from(!limits.has_exit)..];
    let may_be_one_way = stops.len() > 1 && !placer.doubles_back(stops);
    Some(Placed {
        maze,
        may_be_one_way,
    })
}

struct Placer<'a> {
    ground: &'a Ground,
    tree: Tree,
    /// What lies on each node.
    things: Vec<Cell>,
    /// Not behind any door placed so far.
    is_open: Vec<bool>,
    /// The nodes before this one are near enough to the start.
    within_reach: usize,
}

impl<'a> Placer<'a> {
    /// With only the start placed.
    fn new(ground: &'a Ground, limits: &Limits, reach: f64, random: &mut Random) -> Option<Self> {
        let maze = &ground.maze;
        let can_start = |&at: &Position| {
            !ground.is_doorway[maze.index(at)]
                && ground.stage_of(at) == 0
                && !ground.is_in_divider(at)
        };
        let starts = || maze.find(Cell::Floor).filter(can_start);
        let count = starts().count();
        let start = if limits.format.is_binary() {
            ground.inside.first
        } else {
            starts().nth(random.below(count))?
        };
        let tree = Tree::new(ground, start);
        // A cave with no doorway may have cut the start off from the rest.
        if 2 * tree.len() < count {
            return None;
        }
        let mut things = vec![Cell::Floor; tree.len()];
        things[0] = Cell::Start;
        Some(Self {
            ground,
            things,
            is_open: vec![true; tree.len()],
            within_reach: ((tree.len() as f64 * reach) as usize).clamp(1, tree.len()),
            tree,
        })
    }

    fn position(&self, node: usize) -> Position {
        self.ground.maze.position(self.tree.cells[node] as usize)
    }

    fn stage(&self, node: usize) -> usize {
        self.ground.stage_of(self.position(node))
    }

    fn is_empty(&self, node: usize) -> bool {
        self.things[node] == Cell::Floor && !self.ground.is_in_divider(self.position(node))
    }

    /// The nodes on which a key or an item may go.
    fn free_nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.within_reach).filter(|&node| !self.tree.is_doorway[node] && self.is_empty(node))
    }

    /// The node for the exit: in the last stage, and the farthest within reach or else the nearest.
    fn farthest_end(&self, limits: &Limits) -> Option<usize> {
        let ground = self.ground;
        let can_end = |&node: &usize| {
            let at = self.position(node);
            if limits.format.is_binary() {
                return at == ground.maze.bounds().last;
            }
            let has_room = if limits.is_walled {
                ground.border_beside(at).is_some()
            } else {
                node > 0 || ground.maze.area() == 1
            };
            has_room && !self.tree.is_doorway[node] && ground.stage_of(at) == ground.plugs.len()
        };
        let beyond_reach = self.within_reach..self.tree.len();
        (0..self.within_reach)
            .rev()
            .chain(beyond_reach)
            .find(can_end)
    }

    /// Puts a door on the way to `target`, and returns the node of its key.
    fn add_lock(&mut self, letter: Letter, target: usize, shares: usize) -> Option<usize> {
        let doorway = self.doorway_before(target, shares)?;
        self.things[doorway] = Cell::Door(letter);
        self.tree.close_from(doorway, &mut self.is_open);
        let key = self.far_from(doorway)?;
        self.things[key] = Cell::Key(letter);
        Some(key)
    }

    /// The open doorway on the way to `target` that shuts off the most, up to one of `shares` equal parts.
    fn doorway_before(&self, target: usize, shares: usize) -> Option<usize> {
        let mut sizes: Vec<u32> = self.is_open.iter().map(|&is_open| is_open.into()).collect();
        for node in (1..self.tree.len()).rev() {
            sizes[self.tree.parent(node)] += sizes[node];
        }
        let is_usable =
            |&node: &usize| self.tree.is_doorway[node] && self.is_open[node] && self.is_empty(node);
        let mut doorways = self.tree.way_back(target).filter(is_usable);
        let nearest = doorways.next()?;
        let within_share =
            doorways.take_while(|&doorway| sizes[doorway] <= sizes[0] / shares as u32);
        Some(within_share.last().unwrap_or(nearest))
    }

    /// The open node farthest off the way to `target`: best behind a doorway of its own, or else behind
    /// any. It is in no later stage, as there is no way back over a divider.
    fn far_from(&self, target: usize) -> Option<usize> {
        // A score is the distance off the way, below these two flags.
        const BEHIND_OWN_DOORWAY: u32 = 1 << 31;
        const BEHIND_A_DOORWAY: u32 = 1 << 30;
        let tree = &self.tree;
        let is_on_way = tree.is_on_way_to([target]);
        let mut scores = vec![0; tree.len()];
        for node in 1..tree.len() {
            let is_off = !is_on_way[node];
            let flags = match (tree.is_doorway[node], is_off) {
                (false, _) => 0,
                (true, false) => BEHIND_A_DOORWAY,
                (true, true) => BEHIND_A_DOORWAY | BEHIND_OWN_DOORWAY,
            };
            scores[node] = (scores[tree.parent(node)] + u32::from(is_off)) | flags;
        }
        let last_stage = self.stage(target);
        self.free_nodes()
            .filter(|&node| self.is_open[node] && self.stage(node) <= last_stage)
            .max_by_key(|&node| scores[node])
    }

    /// With no locks, the first item goes far off the way to the exit, to make the walker turn back.
    fn add_items(
        &mut self,
        count: usize,
        stops: &mut Vec<usize>,
        random: &mut Random,
    ) -> Option<()> {
        let wanted = stops.len() + count;
        if let ([end], 1..) = (&stops[..], count) {
            let item = self.far_from(*end)?;
            self.things[item] = Cell::Item;
            stops.push(item);
        }
        if stops.len() < wanted {
            let mut free: Vec<u32> = self.free_nodes().map(|node| node as u32).collect();
            while stops.len() < wanted {
                let item = random.take(&mut free)? as usize;
                self.things[item] = Cell::Item;
                stops.push(item);
            }
        }
        Some(())
    }

    /// A door that shuts off none of the `stops`, and a key that is behind no such door.
    fn add_decoy(&mut self, letter: Letter, stops: &[usize], random: &mut Random) -> Option<()> {
        let is_needed = self.tree.is_on_way_to(stops.iter().copied());
        let is_aside =
            |&node: &usize| self.tree.is_doorway[node] && !is_needed[node] && self.is_empty(node);
        let doorways: Vec<usize> = (0..self.tree.len()).filter(is_aside).collect();
        self.things[random.pick(&doorways)?] = Cell::Door(letter);
        let mut is_clear = vec![true; self.tree.len()];
        for node in 1..self.tree.len() {
            let is_decoy = matches!(self.things[node], Cell::Door(_)) && !is_needed[node];
            is_clear[node] = is_clear[self.tree.parent(node)] && !is_decoy;
        }
        let places: Vec<usize> = self.free_nodes().filter(|&node| is_clear[node]).collect();
        self.things[random.pick(&places)?] = Cell::Key(letter);
        Some(())
    }

    /// Two of the `stops` lie behind different doorways, so that any route passes one of those twice.
    fn doubles_back(&self, stops: &[usize]) -> bool {
        let last_doorway = |&stop: &usize| {
            self.tree
                .way_back(stop)
                .find(|&node| self.tree.is_doorway[node])
        };
        let doorways: Vec<usize> = stops.iter().filter_map(last_doorway).collect();
        let is_on_way = self.tree.is_on_way_to(doorways.iter().copied().max());
        doorways.into_iter().any(|doorway| !is_on_way[doorway])
    }
}
