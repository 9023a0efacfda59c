//! The legend, which lists only what is drawn.

use ratatui::text::Span;

use super::blocks::{pair, single};
use super::dots::dot;
use super::look::{Glyph, Look};
use crate::scene::{Board, Sign, Square};
use crate::tui::geometry::Zoom;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::{Canvas, Chip};
use crate::words::{Phrase, phrase};

/// How a sign looks at a zoom, if it shows there at all.
fn sample(theme: Theme, sign: Sign, square: &Square, zoom: Zoom) -> Option<Vec<Span<'static>>> {
    let is_half_block = theme.has_half_blocks();
    let look = Look::new(theme, square);
    let glyphs = match zoom {
        _ if sign == Sign::Distance => {
            let style = theme.on(Tone::OnVisited, Tone::Visited);
            return Some(vec![Span::styled(square.distance?.to_string(), style)]);
        }
        Zoom::Blocks(_) | Zoom::Slim => look
            .jump_label()
            .or(look.label())
            .unwrap_or_else(|| pair(&look).into()),
        Zoom::Dots(_) if is_half_block && matches!(sign, Sign::Pushed | Sign::JumpLine) => {
            return None;
        }
        Zoom::Dots(_) if is_half_block && square.thing.is_none() && square.mark.is_none() => {
            vec![(' ', theme.lit(dot(theme, square))); 2]
        }
        Zoom::Narrow | Zoom::Dots(_) => vec![single(&look)],
    };
    let span = |(glyph, style): Glyph| Span::styled(glyph.to_string(), style);
    Some(glyphs.into_iter().map(span).collect())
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
