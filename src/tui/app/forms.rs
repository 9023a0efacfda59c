//! The forms: their fields, and what submitting each does.

use std::path::PathBuf;

use super::{After, App, FileAction};
use crate::editor::{Document, SaveRequest};
use crate::format::{Format, tidy_title};
use crate::generate::{Request, Style, fresh_seed, puzzle};
use crate::maze::{Goal, MAX_BUDGET, MAX_SIDE, Settings};
use crate::tui::dialog::{Dialog, Form};
use crate::tui::input::{Command, Travel};

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum Purpose {
    SaveAs(Option<After>),
    New,
    Export,
    Rules,
    Resize,
    GoToStep,
}

const GOALS: [Option<Goal>; 3] = [None, Some(Goal::Exit), Some(Goal::Collect)];

fn with_format(form: Form, format: Format) -> Form {
    form.choice("Format", Format::ALL.map(Format::name), format.name())
}

fn goal_name(goal: Option<Goal>) -> &'static str {
    goal.map_or("exit if there is one", Goal::name)
}

fn path(form: &Form) -> Result<PathBuf, String> {
    match form.value("File").trim() {
        "" => Err("Give the file a name".into()),
        typed => Ok(crate::tui::dialog::expand_home(typed)),
    }
}

fn format(form: &Form) -> Format {
    Format::named(form.value("Format")).unwrap_or(Format::Native)
}

fn sides(form: &Form) -> Result<(usize, usize), String> {
    Ok((
        form.number("Rows", 1..=MAX_SIDE)?,
        form.number("Columns", 1..=MAX_SIDE)?,
    ))
}

impl App {
    pub(super) fn open_form(&mut self, purpose: Purpose) {
        let (maze, form) = (self.maze(), |title| Form::new(title, purpose));
        self.dialog = Some(Dialog::Form(match purpose {
            Purpose::SaveAs(_) => with_format(
                form("Save as").text("File", self.document.likely_path().display()),
                self.document.format(),
            ),
            Purpose::New => {
                let styles: Vec<&str> = ["blank"]
                    .into_iter()
                    .chain(Style::ALL.map(Style::name))
                    .collect();
                let sized = form("New maze")
                    .text("Rows", 11)
                    .text("Columns", 21)
                    .choice("Style", styles, "blank");
                with_format(
                    sized.text("Keys", "").text("Items", "").text("Seed", ""),
                    Format::Native,
                )
                .note("A style, keys or items make a puzzle. Fields left empty are chosen for you.")
            }
            Purpose::Export => form("Export a picture")
                .text(
                    "File",
                    self.document.likely_path().with_extension("svg").display(),
                )
                .choice("Route", ["drawn", "left out"], "drawn"),
            Purpose::Rules => form("Rules")
                .text("Title", &maze.settings.title)
                .choice("Goal", GOALS.map(goal_name), goal_name(maze.settings.goal))
                .text("Breaks", maze.settings.breaks)
                .text("Jumps", maze.settings.jumps),
            Purpose::Resize => form("Resize")
                .text("Rows", maze.rows())
                .text("Columns", maze.cols()),
            Purpose::GoToStep => form("Go to step").text("Step", ""),
        }));
    }

    /// A form that is refused stays open, with the reason.
    pub(super) fn submit(&mut self, purpose: Purpose, mut form: Form) {
        if let Err(reason) = self.apply(purpose, &form) {
            form.error = Some(reason);
            self.dialog = Some(Dialog::Form(form));
        }
    }

    fn start_new(&mut self, form: &Form) -> Result<(), String> {
        let ((rows, cols), format) = (sides(form)?, format(form));
        let (keys, items, seed) = (
            form.optional("Keys")?,
            form.optional("Items")?,
            form.optional("Seed")?,
        );
        let wants_puzzle = keys.max(items).is_some_and(|count| count > 0) || seed.is_some();
        let Some(style) =
            Style::named(form.value("Style")).or(wants_puzzle.then_some(Style::Corridors))
        else {
            self.switch_to(Document::new(
                Document::UNTITLED,
                Document::blank_maze(rows, cols),
                format,
            ));
            return Ok(());
        };
        let request = Request {
            format,
            size: Some((rows, cols)),
            keys,
            items,
            style,
            seed: seed.unwrap_or_else(fresh_seed),
        };
        self.switch_to(Document::unsaved(
            puzzle(&request).map_err(|reason| reason.to_string())?,
            format,
        ));
        self.message = Some(format!("Generated from seed {}", request.seed));
        Ok(())
    }

    fn apply(&mut self, purpose: Purpose, form: &Form) -> Result<(), String> {
        self.editing.reset(&mut self.document);
        match purpose {
            Purpose::SaveAs(after) => {
                let format = format(form);
                self.run_file_action(FileAction::SaveTo(
                    SaveRequest {
                        path: path(form)?,
                        format,
                        may_replace: false,
                    },
                    after,
                ));
            }
            Purpose::New => self.start_new(form)?,
            Purpose::Export => {
                let has_route = form.value("Route") == "drawn";
                self.run_file_action(FileAction::Export {
                    path: path(form)?,
                    has_route,
                    may_replace: false,
                });
            }
            Purpose::Rules => {
                let budget = |label| form.number(label, 0..=MAX_BUDGET);
                self.document.set_settings(Settings {
                    title: tidy_title(form.value("Title")),
                    goal: GOALS
                        .into_iter()
                        .find(|&goal| goal_name(goal) == form.value("Goal"))
                        .flatten(),
                    breaks: budget("Breaks")?,
                    jumps: budget("Jumps")?,
                });
            }
            Purpose::Resize => {
                let (rows, cols) = sides(form)?;
                self.document
                    .resize(rows, cols)
                    .map_err(|refusal| refusal.to_string())?;
                self.editing.reset(&mut self.document);
                self.follow();
            }
            Purpose::GoToStep => {
                let step = form
                    .value("Step")
                    .trim()
                    .parse()
                    .map_err(|_| "Type a step number")?;
                self.run(Command::Travel(Travel::To(step)));
            }
        }
        Ok(())
    }
}
