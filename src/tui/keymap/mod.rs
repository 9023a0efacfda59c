//! From a key press to an action. Dispatch, the hints, the help, the menu and the docs all come
//! from the same tables. The lesson and practice have their few keys in `screens`.

mod binding;
mod edit;
mod families;
mod hangul;
mod hints;
mod key;
mod stepping;
mod table;
mod walking;

pub(in crate::tui) use binding::Binding;
pub(in crate::tui) use families::{LETTERS_WITH_KEYS, bind};
pub(in crate::tui) use hangul::latin_keys;
pub(in crate::tui) use hints::{Hint, hint_for, hints};
pub(in crate::tui) use key::{Key, character, key_name, pressed};

use super::action::{Action, ModeKind};
use crate::words::{self, say};
use binding::Group;
use table::{LEVEL_TABLE, TABLE};

/// Which keys are in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum KeyTable {
    Mode(ModeKind),
    Levels,
}

pub(in crate::tui) fn groups(table: KeyTable) -> Vec<&'static Group> {
    match table {
        KeyTable::Mode(mode) => {
            let sections = TABLE.iter().filter(|(modes, _)| modes.contains(&mode));
            sections.flat_map(|(_, groups)| groups).collect()
        }
        KeyTable::Levels => LEVEL_TABLE.iter().collect(),
    }
}

pub(in crate::tui) fn bindings(table: KeyTable) -> impl Iterator<Item = &'static Binding> {
    groups(table).into_iter().flat_map(|group| &group.bindings)
}

pub(in crate::tui) fn lookup(table: KeyTable, key: Key) -> Option<Action> {
    bindings(table).find_map(|binding| binding.action_of(key))
}

/// The table as Markdown.
pub(crate) fn key_reference() -> String {
    let mut sections = Vec::new();
    for (modes, groups) in TABLE.iter() {
        if *modes == ModeKind::ALL {
            sections.push(format!("## {}\n", say!("keys-everywhere")));
        } else {
            let names = modes.iter().map(|mode| mode.name().to_string());
            sections.push(format!("## {}\n", words::list(names)));
        }
        sections.extend(groups.iter().map(group_reference));
    }
    sections.push(format!("## {}\n", say!("levels-title")));
    sections.extend(LEVEL_TABLE.iter().map(group_reference));
    sections.join("\n")
}

fn group_reference(group: &Group) -> String {
    let mut text = format!(
        "### {}\n\n| {} | {} |\n|---|---|\n",
        group.task,
        say!("keys-title"),
        say!("keys-command-column")
    );
    for binding in &group.bindings {
        // A bar ends a table's cell even between backticks.
        let keys = binding.shown().join("` `").replace('|', "\\|");
        text += &format!("| `{keys}` | {} |\n", binding.label);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_can_be_pressed_and_has_one_meaning() {
        let modes = ModeKind::ALL.map(KeyTable::Mode);
        for mode in modes.into_iter().chain([KeyTable::Levels]) {
            for &(key, action) in bindings(mode).flat_map(|binding| &binding.keys) {
                assert_eq!(
                    lookup(mode, pressed(key.into())),
                    Some(action),
                    "{key} in {mode:?}"
                );
            }
        }
    }
}
