//! Drawing a page's code over the playground.

use ratatui::layout::Rect;

use crate::lesson::Sheet;
use crate::mistakes::Kind;
use crate::tui::action::LessonAction;
use crate::tui::geometry::{inset, take_left, take_top};
use crate::tui::widgets::{Canvas, CodeLine, Running, wrapped};
use crate::words::{Phrase, phrase};

/// The status line is covered, so its `message` goes beside the tabs, or under them.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, sheet: &Sheet, message: Option<&str>) {
    canvas.clear(area);
    canvas.targets.clear();

    let mut top = inset(take_top(&mut area, 1));
    let note = match sheet.language {
        Some(language) => {
            canvas.language_tabs(&mut top, language, LessonAction::Language);
            phrase!("lesson-other-language").quiet()
        }
        None => {
            canvas.phrase(&mut top, &phrase!("lesson-outline").strong());
            Phrase::default()
        }
    };
    take_left(&mut top, 2);
    let note = message.map_or(note, Phrase::from);
    if !canvas.phrase(&mut top, &note) {
        let lines = wrapped(&note, inset(area).width);
        canvas.lines(&mut inset(take_top(&mut area, lines.len() as u16)), lines);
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
