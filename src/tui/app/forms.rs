//! What submitting each form does.

use super::App;
use crate::editor::{Document, SaveRequest};
use crate::format::{Format, read_letters, tidy_title};
use crate::generate::{Order, Request, Style, fresh_seed, puzzle};
use crate::maze::{Letter, MAX_BREAKS, MAX_JUMPS, Settings};
use crate::render::Overwrite;
use crate::tui::action::Travel;
use crate::tui::dialogs::{Dialog, Export, Field, FileAction, Form, Purpose, forms};
use crate::tui::screens::edit::{Before, EditKind};
use crate::words::say;

impl App {
    pub(super) fn open_form(&mut self, purpose: Purpose) {
        self.dialog = Some(forms::open(purpose, &self.session.document));
    }

    /// A form that is refused stays open, with the reason.
    pub(super) fn submit(&mut self, mut form: Form) {
        if let Err(reason) = self.apply(&form) {
            form.error = Some(reason);
            self.dialog = Some(Dialog::Form(form));
        }
    }

    fn apply(&mut self, form: &Form) -> Result<(), String> {
        self.screens.editing_mut().reset(&mut self.session.document);
        match form.purpose {
            Purpose::SaveAs(after) => {
                let request = SaveRequest {
                    path: form.path()?,
                    format: form.chosen(),
                    may_replace: false,
                };
                self.run_file_action(FileAction::SaveTo(request, after));
            }
            Purpose::New => self.start_new(form)?,
            Purpose::Export(_) => {
                let export = Export {
                    path: form.path()?,
                    content: self.content_of(form.chosen())?,
                };
                self.run_file_action(FileAction::Export(export, Overwrite::OwnFiles));
            }
            Purpose::Rules => self.session.document.set_settings(Settings {
                is_exit_walled: self.session.maze().settings.is_exit_walled,
                title: tidy_title(form.text(Field::Title)),
                goal: form.chosen(),
                breaks: form.number(Field::Breaks, 0..=MAX_BREAKS)?,
                jumps: form.number(Field::Jumps, 0..=MAX_JUMPS)?,
                decoys: read_letters(form.text(Field::Decoys))
                    .ok_or_else(|| say!("field-needs-letters"))?,
            }),
            Purpose::Resize => {
                let (rows, cols) = form.sides()?;
                self.session.message = self
                    .screens
                    .editing_mut()
                    .reshape(&mut self.session.document, EditKind::Resized, |document| {
                        document.resize(rows, cols)
                    })
                    .map_err(|refusal| refusal.to_string())?;
                self.screens.current.follow(&mut self.session);
            }
            Purpose::SwapLetters => {
                let typed = form
                    .text(Field::Letters)
                    .chars()
                    .filter(|c| ![' ', ','].contains(c));
                let [Some(one), Some(other)] = typed.map(Letter::named).collect::<Vec<_>>()[..]
                else {
                    return Err(say!("field-needs-two-letters"));
                };
                let document = &mut self.session.document;
                let before = Before::of(document);
                document.swap_letters(one, other);
                self.session.message = before.report(EditKind::Swapped(one, other), document);
            }
            Purpose::GoToStep => {
                let Ok(step) = form.text(Field::Step).trim().parse() else {
                    return Err(say!("field-needs-step"));
                };
                self.run(Travel::To(step));
            }
        }
        Ok(())
    }

    fn start_new(&mut self, form: &Form) -> Result<(), String> {
        let (rows, cols) = form.sides()?;
        let format: Format = form.chosen();
        let style: Option<Style> = form.chosen();
        let keys = form.optional(Field::Keys)?;
        let items = form.optional(Field::Items)?;
        let seed = form.optional(Field::Seed)?;
        let has_pickups = keys.unwrap_or(0) > 0 || items.unwrap_or(0) > 0;
        if style.is_none() && !has_pickups && seed.is_none() {
            let blank = Document::blank_maze(rows, cols);
            self.flow()
                .switch_to(Document::new(Document::UNTITLED, blank, format));
            return Ok(());
        }
        let request = Request {
            format,
            size: Some((rows, cols)),
            keys,
            items,
            style: style.unwrap_or(Style::Corridors),
            seed: seed.unwrap_or_else(fresh_seed),
            order: Order::default(),
        };
        let maze = puzzle(&request).map_err(|reason| reason.to_string())?;
        self.flow().switch_to(Document::unsaved(maze, format));
        self.session.message = Some(say!("told-generated", seed = request.seed));
        Ok(())
    }
}
