//! The forms: their fields, and what submitting each does.

use std::path::PathBuf;

use super::{After, App, FileAction};
use crate::editor::{Document, SaveRequest};
use crate::format::{Format, tidy_title};
use crate::maze::{Goal, MAX_BUDGET, MAX_SIDE, Settings};
use crate::tui::dialog::{Dialog, Form};
use crate::tui::input::{Command, Travel};

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum Purpose {
    SaveAs(Option<After>),
    New,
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

fn sides(form: &Form) -> Result<(usize, usize), String> {
    Ok((form.number("Rows", 1..=MAX_SIDE)?, form.number("Columns", 1..=MAX_SIDE)?))
}

impl App {
    pub(super) fn open_form(&mut self, purpose: Purpose) {
        let (maze, form) = (self.maze(), |title| Form::new(title, purpose));
        self.dialog = Some(Dialog::Form(match purpose {
            Purpose::SaveAs(_) => {
                with_format(form("Save as").text("File", self.document.likely_path().display()), self.document.format())
            }
            Purpose::New => form("New maze").text("Rows", 11).text("Columns", 21),
            Purpose::Rules => form("Rules")
                .text("Title", &maze.settings.title)
                .choice("Goal", GOALS.map(goal_name), goal_name(maze.settings.goal))
                .text("Breaks", maze.settings.breaks)
                .text("Jumps", maze.settings.jumps),
            Purpose::Resize => form("Resize").text("Rows", maze.rows()).text("Columns", maze.cols()),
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

    fn apply(&mut self, purpose: Purpose, form: &Form) -> Result<(), String> {
        self.editing.reset(&mut self.document);
        match purpose {
            Purpose::SaveAs(after) => {
                let format = Format::named(form.value("Format")).unwrap_or(Format::Native);
                self.run_file_action(FileAction::SaveTo(
                    SaveRequest { path: path(form)?, format, may_replace: false },
                    after,
                ));
            }
            Purpose::New => {
                let (rows, cols) = sides(form)?;
                self.switch_to(Document::new(Document::UNTITLED, Document::blank_maze(rows, cols), Format::Native));
            }
            Purpose::Rules => {
                let budget = |label| form.number(label, 0..=MAX_BUDGET);
                self.document.set_settings(Settings {
                    title: tidy_title(form.value("Title")),
                    goal: GOALS.into_iter().find(|&goal| goal_name(goal) == form.value("Goal")).flatten(),
                    breaks: budget("Breaks")?,
                    jumps: budget("Jumps")?,
                });
            }
            Purpose::Resize => {
                let (rows, cols) = sides(form)?;
                self.document.resize(rows, cols).map_err(|refusal| refusal.to_string())?;
                self.editing.reset(&mut self.document);
                self.follow();
            }
            Purpose::GoToStep => {
                let step = form.value("Step").trim().parse().map_err(|_| "Type a step number")?;
                self.run(Command::Travel(Travel::To(step)));
            }
        }
        Ok(())
    }
}
