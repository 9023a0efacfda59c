//! Copies of unsaved work that outlive a crash.
//!
//! Each running copy of the program has a slot of its own: `HASH-RANDOM.json`, where HASH stands
//! for the maze's path, and a `.lock` file that it keeps locked. The system drops the lock however
//! the process ends, so a slot that can be locked has lost its owner.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::atomic::{resolve, write_atomically};
use super::file_link::{Fingerprint, Stamp};
use super::{Document, Revision};
use crate::format::{self, Format, ReadOptions, printable_path};
use crate::maze::Maze;

const VERSION: u64 = 1;

/// Where keymaze keeps what it remembers from one run to the next.
pub(crate) fn state_folder() -> PathBuf {
    let state = dirs::state_dir().or_else(dirs::data_local_dir);
    state.unwrap_or_else(std::env::temp_dir).join("keymaze")
}

/// What a slot's `.json` file holds.
#[derive(Serialize, Deserialize)]
struct SavedWork {
    /// Of the file as the work's owner last knew it.
    fingerprint: Option<u64>,
    /// The name of the format that the maze came in.
    #[serde(default)]
    format: String,
    /// In the native format.
    maze: String,
    path: Option<String>,
    version: u64,
}

struct Slot {
    data: PathBuf,
    lock: File,
}

impl Slot {
    fn create(folder: &Path, prefix: &str) -> io::Result<Self> {
        let mut folders = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folders, 0o700);
        folders.recursive(true).create(folder)?;
        let (lock, path) = tempfile::Builder::new()
            .prefix(prefix)
            .suffix(".lock")
            .tempfile_in(folder)?
            .keep()?;
        // Without locks the work is still kept; it is only offered too eagerly.
        let _ = lock.try_lock();
        Ok(Self {
            data: path.with_extension("json"),
            lock,
        })
    }

    fn claim(data: PathBuf) -> Option<Self> {
        // Windows cannot lock a file that is open only for appending.
        let lock = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(data.with_extension("lock"))
            .ok()?;
        (!matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
            .then_some(Self { data, lock })
    }

    fn remove(self) {
        let _ = fs::remove_file(&self.data);
        drop(self.lock);
        let _ = fs::remove_file(self.data.with_extension("lock"));
    }
}

/// Unsaved work whose owner is gone. Dropping this leaves it for another time.
pub(crate) struct Orphan {
    slot: Slot,
    pub maze: Maze,
    origin: Format,
    /// The file as the work's owner last knew it.
    on_disk: Option<Fingerprint>,
    pub is_untitled: bool,
    pub written: SystemTime,
}

impl Orphan {
    /// A file that cannot be read, a later version's included, is left alone.
    fn read(slot: Slot) -> Option<Self> {
        let record: SavedWork = serde_json::from_slice(&fs::read(&slot.data).ok()?).ok()?;
        if record.version != VERSION {
            return None;
        }
        let options = ReadOptions::exactly(Format::Native);
        Some(Self {
            maze: format::read(record.maze.as_bytes(), options).ok()?.maze,
            origin: Format::named(&record.format).unwrap_or(Format::Native),
            on_disk: record.fingerprint.map(Fingerprint),
            is_untitled: record.path.is_none(),
            written: fs::metadata(&slot.data)
                .and_then(|facts| facts.modified())
                .ok()?,
            slot,
        })
    }

    pub fn discard(self) {
        self.slot.remove();
    }
}

pub(crate) struct Recovery {
    folder: PathBuf,
    slot: Option<Slot>,
    /// The unsaved revision that was last written, or that failed to be.
    kept: Option<Revision>,
}

/// How the names of a maze's slots begin.
pub(super) fn prefix(path: Option<&Path>) -> String {
    path.map_or("untitled-".into(), |path| {
        let Fingerprint(hash) = Fingerprint::of(resolve(path).as_os_str().as_encoded_bytes());
        format!("{hash:016x}-")
    })
}

impl Recovery {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            slot: None,
            kept: None,
        }
    }

    pub fn default_folder() -> PathBuf {
        state_folder().join("recovery")
    }

    pub fn is_behind(&self, document: &Document) -> bool {
        self.kept != document.is_modified().then(|| document.revision())
    }

    /// Writes the unsaved work, or removes the copy if there is none.
    pub fn catch_up(&mut self, document: &Document) -> io::Result<()> {
        if !document.is_modified() {
            self.clear();
            return Ok(());
        }
        self.kept = Some(document.revision());
        let slot = match self.slot.take() {
            Some(slot) if slot.data.exists() => slot,
            _ => Slot::create(&self.folder, &prefix(document.path()))?,
        };
        let on_disk = document.file.as_ref().and_then(|file| file.on_disk);
        let record = SavedWork {
            fingerprint: on_disk.map(|print| print.0),
            format: document.origin().name().into(),
            maze: format::write_native(document.maze()),
            path: document.path().map(|path| printable_path(&resolve(path))),
            version: VERSION,
        };
        write_atomically(&self.slot.insert(slot).data, &serde_json::to_vec(&record)?)
    }

    /// The work has been saved, or given up on purpose.
    pub fn clear(&mut self) {
        self.kept = None;
        if let Some(slot) = self.slot.take() {
            slot.remove();
        }
    }

    /// The newest lost work on a file, or on no file.
    pub fn orphan(&self, path: Option<&Path>) -> Option<Orphan> {
        let prefix = prefix(path);
        let entries = fs::read_dir(&self.folder).ok()?.flatten();
        let slots = entries.filter(|entry| {
            entry
                .file_name()
                .to_str()
                .is_some_and(|name| name.starts_with(&prefix) && name.ends_with(".json"))
        });
        slots
            .filter_map(|entry| Orphan::read(Slot::claim(entry.path())?))
            .max_by_key(|orphan| orphan.written)
    }

    /// Brings the work back as one undoable edit, and takes over its slot.
    pub fn adopt(&mut self, orphan: Orphan, document: &mut Document) {
        self.clear();
        document.replace(orphan.maze, orphan.origin);
        // If the file has changed since, saving must ask.
        if let Some(file) = &mut document.file {
            file.on_disk = orphan.on_disk;
            file.seen = Stamp::of(&file.path);
        }
        self.slot = Some(orphan.slot);
        self.kept = Some(document.revision());
    }
}
