//! A maze and its route as an SVG picture, for blog posts, slides and handouts.

mod board;
mod file;
mod palette;
mod route;
mod svg;

pub(crate) use file::{holds_other_work, save};
use palette::{INK, PAPER, QUIET, TROUBLE};
use svg::{CELL, Svg, centre, escaped, text_width};

use crate::maze::{Cell, Goal, Maze, Notation, count_of, list_of};
use crate::search::{Diagnosis, Route};

const MARGIN: usize = 20;
const LINE: usize = 22;
const TEXT: usize = 14;
const HEADING: usize = 18;
/// A larger picture is shown scaled down to this.
const LARGEST_SHOWN: usize = 2000;

/// What is drawn over the maze.
#[derive(Clone, Copy)]
pub(crate) enum Overlay<'a> {
    Nothing,
    Route(&'a Route),
    NoRoute(&'a Diagnosis),
}

pub(crate) fn picture(maze: &Maze, overlay: Overlay) -> String {
    let (mut page, title) = (
        Page {
            svg: Svg::default(),
            width: maze.cols() * CELL,
            height: 0,
        },
        &maze.settings.title,
    );
    if !title.is_empty() {
        page.line(0, HEADING, INK, title);
        page.height += LINE / 2;
    }
    page.svg
        .add(format!(r#"<g transform="translate(0 {})">"#, page.height));
    draw_maze(&mut page.svg, maze, overlay);
    page.svg.add("</g>");
    page.height += maze.rows() * CELL + LINE;
    page.legend(maze);
    page.line(0, TEXT, QUIET, &task(maze));
    match overlay {
        Overlay::Nothing => {}
        Overlay::Route(route) => page.legs(maze, route),
        Overlay::NoRoute(why) => page.line(
            0,
            TEXT,
            TROUBLE,
            &format!("No route: {}", crate::words::cause(&why.cause)),
        ),
    }

    let (width, height) = (page.width + 2 * MARGIN, page.height + 2 * MARGIN);
    let shown = |side: usize| (side * LARGEST_SHOWN).div_ceil(width.max(height).max(LARGEST_SHOWN));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
<g transform="translate({MARGIN} {MARGIN})">
{}</g>
</svg>
"#,
        shown(width),
        shown(height),
        escaped(if title.is_empty() { "Maze" } else { title }),
        page.svg.0,
    )
}

fn draw_maze(svg: &mut Svg, maze: &Maze, overlay: Overlay) {
    board::ground(svg, maze);
    if let Overlay::Route(route) = overlay {
        route::lines(svg, route);
    }
    board::things(svg, maze);
    match overlay {
        Overlay::Nothing => {}
        Overlay::Route(route) => route::tags(svg, maze, route),
        Overlay::NoRoute(why) => why
            .marks
            .iter()
            .for_each(|&at| svg.tile(centre(at), (CELL + 4, CELL + 4), 6, "none", TROUBLE)),
    }
}

fn task(maze: &Maze) -> String {
    let has_items = maze.item_count() > 0;
    let goal = match maze.goal() {
        Goal::Exit if has_items => "Collect every item, then reach an exit",
        Goal::Exit => "Reach an exit",
        Goal::Collect if has_items => "Collect every key and item",
        Goal::Collect => "Collect every key",
    };
    let budgets = [
        (maze.settings.breaks, "wall break"),
        (maze.settings.jumps, "knight jump"),
    ];
    match list_of(
        budgets
            .into_iter()
            .filter(|&(count, _)| count > 0)
            .map(|(count, noun)| count_of(count.into(), noun)),
    ) {
        allowed if allowed.is_empty() => format!("{goal}."),
        allowed => format!("{goal}, with up to {allowed}."),
    }
}

/// The picture so far, which grows downwards.
struct Page {
    svg: Svg,
    width: usize,
    height: usize,
}

impl Page {
    fn line(&mut self, indent: usize, size: usize, colour: &str, text: &str) {
        self.svg
            .text((indent, self.height + LINE / 2), size, colour, text);
        self.width = self.width.max(indent + text_width(text, size));
        self.height += LINE;
    }

    fn legend(&mut self, maze: &Maze) {
        let first = |kind: fn(_) -> Cell| maze.letters(kind).letters().next().map(kind);
        let plain = [Cell::Start, Cell::Exit, Cell::StartOnExit, Cell::Item]
            .map(|cell| (maze.count(cell) > 0).then_some(cell));
        let mut x = 0;
        for cell in plain
            .into_iter()
            .chain([first(Cell::Key), first(Cell::Door)])
            .flatten()
        {
            board::thing(&mut self.svg, (x + CELL / 2, self.height + LINE / 2), cell);
            self.svg.text(
                (x + CELL + 2, self.height + LINE / 2),
                TEXT,
                QUIET,
                &cell.name(),
            );
            x += CELL + text_width(&cell.name(), TEXT) + 14;
        }
        self.width = self.width.max(x);
        self.height += CELL;
    }

    fn legs(&mut self, maze: &Maze, route: &Route) {
        self.height += LINE / 2;
        self.line(
            0,
            HEADING,
            INK,
            &format!("Shortest route: {}", count_of(route.moves(), "move")),
        );
        let (digits, notation) = (route.moves().to_string().len(), Notation::of(maze));
        for (number, leg) in route.legs().iter().enumerate() {
            self.svg.tile(
                (12, self.height + LINE / 2),
                (24, 5),
                2,
                palette::of_leg(number),
                "none",
            );
            let (length, label) = (leg.to - leg.from, notation.label(leg.end.held));
            self.line(
                CELL,
                TEXT,
                INK,
                &format!("{length:>digits$} to {:<8}{label}", leg.target()),
            );
        }
    }
}
