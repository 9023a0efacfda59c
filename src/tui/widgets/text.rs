//! Phrases on the screen. A sentence is drawn whole or not at all.

use ratatui::layout::Rect;
use ratatui::text::Span;

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::Canvas;
use crate::format::printable;
use crate::tui::action::Target;
use crate::tui::geometry::{take_left, take_right, take_top};
use crate::words::{Phrase, Word};

/// The lines of a phrase, each piece keeping its ink.
pub(in crate::tui) fn wrapped(phrase: &Phrase, width: u16) -> Vec<Phrase> {
    phrase.wrapped(width.into())
}

/// The first wording that fits, or else the last.
pub(in crate::tui) fn fitting(wordings: impl IntoIterator<Item = Phrase>, width: u16) -> Phrase {
    let mut chosen = Phrase::default();
    for wording in wordings {
        chosen = wording;
        if chosen.width() <= width.into() {
            break;
        }
    }
    chosen
}

/// The first `characters` of what a user's program printed, made fit for a terminal.
pub(in crate::tui) fn excerpt(text: &str, characters: usize) -> String {
    let start: String = text.chars().take(characters).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    printable(&start) + more
}

/// A short label or button, which is never broken across lines.
#[derive(Clone)]
pub(in crate::tui) struct Chip {
    pub spans: Vec<Span<'static>>,
    pub target: Option<Target>,
}

impl Chip {
    pub fn new(spans: Vec<Span<'static>>) -> Self {
        Self {
            spans,
            target: None,
        }
    }

    pub fn on_click(mut self, target: impl Into<Target>) -> Self {
        self.target = Some(target.into());
        self
    }

    /// Whether they all fit on one line.
    pub fn fit<'a>(chips: impl IntoIterator<Item = &'a Self>, gap: u16, width: u16) -> bool {
        chips.into_iter().map(|it| it.width() + gap).sum::<u16>() <= width + gap
    }

    /// As many to a row as fit.
    pub fn in_rows(chips: impl IntoIterator<Item = Self>, gap: u16, width: u16) -> Vec<Vec<Self>> {
        let mut rows: Vec<Vec<Self>> = Vec::new();
        for chip in chips {
            match rows.last_mut() {
                Some(row) if Self::fit(row.iter().chain([&chip]), gap, width) => row.push(chip),
                _ => rows.push(vec![chip]),
            }
        }
        rows
    }

    pub fn width(&self) -> u16 {
        self.spans.iter().map(Span::width).sum::<usize>() as u16
    }
}

impl Canvas<'_> {
    pub fn spans(&self, phrase: &Phrase) -> Vec<Span<'static>> {
        let span = |(text, ink): &(String, _)| Span::styled(text.clone(), self.theme.ink(*ink));
        phrase.pieces.iter().map(span).collect()
    }

    pub fn chip(&self, phrase: &Phrase) -> Chip {
        Chip::new(self.spans(phrase))
    }

    /// Keys and what they do, for a line of hints.
    pub fn key_hint(&self, keys: &str, word: Word) -> Chip {
        let word = Phrase::from(format!(" {word}")).quiet();
        self.chip(
            &Phrase::from(self.theme.with_arrows(keys))
                .strong()
                .then(word),
        )
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn ellipsized(&self, text: String, width: usize) -> String {
        if text.width() <= width {
            return text;
        }
        let (start, _) = text.unicode_truncate(width.saturating_sub(1));
        format!("{start}{}", self.theme.pick('…', '~'))
    }

    /// Writes as much as fits at the left of `row`, which shrinks to what remains.
    pub fn clipped(&mut self, row: &mut Rect, phrase: &Phrase) {
        for (text, ink) in &phrase.pieces {
            self.span(row, Span::styled(text, self.theme.ink(*ink)));
        }
    }

    /// Writes at the left of `row`, which shrinks to what remains, if the whole phrase fits.
    pub fn phrase(&mut self, row: &mut Rect, phrase: &Phrase) -> bool {
        let fits = row.height > 0 && phrase.width() <= row.width.into();
        if fits {
            self.clipped(row, phrase);
        }
        fits
    }

    /// The same, at the right of `row`.
    pub fn at_right(&mut self, row: &mut Rect, phrase: &Phrase) {
        self.phrase(&mut take_right(row, phrase.width() as u16), phrase);
    }

    /// Takes a line off the top of `area` for each.
    pub fn lines(&mut self, area: &mut Rect, lines: impl IntoIterator<Item = Phrase>) {
        for line in lines {
            self.phrase(&mut take_top(area, 1), &line);
        }
    }

    /// Takes a line off the top of `area` for the first wording that fits it.
    pub fn one_of(&mut self, area: &mut Rect, wordings: impl IntoIterator<Item = Phrase>) -> bool {
        let mut row = take_top(area, 1);
        wordings
            .into_iter()
            .any(|wording| self.phrase(&mut row, &wording))
    }

    /// Takes lines off the top of `area`, if it has enough for the whole phrase.
    pub fn prose(&mut self, area: &mut Rect, phrase: &Phrase) -> bool {
        let lines = wrapped(phrase, area.width);
        let fits = lines.len() <= area.height.into();
        if fits {
            self.lines(area, lines);
        }
        fits
    }

    /// Lays chips in lines off the top of `area`, and returns how many had room.
    pub fn flow(
        &mut self,
        area: &mut Rect,
        chips: impl IntoIterator<Item = Chip>,
        gap: u16,
    ) -> usize {
        let mut row = Rect::ZERO;
        let mut count = 0;
        for chip in chips {
            if chip.width() > row.width {
                if chip.width() > area.width || area.height == 0 {
                    break;
                }
                row = take_top(area, 1);
            }
            let mut place = take_left(&mut row, chip.width());
            take_left(&mut row, gap);
            self.targets
                .extend(chip.target.map(|target| (place, target)));
            for span in chip.spans {
                self.span(&mut place, span);
            }
            count += 1;
        }
        count
    }
}
