//! The sketches that are drawn to a judge's limits: all the keys or items, breaks or jumps.

use super::{Sketch, plain};
use crate::generate::Limits;
use crate::maze::Letter;

/// Corridors with as many keys or items as the problem allows, and their doors after them.
///
/// In one, all the keys are taken leftwards along the top row. With too short an array, C and C++
/// do not crash, but take the last key's state for the one just before it.
pub(super) fn full_mask(limits: &Limits) -> Vec<Sketch> {
    let letters = Letter::all().take(*limits.keys.end());
    let mut things: Vec<char> = letters.map(Letter::key).collect();
    things.extend(['*'].repeat(*limits.items.end()));
    let backwards = things.iter().rev().copied().collect();
    let with_ending = |mut things: Vec<char>, least_side| {
        if limits.has_exit {
            let doors = Letter::all().take(*limits.keys.end());
            things.extend(doors.map(Letter::door));
        }
        things.insert(0, '@');
        winding(things, least_side, limits)
    };
    let mut leftwards = with_ending(things, limits.keys.end() + 1);
    leftwards.iter_mut().for_each(|row| row.reverse());
    let sketch = |rows: Vec<Vec<char>>| {
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        plain(&rows.join("/"))
    };
    vec![sketch(leftwards), sketch(with_ending(backwards, 0))]
}

/// The things in order along a corridor that goes to and fro in a square, with any exit at its end.
fn winding(things: Vec<char>, least_side: usize, limits: &Limits) -> Vec<Vec<char>> {
    let length = |side: usize| side * side.div_ceil(2) + side / 2;
    let mut side = 3;
    while side < least_side || length(side) <= things.len() {
        side += 2;
    }
    let mut things = things.into_iter();
    let mut rows = vec![vec!['#'; side]; side];
    for (number, row) in rows.iter_mut().enumerate() {
        let width = if number % 2 == 0 { side } else { 1 };
        row[..width].fill_with(|| things.next().unwrap_or('.'));
        if limits.has_exit && number == side - 1 {
            row[side - 1] = '>';
        }
        if matches!(number % 4, 1 | 2) {
            row.reverse();
        }
    }
    rows
}

/// The exit takes the whole budget, but a walker who wastes it is the first along the way there.
/// In C and C++, an array with a layer too few mixes up the marks of the two, and does not crash.
pub(super) fn full_budget(limits: &Limits) -> Vec<Sketch> {
    let (most_breaks, most_jumps) = (*limits.breaks.end(), *limits.jumps.end());
    let rows = if most_jumps > 0 {
        // A runway, and then stepping stones that are each one jump from the last.
        let runway = ".".repeat(most_jumps + 6);
        let (top, bottom) = (
            ".#".repeat(most_jumps.div_ceil(2)),
            "#.".repeat(most_jumps.div_ceil(2)),
        );
        vec![
            format!("@{runway}#{top}"),
            format!(".{runway}#{}", "#".repeat(top.len())),
            format!(".{runway}#{}>", &bottom[..bottom.len() - 1]),
        ]
    } else {
        let (wall, floor) = ("#".repeat(most_breaks), ".".repeat(most_breaks));
        vec![
            format!("@{wall}.....{wall}#"),
            format!(".{floor}.###.{wall}>"),
        ]
    };
    // Some programs index by column first.
    let column = |col: usize| rows.iter().map(|row| &row[col..=col]).collect();
    let columns: Vec<String> = (0..rows[0].len()).map(column).collect();
    let sketch = |rows: &[String]| Sketch {
        rows: rows.join("/"),
        breaks: most_breaks as u16,
        jumps: most_jumps as u16,
    };
    vec![sketch(&rows), sketch(&columns)]
}
