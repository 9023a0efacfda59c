//! The maze as a graph of its points of interest, with every distance between them kept.

use std::cell::RefCell;

use super::super::board::{Board, Mask};
use super::corridors::Corridors;
use super::rooms::Rooms;
use crate::search::{Control, SolveError};

pub(super) type NodeId = u32;

/// A node's own size, and its entries in the tables of the later stages.
const BYTES_PER_NODE: usize = 256;

/// A walk between two nodes that passes no other.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: NodeId,
    pub to: NodeId,
    pub length: u32,
    /// In corridors, where its two ends are on the trail.
    on_trail: (u32, u32),
}

impl Edge {
    /// Stands for having begun at `node`.
    pub fn standing(node: NodeId) -> Self {
        Self {
            from: node,
            to: node,
            length: 0,
            on_trail: (0, 0),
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
    /// With few forks, each is a node and the corridors are edges. With many, the maze is open
    /// ground, and a flood from each point measures its way to the others.
    pub fn new(board: &'a Board, control: &Control) -> Result<Self, SolveError> {
        let mut cells = board.points.clone();
        cells.push(board.start);
        let mut corridors = Corridors::new(board, &cells, control)?;
        let (forks, length) = corridors.census();
        let is_open = forks > 2 * cells.len() + length / 16;
        if !is_open {
            cells.extend(corridors.pin_forks());
        }
        cells.sort_unstable();
        cells.dedup();

        let id = |cell: u32| cells.partition_point(|&other| other < cell) as NodeId;
        let node = |&cell: &u32| Node {
            cell,
            gives: board.gives(cell),
            needs: board.needs(cell),
            is_exit: board.is_exit(cell),
            edges: Vec::new(),
        };
        let mut nodes: Vec<Node> = cells.iter().map(node).collect();
        let ground_bytes = if is_open {
            Rooms::bytes_for(board)
        } else {
            (length + 4 * nodes.len()) * size_of::<u32>()
        };
        let mut bytes =
            board.heap_bytes() + board.cells.len() + ground_bytes + nodes.len() * BYTES_PER_NODE;
        control.allow(bytes)?;
        let mut link = |from: u32, to: u32, length: u32, (first, last): (u32, u32)| {
            let (from, to) = (id(from), id(to));
            nodes[from as usize].edges.push(Edge {
                from,
                to,
                length,
                on_trail: (first, last),
            });
            nodes[to as usize].edges.push(Edge {
                from: to,
                to: from,
                length,
                on_trail: (last, first),
            });
            bytes += 4 * size_of::<Edge>();
            control.allow(bytes)
        };
        let ground = if is_open {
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
        Ok(Self {
            board,
            nodes,
            start: id(board.start),
            ground,
            bytes,
        })
    }

    pub fn cell(&self, node: NodeId) -> u32 {
        self.nodes[node as usize].cell
    }

    /// Appends the cells along an edge, its first one excepted.
    pub fn walk(&self, edge: Edge, cells: &mut Vec<u32>) {
        let (first, last) = (edge.on_trail.0 as usize, edge.on_trail.1 as usize);
        match &self.ground {
            Ground::Open(rooms) => cells.extend(rooms.borrow_mut().path(
                self.cell(edge.from),
                self.cell(edge.to),
                edge.length,
            )),
            Ground::Corridors { trail } if first < last => cells.extend(&trail[first + 1..=last]),
            Ground::Corridors { trail } => cells.extend(trail[last..first].iter().rev()),
        }
    }

    pub fn heap_bytes(&self) -> usize {
        self.bytes
    }
}
