//! The timeline: the step, a bar with its events, and the playback button.

use ratatui::layout::Rect;

use super::Canvas;
use crate::maze::Cell;
use crate::scene::Event;
use crate::tui::action::{Target, Travel};
use crate::tui::geometry::{take_left, take_right};
use crate::tui::theme::Tone;
use crate::words::{Phrase, phrase};

pub(in crate::tui) struct Playhead {
    pub step: usize,
    pub total: usize,
    pub is_playing: bool,
    /// Steps a second.
    pub speed: u32,
}

impl Canvas<'_> {
    pub fn timeline(
        &mut self,
        mut bar: Rect,
        progress: &Playhead,
        event_after: impl Fn(usize) -> Option<Event>,
    ) {
        let Playhead { step, total, .. } = *progress;
        let theme = self.theme;
        let label = |step: usize| phrase!("timeline-step", step = step, total = total).strong();
        self.phrase(
            &mut take_left(&mut bar, label(total).width() as u16 + 2),
            &label(step),
        );
        self.play_button(&mut bar, progress);
        if bar.width < 2 {
            return;
        }

        let last = usize::from(bar.width - 1);
        let column = |step: usize| (step * last).div_ceil(total.max(1));
        let now = column(step);
        for (index, x) in (bar.x..bar.right()).enumerate() {
            let glyph = if index < now {
                (theme.pick('━', '='), theme.text(Tone::Quiet))
            } else {
                (theme.pick('─', '-'), theme.text(Tone::Faint))
            };
            self.glyph(x, bar.y, glyph);
        }
        let marks = marks(total, last, event_after);
        for event in &marks {
            let (symbol, tone) = symbol(event.cell);
            self.put(
                bar.x + column(event.step) as u16,
                bar.y,
                symbol,
                theme.text(tone).bold(),
            );
        }
        let (symbol, style) = match marks
            .iter()
            .find(|event| event.step == step)
            .map(|event| symbol(event.cell))
        {
            Some((symbol, tone)) => (symbol, theme.lit(tone).bold()),
            None => (theme.pick('▸', '|'), theme.chosen()),
        };
        self.put(bar.x + now as u16, bar.y, symbol, style);
        self.clickable(bar, Target::Timeline);
    }

    /// With no total and no bar, which would tell how the search ends.
    pub fn timeline_without_end(&mut self, mut bar: Rect, progress: &Playhead) {
        self.play_button(&mut bar, progress);
        let label = phrase!("timeline-step", step = progress.step, total = "?");
        self.phrase(&mut bar, &label.strong());
    }

    /// Takes its room off the right of `bar`.
    fn play_button(&mut self, bar: &mut Rect, progress: &Playhead) {
        let labels = [
            phrase!("timeline-play", speed = progress.speed),
            phrase!("timeline-pause", speed = progress.speed),
        ];
        let width = labels.iter().map(Phrase::width).max().unwrap_or(0);
        let mut button = take_right(bar, width as u16);
        take_right(bar, 2);
        self.clickable(button, Travel::PlayPause);
        let label = labels[usize::from(progress.is_playing)].clone();
        self.phrase(&mut button, &label.quiet());
    }
}

fn symbol(cell: Cell) -> (char, Tone) {
    match cell {
        Cell::Key(letter) | Cell::Door(letter) => (cell.symbol().into(), Tone::Key(letter)),
        Cell::Floor => ('~', Tone::Ink),
        Cell::Wall
        | Cell::Start
        | Cell::Exit
        | Cell::StartOnExit
        | Cell::Item
        | Cell::Coin
        | Cell::Gate
        | Cell::Switch
        | Cell::ShutBarrier
        | Cell::OpenBarrier => (cell.symbol().into(), Tone::Ink),
    }
}

/// At most one event for each of the columns up to `last`, and fewer where they would run together.
fn marks(total: usize, last: usize, event_after: impl Fn(usize) -> Option<Event>) -> Vec<Event> {
    let column = |step: usize| (step * last).div_ceil(total.max(1));
    let mut marks = Vec::new();
    let mut from = 0;
    while let Some(event) = event_after(from) {
        marks.push(event);
        from = event.step.max(column(event.step) * total / last);
    }
    if marks.len() > last / 3 {
        marks.dedup_by(|next, kept| column(next.step) < column(kept.step) + 3);
    }
    // The goal is never crowded out.
    marks.extend(event_after(total.saturating_sub(1)));
    marks
}
