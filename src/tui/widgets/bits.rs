//! The bits: a tile for each, with this step's arithmetic worked in columns beneath.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use unicode_width::UnicodeWidthStr;

use super::{Canvas, wrapped};
use crate::maze::{Effect, KeySet, Letter};
use crate::scene::{Bits, Part, Reading, Sum};
use crate::tui::geometry::{Tiles, take_bottom, take_left, take_top};
use crate::tui::theme::Tone;
use crate::words::scene::{self as told, lit};
use crate::words::{self, Ink, Phrase, phrase};

impl Canvas<'_> {
    /// `idle` stands under the tiles when there is no sum, the longest wording first.
    pub fn bits(&mut self, mut area: Rect, tiles: Option<Tiles>, bits: &Bits, idle: &[Phrase]) {
        let Some(tiles) = tiles else {
            self.bits_as_text(area, bits);
            return;
        };
        let mut top = take_top(&mut area, tiles.top_height(&bits.readings));
        take_left(&mut top, Tiles::GUTTER);
        let mut groups = Vec::new();
        for &reading in &bits.readings {
            let mut group = take_left(&mut top, tiles.group_width(reading));
            take_left(&mut group, tiles.lead(reading));
            // However many captions there are, the tiles stand right on their sums.
            let group = take_bottom(&mut group, 1 + tiles.height);
            self.group(group, tiles, reading, bits.letters);
            groups.push((reading, group.x));
        }
        self.captions(top, bits);

        for sum in bits.sums.iter().take(tiles.sums.into()) {
            if let Some(&(reading, x)) = groups.iter().find(|(reading, _)| reading.part == sum.part)
            {
                self.sum(take_top(&mut area, 2), tiles, *sum, (reading, x), top.x);
            }
        }
        if bits.sums.is_empty() {
            take_left(&mut area, Tiles::GUTTER);
            let margin = u16::from(area.height > 2);
            take_top(&mut area, margin);
            idle.iter()
                .any(|wording| self.prose(&mut area, &wording.clone().quiet()));
        }
    }

    fn group(&mut self, mut area: Rect, tiles: Tiles, reading: Reading, in_use: KeySet) {
        let theme = self.theme;
        for index in (0..reading.tiles).rev() {
            let mut tile = take_left(&mut area, tiles.tile_width(reading));
            take_left(&mut area, tiles.gap);
            let hue = reading.hue(index);

            let label = match reading.part {
                Part::Keys => key_label(index, in_use),
                Part::Items | Part::Coins | Part::Gates | Part::Switch => {
                    bit_label(reading.part, index, tile.width)
                }
                Part::Breaks => phrase!("breaks-left"),
                Part::Jumps => phrase!("jumps-left"),
            };
            let above = take_top(&mut tile, 1);

            if let Some(sign) = reading.part.sign()
                && reading.part != Part::Switch
                && above.width == 1
                && index + 1 == reading.tiles
            {
                // Narrow tiles share one sign, which says whose numbers these are.
                self.put(above.x - 1, above.y, sign, theme.quiet());
            }

            self.centred(above, &label);
            let digit = reading.digit(index);
            let style = if digit > 0 {
                theme.lit(hue.map_or(Tone::Ink, Tone::Key)).bold()
            } else {
                theme.unlit().patch(theme.quiet())
            };
            self.tile(tile, digit, style);
        }
    }

    /// Fills `tile`, with `number` in its middle.
    fn tile(&mut self, mut tile: Rect, number: u32, style: Style) {
        self.buffer.set_style(tile, style);
        let digits = number.to_string();
        let Size { width, height } = tile.as_size();
        take_top(&mut tile, height / 2);
        take_left(&mut tile, width.saturating_sub(digits.len() as u16) / 2);
        self.span(&mut tile, Span::styled(digits, style));
    }

    /// The purse, and each mask run together, beside the tiles.
    fn captions(&mut self, mut area: Rect, bits: &Bits) {
        let masks: Vec<Reading> = bits
            .readings
            .iter()
            .copied()
            .filter(|&it| Tiles::has_caption(it))
            .collect();
        // They are level with the digits on the tiles, as far as the lines allow.
        let lines = masks.len() as u16 + u16::from(bits.purse.is_some());
        let above = (area.height / 2).min(area.height.saturating_sub(lines));
        take_top(&mut area, above);
        if let Some(purse) = bits.purse {
            self.one_of(&mut area, [told::purse(purse).strong()]);
        }
        for mask in masks {
            self.one_of(&mut area, [told::reading(mask), told::decimal(mask)]);
        }
    }

    fn sum(
        &mut self,
        mut area: Rect,
        tiles: Tiles,
        sum: Sum,
        (reading, x): (Reading, u16),
        caption_x: u16,
    ) {
        let rows = [(sum.operator.symbol(), sum.operand), ('=', sum.result)];
        for ((sign, value), caption) in rows.into_iter().zip(told::sum_captions(sum)) {
            let mut row = take_top(&mut area, 1);
            let mut columns = take_left(&mut row, caption_x - area.x);
            self.phrase(&mut row, &caption);
            take_left(&mut columns, x - area.x - Tiles::GUTTER);
            self.phrase(
                &mut take_left(&mut columns, Tiles::GUTTER),
                &Phrase::from(sign.to_string()).strong(),
            );
            let term = Reading { value, ..reading };
            for index in (0..term.tiles).rev() {
                let digit = term.digit(index);
                let is_deciding = !term.part.is_mask() || sum.operand >> index & 1 == 1;
                let ink = if digit > 0 {
                    lit(term.hue(index))
                } else if is_deciding {
                    Ink::Strong
                } else {
                    Ink::Quiet
                };
                self.centred(
                    take_left(&mut columns, tiles.tile_width(term)),
                    &Phrase::from(digit.to_string()).inked(ink),
                );
                take_left(&mut columns, tiles.gap);
            }
        }
    }

    fn centred(&mut self, mut row: Rect, phrase: &Phrase) {
        let margin = row.width.saturating_sub(phrase.width() as u16) / 2;
        take_left(&mut row, margin);
        self.phrase(&mut row, phrase);
    }

    /// Where there is no room for tiles, or nothing to put on them.
    fn bits_as_text(&mut self, mut area: Rect, bits: &Bits) {
        if bits.readings.is_empty() {
            let wordings = [phrase!("bits-none"), phrase!("bits-none-short")];
            wordings
                .into_iter()
                .any(|wording| self.prose(&mut area, &wording.quiet()));
            return;
        }
        // The purse is what a player needs, so it comes first, on its own line if there is room.
        let mut purse = bits.purse.map(|purse| told::purse(purse).strong());
        if let Some(purse) = purse.take_if(|_| area.height > 2) {
            self.one_of(&mut area, [purse]);
        }
        let in_full = bits.readings.iter().copied().map(told::reading);
        let readings: Vec<Phrase> = purse.clone().into_iter().chain(in_full).collect();
        let width = area.width;
        if let Some(keys) = bits.readings.first().filter(|it| it.part == Part::Keys)
            && purse.is_none()
            && in_lines(&readings, width).len() < area.height.into()
        {
            let text = readings[0].to_string();
            let before = text.find(['0', '1']).map_or(0, |at| text[..at].width());
            let labels = (0..keys.tiles)
                .rev()
                .map(|index| key_label(index, bits.letters));
            let letters = Phrase::from(" ".repeat(before)).then(Phrase::joined(labels, ""));
            self.one_of(&mut area, [letters]);
        }

        let parts: Vec<Phrase> = bits.readings.iter().copied().map(told::part).collect();
        let brief = bits.purse.is_some().then(|| {
            Vec::from_iter(
                purse
                    .into_iter()
                    .chain([Phrase::joined(parts.clone(), " ")]),
            )
        });
        let mut wordings = Vec::new();
        if let Some(&sum) = bits.sums.first()
            && let Some(reading) = bits.readings.iter().find(|it| it.part == sum.part)
        {
            let [_, verdict] = told::sum_captions(sum);
            let worked = told::sum(sum, reading.tiles);
            wordings.push([&readings[..], &[worked.clone(), verdict]].concat());
            wordings.push([&readings[..], std::slice::from_ref(&worked)].concat());
            wordings.extend(brief.clone().map(|brief| [&brief[..], &[worked]].concat()));
        }
        wordings.push(readings);
        wordings.extend(brief);
        wordings.push(parts);
        let mut layouts = wordings.iter().map(|parts| in_lines(parts, width));
        let fitting = layouts.find(|lines| lines.len() <= area.height.into());
        self.lines(&mut area, fitting.unwrap_or_default());
    }
}

