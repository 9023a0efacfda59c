//! The Edit screen.

use ratatui::style::Style;
use ratatui::text::Line;

use super::palette;
use super::{Editing, Gesture};
use crate::editor::Shape;
use crate::maze::{Cell, Goal, Maze, Region, count_of};
use crate::tui::screens::stage::Stage;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::scene::{Look, Mark, Scene};

/// Returns the status line.
pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    stage: &Stage,
    editing: &Editing,
) -> Line<'static> {
    let (maze, analysis) = (stage.session.maze(), &stage.session.analysis);
    let mut scene = stage.scene_with_trouble();
    if let Some(route) = analysis.route().filter(|_| editing.shows_route) {
        scene.route(route, route.moves());
    }
    preview(&mut scene, maze, editing);
    scene.mark(editing.cursor, Mark::Cursor);
    stage.draw_maze(
        canvas,
        if maze.settings.title.is_empty() {
            "Maze"
        } else {
            &maze.settings.title
        },
        &scene,
    );

    let mut side = stage.layout.side;
    canvas.keys_panel(&mut side, "Keys in the maze", maze, maze.everything());
    palette::draw(canvas, &mut side, editing);
    stage.draw_no_route(canvas, &mut side);
    if let Some(route) = analysis.route() {
        let aim = match (maze.goal(), maze.item_count()) {
            (Goal::Exit, 0) => "reach an exit",
            (Goal::Exit, _) => "all items, then exit",
            (Goal::Collect, _) => "collect everything",
        };
        canvas.panel(
            &mut side,
            "Goal",
            &format!("{aim}: {}", count_of(route.moves(), "move")),
        );
    } else if analysis.answer.is_running() {
        canvas.panel(
            &mut side,
            "Solving",
            &format!("{} states so far", analysis.answer.progress()),
        );
    }
    if !analysis.notes().is_empty() {
        canvas.panel(
            &mut side,
            "Design notes",
            &analysis
                .notes()
                .iter()
                .map(|&note| crate::words::note(note).to_string())
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    Line::styled(
        format!(
            "{} {}   {}",
            editing.cursor,
            maze.cell(editing.cursor).name(),
            advice(editing)
        ),
        Style::new(),
    )
}

/// Shows what finishing the gesture would do.
fn preview(scene: &mut Scene, maze: &Maze, editing: &Editing) {
    let mut show = |at, cell, mark| {
        scene
            .look(at)
            .into_iter()
            .for_each(|look| *look = Look::new(cell, mark))
    };
    match &editing.gesture {
        Some(Gesture::Shape(shape, anchor)) => {
            shape
                .cells(*anchor, editing.cursor)
                .into_iter()
                .for_each(|at| show(at, editing.brush, Mark::Selected));
        }
        Some(Gesture::Drag(from)) => {
            show(*from, Cell::Floor, Mark::Selected);
            show(editing.cursor, maze.cell(*from), Mark::Selected);
        }
        Some(Gesture::Carry { clip, from, grip }) => {
            let corner = editing.carried_corner(maze, *from, *grip);
            for at in scene.sampled() {
                let lifted = from
                    .contains(at)
                    .then(|| Look::new(Cell::Floor, Mark::None));
                let carried = clip
                    .cell_over(corner, at)
                    .map(|cell| Look::new(cell, Mark::Selected));
                scene
                    .look(at)
                    .zip(carried.or(lifted))
                    .into_iter()
                    .for_each(|(look, new)| *look = new);
            }
        }
        _ => {
            let within = |region: Region| {
                scene
                    .sampled()
                    .into_iter()
                    .filter(move |&at| region.contains(at))
            };
            let selected = editing.selection().map(within);
            scene.mark_all(selected.into_iter().flatten(), Mark::Selected);
        }
    }
}

fn advice(editing: &Editing) -> String {
    match (&editing.gesture, editing.selection()) {
        (Some(Gesture::Letter), _) => "Type a letter: a-z places a key, A-Z a door".into(),
        (Some(Gesture::Stroke(cell)), _) => {
            format!("Pen down: moving paints {}; p lifts it", cell.name())
        }
        (Some(Gesture::Shape(shape, _)), _) => {
            let shape = if *shape == Shape::Line {
                "Line"
            } else {
                "Rectangle"
            };
            format!(
                "{shape} of {}: move, then Enter; Esc cancels",
                editing.brush.name()
            )
        }
        (Some(Gesture::Drag(_) | Gesture::Carry { .. }), _) => {
            "Moving: Enter drops it; Esc cancels".into()
        }
        (_, Some(region)) => {
            format!(
                "{}x{} selected: y copy, X cut, m move, # fill, Esc",
                region.rows(),
                region.cols()
            )
        }
        _ => String::new(),
    }
}
