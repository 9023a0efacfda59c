//! Every colour, by its role.
//!
//! Hue means a key and nothing else. Greys, and one slate in three brightnesses for the search,
//! carry the rest.

use ratatui::style::Color;

use crate::maze::Letter;
use crate::render::{hue_on_dark, hue_on_light};

/// Each key's hue, very dark and very pale.
const TINTS: [[u8; 2]; 6] = [
    [58, 223],
    [17, 153],
    [23, 158],
    [22, 230],
    [52, 224],
    [53, 225],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Tone {
    Paper,
    /// Bars, dialogs and tiles that are not lit.
    Panel,
    Field,
    Faint,
    Quiet,
    Ink,
    /// The brightest: what this step did.
    Bright,
    /// Text on `Bright`, or on a hue.
    OnLit,
    Floor,
    Rough,
    Wall,
    Selected,
    Visited,
    OnVisited,
    Queued,
    Key(Letter),
    /// The floor of a region that this letter's door opens.
    Tint(Letter),
}

impl Tone {
    /// Among 256 colours: for a dark terminal, then for a light one.
    pub(super) fn indexes(self) -> [u8; 2] {
        match self {
            Self::Paper => [232, 231],
            Self::Panel => [235, 254],
            Self::Field => [238, 251],
            Self::Faint => [241, 248],
            Self::Quiet => [246, 242],
            Self::Ink => [252, 236],
            Self::Bright => [231, 16],
            Self::OnLit => [16, 231],
            Self::Floor => [234, 255],
            Self::Rough => [236, 252],
            Self::Wall => [239, 248],
            Self::Selected => [243, 244],
            Self::Visited => [60, 189],
            Self::OnVisited => [146, 61],
            Self::Queued => [146, 105],
            Self::Key(letter) => [hue_on_dark(letter), hue_on_light(letter)],
            Self::Tint(letter) => TINTS[letter.index() % TINTS.len()],
        }
    }

    /// Among 16 colours: for a dark terminal, then for a light one.
    pub(super) fn basics(self) -> [Color; 2] {
        use Color::*;
        const HUES: [[Color; 2]; 6] = [
            [Yellow, Yellow],
            [LightCyan, Blue],
            [LightGreen, Green],
            [LightYellow, Cyan],
            [LightRed, Red],
            [LightMagenta, Magenta],
        ];
        match self {
            Self::Paper | Self::Panel | Self::Floor | Self::Rough | Self::Tint(_) | Self::OnLit => {
                [Black, White]
            }
            Self::Field | Self::Wall => [DarkGray, Gray],
            Self::Faint | Self::Selected => [DarkGray, DarkGray],
            Self::Quiet | Self::Queued => [Gray, DarkGray],
            Self::Ink | Self::OnVisited => [Gray, Black],
            Self::Bright => [White, Black],
            Self::Visited => [Blue, LightBlue],
            Self::Key(letter) => HUES[letter.index() % HUES.len()],
        }
    }
}
