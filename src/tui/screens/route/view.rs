//! The Route screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::maze::{Cell, Effect, Maze, Move, Notation, State};
use crate::search::Route;
use crate::tui::geometry::take_top;
use crate::tui::screens::stage::{Stage, legend, marked, spent_legend};
use crate::tui::session::Timeline;
use crate::tui::theme::Tone;
use crate::tui::widgets;
use crate::tui::widgets::bits::arithmetic;
use crate::tui::widgets::canvas::{Canvas, inset};
use crate::tui::widgets::scene::{Crossing, Mark};

/// Returns the status line.
pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    stage: &Stage,
    timeline: &Timeline,
) -> Line<'static> {
    let (maze, mut side, now) = (stage.session.maze(), stage.layout.side, timeline.step);
    let Some(route) = stage.session.analysis.route() else {
        stage.draw_maze(canvas, "Maze", &stage.scene_with_trouble());
        canvas.keys_panel(
            &mut side,
            "Keys",
            maze,
            maze.initial_state()
                .map(|start| start.held)
                .unwrap_or_default(),
        );
        stage.draw_no_route(canvas, &mut side);
        return Line::default();
    };
    let (state, mut scene) = (route.state(now), stage.scene());
    scene.hold(maze, state.held);
    scene.route(route, now);
    scene.mark(state.at, Mark::Walker);
    scene.mark_all(timeline.pointed_at(), Mark::Cursor);
    stage.draw_maze(canvas, "Shortest route", &scene);

    canvas.keys_panel(&mut side, "Keys", maze, state.held);
    let mut last_move = take_top(&mut side, 5);
    canvas.heading(&mut last_move, &format!("Move {now}, at {}", state.at));
    if let Some(before) = now.checked_sub(1).map(|before| route.state(before)) {
        describe_move(canvas, &mut last_move, maze, before, state);
    }
    if let Some(at) = timeline.pointed_at() {
        let moves: Vec<String> = route
            .positions()
            .enumerate()
            .filter(|&(_, on)| on == at)
            .map(|(n, _)| n.to_string())
            .collect();
        let text = if moves.is_empty() {
            "off the route".into()
        } else {
            format!("on moves {}", moves.join(", "))
        };
        canvas.panel(&mut side, &format!("Cell {at}"), &text);
    }
    legs(canvas, side, route, now, Notation::of(maze));

    widgets::timeline::draw(
        canvas,
        stage.layout.timeline,
        timeline.playback(),
        route.moves(),
        |step| {
            let milestones = route.milestones();
            let next =
                milestones.get(milestones.partition_point(|milestone| milestone.moves <= step))?;
            Some((
                next.moves,
                if next.effect == Effect::Nothing {
                    Cell::Floor
                } else {
                    maze.cell(next.state.at)
                },
            ))
        },
    );
    let crossing = |leg, arrow| Crossing { leg, arrow };
    let marks = [
        Some((marked(Mark::Walker), "walker")),
        Some((
            marked(Mark::Route(crossing(1, '>'), Some(crossing(0, '<')))),
            "crossed twice",
        )),
        (maze.settings.jumps > 0).then(|| (marked(Mark::Route(crossing(0, '~'), None)), "jump")),
        (maze.settings.breaks > 0).then(|| {
            (
                crate::tui::widgets::scene::Look::new(
                    Cell::Wall,
                    Mark::Route(crossing(0, '>'), None),
                ),
                "break",
            )
        }),
        Some((marked(Mark::Trace('>')), "ahead")),
    ];
    legend(
        canvas.theme,
        marks.into_iter().flatten().chain(spent_legend()),
    )
}

/// One move that was made, with its arithmetic.
pub(in crate::tui::screens) fn describe_move(
    canvas: &mut Canvas,
    area: &mut Rect,
    maze: &Maze,
    from: State,
    to: State,
) {
    let Some(step) = Move::between(from.at, to.at) else {
        return;
    };
    let effect = maze
        .attempt(from, step)
        .map_or(Effect::Nothing, |(_, effect)| effect);
    canvas.line(area, format!("{:<7}{}", step.name(), effect.told()));
    let lines = arithmetic(
        canvas.theme,
        Notation::of(maze),
        from.held,
        effect,
        inset(*area).width,
    );
    lines.into_iter().for_each(|line| canvas.line(area, line));
}

/// Each leg, with the breaks and jumps that it spends.
fn legs(canvas: &mut Canvas, mut area: Rect, route: &Route, now: usize, notation: Notation) {
    let (theme, current) = (canvas.theme, route.leg_of(now));
    canvas.heading(&mut area, "Legs, by their last move");
    let width = route.moves().to_string().len().max(3) + 1;
    let (mut lines, mut current_line) = (Vec::new(), 0);
    let mut spent = route
        .milestones()
        .iter()
        .filter(|it| it.jumped || it.effect == Effect::BrokeWall)
        .peekable();
    for (n, leg) in route.legs().iter().enumerate() {
        let swatch = || {
            Span::styled(
                if n == current { "> " } else { "  " },
                theme.on(Tone::WHITE, Tone::of_leg(n)),
            )
        };
        let style = |moves| {
            if n == current {
                theme.strong()
            } else if moves > now {
                theme.quiet()
            } else {
                Style::new()
            }
        };
        while let Some(it) = spent.next_if(|it| it.moves <= leg.to) {
            let text = format!(
                "{:>width$} {} at {}",
                it.moves,
                if it.jumped { "jump" } else { "break" },
                it.state.at
            );
            lines.push(Line::from(vec![
                Span::raw("  "),
                Span::styled(text, style(it.moves)),
            ]));
        }
        current_line = if n == current {
            lines.len()
        } else {
            current_line
        };
        let text = format!(
            "{:>width$} {:<8}{}",
            leg.to,
            leg.target(),
            notation.short_label(leg.end.held)
        );
        lines.push(Line::from(vec![
            swatch(),
            Span::styled(text, style(leg.to)),
        ]));
    }
    let room = usize::from(area.height);
    let first = current_line
        .saturating_sub(room / 2)
        .min(lines.len().saturating_sub(room));
    lines
        .into_iter()
        .skip(first)
        .for_each(|line| canvas.line(&mut area, line));
}
