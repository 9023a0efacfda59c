//! One step of the search as a slide: its layer of `visited`, its bits and its queue.
//!
//! Each part has a box of its own, so that nothing moves when the slides are shown in turn.
//!
//! ```text
//!  title          step
//!  what if
//!  maze           bits
//!                 pop
//!  legend         queue
//! ```

use super::page::{HEADING, LINE, Page, TEXT};
use super::palette::{GRID, PAPER, QUIET};
use super::svg::{CELL, Point, Svg};
use super::{WrongSearch, board, squares};
use crate::format::Format;
use crate::maze::{Cell, Letter, Maze, Move, Notation, Position, Region};
use crate::scene::{Bits, Board, Mark, Moment, Part, Pop, Reading, Shade, Square, Try};
use crate::search::LayerId;
use crate::words::{self, Phrase, phrase, scene as told};

/// With the page's margins, it is 1280 by 720.
const SLIDE: Point = (1240, 680);
const MAZE_TOP: usize = 60;
const MAZE_BOX: Point = (660, 580);
const PANEL_LEFT: usize = 684;
const PANEL_BOX: Point = (SLIDE.0 - PANEL_LEFT, SLIDE.1 - MAZE_TOP);
const PANEL_COLUMNS: usize = 56;
/// How many times larger than on other pages text is drawn, and at most the maze.
const TEXT_ZOOM: f64 = 1.125;
const LARGEST_ZOOM: f64 = 3.0;

/// Of a larger maze, the part round the popped cell is drawn.
const LARGEST_SIDE: usize = 64;
/// On a larger board the numbers of single cells could not be read.
const MOST_NUMBERED: usize = 26;
/// The lines kept for a step's arithmetic, and for its remark.
const SUM_LINES: usize = 2;
const REMARK_LINES: usize = 2;
const PARTS_IN_A_LINE: usize = 3;
const TILE: usize = 36;
const TILES_IN_A_ROW: usize = 13;

pub(crate) fn step_picture(
    moment: Moment,
    layer: LayerId,
    format: Format,
    wrong: Option<WrongSearch>,
) -> String {
    let pop = moment.pop();
    let is_own_layer = layer == moment.focus().layer;
    let tries = pop
        .as_ref()
        .filter(|_| is_own_layer)
        .map_or(&[][..], |pop| &pop.tries);

    let mut slide = Page::default();
    let mut headline = |corner: Point, width: usize, text: Phrase| {
        let mut line = Page::default();
        line.line(HEADING, &text);
        slide.place(corner, (width, MAZE_TOP / 2), TEXT_ZOOM, line);
    };
    let title = Phrase::from(moment.maze.settings.title.as_str());
    headline((0, 0), MAZE_BOX.0, title.strong());
    headline((PANEL_LEFT, 0), PANEL_BOX.0, heading(moment).strong());
    if let Some(wrong) = wrong {
        headline((0, MAZE_TOP / 2), SLIDE.0, wrong.caption());
    }
    slide.place(
        (0, MAZE_TOP),
        MAZE_BOX,
        LARGEST_ZOOM,
        maze(moment, layer, tries),
    );
    let mut signs = Page::default();
    signs.legend(&legend());
    slide.place((0, SLIDE.1 - CELL), (MAZE_BOX.0, CELL), 1.0, signs);

    let notation = Notation::of(moment.maze);
    let mut panel = Page::default();
    panel.skip();
    draw_bits(
        &mut panel,
        &Bits::new(notation, moment.trace.held(layer), tries),
    );
    let jumps = usize::from(notation.has_jumps) * Move::JUMPS.len();
    let pop_lines = 1 + Move::STEPS.len() + jumps;
    let queue_top = panel.height() + (pop_lines + REMARK_LINES) * LINE;
    match &pop {
        Some(pop) => list_tries(&mut panel, notation, pop),
        None => panel.line(TEXT, &phrase!("nothing-popped").strong()),
    }
    panel.paragraph(
        PANEL_COLUMNS,
        &remark(moment, format, wrong).unwrap_or_default(),
    );
    panel.skip_to(queue_top);
    panel.skip();
    list_queue(&mut panel, notation, moment);
    slide.place((PANEL_LEFT, MAZE_TOP), PANEL_BOX, TEXT_ZOOM, panel);
    slide.finish(moment.maze)
}

