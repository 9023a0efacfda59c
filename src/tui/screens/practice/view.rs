//! The frame of practice, and its pages that are for reading and choosing.

use ratatui::layout::Rect;
use ratatui::text::Span;
use strum::VariantArray;

use super::exercise::Exercise;
use super::parts::{Row, draw_rows, draw_scrolling, lines_of};
use super::state::{Page, Practice};
use super::{keys, skills};
use crate::format::printable_path;
use crate::mistakes::{Language, Rules, listing};
use crate::practice::{AttemptState, FileOrigin, statement, title};
use crate::progress::Progress;
use crate::tui::action::PracticeAction;
use crate::tui::geometry::{inset, take_bottom, take_left, take_right, take_top};
use crate::tui::keymap;
use crate::tui::screens::frame;
use crate::tui::widgets::{Canvas, Chip};
use crate::words::{self, Ink, Phrase, phrase};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 100;
const WIDEST_LIST: u16 = 78;
/// In a lower window, no line is spent on a margin.
const LINES_WITH_MARGIN: u16 = 26;

pub(in crate::tui) fn draw(
    canvas: &mut Canvas,
    window: Rect,
    practice: &Practice,
    progress: &Progress,
    message: Option<&str>,
) {
    canvas.buffer.set_style(window, canvas.theme.paper());
    let mut body = window;
    draw_title(canvas, take_top(&mut body, 1), practice, progress);
    let hints = keymap::hints(&keys::bindings(practice, progress));
    frame::draw_hints(canvas, take_bottom(&mut body, 1), hints);
    if let Some(message) = message {
        let lines = lines_of(&[Phrase::from(message).strong()], inset(body).width);
        canvas.lines(
            &mut inset(take_bottom(&mut body, lines.len() as u16)),
            lines,
        );
    }
    if window.height >= LINES_WITH_MARGIN {
        take_top(&mut body, 1);
    }
    match (practice.page, practice.exercise()) {
        (Page::List, _) => draw_list(canvas, inset(body), practice, progress),
        (Page::Skills, Some(exercise)) => {
            skills::draw(canvas, inset(body), practice, exercise, progress);
        }
        (Page::Model, Some(exercise)) => draw_model(canvas, inset(body), practice, exercise),
        (Page::Language(_) | Page::Statement | Page::Skills | Page::Model, _) => {
            draw_statement(canvas, body, practice, progress);
        }
    }
}

fn draw_title(canvas: &mut Canvas, bar: Rect, practice: &Practice, progress: &Progress) {
    let mut row = canvas.panel(bar);
    let count = practice.problems.len();
    if practice.page == Page::List {
        let passed = practice
            .problems
            .iter()
            .filter(|&&it| progress.has_passed(it));
        let score = phrase!("practice-score", passed = passed.count(), count = count);
        let heading = phrase!("practice-title").strong().then("  ");
        canvas.phrase(&mut row, &heading.then(score.quiet()));
        return;
    }
    let exercise = practice.exercise();
    let state = exercise
        .and_then(Exercise::attempt)
        .map(|it| match it.state {
            AttemptState::Building => phrase!("practice-building"),
            AttemptState::Testing => phrase!("practice-testing"),
            AttemptState::Explaining => phrase!("practice-explaining"),
            AttemptState::Passed => phrase!("practice-passed").strong(),
            AttemptState::Failed | AttemptState::CompileError(_) | AttemptState::NotRun(_) => {
                phrase!("practice-waiting")
            }
        });
    if let Some(state) = state {
        canvas.at_right(&mut row, &state);
        take_right(&mut row, 2);
    }
    let name = title(practice.problem()).to_string();
    canvas.span(&mut row, Span::styled(name, canvas.theme.strong()));
    let place = phrase!(
        "practice-place",
        number = practice.selected + 1,
        count = count
    );
    let name = exercise.map(|it| it.source.name.as_str());
    let file = name.map(|name| [phrase!("practice-file", name = name), name.into()]);
    let mut write = |fact: Phrase| canvas.phrase(&mut row, &Phrase::from("   ").then(fact).quiet());
    write(place);
    file.into_iter().flatten().any(write);
}

