//! Ragged caves joined by winding tunnels.
//!
//! The caves grow at random until only thin rock parts them, and gates are opened in that rock.
//! Then the youngest cells turn back to rock, but for those that lead to a gate.

use super::Random;
use super::ground::Ground;
use crate::maze::{Cell, Move, Position};

const KEPT_PERCENT: usize = 72;
const ROCK: u32 = u32::MAX;

struct Growth {
    /// For each cell, its cave, and the cell that it grew from.
    caves: Vec<u32>,
    parents: Vec<u32>,
    /// The cells, oldest first.
    order: Vec<u32>,
    cave_count: usize,
}

/// A cave starts in about every `chamber` cells, and in the first and last corner.
pub(super) fn dig(ground: &mut Ground, chamber: usize, random: &mut Random) {
    let growth = grow(ground, chamber, random);
    let kept = growth
        .cave_count
        .max(growth.order.len() * KEPT_PERCENT / 100);
    for &cell in &growth.order[..kept] {
        ground
            .maze
            .set(ground.maze.position(cell as usize), Cell::Floor);
    }
    let mut candidates: Vec<Position> = ground
        .inside
        .positions()
        .filter(|&at| sides(ground, &growth, at).is_some())
        .collect();
    let mut leaders: Vec<usize> = (0..growth.cave_count).collect();
    while let Some(gate) = random.take(&mut candidates) {
        let Some(sides) = sides(ground, &growth, gate) else {
            continue;
        };
        let [one, other] = sides.map(|side| leader(&mut leaders, growth.caves[side] as usize));
        if one != other {
            leaders[one] = other;
            ground.dig_gate(gate);
            for mut cell in sides {
                while ground.maze.set(ground.maze.position(cell), Cell::Floor) == Cell::Wall {
                    cell = growth.parents[cell] as usize;
                }
            }
        }
    }
}

fn grow(ground: &Ground, chamber: usize, random: &mut Random) -> Growth {
    let maze = &ground.maze;
    let inside = ground.inside;
    let mut growth = Growth {
        caves: vec![ROCK; maze.area()],
        parents: vec![0; maze.area()],
        order: Vec::new(),
        cave_count: 0,
    };
    let claim =
        |growth: &mut Growth, edge: &mut Vec<(u32, u32)>, at: Position, cave: u32, parent: u32| {
            let near = (-1..=1)
                .flat_map(|down| (-1..=1).filter_map(move |right| at.offset((down, right))));
            let mut owners = near
                .filter(|&near| inside.contains(near))
                .map(|near| growth.caves[maze.index(near)]);
            let cell = maze.index(at);
            let is_free =
                growth.caves[cell] == ROCK && owners.all(|owner| owner == ROCK || owner == cave);
            if is_free {
                growth.caves[cell] = cave;
                growth.parents[cell] = parent;
                growth.order.push(cell as u32);
                let onward = maze
                    .around(at)
                    .filter(|&to| inside.contains(to))
                    .map(|to| maze.index(to));
                edge.extend(
                    onward
                        .filter(|&to| growth.caves[to] == ROCK)
                        .map(|to| (to as u32, cell as u32)),
                );
            }
            is_free
        };
    let mut edge = Vec::new();
    let strewn = (0..inside.rows() * inside.cols() / chamber).map(|_| {
        Position::new(
            random.within(inside.first.row..=inside.last.row),
            random.within(inside.first.col..=inside.last.col),
        )
    });
    for at in [inside.first, inside.last].into_iter().chain(strewn) {
        let cave = growth.cave_count as u32;
        growth.cave_count += usize::from(claim(&mut growth, &mut edge, at, cave, 0));
    }
    while let Some((cell, parent)) = random.take(&mut edge) {
        let cave = growth.caves[parent as usize];
        claim(
            &mut growth,
            &mut edge,
            maze.position(cell as usize),
            cave,
            parent,
        );
    }
    growth
}

/// The two cave cells that a gate here would join, if it would touch nothing else.
fn sides(ground: &Ground, growth: &Growth, at: Position) -> Option<[usize; 2]> {
    let maze = &ground.maze;
    if growth.caves[maze.index(at)] != ROCK
        || maze.around(at).any(|side| ground.is_gate[maze.index(side)])
    {
        return None;
    }
    let in_cave = |step| {
        maze.neighbour(at, step)
            .map(|to| maze.index(to))
            .filter(|&to| growth.caves[to] != ROCK)
    };
    match Move::STEPS.map(in_cave) {
        [Some(one), Some(other), None, None] | [None, None, Some(one), Some(other)] => {
            Some([one, other])
        }
        _ => None,
    }
}

/// The cave that stands for all those joined to this one.
fn leader(leaders: &mut [usize], mut cave: usize) -> usize {
    while leaders[cave] != cave {
        leaders[cave] = leaders[leaders[cave]];
        cave = leaders[cave];
    }
    cave
}
