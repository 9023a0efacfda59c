//! The colours and glyphs of one square, whatever its size.

use ratatui::style::Style;

use crate::maze::{Cell, Move};
use crate::scene::{Ground, Mark, Shade, Square, Stroke, Tint};
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::strokes::{dashed, joint, line_tone};

pub(super) type Glyph = (char, Style);

pub(in crate::tui) fn arrow(theme: Theme, step: Move) -> char {
    match step {
        Move::UP => theme.pick('▴', '^'),
        Move::DOWN => theme.pick('▾', 'v'),
        Move::LEFT => theme.pick('◂', '<'),
        Move::RIGHT => theme.pick('▸', '>'),
        _ => '~',
    }
}

pub(super) struct Look<'a> {
    theme: Theme,
    square: &'a Square,
    pub ground: Tone,
    /// The ground is bright, so what stands on it is dark. With no colours it is reverse video.
    pub is_lit: bool,
}

impl<'a> Look<'a> {
    pub fn new(theme: Theme, square: &'a Square) -> Self {
        let (ground, is_lit) = match (square.mark, square.shade, square.thing) {
            (_, Shade::Walker, _) => (Tone::Bright, true),
            (Some(Mark::Cursor), ..) => (Tone::Ink, true),
            (Some(Mark::Selected), ..) => (Tone::Selected, false),
            (_, _, Some(Cell::Door(letter))) if !square.is_spent => (Tone::Key(letter), true),
            (_, Shade::Queued, _) => (Tone::Queued, theme.has_colour()),
            (_, Shade::Visited, _) => (Tone::Visited, false),
            (_, Shade::Unseen, _) => match square.ground {
                Ground::Floor => match square.tint {
                    None => (Tone::Floor, false),
                    Some(Tint::Behind(letter)) => (Tone::Tint(letter), false),
                    Some(Tint::CutOff) => (Tone::Rough, false),
                },
                Ground::Rough => (Tone::Rough, false),
                Ground::Wall => (Tone::Wall, false),
            },
        };
        Self {
            theme,
            square,
            ground,
            is_lit,
        }
    }

    pub fn style(&self, ink: Tone) -> Style {
        if self.is_lit {
            self.theme.lit(self.ground)
        } else {
            self.theme.on(ink, self.ground)
        }
    }

    /// What covers the square where nothing else does.
    pub fn fill(&self) -> Glyph {
        let is_drawn = self.square.ground == Ground::Wall && !self.theme.has_colour();
        if self.square.tint == Some(Tint::CutOff) && !self.is_lit {
            return ('/', self.style(Tone::Quiet));
        }
        (if is_drawn { '#' } else { ' ' }, self.style(Tone::Faint))
    }

    /// The number of its region, if nothing else is drawn here.
    pub fn room(&self) -> Option<[Glyph; 2]> {
        let is_bare = self.square.mark.is_none() && self.heaviest().is_none();
        let number = self.square.room.filter(|_| is_bare)?;
        let text = format!("{number:<2}").into_bytes();
        Some([text[0], text[1]].map(|digit| (digit.into(), self.style(Tone::Ink))))
    }

    /// The symbol of what lies here.
    pub fn symbol(&self) -> Option<Glyph> {
        let Some(cell) = self.square.thing else {
            // A wall that is broken through, or has lost its colour to the search, is still a wall.
            let is_broken = self
                .square
                .arms
                .iter()
                .flatten()
                .any(|stroke| !stroke.is_jump);
            let is_covered =
                self.square.ground == Ground::Wall && (self.ground != Tone::Wall || is_broken);
            return is_covered.then(|| ('#', self.style(Tone::Bright)));
        };
        let style = match cell {
            Cell::Key(letter) | Cell::Door(letter) => match self.ground {
                // Not every hue can be read on the slate.
                Tone::Visited | Tone::Queued | Tone::Selected => {
                    self.theme.on(Tone::Key(letter), Tone::Floor)
                }
                _ => self.style(Tone::Key(letter)),
            },
            Cell::Item if self.square.is_spent => self.style(Tone::Quiet),
            Cell::Item
            | Cell::Start
            | Cell::Exit
            | Cell::StartOnExit
            | Cell::Floor
            | Cell::Wall => self.style(Tone::Bright),
        };
        Some((
            cell.symbol().into(),
            if self.square.is_spent {
                style
            } else {
                style.bold()
            },
        ))
    }

