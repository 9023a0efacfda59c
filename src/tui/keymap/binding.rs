//! The rows of the key table.

use super::{Key, key_name};
use crate::maze::Move;
use crate::tui::action::{Action, EditAction, PlayAction, Travel};
use crate::words::{self, Word, say};

/// How the help writes a binding's keys.
#[derive(Clone, Copy)]
pub(super) enum Spelling {
    /// `u Ctrl-Z`
    Each,
    /// `HJKL`
    Run,
    /// `a-f`
    Range,
    /// `Arrows hjkl`
    ArrowsThenRun,
}

/// A word on the hint line. The highest ranks give way first.
#[derive(Clone, Copy)]
pub(super) struct Hinted {
    pub rank: u8,
    pub word: Word,
}

/// One action, or a family of them such as the four arrows.
pub(in crate::tui) struct Binding {
    pub label: Word,
    pub(super) keys: Vec<(Key, Action)>,
    /// Members of the family that have no key.
    pub(super) menu_only: Vec<Action>,
    pub(super) hint: Option<Hinted>,
    spelling: Spelling,
}

/// The bindings for one thing that the user is trying to do.
pub(in crate::tui) struct Group {
    pub task: Word,
    pub bindings: Vec<Binding>,
}

impl Group {
    pub(super) fn new(task: Word, bindings: Vec<Binding>) -> Self {
        Self { task, bindings }
    }
}

pub(in crate::tui) struct MenuEntry {
    pub label: String,
    pub key: Option<Key>,
    pub action: Action,
}

impl Binding {
    pub(super) fn new(keys: Vec<(Key, Action)>, spelling: Spelling, label: Word) -> Self {
        Self {
            label,
            keys,
            menu_only: Vec::new(),
            hint: None,
            spelling,
        }
    }

    pub fn hint(mut self, rank: u8, word: Word) -> Self {
        self.hint = Some(Hinted { rank, word });
        self
    }

    /// The key works either way.
    pub fn hinted_if(mut self, is_of_use: bool) -> Self {
        self.hint = self.hint.filter(|_| is_of_use);
        self
    }

    pub fn action_of(&self, key: Key) -> Option<Action> {
        let (_, action) = self.keys.iter().find(|(own, _)| *own == key)?;
        Some(*action)
    }

    /// The keys as the help shows them.
    pub fn shown(&self) -> Vec<String> {
        let names: Vec<String> = self.keys.iter().map(|&(key, _)| key_name(key)).collect();
        match self.spelling {
            Spelling::Each => names,
            Spelling::Run => vec![names.concat()],
            Spelling::Range => vec![format!("{}-{}", names[0], names[names.len() - 1])],
            Spelling::ArrowsThenRun => {
                vec![say!("keys-arrows"), names[Move::STEPS.len()..].concat()]
            }
        }
    }

    /// Each distinct action, with its first key.
    pub fn menu_entries(&self) -> Vec<MenuEntry> {
        let with_keys = self.keys.iter().map(|&(key, action)| (Some(key), action));
        let without = self.menu_only.iter().map(|&action| (None, action));
        let mut entries: Vec<MenuEntry> = Vec::new();
        for (key, action) in with_keys.chain(without) {
            if entries.iter().all(|entry| entry.action != action) {
                entries.push(MenuEntry {
                    label: self.label.to_string(),
                    key,
                    action,
                });
            }
        }
        if entries.len() > 1 {
            for entry in &mut entries {
                entry.label = self.member_label(entry.action);
            }
        }
        entries
    }

    fn member_label(&self, action: Action) -> String {
        match action {
            Action::Edit(EditAction::Place(cell)) => {
                say!("do-place-thing", thing = words::cell(cell))
            }
            Action::Play(PlayAction::Go(step)) if step.is_jump() => {
                say!("do-jump-by", offset = format!("{:?}", step.offset()))
            }
            Action::Edit(EditAction::Cursor(step, _))
            | Action::Travel(Travel::Point(step))
            | Action::Play(PlayAction::Go(step)) => {
                say!(
                    "do-towards",
                    command = self.label,
                    direction = words::direction(step)
                )
            }
            _ => self.label.to_string(),
        }
    }
}
