//! Replacing a file so that it is either wholly old or wholly new.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::words::say;

/// More than any system follows.
const MAX_LINKS: usize = 64;

/// The file that `path` leads to, whether or not it exists yet.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let mut path = std::path::absolute(path).unwrap_or_else(|_| path.into());
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path.pop();
        path.push(target);
    }
    let in_real_folder = path
        .parent()
        .zip(path.file_name())
        .map(|(folder, name)| (folder.canonicalize(), name));
    match in_real_folder {
        Some((Ok(folder), name)) => folder.join(name),
        _ => path,
    }
}

/// However the two names are written, and even before the file exists.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| resolve(path));
    real(one) == real(other)
}

/// Follows symbolic links and keeps permissions. On failure the old file is untouched.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = resolve(path);
    write_draft(path, bytes)?.persist(target)?;
    Ok(())
}

/// As `write_atomically`, unless a new file in the old one's place would lose something: its
/// hard links, or on Windows its access list. Then the old file is rewritten, once the new text
/// is safe in a draft beside it.
pub(crate) fn write_keeping_identity(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !fs::metadata(path).is_ok_and(|old| has_identity(&old)) {
        return write_atomically(path, bytes);
    }
    let _draft = write_draft(path, bytes)?;
    let old = fs::read(path)?;
    overwrite(path, bytes).inspect_err(|_| drop(overwrite(path, &old)))
}

#[cfg(unix)]
fn has_identity(file: &fs::Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_identity(file: &fs::Metadata) -> bool {
    file.is_file()
}

/// The file is cut only afterwards, so the old text keeps its room on a full disk.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = fs::File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}

/// A finished copy of the new file, in the folder of the old.
fn write_draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let old = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::Error::other(say!("unwritable-folder"))),
        Ok(old) if !old.is_file() => return Err(io::Error::other(say!("unwritable-special"))),
        // A rename would go through, which is not what marking a file read-only asks for.
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::other(say!("unwritable-read-only")));
        }
        Ok(old) => Some(old),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = resolve(path);
    let folder = target.parent().unwrap_or(Path::new("."));
    // Made by hand so that a new file gets the usual permissions, not a temporary file's private ones.
    let mut draft = tempfile::Builder::new()
        .prefix(".keymaze-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may change a file's owner, so a failure is expected.
            let _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
