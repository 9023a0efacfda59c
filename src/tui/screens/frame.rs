//! The title, the status and the hints, round the current screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::stage::Stage;
use super::{Screen, edit, play, route, search};
use crate::search::SolveError;
use crate::tui::action::{Action, AppAction, ModeKind, Target};
use crate::tui::geometry::SMALLEST;
use crate::tui::keymap;
use crate::tui::session::{Answer, Session};
use crate::tui::theme::Tone;
use crate::tui::widgets::canvas::{Canvas, fitting, inset};
use crate::words::say;

pub(in crate::tui) fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST.0 || window.height < SMALLEST.1
}

/// Says so at the top of `area`, which shrinks to what remains.
pub(in crate::tui) fn draw_too_small(canvas: &mut Canvas, area: &mut Rect) {
    let notice = say!(
        "window-needs-size",
        width = usize::from(SMALLEST.0),
        height = usize::from(SMALLEST.1)
    );
    canvas.paragraph(area, &notice, Style::new());
}

pub(in crate::tui) fn draw(canvas: &mut Canvas, session: &Session, screen: &Screen) {
    let stage = Stage {
        session,
        layout: screen.layout(session),
        viewport: screen.viewport(session),
    };
    let rule = canvas.theme.border().vertical_left;
    for point in stage.layout.divider.positions() {
        canvas
            .buffer
            .set_string(point.x, point.y, rule, canvas.theme.quiet());
    }
    let mut status = match screen {
        Screen::Edit(editing) => edit::view::draw(canvas, &stage, editing),
        Screen::Search(searching) => search::view::draw(canvas, &stage, searching),
        Screen::Route(routing) => route::view::draw(canvas, &stage, &routing.timeline),
        Screen::Play(playing) => play::view::draw(canvas, &stage, playing),
    };
    if let Some(message) = &session.message {
        status = Line::styled(message.clone(), canvas.theme.strong());
    }
    title(canvas, &stage, screen.kind());
    canvas.line(&mut { stage.layout.status }, status);
    hints(canvas, &stage, screen.kind());
}

fn verdict(session: &Session) -> (String, Option<Tone>) {
    let format = session.document.origin();
    match session.analysis.answer.outcome() {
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

fn title(canvas: &mut Canvas, stage: &Stage, current: ModeKind) {
    let (session, theme, mut row) = (stage.session, canvas.theme, inset(stage.layout.title));
    let (verdict, tone) = verdict(session);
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
    let modes: Vec<ModeKind> = ModeKind::ALL
        .into_iter()
        .filter(|&mode| row.width >= 48 || mode == current)
        .collect();
    let tabs_width: u16 = modes
        .iter()
        .map(|mode| mode.name().to_string().width() as u16 + 2)
        .sum();
    let mut left = Rect {
        width: row.width.saturating_sub(tabs_width + 1),
        ..row
    };
    let star = if session.document.is_modified() {
        "*"
    } else {
        ""
    };
    let name = session.document.name();
    let name = fitting(&name, usize::from(left.width).saturating_sub(2));
    canvas.span(
        &mut left,
        Span::styled(format!("{name}{star}"), theme.strong()),
    );
    let (rows, cols) = (session.maze().rows(), session.maze().cols());
    for fact in [
        format!("  {rows}x{cols}"),
        format!(" {}", session.document.format()),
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
            Target::Action(Action::App(AppAction::Enter(mode))),
        );
    }
}

fn hints(canvas: &mut Canvas, stage: &Stage, mode: ModeKind) {
    let (theme, mut row) = (canvas.theme, inset(stage.layout.hints));
    let mut hints = keymap::hints(mode);
    while hints
        .iter()
        .map(|hint| hint.keys.len() + hint.word.to_string().width() + 3)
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
            hint.action
                .map(|action| (keys.union(word), Target::Action(action))),
        );
    }
}
