//! Why a search gave no answer.

use std::fmt;
use std::sync::LazyLock;

use super::{Lang, missing, say};
use crate::maze::Missing;
use crate::search::SolveError;

const LACKS: [Missing; 3] = [Missing::Start, Missing::Exit, Missing::Both];

/// The public field is read by programs, so it is English in every language.
fn in_english(lacking: Missing) -> &'static str {
    static WORDS: LazyLock<[String; 3]> =
        LazyLock::new(|| Lang::English.during(|| LACKS.map(|lack| missing(lack).to_string())));
    &WORDS[lacking as usize]
}

impl From<Missing> for SolveError {
    fn from(lacking: Missing) -> Self {
        Self::Draft {
            missing: in_english(lacking),
        }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Draft { missing: english } => {
                let lacking = LACKS.into_iter().find(|&lack| in_english(lack) == english);
                let words = lacking.map_or(english.into(), missing);
                say!("unsolved-draft", missing = words)
            }
            Self::MemoryLimit { mib } => say!("unsolved-memory", mib = mib),
            Self::Cancelled => say!("unsolved-cancelled"),
        })
    }
}
