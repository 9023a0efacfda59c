//! The Route screen: the shortest route, one move at a time.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Row, StatefulWidget, Table, TableState};

use super::{Routing, legs};
use crate::maze::{Move, Position};
use crate::scene::{Mark, Shade, Sign, Stage, Try, route_events, stages};
use crate::search::Route;
use crate::tui::geometry::take_top;
use crate::tui::screens::context::{DrawContext, Footer};
use crate::tui::screens::shared_text::walked;
use crate::tui::widgets::{Canvas, Story, arrow};
use crate::words::{self, Phrase, phrase, scene as told};

/// The most visits to one cell that are listed.
const MOST_VISITS: usize = 8;

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    routing: &Routing,
) -> Footer {
    let Some(route) = context.session.analysis.any_route() else {
        return context.draw_waiting(canvas, context.trouble().unwrap_or_default());
    };
    let mut footer = draw_route(canvas, context, routing, route);
    if context.session.analysis.answer.is_running() {
        footer
            .wordings
            .splice(..0, context.trouble().map(Phrase::strong));
    } else if context.session.analysis.route().is_none() {
        let mib = context.session.options.memory_mib;
        footer.wordings = vec![phrase!("route-unproved", mib = mib).strong()];
    }
    footer
}

fn draw_route(
    canvas: &mut Canvas,
    context: &DrawContext,
    routing: &Routing,
    route: &Route,
) -> Footer {
    let timeline = &routing.timeline;
    let now = timeline.step;
    let stages = stages(route);
    let current = route.leg_of(now);
    let events = route_events(context.maze, route);
    context.draw_timeline(canvas, timeline, route.moves(), events);
    if routing.shows_legs && !stages.is_empty() {
        return legs::draw(canvas, context, route, now);
    }

    let state = route.state(now);
    let mut board = context.board();
    board.hold(state.held);
    board.route(route, current);
    board.shade(state.at, Shade::Walker);
    board.mark(timeline.pointed_at(), Mark::Cursor);
    let focus = timeline.pointed_at().unwrap_or(state.at);
    let footer = context.draw_maze(
        canvas,
        &board,
        Some(focus),
        &[(Sign::Walker, phrase!("sign-walker"))],
    );

    let last_move = now.checked_sub(1).and_then(|before| {
        let before = route.state(before);
        Some((
            before,
            Try::of(context.maze, before, Move::between(before.at, state.at)?),
        ))
    });
    context.draw_bits_after(canvas, state.held, last_move);

    let mut story = Story::default();
    story.add(
        0,
        phrase!("route-move", number = now, at = state.at).strong(),
    );
    if let Some((_, attempt)) = last_move {
        story.add(1, walked(&attempt));
    }
    if let Some(at) = timeline.pointed_at() {
        story.add(2, visits(route, at));
    }
    if let Some(stage) = stages.get(current) {
        story.add(
            3,
            phrase!(
                "route-leg",
                number = stage.number,
                count = stages.len(),
                errand = told::errand(stage)
            ),
        );
    }
    let length = words::length(context.format, route.moves());
    let summary = match context.session.analysis.route() {
        Some(_) => phrase!("route-length", length = length),
        None => phrase!("route-length-found", length = length),
    };
    story.add(4, summary.quiet());
    context.draw_story(canvas, story);
    list(
        canvas,
        *context.layout.left_over.clone().largest(),
        context,
        &stages,
        current,
    );
    footer
}

fn visits(route: &Route, at: Position) -> Phrase {
    let mut numbers = route
        .positions()
        .enumerate()
        .filter(|&(_, on)| on == at)
        .map(|(number, _)| number.to_string());
    let listed: Vec<String> = numbers.by_ref().take(MOST_VISITS).collect();
    let more = Some(numbers.count())
        .filter(|&count| count > 0)
        .map(|count| phrase!("more", count = count).to_string());
    if listed.is_empty() {
        phrase!("route-cell-off", at = at)
    } else {
        phrase!(
            "route-cell-on",
            at = at,
            moves = words::list(listed.into_iter().chain(more))
        )
    }
}

/// A line for each leg, with as many of its facts as fit.
fn list(
    canvas: &mut Canvas,
    mut area: Rect,
    context: &DrawContext,
    stages: &[Stage],
    current: usize,
) {
    if area.height < 2 || stages.is_empty() {
        return;
    }
    canvas.phrase(&mut take_top(&mut area, 1), &phrase!("legs").strong());
    let cells = |stage: &Stage| {
        let number = Phrase::from(stage.number.to_string()).inked(told::lit(stage.hue));
        [
            number,
            words::leg_target(&stage.leg),
            words::moves(stage.moves()).quiet(),
            told::state(context.notation, stage.leg.end.held),
            told::by_way_of(stage).quiet(),
        ]
    };
    let rows: Vec<[Phrase; 5]> = stages.iter().map(cells).collect();
    let mut widths = Vec::new();
    for column in 0..5 {
        let width = rows
            .iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0) as u16;
        // A column is left out rather than cut. Each has two spaces, or the pointer, before it.
        if widths.iter().map(|other| other + 2).sum::<u16>() + width + 2 > area.width {
            break;
        }
        widths.push(width);
    }
    let row = |cells: &[Phrase; 5]| {
        Row::new(
            cells[..widths.len()]
                .iter()
                .map(|cell| Line::from(canvas.spans(cell))),
        )
    };
    let table = Table::new(rows.iter().map(row), widths.clone())
        .column_spacing(2)
        .highlight_symbol(format!("{} ", arrow(canvas.theme, Move::RIGHT)));
    let room = usize::from(area.height);
    let first = current
        .saturating_sub(room / 2)
        .min(rows.len().saturating_sub(room));
    let mut state = TableState::new().with_offset(first).with_selected(current);
    StatefulWidget::render(table, area, canvas.buffer, &mut state);
}
