//! The distances that `rooms` measures, found a word at a time where the maze is narrow enough.

use super::super::board::Board;
use super::super::plane::{self, Plane, colour, word};
use crate::search::SolveError;

/// Tells `link` of each two of the sorted `nodes` with a way between them that passes no other.
pub(super) fn connect(
    board: &Board,
    nodes: &[u32],
    mut link: impl FnMut(u32, u32, u32) -> Result<(), SolveError>,
) -> Result<(), SolveError> {
    let (mut open, mut later) = (Plane::open(board), Plane::empty(board.maze));
    nodes.iter().for_each(|&node| later.flip(board.position(node)));
    for &from in nodes {
        let start = board.position(from);
        open.flip(start);
        later.flip(start);
        let (mut unmet, targets) = (open.clone(), later.sparse());
        // The cells of one colour reached by now, a step ago and two steps ago.
        let [mut present, mut last, mut earlier] = [(); 3].map(|()| vec![0; open.words()]);
        present[word(start.row)] = 1 << start.col;
        let mut distance = 0;
        while present != earlier {
            (present, last, earlier) = (earlier, present, last);
            distance += 1;
            let colour = (colour(start) + distance as usize) % 2;
            unmet.spread(colour, &last, &mut present);
            for &(word, bits) in &targets[colour] {
                for at in plane::cells(colour, word, present[word] & bits) {
                    unmet.flip(at);
                    present[word] ^= 1 << at.col;
                    link(from, board.index(at), distance)?;
                }
            }
        }
    }
    Ok(())
}
