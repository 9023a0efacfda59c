//! The Edit screen.

use ratatui::layout::Rect;

use super::design::{self, Summary};
use super::panels::{self, Panel, Rank};
use super::{Editing, Gesture, palette};
use crate::editor::{Shape, lifted_and_left};
use crate::maze::{Cell, Maze};
use crate::scene::{Bits, Board, Mark, Sign};
use crate::search::{Arrival, Evidence, Note};
use crate::tui::geometry::{Tiles, take_top};
use crate::tui::screens::context::{DrawContext, Footer};
use crate::tui::session::{Analysis, Session};
use crate::tui::widgets::{Canvas, Story};
use crate::words::{self, Phrase, phrase, scene as told};

/// A narrower space by the maze is no place for sentences.
const NARROWEST_STORY: u16 = 20;

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    editing: &Editing,
) -> Footer {
    let session = context.session;
    let mut story_area = context.layout.spare;
    let (board, names) = board(context, editing);
    let cursor = Some(editing.cursor);
    let mut footer = if names.is_empty() {
        // The palette is all the legend that a plain maze needs.
        canvas.maze(&board, &context.viewport, cursor);
        let legend = context.layout.legend;
        if legend.x == story_area.x {
            let margin = u16::from(legend.height + story_area.height > 3);
            story_area = legend.union(story_area);
            take_top(&mut story_area, margin);
        }
        Footer::default()
    } else {
        context.draw_maze(canvas, &board, cursor, &names)
    };

    // With the answer hidden, the walk to the exit would give it away.
    let arrival = session
        .revealed()
        .map(|it| it.walking.arrival(editing.cursor));
    let mut left_over = draw_panels(canvas, context, editing, arrival);
    let story = story(context);
    let has_room = story_area.width >= NARROWEST_STORY
        && story.height(story_area.width) <= story_area.height.into();
    if has_room || story_area.area() >= left_over.area() {
        canvas.story(&mut story_area, story);
    } else {
        canvas.story(&mut left_over, story);
    }

    let place = Phrase::from(format!("{} ", editing.cursor))
        .strong()
        .then(words::cell(context.maze.cell(editing.cursor)));
    let evidence =
        shown_evidence(session).map(|(note, evidence)| words::design::evidence(note, evidence));
    footer.wordings = match (advice(editing).or(evidence), arrival) {
        (Some(advice), _) => vec![place.then("   ").then(advice.clone()), advice],
        (None, Some(arrival)) => {
            let walk = words::design::arrival(arrival).quiet();
            vec![place.clone().then(". ").then(walk), place]
        }
        (None, None) => vec![place],
    };
    footer
}

fn shown_evidence(session: &Session) -> Option<(Note, &Evidence)> {
    session.revealed()?.evidence()
}

/// The maze, and a name for each sign that is drawn over it.
fn board(context: &DrawContext, editing: &Editing) -> (Board, Vec<(Sign, Phrase)>) {
    let (session, maze) = (context.session, context.maze);
    let analysis = &session.analysis;
    let mut board = context.board();
    let mut names = Vec::new();
    if let Some((design, _)) = analysis.design().zip(design::shown_locks(session)) {
        board.show_rooms(maze, design);
        names.push((Sign::CutOff, phrase!("sign-cut-off")));
    }
    if let Some((design, (note, evidence))) = analysis.design().zip(shown_evidence(session)) {
        board.show_evidence(design, evidence);
        let marked = words::design::marked(note, evidence);
        names.extend([
            (Sign::Trouble, marked),
            (Sign::HeavyLine, phrase!("sign-evidence")),
        ]);
    } else if !session.hides_answer() {
        context.mark_trouble(&mut board);
        names.extend(
            analysis
                .diagnosis()
                .map(|_| (Sign::Trouble, phrase!("sign-cause"))),
        );
        if let Some(route) = analysis.route().filter(|_| editing.shows_route) {
            board.route(route, route.legs().len());
            names.push((Sign::FaintLine, phrase!("sign-route")));
        }
    }
    preview(&mut board, maze, editing);
    board.mark([editing.cursor], Mark::Cursor);
    (board, names)
}

fn story(context: &DrawContext) -> Story {
    let maze = context.maze;
    let mut story = Story::default();
    if !maze.settings.title.is_empty() {
        story.add(0, Phrase::from(maze.settings.title.as_str()).strong());
    }
    story.add(1, told::task(maze).quiet());
    if let Some(route) = context.session.revealed().and_then(Analysis::route) {
        let length = words::length(context.format, route.moves());
        story.add(2, phrase!("route-length", length = length).quiet());
    }
    story
}

