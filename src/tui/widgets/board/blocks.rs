//! Squares of one character or more.
//!
//! The symbol or the line's joint stands near the middle, and a mark or a note just after it.

use ratatui::layout::{Rect, Size};

use super::look::{Glyph, Look};
use crate::maze::Cell;
use crate::scene::{Board, Mark, Shade, Square};
use crate::tui::widgets::Canvas;

const ACROSS: [bool; 4] = [false, false, true, true];
const UPRIGHT: [bool; 4] = [true, true, false, false];

/// The middle of a square, and what follows it.
pub(super) fn pair(look: &Look) -> [Glyph; 2] {
    let square = look.square;
    let [.., right] = square.arms;
    let is_walker = square.shade == Shade::Walker;
    let first = match square.thing {
        Some(_) => look.symbol(),
        None if square.mark == Some(Mark::Cursor) => look.bracket(),
        None if square.mark.is_some() || is_walker => {
            look.symbol().or(look.bracket()).or(look.joint())
        }
        None => look.symbol().or(look.joint()),
    };
    let second = look
        .sign()
        .or(look.note())
        .or(right.map(|stroke| look.line(stroke, ACROSS)))
        .or(look.shade());
    [first.unwrap_or(look.fill()), second.unwrap_or(look.fill())]
}

/// A square in one character.
pub(super) fn single(look: &Look) -> Glyph {
    let square = look.square;
    let symbol = look.symbol();
    let walker = look
        .shade()
        .or(look.bracket())
        .filter(|_| square.shade == Shade::Walker);
    let glyph = symbol
        .filter(|_| square.thing.is_some())
        .or(look.mark())
        .or(walker)
        .or(look.joint());
    glyph.or(look.shade()).or(symbol).unwrap_or(look.fill())
}

impl Canvas<'_> {
    pub(super) fn narrow(&mut self, board: &Board, area: Rect) {
        for (y, squares) in (area.y..area.bottom()).zip(board.squares.chunks(board.cols)) {
            for (x, square) in (area.x..area.right()).zip(squares) {
                self.glyph(x, y, single(&Look::new(self.theme, square)));
            }
        }
    }

    pub(super) fn blocks(&mut self, board: &Board, area: Rect, size: Size) {
        let tops = (area.y..area.bottom()).step_by(size.height.into());
        for (y, squares) in tops.zip(board.squares.chunks(board.cols)) {
            let lefts = (area.x..area.right()).step_by(size.width.into());
            // Right to left, so that a long number can run over into the next square.
            for (col, x) in lefts.enumerate().take(squares.len()).rev() {
                let look = Look::new(self.theme, &squares[col]);
                let block = Rect::new(x, y, size.width, size.height);

                if size.height > 1 {
                    self.large(&look, block);
                } else {
                    self.small(&look, (x, y), &squares[col + 1..]);
                }
            }
        }
    }

    /// A square of several lines. A jump's label has the last, so that it covers nothing.
    fn large(&mut self, look: &Look, block: Rect) {
        let middle = (
            block.x + (block.width - 1) / 2,
            block.y + (block.height - 1) / 2,
        );
        self.surround(look, block, middle);
        let jump = look.jump_label();
        let unmarked = Square {
            mark: look.square.mark.filter(|_| jump.is_none()),
            ..*look.square
        };
        let look = Look::new(self.theme, &unmarked);
        self.glyphs(middle, pair(&look));
        if let Some(mut label) = look.label() {
            label.extend(look.sign());
            // A long one starts further left, and so stays in its square.
            let start = block.right().saturating_sub(label.len() as u16);
            self.glyphs((start.clamp(block.x, middle.0), middle.1), label);
        }
        self.glyphs((middle.0, block.bottom() - 1), jump.into_iter().flatten());
    }

    /// A square of two characters. Its label may run over the free squares `after` it.
    fn small(&mut self, look: &Look, place: (u16, u16), after: &[Square]) {
        self.glyphs(place, pair(look));
        let is_free = |next: &&Square| {
            next.thing.is_none() && next.mark.is_none() && next.shade != Shade::Walker
        };
        let room = 2 + 2 * after.iter().take(2).take_while(is_free).count();
        let labels = match (look.label(), look.jump_label()) {
            (Some(label), Some(jump)) => {
                // With no room for both, the number stays, lit as a jump's label is.
                let lit = label.iter().map(|&(it, _)| (it, jump[0].1)).collect();
                vec![[label, jump].concat(), lit]
            }
            (None, Some(jump)) => {
                let thing = look.symbol().filter(|_| look.square.thing.is_some());
                vec![thing.into_iter().chain(jump).collect()]
            }
            (Some(label), None) if look.sign().is_none() => vec![label],
            (_, None) => Vec::new(),
        };
        // It is written whole or not at all, since half a number is a wrong one.
        let label = labels.into_iter().find(|label| label.len() <= room);
        self.glyphs(place, label.into_iter().flatten());
    }

    pub(super) fn glyphs(&mut self, (x, y): (u16, u16), glyphs: impl IntoIterator<Item = Glyph>) {
        for (x, glyph) in (x..).zip(glyphs) {
            self.glyph(x, y, glyph);
        }
    }

    /// All of a large square but its middle: the ground, the arms and the distance.
    fn surround(&mut self, look: &Look, block: Rect, (middle_x, middle_y): (u16, u16)) {
        let square = look.square;
        // A line passes under a shut barrier, or that would look open.
        let is_barred = square.shown() == Some(Cell::ShutBarrier);
        let [up, down, left, right] = square.arms.map(|arm| arm.filter(|_| !is_barred));
        for point in block.positions() {
            let arm = if point.x == middle_x {
                if point.y < middle_y { up } else { down }.map(|stroke| look.line(stroke, UPRIGHT))
            } else if point.y == middle_y {
                if point.x < middle_x { left } else { right }
                    .map(|stroke| look.line(stroke, ACROSS))
            } else {
                None
            };
            self.glyph(point.x, point.y, arm.unwrap_or(look.fill()));
        }
        if let Some(distance) = square.distance {
            let digits = distance.to_string();
            let room = if down.is_some() {
                block.right() - middle_x - 1
            } else {
                block.width - 1
            };
            if digits.len() <= room.into() {
                let x = block.right() - digits.len() as u16;
                let digits = digits.chars().map(|digit| (digit, look.quiet()));
                self.glyphs((x, block.bottom() - 1), digits);
            }
        }
    }
}
