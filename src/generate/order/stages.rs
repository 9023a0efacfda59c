//! Ground in stages from left to right, with a divider after each that takes one break or jump.
//!
//! A divider is a wall two cells thick, with one thin place. Crossing them all takes every break
//! and jump that there is, so none is left for getting round a door.
//!
//! ```text
//! ..a##.A>
//! @...#...
//! ...##...
//! ```

use super::Recipe;
use crate::generate::ground::{DIVIDER_THICKNESS, Ground};
use crate::generate::{Random, Style};
use crate::maze::{Cell, Position, Region};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Divider {
    Break,
    Jump,
}

pub(super) fn dig(
    recipe: &Recipe,
    (rows, cols): (usize, usize),
    style: Style,
    dividers: &[Divider],
    random: &mut Random,
) -> Option<Ground> {
    let mut ground = Ground::bordered(rows, cols, &recipe.limits);
    let inside = ground.inside;
    let count = dividers.len() + 1;
    let columns = inside
        .cols()
        .checked_sub(dividers.len() * DIVIDER_THICKNESS)
        .filter(|&columns| columns >= count)?;
    let letters = recipe.supplies.keys + recipe.order.decoys;
    let chamber = (inside.rows() * columns / (2 * letters + 4)).clamp(2, random.within(8..=40));

    for stage in 0..count {
        let left = inside.first.col + stage * columns / count + stage * DIVIDER_THICKNESS;
        let width = (stage + 1) * columns / count - stage * columns / count;
        let mut part = Ground::new(inside.rows(), width, 0);
        style.dig(&mut part, chamber, random);
        for at in part.maze.find(Cell::Floor) {
            let to = Position::new(inside.first.row + at.row, left + at.col);
            ground.maze.set(to, Cell::Floor);
            ground.is_doorway[ground.maze.index(to)] = part.is_doorway[part.maze.index(at)];
        }
        if stage > 0 {
            let plug = join(&mut ground, left, dividers[stage - 1], random)?;
            ground.plugs.push(plug);
        }
    }
    Some(ground)
}

/// Digs through the divider before column `left`, and returns the cell that is to close it again.
fn join(
    ground: &mut Ground,
    left: usize,
    divider: Divider,
    random: &mut Random,
) -> Option<Position> {
    let is_floor = |row: usize, col: usize| {
        let at = Position::new(row, col);
        ground.maze.contains(at) && ground.maze.cell(at) == Cell::Floor
    };
    let is_landing = |row: usize| is_floor(row + 1, left) || row > 0 && is_floor(row - 1, left);
    let rows: Vec<usize> = (0..ground.maze.rows())
        .filter(|&row| is_floor(row, left) && is_floor(row, left - DIVIDER_THICKNESS - 1))
        .filter(|&row| divider == Divider::Break || is_landing(row))
        .collect();
    let plug = Position::new(random.pick(&rows)?, left - 1);
    ground.dig(Region::spanning(
        Position::new(plug.row, left - DIVIDER_THICKNESS),
        plug,
    ));
    Some(plug)
}
