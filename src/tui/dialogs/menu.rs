//! The menu of every command.

use super::picker::Entry;
use super::{Dialog, Picker};
use crate::tui::action::{Action, AppAction, LevelAction, ModeKind};
use crate::tui::keymap::{KeyTable, bindings, key_name};
use crate::words::{say, word};

pub(in crate::tui) fn menu(mode: ModeKind) -> Dialog {
    let mut entries = Vec::new();
    for other in ModeKind::ALL.into_iter().filter(|&other| other != mode) {
        let label = say!("do-enter-mode", mode = other.name());
        entries.push(Entry::new(label, AppAction::Enter(other)));
    }
    entries.extend([
        Entry::new(say!("do-practise"), AppAction::Practise),
        Entry::new(say!("do-play-levels"), LevelAction::List),
        Entry::new(say!("do-switch-language"), AppAction::SwitchLanguage),
    ]);
    let mut families: Vec<_> = bindings(KeyTable::Mode(mode))
        .map(|binding| binding.menu_entries())
        .collect();
    // Files and modes come first, and the long runs of letters and directions last.
    families.sort_by_key(|family| (family.len(), !matches!(family[0].action, Action::App(_))));
    for command in families.into_iter().flatten() {
        let key = command.key.map(key_name).unwrap_or_default();
        entries.push(Entry::new(command.label, command.action).noted(key));
    }
    let picker = Picker::new(word!("menu-title"), word!("menu-advice"), entries);
    Dialog::Picker(picker)
}
