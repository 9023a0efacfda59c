//! The picture's colours: the Okabe-Ito palette, made for colour-blind readers, on white.

use crate::maze::Letter;

pub(super) const INK: &str = "#1c2128";
pub(super) const QUIET: &str = "#57606a";
pub(super) const PAPER: &str = "#ffffff";
pub(super) const FLOOR: &str = "#f7f6f2";
pub(super) const GRID: &str = "#dddbd3";
pub(super) const WALL: &str = "#4a5160";
pub(super) const EXIT: &str = "#a6e8a6";
pub(super) const TROUBLE: &str = "#d7263d";

/// In the playground's order.
pub(super) fn of_letter(letter: Letter) -> &'static str {
    [
        "#e69f00", "#56b4e9", "#2fbf97", "#f0e442", "#f07f35", "#cc79a7",
    ][letter.index() % 6]
}

pub(super) fn of_leg(leg: usize) -> &'static str {
    [
        "#0072b2", "#d55e00", "#7b3294", "#007a5a", "#b5347f", "#8a6d00",
    ][leg % 6]
}
