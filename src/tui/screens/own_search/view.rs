//! The maze as the program has searched it, what is wrong in words, and its source.

use ratatui::layout::Rect;

use super::runner::NoSearch;
use super::{OwnSearch, entries, nearest_cell};
use crate::format::printable;
use crate::mistakes::watch::{Ending, Origin, RecordingEnd};
use crate::scene::{Mark, OwnMoment, OwnRun, Sign};
use crate::stress::last_line;
use crate::tui::action::{Action, AppAction, SearchAction};
use crate::tui::geometry::take_top;
use crate::tui::keymap::{self, Hint};
use crate::tui::screens::context::{DrawContext, Footer};
use crate::tui::widgets::{Canvas, SourceMarks, excerpt, wrapped};
use crate::words::{self, Ink, Phrase, phrase, word};

/// The most lines back whose values are kept in view.
const LONGEST_TRAIL: usize = 256;
/// The words above the source leave it at least this many lines.
const LEAST_CODE: u16 = 4;
const AMPLE_CODE: u16 = 14;
/// Characters of the program's output in the title line.
const LONGEST_OUTPUT: usize = 12;

pub(in crate::tui::screens) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    search: &OwnSearch,
) -> Footer {
    let Some(moment) = search.moment(context.maze) else {
        return draw_without_run(canvas, context, search);
    };
    let run = moment.run;
    let events = &search.events;
    let after = |step| {
        events
            .get(events.partition_point(|it| it.step <= step))
            .copied()
    };
    context.draw_timeline(canvas, &search.timeline, run.steps(), after);
    entries::story(canvas, context, moment);
    entries::queue(canvas, context, moment);

    let verdict = verdict(context, run, moment.step);
    let mut untold = Some(verdict.clone());
    if let Some(mut area) = context.layout.code {
        let height = |step| wrapped(&self::verdict(context, run, step), area.width).len() as u16;
        let mut lines = height(moment.step);
        if area.height >= AMPLE_CODE {
            // The room is then the same at every step, so that the source stays where it is.
            lines = lines.max(height(run.wrong_step().unwrap_or(run.steps())));
        }
        if lines + LEAST_CODE <= area.height {
            canvas.prose(&mut take_top(&mut area, lines), &verdict);
            untold = None;
        }
        draw_source(canvas, area, search);
    }
    let mut footer = draw_maze(canvas, context, search, moment);
    footer.wordings = match search.pinned {
        Some(_) => vec![phrase!("layer-pinned-short")],
        None => Vec::from_iter(untold),
    };
    footer
}

/// What there is to say of the run at `step`.
fn verdict(context: &DrawContext, run: &OwnRun, step: usize) -> Phrase {
    let watched = &run.watched;
    match run.wrong_step() {
        Some(wrong) if wrong == step => words::log::verdict(watched, context.notation).strong(),
        Some(wrong) => {
            let way_back = phrase!("own-wrong-at", step = wrong).quiet();
            match end_of(&watched.recording.end).filter(|_| step == run.steps()) {
                Some(end) => end.strong().then(" ").then(way_back),
                None => way_back,
            }
        }
        None if step < run.steps() && watched.ending != Ending::RightAnswer => {
            phrase!("own-ends-at", step = run.steps()).quiet()
        }
        None => {
            let mut told = words::log::verdict(watched, context.notation);
            if let RecordingEnd::Crashed { message, .. } = &watched.recording.end {
                let said = [told, printable(message).into()].into_iter();
                told = Phrase::joined(said.chain(words::log::meaning_of_crash(message)), " ");
            }
            if step == run.steps() {
                told.strong()
            } else {
                told
            }
        }
    }
}

fn end_of(end: &RecordingEnd) -> Option<Phrase> {
    match end {
        RecordingEnd::Finished(_) => None,
        RecordingEnd::Crashed { message, .. } => {
            Some(phrase!("own-crashes", message = printable(message)))
        }
        RecordingEnd::CutShort => Some(phrase!("own-cut-short")),
    }
}

/// While the program runs, or when it could not be followed.
fn draw_without_run(canvas: &mut Canvas, context: &DrawContext, search: &OwnSearch) -> Footer {
    let text = match &search.outcome {
        Some(Err(NoSearch { why, end })) => match end.as_ref().and_then(end_of) {
            Some(end) => format!("{end} {why}"),
            None => why.clone(),
        },
        Some(Ok(_)) | None => phrase!("own-running", name = &search.source.name).to_string(),
    };
    let mut footer = context.draw_maze(canvas, &context.board(), None, &[]);
    let Some(mut area) = context.layout.code else {
        footer.wordings = vec![Phrase::from(printable(&text.replace('\n', " "))).strong()];
        return footer;
    };
    let story = context.layout.story;
    if story.x == area.x {
        area = area.union(story);
    }
    // Lines after the first are a compiler's.
    for (index, line) in text.lines().map(printable).enumerate() {
        let ink = if index == 0 { Ink::Strong } else { Ink::Plain };
        let lines = wrapped(&Phrase::from(line).inked(ink), area.width);
        canvas.lines(&mut area, lines);
    }
    take_top(&mut area, 1);
    draw_source(canvas, area, search);
    footer
}

