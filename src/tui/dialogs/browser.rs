//! Choosing a file or a sample to open, with a preview.

use std::fs;
use std::path::{Path, PathBuf};

use crokey::key;
use ratatui::layout::{Constraint, Layout, Rect};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::picker::Entry;
use super::{FileAction, Intent, Picker};
use crate::editor::SAMPLES;
use crate::format::{self, Fault, Parsed, ShortRows, printable_path};
use crate::tui::geometry::inset;
use crate::tui::keymap::Key;
use crate::tui::widgets::Canvas;
use crate::tui::widgets::maze_preview;
use crate::words::{problem_of, say, word};

/// A larger file would make moving through the list stutter.
const MAX_PREVIEW_BYTES: u64 = 2 << 20;
const WIDEST: u16 = 120;
const LIST_WIDTH: u16 = 40;
/// Narrower than this, the preview is only words, under the list.
const NARROWEST_FOR_PICTURE: u16 = 64;

#[derive(Clone)]
enum Location {
    Folder(PathBuf),
    File(PathBuf),
    Sample(usize),
}

enum Preview {
    Maze(Box<Parsed>),
    Text(String),
}

pub(in crate::tui) struct Browser {
    folder: PathBuf,
    picker: Picker<Location>,
    preview: Option<Preview>,
}

pub(super) fn expand_home(typed: &str) -> PathBuf {
    match (typed.strip_prefix("~/"), dirs::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

/// The size, the format and its problem.
pub(super) fn maze_caption(parsed: &Parsed) -> String {
    say!(
        "browser-caption",
        rows = parsed.maze.rows(),
        cols = parsed.maze.cols(),
        format = parsed.format,
        problem = problem_of(parsed.format)
    )
}

/// The parent, then folders, then files, then the samples.
fn entries(folder: &Path) -> Vec<Entry<Location>> {
    let mut paths: Vec<PathBuf> = Vec::new();
    if let Ok(listing) = fs::read_dir(folder) {
        let visible = listing
            .flatten()
            .filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
        paths.extend(visible.map(|it| it.path()));
    }
    paths.sort();
    let (folders, files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    let name = |path: &Path| printable_path(path.strip_prefix(folder).unwrap_or(path));

    let mut entries = Vec::new();
    if let Some(parent) = folder.parent() {
        entries.push(Entry::new("../".into(), Location::Folder(parent.into())));
    }
    for path in folders {
        entries.push(Entry::new(name(&path) + "/", Location::Folder(path)));
    }
    for path in files {
        entries.push(Entry::new(name(&path), Location::File(path)));
    }
    for (index, sample) in SAMPLES.iter().enumerate() {
        let entry = Entry::new(sample.name.into(), Location::Sample(index));
        entries.push(entry.noted(say!("browser-sample")));
    }
    entries
}

impl Preview {
    fn of_text(bytes: &[u8]) -> Self {
        match format::read(bytes, format::ReadOptions::default()) {
            Ok(parsed) => Self::Maze(Box::new(parsed)),
            Err(error) if error.fault == Fault::Several => Self::Text(say!("browser-several")),
            Err(error) => Self::Text(error.cause().into()),
        }
    }

    fn of_file(path: &Path) -> Option<Self> {
        let facts = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        if facts.len() > MAX_PREVIEW_BYTES {
            return Some(Self::Text(say!("browser-too-large")));
        }
        Some(match format::read_file(path) {
            Ok(bytes) => Self::of_text(&bytes),
            Err(error) => Self::Text(error.cause().into()),
        })
    }

    fn caption(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Maze(parsed) => maze_caption(parsed),
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        canvas.paragraph(&mut area, &self.caption(), canvas.theme.quiet());
        if let Self::Maze(parsed) = self {
            canvas.paragraph(
                &mut area,
                &parsed.maze.settings.title,
                canvas.theme.strong(),
            );
            maze_preview(canvas, inset(area), &parsed.maze);
        }
    }
}

impl Browser {
    pub fn new(folder: &Path) -> Self {
        let folder = Path::new(".").join(folder);
        let folder = folder.canonicalize().unwrap_or(folder);
        let picker = Picker::new(word!("do-open"), word!("browser-advice"), entries(&folder));
        let mut browser = Self {
            folder,
            picker,
            preview: None,
        };
        browser.update_preview();
        browser
    }

    fn typed_path(&self) -> PathBuf {
        self.folder.join(expand_home(self.picker.typed().trim()))
    }

    /// The selected entry, or else the path that was typed.
    fn chosen(&self) -> Location {
        self.picker.chosen().unwrap_or_else(|| {
            let path = self.typed_path();
            if path.is_dir() {
                Location::Folder(path)
            } else {
                Location::File(path)
            }
        })
    }

    fn update_preview(&mut self) {
        self.preview = match self.chosen() {
            Location::Sample(index) => Some(Preview::of_text(SAMPLES[index].text.as_bytes())),
            Location::File(path) => Preview::of_file(&path),
            Location::Folder(_) => None,
        };
    }

    fn choose(&mut self) -> Option<Intent> {
        match self.chosen() {
            Location::File(path) if !path.exists() => {
                self.preview = Some(Preview::Text(say!("browser-no-such-file")));
                None
            }
            Location::File(path) => Some(Intent::File(FileAction::Open(path, ShortRows::Refused))),
            Location::Sample(index) => Some(Intent::File(FileAction::OpenSample(index))),
            Location::Folder(path) => {
                *self = Self::new(&path);
                None
            }
        }
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Intent> {
        if key == key!(enter) || key == key!(tab) && matches!(self.chosen(), Location::Folder(_)) {
            return self.choose();
        }
        self.picker.press(key);
        let typed = self.typed_path();
        if key == key!('/') && typed.is_dir() {
            *self = Self::new(&typed);
            // Enter after a typed folder means that folder, not its first entry.
            self.picker
                .entries
                .insert(0, Entry::new("./".into(), Location::Folder(typed)));
        }
        self.update_preview();
        None
    }

    /// A first click on a file shows its preview, and a second opens it.
    pub(super) fn click(&mut self, index: usize) -> Option<Intent> {
        let is_again = self.picker.selected == index;
        self.picker.selected = index;
        self.update_preview();
        if is_again || self.preview.is_none() {
            self.choose()
        } else {
            None
        }
    }

    /// Names as much of the folder's end as fits.
    fn title(&self, width: u16) -> String {
        let room =
            usize::from(width).saturating_sub(say!("browser-title", folder = "...").width() + 2);
        let folder = printable_path(&self.folder);
        let (end, _) = folder.unicode_truncate_start(room);
        let dots = if end.len() < folder.len() { "..." } else { "" };
        say!("browser-title", folder = format!("{dots}{end}"))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let width = WIDEST.min(window.width - 4);
        let mut list = self
            .picker
            .draw_frame(canvas, window, width, &self.title(width));
        if width >= NARROWEST_FOR_PICTURE {
            let [left, right] =
                Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)])
                    .areas(list);
            list = left;
            if let Some(preview) = &self.preview {
                preview.draw(canvas, right);
            }
        } else {
            let caption = self.preview.as_ref().map(Preview::caption);
            canvas.footnote(
                &mut list,
                &caption.unwrap_or_default(),
                canvas.theme.strong(),
            );
        }
        self.picker.draw_list(canvas, list);
    }
}
