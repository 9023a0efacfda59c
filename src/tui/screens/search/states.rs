//! Lists of states: the queue, and the visits to one cell.

use ratatui::layout::{Rect, Size};

use super::node::name_width;
use crate::maze::{Notation, Position};
use crate::scene::{Moment, Queued};
use crate::tui::geometry::{take_left, take_top};
use crate::tui::screens::context::DrawContext;
use crate::tui::screens::shared_text::queue_heading;
use crate::tui::widgets::{Canvas, Chip};
use crate::words::{Phrase, phrase, scene as told};

const GAP: u16 = 2;

/// `+(3,7)` and `000011`. The plus marks what this step pushed.
fn entry(notation: Notation, queued: Queued) -> [Phrase; 2] {
    let at = queued.state.at;
    let place = if queued.is_new {
        Phrase::from(format!("+{at}")).strong()
    } else {
        format!(" {at}").into()
    };
    [place, told::state(notation, queued.state.held)]
}

/// A long queue shows its front and its back, where this step's pushes are.
fn entries(notation: Notation, moment: Moment, length: usize, room: usize) -> Vec<[Phrase; 2]> {
    let described = |place: usize| entry(notation, moment.queued(place));
    if length <= room || room < 3 {
        return (0..length.min(room)).map(described).collect();
    }
    let back = moment
        .trace
        .pushes(moment.step)
        .len()
        .max(room / 3)
        .min(room - 2);
    let front = room - back - 1;
    let hidden = phrase!("more", count = length - front - back);
    let mut entries: Vec<[Phrase; 2]> = (0..front).map(described).collect();
    entries.push([Phrase::from(" ...").quiet(), hidden.quiet()]);
    entries.extend((length - back..length).map(described));
    entries
}

pub(super) fn queue(
    canvas: &mut Canvas,
    mut area: Rect,
    context: &DrawContext,
    moment: Moment,
    unmade: usize,
) {
    let length = moment.queue_length().saturating_sub(unmade);
    let detail = phrase!("queue-front-first", count = length);
    queue_heading(canvas, &mut area, length, detail);

    let place_width = context.maze.bounds().last.to_string().len() as u16 + 1;
    let state_width = name_width(context);
    let size = if place_width + state_width <= area.width {
        Size::new(place_width + state_width, 1)
    } else {
        // What a state holds goes under its place, if there is a line for it.
        Size::new(area.width.max(1), area.height.clamp(1, 2))
    };
    // A plus that touched the entry before it would read as a sum. Rather than lose the second
    // column to that gap, an entry gives up the space inside it.
    let across = ((area.width + 1) / (size.width + 1)).max((area.width / size.width).min(2));
    let gaps = across.saturating_sub(1).max(1);
    let pitch = size.width + ((area.width - across * size.width) / gaps).min(GAP);
    let room = usize::from(across * (area.height / size.height));
    for (index, [place, held]) in (0..).zip(entries(context.notation, moment, length, room)) {
        let mut cell = Rect::new(
            area.x + index % across * pitch,
            area.y + index / across * size.height,
            size.width.min(pitch - u16::from(across > 1)),
            size.height,
        );
        let mut ground = cell;
        take_left(&mut ground, 1);
        canvas.buffer.set_style(ground, canvas.theme.panel());
        let spaced = Phrase::from(" ").then(held.clone());
        if size.height == 1 {
            canvas.one_of(
                &mut cell,
                [place.clone().then(spaced), place.clone().then(held), place],
            );
        } else {
            canvas.one_of(&mut cell, [place]);
            canvas.one_of(&mut cell, [spaced]);
        }
    }
}

/// Every state that has reached a cell.
pub(super) fn visits(
    canvas: &mut Canvas,
    area: &mut Rect,
    notation: Notation,
    moment: Moment,
    at: Position,
) {
    let visits = moment.visits_to(at);
    let count = visits.len();
    let heading = phrase!("cell-states", at = at, count = count).strong();
    let hint = heading
        .clone()
        .then("  ")
        .then(phrase!("cell-next-visit").quiet());
    let short = Phrase::from(format!("{at} x{count}")).strong();
    canvas.one_of(area, [hint, heading, short]);

    let kept = if area.height >= 8 { 3 } else { 0 };
    let described = |visit: Queued| {
        let moves = phrase!("distance", count = visit.distance).quiet();
        Phrase::joined(
            [told::state(notation, visit.state.held), moves]
                .into_iter()
                .filter(|it| !it.is_empty()),
            " ",
        )
    };
    let most = usize::from(area.width / 8 * area.height);
    let mut entries: Vec<Phrase> = visits.take(most).map(described).collect();
    let width = entries.iter().map(Phrase::width).max().unwrap_or(0) as u16;
    let room = usize::from((area.width + GAP) / (width + GAP) * (area.height - kept));
    if count > room {
        entries.truncate(room.saturating_sub(1));
        entries.push(phrase!("more", count = count - entries.len()).quiet());
    }
    let chips: Vec<Chip> = entries.iter().map(|entry| canvas.chip(entry)).collect();
    canvas.flow(area, chips, GAP);
    take_top(area, 1);
}
