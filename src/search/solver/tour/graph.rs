//! The maze as a graph of its points of interest, with every distance between them kept.

use super::super::board::{Board, Mask};
use super::super::plane;
use super::corridors::Corridors;
use super::narrow;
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
    /// In corridors, the direction of its first step.
    pub heading: u8,
}

pub(super) struct Node {
    pub cell: u32,
    pub gives: Mask,
    pub needs: Mask,
    pub is_exit: bool,
    pub edges: Vec<Edge>,
}

pub(super) struct Graph<'a> {
    pub board: &'a Board<'a>,
    /// In the order of their cells.
    pub nodes: Vec<Node>,
    pub start: NodeId,
    corridors: Corridors,
    is_open: bool,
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
        let floods = if is_open { Rooms::bytes_for(board) } else { 0 };
        let mut bytes = board.heap_bytes() + board.cells.len() + floods + nodes.len() * BYTES_PER_NODE;
        control.allow(bytes)?;
        let mut link = |nodes: &mut [Node], edge: Edge, heading_back: u8| {
            nodes[edge.from as usize].edges.push(edge);
            nodes[edge.to as usize].edges.push(Edge { from: edge.to, to: edge.from, heading: heading_back, ..edge });
            bytes += 4 * size_of::<Edge>();
            control.allow(bytes)
        };
        if is_open {
            let edge = |from, to, length| Edge { from: id(from), to: id(to), length, heading: 0 };
            let measured = |from, to, length| link(&mut nodes, edge(from, to, length), 0);
            match plane::fits(board.maze) {
                true => narrow::connect(board, &cells, measured)?,
                false => Rooms::new(board, &corridors).connect(&cells, measured)?,
            }
        } else {
            for (from, &cell) in (0..).zip(&cells) {
                for heading in corridors.headings(cell) {
                    if nodes[from as usize].edges.iter().all(|edge| edge.heading != heading) {
                        let mut length = 0;
                        let (to, back) = corridors.follow(cell, heading, |_| length += 1);
                        link(&mut nodes, Edge { from, to: id(to), length, heading }, back)?;
                    }
                }
            }
        }
        Ok(Self { board, nodes, start: id(board.start), corridors, is_open, bytes })
    }

    pub fn cell(&self, node: NodeId) -> u32 {
        self.nodes[node as usize].cell
    }

    /// Appends the cells along `edges`.
    pub fn walk(&self, edges: &[Edge], cells: &mut Vec<u32>, control: &Control) -> Result<(), SolveError> {
        let mut rooms = self.is_open.then(|| Rooms::new(self.board, &self.corridors));
        for edge in edges {
            control.check_cancelled()?;
            match &mut rooms {
                Some(rooms) => cells.extend(rooms.path(self.cell(edge.from), self.cell(edge.to), edge.length)),
                None => drop(self.corridors.follow(self.cell(edge.from), edge.heading, |cell| cells.push(cell))),
            }
        }
        Ok(())
    }

    pub fn heap_bytes(&self) -> usize {
        self.bytes
    }
}
