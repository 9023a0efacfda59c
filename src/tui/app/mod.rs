//! Holds the whole state, and hands each event to whoever it is for.

mod actions;
mod background;
mod clipboard;
mod export;
mod forms;
mod keyboard;
mod lesson;
mod levels;
mod mouse;
mod practice;
mod visit;
mod workspace;

use crossterm::event::{Event, KeyEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use lesson::Learning;
use levels::{Levels, StartedFrom};
use workspace::Workspace;

use super::action::Target;
use super::dialogs::{Dialog, FileAction, HowOpened, Intent, Offer};
use super::files::{Ended, Files, Flow, Next, Opening, Welcome};
use super::screens::practice::Practice;
use super::screens::{self, OwnSearch, Screens, frame};
use super::session::{Mouse, Options, Session};
use super::widgets::Canvas;
use crate::progress::Progress;
use crate::words::word;

pub(in crate::tui) struct App {
    pub session: Session,
    pub screens: Screens,
    pub dialog: Option<Dialog>,
    /// Text for the terminal's clipboard.
    pub clipboard_request: Option<String>,
    pub ended: Option<Ended>,
    /// The whole terminal, of which the lesson may take a part.
    pub window: Rect,
    files: Files,
    progress: Progress,
    learning: Option<Learning>,
    practice: Option<Practice>,
    levels: Option<Levels>,
    /// What Esc goes back to, from a search on some other maze.
    before_visit: Option<Workspace>,
    /// The chapter and the page at which the lesson was left.
    bookmark: (usize, usize),
    /// What can be clicked in the last frame, topmost last.
    targets: Vec<(Rect, Target)>,
    /// What the held button came down on.
    pressed_on: Option<(Rect, Target)>,
}

impl App {
    pub fn new(opening: Opening, options: Options, window: Rect) -> Self {
        let mut app = Self {
            files: Files::new(options.recovery_folder.clone()),
            progress: Progress::in_folder(&options.progress_folder),
            session: Session::new(opening.document, options, window),
            screens: Screens::new(),
            dialog: None,
            clipboard_request: None,
            ended: None,
            window,
            learning: None,
            practice: None,
            levels: None,
            before_visit: None,
            bookmark: (0, 0),
            targets: Vec::new(),
            pressed_on: None,
        };
        let is_choosing = opening.choice.is_some();
        let greet = |app: &mut Self, what_if| {
            let how_opened = HowOpened::AtStart { what_if };
            let offer = opening.choice.map(|it| Offer::new(it, how_opened));
            let next = app.flow().greet(&opening.warnings, opening.ragged, offer);
            app.go_on(next);
        };
        match opening.welcome {
            Welcome::Plain => greet(&mut app, None),
            Welcome::Lesson(chapter) => app.start_lesson(chapter, 0),
            Welcome::Practice(start) => app.start_practice(start),
            Welcome::Levels(pack) => app.start_levels(pack, StartedFrom::CommandLine),
            // The mistake is shown once a maze is chosen.
            Welcome::WhatIf(mistake) if is_choosing => greet(&mut app, Some(mistake)),
            Welcome::WhatIf(mistake) => {
                greet(&mut app, None);
                app.screens.open_what_if(mistake, &mut app.session);
            }
            Welcome::Program(program) => {
                greet(&mut app, None);
                app.screens
                    .open_own(OwnSearch::of_program(program), &mut app.session);
            }
            Welcome::Record(record) => {
                greet(&mut app, None);
                let search = OwnSearch::of_record(*record, &app.session.document);
                app.screens.open_own(search, &mut app.session);
            }
        }
        app
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.on_key(key),
            Event::Mouse(mouse) if self.session.options.mouse == Mouse::Captured => {
                self.on_mouse(mouse)
            }
            Event::Paste(text) => self.on_paste(text),
            Event::Resize(width, height) => self.resize(Rect::new(0, 0, width, height)),
            _ => {}
        }
        self.notice_edits();
    }

    pub fn render(&mut self, buffer: &mut Buffer) {
        self.resize(buffer.area);
        let mut canvas = Canvas {
            buffer,
            theme: self.session.options.theme,
            targets: Vec::new(),
        };
        self.draw(&mut canvas);
        self.targets = canvas.targets;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut window = self.window;
        if frame::is_too_small(window) {
            frame::draw_too_small(canvas, &mut window);
            // A question must be answerable at any size, or the user could not quit.
            if let Some(Dialog::Choice(question)) = &self.dialog {
                canvas.paragraph(&mut window, &question.summary(), canvas.theme.strong());
            }
            return;
        }
        let escape = if self.before_visit.is_some() || self.screens.is_away_from_own() {
            word!("hint-go-back")
        } else {
            word!("hint-edit")
        };
        let screen = &self.screens.current;
        match (&self.levels, self.practice_on_show()) {
            (Some(levels), _) => {
                let level = (&levels.pack, levels.current);
                screens::level::draw(canvas, &self.session, screen, level, &self.progress);
            }
            (None, Some(practice)) => {
                let message = self.session.message.as_deref();
                screens::practice::draw(canvas, window, practice, &self.progress, message);
            }
            (None, None) => frame::draw(canvas, &self.session, screen, escape),
        }
        if let Some(learning) = &self.learning {
            let message = self.session.message.as_deref();
            screens::lesson::draw(canvas, window, &learning.lesson, &self.progress, message);
        }
        if let Some(dialog) = &self.dialog {
            dialog.draw(canvas, window);
        }
    }

    fn resize(&mut self, window: Rect) {
        self.window = window;
        let room = if self.learning.is_some() {
            screens::lesson::room_above(window)
        } else {
            window
        };
        if self.session.screen != room {
            self.session.screen = room;
            self.screens.current.follow(&mut self.session);
        }
    }

    fn notice_edits(&mut self) {
        self.screens.notice_edits(&mut self.session);
        self.files.schedule_copy(&self.session.document);
    }

    /// Closes the dialog, and does what it led to.
    fn carry_out(&mut self, intent: Intent) {
        let dialog = self.dialog.take();
        match intent {
            Intent::Dismiss => {}
            Intent::Run(action) => self.run(action),
            Intent::File(action) => self.run_file_action(action),
            Intent::Submit => {
                if let Some(Dialog::Form(form)) = dialog {
                    self.submit(form);
                }
            }
        }
    }

    fn flow(&mut self) -> Flow<'_> {
        Flow {
            files: &mut self.files,
            session: &mut self.session,
            screens: &mut self.screens,
        }
    }

    fn run_file_action(&mut self, action: FileAction) {
        let next = self.flow().run(action);
        self.go_on(next);
    }

    fn go_on(&mut self, next: Next) {
        match next {
            Next::Done => {}
            Next::Ask(dialog) => self.dialog = Some(dialog),
            Next::End(ended) => self.ended = Some(ended),
        }
    }
}

/// However the playground ends, a panic included, work that was not given up on purpose is kept.
impl Drop for App {
    fn drop(&mut self) {
        self.leave_levels();
        self.leave_lesson();
        self.end_visit();
        if self.ended.is_some() {
            self.files.remove_copy();
        } else {
            self.files.write_last_copy(&self.session.document);
        }
    }
}
