//! What all screens share.

mod analysis;
mod camera;
mod estimating;
mod solution;
mod timeline;
mod walking;

use std::path::PathBuf;

use ratatui::layout::Rect;

pub(in crate::tui) use analysis::Analysis;
pub(in crate::tui) use camera::{Camera, Code, Pane, Setting};
pub(in crate::tui) use solution::{Answer, Solution};
pub(in crate::tui) use timeline::{Stop, Timeline};

use super::theme::Theme;
use crate::editor::{Document, Refusal, removals};
use crate::maze::Maze;
use crate::search::recording_budget;
use crate::words::say;

/// What an action has to tell the user, if anything.
pub(in crate::tui) type Remark = Option<String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouse {
    Captured,
    LeftToTerminal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum AnswerView {
    Shown,
    Hidden,
}

pub(crate) struct Options {
    pub theme: Theme,
    pub mouse: Mouse,
    pub memory_mib: usize,
    pub recovery_folder: PathBuf,
    pub progress_folder: PathBuf,
    /// Where practice writes its starters.
    pub solutions_folder: PathBuf,
}

pub(in crate::tui) struct Session {
    pub document: Document,
    pub analysis: Analysis,
    pub options: Options,
    /// Shown until the next key or click.
    pub message: Option<String>,
    /// The window, less any part that the lesson takes.
    pub screen: Rect,
    pub camera: Camera,
    pub answer_view: AnswerView,
}

impl Session {
    pub fn new(document: Document, options: Options, screen: Rect) -> Self {
        Self {
            analysis: Analysis::start(&document, options.memory_mib),
            document,
            options,
            message: None,
            screen,
            camera: Camera::default(),
            answer_view: AnswerView::Shown,
        }
    }

    pub fn maze(&self) -> &Maze {
        self.document.maze()
    }

    /// While a class guesses, no screen may give away the best route, its length, or that there is none.
    pub fn hides_answer(&self) -> bool {
        self.answer_view == AnswerView::Hidden
    }

    /// The analysis, unless the answer is hidden.
    pub fn revealed(&self) -> Option<&Analysis> {
        (!self.hides_answer()).then_some(&self.analysis)
    }

    pub fn toggle_answer(&mut self) {
        self.answer_view = match self.answer_view {
            AnswerView::Shown => AnswerView::Hidden,
            AnswerView::Hidden => AnswerView::Shown,
        };
        self.message = self.hides_answer().then(|| say!("answer-hidden"));
    }

    /// The MiB that a recorded search may take.
    pub fn trace_budget(&self) -> usize {
        recording_budget(self.options.memory_mib)
    }

    pub fn report(&mut self, outcome: Result<Remark, Refusal>) {
        match outcome {
            Ok(None) => {}
            Ok(Some(remark)) => self.message = Some(remark),
            Err(refusal) => self.message = Some(refusal.to_string()),
        }
    }

    pub fn is_analysis_stale(&self) -> bool {
        self.analysis.revision != self.document.revision()
    }

    /// Drops everything known about an older revision, which cancels its searches.
    pub fn analyse_again(&mut self) {
        if self.message.is_none() {
            self.message = removals(&self.analysis.maze, self.maze()).map(|gone| gone.to_string());
        }
        self.analysis = Analysis::start(&self.document, self.options.memory_mib);
    }
}
