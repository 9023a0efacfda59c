//! The walls, the floor, the rulers and the things on the floor.

use super::palette::{FLOOR, GRID, INK, PAPER, QUIET, WALL};
use super::svg::{CELL, Point, Svg, centre};
use crate::maze::{Cell, Maze, Position, Region};
use crate::scene::{Board, Ground, Square};

const RULER_TEXT: usize = 11;

/// One row at a time, as a board of the largest maze would take half a gigabyte.
fn rows(maze: &Maze) -> impl Iterator<Item = Board> {
    (0..maze.rows()).map(|row| {
        let cells = Region::spanning(Position::new(row, 0), Position::new(row, maze.cols() - 1));
        Board::new(maze, cells, 1)
    })
}

/// Draws the ground, and returns the things to draw once the route lies on it.
pub(super) fn ground(svg: &mut Svg, maze: &Maze) -> Vec<(Position, Square)> {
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
            things.extend(square.thing.map(|_| (at, *square)));
        }
    }
    let (rows, cols) = (maze.rows(), maze.cols());
    let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
    let grid: String = across
        .chain((1..cols).map(|col| format!("M{col} 0v{rows}")))
        .collect();
    let attributes = format!(r#"transform="scale({CELL})" stroke-width="0.03""#);
    svg.group(&attributes, |svg| {
        svg.add(format!(
            r#"<rect width="{cols}" height="{rows}" fill="{FLOOR}" stroke="{WALL}"/>"#
        ));
        svg.add(format!(r#"<path d="{grid}" stroke="{GRID}"/>"#));
        svg.add(format!(r#"<path d="{walls}" fill="{WALL}"/>"#));
    });
    things
}

/// In a band above and left of the maze. Where the maze will be shrunk, only one row or column in
/// `every` has its number, and the band and the numbers are as many times larger.
pub(super) fn rulers(svg: &mut Svg, cells: Region, every: usize) {
    let (band, size) = (every * CELL, every * RULER_TEXT);
    for col in (cells.first.col..=cells.last.col).filter(|col| col % every == 0) {
        let (x, _) = centre(Position::new(0, col - cells.first.col));
        svg.label((band + x, band * 2 / 3), size, QUIET, &col.to_string());
    }
    for row in (cells.first.row..=cells.last.row).filter(|row| row % every == 0) {
        let (_, y) = centre(Position::new(row - cells.first.row, 0));
        svg.label((band / 2, band + y), size, QUIET, &row.to_string());
    }
}

/// What is picked up is round, what bars the way is square, and it is filled while it is shut, so
/// that a print in grey tells them apart.
pub(super) fn thing(svg: &mut Svg, point: Point, square: &Square) {
    let Some(cell) = square.shown() else { return };
    let number = square.number.map(|it| it.to_string()).unwrap_or_default();
    let size = if number.len() > 1 { 12 } else { 15 };
    let symbol = format!("{}{number}", char::from(cell.symbol()));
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
            svg.tile(point, (26, 20), 10, PAPER, INK);
            svg.label(point, size, INK, &symbol);
        }
        Cell::Coin => {
            svg.tile(point, (26, 26), 13, GRID, INK);
            svg.label(point, size, INK, &symbol);
        }
        Cell::Switch => {
            svg.tile(point, (26, 26), 13, PAPER, INK);
            svg.tile(point, (20, 20), 10, PAPER, INK);
            svg.label(point, size, INK, &symbol);
        }
        Cell::Gate | Cell::ShutBarrier | Cell::OpenBarrier => {
            let (fill, ink) = if square.is_spent {
                (PAPER, INK)
            } else {
                (INK, PAPER)
            };
            let height = if cell == Cell::Gate { 26 } else { 18 };
            svg.tile(point, (28, height), 0, fill, INK);
            svg.label(point, size, ink, &symbol);
        }
        Cell::Floor | Cell::Wall => {}
    }
}
