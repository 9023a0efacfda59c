//! The code pane: a solution for this maze's rules, running along with the search.

use ratatui::layout::Rect;

use super::Searching;
use crate::mistakes::{Kind, Language, Listing, Role};
use crate::scene::ExecutedLine;
use crate::tui::action::SearchAction;
use crate::tui::geometry::{take_right, take_top};
use crate::tui::screens::context::DrawContext;
use crate::tui::widgets::{Canvas, CodeLine, Running};
use crate::words::{self, Phrase, phrase};

/// `executed` are the lines run so far for the neighbour in hand, the running one last.
pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    context: &DrawContext,
    searching: &Searching,
    executed: &[ExecutedLine],
) {
    canvas.buffer.set_style(area, canvas.theme.panel());
    let language = context.session.camera.code.language;
    tabs(canvas, take_top(&mut area, 1), language);

    let listing = searching.listing(language);
    let mut lines: Vec<CodeLine> = (0..listing.lines.len())
        .map(|number| line(context, listing, number, executed))
        .collect();
    // A plain statement with no role has run if the line above it, in the same block, has.
    for number in 1..lines.len() {
        let follows = lines[number - 1].running == Running::Done
            && indent(lines[number - 1].text) == indent(lines[number].text);
        let line = &listing.lines[number];
        if follows && line.role.is_none() && line.kind != Kind::Right && !line.text.contains("else")
        {
            lines[number].running = Running::Done;
        }
    }
    // The setting up is shown too where there is room for the whole search.
    let search = &listing.search;
    let the_loop = listing
        .lines
        .iter()
        .position(|line| line.role == Some(Role::Loop));
    let first = the_loop
        .filter(|_| search.len() > area.height.into())
        .unwrap_or(search.start);
    // A mistake made before the loop would be out of sight, so it is kept above it.
    let is_in_view = |number: usize| (first..search.end).contains(&number);
    let differing: Vec<usize> = (0..lines.len())
        .filter(|&number| lines[number].kind != Kind::Plain)
        .collect();
    if !differing.is_empty()
        && !differing.iter().copied().any(is_in_view)
        && searching.timeline.code_scroll == 0
    {
        let kept: Vec<CodeLine> = differing
            .iter()
            .map(|&number| line(context, listing, number, &[]))
            .collect();
        canvas.code(take_top(&mut area, kept.len() as u16 + 1), &kept, 0, 0);
    }
    canvas.code(area, &lines, first, searching.timeline.code_scroll);
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

fn line<'a>(
    context: &DrawContext,
    listing: &'a Listing,
    number: usize,
    executed: &[ExecutedLine],
) -> CodeLine<'a> {
    let line = &listing.lines[number];
    let place = executed
        .iter()
        .rposition(|it| line.kind != Kind::Right && line.role == Some(it.role));
    let running = match place {
        None => Running::Not,
        Some(index) if index + 1 == executed.len() => Running::Now,
        Some(_) => Running::Done,
    };
    let value = place.map(|index| words::code::value(context.notation, executed[index].value));
    CodeLine {
        text: &line.text,
        kind: line.kind,
        running,
        value: value.unwrap_or_default(),
    }
}

fn tabs(canvas: &mut Canvas, mut row: Rect, current: Language) {
    canvas.language_tabs(&mut row, current, |it| SearchAction::Language(Some(it)));
    let advice = [phrase!("code-advice"), phrase!("code-advice-short")].map(Phrase::quiet);
    if let Some(advice) = advice
        .iter()
        .find(|advice| advice.width() + 2 <= row.width.into())
    {
        take_right(&mut row, 1);
        canvas.at_right(&mut row, advice);
    }
}
