//! A maze being edited, and the file that it belongs to.

use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::contents::{Candidate, Contents};
use super::file_link::FileLink;
use super::history::{Content, Direction, History, Revision};
use super::samples::Sample;
use crate::format::{self, Format, ReadError, ReadOptions, ShortRows, printable_path};
use crate::maze::{Cell, Maze, Position, Settings};
use crate::mistakes::Mistake;

pub(crate) struct Document {
    pub(super) history: History,
    pub(super) file: Option<FileLink>,
    /// `None` if no revision is what the file holds.
    pub(super) saved: Option<Revision>,
    /// The name of a document that has no file yet.
    working_name: String,
    /// The document that this one was pasted over. Undo leads back to it.
    former: Option<Box<Self>>,
    /// The pasted document that undo came back from, and the revision that it came back to.
    pasted: Option<(Box<Self>, Revision)>,
}

impl Document {
    pub const UNTITLED: &str = "untitled.txt";

    pub fn new(name: &str, maze: Maze, origin: Format) -> Self {
        let history = History::new(Content {
            maze: Arc::new(maze),
            origin,
        });
        Self {
            saved: Some(history.revision()),
            history,
            file: None,
            working_name: name.into(),
            former: None,
            pasted: None,
        }
    }

    /// A maze that exists nowhere else, so that leaving it asks first.
    pub fn unsaved(maze: Maze, origin: Format) -> Self {
        Self {
            saved: None,
            ..Self::new(Self::UNTITLED, maze, origin)
        }
    }

    /// Gives way to a pasted maze, which is a new document with no file.
    pub fn paste(&mut self, maze: Maze, origin: Format) {
        let pasted = Self {
            working_name: "pasted.txt".into(),
            ..Self::unsaved(maze, origin)
        };
        self.former = Some(Box::new(mem::replace(self, pasted)));
    }

    /// Whether it holds edits that are in no file.
    pub fn has_unsaved_edits(&self) -> bool {
        self.is_modified() && self.history.has_edits()
    }

    pub fn sample(sample: &Sample) -> Result<Self, ReadError> {
        format::read(sample.text.as_bytes(), ReadOptions::default())
            .map(|parsed| Self::new(sample.name, parsed.maze, parsed.format))
    }

    /// The tiny maze that shows a mistake.
    pub fn example(mistake: Mistake) -> Self {
        let (maze, format) = mistake.example();
        Self::new(&format!("{}.txt", mistake.name()), maze, format)
    }

    /// A walled room, with a start and an exit in opposite corners.
    pub fn blank_maze(rows: usize, cols: usize) -> Maze {
        let floor = Cell::Floor.symbol();
        let wall = Cell::Wall.symbol();
        let margin = usize::from(rows.min(cols) >= 4);
        let mut symbols = vec![wall; rows * cols];
        for row in symbols.chunks_mut(cols).take(rows - margin).skip(margin) {
            row[margin..cols - margin].fill(floor);
        }
        let mut maze = Maze::from_symbols(cols, symbols, Settings::default());
        let exit = Position::new(rows - 1 - margin, cols - 1 - margin);
        let start = Position::new(margin, margin);
        maze.set(exit, Cell::Exit);
        if start == exit {
            maze.set(start, Cell::StartOnExit);
        } else {
            maze.set(start, Cell::Start);
        }
        maze
    }

    /// A blank maze that will be saved to `path`, where there is no file yet.
    pub fn create(path: &Path, format: Format) -> Self {
        let mut document = Self::new(Self::UNTITLED, Self::blank_maze(11, 17), format);
        document.file = Some(FileLink::new(
            path.into(),
            format,
            Arc::clone(document.maze()),
        ));
        document
    }

    /// One of the candidates of `contents`.
    pub fn open(contents: &Contents, candidate: &Candidate) -> Self {
        let parsed = &candidate.parsed;
        let mut document = Self::new(Self::UNTITLED, parsed.maze.clone(), parsed.format);
        document.file = contents.file.clone().map(|(path, fingerprint)| FileLink {
            on_disk: Some(fingerprint),
            index: candidate.index,
            options: parsed.options,
            ..FileLink::new(path, parsed.format, Arc::clone(document.maze()))
        });
        if parsed.options.short_rows == ShortRows::Padded {
            document.saved = None;
        }
        document
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.history.content().maze
    }

    /// The format that the maze came in.
    pub fn origin(&self) -> Format {
        self.history.content().origin
    }

    /// The format that saving uses unless it is told another.
    pub fn format(&self) -> Format {
        self.file.as_ref().map_or(self.origin(), |file| file.format)
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn is_new_file(&self) -> bool {
        self.file
            .as_ref()
            .is_some_and(|file| file.on_disk.is_none())
    }

    /// Where the document is, or would be, saved.
    pub fn likely_path(&self) -> PathBuf {
        self.path()
            .map_or_else(|| self.working_name.clone().into(), Path::to_path_buf)
    }

    pub fn name(&self) -> String {
        let path = self.likely_path();
        printable_path(path.file_name().map_or(&path, Path::new))
    }

    pub fn revision(&self) -> Revision {
        self.history.revision()
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.revision())
    }

    pub fn undo(&mut self) -> bool {
        if self.history.travel(Direction::Back) {
            return true;
        }
        let Some(former) = self.former.take() else {
            return false;
        };
        let pasted = mem::replace(self, *former);
        self.pasted = Some((Box::new(pasted), self.revision()));
        true
    }

    pub fn redo(&mut self) -> bool {
        let revision = self.revision();
        let Some((pasted, _)) = self.pasted.take_if(|(_, since)| *since == revision) else {
            return self.history.travel(Direction::Forward);
        };
        self.former = Some(Box::new(mem::replace(self, *pasted)));
        true
    }

    /// While this is on, edits make one undo together.
    pub fn set_grouping(&mut self, is_on: bool) {
        self.history.set_grouping(is_on);
    }

    pub fn history_bytes(&self) -> usize {
        self.history.heap_bytes()
    }
}
