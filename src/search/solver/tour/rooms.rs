//! Breadth-first floods over open ground, from one node to the nodes round it.

use rustc_hash::FxHashMap;

use super::super::board::Board;
use super::corridors::Corridors;
use crate::maze::Move;
use crate::search::SolveError;

pub(super) struct Rooms<'a> {
    board: &'a Board<'a>,
    corridors: &'a Corridors,
    /// 1 for an open cell that the present flood has not reached.
    unseen: Vec<u8>,
    /// Every cell of the last flood, nearest first.
    queue: Vec<u32>,
    /// Where each distance starts in `queue`, and where the last one ends.
    levels: Vec<u32>,
}

impl<'a> Rooms<'a> {
    pub fn bytes_for(board: &Board) -> usize {
        board.cells.len() * (1 + size_of::<u32>())
    }

    pub fn new(board: &'a Board, corridors: &'a Corridors) -> Self {
        Self { board, corridors, unseen: corridors.open_cells(), queue: vec![0; board.cells.len()], levels: vec![0] }
    }

    /// Spreads from the cells that `is_useful` at their distance, up to each node but not past it.
    /// `meet` hears of the nodes, and says whether to go on after that distance.
    fn flood(&mut self, from: u32, is_useful: impl Fn(u32, u32) -> bool, mut meet: impl FnMut(u32, u32) -> bool) {
        let (width, unseen, queue) = (self.board.width, self.unseen.as_mut_slice(), self.queue.as_mut_slice());
        queue[..self.levels.pop().unwrap_or(0) as usize].iter().for_each(|&cell| unseen[cell as usize] = 1);
        (queue[0], unseen[from as usize]) = (from, 0);
        self.levels = vec![0];
        let (mut first, mut length, mut goes_on) = (0, 1, true);
        while first < length && goes_on {
            let distance = self.levels.len() as u32 - 1;
            self.levels.push(length as u32);
            let level = std::mem::replace(&mut first, length)..length;
            for slot in level {
                let cell = queue[slot] as usize;
                if self.corridors.is_pinned(cell as u32) && slot > 0 {
                    goes_on &= meet(cell as u32, distance);
                } else if is_useful(cell as u32, distance) {
                    // Each neighbour is written to the queue, and kept only if it is new: no branch to mispredict.
                    for to in [cell - width, cell + width, cell - 1, cell + 1] {
                        queue[length] = to as u32;
                        length += usize::from(std::mem::take(&mut unseen[to]));
                    }
                }
            }
        }
        self.levels.push(length as u32);
    }

    /// Tells `link` of each two of the sorted `nodes` with a way between them that passes no other.
    ///
    /// A flood has to find only the later nodes. Once one flood has filled a room, the others in it
    /// know which those are, and stop at the last.
    pub fn connect(
        &mut self,
        nodes: &[u32],
        mut link: impl FnMut(u32, u32, u32) -> Result<(), SolveError>,
    ) -> Result<(), SolveError> {
        let steps = Move::STEPS.map(|step| self.board.offset(step));
        let sides = |cell: u32| steps.map(|step| cell.wrapping_add(step));
        let mut expected = FxHashMap::<u32, usize>::default();
        for &from in nodes {
            let (mut met, known) = (Vec::new(), expected.remove(&from));
            if known != Some(0) {
                self.flood(
                    from,
                    |_, _| true,
                    |to, length| {
                        met.extend((to > from).then_some((to, length)));
                        known != Some(met.len())
                    },
                );
            }
            let corridors = self.corridors;
            for &(node, _) in met.iter().filter(|_| known.is_none()) {
                if sides(node).into_iter().all(|side| corridors.is_pinned(side) || self.unseen[side as usize] == 0) {
                    let is_beside = |other: &u32| sides(node).contains(other);
                    let beside =
                        sides(node).into_iter().filter(|&side| side > node && corridors.is_pinned(side)).count();
                    expected.insert(
                        node,
                        beside + met.iter().filter(|(other, _)| *other > node && !is_beside(other)).count(),
                    );
                }
            }
            met.into_iter().try_for_each(|(to, length)| link(from, to, length))?;
        }
        Ok(())
    }

    /// The cells after `from` on a way of `length` moves to `to`, which is known to exist.
    pub fn path(&mut self, from: u32, to: u32, length: u32) -> Vec<u32> {
        let (board, end) = (self.board, self.board.position(from));
        let straight = |cell| {
            let at = board.position(cell);
            (at.row.abs_diff(end.row) + at.col.abs_diff(end.col)) as u32
        };
        self.flood(to, |cell, distance| distance + straight(cell) <= length, |node, _| node != from);
        let mut at = from;
        let step_back = |distance: usize| {
            let level = &self.queue[self.levels[distance] as usize..self.levels[distance + 1] as usize];
            let is_passable = |cell: u32| distance == 0 || !self.corridors.is_pinned(cell);
            let is_next = |&&cell: &&u32| [1, board.width as u32].contains(&cell.abs_diff(at)) && is_passable(cell);
            at = level.iter().find(is_next).copied().unwrap_or(at);
            at
        };
        (0..length as usize).rev().map(step_back).collect()
    }
}
