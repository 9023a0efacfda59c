//! The one key table. Dispatch, the hint line, the help, the menu and the docs all come from it.

use std::sync::LazyLock;

use super::command::{
    AppCommand as A, Command, EditCommand as E, PlayCommand as P, SearchCommand as S, Travel as T,
};
use crate::editor::Shape;
use crate::maze::{Axis, Cell, Letter, Move};
use crate::tui::mode::ModeKind::{self, Edit, Play, Route, Search};

/// One command, or a family of them such as the four arrows.
pub(in crate::tui) struct Binding {
    /// The keys as the help shows them.
    pub shown: &'static str,
    pub label: &'static str,
    /// Key names, each with its command. One with no name is in the menu only.
    keys: Vec<(String, Command)>,
    /// The word on the hint line, and its rank: the highest ranks give way first.
    hint: Option<(u8, &'static str)>,
}

pub(in crate::tui) struct Section {
    pub title: &'static str,
    modes: &'static [ModeKind],
    pub bindings: Vec<Binding>,
}

fn bind(shown: &'static str, command: Command, label: &'static str) -> Binding {
    Binding {
        shown,
        label,
        keys: shown
            .split(' ')
            .map(|name| (name.into(), command))
            .collect(),
        hint: None,
    }
}

fn family(
    shown: &'static str,
    names: &str,
    command: impl Fn(usize) -> Command,
    label: &'static str,
) -> Binding {
    let keys = names
        .split(' ')
        .enumerate()
        .map(|(n, name)| (name.into(), command(n)))
        .collect();
    Binding {
        shown,
        label,
        keys,
        hint: None,
    }
}

fn directions(
    shown: &'static str,
    names: &str,
    command: impl Fn(Move) -> Command,
    label: &'static str,
) -> Binding {
    family(shown, names, |n| command(Move::STEPS[n % 4]), label)
}

/// `a` to `f` have keys of their own; the rest are in the menu.
fn letters(shown: &'static str, kind: fn(Letter) -> Cell, label: &'static str) -> Binding {
    let name = |letter: Letter| {
        if letter.index() < 6 {
            char::from(kind(letter).symbol()).into()
        } else {
            String::new()
        }
    };
    let keys = Letter::all()
        .map(|letter| (name(letter), Command::Edit(E::Place(kind(letter)))))
        .collect();
    Binding {
        shown,
        label,
        keys,
        hint: None,
    }
}

impl Binding {
    fn hint(self, rank: u8, word: &'static str) -> Self {
        Self {
            hint: Some((rank, word)),
            ..self
        }
    }

    /// Each distinct command, with its first key and its name in the menu.
    pub fn entries(&self) -> Vec<(&str, Command, String)> {
        let is_first = |&(n, (_, command)): &(usize, &(String, Command))| {
            self.keys[..n].iter().all(|k| k.1 != *command)
        };
        let distinct: Vec<_> = self
            .keys
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|(_, key)| key)
            .collect();
        let name = |command: Command| match command {
            _ if distinct.len() == 1 => self.label.into(),
            Command::Edit(E::Place(cell)) => format!("Place {}", cell.name()),
            Command::Play(P::Go(step)) if step.is_jump() => format!("Jump by {:?}", step.offset()),
            Command::Edit(E::Cursor(step, _))
            | Command::Travel(T::Point(step))
            | Command::Play(P::Go(step)) => {
                format!("{}: {}", self.label, step.name())
            }
            _ => self.label.into(),
        };
        distinct
            .iter()
            .map(|(key, command)| (key.as_str(), *command, name(*command)))
            .collect()
    }
}

const ARROWS_AND_LETTERS: &str = "Up Down Left Right k j h l";

