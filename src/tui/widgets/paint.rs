//! Gives a scene its glyphs and colours.
//!
//! A cell is two ASCII glyphs: what lies there on the left, and what the search made of it on the right.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::scene::{Look, Mark, Scene};
use crate::maze::Cell;
use crate::tui::geometry::Zoom;
use crate::tui::theme::{Theme, Tone};

/// Half of a cell.
#[derive(Clone, Copy)]
struct Half {
    glyph: char,
    style: Style,
    /// The colour round the glyph, where a cell is larger than one.
    ground: Tone,
    /// With no colours, whether the ground is in reverse video.
    is_lit: bool,
}

pub(in crate::tui) fn tone_of(cell: Cell) -> Tone {
    match cell {
        Cell::Key(letter) | Cell::Door(letter) => Tone::of_letter(letter),
        Cell::Item => Tone::ITEM,
        Cell::Exit | Cell::StartOnExit => Tone::EXIT,
        Cell::Wall => Tone::FAINT,
        Cell::Floor | Cell::Start => Tone::WHITE,
    }
}

fn face(theme: Theme, look: Look, floor: Tone) -> [Half; 2] {
    let dark = |glyph, ink, ground| Half {
        glyph,
        style: theme.on(ink, ground),
        ground,
        is_lit: false,
    };
    let lit = |glyph, ground| Half {
        glyph,
        style: theme.chip(ground),
        ground,
        is_lit: true,
    };
    let both = |left, right: Half| {
        [
            Half {
                glyph: left,
                ..right
            },
            right,
        ]
    };
    let plain = !theme.has_colour();
    let is_wall = look.cell == Cell::Wall;
    let leg = |crossing: super::scene::Crossing| {
        dark(
            crossing.arrow,
            Tone::WHITE,
            Tone::of_leg(crossing.leg.into()),
        )
    };
    let [left, right] = match look.mark {
        Mark::None if is_wall && plain => [dark('#', Tone::WALL, Tone::WALL); 2],
        Mark::None if is_wall => [dark(' ', Tone::WALL, Tone::WALL); 2],
        Mark::None => both(' ', dark(if plain { '.' } else { ' ' }, Tone::FAINT, floor)),
        Mark::Visited(shade) => both(
            ' ',
            dark(
                if plain { ':' } else { '.' },
                Tone::PATH,
                Tone::VISITED[usize::from(shade)],
            ),
        ),
        Mark::Rough => both(' ', dark(' ', Tone::FAINT, Tone::ROUGH)),
        Mark::Queued => both(' ', lit('o', Tone::QUEUED)),
        Mark::Pushed => both(' ', lit('+', Tone::PUSHED)),
        Mark::Path(arrow) => both(' ', lit(arrow, Tone::PATH)),
        Mark::Trace(arrow) => both(' ', dark(arrow, Tone::FAINT, floor)),
        Mark::Route(latest, Some(earlier)) => [leg(earlier), leg(latest)],
        Mark::Route(only, None) => both(
            ' ',
            Half {
                is_lit: plain,
                style: if plain {
                    theme.chosen()
                } else {
                    leg(only).style
                },
                ..leg(only)
            },
        ),
        Mark::Selected => both(' ', dark(':', Tone::WHITE, Tone::SELECTED)),
        Mark::Trouble => both(' ', lit('!', Tone::TROUBLE)),
        Mark::Offer(key) => both(' ', lit(key, Tone::PUSHED)),
        Mark::Walker => both('(', lit(')', Tone::WHITE)),
        Mark::Cursor => both('[', lit(']', Tone::CURSOR)),
    };

    let (symbol, tone) = (char::from(look.cell.symbol()), tone_of(look.cell));
    let is_marked = look.mark != Mark::None;
    let is_focus = matches!(look.mark, Mark::Walker | Mark::Cursor);
    let token = |glyph| {
        let ground = if is_marked { Tone::BLACK } else { floor };
        Half {
            glyph,
            style: theme.on(tone, ground).patch(theme.strong()),
            ..left
        }
    };
    let remnant = |glyph| Half {
        glyph,
        style: if left.is_lit {
            left.style
        } else {
            theme.on(tone, left.ground)
        },
        ..left
    };
    let or_mark = |unmarked| if is_marked { right } else { unmarked };
    match look.cell {
        Cell::Floor => [left, right],
        Cell::Wall if !is_marked => [left, right],
        _ if is_focus => [
            Half {
                glyph: symbol,
                ..left
            },
            right,
        ],
        Cell::Wall => [dark('#', Tone::WHITE, Tone::WALL), right],
        Cell::Door(_) if look.is_spent => [remnant('/'), right],
        _ if look.is_spent => [remnant('_'), right],
        Cell::Door(_) => [lit(symbol, tone), or_mark(lit(' ', tone))],
        Cell::Exit | Cell::StartOnExit => [lit(symbol, tone), or_mark(lit('>', tone))],
        Cell::Key(_) => [token(symbol), or_mark(token('-'))],
        Cell::Item => [token(symbol), right],
        Cell::Start => [remnant(symbol), right],
    }
}

