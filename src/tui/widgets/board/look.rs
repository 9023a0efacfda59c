//! The colours and glyphs of one square, whatever its size.

use ratatui::style::Style;

use crate::maze::{Cell, Letter, Move};
use crate::scene::{Ground, Mark, Shade, Square, Stroke, Tint};
use crate::tui::theme::{Colours, Theme, Tone};
use crate::tui::widgets::strokes::{ASCII_JUMP, dashed, joint, line_tone};

pub(super) type Glyph = (char, Style);

/// It is no cell's symbol, so it can stand beside any.
fn jump_sign(theme: Theme) -> char {
    theme.pick('»', ASCII_JUMP)
}

pub(in crate::tui) fn arrow(theme: Theme, step: Move) -> char {
    match step {
        Move::UP => theme.pick('▴', '^'),
        Move::DOWN => theme.pick('▾', 'v'),
        Move::LEFT => theme.pick('◂', '<'),
        Move::RIGHT => theme.pick('▸', '>'),
        _ => jump_sign(theme),
    }
}

fn numbered((sign, style): Glyph, number: usize) -> Vec<Glyph> {
    let text = format!("{sign}{number}");
    text.chars().map(|it| (it, style)).collect()
}

pub(super) struct Look<'a> {
    theme: Theme,
    pub square: &'a Square,
    pub ground: Tone,
    /// The ground is bright, so what stands on it is dark. With no colours it is reverse video.
    pub is_lit: bool,
}

