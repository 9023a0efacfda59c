//! The picture's colours. As on screen, hue means a key and the rest is grey.

use super::hues::{hue_on_light, rgb};
use crate::maze::Letter;
use crate::words::Ink;

pub(super) const INK: &str = "#1c1c1c";
pub(super) const QUIET: &str = "#6c6c6c";
pub(super) const PAPER: &str = "#ffffff";
pub(super) const FLOOR: &str = "#f6f6f6";
pub(super) const GRID: &str = "#e0e0e0";
pub(super) const WALL: &str = "#a8a8a8";

/// A key's hue, or the ink for what has no key.
pub(super) fn of_hue(hue: Option<Letter>) -> String {
    let Some(letter) = hue else { return INK.into() };
    let [red, green, blue] = rgb(hue_on_light(letter));
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The attributes of text in an ink.
pub(super) fn of_ink(ink: Ink) -> String {
    match ink {
        Ink::Plain => format!(r#"fill="{INK}""#),
        Ink::Quiet => format!(r#"fill="{QUIET}""#),
        Ink::Strong => format!(r#"fill="{INK}" font-weight="bold""#),
        Ink::Key(letter) => format!(r#"fill="{}" font-weight="bold""#, of_hue(Some(letter))),
    }
}
