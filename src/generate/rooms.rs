//! Rectangular rooms, made by dividing the floor again and again by a wall with one doorway.

use super::Random;
use super::ground::Ground;
use crate::maze::{Position, Region};

/// Rooms larger than `chamber` cells are divided.
pub(super) fn dig(ground: &mut Ground, chamber: usize, random: &mut Random) {
    let mut undivided = vec![ground.inside];
    while let Some(room) = undivided.pop() {
        let is_tall = room.rows() > room.cols() || room.rows() == room.cols() && random.percent(50);
        let (length, breadth) = if is_tall {
            (room.rows(), room.cols())
        } else {
            (room.cols(), room.rows())
        };
        if length < 3 || length * breadth <= chamber {
            ground.dig(room);
            continue;
        }
        // Walls take odd lines and doorways even ones, so that no later wall stands in front of a doorway.
        let walls = (length - 1) / 2;
        let margin = usize::from(walls >= 3);
        let wall = 2 * random.within(margin..=walls - 1 - margin) + 1;
        let at = |along: usize, across: usize| {
            if is_tall {
                Position::new(room.first.row + along, room.first.col + across)
            } else {
                Position::new(room.first.row + across, room.first.col + along)
            }
        };
        ground.dig_doorway(at(wall, 2 * random.below(breadth.div_ceil(2))));
        undivided.push(Region::spanning(room.first, at(wall - 1, breadth - 1)));
        undivided.push(Region::spanning(at(wall + 1, 0), room.last));
    }
}
