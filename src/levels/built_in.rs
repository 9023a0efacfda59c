//! The levels of `mazes/levels.txt`, built into the binary.

use std::path::Path;

use super::level::Title;
use super::pack::Pack;
use super::reading::add_mazes;
use crate::format::ReadOptions;
use crate::words::{Word, word};

const TEXT: &str = include_str!("../../mazes/levels.txt");

/// In the order of the file, whose own titles are the English ones.
const TITLES: [Word; 12] = [
    word!("level-title-keys"),
    word!("level-title-items"),
    word!("level-title-coins"),
    word!("level-title-coins-items"),
    word!("level-title-switch"),
    word!("level-title-switches"),
    word!("level-title-break"),
    word!("level-title-jumps"),
    word!("level-title-coins-switch"),
    word!("level-title-switch-break"),
    word!("level-title-switch-jump"),
    word!("level-title-all"),
];

pub(crate) fn built_in() -> Pack {
    let mut pack = Pack::default();
    let path = Path::new("levels.txt");
    if let Err(error) = add_mazes(&mut pack, path, TEXT.as_bytes(), ReadOptions::default()) {
        unreachable!("the built-in levels are tested to be sound: {error}");
    }
    for (level, title) in pack.levels.iter_mut().zip(TITLES) {
        level.title = Title::Translated(title);
    }
    pack
}