fn edit() -> Vec<Binding> {
    let (app, edit) = (Command::App, Command::Edit);
    let place = |cell| edit(E::Place(cell));
    vec![
        bind(
            "Enter",
            app(A::Confirm),
            "Run the BFS, or finish a shape or a move",
        )
        .hint(0, "run BFS"),
        directions(
            "Arrows hjkl",
            ARROWS_AND_LETTERS,
            |step| edit(E::Cursor(step, 1)),
            "Move the cursor",
        )
        .hint(7, "move"),
        directions(
            "HJKL",
            "K J H L",
            |step| edit(E::Cursor(step, 5)),
            "Move five cells",
        ),
        directions(
            "PgUp PgDn Home End",
            "PgUp PgDn Home End",
            |step| edit(E::Cursor(step, usize::MAX)),
            "Move to the edge",
        ),
        bind("Space", edit(E::ToggleWall), "Toggle wall and floor").hint(3, "wall"),
        bind("#", place(Cell::Wall), "Place a wall"),
        bind(". Delete Backspace", place(Cell::Floor), "Place floor"),
        bind("@ 0", place(Cell::Start), "Place the start"),
        bind("> 1", place(Cell::Exit), "Place an exit"),
        bind("* x", place(Cell::Item), "Place an item"),
        letters("a-f", Cell::Key, "Place a key").hint(6, "key"),
        letters("A-F", Cell::Door, "Place a door").hint(6, "door"),
        bind(
            "'",
            edit(E::AwaitLetter),
            "Place any key or door: then its letter",
        ),
        bind("u Ctrl-Z", edit(E::Undo), "Undo").hint(4, "undo"),
        bind("U Ctrl-Y", edit(E::Redo), "Redo"),
        bind("[", edit(E::NextBrush(-1)), "Previous brush"),
        bind("]", edit(E::NextBrush(1)), "Next brush"),
        bind("i", edit(E::Paint), "Paint with the brush"),
        bind("p", edit(E::Pen), "Pen down or up: moving paints"),
        bind("w", edit(E::Draw(Shape::Line)), "Start or finish a line"),
        bind(
            "r",
            edit(E::Draw(Shape::Rectangle)),
            "Start or finish a rectangle",
        ),
        bind("g", edit(E::Fill), "Fill with the brush"),
        bind(
            "v",
            edit(E::Select),
            "Select; placing then fills the selection",
        ),
        bind("y", edit(E::Copy), "Copy"),
        bind("X Ctrl-X", edit(E::Cut), "Cut"),
        bind("P Ctrl-V", edit(E::Paste), "Paste at the cursor"),
        bind(
            "m",
            edit(E::Carry),
            "Pick up or drop the selection or the cell",
        ),
        bind("+", edit(E::Insert(Axis::Row)), "Insert a row"),
        bind("-", edit(E::Delete(Axis::Row)), "Delete the row"),
        bind(")", edit(E::Insert(Axis::Column)), "Insert a column"),
        bind("(", edit(E::Delete(Axis::Column)), "Delete the column"),
        bind("R", app(A::Resize), "Resize"),
        bind("=", app(A::Rules), "Rules: title, goal, breaks and jumps").hint(9, "rules"),
        bind("t", edit(E::ToggleRoute), "Show or hide the route").hint(8, "route"),
    ]
}

fn timeline() -> Vec<Binding> {
    let travel = Command::Travel;
    vec![
        bind("Left", travel(T::Step(false)), "One step back").hint(0, "step"),
        bind("Right", travel(T::Step(true)), "One step forward").hint(0, "step"),
        bind("Up", travel(T::Distance(false)), "One distance nearer").hint(7, "distance"),
        bind("Down", travel(T::Distance(true)), "One distance further").hint(7, "distance"),
        bind("Home", travel(T::To(0)), "First step"),
        bind("End", travel(T::To(usize::MAX)), "Last step"),
        bind("Space", travel(T::PlayPause), "Play or pause").hint(2, "play"),
        bind("+ =", travel(T::Speed(true)), "Play faster"),
        bind("-", travel(T::Speed(false)), "Play slower"),
        bind(",", travel(T::Event(false)), "Previous event"),
        bind(
            ".",
            travel(T::Event(true)),
            "Next event: a new layer, a door, the goal",
        )
        .hint(3, "next event"),
        bind(
            "[",
            travel(T::Layer(false)),
            "Pin the previous layer; in Route, previous leg",
        ),
        bind(
            "]",
            travel(T::Layer(true)),
            "Pin the next layer; in Route, next leg",
        ),
        bind("g", Command::App(A::GoToStep), "Go to a step by number"),
        directions(
            "hjkl",
            "k j h l",
            |step| travel(T::Point(step)),
            "Point at a cell and pan",
        )
        .hint(9, "point"),
        bind(
            "c",
            travel(T::Visit(true)),
            "Next visit to the cell pointed at",
        ),
        bind(
            "x",
            travel(T::Visit(false)),
            "Previous visit to the cell pointed at",
        ),
        bind(
            "f",
            travel(T::Follow),
            "Follow the walker again: unpin, stop pointing",
        ),
    ]
}

fn search() -> Vec<Binding> {
    vec![
        bind(
            "w",
            Command::Search(S::WhatIf),
            "What if visited ignored the mask?",
        )
        .hint(4, "what if"),
        bind("v", Command::Search(S::Overview), "Overview of all layers").hint(6, "layers"),
    ]
}

fn play() -> Vec<Binding> {
    let play = Command::Play;
    vec![
        directions(
            "Arrows hjkl",
            ARROWS_AND_LETTERS,
            |step| play(P::Go(step)),
            "Walk",
        )
        .hint(0, "walk"),
        family(
            "1-8",
            "1 2 3 4 5 6 7 8",
            |n| play(P::Go(Move::JUMPS[n])),
            "Jump to the numbered cell",
        ),
        bind("u Backspace", play(P::TakeBack), "Take back a move").hint(2, "take back"),
        bind("i", play(P::Hint), "Hint: the next best move").hint(2, "hint"),
        bind("r Home", play(P::Restart), "Start again").hint(4, "restart"),
    ]
}