/// The bits, the palette, the design and the first steps. Returns the room left under them.
fn draw_panels(
    canvas: &mut Canvas,
    context: &DrawContext,
    editing: &Editing,
    arrival: Option<Arrival>,
) -> Rect {
    let columns = panels::columns(context.layout.main);
    let width = columns[0].width;
    let bits = Panel::blank(&[
        Rank::Titles,
        Rank::BitLabels,
        Rank::Always,
        Rank::TallTiles,
        Rank::TallTiles,
    ]);
    let palette = palette::palette(canvas, editing, width);
    let design = Panel::blank(&[Rank::Always, Rank::Tools]);
    let steps = palette::first_steps(canvas, width);
    let (rank, [mut bits_area, mut palette_area, design_area, mut steps_area]) =
        panels::arrange(&columns, [&bits, &palette, &design, &steps]);
    if rank >= Rank::Titles {
        canvas.one_of(&mut bits_area, bits_titles(context, editing, arrival));
    }
    draw_bits(canvas, context, bits_area, arrival);

    // The design pushes the first steps down. If it must, it takes their place, and then the palette's.
    let summary = Summary::new(canvas, context, width);
    let margin = u16::from(rank >= Rank::Margins);
    let down_from = |top: Rect| Rect {
        height: context.layout.main.bottom().saturating_sub(top.y),
        ..top
    };
    let mut column = down_from(design_area);
    if summary.needed_height() > column.height + 1 && palette_area.x == column.x {
        column = down_from(std::mem::take(&mut palette_area));
    }
    if steps_area.x == column.x {
        let above_steps = column.height.saturating_sub(steps_area.height);
        let area = if summary.needed_height() <= above_steps {
            let lines = summary.height().max(design_area.height) + margin;
            let area = take_top(&mut column, lines.min(above_steps));
            steps_area.y = column.y;
            area
        } else {
            steps_area = Rect::ZERO;
            column
        };
        summary.draw(canvas, area, context.session, editing.cursor);
    } else {
        summary.draw(canvas, column, context.session, editing.cursor);
    }
    palette.draw(canvas, palette_area, rank);
    steps.draw(canvas, steps_area, rank);
    let mut left_over = down_from(steps_area);
    take_top(&mut left_over, steps_area.height + margin);
    left_over
}

/// The longest first. Where no walk is known, they say why.
fn bits_titles(context: &DrawContext, editing: &Editing, arrival: Option<Arrival>) -> [Phrase; 2] {
    let short = phrase!("bits-at-cursor-short").strong();
    let long = if context.notation.has_letters {
        phrase!("bits-at-cursor").strong()
    } else {
        short.clone()
    };
    let is_solid = context.maze.cell(editing.cursor) == Cell::Wall;
    let why = match arrival {
        Some(Arrival::After { .. }) => return [long, short],
        Some(Arrival::Never) if is_solid => phrase!("cursor-in-wall"),
        Some(Arrival::Never) => phrase!("cursor-out-of-reach"),
        Some(Arrival::NotKnownYet) => phrase!("cursor-not-known-yet"),
        Some(Arrival::TooManyStates) => phrase!("cursor-not-known"),
        None => phrase!("cursor-hidden"),
    };
    [long, short].map(|title| title.then("  ").then(why.clone().quiet()))
}

/// Where no walk is known, the bits are the start's.
fn draw_bits(canvas: &mut Canvas, context: &DrawContext, area: Rect, arrival: Option<Arrival>) {
    let held = match arrival {
        Some(Arrival::After { held, .. }) => held,
        Some(Arrival::Never | Arrival::NotKnownYet | Arrival::TooManyStates) | None => {
            let start = context.maze.first_state();
            start.map(|start| start.held).unwrap_or_default()
        }
    };
    let bits = Bits::new(context.notation, held, &[]);
    canvas.bits(
        area,
        Tiles::without_sums_in(area.as_size(), &bits.readings),
        &bits,
        &[],
    );
}

/// Shows what finishing the gesture would do.
fn preview(board: &mut Board, maze: &Maze, editing: &Editing) {
    let selected = Some(Mark::Selected);
    match &editing.gesture {
        Some(Gesture::Shape(shape, anchor)) => {
            for at in shape.cells(*anchor, editing.cursor) {
                board.preview(at, editing.brush, selected);
            }
        }
        Some(Gesture::Drag(from)) => {
            let (thing, left) = lifted_and_left(maze, *from, editing.cursor);
            board.preview(*from, left, selected);
            board.preview(editing.cursor, thing, selected);
        }
        Some(Gesture::Carry { clip, from, grip }) => {
            let corner = editing.carried_corner(maze, *from, *grip);
            for at in board.corners() {
                if let Some(cell) = clip.cell_over(corner, at) {
                    board.preview(at, cell, selected);
                } else if from.contains(at) {
                    board.preview(at, Cell::Floor, None);
                }
            }
        }
        Some(Gesture::Letter | Gesture::Stroke(_) | Gesture::Select(_)) | None => {
            if let Some(region) = editing.selection() {
                board.mark(
                    board.corners().filter(|&at| region.contains(at)),
                    Mark::Selected,
                );
            }
        }
    }
}

fn advice(editing: &Editing) -> Option<Phrase> {
    let brush = words::cell(editing.brush);
    match &editing.gesture {
        Some(Gesture::Letter) => Some(phrase!("advice-letter")),
        Some(Gesture::Stroke(cell)) => Some(phrase!("advice-pen", brush = words::cell(*cell))),
        Some(Gesture::Shape(Shape::Line, _)) => Some(phrase!("advice-line", brush = brush)),
        Some(Gesture::Shape(Shape::Rectangle, _)) => {
            Some(phrase!("advice-rectangle", brush = brush))
        }
        Some(Gesture::Drag(_) | Gesture::Carry { .. }) => Some(phrase!("advice-moving")),
        Some(Gesture::Select(_)) | None => editing.selection().map(|region| {
            phrase!(
                "advice-selected",
                rows = region.rows(),
                cols = region.cols()
            )
        }),
    }
}
