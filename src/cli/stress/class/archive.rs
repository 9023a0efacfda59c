//! Reads a zip into memory. Only code and zips are unpacked, and nothing is written to disk.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::item::{Content, Item, Reason};
use super::names::{decoded, is_clutter, is_zip, parts_of};
use crate::cli::status::{FileFailure, Status};
use crate::format::printable;
use crate::stress::is_code;
use crate::words::say;

const MOST_FILES: usize = 10_000;
pub(super) const MOST_MIB: u64 = 256;
/// The class's zip, a student's inside it, and one more.
const MOST_NESTED: usize = 3;

/// All that has been found in one folder or zip.
pub(super) struct Listing {
    /// For messages.
    root: String,
    pub items: Vec<Item>,
    bytes: u64,
}

impl Listing {
    pub fn new(root: String) -> Self {
        Self {
            root,
            items: Vec::new(),
            bytes: 0,
        }
    }

    fn past_limit(&self, parts: &[String], limit: String) -> FileFailure {
        let place = [std::slice::from_ref(&self.root), parts].concat().join("/");
        FileFailure::new(format!("{}: {limit}", printable(&place)), Status::PastLimit)
    }

    pub fn add(&mut self, parts: Vec<String>, content: Content) -> Result<(), FileFailure> {
        if self.items.len() == MOST_FILES {
            return Err(self.past_limit(&[], say!("class-too-many", limit = MOST_FILES)));
        }
        self.items.push(Item { parts, content });
        Ok(())
    }

    pub fn check_room(&self, parts: &[String], bytes: u64) -> Result<(), FileFailure> {
        if self.bytes.saturating_add(bytes) > MOST_MIB << 20 {
            return Err(self.past_limit(parts, say!("class-too-large", mib = MOST_MIB)));
        }
        Ok(())
    }

    pub fn count_bytes(&mut self, parts: &[String], bytes: usize) -> Result<(), FileFailure> {
        self.check_room(parts, bytes as u64)?;
        self.bytes += bytes as u64;
        Ok(())
    }

    /// `depth` counts this zip and those that it is in.
    pub fn add_zip(
        &mut self,
        at: &[String],
        bytes: &[u8],
        depth: usize,
    ) -> Result<(), FileFailure> {
        if depth > MOST_NESTED {
            return Err(self.past_limit(at, say!("class-too-deep", limit = MOST_NESTED)));
        }
        let zip = ZipArchive::from_slice(bytes).ok();
        let Some(zip) = zip.filter(|zip| zip.entries().all(|entry| entry.is_ok())) else {
            return self.add(at.into(), Content::Unusable(Reason::Damaged));
        };
        self.add(at.into(), Content::Folder)?;
        let mut wanted = Vec::new();
        let mut declared: u64 = 0;
        for entry in zip.entries().flatten() {
            let (own, content) = classify(&entry);
            let parts = [at, &own].concat();
            match content {
                // The thousands of files in `venv` and the like count as one folder.
                Some(Content::Folder) if self.items.last().is_some_and(|it| it.parts == parts) => {}
                Some(content) => self.add(parts, content)?,
                None => {
                    // If the sizes that the zip declares are too large, nothing is unpacked.
                    declared = declared.saturating_add(entry.uncompressed_size_hint());
                    self.check_room(&parts, declared)?;
                    wanted.push((parts, entry));
                }
            }
        }
        for (parts, entry) in wanted {
            let mut bytes = Vec::new();
            let is_whole = unpack(&zip, &entry, (MOST_MIB << 20) - self.bytes + 1, &mut bytes);
            self.count_bytes(&parts, bytes.len())?;
            if !is_whole {
                self.add(parts, Content::Unusable(Reason::Damaged))?;
            } else if parts.last().is_some_and(is_zip) {
                self.add_zip(&parts, &bytes, depth + 1)?;
            } else {
                self.add(parts, Content::Code(bytes, None))?;
            }
        }
        Ok(())
    }
}

/// Its path, and what it is if that is known without unpacking it.
fn classify(entry: &ZipFileHeaderRecord) -> (Vec<String>, Option<Content>) {
    let path = decoded(entry.file_path().as_bytes());
    let mut parts = parts_of(&path);
    let has_drive = path.get(1..2) == Some(":");
    if path.starts_with(['/', '\\']) && !parts.is_empty()
        || has_drive
        || parts.contains(&"..".into())
    {
        parts.retain(|part| part != "..");
        return (parts, Some(Content::Unusable(Reason::LeadsOutside)));
    }
    if let Some(clutter) = parts.iter().position(|part| is_clutter(part)) {
        parts.truncate(clutter);
        return (parts, Some(Content::Folder));
    }
    let method = entry.compression_method();
    let content = if path.ends_with(['/', '\\']) || parts.is_empty() {
        Content::Folder
    } else if !is_code(path.as_ref()) && !is_zip(&path) {
        Content::Other
    } else if entry.mode().is_symlink() {
        Content::Unusable(Reason::Link)
    } else if entry.flags().is_encrypted() {
        Content::Unusable(Reason::Encrypted)
    } else if ![CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&method) {
        Content::Unusable(Reason::Compression(method.to_string()))
    } else {
        return (parts, None);
    };
    (parts, Some(content))
}

/// Whether it came out with the size and the checksum that the zip gives.
fn unpack(
    zip: &ZipSliceArchive<&[u8]>,
    entry: &ZipFileHeaderRecord,
    most: u64,
    bytes: &mut Vec<u8>,
) -> bool {
    let Ok(packed) = zip.get_entry(entry.wayfinder()) else {
        return false;
    };
    let reader: Box<dyn Read> = if entry.compression_method() == CompressionMethod::DEFLATE {
        Box::new(DeflateDecoder::new(packed.data()))
    } else {
        Box::new(packed.data())
    };
    let mut checked = packed.verifying_reader(reader).take(most);
    checked.read_to_end(bytes).is_ok()
}
