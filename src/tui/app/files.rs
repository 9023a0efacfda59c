//! Saving, opening, pasting and recovering, with every question that keeps work from being lost.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{App, Intent, Purpose};
use crate::editor::{Document, Obstacle, SAMPLES, SaveRequest};
use crate::format::{self, Fault, Format, ReadError, ReadOptions, Warning, printable_path};
use crate::maze::{Position, count_of};
use crate::tui::dialog::{Choice, Dialog, Picker};
use crate::tui::event_loop::Ended;

/// What the user was about to do when unsaved work came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum After {
    Quit,
    New,
    Open,
}

#[derive(Clone, Debug)]
pub(in crate::tui) enum FileAction {
    Save(Option<After>),
    SaveTo(SaveRequest, Option<After>),
    AskWhereToSave(Option<After>),
    Proceed(After),
    Open {
        path: PathBuf,
        pad: bool,
    },
    OpenSample(usize),
    Paste {
        text: String,
        pad: bool,
    },
    Export {
        path: PathBuf,
        has_route: bool,
        may_replace: bool,
    },
    DeclinePadding,
    OfferRecovery,
    Recover,
    DiscardRecovery,
    PostponeRecovery,
}

fn pad_question(name: &str, error: &ReadError, yes: FileAction, no: Intent) -> Dialog {
    let text = format!(
        "{}\n\nShort rows can be filled with walls, so that you can repair it here.",
        error.report(name)
    );
    Choice::new("Open it padded with walls?", text)
        .option("p y", "Pad with walls", Intent::File(yes))
        .or_else("Cancel", no)
}

fn age(elapsed: Duration) -> String {
    match elapsed.as_secs() as usize {
        seconds @ 0..120 => count_of(seconds, "second"),
        seconds @ 120..7200 => count_of(seconds / 60, "minute"),
        seconds @ 7200..172_800 => count_of(seconds / 3600, "hour"),
        seconds => count_of(seconds / 86_400, "day"),
    }
}

impl App {
    pub(super) fn greet(&mut self, warnings: &[Warning], ragged: Option<ReadError>) {
        self.warn(warnings);
        match ragged {
            None => self.offer_recovery(true),
            Some(error) => {
                let decline = Intent::File(FileAction::DeclinePadding);
                self.dialog = Some(pad_question(
                    &self.document.name(),
                    &error,
                    FileAction::OfferRecovery,
                    decline,
                ));
            }
        }
        if self.document.is_new_file() {
            self.message.get_or_insert_with(|| {
                "There is no such file yet, so this is a blank maze; s saves it".into()
            });
        }
    }

    fn warn(&mut self, warnings: &[Warning]) {
        if let Some(warning) = warnings.first() {
            self.message = Some(format!("Line {}: {}", warning.line, warning.text));
        }
    }

    pub(super) fn leave_document(&mut self, after: After) {
        if !self.document.is_modified() {
            return self.run_file_action(FileAction::Proceed(after));
        }
        let question = Choice::new(
            "Unsaved work",
            format!("Save the changes to {} first?", self.document.name()),
        )
        .option("s y", "Save", Intent::File(FileAction::Save(Some(after))))
        .option("d n", "Discard", Intent::File(FileAction::Proceed(after)));
        self.dialog = Some(question.or_cancel());
    }

    pub(super) fn run_file_action(&mut self, action: FileAction) {
        match action {
            FileAction::Save(after) => match self.document.path() {
                Some(path) => self.save(
                    SaveRequest {
                        path: path.into(),
                        format: self.document.format(),
                        may_replace: false,
                    },
                    after,
                ),
                None => self.open_form(Purpose::SaveAs(after)),
            },
            FileAction::SaveTo(request, after) => self.save(request, after),
            FileAction::AskWhereToSave(after) => self.open_form(Purpose::SaveAs(after)),
            FileAction::Proceed(After::Quit) => self.ended = Some(Ended::Quit),
            FileAction::Proceed(After::New) => self.open_form(Purpose::New),
            FileAction::Proceed(After::Open) => {
                let folder = self
                    .document
                    .path()
                    .and_then(Path::parent)
                    .unwrap_or(Path::new(""));
                self.dialog = Some(Dialog::Picker(Picker::files(folder)));
            }
            FileAction::Open { path, pad } => self.open(path, pad),
            FileAction::OpenSample(index) => match Document::sample(&SAMPLES[index]) {
                Ok(document) => self.switch_to(document),
                Err(error) => {
                    self.dialog = Some(Choice::notice(
                        "Cannot open",
                        error.report(SAMPLES[index].name),
                    ))
                }
            },
            FileAction::Paste { text, pad } => self.paste(text, pad),
            FileAction::Export {
                path,
                has_route,
                may_replace,
            } => self.export(path, has_route, may_replace),
            FileAction::DeclinePadding => self.ended = Some(Ended::Declined),
            FileAction::OfferRecovery => self.offer_recovery(true),
            FileAction::Recover => self.recover(),
            FileAction::DiscardRecovery => {
                self.offered
                    .take()
                    .into_iter()
                    .for_each(|orphan| orphan.discard());
                self.offer_recovery(false);
            }
            FileAction::PostponeRecovery => self.offered = None,
        }
    }

