//! What the user has done, kept from one run to the next in `progress.json`.
//!
//! A window never writes what it read earlier. It locks the file, reads it again, applies its own
//! changes and replaces it whole, so two windows lose nothing of each other's.

mod file;
mod record;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use record::Change;

use crate::format::{Format, printable, printable_path};
use crate::mistakes::Language;
use crate::words::say;
use file::Loaded;
use record::{RIGHTS, SavedProgress, level_name};

/// What the user should be told about the file, if anything.
pub(crate) type Notice = Option<String>;

pub(crate) struct Progress {
    path: PathBuf,
    record: SavedProgress,
    /// They count in this window, and are tried again with the next change.
    unsaved: Vec<Change>,
}

impl Progress {
    /// It is empty until `load` or `record`.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            path: folder.join("progress.json"),
            record: SavedProgress::default(),
            unsaved: Vec::new(),
        }
    }

    /// Takes in what this and other windows have saved.
    #[must_use]
    pub fn load(&mut self) -> Notice {
        // A valid file needs no lock to be read, so merely looking creates nothing.
        match file::read(&self.path) {
            Ok(Loaded::Valid(record)) if self.unsaved.is_empty() => {
                self.record = record;
                None
            }
            Ok(_) | Err(_) => self.merge(),
        }
    }

    #[must_use]
    pub fn record(&mut self, change: Change) -> Notice {
        self.record.apply(change);
        self.unsaved.push(change);
        self.merge()
    }

    fn merge(&mut self) -> Notice {
        self.try_merge().unwrap_or_else(|error| {
            Some(say!(
                "progress-not-saved",
                path = printable_path(&self.path),
                error = printable(&error.to_string())
            ))
        })
    }

    fn try_merge(&mut self) -> io::Result<Notice> {
        let _lock = file::lock(&self.path)?;
        let (saved, notice) = match file::read(&self.path)? {
            Loaded::Valid(record) => (record, None),
            Loaded::Damaged => {
                let path = printable_path(&file::set_aside(&self.path)?);
                let notice = say!("progress-damaged", path = path);
                // What this window read before the damage is still true.
                if self.record != SavedProgress::default() {
                    file::write(&self.path, &self.record)?;
                }
                (self.record.clone(), Some(notice))
            }
            Loaded::Newer(record) => {
                self.start_from(record);
                let path = printable_path(&self.path);
                return Ok(Some(say!("progress-newer", path = path)));
            }
        };
        self.start_from(saved.clone());
        if self.record != saved {
            file::write(&self.path, &self.record)?;
        }
        self.unsaved.clear();
        Ok(notice)
    }

    fn start_from(&mut self, saved: SavedProgress) {
        self.record = saved;
        for &change in &self.unsaved {
            self.record.apply(change);
        }
    }

    pub fn has_passed(&self, problem: Format) -> bool {
        self.record.problems.contains(problem.name())
    }

    pub fn was_last_opened(&self, problem: Format) -> bool {
        self.record.problem.as_deref() == Some(problem.name())
    }

    pub fn has_done_chapter(&self, name: &str) -> bool {
        self.record.chapters.contains(name)
    }

    /// The fewest moves in which the user has won the level with this key.
    pub fn score(&self, key: u64) -> Option<usize> {
        self.record.levels.get(&level_name(key)).copied()
    }

    /// The one that was last chosen for practice.
    pub fn language(&self) -> Option<Language> {
        self.record.language.as_deref()?.parse().ok()
    }

    pub fn was_told_of_rights(&self) -> bool {
        self.record.notices.contains(RIGHTS)
    }
}
