//! A board of the search: its shades, lines and marks.

use super::board;
use super::palette::{FLOOR, GRID, INK, QUEUED, QUIET, VISITED, WALL};
use super::svg::{CELL, Point, Svg, centre};
use crate::maze::{Move, Position};
use crate::scene::{Board, Ground, Mark, Shade, Square, Weight};

pub(super) fn size(board: &Board) -> Point {
    (board.cols * CELL, board.squares.len() / board.cols * CELL)
}

pub(super) fn draw(svg: &mut Svg, board: &Board) {
    let (width, height) = size(board);
    let placed = || {
        let place = |index: usize| centre(Position::new(index / board.cols, index % board.cols));
        board
            .squares
            .iter()
            .enumerate()
            .map(move |(index, square)| (place(index), square))
    };
    svg.add(format!(
        r#"<rect width="{width}" height="{height}" fill="{FLOOR}" stroke="{WALL}"/>"#
    ));
    for layer in [ground, lines, signs] {
        for (point, square) in placed() {
            layer(svg, point, square);
        }
    }
}

pub(super) fn ground(svg: &mut Svg, (x, y): Point, square: &Square) {
    let (fill, edge) = match (square.shade, square.ground) {
        (Shade::Walker | Shade::Queued, _) => (QUEUED, GRID),
        (Shade::Visited, _) => (VISITED, GRID),
        (Shade::Unseen, Ground::Wall) => (WALL, WALL),
        (Shade::Unseen, Ground::Rough) => (GRID, GRID),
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
        let width = if stroke.weight == Weight::Heavy { 4 } else { 2 };
        let ends = if stroke.is_jump {
            r#"stroke-dasharray="5 3""#
        } else {
            r#"stroke-linecap="round""#
        };
        let colour = svg.hue(stroke.hue);
        svg.add(format!(
            r#"<path d="M{x} {y}l{} {}" stroke="{colour}" stroke-width="{width}" {ends}/>"#,
            right * half,
            down * half
        ));
    }
}

pub(super) fn signs(svg: &mut Svg, point @ (x, y): Point, square: &Square) {
    if square.ground == Ground::Wall && square.shade != Shade::Unseen {
        svg.label(point, 15, INK, "#");
    }
    if let Some(cell) = square.thing {
        if square.is_spent {
            svg.add(r#"<g opacity="0.35">"#);
            board::thing(svg, point, cell);
            svg.add("</g>");
        } else {
            board::thing(svg, point, cell);
        }
    } else if let Some(distance) = square.distance {
        svg.label((x - 8, y + 9), 9, QUIET, &distance.to_string());
    }
    if square.shade == Shade::Walker {
        for inset in [0, 2] {
            svg.tile(point, (CELL - inset, CELL - inset), 3, "none", INK);
        }
    }
    let sign = match square.mark {
        Some(Mark::Pushed) => "+",
        Some(Mark::Trouble) => "×",
        Some(Mark::Offer(_) | Mark::Selected | Mark::Cursor) | None => return,
    };
    svg.tile((x + 10, y - 10), (13, 13), 7, INK, INK);
    svg.label((x + 10, y - 10), 12, FLOOR, sign);
}