fn maze(moment: Moment, layer: LayerId, tries: &[Try]) -> Page {
    let cells = window(moment.maze, moment.focus().state.at);
    let mut board = Board::new(moment.maze, cells, 1);
    moment.shade(&mut board, layer);
    let every = cells.rows().max(cells.cols()).div_ceil(MOST_NUMBERED);
    if every == 1 {
        moment.add_distances(&mut board, layer);
    }
    moment.add_path(&mut board, layer);
    board.mark_tries(tries);
    let (width, height) = squares::size(&board);
    let band = every * CELL;
    let mut page = Page::default();
    page.figure((width + band, height + band), |svg| {
        board::rulers(svg, cells, every);
        svg.transformed(&format!("translate({band} {band})"), |svg| {
            squares::draw(svg, &board);
            if every > 1 {
                squares::enlarge_things(svg, &board, every);
            }
        });
    });
    page
}

/// Why a wrong search loses its answer here, or else what the step has to teach.
fn remark(moment: Moment, format: Format, wrong: Option<WrongSearch>) -> Option<Phrase> {
    let notation = Notation::of(moment.maze);
    let first_wrong_step = wrong.and_then(|wrong| wrong.what_if.first_wrong_step);
    if let Some(point) = first_wrong_step.filter(|&(step, _)| step == moment.step) {
        return Some(words::mistakes::why(point, notation).strong());
    }
    let remark = moment.remark().filter(|_| moment.step > 0)?;
    // The longer wordings name keys of the playground.
    told::remark(remark, notation, format).pop()
}

/// The total is known only if the search was recorded to its end.
pub(super) fn heading(moment: Moment) -> Phrase {
    if moment.trace.is_cut_short {
        phrase!("picture-step", step = moment.step)
    } else {
        phrase!(
            "timeline-step",
            step = moment.step,
            total = moment.trace.steps()
        )
    }
}

fn window(maze: &Maze, centre: Position) -> Region {
    let start = |at: usize, side: usize| {
        let latest = side.saturating_sub(LARGEST_SIDE);
        at.saturating_sub(LARGEST_SIDE / 2).min(latest)
    };
    let row = start(centre.row, maze.rows());
    let col = start(centre.col, maze.cols());
    let last = Position::new(row + LARGEST_SIDE - 1, col + LARGEST_SIDE - 1);
    Region::spanning(Position::new(row, col), maze.clamp(last))
}

fn legend() -> [(Square, Phrase); 4] {
    let floor = Square::of(Cell::Floor);
    let shaded = |shade| Square { shade, ..floor };
    let mark = Some(Mark::Pushed);
    [
        (shaded(Shade::Walker), phrase!("sign-popped")),
        (shaded(Shade::Queued), phrase!("sign-queued")),
        (shaded(Shade::Visited), phrase!("sign-visited")),
        (Square { mark, ..floor }, phrase!("sign-pushed")),
    ]
}

