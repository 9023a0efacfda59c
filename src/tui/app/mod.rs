//! The playground's state, and how input changes it.

mod background;
mod camera;
mod commands;
mod export;
mod files;
mod forms;
mod keyboard;
mod mouse;

use std::path::PathBuf;
use std::time::Instant;

use crossterm::event::{Event, KeyEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub(super) use files::{After, FileAction};
pub(super) use forms::Purpose;
pub(super) use mouse::Target;

use super::analysis::Analysis;
use super::dialog::Dialog;
use super::event_loop::Ended;
use super::input::Command;
use super::mode::{Editing, Mode};
use super::theme::Theme;
use super::view;
use super::viewport::Zoom;
use crate::editor::{Document, Orphan, Recovery};
use crate::format::{ReadError, Warning};
use crate::maze::{Maze, Position};

pub(crate) struct Options {
    pub theme: Theme,
    pub mouse: bool,
    pub memory_mib: usize,
    pub recovery_folder: PathBuf,
}

/// What the playground starts with.
pub(crate) struct Opening {
    pub document: Document,
    pub warnings: Vec<Warning>,
    /// The file is ragged and `document` is its padded copy, which the user has yet to accept.
    pub ragged: Option<ReadError>,
}

/// What a dialog leads to.
#[derive(Clone, Debug)]
pub(super) enum Intent {
    Dismiss,
    Run(Command),
    File(FileAction),
    Submit(Purpose),
}

pub(super) struct App {
    pub document: Document,
    pub mode: Mode,
    pub editing: Editing,
    pub dialog: Option<Dialog>,
    pub analysis: Analysis,
    /// Shown until the next key or click.
    pub message: Option<String>,
    pub options: Options,
    /// Text for the terminal's clipboard.
    pub clipboard_request: Option<String>,
    pub ended: Option<Ended>,
    pub screen: Rect,
    zoom: Option<Zoom>,
    camera: Position,
    /// What can be clicked in the last frame, topmost last.
    targets: Vec<(Rect, Target)>,
    /// What the held button came down on.
    held: Option<(Rect, Target)>,
    recovery: Recovery,
    recovery_due: Option<Instant>,
    /// The lost work that the open dialog asks about.
    offered: Option<Orphan>,
}

impl App {
    pub fn new(opening: Opening, options: Options, screen: Rect) -> Self {
        let mut app = Self {
            analysis: Analysis::start(&opening.document, options.memory_mib),
            document: opening.document,
            mode: Mode::Edit,
            editing: Editing::default(),
            dialog: None,
            message: None,
            recovery: Recovery::new(options.recovery_folder.clone()),
            options,
            clipboard_request: None,
            ended: None,
            screen,
            zoom: None,
            camera: Position::default(),
            targets: Vec::new(),
            held: None,
            recovery_due: None,
            offered: None,
        };
        app.greet(&opening.warnings, opening.ragged);
        app
    }

    pub fn maze(&self) -> &Maze {
        self.document.maze()
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.on_key(key),
            Event::Mouse(mouse) if self.options.mouse => self.on_mouse(mouse),
            Event::Paste(text) => self.on_paste(&text),
            Event::Resize(width, height) => self.resize(Rect::new(0, 0, width, height)),
            _ => {}
        }
        self.notice_edits();
    }

    pub fn render(&mut self, buffer: &mut Buffer) {
        self.resize(buffer.area);
        self.targets = view::draw(self, buffer);
    }

    fn carry_out(&mut self, intent: Intent) {
        let dialog = self.dialog.take();
        match (intent, dialog) {
            (Intent::Run(command), _) => self.run(command),
            (Intent::File(action), _) => self.run_file_action(action),
            (Intent::Submit(purpose), Some(Dialog::Form(form))) => self.submit(purpose, form),
            _ => {}
        }
    }
}

/// However the playground ends, a panic included, work that was not given up on purpose is kept.
impl Drop for App {
    fn drop(&mut self) {
        if self.ended.is_some() {
            self.recovery.clear();
        } else if self.recovery.is_behind(&self.document) {
            let _ = self.recovery.catch_up(&self.document);
        }
    }
}