/// A cell as text, for a legend or a palette.
pub(in crate::tui) fn swatch(theme: Theme, look: Look) -> [Span<'static>; 2] {
    face(theme, look, Tone::FLOOR[1]).map(|half| Span::styled(half.glyph.to_string(), half.style))
}

impl Canvas<'_> {
    pub fn scene(&mut self, scene: &Scene, area: Rect, zoom: Zoom) {
        match zoom {
            Zoom::Blocks(size) => self.blocks(scene, area, size),
            Zoom::Dots(_) => self.dots(scene, area),
        }
    }

    fn blocks(&mut self, scene: &Scene, area: Rect, size: u16) {
        let parity = scene.cells.first.row + scene.cells.first.col;
        let rows = (area.y..area.bottom())
            .step_by(size.into())
            .zip(scene.looks.chunks(scene.cols));
        for (row, (y, looks)) in rows.enumerate() {
            for (col, (x, &look)) in (area.x..area.right())
                .step_by((2 * size).into())
                .zip(looks)
                .enumerate()
            {
                let halves = face(self.theme, look, Tone::FLOOR[(parity + row + col) % 2]);
                if size > 1 {
                    self.block_ground(Rect::new(x, y, 2 * size, size), look, halves);
                }
                for (x, half) in (x + size - 1..).zip(halves) {
                    if let Some(cell) = self.buffer.cell_mut((x, y + (size - 1) / 2)) {
                        cell.reset();
                        cell.set_char(half.glyph).set_style(half.style);
                    }
                }
            }
        }
    }

    fn block_ground(&mut self, block: Rect, look: Look, halves: [Half; 2]) {
        let is_drawn_wall = halves[1].glyph == '#';
        let number = look
            .number
            .map(|number| format!("{number:>0$} ", usize::from(block.width) - 1));
        let mut digits = number
            .iter()
            .filter(|text| text.len() == usize::from(block.width))
            .flat_map(|text| text.chars());
        for point in block.positions() {
            let half = halves[usize::from(point.x - block.x >= block.width / 2)];
            let style = if half.is_lit {
                self.theme.chip(half.ground)
            } else {
                self.theme.on(Tone::WHITE, half.ground)
            };
            let digit = if point.y + 1 == block.bottom() {
                digits.next()
            } else {
                None
            };
            self.put(
                point.x,
                point.y,
                digit.unwrap_or(if is_drawn_wall { '#' } else { ' ' }),
                style,
            );
        }
    }

    /// Two cells share a character, one above the other, unless one of them needs a glyph.
    fn dots(&mut self, scene: &Scene, area: Rect) {
        let theme = self.theme;
        let weight = |look: &Look| match look.mark {
            Mark::Walker | Mark::Cursor => 4,
            _ if look.cell.is_landmark() && !look.is_spent => 3,
            Mark::Trouble | Mark::Offer(_) => 2,
            Mark::None | Mark::Rough => 0,
            Mark::Visited(_) => u8::from(!theme.has_colour()),
            _ => 2 * u8::from(!theme.has_colour() || theme.is_ascii()),
        };
        for (y, pair) in (area.y..area.bottom()).zip(scene.looks.chunks(2 * scene.cols)) {
            let (upper, lower) = pair.split_at(scene.cols);
            for (col, (x, top)) in (area.x..area.right()).zip(upper).enumerate() {
                let bottom = lower.get(col);
                let main = bottom
                    .filter(|bottom| weight(bottom) > weight(top))
                    .unwrap_or(top);
                let halves = |look: &Look| {
                    face(
                        theme,
                        Look {
                            is_spent: false,
                            ..*look
                        },
                        Tone::FLOOR[1],
                    )
                };
                let ground = |look: &Look| face(theme, *look, Tone::FLOOR[1])[1].ground;
                let is_bare_wall = |look: &Look| look.cell == Cell::Wall && look.mark == Mark::None;
                let (glyph, style) = if weight(main) > 0 {
                    let half = halves(main)[usize::from(weight(main) < 3)];
                    let is_thing = weight(main) == 3;
                    (
                        half.glyph,
                        if is_thing {
                            theme.chip(tone_of(main.cell))
                        } else {
                            half.style
                        },
                    )
                } else if theme.has_colour() && !theme.is_ascii() {
                    let style = theme.on(ground(top), bottom.map_or(Tone::BLACK, ground));
                    (
                        '▀',
                        if bottom.is_some() {
                            style
                        } else {
                            Style { bg: None, ..style }
                        },
                    )
                } else {
                    let open = [top]
                        .into_iter()
                        .chain(bottom)
                        .find(|look| !is_bare_wall(look));
                    let glyph = match (is_bare_wall(top), bottom.is_some_and(is_bare_wall)) {
                        (true, true) => '#',
                        (true, false) => '"',
                        (false, true) => ',',
                        (false, false) => ' ',
                    };
                    (
                        glyph,
                        theme.on(Tone::FAINT, open.map_or(Tone::WALL, ground)),
                    )
                };
                self.put(x, y, glyph, style);
            }
        }
    }
}
