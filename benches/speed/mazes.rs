//! Seeded mazes to measure on.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// A square with `wall_percent` of its cells walls and `things` strewn over it, from the start at
/// the top left to the exit at the bottom right, which lies behind `doors`.
pub fn field(side: usize, wall_percent: u64, things: &str, doors: &str) -> String {
    let mut random = Pcg64::seed_from_u64(1194);
    let mut grid = vec![vec![b'.'; side]; side];
    for cell in grid.iter_mut().flatten() {
        if random.next_u64() % 100 < wall_percent {
            *cell = b'#';
        }
    }
    let mut clear_round = |row: usize, col: usize, thing: u8| {
        for line in &mut grid[row.saturating_sub(1)..(row + 2).min(side)] {
            line[col.saturating_sub(1)..(col + 2).min(side)]
                .iter_mut()
                .filter(|c| **c == b'#')
                .for_each(|c| *c = b'.');
        }
        grid[row][col] = thing;
    };
    for thing in things.bytes() {
        let mut anywhere = || 2 + random.next_u64() as usize % (side - 5);
        clear_round(anywhere(), anywhere(), thing);
    }
    let porch = side - doors.len() - 2;
    clear_round(0, 0, b'@');
    clear_round(side - 1, porch, b'.');
    grid[side - 1][porch + 1..].copy_from_slice(format!("{doors}>").as_bytes());
    grid[side - 2][porch + 1..].fill(b'#');
    grid.into_iter()
        .map(|row| String::from_utf8(row).unwrap() + "\n")
        .collect()
}
