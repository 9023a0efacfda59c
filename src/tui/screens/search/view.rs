//! The Search screen: one layer of `visited`, the popped state's bits, and what the step did.

use ratatui::layout::Size;

use super::{Searching, lattice, states, story, strip};
use crate::scene::{Board, Dimension, Layers, Mark, Moment, Sign, search_events};
use crate::search::{Ending, LayerId};
use crate::tui::geometry::Zoom;
use crate::tui::screens::backdrop::{Backdrop, Footer};
use crate::tui::widgets::Canvas;
use crate::words::{Phrase, phrase, scene as told};

const ROOM_FOR_VISITS: Size = Size::new(26, 3);

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    searching: &Searching,
) -> Footer {
    let Some(trace) = searching.trace() else {
        let waiting = phrase!("searching-states", states = searching.task.progress());
        return backdrop.draw_waiting(canvas, waiting);
    };
    let timeline = &searching.timeline;
    let moment = Moment {
        maze: backdrop.maze,
        trace,
        step: timeline.step,
    };
    let shown = searching.shown_layer(trace);

    let progress = timeline.progress(trace.steps());
    canvas.timeline(
        backdrop.bands.timeline,
        &progress,
        search_events(backdrop.maze, trace),
    );
    if searching.is_overview && !searching.is_what_if {
        return lattice::draw(
            canvas,
            backdrop,
            &Layers::new(moment, searching.route()),
            shown,
        );
    }

    let pop = moment.pop();
    let tries = pop.as_ref().map_or(&[][..], |pop| &pop.tries);
    let mut board = board(backdrop, searching, moment, shown);
    if shown == moment.focus().layer {
        board.mark_tries(tries);
    }
    board.mark(timeline.pointed_at(), Mark::Cursor);
    let focus = timeline.pointed_at().unwrap_or(moment.focus().state.at);
    let mut footer = backdrop.draw_maze(
        canvas,
        &board,
        Some(focus),
        &names(backdrop, searching, moment, shown),
    );
    if shown == moment.focus().layer {
        backdrop.draw_bits(
            canvas,
            moment.focus().state.held,
            tries,
            &idle(backdrop, moment),
        );
    } else {
        backdrop.draw_bits(
            canvas,
            trace.held(shown),
            &[],
            &[phrase!("layer-pinned-short")],
        );
    }
    let mut shelf = backdrop.plan.shelf.clone();
    match timeline.pointed_at() {
        // What was asked for takes the story's place if it has no other.
        Some(at)
            if shelf
                .room(ROOM_FOR_VISITS.width, ROOM_FOR_VISITS.height)
                .is_none() =>
        {
            let mut area = backdrop.plan.story;
            states::visits(canvas, &mut area, backdrop.notation, moment, at);
        }
        pointed => {
            footer.wordings = story::draw(canvas, backdrop, moment, pop.as_ref());
            if let Some((at, area)) =
                pointed.zip(shelf.room(ROOM_FOR_VISITS.width, ROOM_FOR_VISITS.height))
            {
                states::visits(canvas, area, backdrop.notation, moment, at);
            }
        }
    }
    if searching.pinned.is_some() {
        let layer = told::state(backdrop.notation, trace.held(shown));
        footer.wordings = vec![
            phrase!("layer-pinned", layer = layer),
            phrase!("layer-pinned-short"),
        ];
    }

    if searching.is_what_if
        && let Some(both) = searching.task.value()
    {
        story::what_if(canvas, shelf.largest(), backdrop, both);
        footer.wordings = vec![phrase!("what-if-status"), phrase!("what-if-status-short")];
    }

    states::queue(canvas, &mut shelf, backdrop, moment);
    if !searching.is_what_if && Dimension::of(backdrop.notation) != Dimension::None {
        strip::draw(
            canvas,
            *shelf.largest(),
            backdrop,
            &Layers::new(moment, None),
            shown,
        );
    }
    footer
}

fn board(backdrop: &Backdrop, searching: &Searching, moment: Moment, shown: LayerId) -> Board {
    let mut board = backdrop.board();
    moment.shade(&mut board, shown);
    if matches!(backdrop.viewport.zoom, Zoom::Blocks(2..)) {
        moment.add_distances(&mut board, shown);
    }
    match searching
        .route()
        .filter(|_| moment.is_last() && searching.pinned.is_none())
    {
        Some(route) => board.route(route, route.legs().len().saturating_sub(1)),
        None => moment.add_path(&mut board, shown),
    }
    if moment.is_last() && moment.trace.ending == Ending::NoRoute {
        backdrop.mark_trouble(&mut board);
    }
    board
}

fn names(
    backdrop: &Backdrop,
    searching: &Searching,
    moment: Moment,
    shown: LayerId,
) -> Vec<(Sign, Phrase)> {
    let mut names = vec![
        (Sign::Walker, phrase!("sign-popped")),
        (Sign::Trouble, phrase!("sign-stopped")),
        (Sign::HeavyLine, phrase!("sign-path")),
    ];
    let layer = told::state(backdrop.notation, moment.trace.held(shown));
    if !layer.is_empty() && !searching.is_what_if {
        names.push((Sign::Visited, phrase!("try-seen-with", state = layer)));
    }
    names
}

/// What the bits say at a step with no arithmetic.
fn idle(backdrop: &Backdrop, moment: Moment) -> Vec<Phrase> {
    if moment.step == 0 || moment.is_last() {
        return Vec::new();
    }
    match Dimension::of(backdrop.notation) {
        Dimension::Mask => vec![phrase!("idle-mask"), phrase!("idle-short")],
        Dimension::Breaks | Dimension::Jumps | Dimension::Mixed => vec![phrase!("idle-short")],
        Dimension::None => Vec::new(),
    }
}
