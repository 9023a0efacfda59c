//! A picture that grows downwards, a figure or a line of text at a time.

use super::palette::PAPER;
use super::squares;
use super::svg::{CELL, FONTS, Point, Svg, escaped, text_width};
use crate::maze::Maze;
use crate::scene::Square;
use crate::words::{Phrase, say};

pub(super) const TEXT: usize = 14;
pub(super) const HEADING: usize = 18;
const MARGIN: usize = 20;
/// A legend that is longer than this, and than the page, goes on in another line.
const WIDEST_LEGEND: usize = 760;
pub(super) const LINE: usize = 22;
/// A larger picture is shown scaled down to this.
const LARGEST_SHOWN: usize = 2000;

#[derive(Default)]
pub(super) struct Page {
    svg: Svg,
    width: usize,
    height: usize,
}

impl Page {
    pub fn titled(maze: &Maze) -> Self {
        let mut page = Self::default();
        let title = Phrase::from(maze.settings.title.as_str());
        if !title.is_empty() {
            page.line(HEADING, &title.strong());
        }
        page
    }

    pub fn height(&self) -> usize {
        self.height
    }

    /// Goes on at `height`, unless it is past that already.
    pub fn skip_to(&mut self, height: usize) {
        self.height = self.height.max(height);
    }

    pub fn skip(&mut self) {
        self.height += LINE / 2;
    }

    pub fn line(&mut self, size: usize, text: &Phrase) {
        self.svg.text((0, self.height + LINE / 2), size, text);
        self.width = self.width.max(text_width(text, size));
        self.height += LINE;
    }

    pub fn paragraph(&mut self, columns: usize, text: &Phrase) {
        for line in text.wrapped(columns) {
            self.line(TEXT, &line);
        }
    }

    /// Draws another page in a box of this one: `zoom` times its size, or less if it would not fit.
    pub fn place(&mut self, (x, y): Point, (width, height): Point, zoom: f64, part: Self) {
        let scale = zoom
            .min(width as f64 / part.width.max(1) as f64)
            .min(height as f64 / part.height.max(1) as f64);
        let transform = format!("translate({x} {y}) scale({scale:.4})");
        self.svg
            .transformed(&transform, |svg| svg.elements += &part.svg.elements);
        self.width = self.width.max(x + width);
        self.height = self.height.max(y + height);
    }

    pub fn figure(&mut self, (width, height): Point, draw: impl FnOnce(&mut Svg)) {
        let transform = format!("translate(0 {})", self.height);
        self.svg.transformed(&transform, draw);
        self.width = self.width.max(width);
        self.height += height + LINE;
    }

    pub fn legend(&mut self, signs: &[(Square, Phrase)]) {
        let room = self.width.max(WIDEST_LEGEND);
        let mut x = 0;
        for (square, name) in signs {
            let name = name.clone().quiet();
            if x + CELL + text_width(&name, TEXT) > room {
                self.width = self.width.max(x);
                self.height += CELL;
                x = 0;
            }
            let y = self.height + CELL / 2;
            squares::ground(&mut self.svg, (x + CELL / 2, y), square);
            squares::signs(&mut self.svg, (x + CELL / 2, y), square);
            self.svg.text((x + CELL + 4, y), TEXT, &name);
            x += CELL + text_width(&name, TEXT) + 14;
        }
        self.width = self.width.max(x);
        self.height += CELL;
    }

    pub fn finish(self, maze: &Maze) -> String {
        let title = Some(maze.settings.title.clone()).filter(|title| !title.is_empty());
        let width = self.width + 2 * MARGIN;
        let height = self.height + 2 * MARGIN;
        let shown =
            |side: usize| (side * LARGEST_SHOWN).div_ceil(width.max(height).max(LARGEST_SHOWN));
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="{FONTS}">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{PAPER}"/>
<g transform="translate({MARGIN} {MARGIN})">
{}</g>
</svg>
"#,
            shown(width),
            shown(height),
            escaped(&title.unwrap_or_else(|| say!("picture-untitled"))),
            self.svg.elements,
        )
    }
}
