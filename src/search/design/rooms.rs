//! The maze as a graph. Each door is a node, and so is each stretch of floor between doors.
//!
//! ```text
//! a.@A.bB>      (a @) - A - (b) - B - (>)
//! ```
//!
//! On foot the walker can go anywhere in a node that it has reached, and can always go back. So
//! what can be reached is a question about this graph alone. Gates, switches and barriers count as
//! floor here: `zones.rs` is the graph for those.

use std::collections::VecDeque;

use crate::maze::{Cell, ItemSet, KeySet, Letter, Maze, Position};
use crate::search::{Control, SolveError, flood};

const NO_NODE: u32 = u32::MAX;
/// A node's own size, its neighbours, and its entries in the tables of an opening.
const BYTES_PER_NODE: usize = 160;

pub(super) type NodeId = usize;

#[derive(Clone, Default)]
pub(super) struct Node {
    /// Its first cell in reading order.
    pub first: Position,
    pub door: Option<Letter>,
    pub keys: KeySet,
    pub items: ItemSet,
    pub has_exit: bool,
    /// It has a coin, a gate, a switch or a barrier.
    pub has_choices: bool,
    pub neighbours: Vec<NodeId>,
}

impl Node {
    pub fn has_things(&self) -> bool {
        !self.keys.is_empty() || self.items.bits() != 0 || self.has_exit || self.has_choices
    }

    pub fn is_locked(&self, keys: KeySet) -> bool {
        self.door.is_some_and(|letter| !keys.has(letter))
    }
}

#[derive(Clone)]
pub(super) struct Rooms {
    cols: usize,
    node_of_cell: Vec<u32>,
    pub nodes: Vec<Node>,
    pub start: Option<NodeId>,
}

/// How far the walker gets, opening each door as soon as it can.
pub(super) struct Opening<'a> {
    rooms: &'a Rooms,
    /// Each node reached, in order, with the node that it was entered from.
    pub order: Vec<(NodeId, NodeId)>,
    pub is_reached: Vec<bool>,
    pub keys: KeySet,
}

impl Opening<'_> {
    pub fn reaches(&self, at: Position) -> bool {
        self.rooms.node_at(at).is_some_and(|id| self.is_reached[id])
    }
}

impl Rooms {
    pub fn of(maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        let cell_bytes = 2 * maze.area() * size_of::<u32>();
        control.allow(cell_bytes)?;
        let mut rooms = Self {
            cols: maze.cols(),
            node_of_cell: vec![NO_NODE; maze.area()],
            nodes: Vec::new(),
            start: None,
        };
        for (index, &symbol) in maze.symbols().iter().enumerate() {
            if symbol != Cell::Wall.symbol() && rooms.node_of_cell[index] == NO_NODE {
                control.allow(cell_bytes + rooms.nodes.len() * BYTES_PER_NODE)?;
                rooms.add_node(maze, maze.position(index), control)?;
            }
        }
        for id in 0..rooms.nodes.len() {
            if rooms.nodes[id].door.is_some() {
                rooms.link_door(maze, id);
            }
        }
        rooms.start = maze.start().and_then(|at| rooms.node_at(at));
        Ok(rooms)
    }

    /// The rooms of a walker who keeps off every gate, switch and barrier.
    pub fn sure(maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        use Cell::{Gate, OpenBarrier, ShutBarrier, Switch};
        let walled = maze.replacing([Gate, Switch, ShutBarrier, OpenBarrier], Cell::Wall);
        Self::of(&walled, control)
    }

