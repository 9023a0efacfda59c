//! Taking in a maze: at the start, from a file or a sample, or pasted.

use std::path::PathBuf;

use crokey::key;

use super::{Flow, Next};
use crate::editor::{Contents, Document, SAMPLES};
use crate::format::{Fault, ReadError, ReadOptions, ShortRows, Warning, printable_path};
use crate::mistakes::{Mistake, Rules};
use crate::tui::dialogs::{After, Choice, Dialog, FileAction, Gallery, HowOpened, Intent, Offer};
use crate::words::{Word, say, word};

fn read_options(short_rows: ShortRows) -> ReadOptions {
    ReadOptions {
        short_rows,
        ..ReadOptions::default()
    }
}

fn pad_question(name: &str, error: &ReadError, yes: FileAction, no: impl Into<Intent>) -> Next {
    let question = Choice::new(
        word!("ask-pad"),
        say!("ask-pad-text", report = error.report(name)),
    )
    .option(&[key!(p), key!(y)], word!("answer-pad"), yes);
    Next::Ask(question.or_else(word!("answer-cancel"), no))
}

fn refusal(title: Word, name: &str, error: &ReadError, padded: FileAction) -> Next {
    if error.fault == Fault::Ragged {
        pad_question(name, error, padded, Intent::Dismiss)
    } else {
        Next::notice(title, error.report(name))
    }
}

impl Flow<'_> {
    /// What there is to say or ask about the document that the playground starts with.
    pub fn greet(
        &mut self,
        warnings: &[Warning],
        ragged: Option<ReadError>,
        offer: Option<Offer>,
    ) -> Next {
        self.warn(warnings);
        let then = offer.map_or(FileAction::OfferRecovery, FileAction::Choose);
        let next = match ragged {
            None => self.run(then),
            Some(error) => {
                let decline = FileAction::DeclinePadding;
                pad_question(&self.session.document.name(), &error, then, decline)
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
            return Next::notice(title, say!("notice-not-regular-file", name = name));
        }
        match Contents::of_file(&path, read_options(short_rows)) {
            Ok(contents) => self.choose(Offer::new(contents, HowOpened::FromFile)),
            Err(error) => refusal(
                title,
                &name,
                &error,
                FileAction::Open(path, ShortRows::Padded),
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
            Err(error) => Next::notice(word!("notice-cannot-open"), error.report(sample.name)),
        }
    }

    pub(super) fn paste(&mut self, text: String, short_rows: ShortRows) -> Next {
        match Contents::of_text(text.as_bytes(), read_options(short_rows)) {
            Ok(contents) => self.choose(Offer::new(contents, HowOpened::Pasted)),
            Err(error) => {
                let padded = FileAction::Paste(text, ShortRows::Padded);
                refusal(
                    word!("notice-cannot-paste"),
                    &say!("name-of-paste"),
                    &error,
                    padded,
                )
            }
        }
    }

    pub(super) fn choose(&mut self, offer: Offer) -> Next {
        if offer.contents.needs_choice() {
            Next::Ask(Dialog::Gallery(Gallery::new(
                offer,
                self.session.answer_view,
            )))
        } else {
            self.take(&offer, 0)
        }
    }

    pub(super) fn take(&mut self, offer: &Offer, index: usize) -> Next {
        let Some(candidate) = offer.contents.sound(index) else {
            return Next::Done;
        };
        if let HowOpened::Pasted = offer.how_opened {
            self.files.pasted = Some(candidate.parsed.clone());
            return if self.session.document.has_unsaved_edits() {
                self.leave(After::Paste)
            } else {
                self.take_pasted()
            };
        }
        self.switch_to(Document::open(&offer.contents, candidate));
        self.warn(&candidate.parsed.warnings);
        let HowOpened::AtStart { what_if } = offer.how_opened else {
            return self.offer_recovery();
        };
        if let Some(mistake) = what_if {
            self.show_mistake(mistake);
        }
        self.offer_recovery_at_start()
    }

    fn show_mistake(&mut self, mistake: Mistake) {
        let document = &self.session.document;
        if mistake.applies_to(Rules::of_maze(document.maze(), document.origin())) {
            self.screens.open_what_if(mistake, self.session);
        } else {
            self.session.message = Some(say!("told-mistake-not-here", mistake = mistake.name()));
        }
    }

    pub(super) fn take_pasted(&mut self) -> Next {
        let Some(parsed) = self.files.pasted.take() else {
            return Next::Done;
        };
        let message = say!(
            "told-pasted",
            rows = parsed.maze.rows(),
            cols = parsed.maze.cols(),
            format = parsed.format
        );
        let document = &mut self.session.document;
        self.screens.editing_mut().reset(document);
        document.paste(parsed.maze, parsed.format);
        self.files.recovery.clear();
        self.start_afresh();
        self.session.message = Some(message);
        self.warn(&parsed.warnings);
        Next::Done
    }
}
