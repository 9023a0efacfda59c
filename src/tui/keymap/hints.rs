//! The few keys that the bottom line shows.

use super::{Binding, KeyTable, bindings, key_name};
use crate::tui::action::{Action, ModeKind};
use crate::words::Word;

pub(in crate::tui) struct Hint {
    pub keys: String,
    pub word: Word,
    /// The highest ranks give way first.
    pub rank: u8,
    /// What a click on it does, if it stands for one action.
    pub action: Option<Action>,
}

/// Neighbours with the same word share a hint: `Left/Right step`.
pub(in crate::tui) fn hints<'a>(bindings: impl IntoIterator<Item = &'a Binding>) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    for binding in bindings {
        let Some(hinted) = binding.hint else { continue };
        let (_, action) = binding.keys[0];
        let keys = binding.shown().swap_remove(0);
        if let Some(last) = hints.last_mut().filter(|last| last.word == hinted.word) {
            last.keys = format!("{}/{keys}", last.keys);
            last.action = None;
        } else {
            let is_one_action = binding.keys.iter().all(|&(_, other)| other == action);
            hints.push(Hint {
                keys,
                word: hinted.word,
                rank: hinted.rank,
                action: is_one_action.then_some(action),
            });
        }
    }
    hints
}

/// A hint that only some searches need. It is among the last to give way.
pub(in crate::tui) fn hint_for(action: Action, word: Word) -> Option<Hint> {
    let mut keys = bindings(KeyTable::Mode(ModeKind::Search)).flat_map(|binding| &binding.keys);
    let &(key, _) = keys.find(|&&(_, bound)| bound == action)?;
    Some(Hint {
        keys: key_name(key),
        word,
        rank: 1,
        action: Some(action),
    })
}
