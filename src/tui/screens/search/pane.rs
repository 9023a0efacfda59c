//! The code pane: a solution for this maze's rules, running along with the search.

use ratatui::layout::Rect;

use super::Searching;
use crate::maze::Notation;
use crate::mistakes::{Kind, Language, Listing, Role};
use crate::scene::ExecutedLine;
use crate::tui::action::SearchAction;
use crate::tui::geometry::{inset, take_right, take_top};
use crate::tui::screens::context::DrawContext;
use crate::tui::session::{Session, Setting};
use crate::tui::widgets::{Canvas, CodeLine, Running, scroll_limits};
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
    let session = context.session;
    let language = session.camera.code.language;
    let mut heading = take_top(&mut area, heading_height(session));
    tabs(canvas, take_top(&mut heading, 1), language);
    canvas.one_of(
        &mut inset(heading),
        [phrase!("code-marks-in-a-set").quiet()],
    );

    let listing = searching.listing(language);
    let lines = lines(context.notation, listing, executed);
    let first = first_line(listing, area);
    // A mistake made before the loop would be out of sight, so it is kept above it.
    let is_in_view = |number: usize| (first..listing.search.end).contains(&number);
    let differing: Vec<usize> = (0..lines.len())
        .filter(|&number| lines[number].kind != Kind::Plain)
        .collect();
    if !differing.is_empty()
        && !differing.iter().copied().any(is_in_view)
        && searching.timeline.code_scroll == 0
    {
        let kept: Vec<CodeLine> = differing
            .iter()
            .map(|&number| line(context.notation, listing, number, &[]))
            .collect();
        canvas.code(take_top(&mut area, kept.len() as u16 + 1), &kept, 0, 0);
    }
    canvas.code(area, &lines, first, searching.timeline.code_scroll);
}

/// Where the code is scrolled to after `by` more rows. It stops at either end.
pub(super) fn scrolled(
    searching: &Searching,
    session: &Session,
    mut area: Rect,
    by: isize,
) -> isize {
    take_top(&mut area, heading_height(session));
    let language = session.camera.code.language;
    let listing = searching.listing(language);
    let executed = searching.partial_pop(language).lines;
    let lines = lines(Notation::of(session.maze()), listing, &executed);
    let (least, most) = scroll_limits(area, &lines, first_line(listing, area));
    (searching.timeline.code_scroll.clamp(least, most) + by).clamp(least, most)
}

/// The lesson speaks of an array where these listings have a set, and takes a line to say so.
fn heading_height(session: &Session) -> u16 {
    match session.camera.setting {
        Setting::Playground | Setting::Level => 1,
        Setting::Lesson | Setting::LessonBeforeMasks => 2,
    }
}

/// The setting up is shown too where there is room for the whole search.
fn first_line(listing: &Listing, area: Rect) -> usize {
    let the_loop = listing
        .lines
        .iter()
        .position(|line| line.role == Some(Role::Loop));
    the_loop
        .filter(|_| listing.search.len() > area.height.into())
        .unwrap_or(listing.search.start)
}

fn lines<'a>(
    notation: Notation,
    listing: &'a Listing,
    executed: &[ExecutedLine],
) -> Vec<CodeLine<'a>> {
    let mut lines: Vec<CodeLine> = (0..listing.lines.len())
        .map(|number| line(notation, listing, number, executed))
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
    lines
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

fn line<'a>(
    notation: Notation,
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
    let value = place.map(|index| words::code::value(notation, executed[index].value));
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
