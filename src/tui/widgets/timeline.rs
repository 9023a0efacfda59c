//! The bar that shows how far along a search or a route is.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::{Canvas, inset};
use super::paint::tone_of;
use crate::maze::Cell;
use crate::tui::action::{Action, Target, Travel};
use crate::tui::theme::Tone;

#[derive(Clone, Copy)]
pub(in crate::tui) struct Playback {
    pub step: usize,
    /// Steps a second.
    pub speed: u32,
    pub is_playing: bool,
}

/// `event_after(step)` is the first event after that step: its step, and the cell that it is about.
pub(in crate::tui) fn draw(
    canvas: &mut Canvas,
    area: Rect,
    timeline: Playback,
    total: usize,
    event_after: impl Fn(usize) -> Option<(usize, Cell)>,
) {
    let (theme, mut bar) = (canvas.theme, inset(area));
    let label_width = format!("step {total}/{total} ").len();
    canvas.span(
        &mut bar,
        Span::styled(
            format!(
                "{:<label_width$}",
                format!("step {}/{total}", timeline.step)
            ),
            theme.strong(),
        ),
    );
    let playback = format!(
        "{:>6} {:>3}/s",
        if timeline.is_playing { "pause" } else { "play" },
        timeline.speed
    );
    bar.width = bar.width.saturating_sub(playback.len() as u16);
    let mut button = Rect {
        x: bar.right(),
        width: playback.len() as u16,
        ..bar
    };
    canvas.button(
        &mut button,
        Span::styled(playback, theme.quiet()),
        Target::Action(Action::Travel(Travel::PlayPause)),
    );
    if bar.width < 2 {
        return;
    }

    let last = usize::from(bar.width - 1);
    let column = |step: usize| (step * last).div_ceil(total.max(1));
    let now = column(timeline.step);
    for (n, x) in (bar.x..bar.right()).enumerate() {
        canvas.put(
            x,
            bar.y,
            if n < now { '=' } else { '-' },
            if n < now { Style::new() } else { theme.quiet() },
        );
    }
    // One mark a column, however many events share it.
    let mut from = 0;
    while let Some((step, cell)) = event_after(from) {
        let glyph = if cell == Cell::Floor {
            '~'
        } else {
            cell.symbol().into()
        };
        if column(step) != now {
            canvas.put(
                bar.x + column(step) as u16,
                bar.y,
                glyph,
                theme
                    .on(tone_of(cell), Tone::FLOOR[0])
                    .patch(theme.strong()),
            );
        }
        from = step.max(column(step) * total / last);
    }
    if let Some(cell) = canvas.buffer.cell_mut((bar.x + now as u16, bar.y)) {
        cell.reset();
        cell.set_char('|').set_style(theme.chosen());
    }
    canvas.targets.push((bar, Target::Timeline));
}
