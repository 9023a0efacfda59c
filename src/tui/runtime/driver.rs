//! The playground with no terminal, for tests and benchmarks.

use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::editor::{Document, SAMPLES};
use crate::format::{self, Format};
use crate::levels;
use crate::maze::{Maze, Position};
use crate::search::{DEFAULT_MEMORY_MIB, Route};
use crate::tui::action::Travel;
use crate::tui::app::App;
use crate::tui::dialogs::{Dialog, Field};
use crate::tui::files::{Opening, Welcome};
use crate::tui::screens::{OwnProgram, OwnRecord, OwnSearch, Screen};
use crate::tui::session::{Mouse, Options, Solution};
use crate::tui::theme::{Colours, Glyphs, Shade, Theme};

/// A character, or a name such as `Enter`, `Ctrl-S` or `Alt-Shift-R`.
fn named_key(name: &str) -> Option<KeyEvent> {
    if let Ok(c) = name.parse() {
        return Some(KeyCode::Char(c).into());
    }
    let name = match name {
        "PgUp" => "PageUp",
        "PgDn" => "PageDown",
        "Shift-Tab" => "BackTab",
        other => other,
    };
    crokey::parse(name).ok().map(Into::into)
}

pub struct Playground {
    app: App,
    buffer: Buffer,
}

impl Playground {
    /// Recovery files, the progress file and starters go in `folder`.
    pub fn new(text: &str, size: (u16, u16), folder: &Path) -> anyhow::Result<Self> {
        let parsed = crate::agreement::parse(text)?;
        let document = Document::new("maze.txt", parsed.maze, parsed.format);
        Ok(Self::open(document, Welcome::Plain, size, folder))
    }

    /// As `keymaze play` does.
    pub fn play(path: Option<&Path>, size: (u16, u16), folder: &Path) -> anyhow::Result<Self> {
        let pack = match path {
            Some(path) => levels::read(path, format::ReadOptions::default())?,
            None => levels::built_in(),
        };
        anyhow::ensure!(!pack.levels.is_empty(), "{:?}", pack.left_out);
        let document = Document::sample(&SAMPLES[0])?;
        Ok(Self::open(document, Welcome::Levels(pack), size, folder))
    }

    fn open(
        document: Document,
        welcome: Welcome,
        (width, height): (u16, u16),
        folder: &Path,
    ) -> Self {
        let theme = Theme {
            colours: Colours::Full,
            shade: Shade::Dark,
            glyphs: Glyphs::Unicode,
        };
        let options = Options {
            theme,
            mouse: Mouse::Captured,
            memory_mib: DEFAULT_MEMORY_MIB,
            recovery_folder: folder.into(),
            progress_folder: folder.into(),
            solutions_folder: folder.into(),
        };
        let screen = Rect::new(0, 0, width, height);
        let opening = Opening {
            document,
            warnings: Vec::new(),
            ragged: None,
            choice: None,
            welcome,
        };
        Self {
            app: App::new(opening, options, screen),
            buffer: Buffer::empty(screen),
        }
    }

    /// Takes any of `0`, `16` or `256`; `dark` or `light`; `unicode` or `ascii`, as in `"256 light"`.
    /// What is not named stays as it is.
    pub fn set_theme(&mut self, names: &str) -> &mut Self {
        let theme = &mut self.app.session.options.theme;
        for name in names.split_whitespace() {
            match name {
                "0" => theme.colours = Colours::None,
                "16" => theme.colours = Colours::Sixteen,
                "256" => theme.colours = Colours::Full,
                "dark" => theme.shade = Shade::Dark,
                "light" => theme.shade = Shade::Light,
                "unicode" => theme.glyphs = Glyphs::Unicode,
                "ascii" => theme.glyphs = Glyphs::Ascii,
                _ => panic!("no part of a theme is named {name}"),
            }
        }
        self
    }

    /// `keymaze` is the real binary, as that of the tests cannot supervise a run.
    pub fn supervise_with(&self, keymaze: &Path) {
        crate::stress::supervise_with(keymaze);
    }

