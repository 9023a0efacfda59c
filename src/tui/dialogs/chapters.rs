//! The list of the lesson's chapters.

use super::picker::Entry;
use super::{Dialog, Picker};
use crate::lesson::{CHAPTERS, is_finished};
use crate::progress::Progress;
use crate::tui::action::{AppAction, LessonAction};
use crate::words::{say, word};

/// It opens on the current chapter, or on practice once every chapter is done.
pub(in crate::tui) fn chapters(current: usize, progress: &Progress) -> Dialog {
    let mut entries = Vec::new();
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let done = progress
            .has_done_chapter(chapter.name)
            .then(|| say!("lesson-chapter-done"));
        let here = (index == current).then(|| say!("lesson-chapter-here"));
        let label = say!(
            "lesson-chapter-entry",
            number = index + 1,
            title = chapter.title
        );
        let note = Vec::from_iter(done.into_iter().chain(here)).join(", ");
        entries.push(Entry::new(label, LessonAction::Chapter(index)).noted(note));
    }
    entries.push(Entry::new(say!("lesson-practise"), AppAction::Practise));
    entries.push(Entry::new(say!("lesson-leave"), LessonAction::Leave));
    let advice = word!("lesson-chapters-advice");
    let mut picker = Picker::new(word!("lesson-chapters"), advice, entries);
    picker.selected = if is_finished(progress) {
        CHAPTERS.len()
    } else {
        current
    };
    Dialog::Picker(picker)
}
