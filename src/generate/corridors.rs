//! Corridors one cell wide, dug between the points of a lattice.

use super::Random;
use super::ground::Ground;
use crate::maze::{Cell, Move, Position, Region};

/// How often digging goes on from an earlier point, which makes the side branches that keys need.
const BRANCH_PERCENT: usize = 12;

pub(super) fn dig(ground: &mut Ground, random: &mut Random) {
    let inside = ground.inside;
    if inside.rows().max(inside.cols()) <= 2 {
        ground.dig(inside);
        return;
    }
    let (rows, cols) = (
        lines(inside.first.row, inside.rows(), random),
        lines(inside.first.col, inside.cols(), random),
    );
    let cell = |point: Position| Some(Position::new(*rows.get(point.row)?, *cols.get(point.col)?));
    let mut live = vec![Position::default()];
    ground.dig(Region::spanning(inside.first, inside.first));
    while let Some(last) = live.len().checked_sub(1) {
        if random.percent(BRANCH_PERCENT) {
            live.swap(random.below(last + 1), last);
        }
        let points = Move::STEPS
            .into_iter()
            .filter_map(|step| live[last].offset(step.offset()));
        let undug: Vec<Position> = points
            .filter(|&point| cell(point).is_some_and(|at| ground.maze.cell(at) == Cell::Wall))
            .collect();
        let Some((next, (from, to))) = random
            .pick(&undug)
            .and_then(|next| Some((next, cell(live[last]).zip(cell(next))?)))
        else {
            live.pop();
            continue;
        };
        ground.dig(Region::spanning(from, to));
        ground.dig_doorway(Position::new(
            from.row.midpoint(to.row),
            from.col.midpoint(to.col),
        ));
        live.push(next);
    }
    // A breadth of two holds one line, which misses the last corner.
    ground.dig(Region::spanning(inside.last, inside.last));
}

/// Every other line. In an even length one gap is wider, so that the last line still meets the edge.
fn lines(first: usize, length: usize, random: &mut Random) -> Vec<usize> {
    let count = length.div_ceil(2);
    let wide_gap = if length.is_multiple_of(2) && count > 1 {
        random.within(1..=count - 1)
    } else {
        count
    };
    (0..count)
        .map(|n| first + 2 * n + usize::from(n >= wide_gap))
        .collect()
}
