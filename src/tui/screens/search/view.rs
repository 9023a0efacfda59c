//! The Search screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Searching;
use super::layers::{Layers, mark_layer};
use super::narration::{narration, outcome};
use super::states::{queue, visits};
use super::step;
use crate::maze::{Cell, Notation};
use crate::search::{Comparison, Ending, Visit};
use crate::tui::geometry::Zoom;
use crate::tui::geometry::{take_bottom, take_top};
use crate::tui::screens::stage::{Stage, legend, marked, spent_legend};
use crate::tui::theme::Tone;
use crate::tui::widgets;
use crate::tui::widgets::canvas::Canvas;
use crate::tui::widgets::scene::{Look, Mark, Scene, arrow};

/// The most moves of a path that are drawn, so that every step takes the same time to draw.
const LONGEST_PATH: usize = 4096;
const LEGEND_ENTRIES_ACROSS: usize = 3;
const LINES_FOR_LIST_AND_LEGEND: u16 = 9;

/// Returns the status line.
pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    stage: &Stage,
    searching: &Searching,
) -> Line<'static> {
    let (maze, mut side) = (stage.session.maze(), stage.layout.side);
    let Some((both, trace)) = searching.task.value().zip(searching.trace()) else {
        stage.draw_maze(canvas, "Maze", &stage.scene());
        canvas.keys_panel(
            &mut side,
            "Keys",
            maze,
            maze.initial_state()
                .map(|start| start.held)
                .unwrap_or_default(),
        );
        return format!(
            "Searching: {} states so far. Esc cancels",
            searching.task.progress()
        )
        .into();
    };
    let (timeline, notation) = (&searching.timeline, Notation::of(maze));
    let (now, is_end) = (timeline.step, timeline.step == trace.steps());
    let layers = Layers {
        maze,
        notation,
        trace,
        step: now,
        shown: searching.shown_layer(trace),
    };

    if searching.is_overview && !searching.is_what_if {
        layers.overview(
            canvas,
            stage
                .layout
                .layers
                .map_or(stage.layout.maze, |below| below.union(stage.layout.maze)),
        );
    } else {
        let title = match (searching.is_what_if, searching.pinned) {
            (true, _) => "What if: one visited[row][col]".into(),
            (false, pinned) => {
                let label = notation.short_label(trace.held(layers.shown));
                format!(
                    "Layer {label}{}",
                    if pinned.is_some() {
                        " (pinned; f unpins)"
                    } else {
                        ""
                    }
                )
            }
        };
        stage.draw_maze(canvas, &title, &scene(stage, searching, both, &layers));
        match stage.layout.layers {
            Some(mut below) if searching.is_what_if => what_if(canvas, &mut below, both, notation),
            Some(below) => layers.panel(canvas, below),
            None => {}
        }
    }

    canvas.keys_panel(&mut side, "Keys", maze, trace.focus(now).state.held);
    if searching.is_what_if && stage.layout.layers.is_none() {
        what_if(canvas, &mut side, both, notation);
    }
    let needed = step::lines_needed(maze, side.width);
    let is_tight = side.height < needed + 5;
    let lines = needed.min(side.height.saturating_sub(3).max(7));
    // Short of room, the legend shares the status line with the narration.
    let lists = 1 + u16::from(stage.layout.layers.is_none());
    let has_legend_panel = side.height >= lines + lists * LINES_FOR_LIST_AND_LEGEND;
    if has_legend_panel {
        legend_panel(canvas, &mut side);
    }
    let mut told = take_top(&mut side, lines);
    step::draw(canvas, &mut told, maze, trace, now);
    if is_tight {
        // The panels below move from step to step, which is better than losing them to blank lines.
        side = Rect {
            y: side.y - told.height,
            height: side.height + told.height,
            ..side
        };
    }
    if is_end && trace.ending == Ending::NoRoute {
        stage.draw_no_route(canvas, &mut side);
    }
    let spare = side.height;
    match timeline.pointed_at() {
        Some(at) => {
            let lines = trace.visits_to(at, trace.pushed(now)).len().clamp(1, 64) as u16 + 1;
            visits(
                canvas,
                take_bottom(&mut side, lines.min(spare * 2 / 3)),
                trace,
                now,
                at,
                notation,
            );
        }
        None if stage.layout.layers.is_none()
            && !searching.is_overview
            && !searching.is_what_if =>
        {
            layers.panel(canvas, take_bottom(&mut side, spare.div_ceil(2)));
        }
        None => {}
    }
    queue(canvas, side, trace, now, notation);

    widgets::timeline::draw(
        canvas,
        stage.layout.timeline,
        timeline.playback(),
        trace.steps(),
        |step| {
            trace.event_after(step).map(|event| {
                (
                    event.step,
                    if event.is_goal {
                        Cell::Exit
                    } else {
                        maze.cell(event.at)
                    },
                )
            })
        },
    );
    match narration(stage, searching, trace) {
        Some(text) => Line::styled(text, canvas.theme.strong()),
        None if has_legend_panel => Line::default(),
        None => legend(canvas.theme, legend_entries()),
    }
}

