//! Drawing a page's code over the playground.

use ratatui::layout::Rect;

use crate::lesson::Sheet;
use crate::mistakes::Kind;
use crate::tui::action::LessonAction;
use crate::tui::geometry::{inset, take_left, take_top};
use crate::tui::widgets::{Canvas, CodeLine, Running};
use crate::words::{Phrase, phrase};

/// The status line is covered, so its `message` goes in the top line.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, sheet: &Sheet, message: Option<&str>) {
    canvas.clear(area);
    canvas.targets.clear();

    let mut top = inset(take_top(&mut area, 1));
    match (message, sheet.language) {
        (Some(message), _) => drop(canvas.span(&mut top, message)),
        (None, Some(language)) => {
            canvas.language_tabs(&mut top, language, LessonAction::Language);
            take_left(&mut top, 2);
            canvas.phrase(&mut top, &phrase!("lesson-other-language").quiet());
        }
        (None, None) => drop(canvas.phrase(&mut top, &phrase!("lesson-outline").strong())),
    }
    if sheet.lines.len() < area.height.into() {
        take_top(&mut area, 1);
    }

    let lines = sheet
        .lines
        .iter()
        .enumerate()
        .map(|(number, text)| CodeLine {
            text,
            kind: Kind::Plain,
            running: if number == sheet.marked {
                Running::Now
            } else {
                Running::Done
            },
            value: Phrase::default(),
        });
    canvas.code(area, &Vec::from_iter(lines), 0, 0);
}
