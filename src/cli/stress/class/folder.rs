//! Lists a folder or a zip that the command line names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use walkdir::{DirEntry, WalkDir};

use super::archive::{Listing, MOST_MIB};
use super::item::{Content, Item, Reason};
use super::names::{decoded, is_clutter, is_zip, parts_of};
use crate::cli::status::FileFailure;
use crate::format::printable_path;
use crate::stress::{SourceFile, is_code};
use crate::words::say;

/// In the order of their names. The folder or zip itself has no parts.
pub(super) fn list(root: &Path) -> anyhow::Result<Vec<Item>> {
    let mut listing = Listing::new(root.to_string_lossy().into());
    let is_wanted =
        |entry: &DirEntry| entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy());
    let parts = |path: &Path| {
        let rest = path.strip_prefix(root).unwrap_or(path);
        parts_of(&decoded(rest.as_os_str().as_encoded_bytes()))
    };
    let walk = WalkDir::new(root).follow_links(true).into_iter();
    for entry in walk.filter_entry(is_wanted) {
        match entry {
            Ok(entry) => add(&mut listing, parts(entry.path()), &entry)?,
            // What a link to a folder above it leads to is listed already.
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => {
                let parts = parts(error.path().unwrap_or(root));
                let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                if parts.is_empty() {
                    let path = printable_path(root);
                    return Err(cause).context(say!("stress-cannot-read", path = path));
                }
                if !parts.iter().any(|part| is_clutter(part)) {
                    listing.add(parts, unreadable(&cause))?;
                }
            }
        }
    }
    listing
        .items
        .sort_by(|one, other| one.parts.cmp(&other.parts));
    Ok(listing.items)
}

fn unreadable(error: &io::Error) -> Content {
    Content::Unusable(Reason::Unreadable(error.to_string()))
}

fn add(listing: &mut Listing, parts: Vec<String>, entry: &DirEntry) -> Result<(), FileFailure> {
    let path = entry.path();
    if entry.file_type().is_dir() {
        return listing.add(parts, Content::Folder);
    }
    if !entry.file_type().is_file() || !is_zip(path) && !is_code(path) {
        return listing.add(parts, Content::Other);
    }
    let most = if is_zip(path) {
        listing.check_room(&parts, entry.metadata().map_or(0, |it| it.len()))?;
        MOST_MIB << 20
    } else {
        SourceFile::TOO_MANY_BYTES as u64
    };
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)) {
        Err(error) => listing.add(parts, unreadable(&error)),
        Ok(_) if is_zip(path) => listing.add_zip(&parts, &bytes, 1),
        Ok(_) => {
            listing.count_bytes(&parts, bytes.len())?;
            listing.add(parts, Content::Code(bytes, Some(path.into())))
        }
    }
}
