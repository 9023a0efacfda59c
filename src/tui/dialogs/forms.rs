//! The playground's forms, and the values that their fields hold.

use std::path::PathBuf;

use super::browser::expand_home;
use super::form::OneOf;
use super::{Dialog, Field, Form, Picture, Purpose};
use crate::editor::Document;
use crate::format::{Format, write_letters};
use crate::generate::Style;
use crate::maze::{Goal, MAX_SIDE};
use crate::words::{Word, problem_of, say, word};

pub(in crate::tui) fn open(purpose: Purpose, document: &Document) -> Dialog {
    let maze = document.maze();
    let form = |title| Form::new(title, purpose);
    Dialog::Form(match purpose {
        Purpose::SaveAs(_) => form(word!("form-save-as"))
            .with_text(Field::File, document.suggested_path().display())
            .with_choice(document.format()),
        Purpose::New => form(word!("form-new"))
            .with_text(Field::Rows, 11)
            .with_text(Field::Columns, 21)
            .with_choice(None::<Style>)
            .with_text(Field::Keys, "")
            .with_text(Field::Items, "")
            .with_text(Field::Seed, "")
            .with_choice(Format::Native)
            .with_note(word!("form-new-note")),
        Purpose::SwapLetters => form(word!("form-swap"))
            .with_text(Field::Letters, "")
            .with_note(word!("form-swap-note")),
        Purpose::Export(picture) => form(word!("form-export"))
            .with_text(
                Field::File,
                document.likely_path().with_extension("svg").display(),
            )
            .with_choice(picture)
            .with_note(word!("form-export-note")),
        Purpose::Rules => form(word!("form-rules"))
            .with_text(Field::Title, &maze.settings.title)
            .with_choice(maze.settings.goal)
            .with_text(Field::Breaks, maze.settings.breaks)
            .with_text(Field::Jumps, maze.settings.jumps)
            .with_text(Field::Decoys, write_letters(maze.settings.decoys)),
        Purpose::Resize => form(word!("form-resize"))
            .with_text(Field::Rows, maze.rows())
            .with_text(Field::Columns, maze.cols()),
        Purpose::GoToStep => form(word!("form-go-to-step")).with_text(Field::Step, ""),
    })
}

impl Form {
    pub fn path(&self) -> Result<PathBuf, String> {
        match self.text(Field::File).trim() {
            "" => Err(say!("field-needs-file-name")),
            typed => Ok(expand_home(typed)),
        }
    }

    /// Rows and columns.
    pub fn sides(&self) -> Result<(usize, usize), String> {
        let rows = self.number(Field::Rows, 1..=MAX_SIDE)?;
        let cols = self.number(Field::Columns, 1..=MAX_SIDE)?;
        Ok((rows, cols))
    }
}

impl OneOf for Format {
    const FIELD: Field = Field::Format;

    fn all() -> Vec<Self> {
        Self::ALL.into()
    }

    fn label(self) -> String {
        self.name().into()
    }

    fn remark(self) -> Option<Word> {
        Some(problem_of(self))
    }
}

/// `None` is a blank maze.
impl OneOf for Option<Style> {
    const FIELD: Field = Field::Style;

    fn all() -> Vec<Self> {
        [None].into_iter().chain(Style::ALL.map(Some)).collect()
    }

    fn label(self) -> String {
        match self {
            Some(style) => style.name().into(),
            None => say!("option-blank"),
        }
    }
}

/// `None` leaves the goal to the maze.
impl OneOf for Option<Goal> {
    const FIELD: Field = Field::Goal;

    fn all() -> Vec<Self> {
        vec![None, Some(Goal::Exit), Some(Goal::Collect)]
    }

    fn label(self) -> String {
        match self {
            Some(goal) => goal.name().into(),
            None => say!("option-exit-if-any"),
        }
    }
}

impl OneOf for Picture {
    const FIELD: Field = Field::Picture;

    fn all() -> Vec<Self> {
        vec![Self::WithRoute, Self::MazeAlone, Self::Search, Self::Window]
    }

    fn label(self) -> String {
        match self {
            Self::WithRoute => say!("option-route-drawn"),
            Self::MazeAlone => say!("option-route-left-out"),
            Self::Search => say!("option-search"),
            Self::Window => say!("option-window"),
        }
    }
}
