//! The program's entries, in its own numbers: the bits, the pop with its pushes, and the queue.

use ratatui::layout::Rect;

use crate::maze::Notation;
use crate::mistakes::watch::{Entry, Origin};
use crate::scene::{OwnMoment, Reading, readings};
use crate::tui::screens::context::DrawContext;
use crate::tui::screens::shared_text::queue_heading;
use crate::tui::widgets::{Canvas, Chip};
use crate::words::{Phrase, log, phrase, scene as told};

/// `[2, 7, 1, 16]`
pub(super) fn numbers(entry: &Entry) -> String {
    format!("{:?}", entry.numbers)
}

pub(super) fn place((row, col): (i64, i64)) -> String {
    format!("({row},{col})")
}

/// Only if the program's number is the very one that keymaze would show.
fn reading(notation: Notation, entry: &Entry) -> Option<Reading> {
    match readings(notation, entry.held?)[..] {
        [only] if entry.carried == Some(only.value.into()) => Some(only),
        _ => None,
    }
}

/// The mask in binary, or any other number as it is.
pub(super) fn carried(notation: Notation, entry: &Entry) -> Phrase {
    match reading(notation, entry) {
        Some(reading) if reading.part.is_mask() => told::part(reading),
        _ => entry
            .carried
            .map_or(String::new(), |it| it.to_string())
            .into(),
    }
}

fn state(notation: Notation, entry: &Entry) -> Phrase {
    let parts = [place(entry.place).into(), carried(notation, entry)];
    Phrase::joined(parts.into_iter().filter(|it| !it.is_empty()), " ")
}

/// With a word for a number that would otherwise stand bare.
fn state_in_words(notation: Notation, entry: &Entry) -> Phrase {
    let is_mask = reading(notation, entry).is_some_and(|it| it.part.is_mask());
    match entry.carried {
        Some(0) if has_nothing_to_hold(notation) => place(entry.place).into(),
        Some(had) if !is_mask => phrase!("watch-carrying", at = place(entry.place), had = had),
        Some(_) | None => state(notation, entry),
    }
}

fn has_nothing_to_hold(notation: Notation) -> bool {
    readings(notation, Default::default()).is_empty()
}

pub(super) fn bits(canvas: &mut Canvas, context: &DrawContext, entry: &Entry) {
    let notation = context.notation;
    let wordings = match (entry.carried, entry.held) {
        (None | Some(0), _) if has_nothing_to_hold(notation) => Vec::new(),
        (_, Some(held)) if reading(notation, entry).is_some() => {
            return context.draw_bits(canvas, held, &[], &[]);
        }
        (Some(number), Some(held)) if !has_nothing_to_hold(notation) => {
            let meaning = told::holding(notation, held);
            let number = log::number(notation, number);
            vec![
                phrase!(
                    "own-number-means",
                    number = number.clone(),
                    meaning = meaning
                ),
                phrase!("own-number", number = number),
            ]
        }
        (Some(number), _) => vec![phrase!(
            "own-number",
            number = log::number(notation, number)
        )],
        (None, _) => vec![phrase!("own-no-mask").quiet()],
    };
    let mut area = context.layout.bits;
    wordings.iter().any(|it| canvas.prose(&mut area, it));
}

/// The pop, and a line for each push. Short of lines, the pushes share them.
pub(super) fn story(canvas: &mut Canvas, context: &DrawContext, moment: OwnMoment) {
    let mut area = context.layout.story;
    // The longest wording first.
    let wordings = |lead: Phrase, entry: &Entry| {
        let raw = match moment.run.watched.origin {
            Origin::Program => {
                Phrase::from("  ").then(phrase!("own-entry", numbers = numbers(entry)).quiet())
            }
            // The log itself is on show.
            Origin::Log => Phrase::default(),
        };
        let line = Phrase::from("  ").then(phrase!("own-line", line = entry.line).quiet());
        let with_numbers = lead.clone().then(raw);
        [with_numbers.clone().then(line), with_numbers, lead]
    };
    match moment.run.pop(moment.step) {
        Some(pop) => {
            let popped = phrase!("popped", at = state_in_words(context.notation, pop));
            canvas.one_of(&mut area, wordings(popped.strong(), pop))
        }
        None => canvas.one_of(&mut area, [phrase!("nothing-popped").strong()]),
    };
    let pushed = |entry| Phrase::from("+").then(state_in_words(context.notation, entry));
    if moment.pushes().len() <= area.height.into() {
        for entry in moment.pushes() {
            canvas.one_of(&mut area, wordings(pushed(entry), entry));
        }
    } else {
        let shown = moment.pushes().take(area.area() as usize);
        let chips: Vec<Chip> = shown.map(|entry| canvas.chip(&pushed(entry))).collect();
        canvas.flow(&mut area, chips, 2);
    }
}

/// A long queue shows its oldest and its newest, as either end may be the one that is popped.
pub(super) fn queue(canvas: &mut Canvas, context: &DrawContext, moment: OwnMoment) {
    let mut area: Rect = context.layout.queue;
    let waiting = moment.queue();
    let count = waiting.len();
    let detail = match moment.run.watched.origin {
        Origin::Program => phrase!("own-queue-order", count = count),
        Origin::Log => phrase!("own-queue-of-log", count = count),
    };
    queue_heading(canvas, &mut area, count, detail);

    let first_new = count - moment.pushes().len();
    let described = |index: usize| {
        let state = state(context.notation, waiting[index]);
        if index < first_new {
            Phrase::from(" ").then(state)
        } else {
            Phrase::from("+").then(state).strong()
        }
    };
    let most = count.min(area.area() as usize);
    let ends = (0..most).chain(count - most..count);
    let more = |count: usize| Phrase::from(" ").then(phrase!("queue-hidden", count = count));
    let width = ends.map(|index| described(index).width()).max();
    let width = width.unwrap_or(1);
    let room_at =
        |width: usize| (usize::from(area.width) + 1) / (width + 1) * usize::from(area.height);
    let (width, entries): (usize, Vec<Phrase>) = if count <= room_at(width) {
        (width, (0..count).map(described).collect())
    } else {
        let width = width.max(more(count).width());
        let shown = room_at(width).saturating_sub(1);
        let oldest = (0..shown.div_ceil(2)).map(described);
        let newest = (count - shown / 2..count).map(described);
        let hidden = more(count - shown).quiet();
        (width, oldest.chain([hidden]).chain(newest).collect())
    };
    let chips: Vec<Chip> = entries
        .into_iter()
        .map(|entry| canvas.chip(&entry.padded(width)))
        .collect();
    canvas.flow(&mut area, chips, 1);
}
