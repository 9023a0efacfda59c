//! Setting the user's maze aside while another is on show, and giving it back as it was.

use std::mem;

use super::App;
use crate::editor::Document;
use crate::tui::action::{Action, AppAction, ModeKind, SearchAction};
use crate::tui::files::Files;
use crate::tui::screens::Screens;
use crate::tui::session::{Analysis, Camera};
use crate::words::Word;

/// A maze and all that goes with it. Each has its own `files`, so that nothing done to a borrowed
/// maze can touch the recovery copy of the user's.
pub(super) struct Workspace {
    document: Document,
    analysis: Analysis,
    camera: Camera,
    screens: Screens,
    pub files: Files,
}

impl App {
    pub(super) fn workspace_of(&self, document: Document, camera: Camera) -> Workspace {
        let options = &self.session.options;
        Workspace {
            analysis: Analysis::start(&document, options.memory_mib),
            document,
            camera,
            screens: Screens::new(),
            files: Files::new(options.recovery_folder.clone()),
        }
    }

    /// Like `exchange`, but first writes the recovery copy of any unsaved edits.
    pub(super) fn set_aside_for(&mut self, work: Workspace) -> Workspace {
        self.screens.editing_mut().reset(&mut self.session.document);
        self.notice_edits();
        self.files.write_last_copy(&self.session.document);
        self.exchange(work)
    }

    /// Takes up `work`, and returns what was there.
    pub(super) fn exchange(&mut self, work: Workspace) -> Workspace {
        self.pressed_on = None;
        Workspace {
            document: mem::replace(&mut self.session.document, work.document),
            analysis: mem::replace(&mut self.session.analysis, work.analysis),
            camera: mem::replace(&mut self.session.camera, work.camera),
            screens: mem::replace(&mut self.screens, work.screens),
            files: mem::replace(&mut self.files, work.files),
        }
    }

    /// A borrowed maze is fixed. Returns whether `action` would have changed it, and so is dealt with.
    pub(super) fn keeps_maze_fixed(&mut self, action: Action, refusal: Word) -> bool {
        let mode = self.screens.current.kind();
        match action {
            Action::App(AppAction::CycleMode(way)) if mode.neighbour(way) == ModeKind::Edit => {
                self.screens
                    .enter(ModeKind::Edit.neighbour(way), &mut self.session);
            }
            Action::App(AppAction::OfferExample(mistake)) => {
                self.run(SearchAction::WhatIf(Some(mistake)));
            }
            Action::Edit(_)
            | Action::App(
                AppAction::Enter(ModeKind::Edit)
                | AppAction::Save
                | AppAction::SaveAs
                | AppAction::Open
                | AppAction::New
                | AppAction::Export
                | AppAction::Rules
                | AppAction::Resize
                | AppAction::SwapLetters,
            ) => self.session.message = Some(refusal.to_string()),
            _ => return false,
        }
        true
    }
}
