//! Reading and writing the progress file, which several windows may do at once.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::record::{SavedProgress, VERSION};
use crate::editor::write_keeping_identity;
use crate::words::say;

/// Another window holds the lock for a moment, unless it has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_RETRY: Duration = Duration::from_millis(2);

pub(super) enum Loaded {
    Valid(SavedProgress),
    Damaged,
    /// A later release wrote it. What can be read of it is shown, and it is left as it is.
    Newer(SavedProgress),
}

pub(super) fn read(path: &Path) -> io::Result<Loaded> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Loaded::Valid(SavedProgress::default()));
        }
        // Reading a pipe could wait for ever.
        Ok(facts) if !facts.is_file() => return Ok(Loaded::Damaged),
        Ok(_) | Err(_) => {}
    }
    let bytes = fs::read(path)?;
    // Some editors on Windows begin a file with a byte order mark.
    let json = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
    let Ok(value) = serde_json::from_slice::<serde_json::Value>(json) else {
        return Ok(Loaded::Damaged);
    };
    let version = value["version"].as_u64();
    Ok(match (version, serde_json::from_value(value)) {
        (Some(VERSION), Ok(record)) => Loaded::Valid(record),
        (Some(version), record) if version > VERSION => Loaded::Newer(record.unwrap_or_default()),
        _ => Loaded::Damaged,
    })
}

pub(super) fn write(path: &Path, record: &SavedProgress) -> io::Result<()> {
    let mut record = record.clone();
    record.version = VERSION;
    let text = serde_json::to_string_pretty(&record)? + "\n";
    write_keeping_identity(path, text.as_bytes())
}

/// Held until it is dropped. It is on a file of its own, as saving replaces the progress file.
pub(super) fn lock(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let lock = File::options()
        .create(true)
        .truncate(false)
        .write(true)
        .open(path.with_extension("lock"))?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match lock.try_lock() {
            // Some network disks have no locks, and saving without one beats never saving.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => thread::sleep(LOCK_RETRY),
            Err(TryLockError::WouldBlock) => return Err(io::Error::other(say!("progress-locked"))),
        }
    }
}

/// Renames the file to a name that is free, and returns that.
pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u32| path.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| fs::symlink_metadata(name).is_err());
    let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}