fn draw_list(canvas: &mut Canvas, mut body: Rect, practice: &Practice, progress: &Progress) {
    let mut area = take_left(&mut body, WIDEST_LIST);
    let opening = lines_of(
        &[phrase!("practice-opening"), Phrase::default()],
        area.width,
    );
    if opening.len() + practice.problems.len() <= area.height.into() {
        canvas.lines(&mut area, opening);
    }
    let row = |(number, &problem): (usize, _)| {
        let (sign, ink) = if progress.has_passed(problem) {
            (canvas.theme.pick('✓', '+'), Ink::Quiet)
        } else {
            (' ', Ink::Plain)
        };
        Row {
            sign,
            label: format!("{number:>2}  {}", title(problem)),
            note: problem.name().into(),
            ink,
        }
    };
    let rows: Vec<Row> = (1..).zip(&practice.problems).map(row).collect();
    draw_rows(canvas, &mut area, &rows, Some(practice.selected));
}

fn draw_statement(canvas: &mut Canvas, mut body: Rect, practice: &Practice, progress: &Progress) {
    let width = inset(body).width;
    if let Page::Language(marked) = practice.page {
        let mut lines = lines_of(&[phrase!("practice-which-language").strong()], width);
        lines.truncate(2);
        let mut foot = canvas.panel(take_bottom(&mut body, lines.len() as u16 + 2));
        canvas.lines(&mut foot, lines);
        draw_languages(canvas, foot, marked);
    } else {
        let mut lines = lines_of(&about_the_file(practice, progress), width);
        // A blank line parts it from the keys.
        lines.push(Phrase::default());
        let mut foot = canvas.panel(take_bottom(&mut body, lines.len() as u16));
        canvas.lines(&mut foot, lines);
    }
    let area = take_left(&mut inset(body), WIDEST_TEXT);
    let lines = statement(practice.problem()).lines(area.width.into());
    draw_scrolling(canvas, area, &lines, &practice.scroll);
}

fn draw_languages(canvas: &mut Canvas, mut area: Rect, marked: Language) {
    let theme = canvas.theme;
    let chip = |(index, &language): (usize, &Language)| {
        let label = format!("{} {}", index + 1, words::code::language(language));
        let span = if language == marked {
            Span::styled(format!("[{label}]"), theme.chosen().bold())
        } else {
            Span::raw(format!(" {label} "))
        };
        Chip::new(vec![span]).on_click(PracticeAction::Choose(index))
    };
    let chips = Language::VARIANTS.iter().enumerate().map(chip);
    canvas.flow(&mut area, chips, 1);
}

fn about_the_file(practice: &Practice, progress: &Progress) -> Vec<Phrase> {
    let exercise = match &practice.exercise {
        Some(Ok(exercise)) if exercise.attempt().is_none() => exercise,
        Some(Err(why)) => return vec![Phrase::from(why.as_str()).strong()],
        Some(Ok(_)) | None => return Vec::new(),
    };
    let path = Phrase::from(printable_path(exercise.judge.path())).strong();
    let file = match exercise.origin {
        FileOrigin::Starter => phrase!("practice-wrote", path = path),
        FileOrigin::EarlierWork => phrase!("practice-took-up", path = path),
    };
    let rights = practice
        .warns_of_no_sandbox
        .then(|| phrase!("practice-rights"));
    let to_do = if progress.has_passed(exercise.problem) {
        phrase!("practice-passed-before")
    } else if exercise.is_still_the_starter {
        phrase!("practice-edit-and-save")
    } else {
        phrase!("practice-go-on")
    };
    let paragraphs = [file, to_do];
    paragraphs.into_iter().chain(rights).collect()
}

fn draw_model(canvas: &mut Canvas, area: Rect, practice: &Practice, exercise: &Exercise) {
    let model = listing(Rules::of_format(exercise.problem), exercise.language, None);
    let command = format!(
        "keymaze code --format {} --language {}",
        exercise.problem,
        exercise.language.name()
    );
    let mut paragraphs = vec![
        phrase!("practice-model").strong(),
        phrase!("practice-model-command", command = command).quiet(),
        Phrase::default(),
    ];
    paragraphs.extend(model.program().lines().map(Phrase::from));
    let lines = lines_of(&paragraphs, area.width);
    draw_scrolling(canvas, area, &lines, &practice.scroll);
}
