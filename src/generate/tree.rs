//! The tree of shortest ways from the start to each floor cell.

use super::ground::Ground;
use crate::maze::{Cell, Maze, Position, Settings};

/// Cells are numbered nearest first, so parents come before children.
pub(super) struct Tree {
    pub cells: Vec<u32>,
    parents: Vec<u32>,
    pub is_doorway: Vec<bool>,
}

impl Tree {
    pub fn new(ground: &Ground, start: Position) -> Self {
        let maze = &ground.maze;
        let mut is_seen = vec![false; maze.area()];
        is_seen[maze.index(start)] = true;
        let (mut cells, mut parents) = (vec![maze.index(start) as u32], vec![0]);
        let mut node = 0;
        while let Some(&cell) = cells.get(node) {
            for to in maze.around(maze.position(cell as usize)) {
                if maze.cell(to) == Cell::Floor && !is_seen[maze.index(to)] {
                    is_seen[maze.index(to)] = true;
                    cells.push(maze.index(to) as u32);
                    parents.push(node as u32);
                }
            }
            node += 1;
        }
        Self {
            is_doorway: cells
                .iter()
                .map(|&cell| ground.is_doorway[cell as usize])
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

    /// Marks `doorway` and all behind it as not open.
    pub fn close_from(&self, doorway: usize, is_open: &mut [bool]) {
        is_open[doorway] = false;
        for node in doorway..self.len() {
            is_open[node] &= is_open[self.parent(node)];
        }
    }

    pub fn is_on_way_to(&self, targets: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut is_on_way = vec![false; self.len()];
        for node in targets.into_iter().flat_map(|it| self.way_back(it)) {
            is_on_way[node] = true;
        }
        is_on_way
    }
}
