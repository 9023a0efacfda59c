//! What the progress file holds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::format::Format;
use crate::mistakes::Language;

/// A new field needs no new version, as unknown ones are kept. A changed meaning does.
pub(super) const VERSION: u64 = 1;

/// Problems and chapters go by name, so that those of another release are kept too.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SavedProgress {
    pub version: u64,
    pub problems: BTreeSet<String>,
    pub chapters: BTreeSet<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The problem that was last opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<String>,
    /// The notices that are given only once, and have been.
    pub notices: BTreeSet<String>,
    /// The fewest moves in which each level was won, by the level's key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub levels: BTreeMap<String, usize>,
    #[serde(flatten)]
    unknown: BTreeMap<String, serde_json::Value>,
}

/// One thing to remember.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    ProblemOpened(Format),
    ProblemPassed(Format),
    /// By a name that stays when chapters are added or reordered.
    ChapterDone(&'static str),
    LanguageChosen(Language),
    /// The user has been told that their program runs with their own rights.
    ToldOfRights,
    /// Only the lowest score is kept.
    LevelWon {
        key: u64,
        moves: usize,
    },
}

pub(super) fn level_name(key: u64) -> String {
    format!("{key:016x}")
}

pub(super) const RIGHTS: &str = "rights";

impl SavedProgress {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::ProblemOpened(format) => self.problem = Some(format.name().into()),
            Change::ProblemPassed(format) => drop(self.problems.insert(format.name().into())),
            Change::ChapterDone(name) => drop(self.chapters.insert(name.into())),
            Change::LanguageChosen(language) => self.language = Some(language.name().into()),
            Change::ToldOfRights => drop(self.notices.insert(RIGHTS.into())),
            Change::LevelWon { key, moves } => {
                let record = self.levels.entry(level_name(key)).or_insert(moves);
                *record = moves.min(*record);
            }
        }
    }
}
