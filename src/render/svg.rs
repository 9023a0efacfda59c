//! Writing SVG elements.

use unicode_width::UnicodeWidthStr;

use crate::format::printable;
use crate::maze::Position;

/// The side of a cell.
pub(super) const CELL: usize = 32;

pub(super) type Point = (usize, usize);

pub(super) fn centre(at: Position) -> Point {
    (at.col * CELL + CELL / 2, at.row * CELL + CELL / 2)
}

/// In a fixed-width font, with a little to spare.
pub(super) fn text_width(text: &str, size: usize) -> usize {
    (text.width() * size * 62).div_ceil(100)
}

pub(super) fn escaped(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

#[derive(Default)]
pub(super) struct Svg(pub String);

impl Svg {
    pub fn add(&mut self, element: impl AsRef<str>) {
        self.0.push_str(element.as_ref());
        self.0.push('\n');
    }

    /// Text that starts at `x` and is centred on `y`.
    pub fn text(&mut self, (x, y): Point, size: usize, colour: &str, text: &str) {
        self.placed_text(
            (x, y),
            size,
            &format!(r#"fill="{colour}" xml:space="preserve""#),
            text,
        );
    }

    /// Bold text centred on a point.
    pub fn label(&mut self, point: Point, size: usize, colour: &str, text: &str) {
        self.placed_text(
            point,
            size,
            &format!(r#"fill="{colour}" text-anchor="middle" font-weight="bold""#),
            text,
        );
    }

    fn placed_text(&mut self, (x, y): Point, size: usize, style: &str, text: &str) {
        let baseline = y + size * 36 / 100;
        self.add(format!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" {style}>{}</text>"#,
            escaped(text)
        ));
    }

    /// A rounded box centred on a point.
    pub fn tile(
        &mut self,
        (x, y): Point,
        (width, height): Point,
        radius: usize,
        fill: &str,
        stroke: &str,
    ) {
        let (x, y) = (
            x as isize - width as isize / 2,
            y as isize - height as isize / 2,
        );
        self.add(format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="1.5"/>"#
        ));
    }
}
