//! Lists of states: the queue, and the visits to one cell.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::maze::{Notation, Position, count_of};
use crate::search::Trace;
use crate::tui::theme::Tone;
use crate::tui::widgets::canvas::Canvas;

pub(super) fn queue(
    canvas: &mut Canvas,
    mut area: Rect,
    trace: &Trace,
    step: usize,
    notation: Notation,
) {
    let (pushes, theme) = (trace.pushes(step), canvas.theme);
    let length = pushes.end - step;
    canvas.heading(&mut area, &format!("Queue ({length}), front first"));
    // A long queue shows its front and its back, where this step's pushes are.
    let room = usize::from(area.height);
    let back = if length <= room {
        0
    } else {
        pushes.len().max(room / 3).min(room.saturating_sub(2))
    };
    let front = if length <= room {
        length
    } else {
        room.saturating_sub(back + 1).max(1)
    };
    let entry = |index: usize| {
        let (state, is_new) = (trace.visit(index).state, pushes.contains(&index));
        let sign = if is_new {
            Span::styled("+", theme.chip(Tone::PUSHED))
        } else {
            Span::raw(" ")
        };
        let text = format!(
            " {:<8} d={:<3} {}",
            state.at,
            trace.distance(index),
            notation.short_label(state.held)
        );
        Line::from(vec![
            sign,
            Span::styled(text, if is_new { theme.strong() } else { Style::new() }),
        ])
    };
    (step..step + front).for_each(|index| canvas.line(&mut area, entry(index)));
    if front + back < length {
        canvas.line(
            &mut area,
            Span::styled(
                format!("  ... {} more", length - front - back),
                theme.quiet(),
            ),
        );
    }
    (pushes.end - back..pushes.end).for_each(|index| canvas.line(&mut area, entry(index)));
}

/// Every mask that has reached a cell.
pub(super) fn visits(
    canvas: &mut Canvas,
    mut area: Rect,
    trace: &Trace,
    step: usize,
    at: Position,
    notation: Notation,
) {
    let visits = trace.visits_to(at, trace.pushed(step));
    let count = visits.len();
    if count == 0 {
        return canvas.panel(&mut area, &format!("Cell {at}"), "not reached so far");
    }
    canvas.heading(
        &mut area,
        &format!("Cell {at}: {}; c next", count_of(count, "mask")),
    );
    let texts = visits.map(|visit| {
        format!(
            "{} d={:<3} ",
            notation.short_label(visit.state.held),
            trace.distance(visit.index)
        )
    });
    let mut texts = texts.peekable();
    let across = texts.peek().map_or(1, |first| {
        (usize::from(area.width.saturating_sub(1)) / first.len()).max(1)
    });
    let room = across * usize::from(area.height);
    let shown = if count > room {
        room.saturating_sub(1)
    } else {
        count
    };
    let more = (shown < count).then(|| format!("+{} more", count - shown));
    let cells: Vec<String> = texts.take(shown).chain(more).collect();
    cells
        .chunks(across)
        .for_each(|row| canvas.line(&mut area, row.concat()));
}
