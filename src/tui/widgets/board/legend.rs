//! The legend, which lists only what is drawn.

use ratatui::text::Span;

use super::blocks::{pair, single};
use super::dots::dot;
use super::look::Look;
use crate::scene::{Board, Sign, Square};
use crate::tui::geometry::Zoom;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::{Canvas, Chip};
use crate::words::{Phrase, phrase};

/// A square as text, for a legend.
fn swatch(theme: Theme, square: &Square) -> Vec<Span<'static>> {
    let look = Look::new(theme, square);
    let glyphs = look.label().unwrap_or_else(|| pair(&look).into());
    glyphs
        .into_iter()
        .map(|(glyph, style)| Span::styled(glyph.to_string(), style))
        .collect()
}

/// How a sign looks at a zoom, if it shows there at all.
fn sample(theme: Theme, sign: Sign, square: &Square, zoom: Zoom) -> Option<Vec<Span<'static>>> {
    let is_half_block = theme.has_half_blocks();
    match zoom {
        _ if sign == Sign::Distance => {
            let style = theme.on(Tone::OnVisited, Tone::Visited);
            Some(vec![Span::styled(square.distance?.to_string(), style)])
        }
        Zoom::Blocks(_) | Zoom::Slim => Some(swatch(theme, square)),
        Zoom::Dots(_) if is_half_block && matches!(sign, Sign::Pushed | Sign::JumpLine) => None,
        Zoom::Dots(_) if is_half_block && square.thing.is_none() && square.mark.is_none() => {
            Some(vec![Span::styled("  ", theme.lit(dot(theme, square)))])
        }
        Zoom::Narrow | Zoom::Dots(_) => {
            let (glyph, style) = single(&Look::new(theme, square));
            Some(vec![Span::styled(glyph.to_string(), style)])
        }
    }
}

/// The name of a sign that means the same on every screen.
fn usual_name(sign: Sign) -> Option<Phrase> {
    Some(match sign {
        Sign::Queued => phrase!("sign-queued"),
        Sign::Visited => phrase!("sign-visited"),
        Sign::Pushed => phrase!("sign-pushed"),
        Sign::HeavyLine => phrase!("sign-this-leg"),
        Sign::FaintLine => phrase!("sign-earlier"),
        Sign::JumpLine => phrase!("jump"),
        Sign::Ahead => phrase!("sign-ahead"),
        Sign::Distance => phrase!("sign-distance"),
        Sign::CutOff => phrase!("sign-cut-off"),
        Sign::ShutDoor => phrase!("sign-shut"),
        Sign::OpenDoor => phrase!("sign-open"),
        Sign::Key => phrase!("sign-key"),
        Sign::TakenKey | Sign::TakenItem | Sign::TakenCoin => phrase!("sign-taken"),
        Sign::Item => phrase!("item"),
        Sign::Coin => phrase!("coin"),
        Sign::ShutGate => phrase!("gate"),
        Sign::OpenGate => phrase!("sign-paid"),
        Sign::Switch => phrase!("switch"),
        Sign::ShutBarrier => phrase!("shut-barrier"),
        Sign::OpenBarrier => phrase!("open-barrier"),
        Sign::Start => phrase!("start"),
        Sign::Exit => phrase!("exit"),
        Sign::Walker | Sign::Offer | Sign::Trouble => return None,
    })
}

impl Canvas<'_> {
    /// `names` has what this screen calls its own signs.
    pub fn legend(&self, board: &Board, zoom: Zoom, names: &[(Sign, Phrase)]) -> Vec<Chip> {
        let mut chips = Vec::new();
        for (sign, square) in board.legend() {
            let own = names
                .iter()
                .find(|(named, _)| *named == sign)
                .map(|(_, name)| name.clone());
            if let Some(name) = own.or_else(|| usual_name(sign))
                && let Some(mut spans) = sample(self.theme, sign, &square, zoom)
            {
                spans.extend(self.spans(&Phrase::from(" ").then(name.quiet())));
                chips.push(Chip::new(spans));
            }
        }
        chips
    }
}
