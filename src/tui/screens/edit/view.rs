//! The Edit screen.

use ratatui::layout::Rect;

use super::{Editing, Gesture, design, palette};
use crate::editor::Shape;
use crate::maze::{Cell, Maze};
use crate::scene::{Board, Mark, Sign};
use crate::search::Locks;
use crate::tui::geometry::{take_bottom, take_right};
use crate::tui::screens::backdrop::{Backdrop, Footer};
use crate::tui::session::Pane;
use crate::tui::widgets::{Canvas, Story};
use crate::words::{self, Phrase, phrase, scene as told};

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    editing: &Editing,
) -> Footer {
    let maze = backdrop.maze;
    let analysis = &backdrop.session.analysis;
    let locks = design::shown_locks(backdrop.session, &backdrop.plan);
    let mut board = backdrop.board();
    let mut names = vec![
        (Sign::FaintLine, phrase!("sign-route")),
        (Sign::HeavyLine, phrase!("sign-evidence")),
    ];
    if let Some((design, (_, evidence))) = analysis.design().zip(analysis.evidence()) {
        board.show_evidence(design, evidence);
        names.push((Sign::Trouble, phrase!("sign-noted")));
    } else {
        if let Some(design) = analysis.design().filter(|_| locks.is_some()) {
            board.show_rooms(maze, design);
        }
        backdrop.mark_trouble(&mut board);
        names.push((Sign::Trouble, phrase!("sign-cause")));
        if let Some(route) = analysis.route().filter(|_| editing.shows_route) {
            board.route(route, route.legs().len());
        }
    }
    preview(&mut board, maze, editing);
    board.mark([editing.cursor], Mark::Cursor);
    let mut footer = backdrop.draw_maze(canvas, &board, Some(editing.cursor), &names);
    backdrop.draw_bits(
        canvas,
        maze.everything(),
        &[],
        &[phrase!("edit-bits"), phrase!("edit-bits-short")],
    );

    let mut area = backdrop.plan.story;
    let mut story = Story::default();
    if !maze.settings.title.is_empty() {
        story.add(3, Phrase::from(maze.settings.title.as_str()).strong());
    }
    story.add(2, told::task(maze));
    match analysis.route() {
        Some(route) => story.add(
            1,
            phrase!(
                "route-length",
                length = words::length(backdrop.format, route.moves())
            ),
        ),
        None => story.add(0, backdrop.trouble().unwrap_or_default()),
    }
    canvas.story(&mut area, story);
    panels(canvas, backdrop, editing, area, locks);

    let place = Phrase::from(format!("{} ", editing.cursor))
        .strong()
        .then(words::cell(maze.cell(editing.cursor)));
    let evidence = analysis
        .evidence()
        .map(|(note, evidence)| words::design::evidence(note, evidence));
    footer.wordings = match advice(editing).or(evidence) {
        Some(advice) => vec![place.clone().then("   ").then(advice.clone()), advice],
        None => vec![place],
    };
    footer
}

/// The palette, the lock graph and the notes. `spare` is what the story has left.
fn panels(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    editing: &Editing,
    spare: Rect,
    locks: Option<&Locks>,
) {
    let analysis = &backdrop.session.analysis;
    let notes = analysis.notes();
    let mut area = *backdrop.plan.shelf.clone().largest();
    let is_joined = spare.x == area.x && spare.bottom() == area.y;
    if is_joined {
        area = area.union(spare);
    }
    let mut notes_area = spare;
    let is_below = is_joined
        || spare.height < design::notes_height(notes, spare.width) && spare.area() < area.area();
    if is_below {
        let height = design::notes_height(notes, area.width).min((area.height / 2).max(3));
        notes_area = take_bottom(&mut area, height);
    }

    match locks {
        Some(locks) if area.width >= design::WIDTH_FOR_BOTH => {
            let width = design::GRAPH_WIDTH.max(area.width / 2 - 2);
            let mut graph = take_right(&mut area, width);
            take_right(&mut area, 1);
            palette::draw(canvas, &mut area, editing);
            design::draw_locks(canvas, &mut graph, backdrop.maze, locks);
            area.height = area.height.min(graph.height);
        }
        Some(locks) if backdrop.session.camera.locks == Pane::Shown => {
            design::draw_locks(canvas, &mut area, backdrop.maze, locks);
            palette::draw(canvas, &mut area, editing);
        }
        Some(locks) => {
            let height = (locks.lines.len() as u16 + 1).min(area.height / 2);
            let mut graph = take_bottom(&mut area, height);
            palette::draw(canvas, &mut area, editing);
            graph.y -= area.height.saturating_sub(1);
            graph.height += area.height.saturating_sub(1);
            design::draw_locks(canvas, &mut graph, backdrop.maze, locks);
            area = graph;
        }
        None => palette::draw(canvas, &mut area, editing),
    }
    if is_below {
        // The notes move up into the lines that the others left, but for a margin.
        notes_area.y -= area.height.saturating_sub(1);
        notes_area.height += area.height.saturating_sub(1);
    }
    if !notes.is_empty() {
        design::draw_notes(canvas, notes_area, notes, analysis.chosen_note());
    }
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
            board.preview(*from, Cell::Floor, selected);
            board.preview(editing.cursor, maze.cell(*from), selected);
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
