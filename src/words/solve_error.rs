//! Why a search gave no answer.

use std::fmt;
use std::sync::OnceLock;

use super::{missing, say};
use crate::maze::Missing;
use crate::search::SolveError;

impl From<Missing> for SolveError {
    fn from(lacking: Missing) -> Self {
        // The public error lends its words for good, so each is kept once it has been said.
        static SAID: [OnceLock<String>; 3] = [const { OnceLock::new() }; 3];
        Self::Draft {
            missing: SAID[lacking as usize].get_or_init(|| missing(lacking).to_string()),
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Draft { missing } => say!("unsolved-draft", missing = missing),
            Self::MemoryLimit { mib } => say!("unsolved-memory", mib = mib),
            Self::Cancelled => say!("unsolved-cancelled"),
        })
    }
}
