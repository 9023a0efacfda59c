//! Hands each action to whoever carries it out.

use super::App;
use super::lesson::Learning;
use crate::lesson::Lesson;
use crate::tui::action::{Action, AppAction, EditAction, ModeKind, SearchAction, Travel};
use crate::tui::dialogs::{
    After, Dialog, FileAction, Help, Purpose, WhatIfList, menu, offer_example,
};
use crate::tui::files::PracticeStart;
use crate::tui::screens::Screen;
use crate::tui::screens::edit::Gesture;
use crate::words::{Lang, say};

/// How many actions may wait for a search to finish.
const MAX_WAITING: usize = 4096;

impl App {
    pub fn run(&mut self, action: impl Into<Action>) {
        let action = action.into();
        if let Action::Practice(action) = action {
            return self.run_practice_action(action);
        }
        if let Action::Levels(action) = action {
            return self.run_level_action(action);
        }
        if self.lesson_takes(action) || self.visit_takes(action) {
            return;
        }
        let needs_steps = matches!(action, Action::Travel(_) | Action::Search(_));
        if needs_steps
            && self.timeline_length().is_none()
            && let Some(timeline) = self.screens.current.timeline_mut()
        {
            timeline.waiting.truncate(MAX_WAITING);
            timeline.waiting.push(action);
            return;
        }
        if let Action::App(action) = action {
            self.run_app_action(action);
        } else {
            let outcome = self.screens.current.run(action, &mut self.session);
            self.session.report(outcome);
            self.keep_score();
        }
        self.notice_edits();

        // Stepping leaves a view that the user has panned where it is.
        let is_stepping = matches!(action, Action::Travel(_));
        let is_pointing = matches!(action, Action::Travel(Travel::Point(_)));
        if is_pointing || !is_stepping {
            self.screens.current.follow(&mut self.session);
        }
    }

    fn run_app_action(&mut self, action: AppAction) {
        let mode = self.screens.current.kind();
        match action {
            AppAction::CycleMode(direction) => self.enter(mode.neighbour(direction)),
            AppAction::Enter(mode) => self.enter(mode),
            AppAction::Escape if self.screens.is_away_from_own() => self.enter(ModeKind::Search),
            AppAction::Escape => self.enter(ModeKind::Edit),
            AppAction::Confirm => self.confirm(),
            AppAction::Help => self.dialog = Some(Dialog::Help(Help::new(self.key_table()))),
            AppAction::Menu => self.dialog = Some(menu(mode)),
            AppAction::Save => self.run_file_action(FileAction::Save(None)),
            AppAction::SaveAs => self.open_form(Purpose::SaveAs(None)),
            AppAction::Open => self.run_file_action(FileAction::Leave(After::Open)),
            AppAction::New => self.run_file_action(FileAction::Leave(After::New)),
            AppAction::Interrupt if self.screens.editing().selection().is_some() => {
                self.run(EditAction::Copy);
            }
            AppAction::Quit | AppAction::Interrupt => {
                self.leave_levels();
                self.run_file_action(FileAction::Leave(After::Quit))
            }
            AppAction::Zoom => self.screens.current.next_zoom(&mut self.session),
            AppAction::ToggleAnswer => self.session.toggle_answer(),
            AppAction::CopyText => self.copy_text(),
            AppAction::Export => self.open_form(Purpose::Export(self.likely_picture())),
            AppAction::Rules => self.open_form(Purpose::Rules),
            AppAction::Resize => self.open_form(Purpose::Resize),
            AppAction::SwapLetters => self.open_form(Purpose::SwapLetters),
            AppAction::SwitchLanguage => self.switch_language(),
            AppAction::PlayFromCursor => self.screens.play_from_cursor(&mut self.session),
            AppAction::GoToStep => self.open_form(Purpose::GoToStep),
            AppAction::Practise => self.start_practice(PracticeStart::default()),
            AppAction::Mistakes => self.list_mistakes(),
            AppAction::OfferExample(mistake) => self.dialog = Some(offer_example(mistake)),
        }
    }

    fn switch_language(&mut self) {
        Lang::current().other().choose_for_thread();
        // A page of the lesson keeps the words that it was opened in.
        if let Some(Learning { lesson, .. }) = &self.learning {
            self.open_page(Lesson::open(lesson.chapter, lesson.page));
        }
    }

    fn enter(&mut self, mode: ModeKind) {
        self.screens.enter(mode, &mut self.session);
    }

    fn list_mistakes(&mut self) {
        let Screen::Search(searching) = &self.screens.current else {
            self.screens.open_textbook(&mut self.session);
            self.session.message = Some(say!("own-left-for-textbook"));
            return;
        };
        if searching.mistake().is_some() {
            self.run(SearchAction::WhatIf(None));
            return;
        }
        let document = &self.session.document;
        let budget = self.session.trace_budget();
        let list = WhatIfList::new(
            document.maze(),
            document.origin(),
            budget,
            searching.last_mistake,
            self.session.answer_view,
        );
        self.dialog = Some(Dialog::WhatIf(list));
    }

    fn confirm(&mut self) {
        let editing = self.screens.editing_mut();
        if matches!(editing.gesture, None | Some(Gesture::Letter)) {
            self.enter(ModeKind::Search);
        } else {
            let finished = editing.finish(&mut self.session.document);
            self.session.report(finished);
        }
    }
}
