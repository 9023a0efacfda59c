//! The walls, the floor, the rulers and the things on the floor.

use super::palette::{FLOOR, GRID, INK, PAPER, QUIET, WALL};
use super::svg::{CELL, Point, Svg, centre};
use crate::maze::{Cell, Maze, Position, Region};
use crate::scene::{Board, Ground};

const RULER_TEXT: usize = 11;

/// One row at a time, as a board of the largest maze would take half a gigabyte.
fn rows(maze: &Maze) -> impl Iterator<Item = Board> {
    (0..maze.rows()).map(|row| {
        let cells = Region::spanning(Position::new(row, 0), Position::new(row, maze.cols() - 1));
        Board::new(maze, cells, 1)
    })
}

/// Draws the ground, and returns the things to draw once the route lies on it.
pub(super) fn ground(svg: &mut Svg, maze: &Maze) -> Vec<(Position, Cell)> {
    let mut walls = String::new();
    let mut things = Vec::new();
    for (row, board) in rows(maze).enumerate() {
        let mut col = 0;
        for run in board.squares.chunk_by(|a, b| a.ground == b.ground) {
            if run[0].ground == Ground::Wall {
                walls += &format!("M{col} {row}h{0}v1h-{0}z", run.len());
            }
            col += run.len();
        }
        for (at, square) in board.corners().zip(&board.squares) {
            things.extend(square.thing.map(|cell| (at, cell)));
        }
    }
    let (rows, cols) = (maze.rows(), maze.cols());
    let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
    let grid: String = across
        .chain((1..cols).map(|col| format!("M{col} 0v{rows}")))
        .collect();
    svg.add(format!(
        r#"<g transform="scale({CELL})" stroke-width="0.03">"#
    ));
    svg.add(format!(
        r#"<rect width="{cols}" height="{rows}" fill="{FLOOR}" stroke="{WALL}"/>"#
    ));
    svg.add(format!(r#"<path d="{grid}" stroke="{GRID}"/>"#));
    svg.add(format!(r#"<path d="{walls}" fill="{WALL}"/>"#));
    svg.add("</g>");
    things
}

/// In a band of one cell above and left of the maze.
pub(super) fn rulers(svg: &mut Svg, cells: Region) {
    for col in 0..cells.cols() {
        svg.label(
            (CELL + col * CELL + CELL / 2, CELL * 2 / 3),
            RULER_TEXT,
            QUIET,
            &(cells.first.col + col).to_string(),
        );
    }
    for row in 0..cells.rows() {
        svg.label(
            (CELL / 2, CELL + centre(Position::new(row, 0)).1),
            RULER_TEXT,
            QUIET,
            &(cells.first.row + row).to_string(),
        );
    }
}

/// Keys are round and doors are square, so that a print in grey tells them apart.
pub(super) fn thing(svg: &mut Svg, point: Point, cell: Cell) {
    let symbol = char::from(cell.symbol()).to_string();
    match cell {
        Cell::Key(letter) => {
            let hue = svg.hue(Some(letter));
            svg.tile(point, (22, 22), 11, PAPER, &hue);
            svg.label(point, 15, &hue, &symbol);
        }
        Cell::Door(letter) => {
            let hue = svg.hue(Some(letter));
            svg.tile(point, (26, 26), 2, &hue, &hue);
            svg.label(point, 15, PAPER, &symbol);
        }
        Cell::Exit | Cell::StartOnExit => {
            svg.tile(point, (26, 26), 7, PAPER, INK);
            svg.label(point, 15, INK, &symbol);
        }
        Cell::Start => {
            svg.tile(point, (24, 24), 12, INK, INK);
            svg.label(point, 15, PAPER, &symbol);
        }
        Cell::Item => {
            let star = "l3 7l7.5 .6l-5.7 4.9l1.7 7.4l-6.5 -4l-6.5 4l1.7 -7.4l-5.7 -4.9l7.5 -.6z";
            let (x, y) = (point.0, point.1 - 11);
            svg.add(format!(
                r#"<path d="M{x} {y}{star}" fill="{PAPER}" stroke="{INK}" stroke-width="1.5"/>"#
            ));
        }
        Cell::Floor | Cell::Wall => {}
    }
}
