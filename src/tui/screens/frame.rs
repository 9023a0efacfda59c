//! The title, the status and the hints, round the current screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::context::{DrawContext, Footer};
use super::{Screen, edit, own_search, play, route, search};
use crate::search::{Estimate, Route};
use crate::tui::action::{AppAction, ModeKind, Target};
use crate::tui::geometry::{SMALLEST, take_left, take_right};
use crate::tui::keymap::{self, KeyTable};
use crate::tui::session::{Session, Setting};
use crate::tui::widgets::{Canvas, Chip, fitting, wrapped};
use crate::words::{self, Phrase, Word, phrase, say};

/// The tabs of other modes give way before a file's name gets shorter than this.
const SHORTEST_NAME: u16 = 8;
/// The columns that the answer leaves for the tab of the current mode.
const ONE_TAB: u16 = 9;

pub(in crate::tui) fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST.width || window.height < SMALLEST.height
}

/// Says so at the top of `area`, which shrinks to what remains.
pub(in crate::tui) fn draw_too_small(canvas: &mut Canvas, area: &mut Rect) {
    let notice = say!(
        "window-needs-size",
        width = usize::from(SMALLEST.width),
        height = usize::from(SMALLEST.height)
    );
    canvas.paragraph(area, &notice, Style::new());
}

/// `escape` says where Esc leads.
pub(in crate::tui) fn draw(canvas: &mut Canvas, session: &Session, screen: &Screen, escape: Word) {
    canvas
        .buffer
        .set_style(session.screen, canvas.theme.paper());
    let context = screen.context(session);
    let footer = match screen {
        Screen::Edit(editing) => edit::view::draw(canvas, &context, editing),
        Screen::Search(searching) => search::view::draw(canvas, &context, searching),
        Screen::OwnSearch(search) => own_search::view::draw(canvas, &context, search),
        Screen::Route(_) if session.hides_answer() => {
            context.draw_waiting(canvas, phrase!("answer-hidden"))
        }
        Screen::Route(routing) => route::view::draw(canvas, &context, routing),
        Screen::Play(playing) => play::view::draw(canvas, &context, playing),
    };
    title(canvas, &context, screen);
    hints(canvas, context.bands.hints, screen, escape);

    let mut lines = context.bands.status;
    if screen.timeline().is_none() {
        lines = lines.union(context.bands.timeline);
    }
    status(canvas, lines, footer, session.message.as_deref());
}

/// The wording takes the last of the lines, and the legend any before it.
pub(super) fn status(canvas: &mut Canvas, mut lines: Rect, footer: Footer, message: Option<&str>) {
    let wordings = message.map_or(footer.wordings, |message| {
        vec![Phrase::from(message).strong()]
    });
    if wordings.is_empty() {
        canvas.flow(&mut lines, footer.legend, 2);
        return;
    }
    let wording = wrapped(&fitting(wordings, lines.width), lines.width);
    // Rather than being cut, a long one covers the foot of the screen above.
    let needed = (wording.len() as u16).min(lines.bottom() - 1);
    let mut area = Rect {
        y: lines.bottom() - needed,
        height: needed,
        ..lines
    };
    lines.height = lines.height.saturating_sub(needed);
    canvas.flow(&mut lines, footer.legend, 2);
    canvas.clear(area);
    canvas.lines(&mut area, wording);
}

fn verdict(context: &DrawContext) -> Phrase {
    if let Err(missing) = context.maze.initial_state() {
        return words::missing(missing);
    }
    if context.session.hides_answer() {
        return phrase!("best-hidden");
    }
    let analysis = &context.session.analysis;
    let counts_cells = context.format.counts_cells();
    match (analysis.route(), analysis.answer.outcome()) {
        (Some(route), _) if counts_cells => phrase!(
            "best-with-cells",
            length = words::length(context.format, route.moves())
        ),
        (Some(route), _) => phrase!("best", moves = route.moves()),
        (None, None) => analysis
            .estimate()
            .and_then(|estimate| range_so_far(estimate, counts_cells))
            .unwrap_or_else(|| phrase!("solving"))
            .quiet(),
        (None, Some(Ok(_))) => phrase!("no-route"),
        (None, Some(Err(_))) => analysis
            .estimate()
            .and_then(|estimate| range(estimate, counts_cells))
            .unwrap_or_else(|| phrase!("past-memory-limit")),
    }
}

/// It never says `best`, which scripts take for the answer.
fn range_so_far(estimate: &Estimate, counts_cells: bool) -> Option<Phrase> {
    let low = estimate.at_least;
    let length = |moves: usize| {
        if counts_cells {
            words::moves(moves)
        } else {
            Phrase::from(moves.to_string())
        }
    };
    match &estimate.route {
        Some(route) => Some(phrase!(
            "solving-between",
            low = low,
            high = length(route.moves())
        )),
        None => (low > 0).then(|| phrase!("solving-at-least", low = length(low))),
    }
}

/// Where the judge counts cells, the range says that it counts moves.
fn range(estimate: &Estimate, counts_cells: bool) -> Option<Phrase> {
    let low = estimate.at_least;
    Some(match estimate.route.as_ref().map(Route::moves) {
        Some(high) if counts_cells => phrase!("best-between-moves", low = low, high = high),
        Some(high) => phrase!("best-between", low = low, high = high),
        None if low == 0 => return None,
        None if counts_cells => phrase!("best-at-least-moves", low = words::moves(low)),
        None => phrase!("best-at-least", low = low),
    })
}