fn draw_source(canvas: &mut Canvas, area: Rect, search: &OwnSearch) {
    let place = search.run().zip(search.marked_pause());
    let ran = place.map(|(run, now)| trail(run, search.timeline.step, now));
    let marks = SourceMarks {
        wrong: search.wrong_line(),
        focus: search
            .line_in_focus()
            .saturating_add_signed(search.timeline.code_scroll),
        ..ran.unwrap_or_default()
    };
    let advice = search.watches_a_file().then(|| phrase!("own-advice"));
    canvas.source(area, &search.source, &marks, advice);
}

/// The lines of `step` that have run by the pause `now`, with their values.
pub(in crate::tui::screens) fn trail(run: &OwnRun, step: usize, now: usize) -> SourceMarks {
    let mut marks = SourceMarks::default();
    let first = run.pauses_of(step).start;
    for &pause in &run.pauses[first.max(now.saturating_sub(LONGEST_TRAIL))..=now] {
        let result = run.values_at(pause).0.map(String::from);
        // A line of a log is its numbers already.
        let entry = run
            .entry_at(pause)
            .filter(|_| run.watched.origin == Origin::Program);
        let value = result.or(entry.map(entries::numbers));
        marks.trail.push((pause.line, value.unwrap_or_default()));
    }
    marks.is_trail_whole = run.has_every_line(step);
    let (_, variables) = run.values_at(run.pauses[now]);
    let named = variables
        .iter()
        .map(|it| format!("{} = {}", it.name, it.text));
    marks.variables = named.collect();
    marks
}

fn draw_maze(
    canvas: &mut Canvas,
    context: &DrawContext,
    search: &OwnSearch,
    moment: OwnMoment,
) -> Footer {
    let layer = search.shown_layer(moment);
    let sample = match search.pinned {
        Some(_) => moment.layers().into_iter().find(|it| it.carried == layer),
        None => moment.focus(),
    };
    let mut board = context.board();
    if let Some(entry) = sample {
        entries::bits(canvas, context, entry);
        if let (Some(_), Some(held)) = (entry.carried, entry.held) {
            board.hold(held);
        }
    }
    moment.shade(&mut board, layer);
    moment.add_path(&mut board, layer);
    if context.viewport.zoom.size(1, 1).height == 1 {
        board.squares.iter_mut().for_each(|it| it.distance = None);
    }
    let pointed = search.timeline.pointed_at();
    board.mark(pointed, Mark::Cursor);

    let wrong = moment.run.watched.wrong_step.as_ref();
    let wrong = wrong.filter(|it| it.step == moment.step).map(|it| it.place);
    let mut beyond_edge = None;
    if let Some(place) = wrong {
        let nearest = nearest_cell(context.maze, place);
        beyond_edge = (context.viewport.beyond(nearest, place))
            .filter(|point| point.y < context.bands.body.bottom());
        board.mark(beyond_edge.is_none().then_some(nearest), Mark::Trouble);
    }
    let names = [
        (Sign::Walker, phrase!("sign-popped")),
        (Sign::Visited, phrase!("own-sign-popped-earlier")),
        (Sign::Trouble, phrase!("own-sign-wrong")),
        (Sign::HeavyLine, phrase!("sign-path")),
        (Sign::Distance, phrase!("own-sign-distance")),
    ];
    let focus = pointed.or(search.focus(context.maze));
    let footer = context.draw_maze(canvas, &board, focus, &names);
    if let Some(point) = beyond_edge {
        canvas.off_grid_mark(point);
    }
    footer
}

/// What the program printed, for the title line.
pub(in crate::tui::screens) fn answer(search: &OwnSearch) -> Option<Phrase> {
    let RecordingEnd::Finished(output) = search.end_of_program()? else {
        return None;
    };
    Some(match excerpt(last_line(output).trim(), LONGEST_OUTPUT) {
        answer if answer.is_empty() => phrase!("own-prints-nothing"),
        answer => phrase!("own-prints", answer = Phrase::from(answer).strong()),
    })
}

/// Those of Search, with the keys that matter here first.
pub(in crate::tui::screens) fn hints(search: &OwnSearch, mut hints: Vec<Hint>) -> Vec<Hint> {
    hints.retain(|hint| hint.action != Some(Action::Search(SearchAction::Overview)));
    for hint in &mut hints {
        match hint.action {
            Some(Action::Search(SearchAction::Line(_)) | Action::App(AppAction::Escape)) => {
                hint.rank = 1
            }
            Some(Action::Search(SearchAction::ToggleCode)) => hint.rank = 7,
            Some(Action::App(AppAction::Mistakes)) => hint.word = word!("hint-textbook"),
            _ => {}
        }
    }
    if search.run().and_then(OwnRun::wrong_step).is_some() {
        let action = Action::Search(SearchAction::FirstWrongStep);
        hints.splice(1..1, keymap::hint_for(action, word!("hint-wrong-step")));
    }
    hints
}
