//! Noticing that another program has changed a file.

use super::file_link::{Fingerprint, Stamp};
use super::{Contents, Document};
use crate::format::{self, ReadError, ReadOptions, ShortRows};

impl Document {
    /// True once for each change to what the file holds.
    pub fn has_changed_on_disk(&mut self) -> bool {
        let Some(file) = &mut self.file else {
            return false;
        };
        let stamp = Stamp::of(&file.path);
        std::mem::replace(&mut file.seen, stamp) != stamp
            && stamp.is_some()
            && format::read_file(&file.path)
                .is_ok_and(|it| Some(Fingerprint::of(&it)) != file.on_disk)
    }

    /// Takes the maze from the file again, as an edit that can be undone.
    pub fn reload(&mut self) -> Result<(), ReadError> {
        let Some(file) = &mut self.file else {
            return Ok(());
        };
        let options = ReadOptions {
            cells: file.options.cells,
            ..ReadOptions::default()
        };
        let named = ReadOptions {
            short_rows: ShortRows::Refused,
            ..file.options
        };
        let contents = Contents::of_file(&file.path, options)
            .or_else(|error| Contents::of_file(&file.path, named).or(Err(error)))?;
        // Mazes may have been added above this one.
        let readable = || contents.candidates.iter().flatten();
        let unchanged = readable()
            .filter(|it| it.parsed.maze == *file.maze)
            .min_by_key(|it| it.index.abs_diff(file.index));
        let in_place = readable()
            .filter(|it| it.index == file.index)
            .min_by_key(|it| it.parsed.options != named);
        let error = contents.candidates.iter().find_map(|it| it.as_ref().err());
        let candidate = match (unchanged.or(in_place), error) {
            (Some(candidate), _) => candidate,
            (None, Some(error)) => return Err(error.clone()),
            (None, None) => contents.first(),
        };
        let loaded = Self::open(&contents, candidate);
        if loaded.maze() != self.maze() || loaded.origin() != self.origin() {
            self.replace(candidate.parsed.maze.clone(), loaded.origin());
        }
        self.file = loaded.file;
        self.saved = Some(self.revision());
        Ok(())
    }
}
