//! Ragged caves joined by winding tunnels.
//!
//! The caves grow at random until only thin rock parts them, and gates are opened in that rock.
//! Then the youngest cells turn back to rock, but for those that lead to a gate.

use rustc_hash::FxHashMap;

use super::Random;
use super::ground::Ground;
use super::growth::Growth;
use crate::maze::{Cell, Maze, Position, Region, set_bits};

const KEPT_PERCENT: usize = 72;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dug {
    Rock,
    Floor,
    Gate,
}

/// Rock with a cave on two opposite sides and none on the other two.
struct Candidate {
    cell: u32,
    caves: [u32; 2],
}

/// A cave starts in about every `chamber` cells, and in the first and last corner.
pub(super) fn dig(ground: &mut Ground, chamber: usize, random: &mut Random) {
    let inside = ground.inside;
    let (rows, cols) = (inside.rows(), inside.cols());
    let mut growth = Growth::new(rows, cols);
    growth.sow(growth.cell_at(0, 0));
    growth.sow(growth.cell_at(rows - 1, cols - 1));
    for _ in 0..rows * cols / chamber {
        growth.sow(growth.cell_at(random.below(rows), random.below(cols)));
    }
    growth.grow(random);

    let mut dug: Vec<Dug> = (0..growth.area())
        .map(|cell| {
            if growth.is_cave(cell) {
                Dug::Floor
            } else {
                Dug::Rock
            }
        })
        .collect();
    let kept = growth
        .cave_count
        .max(growth.order.len() * KEPT_PERCENT / 100);
    for &cell in &growth.order[kept..] {
        dug[cell as usize] = Dug::Rock;
    }
    open_gates(&growth, candidates(&growth, inside), &mut dug, random);

    let mut symbols = ground.maze.symbols().to_vec();
    for row in 0..rows {
        let first = Position::new(inside.first.row + row, inside.first.col);
        let first = ground.maze.index(first);
        let line = &dug[growth.cell_at(row, 0)..][..cols];
        let targets = symbols[first..]
            .iter_mut()
            .zip(&mut ground.is_gate[first..]);
        for (&dug, (symbol, is_gate)) in line.iter().zip(targets) {
            *symbol = if dug == Dug::Rock {
                Cell::Wall.symbol()
            } else {
                Cell::Floor.symbol()
            };
            *is_gate = dug == Dug::Gate;
        }
    }
    ground.maze = Maze::from_symbols(ground.maze.cols(), symbols, Default::default());
}

/// In reading order.
fn candidates(growth: &Growth, inside: Region) -> Vec<Candidate> {
    let seeds = growth.order[..growth.cave_count].iter().copied();
    let caves: FxHashMap<u32, u32> = seeds.zip(0..).collect();
    let cave_of = |cell| caves[&(growth.seed_of(cell) as u32)];
    let mut candidates = Vec::new();
    for row in 0..inside.rows() {
        for col in (0..inside.cols()).step_by(64) {
            // Each word has one bit for each of these cells, or for the cell on one side of it.
            let (first, count) = (growth.cell_at(row, col), 64.min(inside.cols() - col));
            let [up, down, left, right] = growth
                .sides(first)
                .map(|side| growth.cave_bits(side, count));
            let upright = up & down & !left & !right;
            let level = left & right & !up & !down;
            for bit in set_bits((upright | level) & !growth.cave_bits(first, count)) {
                let [up, down, left, right] = growth.sides(first + bit);
                let sides = if growth.is_cave(up) {
                    [up, down]
                } else {
                    [left, right]
                };
                candidates.push(Candidate {
                    cell: (first + bit) as u32,
                    caves: sides.map(cave_of),
                });
            }
        }
    }
    candidates
}

/// Tries the candidates in a random order, and opens each that joins what is still apart.
fn open_gates(
    growth: &Growth,
    mut candidates: Vec<Candidate>,
    dug: &mut [Dug],
    random: &mut Random,
) {
    // Shuffling in a loop of its own lets the waits for memory overlap.
    for last in (0..candidates.len()).rev() {
        candidates.swap(random.below(last + 1), last);
    }
    let mut leaders: Vec<u32> = (0..growth.cave_count as u32).collect();
    for Candidate { cell, caves } in candidates.into_iter().rev() {
        let [one, other] = caves.map(|cave| leader(&mut leaders, cave));
        let sides = growth.sides(cell as usize);
        if one == other || sides.iter().any(|&side| dug[side] == Dug::Gate) {
            continue;
        }
        leaders[one as usize] = other;
        dug[cell as usize] = Dug::Gate;
        for side in sides.into_iter().filter(|&side| growth.is_cave(side)) {
            for cell in std::iter::successors(Some(side), |&cell| growth.parent(cell)) {
                if std::mem::replace(&mut dug[cell], Dug::Floor) == Dug::Floor {
                    break;
                }
            }
        }
    }
}

/// The cave that stands for all those joined to this one.
fn leader(leaders: &mut [u32], mut cave: u32) -> u32 {
    while leaders[cave as usize] != cave {
        let next = leaders[leaders[cave as usize] as usize];
        leaders[cave as usize] = next;
        cave = next;
    }
    cave
}
