//! Saving, opening, pasting, exporting and recovering, with every question that keeps work from
//! being lost.

mod export;
mod open;
mod photo;
mod recover;
mod reload;
mod save;

use std::path::{Path, PathBuf};
use std::time::Instant;

use export::PendingExport;
pub(in crate::tui) use photo::photo;
pub(in crate::tui) use reload::WATCH_INTERVAL;

use super::dialogs::{After, Browser, Choice, Dialog, FileAction, Purpose, forms};
use super::screens::{OwnProgram, OwnRecord, Screens};
use super::session::Session;
use crate::editor::{Contents, Document, Orphan, Recovery};
use crate::format::{Format, Parsed, ReadError, Warning};
use crate::levels::Pack;
use crate::maze::Position;
use crate::mistakes::{Language, Mistake};
use crate::words::Word;

/// What the playground starts with.
pub(crate) struct Opening {
    pub document: Document,
    pub warnings: Vec<Warning>,
    /// The file is ragged and `document` is its padded copy, which the user has yet to accept.
    pub ragged: Option<ReadError>,
    /// The file has several mazes or readings, and `document` is the first.
    pub choice: Option<Contents>,
    pub welcome: Welcome,
}

#[derive(Clone, Debug)]
pub(crate) enum Welcome {
    Plain,
    /// Opens this chapter, counted from 0. Lost work waits for another start.
    Lesson(usize),
    Practice(PracticeStart),
    Levels(Pack),
    WhatIf(Mistake),
    Program(OwnProgram),
    Record(Box<OwnRecord>),
}

/// With neither, practice starts at the list and in the language that was last chosen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PracticeStart {
    pub problem: Option<Format>,
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ended {
    Quit,
    /// The user would not have the ragged file padded.
    Declined,
    #[cfg(unix)]
    Signal(i32),
}

/// Where a step of a flow leads.
#[must_use]
#[allow(
    clippy::large_enum_variant,
    reason = "one is made for each command, and none is kept"
)]
pub(in crate::tui) enum Next {
    Done,
    Ask(Dialog),
    End(Ended),
}

impl Next {
    fn notice(title: Word, text: String) -> Self {
        Self::Ask(Choice::notice(title, text))
    }
}

/// What the flows remember from one step to the next.
pub(in crate::tui) struct Files {
    recovery: Recovery,
    recovery_due: Option<Instant>,
    /// The lost work that the open dialog asks about.
    offered: Option<Orphan>,
    exports: Vec<PendingExport>,
    /// A pasted maze that waits for an answer about unsaved work.
    pasted: Option<Parsed>,
}

impl Files {
    pub fn new(recovery_folder: PathBuf) -> Self {
        Self {
            recovery: Recovery::new(recovery_folder),
            recovery_due: None,
            offered: None,
            exports: Vec::new(),
            pasted: None,
        }
    }
}

/// A flow is a file command with the questions that it leads to. This is all that one may change.
pub(in crate::tui) struct Flow<'a> {
    pub files: &'a mut Files,
    pub session: &'a mut Session,
    pub screens: &'a mut Screens,
}

impl Flow<'_> {
    pub fn run(&mut self, action: FileAction) -> Next {
        match action {
            FileAction::Leave(after) => self.leave(after),
            FileAction::Proceed(after) => self.proceed(after),
            FileAction::Save(after) => self.save(after),
            FileAction::SaveTo(request, after) => self.save_to(request, after),
            FileAction::AskWhereToSave(after) => self.ask(Purpose::SaveAs(after)),
            FileAction::Open(path, short_rows) => self.open(path, short_rows),
            FileAction::OpenSample(index) => self.open_sample(index),
            FileAction::Paste(text, short_rows) => self.paste(text, short_rows),
            FileAction::Choose(offer) => self.choose(offer),
            FileAction::Take(offer, index) => self.take(&offer, index),
            FileAction::Export(export, overwrite) => self.export(export, overwrite),
            FileAction::Reload => self.reload(),
            FileAction::DeclinePadding => Next::End(Ended::Declined),
            FileAction::OfferRecovery => self.offer_recovery_at_start(),
            FileAction::Recover => self.recover(),
            FileAction::DiscardRecovery => self.discard_recovery(),
            FileAction::PostponeRecovery => {
                self.files.offered = None;
                Next::Done
            }
        }
    }

    fn ask(&self, purpose: Purpose) -> Next {
        Next::Ask(forms::open(purpose, &self.session.document))
    }

    fn proceed(&mut self, after: After) -> Next {
        match after {
            After::Quit if self.files.is_exporting() => Next::Ask(export::quit_question()),
            After::Quit | After::QuitWithoutExport => Next::End(Ended::Quit),
            After::Paste => self.take_pasted(),
            After::New => self.ask(Purpose::New),
            After::Example(mistake) => {
                self.switch_to(Document::example(mistake));
                self.screens.open_what_if(mistake, self.session);
                Next::Done
            }
            After::Open => {
                let folder = self.session.document.path().and_then(Path::parent);
                let browser = Browser::new(folder.unwrap_or(Path::new("")));
                Next::Ask(Dialog::Browser(browser))
            }
        }
    }

    pub fn switch_to(&mut self, document: Document) {
        self.files.recovery.clear();
        self.session.document = document;
        let editing = self.screens.editing_mut();
        editing.cursor = Position::default();
        editing.shows_route = false;
        self.start_afresh();
        self.session.message = None;
    }

    /// The maze has been replaced, so nothing about the old one's view holds.
    fn start_afresh(&mut self) {
        self.screens.editing_mut().reset(&mut self.session.document);
        self.session.camera.zoom = None;
        self.screens.notice_edits(self.session);
        self.screens.forget_step();
        self.screens.current.follow(self.session);
    }
}
