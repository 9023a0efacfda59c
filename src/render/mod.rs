//! A maze and its route as a picture, for blog posts, slides and handouts. Everything is drawn as SVG.

mod board;
mod file;
mod hues;
mod lattice;
mod page;
mod palette;
mod png;
mod route;
mod squares;
mod step;
mod svg;
mod what_if;
pub(crate) mod worksheet;

pub(crate) use file::{
    Overwrite, TooLarge, check_worksheet, has_picture_name, save, save_worksheet, sealed,
};
pub(crate) use hues::{colour_of_index, hue_on_dark, hue_on_light};
pub(crate) use lattice::lattice_picture;
use page::{HEADING, Page, TEXT};
use palette::INK;
pub(crate) use step::step_picture;
use svg::{CELL, Svg, centre};
pub(crate) use svg::{FONTS, escaped};
pub(crate) use what_if::WrongSearch;

use crate::format::Format;
use crate::maze::{Cell, Maze, Notation};
use crate::scene::{Bits, Square, stages};
use crate::search::{Diagnosis, Route};
use crate::words::{self, Phrase, phrase, scene as told};

/// What is drawn over the maze.
#[derive(Clone, Copy)]
pub(crate) enum Overlay<'a> {
    Nothing,
    Route(&'a Route),
    NoRoute(&'a Diagnosis),
}

/// `format` says whether the answer counts moves or cells.
pub(crate) fn picture(maze: &Maze, format: Format, overlay: Overlay) -> String {
    let mut page = Page::titled(maze);
    let size = ((maze.cols() + 1) * CELL, (maze.rows() + 1) * CELL);
    page.figure(size, |svg| draw_maze(svg, maze, overlay));
    let kinds = kinds_in(maze)
        .into_iter()
        .map(|cell| (Square::of(cell), words::cell(cell)));
    page.legend(&kinds.collect::<Vec<_>>());
    page.line(TEXT, &told::task(maze).quiet());
    match overlay {
        Overlay::Nothing => {}
        Overlay::Route(route) => list_legs(&mut page, maze, format, route),
        Overlay::NoRoute(why) => {
            let cause = words::cause(&why.cause);
            page.line(TEXT, &phrase!("picture-no-route", cause = cause).strong());
        }
    }
    page.finish(maze)
}

fn draw_maze(svg: &mut Svg, maze: &Maze, overlay: Overlay) {
    board::rulers(svg, maze.bounds(), 1);
    svg.transformed(&format!("translate({CELL} {CELL})"), |svg| {
        let things = board::ground(svg, maze);
        if let Overlay::Route(route) = overlay {
            for stage in stages(route) {
                route::line(svg, route, &stage);
            }
        }
        for (at, square) in things {
            board::thing(svg, centre(at), &square);
        }
        if let Overlay::NoRoute(why) = overlay {
            for &at in &why.marks {
                svg.tile(centre(at), (CELL + 4, CELL + 4), 6, "none", INK);
            }
        }
    });
}

/// One of each kind of thing that the maze has.
fn kinds_in(maze: &Maze) -> Vec<Cell> {
    let mut kinds = vec![
        Cell::Start,
        Cell::Exit,
        Cell::StartOnExit,
        Cell::Item,
        Cell::Coin,
        Cell::Gate,
        Cell::Switch,
        Cell::ShutBarrier,
        Cell::OpenBarrier,
    ];
    kinds.retain(|&cell| maze.count(cell) > 0);
    kinds.extend(maze.letters(Cell::Key).letters().next().map(Cell::Key));
    kinds.extend(maze.letters(Cell::Door).letters().next().map(Cell::Door));
    kinds
}

fn list_legs(page: &mut Page, maze: &Maze, format: Format, route: &Route) {
    page.skip();
    let length = words::length(format, route.moves());
    page.line(HEADING, &phrase!("picture-route", length = length).strong());
    let stages = stages(route);
    let widest = stages
        .iter()
        .map(|stage| told::stage_heading(stage).width())
        .max()
        .unwrap_or(0);
    for stage in &stages {
        let heading = told::stage_heading(stage).padded(widest + 2);
        let bits = Bits::new(Notation::of(maze), stage.leg.end.held, &[]);
        let facts = told::in_full(&bits)
            .into_iter()
            .chain([told::by_way_of(stage).quiet()])
            .filter(|fact| !fact.is_empty());
        page.line(TEXT, &heading.then(Phrase::joined(facts, "  ")));
    }
}