impl<'a> Look<'a> {
    pub fn new(theme: Theme, square: &'a Square) -> Self {
        let (ground, is_lit) = match (square.mark, square.shade, square.shown()) {
            (_, Shade::Walker, _) => (Tone::Bright, true),
            (Some(Mark::Cursor), ..) => (Tone::Ink, true),
            (Some(Mark::Selected), ..) => (Tone::Selected, false),
            (_, _, Some(Cell::Door(letter))) if !square.is_spent => (Tone::Key(letter), true),
            (_, _, Some(Cell::Gate)) if !square.is_spent => (Tone::Quiet, true),
            (_, _, Some(Cell::ShutBarrier)) => (Tone::Faint, !theme.has_colour()),
            (_, Shade::Queued, _) => (Tone::Queued, theme.has_colour()),
            (_, Shade::Visited, _) => (Tone::Visited, false),
            (_, Shade::Unseen, _) => match square.ground {
                Ground::Floor => match square.tint {
                    None | Some(Tint::Behind(_)) => (Tone::Floor, false),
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

    /// For a square that is half a character.
    pub fn of_dot(theme: Theme, square: &'a Square) -> Self {
        let look = Self::new(theme, square);
        let ground = match look.ground {
            Tone::Wall => Tone::WallDot,
            Tone::Visited if square.ground == Ground::Floor => Tone::VisitedDot,
            Tone::Visited => Tone::VisitedWallDot,
            Tone::Queued => Tone::QueuedDot,
            other => other,
        };
        Self { ground, ..look }
    }

    pub fn style(&self, ink: Tone) -> Style {
        if self.is_lit {
            self.theme.lit(self.ground)
        } else {
            self.theme.on(ink, self.ground)
        }
    }

    /// A key's hue on this ground, or on a patch of floor where it could not be read.
    fn hued(&self, letter: Letter) -> Style {
        let is_plain = self.square.shade == Shade::Unseen && self.ground != Tone::Selected;
        if self.ground == Tone::Visited && self.theme.colours == Colours::Full {
            self.style(Tone::KeyOnVisited(letter))
        } else if is_plain || [Tone::Bright, Tone::Ink, Tone::Key(letter)].contains(&self.ground) {
            self.style(Tone::Key(letter))
        } else {
            self.theme.on(Tone::Key(letter), Tone::Floor)
        }
    }

    /// For what should be legible, and no more.
    pub fn quiet(&self) -> Style {
        self.style(match self.ground {
            Tone::Visited => Tone::OnVisited,
            Tone::VisitedDot | Tone::VisitedWallDot | Tone::Selected => Tone::Ink,
            _ => Tone::Quiet,
        })
    }

    /// What covers the square where nothing else does. A barrier's symbol covers all of it.
    pub fn fill(&self) -> Glyph {
        match self.square.shown() {
            _ if self.square.shade == Shade::Walker => {}
            Some(cell @ Cell::ShutBarrier) => {
                return (cell.symbol().into(), self.style(Tone::Bright).bold());
            }
            Some(cell @ Cell::OpenBarrier) => return (cell.symbol().into(), self.quiet()),
            _ => {}
        }
        let is_drawn = self.square.ground == Ground::Wall && !self.theme.has_colour();
        if self.square.tint == Some(Tint::CutOff) && !self.is_lit {
            return ('/', self.style(Tone::Faint));
        }
        (if is_drawn { '#' } else { ' ' }, self.style(Tone::Faint))
    }

    /// The item `*3`, the coin `$3` or the gate `%3`. A bare number would be a distance.
    pub fn label(&self) -> Option<Vec<Glyph>> {
        Some(numbered(self.symbol()?, self.square.number?.into()))
    }

    /// The digit that jumps to here, after the sign of a jump.
    pub fn jump_label(&self) -> Option<Vec<Glyph>> {
        let is_offered = |&jump: &Move| self.square.mark == Some(Mark::Offer(jump));
        let index = Move::JUMPS.iter().position(is_offered)?;
        Some(numbered(self.mark()?, index + 1))
    }

    /// The symbol of what lies here.
    pub fn symbol(&self) -> Option<Glyph> {
        let Some(cell) = self.square.shown() else {
            // A wall that is broken through, or has lost its colour to the search, is still a wall.
            let is_broken = self
                .square
                .arms
                .iter()
                .flatten()
                .any(|stroke| !stroke.is_jump);
            let is_covered = ![Tone::Wall, Tone::WallDot].contains(&self.ground);
            let style = if is_broken {
                self.style(Tone::Bright)
            } else {
                self.quiet()
            };
            return (self.square.ground == Ground::Wall && (is_covered || is_broken))
                .then_some(('#', style));
        };
        let style = match cell {
            Cell::Key(letter) | Cell::Door(letter) => self.hued(letter),
            Cell::Item if self.square.is_spent => self.quiet().patch(self.theme.spent()),
            // They have glyphs of their own, as a route may hang on which are left.
            Cell::Coin if self.square.is_spent => {
                return Some((self.theme.pick('◦', ','), self.quiet()));
            }
            Cell::Gate if self.square.is_spent => return Some(('_', self.quiet())),
            Cell::Item
            | Cell::Start
            | Cell::Exit
            | Cell::StartOnExit
            | Cell::Floor
            | Cell::Wall
            | Cell::Coin
            | Cell::Gate
            | Cell::Switch
            | Cell::ShutBarrier
            | Cell::OpenBarrier => self.style(Tone::Bright),
        };
        Some((
            cell.symbol().into(),
            // An open barrier can shut again, so it does not fade.
            if self.square.is_spent && cell != Cell::OpenBarrier {
                style
            } else {
                style.bold()
            },
        ))
    }

    pub fn line(&self, stroke: Stroke, sides: [bool; 4]) -> Glyph {
        let glyph = joint(self.theme.glyphs, stroke.weight, sides);
        let style = match line_tone(stroke) {
            Tone::Key(letter) if self.ground == Tone::Visited => {
                self.style(Tone::KeyOnVisited(letter))
            }
            Tone::Quiet => self.quiet(),
            tone => self.style(tone),
        };
        (if stroke.is_jump { dashed(glyph) } else { glyph }, style)
    }

    /// The speck on a route that is still to come, or on the floor behind a key's door.
    fn speck(&self) -> Option<Glyph> {
        let style = match self.square.tint {
            _ if self.square.is_ahead => self.quiet(),
            Some(Tint::Behind(letter)) if self.theme.has_colour() => self.style(Tone::Key(letter)),
            Some(Tint::Behind(_) | Tint::CutOff) | None => return None,
        };
        Some((self.theme.pick('∙', '.'), style))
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
            return self.speck();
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
            Mark::Offer(step) => (arrow(self.theme, step), chip),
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

    /// What follows a key that still lies there, a shut barrier, and a shut door with no colour to
    /// fill it.
    pub fn note(&self) -> Option<Glyph> {
        match self.square.shown().filter(|_| !self.square.is_spent)? {
            Cell::Key(letter) => Some((self.theme.pick('✦', '\''), self.hued(letter))),
            Cell::Door(_) | Cell::ShutBarrier if !self.theme.has_colour() => {
                Some(('#', self.style(Tone::Ink)))
            }
            Cell::ShutBarrier => self.symbol(),
            Cell::Door(_)
            | Cell::Item
            | Cell::Start
            | Cell::Exit
            | Cell::StartOnExit
            | Cell::Floor
            | Cell::Wall
            | Cell::Coin
            | Cell::Gate
            | Cell::Switch
            | Cell::OpenBarrier => None,
        }
    }

    /// A mark, or with no colours a shade that matters more than a note.
    pub fn sign(&self) -> Option<Glyph> {
        self.mark()
            .or(self.shade().filter(|_| self.square.shade >= Shade::Queued))
    }
}
