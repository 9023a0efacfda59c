//! Saving, and the questions to ask first.

use std::io;
use std::path::PathBuf;

use super::Document;
use super::atomic::{resolve, write_keeping_identity};
use crate::format::{self, Format, Misfit};

/// FNV-1a of some bytes. Recovery files hold these, so the function can never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
    }
}

pub(super) struct FileLink {
    pub path: PathBuf,
    pub format: Format,
    /// What the file held when it was last read or written, if it existed.
    pub on_disk: Option<Fingerprint>,
    pub loss: Option<Loss>,
}

/// What a file holds that saving the maze over it would drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    OtherMazes(usize),
    /// Labels, or the code that the maze is kept in.
    OtherText,
    /// The maze was read with other symbols, or another layout, than its format writes.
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
        self.file.as_ref()?.loss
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

    pub fn save(&mut self, request: &SaveRequest) -> Result<(), Obstacle> {
        let SaveRequest {
            path,
            format,
            may_replace,
        } = request;
        let text = format::write(self.maze(), *format).map_err(Obstacle::Misfit)?;
        if !may_replace && path.is_file() {
            let own = self
                .file
                .as_ref()
                .filter(|own| resolve(&own.path) == resolve(path));
            let own = own.ok_or(Obstacle::AnotherFile)?;
            if !format::read_file(path)
                .is_ok_and(|bytes| Some(Fingerprint::of(&bytes)) == own.on_disk)
            {
                return Err(Obstacle::ChangedOnDisk);
            }
            if let Some(loss) = own.loss {
                return Err(Obstacle::Drops(loss));
            }
        }
        write_keeping_identity(path, text.as_bytes()).map_err(Obstacle::Failed)?;
        let on_disk = Some(Fingerprint::of(text.as_bytes()));
        self.file = Some(FileLink {
            path: path.clone(),
            format: *format,
            on_disk,
            loss: None,
        });
        self.saved = Some(self.revision());
        Ok(())
    }
}
