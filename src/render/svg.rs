//! Writing SVG elements.

use unicode_width::UnicodeWidthStr;

use super::palette::{self, Colours};
use crate::format::printable;
use crate::maze::{Letter, Position};
use crate::words::Phrase;

/// The side of a cell.
pub(super) const CELL: usize = 32;

pub(crate) const FONTS: &str = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

pub(super) type Point = (usize, usize);

pub(super) fn centre(at: Position) -> Point {
    (at.col * CELL + CELL / 2, at.row * CELL + CELL / 2)
}

/// In a fixed-width font, with a little to spare.
pub(super) fn text_width(text: &Phrase, size: usize) -> usize {
    (text.width() * size * 62).div_ceil(100)
}

/// For the text of an element, in SVG or HTML.
pub(crate) fn escaped(text: &str) -> String {
    html_escape::encode_text(&printable(text)).into()
}

#[derive(Default)]
pub(super) struct Svg {
    pub elements: String,
    colours: Colours,
}

impl Svg {
    pub fn in_colours(colours: Colours) -> Self {
        Self {
            elements: String::new(),
            colours,
        }
    }

    /// A key's hue, or the ink for what has no key.
    pub fn hue(&self, hue: Option<Letter>) -> String {
        palette::of_hue(hue.filter(|_| self.colours == Colours::Full))
    }

    pub fn add(&mut self, element: impl AsRef<str>) {
        self.elements.push_str(element.as_ref());
        self.elements.push('\n');
    }

    /// What `draw` adds has these attributes.
    pub fn group(&mut self, attributes: &str, draw: impl FnOnce(&mut Self)) {
        self.add(format!("<g {attributes}>"));
        draw(self);
        self.add("</g>");
    }

    /// What `draw` adds is moved or scaled, as `transform` says.
    pub fn transformed(&mut self, transform: &str, draw: impl FnOnce(&mut Self)) {
        self.group(&format!(r#"transform="{transform}""#), draw);
    }

    /// Text that starts at `x` and is centred on `y`.
    pub fn text(&mut self, (x, y): Point, size: usize, text: &Phrase) {
        // Hangul comes from a font that keeps no columns, so what follows padding is placed anew.
        let is_ascii = text.pieces.iter().all(|(words, _)| words.is_ascii());
        let is_padded = |words: &str| !is_ascii && (words.ends_with("  ") || words == " ");
        let mut spans = String::new();
        let mut column = 0;
        let mut place = String::new();
        for run in text.pieces.chunk_by(|a, b| a.1 == b.1 && !is_padded(&a.0)) {
            let words: String = run.iter().map(|(words, _)| words.as_str()).collect();
            let ink = palette::of_ink(run[0].1);
            spans += &format!("<tspan {place}{ink}>{}</tspan>", escaped(&words));
            column += words.width();
            place.clear();
            if run.last().is_some_and(|(last, _)| is_padded(last)) {
                place = format!(r#"x="{}" "#, x + column * size * 6 / 10);
            }
        }
        self.placed_text((x, y), size, r#"xml:space="preserve""#, &spans);
    }

    /// Bold text centred on a point.
    pub fn label(&mut self, point: Point, size: usize, colour: &str, text: &str) {
        let style = format!(r#"fill="{colour}" text-anchor="middle" font-weight="bold""#);
        self.placed_text(point, size, &style, &escaped(text));
    }

    fn placed_text(&mut self, (x, y): Point, size: usize, style: &str, markup: &str) {
        let baseline = y + size * 36 / 100;
        self.add(format!(
            r#"<text x="{x}" y="{baseline}" font-size="{size}" {style}>{markup}</text>"#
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
