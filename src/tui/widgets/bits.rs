//! The Keys panel, and the bit arithmetic of a move.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, inset};
use crate::maze::{Cell, Effect, Inventory, Letter, Maze, Notation};
use crate::tui::geometry::take_top;
use crate::tui::theme::{Theme, Tone};

/// Labels over bits over the value, the highest bit first. Short of room, the labels stand over the value.
fn group(
    theme: Theme,
    lead: &str,
    labels: Vec<Span<'static>>,
    value: u32,
    room: usize,
) -> Vec<Line<'static>> {
    let width = labels.len();
    let is_spread = lead.len() + 2 * width <= room;
    let lead = if lead.len() + width <= room { lead } else { "" };
    let indent = " ".repeat(lead.len());
    let row = |start: &str, cells: Vec<Span<'static>>| {
        let spaced = cells
            .into_iter()
            .rev()
            .flat_map(|cell| [cell, Span::raw(if is_spread { " " } else { "" })]);
        Line::from_iter(
            [Span::styled(start.to_string(), theme.quiet())]
                .into_iter()
                .chain(spaced),
        )
    };
    let bit = |n| {
        if value >> n & 1 == 1 {
            Span::styled("1", theme.strong())
        } else {
            Span::styled("0", theme.quiet())
        }
    };
    let bits = row(&indent, (0..width).map(bit).collect());
    // Judged by the largest value, so that the panel keeps its shape from step to step.
    let sum_fits = format!("{indent}{0:b} = {0}", (1u64 << width) - 1).len() <= room;
    let sum = if sum_fits {
        format!("{indent}{value:0width$b} = {value}")
    } else {
        format!("{indent}= {value}")
    };
    let lines = [
        Some(row(lead, labels)),
        (is_spread || !sum_fits).then_some(bits),
        Some(Line::styled(sum, theme.strong())),
    ];
    lines.into_iter().flatten().collect()
}

impl Canvas<'_> {
    pub fn keys_panel(&mut self, area: &mut Rect, title: &str, maze: &Maze, held: Inventory) {
        let (theme, notation, room) = (
            self.theme,
            Notation::of(maze),
            usize::from(inset(*area).width),
        );
        self.heading(area, title);
        let letter = |letter: Letter| {
            let style = match (held.keys.has(letter), maze.count(Cell::Key(letter)) > 0) {
                (true, _) => theme.chip(Tone::of_letter(letter)),
                (false, true) => theme.on(Tone::of_letter(letter), Tone::FLOOR[0]),
                (false, false) => theme.quiet(),
            };
            Span::styled(letter.key().to_string(), style)
        };
        let item = |item: usize| {
            Span::styled(
                (item % 10).to_string(),
                if held.items.has(item) {
                    theme.chip(Tone::ITEM)
                } else {
                    theme.quiet()
                },
            )
        };
        let keys = group(
            theme,
            "",
            Letter::all().take(notation.key_bits).map(letter).collect(),
            held.keys.bits(),
            room,
        );
        let items = group(
            theme,
            "item* ",
            (0..notation.item_bits).map(item).collect(),
            held.items.bits(),
            room,
        );
        let widest = |lines: &[Line]| lines.iter().map(Line::width).max().unwrap_or(0);

        let beside = (widest(&keys) + 2) as u16;
        let is_beside = usize::from(beside) + widest(&items) <= room;
        let mut right = Rect {
            x: area.x + beside,
            width: area.width.saturating_sub(beside),
            ..*area
        };
        keys.into_iter().for_each(|line| self.line(area, line));
        if notation.item_bits > 0 {
            items
                .into_iter()
                .for_each(|line| self.line(if is_beside { &mut right } else { area }, line));
        }
        if maze.has_budgets() {
            let mut row = inset(take_top(area, 1));
            for (name, left, all) in [
                ("Breaks", held.breaks, maze.settings.breaks),
                ("Jumps", held.jumps, maze.settings.jumps),
            ] {
                if all > 0 {
                    self.span(
                        &mut row,
                        Span::styled(format!("{name} left "), theme.quiet()),
                    );
                    self.span(
                        &mut row,
                        Span::styled(format!("{left}/{all}  "), theme.strong()),
                    );
                }
            }
        }
    }
}

/// The test at a door or the update at a pickup, held mask first, with the deciding bit marked.
/// It takes three lines when `room` is too narrow for one.
pub(in crate::tui) fn arithmetic(
    theme: Theme,
    notation: Notation,
    held: Inventory,
    effect: Effect,
    room: u16,
) -> Vec<Line<'static>> {
    let of_keys = |letter: Letter| {
        (
            held.keys.bits(),
            letter.index(),
            notation.key_bits,
            Tone::of_letter(letter),
        )
    };
    let (mask, bit, width, tone) = match effect {
        Effect::Opened(letter) | Effect::TookKey(letter) => of_keys(letter),
        Effect::TookItem(item) => (held.items.bits(), item, notation.item_bits, Tone::ITEM),
        Effect::BrokeWall => {
            return vec![Line::raw(format!(
                "  breaks {} - 1 = {}",
                held.breaks,
                held.breaks - 1
            ))];
        }
        Effect::Nothing => return Vec::new(),
    };
    let (operator, result) = if effect.is_pickup() {
        ("|", mask | 1 << bit)
    } else {
        ("&", mask & 1 << bit)
    };
    let term = |sign: &str, value: u32| {
        let (digits, at) = (format!("{value:0width$b}"), width - 1 - bit);
        let part = |text: &str, style: Style| Span::styled(text.to_string(), style);
        [
            part(sign, Style::new()),
            part(&digits[..at], Style::new()),
            part(&digits[at..=at], theme.chip(tone)),
            part(&digits[at + 1..], Style::new()),
        ]
    };
    if 3 * width + 8 <= usize::from(room) {
        vec![
            [
                term("  ", mask),
                term(&format!(" {operator} "), 1 << bit),
                term(" = ", result),
            ]
            .into_iter()
            .flatten()
            .collect(),
        ]
    } else {
        [
            term("  ", mask),
            term(&format!("{operator} "), 1 << bit),
            term("= ", result),
        ]
        .map(Line::from_iter)
        .into()
    }
}
