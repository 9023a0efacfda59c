//! Drawing the panel. Where its text needs more lines it covers the playground, and is never cut.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{is_low_and_wide, sheet, usual_height};
use crate::lesson::{Answers, Asking, CHAPTERS, Lesson, PageState};
use crate::progress::Progress;
use crate::tui::action::{Direction, LessonAction};
use crate::tui::geometry::{inset, take_bottom, take_top};
use crate::tui::widgets::{Canvas, Chip, wrapped};
use crate::words::{Phrase, phrase, word};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 90;
const GAP: u16 = 2;

pub(in crate::tui) fn draw(
    canvas: &mut Canvas,
    window: Rect,
    lesson: &Lesson,
    progress: &Progress,
    message: Option<&str>,
) {
    let mut width = inset(window).width;
    if !is_low_and_wide(window) {
        width = width.min(WIDEST_TEXT);
    }
    let paragraphs = match &lesson.stage {
        PageState::Reading(paragraphs) => Vec::from_iter(paragraphs),
        PageState::Asking(asking) => [&asking.question.text]
            .into_iter()
            .chain(&asking.fault)
            .collect(),
    };
    let mut lines: Vec<Phrase> = paragraphs
        .into_iter()
        .flat_map(|paragraph| wrapped(paragraph, width))
        .collect();
    let usual = usize::from(usual_height(window));
    if let Some(recap) = &lesson.recap {
        let recap = wrapped(&recap.clone().quiet(), width);
        if 2 + recap.len() + lines.len() <= usual {
            lines.splice(0..0, recap);
        }
    }
    let answers = answers(canvas, lesson);
    // Pieces of code are compared best one under the other.
    let answers = if lesson.sheet.is_some() || 2 + lines.len() + answers.len() <= usual {
        answers.into_iter().map(|chip| vec![chip]).collect()
    } else {
        Chip::in_rows(answers, GAP, width)
    };
    let needed = 2 + lines.len() + answers.len();

    // Code gets any lines that it needs and the text does not.
    let code_lines = lesson.sheet.as_ref().map_or(0, |it| 1 + it.lines.len());
    let usual = usual.min(usize::from(window.height).saturating_sub(code_lines));
    let mut rest = window;
    let mut panel = take_bottom(&mut rest, needed.max(usual) as u16);
    canvas.clear(panel);
    canvas.buffer.set_style(panel, canvas.theme.panel());
    // Nothing that the panel hides may answer to the mouse.
    for (area, _) in &mut canvas.targets {
        *area = area.intersection(rest);
    }
    if let Some(sheet) = &lesson.sheet {
        sheet::draw(canvas, rest, sheet, message);
    }
    heading(canvas, take_top(&mut panel, 1), lesson, progress);
    hints(canvas, inset(take_bottom(&mut panel, 1)), lesson);
    let mut body = inset(panel);
    take_top(&mut body, u16::from(needed + 2 <= usual));
    canvas.lines(&mut body, lines);
    for row in answers {
        canvas.flow(&mut body, row, GAP);
    }
}

fn heading(canvas: &mut Canvas, bar: Rect, lesson: &Lesson, progress: &Progress) {
    let theme = canvas.theme;
    for x in bar.left()..bar.right() {
        canvas.put(x, bar.y, theme.pick('─', '-'), theme.quiet());
    }
    let title = phrase!(
        "lesson-heading",
        chapter = lesson.chapter + 1,
        chapters = CHAPTERS.len(),
        title = CHAPTERS[lesson.chapter].title
    );
    let mut page = phrase!(
        "lesson-page",
        page = lesson.page + 1,
        pages = lesson.page_count()
    );
    if progress.has_done_chapter(CHAPTERS[lesson.chapter].name) {
        page = phrase!("lesson-chapter-done").then(", ").then(page);
    }
    let padded = |text: Phrase| Phrase::from(" ").then(text).then(" ");
    let mut row = bar;
    canvas.phrase(&mut row, &padded(title).strong());
    let page = padded(page).quiet();
    canvas.at_right(&mut row, &page);
}

/// The choices, or the field to type in.
fn answers(canvas: &Canvas, lesson: &Lesson) -> Vec<Chip> {
    let theme = canvas.theme;
    let PageState::Asking(asking) = &lesson.stage else {
        return Vec::new();
    };
    match &asking.question.answers {
        Answers::Typed(number) => {
            let field = format!(" {:<9}", format!("{}_", asking.digits));
            let spans = vec![
                Span::styled(format!("{} ", number.prompt()), theme.strong()),
                Span::styled(field, theme.field()),
            ];
            vec![Chip::new(spans)]
        }
        Answers::OneOf(choices) => {
            let mut chips = Vec::new();
            for (index, choice) in choices.iter().enumerate() {
                let style = if asking.selected == Some(index) {
                    theme.chosen()
                } else {
                    Style::new()
                };
                let spans = vec![
                    Span::styled(format!("[{}]", index + 1), theme.strong().patch(style)),
                    Span::styled(format!(" {} ", choice.label), style),
                ];
                chips.push(Chip::new(spans).on_click(LessonAction::Choose(index)));
            }
            chips
        }
    }
}

/// The most needed come first, since the last give way.
fn hints(canvas: &mut Canvas, mut row: Rect, lesson: &Lesson) {
    use LessonAction::{Confirm, Leave, Open, Return, Turn};
    let hint = |keys: &str, word| canvas.key_hint(keys, word);
    let enter = |word| hint("Enter", word).on_click(Confirm);
    let mut chips = match &lesson.stage {
        PageState::Reading(_) if lesson.is_last() => vec![enter(word!("lesson-hint-finish"))],
        PageState::Reading(_) => vec![enter(word!("lesson-hint-next"))],
        // The last answer was wrong, and no other has been begun.
        PageState::Asking(asking) if asking.fault.is_some() && asking.is_blank() => vec![
            hint(&answer_keys(asking), word!("lesson-hint-again")),
            enter(word!("lesson-hint-reveal")),
        ],
        PageState::Asking(asking) => match asking.choice_count() {
            0 => vec![enter(word!("lesson-hint-answer"))],
            _ => vec![hint(&answer_keys(asking), word!("lesson-hint-answer"))],
        },
    };
    chips.push(hint("T", word!("lesson-hint-chapters")).on_click(Open));
    chips.push(hint("q", word!("lesson-hint-leave")).on_click(Leave));
    if lesson.sheet.is_none() {
        chips.push(hint("Left/Right", word!("lesson-hint-step")));
        chips.push(hint("Esc", word!("lesson-hint-return")).on_click(Return));
    } else if let PageState::Reading(_) = lesson.stage {
        chips.push(hint("Up/Down", word!("lesson-hint-line")));
    }
    chips.push(hint("PgUp", word!("lesson-hint-back")).on_click(Turn(Direction::Back)));
    chips.push(hint("PgDn", word!("lesson-hint-skip")).on_click(Turn(Direction::Forward)));
    canvas.flow(&mut row, chips, GAP);
}

fn answer_keys(asking: &Asking) -> String {
    match asking.choice_count() {
        0 => "0-9".into(),
        count => format!("1-{count}"),
    }
}
