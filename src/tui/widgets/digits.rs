//! Numbers drawn large, in half-block pixels.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Canvas;
use crate::tui::theme::Glyphs;

/// Six rows of three pixels for each digit.
const FONT: [[u8; 6]; 10] = [
    [0b111, 0b101, 0b101, 0b101, 0b101, 0b111],
    [0b110, 0b010, 0b010, 0b010, 0b010, 0b111],
    [0b111, 0b001, 0b111, 0b100, 0b100, 0b111],
    [0b111, 0b001, 0b111, 0b001, 0b001, 0b111],
    [0b101, 0b101, 0b101, 0b111, 0b001, 0b001],
    [0b111, 0b100, 0b111, 0b001, 0b001, 0b111],
    [0b111, 0b100, 0b111, 0b101, 0b101, 0b111],
    [0b111, 0b001, 0b001, 0b010, 0b010, 0b010],
    [0b111, 0b101, 0b111, 0b101, 0b101, 0b111],
    [0b111, 0b101, 0b111, 0b001, 0b001, 0b111],
];

/// Whether a pixel of a number is set. Each digit is three pixels wide, with one after it.
fn is_set(digits: &[u8], x: usize, y: usize) -> bool {
    let Some(digit) = digits.get(x / 4) else {
        return false;
    };
    let row = FONT[usize::from(digit - b'0')].get(y).copied().unwrap_or(0);
    row << 1 >> (3 - x % 4) & 1 == 1
}

impl Canvas<'_> {
    /// Fills `tile`, with `number` in its middle as large as it allows.
    pub(super) fn tile(&mut self, tile: Rect, number: u32, style: Style) {
        self.buffer
            .set_style(tile.intersection(self.buffer.area), style);
        let digits = number.to_string();
        let pixels = 4 * digits.len() as u16 - 1;
        let scale = (tile.width / (pixels + 2)).min(tile.height / 3);
        if scale == 0 || self.theme.glyphs == Glyphs::Ascii {
            let x = tile.x + tile.width.saturating_sub(digits.len() as u16) / 2;
            let mut row = Rect::new(x, tile.y + (tile.height - 1) / 2, tile.width, 1);
            self.span(&mut row, Span::styled(digits, style));
            return;
        }
        // One pixel of margin stays above and below, so at double size the middle rows are single.
        let left = tile.x + (tile.width - pixels * scale) / 2;
        let height = usize::from(2 * tile.height - 2);
        let font_row = |y: usize| match y.checked_sub(1) {
            Some(y) if y < height && scale == 1 => y,
            Some(y) if y < height => [0, 0, 1, 1, 2, 2, 3, 4, 5, 5][y * 10 / height],
            _ => usize::MAX,
        };
        for line in 0..tile.height {
            for column in 0..pixels * scale {
                let pixel = |y: u16| {
                    is_set(
                        digits.as_bytes(),
                        (column / scale).into(),
                        font_row(y.into()),
                    )
                };
                let glyph = match (pixel(2 * line), pixel(2 * line + 1)) {
                    (true, true) => '█',
                    (true, false) => '▀',
                    (false, true) => '▄',
                    (false, false) => ' ',
                };
                self.glyph(left + column, tile.y + line, (glyph, style));
            }
        }
    }
}
