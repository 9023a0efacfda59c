//! Ragged caves joined by winding tunnels.
//!
//! The caves grow at random until only thin rock parts them, and doorways are opened in that rock.
//! Then the youngest cells turn back to rock, but for those that lead to a doorway.

use super::Random;
use super::ground::Ground;
use super::growth::Growth;
use crate::maze::Region;

const KEPT_PERCENT: usize = 72;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Dug {
    Rock,
    Floor,
    Doorway,
}

/// A cave starts in about every `chamber` cells, and in the first and last corner.
pub(super) fn dig(ground: &mut Ground, chamber: usize, random: &mut Random) {
    let inside = ground.inside;
    let (rows, cols) = (inside.rows(), inside.cols());
    let mut growth = Growth::new(rows, cols);
    let mut seeds: Vec<usize> = (0..rows * cols / chamber)
        .map(|_| growth.cell_at(random.below(rows), random.below(cols)))
        .collect();
    // In reading order, each round of growth goes through memory from one end to the other.
    seeds.sort_unstable();
    let corners = [growth.cell_at(0, 0), growth.cell_at(rows - 1, cols - 1)];
    for seed in corners.into_iter().chain(seeds) {
        growth.add_seed(seed);
    }
    growth.grow(random);

    let mut dug = vec![Dug::Rock; growth.area()];
    let kept = growth
        .cave_count
        .max(growth.by_age.len() * KEPT_PERCENT / 100);
    for &cell in &growth.by_age[..kept] {
        dug[cell as usize] = Dug::Floor;
    }
    open_doorways(&growth, &mut dug, random);

    for at in inside.positions() {
        match dug[growth.cell_at(at.row - inside.first.row, at.col - inside.first.col)] {
            Dug::Rock => {}
            Dug::Floor => ground.dig(Region::spanning(at, at)),
            Dug::Doorway => ground.dig_doorway(at),
        }
    }
}

/// The caves on two opposite sides of a rock cell that has none on the other two.
fn caves_across(growth: &Growth, cell: usize) -> Option<[u32; 2]> {
    if !growth.is_rock(cell) {
        return None;
    }
    match growth.sides(cell).map(|side| growth.cave_of(side)) {
        [Some(one), None, None, Some(other)] | [None, Some(one), Some(other), None] => {
            Some([one, other])
        }
        _ => None,
    }
}

/// Kruskal's algorithm: tries the thin places in a random order, and opens each that joins caves
/// that are still apart.
fn open_doorways(growth: &Growth, dug: &mut [Dug], random: &mut Random) {
    let thin_place = |cell| Some((cell as u32, caves_across(growth, cell)?));
    let mut thin_places: Vec<_> = (0..growth.area()).filter_map(thin_place).collect();
    let mut leaders: Vec<u32> = (0..growth.cave_count as u32).collect();
    while let Some((cell, caves)) = random.take(&mut thin_places) {
        let [one, other] = caves.map(|cave| leader(&mut leaders, cave));
        let sides = growth.sides(cell as usize);
        if one == other || sides.iter().any(|&side| dug[side] == Dug::Doorway) {
            continue;
        }
        leaders[one as usize] = other;
        dug[cell as usize] = Dug::Doorway;
        for mut tunnel in sides
            .into_iter()
            .filter(|&side| growth.cave_of(side).is_some())
        {
            // This ends at the cave's seed at the latest, as seeds are always kept.
            while dug[tunnel] == Dug::Rock {
                dug[tunnel] = Dug::Floor;
                tunnel = growth.parent(tunnel);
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
