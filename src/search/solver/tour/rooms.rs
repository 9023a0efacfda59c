//! Breadth-first floods over open ground, from one node to the nodes round it.

use super::super::board::Board;
use super::corridors::Corridors;

const UNSEEN: u8 = 0b01;
/// A flood reaches a node but does not pass it.
const NODE: u8 = 0b10;

pub(super) struct Rooms<'a> {
    board: &'a Board<'a>,
    marks: Vec<u8>,
    /// Every cell of the last flood, nearest first.
    queue: Vec<u32>,
    /// Where each distance starts in `queue`, and where the last one ends.
    levels: Vec<u32>,
}

impl<'a> Rooms<'a> {
    pub fn bytes_for(board: &Board) -> usize {
        board.cells.len() * (1 + size_of::<u32>())
    }

    pub fn new(board: &'a Board, corridors: &Corridors) -> Self {
        let marks =
            corridors.cells().map(|(is_open, is_node)| u8::from(is_open) * UNSEEN + u8::from(is_node) * NODE).collect();
        Self { board, marks, queue: vec![0; board.cells.len()], levels: Vec::new() }
    }

    /// Spreads from the cells that `is_useful` at their distance, and returns the nodes met.
    fn flood(&mut self, from: u32, is_useful: impl Fn(u32, u32) -> bool) -> Vec<(u32, u32)> {
        let (width, marks, queue) = (self.board.width, self.marks.as_mut_slice(), self.queue.as_mut_slice());
        let (mut met, mut length) = (Vec::new(), 1);
        queue[0] = from;
        marks[from as usize] = NODE;
        self.levels = vec![0];
        while let Some(first) = self.levels.last().map(|&first| first as usize).filter(|&first| first < length) {
            let distance = self.levels.len() as u32 - 1;
            self.levels.push(length as u32);
            for slot in first..length {
                let cell = queue[slot] as usize;
                if marks[cell] == NODE && slot > 0 {
                    met.push((cell as u32, distance));
                } else if is_useful(cell as u32, distance) {
                    // Each neighbour is written to the queue, and kept only if it is new: no branch to mispredict.
                    for to in [cell - width, cell + width, cell - 1, cell + 1] {
                        queue[length] = to as u32;
                        length += usize::from(marks[to] & UNSEEN);
                        marks[to] &= NODE;
                    }
                }
            }
        }
        queue[..length].iter().for_each(|&cell| marks[cell as usize] |= UNSEEN);
        met
    }

    /// Each node that can be reached without passing another, with its distance.
    pub fn distances(&mut self, from: u32) -> Vec<(u32, u32)> {
        self.flood(from, |_, _| true)
    }

    /// The cells after `from` on a way of `length` moves to `to`, which is known to exist.
    pub fn path(&mut self, from: u32, to: u32, length: u32) -> Vec<u32> {
        let (board, end) = (self.board, self.board.position(from));
        let straight = |cell| {
            let at = board.position(cell);
            (at.row.abs_diff(end.row) + at.col.abs_diff(end.col)) as u32
        };
        self.flood(to, |cell, distance| distance + straight(cell) <= length);
        let mut at = from;
        let step_back = |distance: usize| {
            let level = &self.queue[self.levels[distance] as usize..self.levels[distance + 1] as usize];
            let is_passable = |cell: u32| distance == 0 || self.marks[cell as usize] & NODE == 0;
            let is_next = |&&cell: &&u32| [1, board.width as u32].contains(&cell.abs_diff(at)) && is_passable(cell);
            at = level.iter().find(is_next).copied().unwrap_or(at);
            at
        };
        (0..length as usize).rev().map(step_back).collect()
    }
}