/// The right end of the title line, the longest wording first. It names a what-if and its answer.
fn answers(context: &DrawContext, screen: &Screen) -> Vec<Phrase> {
    let verdict = verdict(context).strong();
    if let Screen::OwnSearch(search) = screen
        && !context.session.hides_answer()
        && let Some(answer) = own_search::view::answer(search)
    {
        return vec![answer.then("   ").then(verdict.clone()), verdict];
    }
    let Screen::Search(searching) = screen else {
        return vec![verdict];
    };
    let Some(mistake) = searching.mistake() else {
        return vec![verdict];
    };
    if searching.hides_masks(context.session) {
        let name = phrase!("plain-bfs").strong();
        return vec![name.clone().then("   ").then(verdict), name];
    }
    let name = Phrase::from("\"")
        .then(words::mistakes::title(mistake))
        .then("\"")
        .strong();
    let reply = match searching.what_if() {
        _ if context.session.hides_answer() => "?".into(),
        Some(what_if) => words::mistakes::reply(what_if.reply, context.format).strong(),
        None => "...".into(),
    };
    let long = phrase!("what-if-shown", name = name.clone(), reply = reply.clone());
    let short = phrase!("what-if-row-alone", name = name, reply = reply.clone());
    let shortest = phrase!("what-if-shown", name = "...", reply = reply);
    vec![
        long.clone().then("   ").then(verdict),
        long,
        short,
        shortest,
    ]
}

fn title(canvas: &mut Canvas, context: &DrawContext, screen: &Screen) {
    let current = screen.kind();
    let theme = canvas.theme;
    let document = &context.session.document;
    let bar = context.bands.title;
    let mut row = canvas.panel(bar);
    let answer = fitting(answers(context, screen), row.width.saturating_sub(ONE_TAB));
    canvas.at_right(&mut row, &answer);
    take_right(&mut row, 1);

    let label = |mode: ModeKind| {
        if mode == current && !theme.has_colour() {
            format!("[{}]", mode.name())
        } else {
            format!(" {} ", mode.name())
        }
    };
    let width_of = |modes: &[ModeKind]| {
        modes
            .iter()
            .map(|&mode| label(mode).width() as u16)
            .sum::<u16>()
    };
    let mut modes = ModeKind::ALL.to_vec();
    if width_of(&modes) + SHORTEST_NAME > row.width {
        modes = vec![current];
    }
    let width = width_of(&modes);
    let before = (bar.width.saturating_sub(width) / 2)
        .max(28)
        .min(row.width.saturating_sub(width));
    let mut left = take_left(&mut row, before);
    for mode in modes {
        let style = if mode == current {
            theme.chosen().bold()
        } else {
            theme.quiet()
        };
        let tab = Span::styled(label(mode), style);
        canvas.button(&mut row, tab, AppAction::Enter(mode));
    }

    take_right(&mut left, 1);
    let star = if document.is_modified() { "*" } else { "" };
    let room = usize::from(left.width).saturating_sub(star.len());
    let name = canvas.ellipsized(document.name(), room);
    canvas.phrase(&mut left, &Phrase::from(format!("{name}{star}")).strong());
    if context.session.camera.setting != Setting::Playground {
        return;
    }
    let size = format!("  {}x{}", context.maze.rows(), context.maze.cols());
    for fact in [size, format!(" {}", document.format())] {
        canvas.phrase(&mut left, &Phrase::from(fact).quiet());
    }
}

fn hints(canvas: &mut Canvas, bar: Rect, screen: &Screen, escape: Word) {
    let mut offered = keymap::hints(keymap::bindings(KeyTable::Mode(screen.kind())));
    let is_escape = |hint: &keymap::Hint| hint.action == Some(AppAction::Escape.into());
    offered.retain(|hint| !is_escape(hint) || screen.kind() != ModeKind::Edit);
    if let Screen::OwnSearch(search) = screen {
        offered = own_search::view::hints(search, offered);
    }
    if let Some(hint) = offered.iter_mut().find(|it| is_escape(it)) {
        hint.word = escape;
    }
    draw_hints(canvas, bar, offered);
}

/// As many as fit the line.
pub(super) fn draw_hints(canvas: &mut Canvas, bar: Rect, offered: Vec<keymap::Hint>) {
    const GAP: u16 = 2;
    let mut row = canvas.panel(bar);
    let mut hints: Vec<(u8, Chip)> = Vec::new();
    for hint in offered {
        let mut chip = canvas.key_hint(&hint.keys, hint.word);
        chip.target = hint.action.map(Target::Action);
        hints.push((hint.rank, chip));
    }
    while !Chip::fit(hints.iter().map(|(_, chip)| chip), GAP, row.width) {
        let least_needed = (0..hints.len()).max_by_key(|&index| hints[index].0);
        hints.remove(least_needed.unwrap_or(0));
    }
    canvas.flow(&mut row, hints.into_iter().map(|(_, chip)| chip), GAP);
}
