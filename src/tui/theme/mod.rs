//! Colours and glyphs. No colour says anything that a glyph does not, so all can be left out.

mod detect;
mod tone;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;

pub(super) use tone::Tone;

use crate::words::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    Full,
}

impl Colours {
    pub fn counted(count: &str) -> Option<Self> {
        match count {
            "0" => Some(Self::None),
            "16" => Some(Self::Sixteen),
            "256" => Some(Self::Full),
            _ => None,
        }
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

impl Theme {
    pub(super) fn has_colour(self) -> bool {
        self.colours != Colours::None
    }

    pub(super) fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    /// Whether one character can show two squares, each in its own colour.
    pub(super) fn has_half_blocks(self) -> bool {
        self.has_colour() && !self.is_ascii()
    }

    /// Names of keys, with each arrow key as its arrow. That is shorter, and in no language.
    pub(super) fn with_arrows(self, keys: &str) -> String {
        if self.is_ascii() {
            return keys.into();
        }
        let keys = keys.replace("Left/Right", "◂ ▸").replace("Up/Down", "▴ ▾");
        let names = keys.split(' ').map(|name| match name {
            "Left" => "◂",
            "Right" => "▸",
            "Up" => "▴",
            "Down" => "▾",
            other => other,
        });
        Vec::from_iter(names).join(" ")
    }

    pub(super) fn pick(self, unicode: char, ascii: char) -> char {
        if self.is_ascii() { ascii } else { unicode }
    }

    /// With no colours there is none, not even a reset, which would cancel reverse video.
    fn colour(self, tone: Tone) -> Option<Color> {
        let column = usize::from(self.shade == Shade::Light);
        match self.colours {
            Colours::None => None,
            Colours::Sixteen => Some(tone.basics()[column]),
            Colours::Full => Some(Color::Indexed(tone.indexes()[column])),
        }
    }

    /// On whatever ground is there.
    pub(super) fn text(self, ink: Tone) -> Style {
        Style {
            fg: self.colour(ink),
            ..Style::new()
        }
    }

    pub(super) fn on(self, ink: Tone, ground: Tone) -> Style {
        Style {
            bg: self.colour(ground),
            ..self.text(ink)
        }
    }

    /// A bright patch with dark text.
    pub(super) fn lit(self, ground: Tone) -> Style {
        if self.has_colour() {
            self.on(Tone::OnLit, ground)
        } else {
            Style::new().reversed()
        }
    }

    pub(super) fn unlit(self) -> Style {
        if self.has_colour() {
            self.on(Tone::Faint, Tone::Panel)
        } else {
            self.quiet()
        }
    }

    pub(super) fn paper(self) -> Style {
        self.on(Tone::Ink, Tone::Paper)
    }

    /// The ground of bars and dialogs.
    pub(super) fn panel(self) -> Style {
        self.on(Tone::Ink, Tone::Panel)
    }

    pub(super) fn field(self) -> Style {
        if self.has_colour() {
            self.on(Tone::Bright, Tone::Field)
        } else {
            Style::new().underlined()
        }
    }

    pub(super) fn chosen(self) -> Style {
        self.lit(Tone::Ink).not_dim()
    }

    pub(super) fn trouble(self) -> Style {
        self.lit(Tone::Bright).bold()
    }

    pub(super) fn strong(self) -> Style {
        self.text(Tone::Bright).bold()
    }

    pub(super) fn quiet(self) -> Style {
        if self.colours == Colours::Full {
            self.text(Tone::Quiet)
        } else {
            self.text(Tone::Quiet).dim()
        }
    }

    /// What tells a taken item from one that still lies there, where no grey can.
    pub(super) fn spent(self) -> Style {
        if self.colours == Colours::Full {
            Style::new()
        } else {
            Style::new().dim()
        }
    }

    pub(super) fn ink(self, ink: Ink) -> Style {
        match ink {
            Ink::Plain => Style::new(),
            Ink::Strong => self.strong(),
            Ink::Quiet => self.quiet(),
            Ink::Key(letter) => self.text(Tone::Key(letter)).bold(),
        }
    }

    /// Dims everything drawn so far, to two greys.
    pub(super) fn dim(self, buffer: &mut Buffer) {
        let blank = [Tone::Paper, Tone::Floor].map(|tone| self.colour(tone));
        let dimmed = |colour: Color| {
            if blank.contains(&Some(colour)) {
                Tone::Paper
            } else {
                Tone::Panel
            }
        };
        for cell in &mut buffer.content {
            let ink = if cell.symbol().contains(['▀', '▄', '█']) {
                dimmed(cell.fg)
            } else {
                Tone::Faint
            };
            cell.modifier = if self.has_colour() {
                Modifier::empty()
            } else {
                Modifier::DIM
            };
            cell.set_style(self.on(ink, dimmed(cell.bg)));
        }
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
