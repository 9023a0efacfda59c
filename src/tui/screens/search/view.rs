//! The Search screen: one layer of `visited`, the popped state's bits, and what the step did.

use ratatui::layout::Size;

use super::lines::PartialPop;
use super::{Searching, lattice, pane, states, story, strip};
use crate::mistakes::SearchEnd;
use crate::scene::{Board, Dimension, Layers, Mark, Moment, Shade, Sign, search_events};
use crate::search::LayerId;
use crate::tui::geometry::take_bottom;
use crate::tui::screens::context::{DrawContext, Footer};
use crate::tui::widgets::Canvas;
use crate::words::{Phrase, phrase, scene as told};

const ROOM_FOR_VISITS: Size = Size::new(26, 3);

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    searching: &Searching,
) -> Footer {
    let Some(moment) = searching.moment() else {
        let why = match searching.failure() {
            Some(error) => phrase!("no-answer-because", cause = error.to_string()),
            None => phrase!("searching-states", states = searching.progress()),
        };
        return context.draw_waiting(canvas, why);
    };
    let trace = moment.trace;
    let shown = searching.shown_layer(trace);
    let events = search_events(context.maze, trace);
    context.draw_timeline(canvas, &searching.timeline, trace.steps(), events);
    if searching.is_overview {
        let route = searching
            .route()
            .filter(|_| !context.session.hides_answer());
        return lattice::draw(canvas, context, &Layers::new(moment, route), shown);
    }

    let pop = searching.partial_pop(context.session.camera.code.language);
    let mut footer = maze_and_bits(canvas, context, searching, moment, &pop);
    let mut left_over = context.layout.left_over.clone();
    let mut remark = if pop.is_done {
        story::remark(context, searching, moment)
    } else {
        Vec::new()
    };
    let mut code = context.layout.code;
    let mut queue = context.layout.queue;
    let mut tells_story = true;
    if let Some(at) = searching.timeline.pointed_at() {
        // The list takes the room that is least missed.
        let lines = ROOM_FOR_VISITS.height;
        let mut borrowed;
        let area = match (left_over.room(ROOM_FOR_VISITS.width, lines), &mut code) {
            (Some(area), _) => area,
            (None, code) => {
                borrowed = match code {
                    Some(code) if code.height > 2 * lines => take_bottom(code, lines),
                    _ if queue.height >= lines + 2 => take_bottom(&mut queue, lines),
                    _ => {
                        tells_story = false;
                        context.layout.story
                    }
                };
                &mut borrowed
            }
        };
        states::visits(canvas, area, context.notation, moment, at);
    }
    if tells_story {
        remark = story::draw(canvas, context, pop.pop.as_ref(), remark);
    }
    if let Some(area) = code {
        pane::draw(canvas, area, context, searching, &pop.lines);
    }
    states::queue(canvas, queue, context, moment, pop.unmade.len());
    if trace.variant.has_layers() && Dimension::of(context.notation) != Dimension::None {
        strip::draw(
            canvas,
            *left_over.largest(),
            context,
            &Layers::new(moment, None),
            shown,
        );
    }

    footer.wordings = if searching.pinned.is_some() {
        let layer = told::state(context.notation, trace.held(shown));
        vec![
            phrase!("layer-pinned", layer = layer),
            phrase!("layer-pinned-short"),
        ]
    } else if remark.is_empty() && !searching.hides_masks(context.session) {
        story::way_back(searching)
    } else {
        remark
    };
    footer
}

fn maze_and_bits(
    canvas: &mut Canvas,
    context: &DrawContext,
    searching: &Searching,
    moment: Moment,
    pop: &PartialPop,
) -> Footer {
    let shown = searching.shown_layer(moment.trace);
    let focus = moment.focus();
    let mut board = board(context, searching, moment, shown);
    for attempt in pop
        .unmade
        .iter()
        .filter(|attempt| attempt.held == moment.trace.held(shown))
    {
        if let Some(square) = attempt.to.and_then(|to| board.square(to)) {
            square.shade = Shade::Unseen;
            square.distance = None;
        }
    }
    if shown == focus.layer {
        board.mark_tries(pop.pop.as_ref().map_or(&[], |pop| &pop.tries));
        let idle = if searching.timeline.line.is_none() {
            idle(context, moment)
        } else {
            Vec::new()
        };
        context.draw_bits(canvas, focus.state.held, &pop.worked, &idle);
    } else {
        context.draw_bits(
            canvas,
            moment.trace.held(shown),
            &[],
            &[phrase!("layer-pinned-short")],
        );
    }
    let pointed = searching.timeline.pointed_at().or(pop.looking_at);
    board.mark(pointed, Mark::Cursor);
    let names = names(context, moment, shown);
    context.draw_maze(canvas, &board, pointed.or(Some(focus.state.at)), &names)
}

fn board(context: &DrawContext, searching: &Searching, moment: Moment, shown: LayerId) -> Board {
    let mut board = context.board();
    moment.shade(&mut board, shown);
    if context.viewport.zoom.size(1, 1).height > 1 {
        moment.add_distances(&mut board, shown);
    }
    match searching
        .route()
        .filter(|_| moment.is_last() && searching.pinned.is_none())
    {
        Some(route) => board.route(route, route.legs().len().saturating_sub(1)),
        None => moment.add_path(&mut board, shown),
    }
    if moment.is_last() && moment.trace.finish.end == SearchEnd::NoRoute {
        context.mark_trouble(&mut board);
    }
    board
}

fn names(context: &DrawContext, moment: Moment, shown: LayerId) -> Vec<(Sign, Phrase)> {
    let mut names = vec![
        (Sign::Walker, phrase!("sign-popped")),
        (Sign::Trouble, phrase!("sign-stopped")),
        (Sign::HeavyLine, phrase!("sign-path")),
    ];
    let layer = told::state(context.notation, moment.trace.held(shown));
    if !layer.is_empty() && moment.trace.variant.has_layers() {
        names.push((Sign::Visited, phrase!("try-seen-with", state = layer)));
    }
    names
}

/// What the bits say at a step with no arithmetic.
fn idle(context: &DrawContext, moment: Moment) -> Vec<Phrase> {
    if moment.step == 0 || moment.is_last() {
        return Vec::new();
    }
    match Dimension::of(context.notation) {
        Dimension::Mask => vec![phrase!("idle-mask"), phrase!("idle-short")],
        Dimension::Breaks | Dimension::Jumps | Dimension::Switch | Dimension::Mixed => {
            vec![phrase!("idle-short")]
        }
        Dimension::None => Vec::new(),
    }
}
