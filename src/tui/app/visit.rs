//! Stepping through a program's search on some other maze, and coming back with Esc.

use super::App;
use crate::editor::Document;
use crate::tui::action::{Action, AppAction};
use crate::tui::screens::{OwnProgram, OwnSearch};
use crate::tui::session::Camera;
use crate::words::word;

impl App {
    /// Whatever is on show now is kept as it is until Esc.
    pub fn visit_own_search(&mut self, document: Document, program: OwnProgram) {
        self.end_visit();
        let work = self.workspace_of(document, Camera::default());
        self.before_visit = Some(self.set_aside_for(work));
        self.screens
            .open_own(OwnSearch::of_program(program), &mut self.session);
    }

    pub(super) fn end_visit(&mut self) {
        if let Some(work) = self.before_visit.take() {
            self.exchange(work).files.remove_copy();
        }
    }

    /// Carries out, or refuses, an action that concerns the visit, and returns whether it did.
    pub(super) fn visit_takes(&mut self, action: Action) -> bool {
        match action {
            _ if self.before_visit.is_none() => false,
            Action::App(AppAction::Escape) if !self.screens.is_away_from_own() => {
                self.end_visit();
                true
            }
            Action::App(AppAction::Quit | AppAction::Interrupt) => {
                self.end_visit();
                false
            }
            _ => self.keeps_maze_fixed(action, word!("own-maze-is-fixed")),
        }
    }
}
