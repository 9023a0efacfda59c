//! The lines across the screen: the title, the timeline and the hints.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::Stage;
use super::canvas::{Canvas, fitting, inset};
use super::paint::tone_of;
use crate::maze::Cell;
use crate::search::SolveError;
use crate::tui::analysis::Answer;
use crate::tui::app::{App, Target};
use crate::tui::input::{self, AppCommand, Command, Travel};
use crate::tui::mode::{ModeKind, Timeline};
use crate::tui::theme::Tone;

fn verdict(app: &App) -> (String, Option<Tone>) {
    let format = app.document.origin();
    match app.analysis.answer.outcome() {
        None => ("solving...".into(), None),
        Some(Ok(Answer::Route(route))) if format.counts_cells() => (
            format!(
                "best {} ({} cells)",
                route.moves(),
                format.answer(Some(route.moves()))
            ),
            Some(Tone::EXIT),
        ),
        Some(Ok(Answer::Route(route))) => (format!("best {}", route.moves()), Some(Tone::EXIT)),
        Some(Ok(Answer::NoRoute(_))) => ("no route".into(), Some(Tone::TROUBLE)),
        Some(Err(SolveError::Draft { missing })) => (missing.into(), Some(Tone::TROUBLE)),
        Some(Err(_)) => ("past the memory limit".into(), Some(Tone::TROUBLE)),
    }
}

pub(super) fn title(canvas: &mut Canvas, stage: &Stage) {
    let (app, theme, mut row) = (stage.app, canvas.theme, inset(stage.layout.title));
    let (verdict, tone) = verdict(app);
    let verdict = Span::styled(
        format!(" {verdict} "),
        tone.map_or(theme.quiet(), |tone| theme.chip(tone)),
    );
    row.width = row.width.saturating_sub(verdict.width() as u16);
    canvas.span(
        &mut Rect {
            x: row.right(),
            width: verdict.width() as u16,
            ..row
        },
        verdict,
    );

    // A narrow window names only the present mode.
    let current = app.mode.kind();
    let modes: Vec<ModeKind> = ModeKind::ALL
        .into_iter()
        .filter(|&mode| row.width >= 48 || mode == current)
        .collect();
    let tabs_width: u16 = modes.iter().map(|mode| mode.name().len() as u16 + 2).sum();
    let mut left = Rect {
        width: row.width.saturating_sub(tabs_width + 1),
        ..row
    };
    let star = if app.document.is_modified() { "*" } else { "" };
    let name = app.document.name();
    let name = fitting(&name, usize::from(left.width).saturating_sub(2));
    canvas.span(
        &mut left,
        Span::styled(format!("{name}{star}"), theme.strong()),
    );
    let (rows, cols) = (app.maze().rows(), app.maze().cols());
    for fact in [
        format!("  {rows}x{cols}"),
        format!(" {}", app.document.format()),
    ] {
        if fact.width() < left.width.into() {
            canvas.span(&mut left, Span::styled(fact, theme.quiet()));
        }
    }

    let centre = stage.layout.title.width.saturating_sub(tabs_width) / 2 + 8;
    let x = centre.max(left.x + 1).min(left.right()).max(row.x);
    let mut tabs = Rect {
        x,
        width: row.right().saturating_sub(x),
        ..row
    };
    for mode in modes {
        let tab = match mode == current {
            true => Span::styled(
                format!("[{}]", mode.name()),
                theme.chosen().patch(theme.strong()),
            ),
            false => Span::raw(format!(" {} ", mode.name())),
        };
        canvas.button(
            &mut tabs,
            tab,
            Target::Command(Command::App(AppCommand::Enter(mode))),
        );
    }
}

/// `event_after(step)` is the first event after that step: its step, and the cell that it is about.
pub(super) fn timeline(
    canvas: &mut Canvas,
    area: Rect,
    timeline: &Timeline,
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
        if timeline.is_playing() {
            "pause"
        } else {
            "play"
        },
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
        Target::Command(Command::Travel(Travel::PlayPause)),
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

pub(super) fn hints(canvas: &mut Canvas, stage: &Stage) {
    let (theme, mut row) = (canvas.theme, inset(stage.layout.hints));
    let mut hints = input::hints(stage.app.mode.kind());
    while hints
        .iter()
        .map(|hint| hint.keys.len() + hint.word.len() + 3)
        .sum::<usize>()
        > usize::from(row.width) + 2
    {
        let least = (0..hints.len()).max_by_key(|&n| hints[n].rank);
        hints.remove(least.unwrap_or(0));
    }
    for hint in hints {
        let keys = canvas.span(&mut row, Span::styled(hint.keys, theme.strong()));
        let word = canvas.span(
            &mut row,
            Span::styled(format!(" {}  ", hint.word), theme.quiet()),
        );
        canvas.targets.extend(
            hint.command
                .map(|command| (keys.union(word), Target::Command(command))),
        );
    }
}
