//! The maze as a graph of its points of interest, with every distance between them kept.
//!
//! With breaks or jumps, two points are joined by every way that no other beats on both its length
//! and what it spends. A best route needs no other, as the better way could take its place.

use std::cell::RefCell;

use super::super::board::{Board, Mask, Spent};
use super::super::layered;
use super::Progress;
use super::corridors::Corridors;
use super::legs::Leg;
use super::rooms::Rooms;
use crate::search::{Control, SolveError};

pub(super) type NodeId = u32;

/// A node's own size, and its entries in the tables of the later stages.
const BYTES_PER_NODE: usize = 256;

/// A walk between two nodes that passes no other.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub length: u32,
    pub spent: Spent,
    /// In corridors, where its two ends are on the trail.
    on_trail: (u32, u32),
}

impl Edge {
    /// Stands for having begun at `node`.
    pub fn standing(node: NodeId) -> Self {
        Self {
            from: node,
            to: node,
            ..Self::default()
        }
    }
}

pub(super) struct Node {
    pub cell: u32,
    pub gives: Mask,
    pub needs: Mask,
    pub is_exit: bool,
    pub edges: Vec<Edge>,
}

/// Where the cells of an edge come from.
enum Ground {
    /// They are found when asked for, as few edges are on the route.
    Open(RefCell<Rooms>),
    /// The trail has the cells of one corridor after another.
    Corridors { trail: Vec<u32> },
    /// Walls may be broken or jumped, and the layered search finds the cells when asked.
    Rough,
}

pub(super) struct Graph<'a> {
    pub board: &'a Board<'a>,
    /// In the order of their cells.
    pub nodes: Vec<Node>,
    pub start: NodeId,
    ground: Ground,
    bytes: usize,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Board, control: &Control) -> Result<Self, SolveError> {
        let mut cells = board.points.clone();
        cells.push(board.start);
        if board.is_on_foot() {
            return Self::on_foot(board, cells, control);
        }
        let mut graph = Self::unlinked(board, &mut cells, 0);
        for &from in &cells {
            let mut meet = |to: u32, length: u32, spent: Spent| {
                graph.link(
                    from,
                    to,
                    Edge {
                        length,
                        spent,
                        ..Edge::default()
                    },
                );
                false
            };
            layered::search(board, from, Some(&mut meet), control)?;
            control.allow(graph.bytes)?;
        }
        Ok(graph)
    }

    /// With few forks, each is a node and the corridors are edges. With many, the maze is open
    /// ground, and a flood from each point measures its way to the others.
    fn on_foot(
        board: &'a Board,
        mut cells: Vec<u32>,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let mut corridors = Corridors::new(board, &cells, control)?;
        let (forks, length) = corridors.census();
        let is_open = forks > 2 * cells.len() + length / 16;
        let ground_bytes = if is_open {
            Rooms::bytes_for(board)
        } else {
            cells.extend(corridors.pin_forks());
            (length + 4 * cells.len()) * size_of::<u32>()
        };
        let mut graph = Self::unlinked(board, &mut cells, ground_bytes);
        control.allow(graph.bytes)?;
        let mut link = |from: u32, to: u32, length: u32, (first, last): (u32, u32)| {
            let edge = |on_trail| Edge {
                length,
                on_trail,
                ..Edge::default()
            };
            graph.link(from, to, edge((first, last)));
            graph.link(to, from, edge((last, first)));
            control.allow(graph.bytes)
        };
        graph.ground = if is_open {
            let mut rooms = Rooms::new(board, &corridors, &cells);
            rooms.connect(&cells, |from, to, length| link(from, to, length, (0, 0)))?;
            Ground::Open(RefCell::new(rooms))
        } else {
            let mut trail = Vec::with_capacity(length + 4 * cells.len());
            for &cell in &cells {
                while let Some(taken) = corridors.take_corridor(cell, &mut trail) {
                    let (first, last) = (taken.start as u32, taken.end as u32 - 1);
                    link(cell, trail[last as usize], last - first, (first, last))?;
                }
            }
            Ground::Corridors { trail }
        };
        Ok(graph)
    }

    /// A node for each of `cells`, which it sorts.
    fn unlinked(board: &'a Board, cells: &mut Vec<u32>, ground_bytes: usize) -> Self {
        cells.sort_unstable();
        cells.dedup();
        let node = |&cell: &u32| Node {
            cell,
            gives: board.gives(cell),
            needs: board.needs(cell),
            is_exit: board.is_exit(cell),
            edges: Vec::new(),
        };
        Self {
            board,
            nodes: cells.iter().map(node).collect(),
            start: cells.partition_point(|&cell| cell < board.start) as NodeId,
            ground: Ground::Rough,
            bytes: board.heap_bytes()
                + board.cells.len()
                + ground_bytes
                + cells.len() * BYTES_PER_NODE,
        }
    }

    /// Adds `edge` between two cells. One that comes back to its own cell is of no use.
    fn link(&mut self, from: u32, to: u32, edge: Edge) {
        let [from, to] =
            [from, to].map(|cell| self.nodes.partition_point(|node| node.cell < cell) as NodeId);
        if from != to {
            self.nodes[from as usize]
                .edges
                .push(Edge { from, to, ..edge });
            self.bytes += 2 * size_of::<Edge>();
        }
    }

    pub fn wins(&self, at: Progress) -> bool {
        self.board.wins(self.cell(at.node), at.mask)
    }

    pub fn after(&self, from: Progress, leg: Leg) -> Progress {
        Progress {
            mask: from.mask | self.nodes[leg.to as usize].gives,
            node: leg.to,
            spent: from.spent.plus(leg.spent),
        }
    }

    pub fn cell(&self, node: NodeId) -> u32 {
        self.nodes[node as usize].cell
    }

    /// Appends the cells along an edge, its first one excepted.
    pub fn walk(
        &self,
        edge: Edge,
        cells: &mut Vec<u32>,
        control: &Control,
    ) -> Result<(), SolveError> {
        let (from, to) = (self.cell(edge.from), self.cell(edge.to));
        let (first, last) = (edge.on_trail.0 as usize, edge.on_trail.1 as usize);
        match &self.ground {
            Ground::Open(rooms) => cells.extend(rooms.borrow_mut().path(from, to, edge.length)),
            Ground::Rough => {
                let mut meet = |cell, _, spent: Spent| cell == to && spent.is_within(edge.spent);
                cells.extend(
                    layered::search(self.board, from, Some(&mut meet), control)?
                        .unwrap_or_default(),
                );
            }
            Ground::Corridors { trail } if first < last => cells.extend(&trail[first + 1..=last]),
            Ground::Corridors { trail } => cells.extend(trail[last..first].iter().rev()),
        }
        control.check_cancelled()
    }

    pub fn heap_bytes(&self) -> usize {
        self.bytes
    }
}
