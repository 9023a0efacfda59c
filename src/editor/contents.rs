//! What a text holds: one maze, several, or one that can be read in several ways.

use std::path::{Path, PathBuf};

use super::saving::{Fingerprint, Loss};
use crate::format::{self, Doubt, Fault, Parsed, ReadError, ReadOptions, Warning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Among {
    Mazes,
    Readings,
}

/// A maze that could be opened.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub parsed: Parsed,
    pub options: ReadOptions,
    /// What writing it over its text would drop.
    pub(super) loss: Option<Loss>,
}

#[derive(Debug)]
pub(crate) struct Contents {
    pub among: Among,
    /// At least one of them is sound.
    pub candidates: Vec<Result<Candidate, ReadError>>,
    first_sound: usize,
    /// The file to save back to, and what it held.
    pub(super) file: Option<(PathBuf, Fingerprint)>,
}

impl Contents {
    pub fn of_file(path: &Path, options: ReadOptions) -> Result<Self, ReadError> {
        let bytes = format::read_file(path)?;
        let mut contents = Self::of_text(&bytes, options)?;
        // A pipe can be read, but is nothing to save back to.
        if path.is_file() {
            contents.file = Some((path.into(), Fingerprint::of(&bytes)));
        }
        Ok(contents)
    }

    pub fn of_text(bytes: &[u8], options: ReadOptions) -> Result<Self, ReadError> {
        let (among, candidates) = match format::read(bytes, options) {
            Ok(parsed) => (Among::Readings, readings(bytes, options, parsed)),
            Err(error) if error.fault == Fault::Several => (Among::Mazes, mazes(bytes, options)?),
            Err(error) => return Err(error),
        };
        let first_sound = candidates.iter().position(Result::is_ok).unwrap_or(0);
        if let Err(error) = &candidates[first_sound] {
            return Err(error.clone());
        }
        Ok(Self {
            among,
            candidates,
            first_sound,
            file: None,
        })
    }

    pub fn needs_choice(&self) -> bool {
        self.candidates.len() > 1
    }

    pub fn first_sound(&self) -> usize {
        self.first_sound
    }

    /// The candidate at `index`, unless it is faulty.
    pub fn sound(&self, index: usize) -> Option<&Candidate> {
        self.candidates.get(index)?.as_ref().ok()
    }

    /// What is opened if nobody chooses.
    pub fn first(&self) -> &Candidate {
        match &self.candidates[self.first_sound] {
            Ok(candidate) => candidate,
            Err(_) => unreachable!("contents with no sound maze are refused"),
        }
    }
}

fn mazes(
    bytes: &[u8],
    options: ReadOptions,
) -> Result<Vec<Result<Candidate, ReadError>>, ReadError> {
    let all = format::read_all(bytes, options)?;
    let loss = Some(Loss::OtherMazes(all.len() - 1));
    let candidate = |parsed| Candidate {
        parsed,
        options,
        loss,
    };
    Ok(all.into_iter().map(|maze| maze.map(candidate)).collect())
}

fn readings(bytes: &[u8], asked: ReadOptions, first: Parsed) -> Vec<Result<Candidate, ReadError>> {
    let candidate = |options, parsed: Parsed, has_own_symbols: bool| {
        let loss = if has_own_symbols && !is_written_as(&parsed, bytes) {
            Some(Loss::Symbols)
        } else {
            parsed.has_extra_text.then_some(Loss::OtherText)
        };
        Ok(Candidate {
            parsed,
            options,
            loss,
        })
    };
    let names_cells = !asked.cells.is_empty();
    let renames = |warning: &Warning| matches!(warning.text, Doubt::WallsOrItems(_));
    let is_renamed = names_cells || first.warnings.iter().any(renames);
    let mut candidates = vec![candidate(asked, first, is_renamed)];
    // Whoever names a format or the cells has chosen already.
    if asked.format.is_none() && !names_cells {
        for (options, parsed) in format::readings(bytes, asked).into_iter().skip(1) {
            candidates.push(candidate(options, parsed, true));
        }
    }
    candidates
}

/// Whether saving would give the same text, apart from its line ends and spacing.
fn is_written_as(parsed: &Parsed, bytes: &[u8]) -> bool {
    let is_seen = |byte: &u8| !byte.is_ascii_whitespace();
    format::write(&parsed.maze, parsed.format).is_ok_and(|text| {
        let original = bytes.iter().copied().filter(is_seen);
        text.bytes().filter(is_seen).eq(original)
    })
}