fn legend_panel(canvas: &mut Canvas, side: &mut Rect) {
    let entries: Vec<_> = legend_entries().collect();
    let lines = entries.chunks(LEGEND_ENTRIES_ACROSS);
    let has_heading = side.height >= 3 * LINES_FOR_LIST_AND_LEGEND;
    let mut area = take_bottom(side, lines.len() as u16 + u16::from(has_heading));
    if has_heading {
        canvas.heading(&mut area, "Legend");
    }
    lines.for_each(|line| canvas.line(&mut area, legend(canvas.theme, line.iter().copied())));
}

fn legend_entries() -> impl Iterator<Item = (Look, &'static str)> {
    let marks = [
        (Mark::Walker, "popped"),
        (Mark::Path('>'), "path"),
        (Mark::Pushed, "pushed"),
        (Mark::Queued, "queued"),
        (Mark::Visited(3), "visited"),
    ];
    marks
        .map(|(mark, name)| (marked(mark), name))
        .into_iter()
        .chain(spent_legend())
}

fn scene(stage: &Stage, searching: &Searching, both: &Comparison, layers: &Layers) -> Scene {
    let Layers {
        maze,
        trace,
        step,
        shown,
        ..
    } = *layers;
    let (focus, mut scene) = (trace.focus(step), stage.scene());
    let is_shown = |visit: Visit| searching.is_what_if || visit.layer == shown;
    scene.hold(maze, trace.held(shown));
    mark_layer(
        &mut scene,
        trace,
        step,
        shown,
        matches!(stage.viewport.zoom, Zoom::Blocks(2..)),
    );

    let is_end = step == trace.steps();
    if let Some(route) = searching
        .route()
        .filter(|_| is_end && searching.pinned.is_none())
    {
        scene.route(route, route.moves());
    } else {
        for (next, visit) in trace
            .path_back(focus.index)
            .zip(trace.path_back(focus.index).skip(1))
            .take(LONGEST_PATH)
        {
            let Some(look) = scene.look(visit.state.at) else {
                continue;
            };
            let arrow = arrow(visit.state.at, next.state.at);
            look.mark = match look.mark {
                _ if is_shown(visit) => Mark::Path(arrow),
                Mark::None => Mark::Trace(arrow),
                kept => kept,
            };
        }
    }
    if is_end && trace.ending == Ending::NoRoute {
        stage.mark_trouble(&mut scene);
    }
    if step > 0 && is_shown(focus) {
        scene.mark(focus.state.at, Mark::Walker);
    }
    let dropped = both
        .first_drop
        .filter(|&(when, _)| searching.is_what_if && when == step);
    scene.mark_all(dropped.map(|(_, state)| state.at), Mark::Trouble);
    scene.mark_all(searching.timeline.pointed_at(), Mark::Cursor);
    scene
}

fn what_if(canvas: &mut Canvas, area: &mut Rect, both: &Comparison, notation: Notation) {
    let theme = canvas.theme;
    let is_known = [&both.right, &both.mistaken]
        .iter()
        .all(|trace| trace.ending != Ending::OutOfMemory);
    let is_wrong = is_known && both.right.moves() != both.mistaken.moves();
    canvas.heading(area, "Both answers");
    let answer = |array: &'static str, trace, tone| {
        Line::from(vec![
            array.into(),
            Span::styled(format!(" {} ", outcome(trace)), theme.chip(tone)),
        ])
    };
    canvas.line(
        area,
        answer("visited[r][c][mask] ", &both.right, Tone::EXIT),
    );
    canvas.line(
        area,
        answer(
            "visited[r][c]       ",
            &both.mistaken,
            if is_wrong { Tone::TROUBLE } else { Tone::EXIT },
        ),
    );
    let text = match both.first_drop {
        Some((step, state)) => format!(
            "Step {step} drops {} with {}: that cell was marked with another mask.{}",
            state.at,
            notation.short_label(state.held),
            if is_wrong || !is_known {
                ""
            } else {
                " Here it gets away with it."
            },
        ),
        None => "This maze never meets a cell with two masks.".into(),
    };
    canvas.paragraph(area, &text, Style::new());
}