fn everywhere() -> Vec<Binding> {
    let app = Command::App;
    vec![
        bind("Tab", app(A::NextMode), "Next mode").hint(5, "mode"),
        bind("Shift-Tab", app(A::PreviousMode), "Previous mode"),
        bind("Esc", app(A::Escape), "Back to Edit, or cancel").hint(3, "edit"),
        bind("s Ctrl-S", app(A::Save), "Save").hint(5, "save"),
        bind("S", app(A::SaveAs), "Save as"),
        bind("o", app(A::Open), "Open a file or a sample").hint(9, "open"),
        bind("n", app(A::New), "New maze, blank or generated"),
        bind("Y", app(A::CopyText), "Copy the maze as text"),
        bind("W", app(A::Export), "Export a picture (SVG)"),
        bind("z", app(A::Zoom), "Zoom").hint(10, "zoom"),
        bind(":", app(A::Menu), "Menu of every command").hint(7, "menu"),
        bind("?", app(A::Help), "Help").hint(1, "help"),
        bind("q", app(A::Quit), "Quit").hint(1, "quit"),
        bind(
            "Ctrl-C",
            app(A::Interrupt),
            "Copy the selection, or else quit",
        ),
    ]
}

static TABLE: LazyLock<[Section; 5]> = LazyLock::new(|| {
    [
        Section {
            title: "Edit",
            modes: &[Edit],
            bindings: edit(),
        },
        Section {
            title: "Search and Route",
            modes: &[Search, Route],
            bindings: timeline(),
        },
        Section {
            title: "Search",
            modes: &[Search],
            bindings: search(),
        },
        Section {
            title: "Play",
            modes: &[Play],
            bindings: play(),
        },
        Section {
            title: "Everywhere",
            modes: &ModeKind::ALL,
            bindings: everywhere(),
        },
    ]
});

pub(in crate::tui) fn sections(mode: ModeKind) -> impl Iterator<Item = &'static Section> {
    TABLE
        .iter()
        .filter(move |section| section.modes.contains(&mode))
}

pub(in crate::tui) fn bindings(mode: ModeKind) -> impl Iterator<Item = &'static Binding> {
    sections(mode).flat_map(|section| &section.bindings)
}

pub(in crate::tui) fn lookup(mode: ModeKind, name: &str) -> Option<Command> {
    bindings(mode)
        .flat_map(|binding| &binding.keys)
        .find(|(key, _)| key == name)
        .map(|&(_, command)| command)
}

pub(in crate::tui) struct Hint {
    pub keys: String,
    pub word: &'static str,
    pub rank: u8,
    /// What a click on it does, if it stands for one command.
    pub command: Option<Command>,
}

/// Neighbours with the same word share a hint: `Left/Right step`.
pub(in crate::tui) fn hints(mode: ModeKind) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    for binding in bindings(mode) {
        let (Some((rank, word)), command) = (binding.hint, binding.keys[0].1) else {
            continue;
        };
        let keys = binding.shown.split(' ').next().unwrap_or_default();
        match hints.last_mut() {
            _ if command == Command::App(A::Escape) && mode == Edit => {}
            Some(last) if last.word == word => {
                (last.keys, last.command) = (format!("{}/{keys}", last.keys), None)
            }
            _ => {
                let command = binding
                    .keys
                    .iter()
                    .all(|key| key.1 == command)
                    .then_some(command);
                hints.push(Hint {
                    keys: keys.into(),
                    word,
                    rank,
                    command,
                });
            }
        }
    }
    hints
}

/// The table as Markdown.
pub(crate) fn key_reference() -> String {
    let section = |section: &Section| {
        let row = |binding: &Binding| {
            format!(
                "| `{}` | {} |\n",
                binding.shown.replace(' ', "` `"),
                binding.label
            )
        };
        let rows: String = section.bindings.iter().map(row).collect();
        format!(
            "## {}\n\n| Keys | Command |\n|---|---|\n{rows}",
            section.title
        )
    };
    TABLE.iter().map(section).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::input::{key_name, named_key};

    #[test]
    fn every_key_can_be_pressed_and_has_one_meaning() {
        for mode in ModeKind::ALL {
            for (name, command) in bindings(mode)
                .flat_map(|binding| &binding.keys)
                .filter(|key| !key.0.is_empty())
            {
                let pressed = named_key(name).and_then(key_name).unwrap();
                assert_eq!(lookup(mode, &pressed), Some(*command), "{name} in {mode:?}");
            }
        }
    }
}
