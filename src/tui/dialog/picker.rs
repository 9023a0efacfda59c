//! A list narrowed by typing: the menu of commands, and the files to open.

use std::fs;
use std::path::{Path, PathBuf};

use super::{TextField, moved};
use crate::editor::SAMPLES;
use crate::format::{self, Parsed, printable_path};
use crate::tui::app::{FileAction, Intent};
use crate::tui::input::{AppCommand, Command, bindings};
use crate::tui::mode::ModeKind;

/// A larger file would make moving through the list stutter.
const MAX_PREVIEW_BYTES: u64 = 2 << 20;

#[derive(Clone)]
enum Leads {
    Command(Command),
    Folder(PathBuf),
    File(PathBuf),
    Sample(usize),
}

pub(in crate::tui) struct Entry {
    pub label: String,
    /// The command's key, or what kind of file this is.
    pub note: String,
    leads: Leads,
}

pub(in crate::tui) enum Preview {
    Maze(Box<Parsed>),
    Text(String),
}

#[derive(Default)]
pub(in crate::tui) struct Picker {
    /// The folder being browsed; the menu has none.
    pub folder: Option<PathBuf>,
    pub filter: TextField,
    /// An index into `shown`.
    pub selected: usize,
    pub preview: Option<Preview>,
    entries: Vec<Entry>,
}

pub(in crate::tui) fn expand_home(typed: &str) -> PathBuf {
    typed
        .strip_prefix("~/")
        .zip(dirs::home_dir())
        .map_or_else(|| typed.into(), |(rest, home)| home.join(rest))
}

impl Picker {
    pub fn menu(mode: ModeKind) -> Self {
        let entry = |label: String, key: &str, command| Entry {
            label,
            note: key.into(),
            leads: Leads::Command(command),
        };
        let mut families: Vec<_> = bindings(mode).map(|binding| binding.entries()).collect();
        // Files and modes come first, and the long runs of letters and directions last.
        families.sort_by_key(|family| (family.len(), !matches!(family[0].1, Command::App(_))));
        let modes = ModeKind::ALL.into_iter().filter(|&other| other != mode);
        let modes = modes.map(|other| {
            entry(
                format!("{} mode", other.name()),
                "",
                Command::App(AppCommand::Enter(other)),
            )
        });
        let commands = families
            .into_iter()
            .flatten()
            .map(|(key, command, label)| entry(label, key, command));
        Self {
            entries: modes.chain(commands).collect(),
            ..Self::default()
        }
    }

    pub fn files(folder: &Path) -> Self {
        let folder = Path::new(".").join(folder);
        let folder = folder.canonicalize().unwrap_or(folder);
        let listing = fs::read_dir(&folder).into_iter().flatten().flatten();
        let visible =
            listing.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut paths: Vec<(bool, PathBuf)> = visible
            .map(|entry| (!entry.path().is_dir(), entry.path()))
            .collect();
        paths.sort();

        let entry = |label: String, note: &str, leads| Entry {
            label,
            note: note.into(),
            leads,
        };
        let parent = folder
            .parent()
            .map(|parent| entry("../".into(), "", Leads::Folder(parent.into())));
        let own = paths.into_iter().map(|(is_file, path)| {
            let name = printable_path(path.strip_prefix(&folder).unwrap_or(&path));
            if is_file {
                entry(name, "", Leads::File(path))
            } else {
                entry(name + "/", "", Leads::Folder(path))
            }
        });
        let samples = SAMPLES
            .iter()
            .enumerate()
            .map(|(n, sample)| entry(sample.name.into(), "sample", Leads::Sample(n)));
        let entries = parent.into_iter().chain(own).chain(samples).collect();
        let mut picker = Self {
            folder: Some(folder),
            entries,
            ..Self::default()
        };
        picker.select(0);
        picker
    }

    /// The entries that match the filter. Those that match its case too come first.
    pub fn shown(&self) -> Vec<&Entry> {
        let (typed, lower) = (&self.filter.text, self.filter.text.to_lowercase());
        let matches =
            |entry: &&Entry| entry.label.to_lowercase().contains(&lower) || entry.note == lower;
        let mut shown: Vec<&Entry> = self.entries.iter().filter(matches).collect();
        if !typed.is_empty() {
            shown.sort_by_key(|entry| {
                (
                    !entry.label.to_lowercase().starts_with(&lower),
                    !entry.label.contains(typed),
                )
            });
        }
        shown
    }

    /// The selected entry, or else the path that was typed.
    fn chosen(&self) -> Option<Leads> {
        self.shown()
            .get(self.selected)
            .map(|entry| entry.leads.clone())
            .or_else(|| {
                let path = self
                    .folder
                    .as_ref()?
                    .join(expand_home(self.filter.text.trim()));
                Some(if path.is_dir() {
                    Leads::Folder(path)
                } else {
                    Leads::File(path)
                })
            })
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        let read = |bytes: &[u8]| match format::parse(bytes) {
            Ok(parsed) => Preview::Maze(Box::new(parsed)),
            Err(error) => Preview::Text(error.cause().into()),
        };
        self.preview =
            match self.chosen() {
                Some(Leads::Sample(index)) => Some(read(SAMPLES[index].text.as_bytes())),
                Some(Leads::File(path)) => fs::metadata(&path)
                    .ok()
                    .filter(fs::Metadata::is_file)
                    .map(|facts| {
                        match (facts.len() <= MAX_PREVIEW_BYTES).then(|| format::read_file(&path)) {
                            Some(Ok(bytes)) => read(&bytes),
                            Some(Err(error)) => Preview::Text(error.cause().into()),
                            None => Preview::Text("too large to preview".into()),
                        }
                    }),
                _ => None,
            };
    }

    fn choose(&mut self) -> Option<Intent> {
        match self.chosen()? {
            Leads::Command(command) => Some(Intent::Run(command)),
            Leads::File(path) if !path.exists() => {
                self.preview = Some(Preview::Text("there is no such file".into()));
                None
            }
            Leads::File(path) => Some(Intent::File(FileAction::Open { path, pad: false })),
            Leads::Sample(index) => Some(Intent::File(FileAction::OpenSample(index))),
            Leads::Folder(path) => {
                *self = Self::files(&path);
                None
            }
        }
    }

    pub(super) fn press(&mut self, key: &str) -> Option<Intent> {
        if key == "Enter" || key == "Tab" && matches!(self.chosen(), Some(Leads::Folder(_))) {
            return self.choose();
        }
        let index = moved(self.selected, self.shown().len(), key).unwrap_or_else(|| {
            self.filter.press(key);
            0
        });
        let typed = self
            .folder
            .as_ref()
            .map(|folder| folder.join(expand_home(&self.filter.text)));
        match typed.filter(|path| key == "/" && path.is_dir()) {
            Some(folder) => {
                *self = Self::files(&folder);
                // Enter after a typed folder means that folder, not its first entry.
                self.entries.insert(
                    0,
                    Entry {
                        label: "./".into(),
                        note: String::new(),
                        leads: Leads::Folder(folder),
                    },
                );
            }
            None => self.select(index),
        }
        None
    }

    /// A first click on a file shows its preview, and a second opens it.
    pub(super) fn click(&mut self, index: usize) -> Option<Intent> {
        let is_again = self.selected == index;
        self.select(index);
        (is_again || self.preview.is_none()).then(|| self.choose())?
    }
}
