//! A route, leg by leg.

use super::palette::{self, PAPER};
use super::svg::{CELL, Point, Svg, centre, text_width};
use crate::maze::{Maze, Move, Notation};
use crate::search::Route;

/// Where the legs run in a cell, from its top left corner, so that those on one corridor lie side by side.
const LANES: [usize; 6] = [12, 20, 8, 24, 16, 4];
const MOVES_PER_ARROW: usize = 4;
const TAG_TEXT: usize = 11;

pub(super) fn lines(svg: &mut Svg, route: &Route) {
    for (number, leg) in route.legs().iter().enumerate() {
        let (colour, lane) = (palette::of_leg(number), LANES[number % LANES.len()]);
        let point = |moves: usize| {
            (
                route.position(moves).col * CELL + lane,
                route.position(moves).row * CELL + lane,
            )
        };
        let step = |moves: usize| Move::between(route.position(moves - 1), route.position(moves));
        let [mut walked, mut jumped] =
            [(); 2].map(|()| format!("M{} {}", point(leg.from).0, point(leg.from).1));
        for moves in leg.from + 1..=leg.to {
            let ((x, y), (from_x, from_y)) = (point(moves), point(moves - 1));
            if step(moves).is_some_and(Move::is_jump) {
                jumped += &format!("M{from_x} {from_y}L{x} {y}");
                walked += &format!("M{x} {y}");
                continue;
            }
            if (moves - leg.from) % MOVES_PER_ARROW == 2 {
                walked += &arrow((from_x, from_y), (x, y));
            }
            if moves == leg.to || step(moves + 1) != step(moves) {
                walked += &format!("L{x} {y}");
            }
        }
        let pen =
            format!(r#"fill="none" stroke="{colour}" stroke-width="2.5" stroke-linejoin="round""#);
        svg.add(format!(r#"<path d="{walked}" {pen}/>"#));
        if jumped.contains('L') {
            svg.add(format!(
                r#"<path d="{jumped}" {pen} stroke-dasharray="5 3"/>"#
            ));
        }
    }
}

/// Path data that goes on to the middle of a step, draws a head there and comes back to the middle.
fn arrow(from: Point, to: Point) -> String {
    let (x, y) = (from.0.midpoint(to.0), from.1.midpoint(to.1));
    let (right, down) = (
        4 * to.0.cmp(&from.0) as isize,
        4 * to.1.cmp(&from.1) as isize,
    );
    format!(
        "L{x} {y}l{} {}M{x} {y}l{} {}M{x} {y}",
        down - right,
        right - down,
        -right - down,
        -right - down
    )
}

/// The mask at each pickup, on the side where it hides least.
pub(super) fn tags(svg: &mut Svg, maze: &Maze, route: &Route) {
    let (notation, mut taken) = (Notation::of(maze), Vec::<(Point, usize)>::new());
    for (number, leg) in route
        .legs()
        .iter()
        .enumerate()
        .filter(|(_, leg)| leg.pickup.is_some())
    {
        let (text, at) = (notation.short_label(leg.end.held), leg.end.at);
        let (width, (x, y)) = (text_width(&text, TAG_TEXT) + 8, centre(at));
        let x = x
            .min((maze.cols() * CELL).saturating_sub(width / 2))
            .max(width / 2);
        let side = |step: Move, y: usize| {
            let overlaps = |&((other_x, other_y), other_width): &(Point, usize)| {
                y.abs_diff(other_y) < 16 && 2 * x.abs_diff(other_x) < width + other_width
            };
            let is_floor = maze
                .neighbour(at, step)
                .is_some_and(|to| maze.cell(to) != crate::maze::Cell::Wall);
            (taken.iter().any(overlaps), is_floor, y)
        };
        let above = y.checked_sub(24).map(|y| side(Move::UP, y));
        let (.., y) = above.into_iter().fold(side(Move::DOWN, y + 24), Ord::min);
        taken.push(((x, y), width));
        svg.tile((x, y), (width, 15), 4, palette::of_leg(number), PAPER);
        svg.label((x, y), TAG_TEXT, PAPER, &text);
    }
}
