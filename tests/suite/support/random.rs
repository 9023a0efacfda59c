//! Random mazes with loops, repeated keys, doors with no key, several exits and no items.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::oracle::Plain;

const LANDMARKS: &[u8] = b"aaabbccdzAAABBCCDEZ***>>";

/// Walls at a random density, or round pillars as in a corridor maze, with `landmarks` strewn on.
pub fn grids(
    max_side: usize,
    symbols: &'static [u8],
    landmarks: usize,
) -> impl Strategy<Value = Vec<Vec<u8>>> {
    (1..=max_side, 1..=max_side, 0..45u8, any::<bool>()).prop_flat_map(
        move |(rows, cols, density, pillars)| {
            (
                vec(0..100u8, rows * cols),
                vec((any::<Index>(), select(symbols)), 0..=landmarks),
            )
                .prop_map(move |(rolls, marks)| {
                    let is_wall = |n: usize| match (n / cols % 2 + n % cols % 2, pillars) {
                        (0, true) => false,
                        (2, true) => true,
                        _ => rolls[n] < density,
                    };
                    let mut cells: Vec<u8> = (0..rows * cols)
                        .map(|n| if is_wall(n) { b'#' } else { b'.' })
                        .collect();
                    for (place, symbol) in marks {
                        cells[place.index(rows * cols)] = symbol;
                    }
                    cells.chunks(cols).map(Vec::from).collect()
                })
        },
    )
}

/// Any maze that can be searched, with up to `budget` breaks and jumps.
pub fn mazes(max_side: usize, budget: u32) -> impl Strategy<Value = Plain> {
    playable(grids(max_side, LANDMARKS, 12), budget)
}

/// Gives each grid a start and a goal.
pub fn playable(
    grid: impl Strategy<Value = Vec<Vec<u8>>>,
    budget: u32,
) -> impl Strategy<Value = Plain> {
    (grid, any::<[Index; 2]>(), 0..4, 0..=budget, 0..=budget).prop_map(
        |(mut grid, [start, exit], goal, breaks, jumps)| {
            let (cols, area) = (grid[0].len(), grid.len() * grid[0].len());
            let (start, exit, collect) = (start.index(area), exit.index(area), goal == 0);
            if !collect {
                grid[exit / cols][exit % cols] = b'>';
            }
            let cell = &mut grid[start / cols][start % cols];
            *cell = if *cell == b'>' { b'&' } else { b'@' };
            Plain {
                grid,
                collect,
                breaks,
                jumps,
            }
        },
    )
}
