//! The Edit screen.

use super::{Editing, Gesture, palette};
use crate::editor::Shape;
use crate::maze::{Cell, Maze};
use crate::scene::{Board, Mark, Sign};
use crate::tui::geometry::take_top;
use crate::tui::screens::backdrop::{Backdrop, Footer};
use crate::tui::widgets::{Canvas, Story};
use crate::words::{self, Phrase, phrase, scene as told};

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    editing: &Editing,
) -> Footer {
    let maze = backdrop.maze;
    let analysis = &backdrop.session.analysis;
    let mut board = backdrop.board();
    backdrop.mark_trouble(&mut board);
    if let Some(route) = analysis.route().filter(|_| editing.shows_route) {
        board.route(route, route.legs().len());
    }
    preview(&mut board, maze, editing);
    board.mark([editing.cursor], Mark::Cursor);
    let names = [
        (Sign::Trouble, phrase!("sign-cause")),
        (Sign::FaintLine, phrase!("sign-route")),
    ];
    let mut footer = backdrop.draw_maze(canvas, &board, Some(editing.cursor), &names);
    backdrop.draw_bits(
        canvas,
        maze.everything(),
        &[],
        &[phrase!("edit-bits"), phrase!("edit-bits-short")],
    );

    let mut shelf = backdrop.plan.shelf.clone();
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
    palette::draw(canvas, &mut shelf, editing);
    if !analysis.notes().is_empty() {
        let below = shelf.largest();
        let area = if area.area() >= below.area() {
            &mut area
        } else {
            below
        };
        notes(canvas, area, backdrop);
    }

    let place = Phrase::from(format!("{} ", editing.cursor))
        .strong()
        .then(words::cell(maze.cell(editing.cursor)));
    footer.wordings = match advice(editing) {
        Some(advice) => vec![
            place.clone().then("   ").then(advice.clone()),
            advice,
            place,
        ],
        None => vec![place],
    };
    footer
}

fn notes(canvas: &mut Canvas, area: &mut ratatui::layout::Rect, backdrop: &Backdrop) {
    let notes = backdrop.session.analysis.notes();
    let margin = u16::from(usize::from(area.height) > notes.len() + 2);
    take_top(area, margin);
    let mut story = Story::default();
    story.add(0, phrase!("design-notes", count = notes.len()).strong());
    for &note in notes {
        story.add_after(1, Phrase::from("- ").quiet(), words::note(note));
    }
    canvas.story(area, story);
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
