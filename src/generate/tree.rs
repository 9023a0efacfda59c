//! The floor as seen from the start.

use super::ground::Ground;
use crate::maze::{Cell, Maze, Position, Settings, bits_where};

/// Cells are numbered nearest first, so parents come before children.
pub(super) struct Tree {
    pub cells: Vec<u32>,
    parents: Vec<u32>,
    pub is_gate: Vec<bool>,
}

impl Tree {
    pub fn new(ground: &Ground, start: Position) -> Self {
        let maze = &ground.maze;
        let cols = maze.cols();
        // One bit for each cell, so that even the largest maze stays in the cache.
        let mut unseen: Vec<u64> = maze
            .symbols()
            .chunks(64)
            .map(|chunk| bits_where(chunk, |symbol| symbol == Cell::Floor.symbol()))
            .collect();
        let mut visit = |cell: usize| {
            let (word, bit) = (&mut unseen[cell / 64], 1 << (cell % 64));
            let is_new = *word & bit != 0;
            *word &= !bit;
            is_new
        };
        let mut cells = vec![0; maze.area() + 1];
        let mut parents = vec![0; maze.area() + 1];
        cells[0] = maze.index(start) as u32;
        visit(maze.index(start));
        let (mut node, mut count) = (0, 1);
        while node < count {
            let cell = cells[node] as usize;
            let col = (cells[node] % cols as u32) as usize;
            // A step off the grid stays on the cell, which has been seen.
            let up = cell.checked_sub(cols).unwrap_or(cell);
            let down = if cell + cols < maze.area() {
                cell + cols
            } else {
                cell
            };
            let left = cell - usize::from(col > 0);
            let right = cell + usize::from(col + 1 < cols);
            for to in [up, down, left, right] {
                // The place is written over unless the cell is new, which spares a branch.
                cells[count] = to as u32;
                parents[count] = node as u32;
                count += usize::from(visit(to));
            }
            node += 1;
        }
        cells.truncate(count);
        parents.truncate(count);
        Self {
            is_gate: cells
                .iter()
                .map(|&cell| ground.is_gate[cell as usize])
                .collect(),
            cells,
            parents,
        }
    }

    /// A maze with one of `things` on each node. Floor that the start cannot reach is left as rock.
    pub fn lay_out(&self, ground: &Ground, things: &[Cell]) -> Maze {
        let mut symbols = vec![Cell::Wall.symbol(); ground.maze.area()];
        for (&cell, thing) in self.cells.iter().zip(things) {
            symbols[cell as usize] = thing.symbol();
        }
        Maze::from_symbols(ground.maze.cols(), symbols, Settings::default())
    }

    pub fn len(&self) -> usize {
        self.parents.len()
    }

    pub fn parent(&self, node: usize) -> usize {
        self.parents[node] as usize
    }

    /// From `node` to just before the start.
    pub fn way_back(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| Some(self.parent(node)))
            .take_while(|&node| node > 0)
    }

    /// Marks `gate` and all behind it as not open.
    pub fn close_from(&self, gate: usize, is_open: &mut [bool]) {
        is_open[gate] = false;
        for node in gate..self.len() {
            is_open[node] &= is_open[self.parent(node)];
        }
    }

    pub fn is_on_way_to(&self, node: usize) -> Vec<bool> {
        let mut is_on_way = vec![false; self.len()];
        for node in self.way_back(node) {
            is_on_way[node] = true;
        }
        is_on_way
    }
}
