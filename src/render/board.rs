//! The walls, the floor and the things on it.

use super::palette::{self, EXIT, FLOOR, GRID, INK, PAPER, WALL};
use super::svg::{CELL, Point, Svg, centre};
use crate::maze::{Cell, Maze, landmarks};

pub(super) fn ground(svg: &mut Svg, maze: &Maze) {
    let (rows, cols) = (maze.rows(), maze.cols());
    let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
    let grid: String = across
        .chain((1..cols).map(|col| format!("M{col} 0v{rows}")))
        .collect();
    let mut walls = String::new();
    for (row, symbols) in maze.symbols().chunks(cols).enumerate() {
        let mut col = 0;
        for run in symbols.chunk_by(|a, b| a == b) {
            if run[0] == Cell::Wall.symbol() {
                walls += &format!("M{col} {row}h{0}v1h-{0}z", run.len());
            }
            col += run.len();
        }
    }
    svg.add(format!(
        r#"<g transform="scale({CELL})" stroke-width="0.03">"#
    ));
    svg.add(format!(
        r#"<rect width="{cols}" height="{rows}" fill="{FLOOR}" stroke="{WALL}"/>"#
    ));
    svg.add(format!(r#"<path d="{grid}" stroke="{GRID}"/>"#));
    svg.add(format!(r#"<path d="{walls}" fill="{WALL}"/>"#));
    svg.add("</g>");
}

pub(super) fn things(svg: &mut Svg, maze: &Maze) {
    for at in landmarks(maze.symbols()).map(|(index, _)| maze.position(index)) {
        thing(svg, centre(at), maze.cell(at));
    }
}

/// Keys are round and doors are square, so that a print in grey tells them apart.
pub(super) fn thing(svg: &mut Svg, point: Point, cell: Cell) {
    let (side, radius, fill, ink) = match cell {
        Cell::Key(letter) => (22, 11, palette::of_letter(letter), INK),
        Cell::Door(letter) => (26, 2, palette::of_letter(letter), INK),
        Cell::Exit | Cell::StartOnExit => (26, 7, EXIT, INK),
        Cell::Start => (24, 12, INK, PAPER),
        Cell::Item => {
            let star = "l3 7l7.5 .6l-5.7 4.9l1.7 7.4l-6.5 -4l-6.5 4l1.7 -7.4l-5.7 -4.9l7.5 -.6z";
            return svg.add(format!(
                r#"<path d="M{} {}{star}" fill="{PAPER}" stroke="{INK}" stroke-width="1.5"/>"#,
                point.0,
                point.1 - 11
            ));
        }
        Cell::Floor | Cell::Wall => return,
    };
    svg.tile(point, (side, side), radius, fill, INK);
    svg.label(point, 15, ink, &char::from(cell.symbol()).to_string());
}
