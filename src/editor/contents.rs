//! What a text holds: one maze, several, or one that can be read in several ways.

use std::path::{Path, PathBuf};

use super::file_link::Fingerprint;
use crate::format::{self, Parsed, ReadError, ReadOptions};

/// What the user has to choose among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Among {
    Mazes,
    Readings,
}

/// One reading of one maze.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub parsed: Parsed,
    /// Which of the text's mazes it is.
    pub(super) index: usize,
}

#[derive(Debug)]
pub(crate) struct Contents {
    pub among: Among,
    pub maze_count: usize,
    /// At least one of them is sound: it was read without an error.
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
        let found = format::read_all(bytes, options)?;
        let among = found.several.map_or(Among::Readings, |_| Among::Mazes);
        let maze_count = found.mazes.len();
        let mut candidates = Vec::new();
        for (index, maze) in found.mazes.into_iter().enumerate() {
            match maze {
                Ok(readings) => candidates.extend(
                    readings
                        .into_iter()
                        .map(|parsed| Ok(Candidate { parsed, index })),
                ),
                Err(error) => candidates.push(Err(error)),
            }
        }
        let first_sound = candidates.iter().position(Result::is_ok).unwrap_or(0);
        if let Err(error) = &candidates[first_sound] {
            return Err(error.clone());
        }
        Ok(Self {
            among,
            maze_count,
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
