//! The characters and colours that lines are drawn with.

use crate::scene::{Stroke, Weight};
use crate::tui::theme::{Glyphs, Tone};

/// In ASCII, the sign of a jump and the line of one.
pub(super) const ASCII_JUMP: char = '&';

pub(super) fn line_tone(stroke: Stroke) -> Tone {
    match (stroke.hue, stroke.weight) {
        (Some(letter), _) => Tone::Key(letter),
        (None, Weight::Heavy) => Tone::Bright,
        (None, Weight::Faint) => Tone::Quiet,
    }
}

/// The character where a line leaves by these sides: up, down, left and right.
pub(in crate::tui) fn joint(glyphs: Glyphs, weight: Weight, sides: [bool; 4]) -> char {
    // Up counts 1, down 2, left 4 and right 8.
    let table = match (glyphs, weight) {
        (Glyphs::Unicode, Weight::Faint) => " │││─╯╮┤─╰╭├─┴┬┼",
        (Glyphs::Unicode, Weight::Heavy) => " ┃┃┃━┛┓┫━┗┏┣━┻┳╋",
        (Glyphs::Ascii, Weight::Faint) => " :::-',:-',:-',:",
        (Glyphs::Ascii, Weight::Heavy) => " |||=+++=+++=+++",
    };
    let index = sides
        .iter()
        .rev()
        .fold(0, |index, &side| 2 * index + usize::from(side));
    table.chars().nth(index).unwrap_or(' ')
}

/// The same character for a jump, which is dashed.
pub(super) fn dashed(glyph: char) -> char {
    match glyph {
        '│' => '┆',
        '─' => '┄',
        '┃' => '┇',
        '━' => '┅',
        _ if glyph.is_ascii() => ASCII_JUMP,
        corner => corner,
    }
}