    fn save(&mut self, request: SaveRequest, after: Option<After>) {
        let name = printable_path(&request.path);
        let obstacle = match self.document.save(&request) {
            Ok(()) => {
                self.recovery.clear();
                self.message = Some(format!(
                    "Saved {} as {}",
                    self.document.name(),
                    request.format
                ));
                return after
                    .into_iter()
                    .for_each(|after| self.run_file_action(FileAction::Proceed(after)));
            }
            Err(obstacle) => obstacle,
        };
        let retry = |request| Intent::File(FileAction::SaveTo(request, after));
        let replace = |title: &str, loss: &str| {
            let agreed = retry(SaveRequest {
                may_replace: true,
                ..request.clone()
            });
            Choice::new(title, format!("{name} {loss}")).replace_option(agreed)
        };
        let question = match obstacle {
            Obstacle::Misfit(misfit) => Choice::new(
                "Save as native?",
                format!("{misfit}. Native holds every maze."),
            )
            .option(
                "y",
                "Save as native",
                retry(SaveRequest {
                    format: Format::Native,
                    ..request.clone()
                }),
            ),
            Obstacle::AnotherFile => replace("Replace the file?", "exists already."),
            Obstacle::ChangedOnDisk => replace(
                "Replace the file?",
                "has changed on disk since it was opened.",
            ),
            Obstacle::ExtraText => replace(
                "Drop the other text?",
                "holds text besides the maze, which saving would drop.",
            ),
            Obstacle::Failed(error) => Choice::new(
                "Not saved",
                format!(
                    "Cannot save {name}: {error}.\nThe old file is untouched, and your edits are still here."
                ),
            ),
        };
        let elsewhere = Intent::File(FileAction::AskWhereToSave(after));
        self.dialog = Some(
            question
                .option("a", "Save elsewhere", elsewhere)
                .or_cancel(),
        );
    }

    pub(super) fn switch_to(&mut self, document: Document) {
        self.recovery.clear();
        self.document = document;
        (self.editing.cursor, self.editing.shows_route) = (Position::default(), false);
        self.start_afresh();
        self.message = None;
    }

    /// The maze has been replaced, so nothing about the old one's view holds.
    fn start_afresh(&mut self) {
        self.editing.reset(&mut self.document);
        self.zoom = None;
        self.notice_edits();
        self.follow();
    }

    fn open(&mut self, path: PathBuf, pad: bool) {
        let name = printable_path(&path);
        if path.exists() && !path.is_file() {
            // Reading a pipe or a device could wait for ever.
            return self.dialog = Some(Choice::notice(
                "Cannot open",
                format!("{name} is not a regular file"),
            ));
        }
        match Document::open(&path, ReadOptions { format: None, pad }) {
            Ok((document, warnings)) => {
                self.switch_to(document);
                self.warn(&warnings);
                self.offer_recovery(false);
            }
            Err(error) => self.refuse(
                "Cannot open",
                &name,
                &error,
                FileAction::Open { path, pad: true },
            ),
        }
    }

    fn paste(&mut self, text: String, pad: bool) {
        match format::read(text.as_bytes(), ReadOptions { format: None, pad }) {
            Ok(parsed) => {
                let (rows, cols) = (parsed.maze.rows(), parsed.maze.cols());
                self.editing.reset(&mut self.document);
                self.document.replace(parsed.maze, parsed.format);
                self.document.working_name = "pasted.txt".into();
                self.start_afresh();
                self.message = Some(format!(
                    "Pasted a {rows}x{cols} {} maze; u undoes it",
                    parsed.format
                ));
                self.warn(&parsed.warnings);
            }
            Err(error) => self.refuse(
                "Cannot read the paste",
                "paste",
                &error,
                FileAction::Paste { text, pad: true },
            ),
        }
    }

    fn refuse(&mut self, title: &str, name: &str, error: &ReadError, padded: FileAction) {
        self.dialog = Some(match error.fault {
            Fault::Ragged => pad_question(name, error, padded, Intent::Dismiss),
            _ => Choice::notice(title, error.report(name)),
        });
    }

    /// Work that never had a file is offered at a start with no file. Any other start mentions it.
    fn offer_recovery(&mut self, is_start: bool) {
        self.offered = self.recovery.orphan(self.document.path());
        if self.offered.is_none()
            && is_start
            && self.message.is_none()
            && self.recovery.orphan(None).is_some()
        {
            self.message = Some(
                "An unsaved maze with no file is waiting: run keymaze alone to recover it".into(),
            );
        }
        let Some(orphan) = &self.offered else { return };
        let name = if orphan.is_untitled {
            "a maze with no file".into()
        } else {
            self.document.name()
        };
        let text = format!(
            "Changes to {name} ({}x{}), made {} ago, were never saved.",
            orphan.maze.rows(),
            orphan.maze.cols(),
            age(orphan.written.elapsed().unwrap_or_default()),
        );
        let question = Choice::new("Recover unsaved work?", text)
            .option("r y", "Recover", Intent::File(FileAction::Recover))
            .option("d", "Discard", Intent::File(FileAction::DiscardRecovery));
        self.dialog = Some(question.or_else("Later", Intent::File(FileAction::PostponeRecovery)));
    }

    fn recover(&mut self) {
        let Some(orphan) = self.offered.take() else {
            return;
        };
        if orphan.is_untitled {
            self.switch_to(Document::new(
                Document::UNTITLED,
                self.maze().clone(),
                self.document.origin(),
            ));
        }
        self.recovery.adopt(orphan, &mut self.document);
        self.start_afresh();
        self.message = Some("Recovered; s saves it, u goes back".into());
    }
}
