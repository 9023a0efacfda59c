//! The page on which each save is judged: the skills, a hint, and what is in focus beside them.

use ratatui::layout::Rect;

use super::exercise::Exercise;
use super::finding;
use super::parts::{Row, draw_rows, draw_scrolling, lines_of};
use super::state::Practice;
use crate::format::printable;
use crate::practice::{Attempt, AttemptState, task, title};
use crate::progress::Progress;
use crate::stress::Mark;
use crate::stress::skills::Skill;
use crate::tui::geometry::{take_left, take_top};
use crate::tui::theme::Theme;
use crate::tui::widgets::Canvas;
use crate::words::{Ink, Phrase, phrase};

/// In a narrower body the skills stand above the rest, and only a few are in view.
const TWO_COLUMNS: u16 = 70;
const ROWS_ABOVE: u16 = 3;
const WIDEST_COLUMN: u16 = 55;
const GAP: u16 = 2;
const HEADING_LINES: usize = 2;
/// Room is kept for a hint of this many lines, so that asking for one seldom moves the skills.
const USUAL_HINT: usize = 6;

pub(super) fn draw(
    canvas: &mut Canvas,
    mut body: Rect,
    practice: &Practice,
    exercise: &Exercise,
    progress: &Progress,
) {
    let Some(attempt) = exercise.attempt() else {
        return;
    };
    if let Some(why) = attempt.why_not_judged() {
        let heading = if exercise.compile_error().is_some() {
            phrase!("practice-compile-error", name = &exercise.source.name)
        } else {
            phrase!("practice-not-run", name = &exercise.source.name)
        };
        let mut paragraphs = vec![heading.strong(), Phrase::default()];
        paragraphs.extend(why.lines().map(|line| Phrase::from(printable(line))));
        let lines = lines_of(&paragraphs, body.width);
        return draw_scrolling(canvas, body, &lines, &practice.scroll);
    }

    let hint = exercise.hint();
    if body.width >= TWO_COLUMNS {
        let width = (body.width / 2 - 1).min(WIDEST_COLUMN);
        let mut column = take_left(&mut body, width);
        take_left(&mut body, GAP);
        let hint = lines_of(&hint.unwrap_or_default(), column.width);
        let task = lines_of(
            &[task(exercise.problem).quiet(), Phrase::default()],
            column.width,
        );
        let others = attempt.skills.len() + HEADING_LINES + 1 + hint.len().max(USUAL_HINT);
        if task.len() + others <= column.height.into() {
            canvas.lines(&mut column, task);
        }
        // The skills give way to a hint, down to the one in focus.
        let wanted = if hint.is_empty() { 0 } else { hint.len() + 1 };
        let room = column.height.saturating_sub(wanted as u16).max(1);
        let mut list = Rect {
            height: room,
            ..column
        };
        draw_checklist(canvas, &mut list, exercise, attempt);
        take_top(&mut column, room - list.height + 1);
        draw_scrolling(canvas, column, &hint, &practice.scroll);
    } else {
        draw_checklist(
            canvas,
            &mut take_top(&mut body, ROWS_ABOVE),
            exercise,
            attempt,
        );
        if let Some(hint) = hint {
            return draw_scrolling(canvas, body, &lines_of(&hint, body.width), &practice.scroll);
        }
    }

    if let Some(finding) = exercise.finding() {
        return finding::draw(canvas, body, exercise, attempt, finding);
    }
    let paragraphs = if exercise.has_passed() {
        after_a_pass(practice, attempt, progress)
    } else {
        vec![without_failure(exercise, attempt)]
    };
    let lines = lines_of(&paragraphs, body.width);
    canvas.lines(&mut body, lines);
}

/// Takes the lines that it uses off the top of `area`.
fn draw_checklist(canvas: &mut Canvas, area: &mut Rect, exercise: &Exercise, attempt: &Attempt) {
    let spare = usize::from(area.height).saturating_sub(attempt.skills.len());
    if spare > 0 {
        canvas.one_of(area, [phrase!("practice-skills").strong()]);
    }
    if spare >= HEADING_LINES {
        take_top(area, 1);
    }
    let row = |&skill: &Skill| row(skill, exercise, attempt, canvas.theme);
    let rows: Vec<Row> = attempt.skills.iter().map(row).collect();
    let in_focus = |&it: &Skill| Some(it) == exercise.skill();
    draw_rows(
        canvas,
        area,
        &rows,
        attempt.skills.iter().position(in_focus),
    );
}

fn row(skill: Skill, exercise: &Exercise, attempt: &Attempt, theme: Theme) -> Row {
    let result = attempt.results.get(&skill);
    let running = attempt.begun.filter(|&(begun, _)| begun == skill);
    let running = running.filter(|_| attempt.state == AttemptState::Testing);
    let (sign, ink) = match result.map(|it| it.mark()) {
        _ if attempt.findings.contains_key(&skill) => (theme.pick('✗', 'x'), Ink::Strong),
        Some(Mark::Passed) => (theme.pick('✓', '+'), Ink::Plain),
        None if running.is_some() => (theme.pick('∙', '*'), Ink::Plain),
        Some(Mark::Failed | Mark::Open) | None => (theme.pick('◦', '-'), Ink::Quiet),
    };
    let note = match (result.filter(|it| it.tried() > 0), running) {
        (Some(result), _) => format!("{}/{}", result.passed, result.tried()),
        (None, Some((_, count))) => count.to_string(),
        (None, None) => String::new(),
    };
    Row {
        sign,
        label: skill.title(exercise.problem).to_string(),
        note,
        ink,
    }
}

fn without_failure(exercise: &Exercise, attempt: &Attempt) -> Phrase {
    let Some(skill) = exercise.skill() else {
        return phrase!("practice-none-failed").quiet();
    };
    match attempt.results.get(&skill).map(|it| it.mark()) {
        Some(Mark::Passed) => phrase!("practice-skill-passed"),
        None if !skill.has_own_mazes() => phrase!("practice-skill-comes-last"),
        None if !attempt.is_over() => phrase!("practice-skill-to-come"),
        Some(Mark::Failed | Mark::Open) | None => phrase!("practice-skill-open"),
    }
}

fn after_a_pass(practice: &Practice, attempt: &Attempt, progress: &Progress) -> Vec<Phrase> {
    let count: usize = attempt.results.values().map(|it| it.passed).sum();
    let key = |name: &str| Phrase::from(name).strong().then("  ");
    let next = match practice.next_problem(progress) {
        Some(next) => key("n").then(phrase!("practice-offer-next", title = title(next))),
        None => phrase!("practice-all-passed"),
    };
    vec![
        phrase!("practice-passed-all", count = count).strong(),
        Phrase::default(),
        key("m").then(phrase!("practice-offer-model")),
        next,
    ]
}
