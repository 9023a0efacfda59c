//! Colours and line-drawing symbols.
//!
//! Text keeps the terminal's own colours, and whatever is coloured sets its background too, so one
//! theme suits dark and light terminals. Keys take the Okabe-Ito palette, made for colour-blind
//! readers. No colour says anything that a glyph does not.

mod detect;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;

use crate::maze::Letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Full,
}

impl Colours {
    pub fn counted(count: &str) -> Option<Self> {
        [
            ("0", Self::None),
            ("16", Self::Sixteen),
            ("256", Self::Full),
        ]
        .into_iter()
        .find(|it| it.0 == count)
        .map(|it| it.1)
    }
}

/// The terminal's background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shade {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyphs {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub colours: Colours,
    pub shade: Shade,
    pub glyphs: Glyphs,
}

/// A colour among 256, and its stand-in among 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tone(u8, Color);

impl Tone {
    pub const BLACK: Self = Self(16, Color::Black);
    pub const WHITE: Self = Self(231, Color::White);
    /// Two shades, so that cells can be counted.
    pub const FLOOR: [Self; 2] = [Self(234, Color::Black), Self(235, Color::Black)];
    pub const WALL: Self = Self(243, Color::DarkGray);
    pub const ROUGH: Self = Self(239, Color::Black);
    pub const FAINT: Self = Self(248, Color::Gray);
    pub const ITEM: Self = Self(230, Color::White);
    pub const EXIT: Self = Self(120, Color::LightGreen);
    /// From near the start to near the queue.
    pub const VISITED: [Self; 5] = [
        Self(17, Color::Blue),
        Self(18, Color::Blue),
        Self(19, Color::Blue),
        Self(20, Color::Blue),
        Self(27, Color::Blue),
    ];
    pub const QUEUED: Self = Self(39, Color::Cyan);
    pub const PUSHED: Self = Self(87, Color::LightCyan);
    pub const PATH: Self = Self(147, Color::Gray);
    pub const CURSOR: Self = Self(207, Color::LightMagenta);
    pub const SELECTED: Self = Self(61, Color::Blue);
    pub const TROUBLE: Self = Self(203, Color::LightRed);

    pub fn of_letter(letter: Letter) -> Self {
        const LETTERS: [Tone; 6] = [
            Tone(214, Color::Yellow),
            Tone(117, Color::LightBlue),
            Tone(36, Color::Green),
            Tone(227, Color::LightYellow),
            Tone(202, Color::Red),
            Tone(175, Color::Magenta),
        ];
        LETTERS[letter.index() % LETTERS.len()]
    }

    /// Dark enough for white arrows. Neighbours differ along blue to yellow, which most eyes can tell.
    pub fn of_leg(leg: usize) -> Self {
        const LEGS: [Tone; 6] = [
            Tone(26, Color::Blue),
            Tone(130, Color::Yellow),
            Tone(91, Color::Magenta),
            Tone(64, Color::Green),
            Tone(31, Color::Cyan),
            Tone(124, Color::Red),
        ];
        LEGS[leg % LEGS.len()]
    }
}

impl Theme {
    pub(super) fn has_colour(self) -> bool {
        self.colours != Colours::None
    }

    /// With no colours this sets none, not even a reset, which would cancel reverse video.
    pub(super) fn on(self, ink: Tone, ground: Tone) -> Style {
        match self.colours {
            Colours::None => Style::new(),
            Colours::Sixteen => Style::new().fg(ink.1).bg(ground.1),
            Colours::Full => Style::new()
                .fg(Color::Indexed(ink.0))
                .bg(Color::Indexed(ground.0)),
        }
    }

    /// A bright patch with dark text.
    pub(super) fn chip(self, ground: Tone) -> Style {
        if self.has_colour() {
            self.on(Tone::BLACK, ground)
        } else {
            self.chosen()
        }
    }

    pub(super) fn chosen(self) -> Style {
        Style::new().add_modifier(Modifier::REVERSED)
    }

    pub(super) fn strong(self) -> Style {
        Style::new().add_modifier(Modifier::BOLD)
    }

    pub(super) fn quiet(self) -> Style {
        match self.colours {
            Colours::Full => Style::new().fg(Color::Indexed(244)),
            _ => Style::new().add_modifier(Modifier::DIM),
        }
    }

    pub(super) fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    pub(super) fn trouble(self) -> Style {
        self.chip(Tone::TROUBLE)
    }

    /// A dialog's background.
    pub(super) fn panel(self) -> Style {
        Style::new()
    }

    /// A text field's background.
    pub(super) fn field(self) -> Style {
        match (self.colours, self.shade) {
            (Colours::Full, Shade::Dark) => {
                Style::new().fg(Color::Indexed(255)).bg(Color::Indexed(238))
            }
            (Colours::Full, Shade::Light) => {
                Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(252))
            }
            (Colours::Sixteen | Colours::None, _) => {
                Style::new().add_modifier(Modifier::UNDERLINED)
            }
        }
    }

    /// Dims everything drawn so far.
    pub(super) fn dim(self, buffer: &mut Buffer) {
        let dimmed = self
            .quiet()
            .remove_modifier(Modifier::BOLD | Modifier::REVERSED);
        buffer.set_style(buffer.area, dimmed);
    }

    pub(super) fn border(self) -> border::Set<'static> {
        const ASCII: border::Set = border::Set {
            top_left: "+",
            top_right: "+",
            bottom_left: "+",
            bottom_right: "+",
            vertical_left: "|",
            vertical_right: "|",
            horizontal_top: "-",
            horizontal_bottom: "-",
        };
        if self.is_ascii() {
            ASCII
        } else {
            border::ROUNDED
        }
    }
}
