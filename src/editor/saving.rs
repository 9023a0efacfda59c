//! Saving, and the questions to ask first.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Document;
use super::atomic::{is_same_file, write_keeping_identity};
use super::file_link::{FileLink, Fingerprint};
use crate::format::{self, Format, Misfit};

impl FileLink {
    /// What writing a maze over `bytes` would drop.
    fn loss(&self, bytes: &[u8]) -> Option<Loss> {
        let mazes = format::read_all(bytes, self.options).map_or(Vec::new(), |found| found.mazes);
        // Walls are left out, as a ragged maze has been padded with them.
        let visible = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '#', "");
        let is_bare = |parsed: &format::Parsed| {
            let written = format::write(&parsed.maze, parsed.format);
            written.is_ok_and(|text| visible(&text) == visible(&format::as_text(bytes)))
        };
        match &mazes[..] {
            [_, others @ ..] if !others.is_empty() => Some(Loss::OtherMazes(others.len())),
            [Ok(readings)] if is_bare(&readings[0]) => None,
            _ if self.options.cells.is_empty() => Some(Loss::OtherText),
            _ => Some(Loss::Symbols),
        }
    }
}

/// What a file holds that saving the maze over it would drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    OtherMazes(usize),
    /// Labels, or the code that the maze is kept in.
    OtherText,
    /// The maze was read with other symbols than its format writes.
    Symbols,
}

#[derive(Clone, Debug)]
pub(crate) struct SaveRequest {
    pub path: PathBuf,
    pub format: Format,
    /// The user has agreed to lose what the file holds.
    pub may_replace: bool,
}

#[derive(Debug)]
pub(crate) enum Obstacle {
    Misfit(Misfit),
    AnotherFile,
    ChangedOnDisk,
    Drops(Loss),
    Failed(io::Error),
}

impl Document {
    pub fn loss(&self) -> Option<Loss> {
        let file = self.file.as_ref().filter(|file| file.path.is_file())?;
        file.loss(&format::read_file(&file.path).ok()?)
    }

    /// A name for "Save as": the file's own, or a free one beside it if that would lose something.
    pub fn suggested_path(&self) -> PathBuf {
        let own = self.likely_path();
        if self.loss().is_none() {
            return own;
        }
        let numbered = |number: usize| {
            let mut name = own.file_stem().unwrap_or_default().to_os_string();
            name.push(format!("-{number}.txt"));
            own.with_file_name(name)
        };
        let mut number = 2;
        while numbered(number).exists() {
            number += 1;
        }
        numbered(number)
    }

    /// In the maze's own file, the text round the maze is kept if it can be.
    pub fn save(&mut self, request: &SaveRequest) -> Result<(), Obstacle> {
        let SaveRequest {
            path,
            format,
            may_replace,
        } = request;
        let maze = Arc::clone(self.maze());
        let mut bytes = format::write(&maze, *format)
            .map_err(Obstacle::Misfit)?
            .into_bytes();
        let mut link = FileLink::new(path.clone(), *format, Arc::clone(&maze));
        if !may_replace && path.is_file() {
            let own = self
                .file
                .as_ref()
                .filter(|own| is_same_file(&own.path, path));
            let own = own.ok_or(Obstacle::AnotherFile)?;
            let old = format::read_file(path)
                .ok()
                .filter(|old| Some(Fingerprint::of(old)) == own.on_disk);
            let old = old.ok_or(Obstacle::ChangedOnDisk)?;
            let is_as_written =
                format::write(&own.maze, own.format).is_ok_and(|it| it.as_bytes() == old);
            let rewrite = || format::rewrite(&old, own.options, own.index, &own.maze, &maze);
            if let Some(rewritten) = (!is_as_written && own.format == *format)
                .then(rewrite)
                .flatten()
            {
                bytes = rewritten;
                (link.index, link.options) = (own.index, own.options);
            } else if let Some(loss) = own.loss(&old) {
                return Err(Obstacle::Drops(loss));
            }
        }
        write_keeping_identity(path, &bytes).map_err(Obstacle::Failed)?;
        link.on_disk = Some(Fingerprint::of(&bytes));
        self.file = Some(link);
        self.saved = Some(self.revision());
        Ok(())
    }
}
