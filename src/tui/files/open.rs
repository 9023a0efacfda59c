//! Taking in a maze: at the start, from a file or a sample, or pasted.

use std::path::PathBuf;

use crokey::key;

use super::{Flow, Next};
use crate::editor::{Document, SAMPLES};
use crate::format::{self, Fault, ReadError, ReadOptions, Warning, printable_path};
use crate::tui::dialogs::{Choice, FileAction, Intent, ShortRows};
use crate::words::{Word, say, word};

fn read_options(short_rows: ShortRows) -> ReadOptions {
    ReadOptions {
        pad: short_rows == ShortRows::PadWithWalls,
        ..ReadOptions::default()
    }
}

fn pad_question(name: &str, error: &ReadError, yes: FileAction, no: Intent) -> Next {
    let question = Choice::new(
        word!("ask-pad"),
        say!("ask-pad-text", report = error.report(name)),
    )
    .option(&[key!(p), key!(y)], word!("answer-pad"), Intent::File(yes));
    Next::Ask(question.or_else(word!("answer-cancel"), no))
}

fn refusal(title: Word, name: &str, error: &ReadError, padded: FileAction) -> Next {
    if error.fault == Fault::Ragged {
        pad_question(name, error, padded, Intent::Dismiss)
    } else {
        Next::Ask(Choice::notice(title, error.report(name)))
    }
}

impl Flow<'_> {
    /// What there is to say or ask about the document that the playground starts with.
    pub fn greet(&mut self, warnings: &[Warning], ragged: Option<ReadError>) -> Next {
        self.warn(warnings);
        let next = match ragged {
            None => self.offer_recovery_at_start(),
            Some(error) => {
                let decline = Intent::File(FileAction::DeclinePadding);
                pad_question(
                    &self.session.document.name(),
                    &error,
                    FileAction::OfferRecovery,
                    decline,
                )
            }
        };
        if self.session.document.is_new_file() && self.session.message.is_none() {
            self.session.message = Some(say!("told-new-file"));
        }
        next
    }

    fn warn(&mut self, warnings: &[Warning]) {
        if let Some(warning) = warnings.first() {
            self.session.message = Some(say!(
                "told-warning",
                line = warning.line,
                warning = warning.text.to_string()
            ));
        }
    }

    pub(super) fn open(&mut self, path: PathBuf, short_rows: ShortRows) -> Next {
        let name = printable_path(&path);
        let title = word!("notice-cannot-open");
        if path.exists() && !path.is_file() {
            // Reading a pipe or a device could wait for ever.
            return Next::Ask(Choice::notice(
                title,
                say!("notice-not-regular-file", name = name),
            ));
        }
        match Document::open(&path, read_options(short_rows)) {
            Ok((document, warnings)) => {
                self.switch_to(document);
                self.warn(&warnings);
                self.offer_recovery()
            }
            Err(error) => refusal(
                title,
                &name,
                &error,
                FileAction::Open(path, ShortRows::PadWithWalls),
            ),
        }
    }

    pub(super) fn open_sample(&mut self, index: usize) -> Next {
        let sample = &SAMPLES[index];
        match Document::sample(sample) {
            Ok(document) => {
                self.switch_to(document);
                Next::Done
            }
            Err(error) => Next::Ask(Choice::notice(
                word!("notice-cannot-open"),
                error.report(sample.name),
            )),
        }
    }

    pub(super) fn paste(&mut self, text: String, short_rows: ShortRows) -> Next {
        let parsed = match format::read(text.as_bytes(), read_options(short_rows)) {
            Ok(parsed) => parsed,
            Err(error) => {
                let padded = FileAction::Paste(text, ShortRows::PadWithWalls);
                return refusal(
                    word!("notice-cannot-paste"),
                    &say!("name-of-paste"),
                    &error,
                    padded,
                );
            }
        };
        let message = say!(
            "told-pasted",
            rows = parsed.maze.rows(),
            cols = parsed.maze.cols(),
            format = parsed.format
        );
        let document = &mut self.session.document;
        self.screens.editing_mut().reset(document);
        document.replace(parsed.maze, parsed.format);
        document.working_name = "pasted.txt".into();
        self.start_afresh();
        self.session.message = Some(message);
        self.warn(&parsed.warnings);
        Next::Done
    }
}