/// As many parts to a line as fit. Only a part that is wider than a line is broken.
fn in_lines(parts: &[Phrase], width: u16) -> Vec<Phrase> {
    const GAP: &str = "  ";
    let mut lines: Vec<Phrase> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(last) if last.width() + GAP.len() + part.width() <= width.into() => {
                last.push(Phrase::from(GAP).then(part.clone()));
            }
            _ => lines.extend(wrapped(part, width)),
        }
    }
    lines
}

/// The name over a bit that has a sign, as long as `width` allows.
fn bit_label(part: Part, index: usize, width: u16) -> Phrase {
    let name = match part {
        Part::Items => words::effect(Effect::TookItem(index)),
        Part::Coins => words::effect(Effect::TookCoin(index)),
        Part::Gates => words::effect(Effect::PaidGate(index)),
        Part::Switch => words::effect(Effect::Switched),
        Part::Keys | Part::Breaks | Part::Jumps => Phrase::default(),
    };
    if width >= 7 {
        name
    } else if width >= 3 || part == Part::Switch {
        told::bit_name(part, index).into()
    } else {
        (index % 10).to_string().into()
    }
}

/// The letter over a key's bit. It has its hue only if the maze uses it.
fn key_label(index: usize, in_use: KeySet) -> Phrase {
    if index >= Letter::COUNT {
        // A wrong sum has carried past the last key.
        return " ".into();
    }
    let letter = Letter::nth(index);
    if in_use.has(letter) {
        told::letter(letter.key(), letter)
    } else {
        Phrase::from(letter.key().to_string()).quiet()
    }
}
