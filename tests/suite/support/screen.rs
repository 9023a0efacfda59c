//! The playground with no terminal.

use std::ops::{Deref, DerefMut};

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use keymaze::internals::Playground;

pub const SAMPLE: &str = include_str!("../../../mazes/sample.txt");
pub const SIXTY_FOUR_LAYERS: &str = include_str!("../../../mazes/sixty-four-layers.txt");

pub struct Session {
    playground: Playground,
    pub folder: tempfile::TempDir,
}

/// With no colours, so that the text of the screen shows everything.
pub fn open(text: &str, size: (u16, u16)) -> Session {
    let folder = tempfile::tempdir().unwrap();
    let mut playground = Playground::new(text, size, folder.path()).unwrap();
    playground.set_theme("0 ascii");
    Session { playground, folder }
}

pub fn mouse(kind: MouseEventKind, (column, row): (u16, u16)) -> Event {
    Event::Mouse(MouseEvent {
        kind,
        column,
        row,
        modifiers: KeyModifiers::NONE,
    })
}

impl Session {
    /// Where `text` first stands on the screen.
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let mut rows = screen.lines().enumerate();
        let found = rows.find_map(|(row, line)| {
            Some((line[..line.find(text)?].chars().count() as u16, row as u16))
        });
        found.unwrap_or_else(|| panic!("no `{text}` in\n{screen}"))
    }

    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.press(keys);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()));
        self
    }

    pub fn drag(&mut self, button: MouseButton, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        self.settle().draw();
        self.send(mouse(MouseEventKind::Down(button), from));
        self.send(mouse(MouseEventKind::Drag(button), to));
        self.send(mouse(MouseEventKind::Up(button), to));
        self
    }

    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let point = self.find(text);
        self.drag(MouseButton::Left, point, point)
    }
}

impl Deref for Session {
    type Target = Playground;

    fn deref(&self) -> &Playground {
        &self.playground
    }
}

impl DerefMut for Session {
    fn deref_mut(&mut self) -> &mut Playground {
        &mut self.playground
    }
}
