//! A board of the search: its shades, lines and marks.

use super::board;
use super::palette::{
    DARK_WALL, FLOOR, GRID, INK, PAPER, QUEUED, QUIET, VISITED, VISITED_WALL, WALL,
};
use super::svg::{CELL, Point, Svg, centre};
use crate::maze::{Move, Position};
use crate::scene::{Board, Ground, Mark, Shade, Square, Weight};

pub(super) fn size(board: &Board) -> Point {
    (board.cols * CELL, board.squares.len() / board.cols * CELL)
}

/// Each square, with its row and column on the board.
fn placed(board: &Board) -> impl Iterator<Item = (Position, &Square)> {
    let places = (0..).map(|index| Position::new(index / board.cols, index % board.cols));
    places.zip(&board.squares)
}

pub(super) fn draw(svg: &mut Svg, board: &Board) {
    let (width, height) = size(board);
    svg.add(format!(
        r#"<rect width="{width}" height="{height}" fill="{FLOOR}" stroke="{WALL}"/>"#
    ));
    for layer in [ground, lines, signs] {
        for (at, square) in placed(board) {
            layer(svg, centre(at), square);
        }
    }
}

/// Draws again, `zoom` times as large, each thing that has the room. It is for a board that will be shrunk.
pub(super) fn enlarge_things(svg: &mut Svg, board: &Board, zoom: usize) {
    let is_busy = |square: &Square| square.thing.is_some() || square.shade == Shade::Walker;
    let busy = Vec::from_iter(placed(board).filter(|(_, square)| is_busy(square)));
    for &(at, square) in &busy {
        let is_near = |other: Position| {
            other != at && other.row.abs_diff(at.row) < zoom && other.col.abs_diff(at.col) < zoom
        };
        let is_in_play = square.shade == Shade::Walker || square.mark.is_some();
        if square.is_spent || is_in_play || busy.iter().any(|&(other, _)| is_near(other)) {
            continue;
        }
        let (x, y) = centre(at);
        let transform = format!("translate({x} {y}) scale({zoom})");
        svg.transformed(&transform, |svg| board::thing(svg, (0, 0), square));
    }
}

pub(super) fn ground(svg: &mut Svg, (x, y): Point, square: &Square) {
    let (fill, edge) = match (square.shade, square.ground) {
        (Shade::Walker, _) => (INK, INK),
        (Shade::Queued, _) => (QUEUED, GRID),
        (Shade::Visited, Ground::Floor) => (VISITED, GRID),
        (Shade::Visited, Ground::Rough | Ground::Wall) => (VISITED_WALL, VISITED_WALL),
        (Shade::Unseen, Ground::Wall) => (DARK_WALL, DARK_WALL),
        (Shade::Unseen, Ground::Rough) => (WALL, WALL),
        (Shade::Unseen, Ground::Floor) => return,
    };
    let (left, top) = (x - CELL / 2, y - CELL / 2);
    svg.add(format!(
        r#"<path d="M{left} {top}h{CELL}v{CELL}h-{CELL}z" fill="{fill}" stroke="{edge}"/>"#
    ));
}

fn lines(svg: &mut Svg, (x, y): Point, square: &Square) {
    for (arm, step) in square.arms.into_iter().zip(Move::STEPS) {
        let Some(stroke) = arm else { continue };
        let (down, right) = step.offset();
        let half = CELL as isize / 2;
        let (width, colour) = match (stroke.weight, stroke.hue) {
            (Weight::Heavy, hue) => (3, svg.hue(hue)),
            (Weight::Faint, None) => (1, QUIET.into()),
            (Weight::Faint, hue) => (1, svg.hue(hue)),
        };
        let ends = if stroke.is_jump {
            r#"stroke-dasharray="5 3""#
        } else {
            r#"stroke-linecap="round""#
        };
        svg.add(format!(
            r#"<path d="M{x} {y}l{} {}" stroke="{colour}" stroke-width="{width}" {ends}/>"#,
            right * half,
            down * half
        ));
    }
}

pub(super) fn signs(svg: &mut Svg, point @ (x, y): Point, square: &Square) {
    let ink = match (square.shade, square.ground) {
        (Shade::Walker, _) | (Shade::Visited, Ground::Wall) => PAPER,
        (Shade::Queued, _) => INK,
        (Shade::Visited | Shade::Unseen, _) => QUIET,
    };
    if square.ground == Ground::Wall && square.shade != Shade::Unseen {
        svg.label((x - 8, y - 8), 11, ink, "#");
    }
    // What is spent fades, but would be lost on the popped cell.
    if square.is_spent && square.shade != Shade::Walker {
        svg.group(r#"opacity="0.5""#, |svg| board::thing(svg, point, square));
    } else {
        board::thing(svg, point, square);
    }
    if let Some(distance) = square.distance.filter(|_| square.thing.is_none()) {
        let digits = distance.to_string();
        // It keeps to its corner, clear of the lines through the middle.
        let size = 20 / digits.len().max(2);
        svg.label((x + 8, y + 9), size, ink, &digits);
    }
    let sign = match square.mark {
        Some(Mark::Pushed) => "+",
        Some(Mark::Trouble) => "×",
        Some(Mark::Offer(_) | Mark::Selected | Mark::Cursor) | None => return,
    };
    svg.tile((x + 11, y - 11), (10, 10), 5, INK, PAPER);
    svg.label((x + 11, y - 11), 11, FLOOR, sign);
}