    fn add_node(
        &mut self,
        maze: &Maze,
        first: Position,
        control: &Control,
    ) -> Result<(), SolveError> {
        let id = self.nodes.len() as u32;
        let mut node = Node {
            first,
            ..Node::default()
        };
        self.node_of_cell[maze.index(first)] = id;
        flood([first], control, |at, queue| {
            match maze.cell(at) {
                Cell::Door(letter) => {
                    node.door = Some(letter);
                    return Ok(());
                }
                Cell::Key(letter) => node.keys = node.keys.with(letter),
                Cell::Item => node.items = node.items.with(maze.number(at)),
                Cell::Exit | Cell::StartOnExit => node.has_exit = true,
                Cell::Coin | Cell::Gate | Cell::Switch | Cell::ShutBarrier | Cell::OpenBarrier => {
                    node.has_choices = true
                }
                Cell::Floor | Cell::Start | Cell::Wall => {}
            }
            for side in maze.around(at) {
                let is_open = !matches!(maze.cell(side), Cell::Wall | Cell::Door(_));
                if is_open && self.node_of_cell[maze.index(side)] == NO_NODE {
                    self.node_of_cell[maze.index(side)] = id;
                    queue.push_back(side);
                }
            }
            Ok(())
        })?;
        self.nodes.push(node);
        Ok(())
    }

    fn link_door(&mut self, maze: &Maze, door: NodeId) {
        for side in maze.around(self.nodes[door].first) {
            // A gate or a barrier may part two sides that lie in one node, so each is a way of its own.
            if let Some(other) = self.node_at(side)
                && (self.nodes[other].has_choices || !self.nodes[door].neighbours.contains(&other))
            {
                self.nodes[door].neighbours.push(other);
                self.nodes[other].neighbours.push(door);
            }
        }
    }

    /// `None` on a wall.
    pub fn node_at(&self, at: Position) -> Option<NodeId> {
        let id = *self.node_of_cell.get(at.row * self.cols + at.col)?;
        (id != NO_NODE).then_some(id as NodeId)
    }

    pub fn open(&self) -> Opening<'_> {
        self.open_without(KeySet::default())
    }

    pub fn open_without(&self, left_lying: KeySet) -> Opening<'_> {
        self.open_with(KeySet::default(), left_lying)
    }

    /// The walker starts with the keys in `given`.
    pub fn open_with(&self, given: KeySet, left_lying: KeySet) -> Opening<'_> {
        let mut opening = Opening {
            rooms: self,
            order: Vec::new(),
            is_reached: vec![false; self.nodes.len()],
            keys: given,
        };
        let mut is_met = vec![false; self.nodes.len()];
        let mut shut = vec![Vec::new(); Letter::COUNT];
        let mut queue = VecDeque::new();
        if let Some(start) = self.start {
            is_met[start] = true;
            queue.push_back((start, start));
        }
        while let Some((id, from)) = queue.pop_front() {
            let node = &self.nodes[id];
            if let Some(letter) = node.door.filter(|&letter| !opening.keys.has(letter)) {
                shut[letter.index()].push((id, from));
                continue;
            }
            opening.order.push((id, from));
            opening.is_reached[id] = true;
            for letter in node.keys.without(left_lying).letters() {
                opening.keys = opening.keys.with(letter);
                queue.extend(shut[letter.index()].drain(..));
            }
            for &next in &node.neighbours {
                if !is_met[next] {
                    is_met[next] = true;
                    // What lies behind a door comes straight after it.
                    if node.door.is_some() {
                        queue.push_front((next, id));
                    } else {
                        queue.push_back((next, id));
                    }
                }
            }
        }
        opening
    }

    /// For each node, whether it is in a dead end that holds nothing.
    pub fn dead_ends(&self) -> Vec<bool> {
        let mut is_dead = vec![false; self.nodes.len()];
        let mut ways_on: Vec<usize> = self
            .nodes
            .iter()
            .map(|node| node.neighbours.len())
            .collect();
        let mut candidates: Vec<NodeId> = (0..self.nodes.len()).collect();
        while let Some(id) = candidates.pop() {
            let node = &self.nodes[id];
            if !is_dead[id] && ways_on[id] <= 1 && !node.has_things() && Some(id) != self.start {
                is_dead[id] = true;
                for &next in &node.neighbours {
                    ways_on[next] -= 1;
                    candidates.push(next);
                }
            }
        }
        is_dead
    }
}
