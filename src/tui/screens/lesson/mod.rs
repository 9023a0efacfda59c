//! The lesson's panel, under whichever screen is up: its keys, its room and its drawing.

mod sheet;
mod view;

use crokey::key;
use ratatui::layout::Rect;
use strum::VariantArray;

pub(in crate::tui) use view::draw;

use crate::lesson::{Lesson, PageState};
use crate::mistakes::Language;
use crate::tui::action::{Direction, LessonAction, ModeKind};
use crate::tui::geometry::SMALLEST;
use crate::tui::keymap::{Key, character};

/// A heading, the text and a line of keys.
fn usual_height(window: Rect) -> u16 {
    if is_low_and_wide(window) {
        5
    } else {
        (window.height / 3).clamp(7, 9)
    }
}

/// As an editor's panel is. The text then runs across the window, to leave lines for the search.
fn is_low_and_wide(window: Rect) -> bool {
    window.height < 20 && window.width >= 120
}

/// In a smaller window, the code pane would crowd out what the pages speak of.
pub(in crate::tui) fn has_room_for_code(window: Rect) -> bool {
    window.width >= 120 && window.height >= 30
}

/// What the playground is laid out in. Its last line, the hints, lies under the panel, which has
/// hints of its own.
pub(in crate::tui) fn room_above(window: Rect) -> Rect {
    let height = window.height.saturating_sub(usual_height(window)) + 1;
    Rect {
        height: height.max(SMALLEST.height).min(window.height),
        ..window
    }
}

/// Any other key is the playground's.
pub(in crate::tui) fn action_of(key: Key, lesson: &Lesson, mode: ModeKind) -> Option<LessonAction> {
    if let PageState::Asking(asking) = &lesson.stage {
        let has_choices = asking.choice_count() > 0;
        let digit = character(key).filter(char::is_ascii_digit);
        if let Some(digit) = digit {
            return if has_choices {
                let number = digit.to_digit(10)? as usize;
                Some(LessonAction::Choose(number.checked_sub(1)?))
            } else {
                Some(LessonAction::Type(digit))
            };
        }
        // In Play the arrows walk.
        let selects = has_choices && (mode != ModeKind::Play || lesson.sheet.is_some());
        match key {
            key!(up) if selects => return Some(LessonAction::Select(Direction::Back)),
            key!(down) if selects => return Some(LessonAction::Select(Direction::Forward)),
            key!(backspace) if !has_choices => return Some(LessonAction::Erase),
            _ => {}
        }
    }
    if let Some(sheet) = &lesson.sheet {
        match (key, sheet.language) {
            (key!(up), _) => return Some(LessonAction::Select(Direction::Back)),
            (key!(down), _) => return Some(LessonAction::Select(Direction::Forward)),
            (key!(t), Some(language)) => {
                let next = Direction::Forward.next_of(Language::VARIANTS, language);
                return Some(LessonAction::Language(next));
            }
            _ => {}
        }
    }
    match key {
        key!(enter) => Some(LessonAction::Confirm),
        key!(pageup) => Some(LessonAction::Turn(Direction::Back)),
        key!(pagedown) => Some(LessonAction::Turn(Direction::Forward)),
        key!(esc) => Some(LessonAction::Return),
        key!(q) => Some(LessonAction::Leave),
        _ => None,
    }
}