    pub fn line(&self, stroke: Stroke, sides: [bool; 4]) -> Glyph {
        let glyph = joint(self.theme.glyphs, stroke.weight, sides);
        (
            if stroke.is_jump { dashed(glyph) } else { glyph },
            self.style(line_tone(stroke)),
        )
    }

    pub fn heaviest(&self) -> Option<Stroke> {
        self.square
            .arms
            .into_iter()
            .flatten()
            .max_by_key(|stroke| (stroke.weight, !stroke.is_jump))
    }

    /// Where the lines meet. Only the heaviest show there.
    pub fn joint(&self) -> Option<Glyph> {
        let Some(top) = self.heaviest() else {
            return self
                .square
                .is_ahead
                .then(|| (self.theme.pick('∙', '.'), self.style(Tone::Quiet)));
        };
        let sides = self
            .square
            .arms
            .map(|arm| arm.is_some_and(|it| it.weight == top.weight));
        Some(self.line(top, sides))
    }

    /// The sign of a mark.
    pub fn mark(&self) -> Option<Glyph> {
        let chip = if self.is_lit {
            self.style(Tone::Bright)
        } else {
            self.theme.lit(Tone::Bright)
        };
        let (glyph, style) = match self.square.mark? {
            Mark::Pushed => ('+', self.style(Tone::Bright)),
            Mark::Trouble => (self.theme.pick('✗', '!'), chip),
            Mark::Offer(step) => match Move::JUMPS.iter().position(|&jump| jump == step) {
                Some(index) => (char::from(b'1' + index as u8), chip),
                None => (arrow(self.theme, step), chip),
            },
            Mark::Selected => (':', self.style(Tone::Bright)),
            Mark::Cursor => (']', self.style(Tone::Bright)),
        };
        Some((glyph, style.bold()))
    }

    /// The shade as a glyph, where there are no colours to show it.
    pub fn shade(&self) -> Option<Glyph> {
        let glyph = match self.square.shade {
            _ if self.theme.has_colour() => return None,
            Shade::Unseen => return None,
            Shade::Visited => '.',
            Shade::Queued => 'o',
            Shade::Walker => ')',
        };
        Some((glyph, self.style(Tone::Ink)))
    }

    /// The left half of the brackets round the cursor, and round the walker with no colours.
    pub fn bracket(&self) -> Option<Glyph> {
        if self.square.mark == Some(Mark::Cursor) {
            Some(('[', self.style(Tone::Bright).bold()))
        } else if self.square.shade == Shade::Walker {
            Some((
                if self.theme.has_colour() { ' ' } else { '(' },
                self.style(Tone::Bright),
            ))
        } else {
            None
        }
    }

    /// What is written after a thing's symbol.
    pub fn note(&self) -> Option<(String, Style)> {
        let hue = match self.square.thing? {
            Cell::Key(letter) | Cell::Door(letter) => Some(letter),
            _ => None,
        };
        if let Some(order) = self.square.order {
            return Some((
                order.to_string(),
                self.theme.lit(hue.map_or(Tone::Quiet, Tone::Key)),
            ));
        }
        let text = match self.square.thing? {
            _ if self.square.is_spent => return None,
            Cell::Key(_) => self.theme.pick('✦', '\'').to_string(),
            Cell::Item => self.square.item?.to_string(),
            Cell::Door(_) if !self.theme.has_colour() => "#".into(),
            _ => return None,
        };
        Some((text, self.style(hue.map_or(Tone::Ink, Tone::Key))))
    }
}
