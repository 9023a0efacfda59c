//! The lesson borrows the playground, and gives it back as it was.

use super::App;
use super::workspace::Workspace;
use crate::editor::Document;
use crate::lesson::{CHAPTERS, Lesson, PageState, View, is_finished};
use crate::mistakes::Mistake;
use crate::progress::Change;
use crate::tui::action::{
    Action, AppAction, Direction, LessonAction, ModeKind, SearchAction, Travel,
};
use crate::tui::dialogs::chapters;
use crate::tui::screens::lesson::has_room_for_code;
use crate::tui::session::{Camera, Code, Pane, Setting};
use crate::words::{say, word};

pub(super) struct Learning {
    pub lesson: Lesson,
    set_aside: Workspace,
}

impl App {
    /// Carries out, or refuses, an action that concerns the lesson, and returns whether it did.
    pub(super) fn lesson_takes(&mut self, action: Action) -> bool {
        if let Action::Lesson(action) = action {
            self.run_lesson_action(action);
            return true;
        }
        if self.learning.is_none() {
            return false;
        }
        match action {
            Action::App(AppAction::Escape) => {
                self.show_page();
                true
            }
            Action::App(AppAction::Quit | AppAction::Interrupt) => {
                self.leave_lesson();
                false
            }
            _ => self.keeps_maze_fixed(action, word!("lesson-maze-is-fixed")),
        }
    }

    fn run_lesson_action(&mut self, action: LessonAction) {
        let Some(Learning { lesson, .. }) = &mut self.learning else {
            if action == LessonAction::Open {
                let (chapter, page) = self.bookmark;
                self.start_lesson(chapter, page);
            }
            return;
        };
        match (action, lesson.asking_mut()) {
            (LessonAction::Open, _) => {
                self.dialog = Some(chapters(lesson.chapter, &self.progress));
            }
            (LessonAction::Chapter(chapter), _) => self.open_page(Lesson::open(chapter, 0)),
            (LessonAction::Return, _) => self.show_page(),
            (LessonAction::Leave, _) => self.leave_lesson(),
            (LessonAction::Turn(Direction::Back), _) => {
                let previous = lesson.previous();
                self.open_page(previous);
            }
            (LessonAction::Turn(Direction::Forward), _) | (LessonAction::Confirm, None) => {
                let done = lesson.ends_chapter().then(|| CHAPTERS[lesson.chapter].name);
                match lesson.next() {
                    None => self.practise_after_lesson(),
                    next => self.open_page(next),
                }
                if let Some(chapter) = done {
                    self.remember(Change::ChapterDone(chapter));
                }
            }
            (LessonAction::Language(language), _) => {
                let page = Lesson::open(lesson.chapter, lesson.page);
                self.session.camera.code.language = language;
                self.open_page(page);
                self.remember(Change::LanguageChosen(language));
            }
            (LessonAction::Select(way), None) => {
                if let Some(sheet) = &mut lesson.sheet {
                    sheet.marked = way.cycle(sheet.marked, sheet.lines.len());
                }
            }
            (LessonAction::Confirm, Some(_)) => self.submit_answer(),
            (LessonAction::Choose(index), Some(asking)) if index < asking.choice_count() => {
                asking.selected = Some(index);
                self.submit_answer();
            }
            (LessonAction::Select(way), Some(asking)) if asking.choice_count() > 0 => {
                let count = asking.choice_count();
                asking.selected = Some(match (asking.selected, way) {
                    (Some(index), _) => way.cycle(index, count),
                    (None, Direction::Forward) => 0,
                    (None, Direction::Back) => count - 1,
                });
            }
            (LessonAction::Type(digit), Some(asking)) => asking.type_digit(digit),
            (LessonAction::Erase, Some(asking)) => {
                asking.digits.pop();
            }
            (
                LessonAction::Choose(_)
                | LessonAction::Select(_)
                | LessonAction::Type(_)
                | LessonAction::Erase,
                _,
            ) => {}
        }
    }

    fn submit_answer(&mut self) {
        if self.learning.as_mut().is_some_and(|it| it.lesson.submit()) {
            self.show_page();
        } else {
            self.session.message = Some(say!("lesson-answer-first"));
        }
    }

    /// Whether the lesson waits for a number to be typed.
    pub fn awaits_digits(&self) -> bool {
        self.learning.as_ref().is_some_and(|learning| {
            matches!(&learning.lesson.stage, PageState::Asking(asking) if asking.choice_count() == 0)
        })
    }

    /// Whoever has finished it is offered practice, rather than only its first page again.
    pub(super) fn start_lesson(&mut self, chapter: usize, page: usize) {
        self.open_page(Lesson::open(chapter, page));
        if (chapter, page) == (0, 0) && is_finished(&self.progress) {
            self.run(LessonAction::Open);
        }
    }

    /// Starts the lesson if need be.
    pub(super) fn open_page(&mut self, lesson: Option<Lesson>) {
        let mut notice = None;
        let mut language = self.session.camera.code.language;
        if self.learning.is_none() {
            notice = self.progress.load();
            language = self.progress.language().unwrap_or(language);
        }
        let Some(lesson) = lesson.and_then(|it| it.in_language(language)) else {
            return;
        };
        let set_aside = match self.learning.take() {
            Some(learning) => learning.set_aside,
            None => self.set_aside_for(self.workspace_for(&lesson)),
        };
        self.learning = Some(Learning { lesson, set_aside });
        self.session.camera.code.language = language;
        self.show_page();
        self.session.message = notice.or(self.session.message.take());
    }

    pub(super) fn leave_lesson(&mut self) {
        let Some(Learning { lesson, set_aside }) = self.learning.take() else {
            return;
        };
        self.bookmark = if lesson.is_last() {
            (0, 0)
        } else {
            (lesson.chapter, lesson.page)
        };
        self.exchange(set_aside).files.remove_copy();
        self.resize(self.window);
        self.session.message = Some(say!("lesson-left"));
    }

    /// Puts the playground where the page wants it, wherever the student has wandered.
    fn show_page(&mut self) {
        let Some(Learning { lesson, .. }) = &self.learning else {
            return;
        };
        let sight = lesson.sight();
        let (view, step) = (sight.view, sight.step);
        self.exchange(self.workspace_for(lesson))
            .files
            .remove_copy();
        self.resize(self.window);
        self.screens.enter(ModeKind::Search, &mut self.session);
        match view {
            View::Search => {}
            View::PlainSearch => self
                .screens
                .open_what_if(Mistake::VisitedByCell, &mut self.session),
            View::SwitchWithOr => self
                .screens
                .open_what_if(Mistake::OrNotXor, &mut self.session),
            View::Layers => self.run(SearchAction::Overview),
        }
        self.run(Travel::To(step));
    }

    fn workspace_for(&self, lesson: &Lesson) -> Workspace {
        let parsed = lesson.sight().parsed;
        let document = Document::new(&say!("hint-lesson"), parsed.maze.clone(), parsed.format);
        let pane = if lesson.allows_code_pane() && has_room_for_code(self.window) {
            Pane::Shown
        } else {
            Pane::Hidden
        };
        let setting = if lesson.has_taught_masks() {
            Setting::Lesson
        } else {
            Setting::LessonBeforeMasks
        };
        let camera = Camera {
            setting,
            code: Code {
                pane,
                ..self.session.camera.code
            },
            ..Camera::default()
        };
        self.workspace_of(document, camera)
    }
}