fn draw_bits(page: &mut Page, bits: &Bits) {
    let masks = || {
        bits.readings
            .iter()
            .filter(|reading| reading.part.is_mask())
    };
    let width: usize = masks().map(|reading| (reading.tiles + 1) * TILE).sum();
    if width > 0 {
        let mut tiles = Page::default();
        tiles.figure((width, TILE), |svg| {
            let mut left = 0;
            for &reading in masks() {
                draw_tiles(svg, left, reading);
                left += (reading.tiles + 1) * TILE;
            }
        });
        let room = (TILES_IN_A_ROW * TILE, tiles.height());
        page.place((0, page.height()), room, 1.0, tiles);
    }
    for parts in told::in_full(bits).chunks(PARTS_IN_A_LINE) {
        page.paragraph(PANEL_COLUMNS, &Phrase::joined(parts.to_vec(), "   "));
    }
    let bottom = page.height() + SUM_LINES * LINE;
    for &sum in &bits.sums {
        let tiles = bits
            .readings
            .iter()
            .find(|it| it.part == sum.part)
            .map_or(1, |it| it.tiles);
        let [operand, result] = told::sum_captions(sum);
        page.paragraph(
            PANEL_COLUMNS,
            &Phrase::joined([told::sum(sum, tiles), operand, result], "  "),
        );
    }
    page.skip_to(bottom);
    page.skip();
}

fn draw_tiles(svg: &mut Svg, left: usize, reading: Reading) {
    for tile in 0..reading.tiles {
        let x = left + (reading.tiles - tile) * TILE - TILE / 2;
        let name = if reading.part == Part::Keys {
            Letter::nth(tile).key().to_string()
        } else {
            told::bit_name(reading.part, tile)
        };
        let is_set = reading.digit(tile) == 1;
        let (fill, ink) = if is_set {
            (svg.hue(reading.hue(tile)), PAPER)
        } else {
            (GRID.into(), QUIET)
        };
        svg.label((x, 4), 13, QUIET, &name);
        svg.tile((x, TILE - 4), (TILE - 6, TILE - 2), 4, &fill, &fill);
        svg.label((x, TILE - 4), 22, ink, &reading.digit(tile).to_string());
    }
}

fn list_tries(page: &mut Page, notation: Notation, pop: &Pop) {
    let popped = phrase!("popped", at = pop.state.at);
    let moves = phrase!("distance", count = pop.distance);
    let heading = phrase!("popped-distance", popped = popped, moves = moves);
    page.line(TEXT, &heading.strong());
    for attempt in &pop.tries {
        let place = attempt.to.map(|to| to.to_string()).unwrap_or_default();
        let lead = words::direction(attempt.step)
            .padded(7)
            .then(format!("{place:<8} "));
        let indent = lead.width();
        let lines = told::attempt(notation, attempt).wrapped(PANEL_COLUMNS.saturating_sub(indent));
        let leads = [lead]
            .into_iter()
            .chain(std::iter::repeat(Phrase::default()));
        for (lead, line) in leads.zip(lines) {
            page.line(TEXT, &lead.padded(indent).then(line));
        }
    }
}

fn list_queue(page: &mut Page, notation: Notation, moment: Moment) {
    let length = moment.queue_length();
    let count = phrase!("queue-front-first", count = length).quiet();
    page.line(TEXT, &phrase!("queue").strong().then("  ").then(count));
    let entry = |place: usize| {
        let queued = moment.queued(place);
        let sign = if queued.is_new { '+' } else { ' ' };
        Phrase::from(format!("{sign}{} ", queued.state.at))
            .then(told::state(notation, queued.state.held))
    };
    let spare = ((PANEL_BOX.1 as f64 / TEXT_ZOOM) as usize).saturating_sub(page.height());
    let lines = (spare / LINE).max(2);
    // No line holds more entries than it has columns.
    let mut entries: Vec<Phrase> = (0..length.min(lines * PANEL_COLUMNS)).map(entry).collect();
    let width = entries.iter().map(Phrase::width).max().unwrap_or(0) + 1;
    let across = (PANEL_COLUMNS / width).max(1);
    if length > lines * across {
        entries.truncate((lines - 1) * across);
    }
    for row in entries.chunks(across) {
        let padded = row.iter().map(|entry| entry.clone().padded(width));
        page.line(TEXT, &Phrase::joined(padded, ""));
    }
    if length > entries.len() {
        let hidden = phrase!("queue-hidden", count = length - entries.len());
        page.line(TEXT, &hidden.quiet());
    }
}