    pub fn set_memory(&mut self, mib: usize) {
        self.app.session.options.memory_mib = mib;
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event);
    }

    /// Presses keys by name, with no waiting. `NAME*N` repeats one.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let repeated = word
                .rsplit_once('*')
                .and_then(|(name, times)| Some((name, times.parse().ok()?)));
            let (name, times) = repeated.unwrap_or((word, 1));
            let key = named_key(name).unwrap_or_else(|| panic!("no key is named {name}"));
            for _ in 0..times {
                self.app.handle(Event::Key(key));
            }
        }
        self
    }

    /// The first character that answers to the mouse as this cell, if it is in view.
    pub fn place_of(&self, at: Position) -> Option<(u16, u16)> {
        let session = &self.app.session;
        let viewport = self.app.screens.current.viewport(session);
        let mut points = viewport.area.positions();
        points
            .find(|&point| viewport.cell_at(session.maze(), point) == Some(at))
            .map(Into::into)
    }

    /// The part of the window that the maze's cells cover, and whether that is all of them.
    pub fn maze_area(&self) -> (Rect, bool) {
        let session = &self.app.session;
        let viewport = self.app.screens.current.viewport(session);
        (
            viewport.area,
            viewport.cells == self.app.screens.current.maze(session).bounds(),
        )
    }

    /// As `--log` does. Returns whether the text holds a log.
    pub fn follow_log(&mut self, text: &str) -> bool {
        let record = OwnRecord::of_log("pops.log", text, &self.app.session.document);
        record
            .map(|record| self.show_record(|_, _| record))
            .is_some()
    }

    pub(crate) fn show_record(&mut self, make: impl FnOnce(&Maze, Format) -> OwnRecord) {
        let document = &self.app.session.document;
        let record = make(document.maze(), document.origin());
        let search = OwnSearch::of_record(record, &self.app.session.document);
        self.app.screens.open_own(search, &mut self.app.session);
    }

    /// Shows the search that `source` makes on the maze in `text`, until Esc.
    pub fn visit_own_search(&mut self, text: &str, source: &Path) -> anyhow::Result<()> {
        let parsed = crate::agreement::parse(text)?;
        let program = OwnProgram {
            source: source.into(),
            format: None,
        };
        let document = Document::new("visited.txt", parsed.maze, parsed.format);
        self.app.visit_own_search(document, program);
        Ok(())
    }

    pub fn seek(&mut self, step: usize) {
        self.app.run(Travel::To(step));
    }

    /// Waits for every search.
    pub fn settle(&mut self) -> &mut Self {
        loop {
            self.app.tick(Instant::now(), Duration::from_secs(1));
            if !self.app.is_busy() {
                return self;
            }
        }
    }

    /// Takes what the searches have found so far, and returns whether any is still running.
    pub fn look_in(&mut self) -> bool {
        self.app.tick(Instant::now(), Duration::from_millis(10));
        self.app.is_busy()
    }

    pub fn draw(&mut self) -> &Buffer {
        self.buffer.resize(self.app.window);
        self.buffer.reset();
        self.app.render(&mut self.buffer);
        &self.buffer
    }

    /// The settled screen as text.
    pub fn screen(&mut self) -> String {
        let buffer = self.settle().draw();
        let row = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            let mut x = 0;
            while let Some(cell) = cells.get(x) {
                line += cell.symbol();
                x += cell.symbol().width().max(1);
            }
            format!("{}\n", line.trim_end())
        };
        buffer
            .content
            .chunks(buffer.area.width.max(1).into())
            .map(row)
            .collect()
    }

    /// The settled screen as SVG.
    pub fn photo(&mut self) -> String {
        self.settle().app.photo()
    }

    /// The maze as native text.
    pub fn text(&self) -> String {
        format::write_native(self.app.session.maze())
    }

    pub fn steps(&self) -> Option<usize> {
        self.app.timeline_length()
    }

    /// The cells of the route that the screen has to show: in Play, that of the hint.
    pub fn route(&self) -> Vec<Position> {
        let route = if let Screen::Play(playing) = &self.app.screens.current {
            playing.hint.as_ref().and_then(Solution::route)
        } else {
            self.app.session.analysis.any_route()
        };
        route.into_iter().flat_map(Route::positions).collect()
    }

    pub fn tool_in_use(&self) -> String {
        format!("{:?}", self.app.screens.editing().tool_in_use())
    }

    pub fn cell_count(&self) -> usize {
        self.app.session.maze().area()
    }

    pub fn is_asking_for_a_path(&self) -> bool {
        matches!(&self.app.dialog, Some(Dialog::Form(form)) if form.has(Field::File))
            || matches!(self.app.dialog, Some(Dialog::Browser(_)))
    }

    /// What `Y` has asked the terminal to copy.
    pub fn take_copied(&mut self) -> Option<String> {
        self.app.clipboard_request.take()
    }

    pub fn has_ended(&self) -> bool {
        self.app.ended.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.app.next_tick(Instant::now()).is_none()
    }

    pub fn history_bytes(&self) -> usize {
        self.app.session.document.history_bytes()
    }

    /// What must hold after any event; the first thing that does not.
    pub fn broken_invariant(&self) -> Option<&'static str> {
        let app = &self.app;
        let maze = app.session.maze();
        let shown = app.screens.current.maze(&app.session);
        let timeline = app.screens.current.timeline();
        let checks = [
            (
                maze.contains(app.screens.editing().cursor),
                "the cursor is on the maze",
            ),
            (
                app.screens
                    .editing()
                    .selection()
                    .is_none_or(|region| maze.contains(region.last)),
                "the selection is on the maze",
            ),
            (
                shown.contains(app.screens.current.viewport(&app.session).cells.last),
                "the view is on the maze",
            ),
            (
                app.session.analysis.revision == app.session.document.revision(),
                "the answer is for this revision",
            ),
            (
                // While a search is being recorded, the step is only the one to reopen at.
                timeline
                    .zip(self.steps())
                    .is_none_or(|(it, steps)| it.step <= steps),
                "the step exists",
            ),
            (
                timeline
                    .and_then(|it| it.pointed_at())
                    .is_none_or(|at| shown.contains(at)),
                "the pointer is on the maze",
            ),
        ];
        checks
            .into_iter()
            .find(|(holds, _)| !holds)
            .map(|(_, what)| what)
    }
}
