//! The brushes and tools, which are also the legend.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Editing;
use crate::editor::Shape;
use crate::maze::{Cell, Letter};
use crate::tui::action::Target;
use crate::tui::action::Tool;
use crate::tui::geometry::take_top;
use crate::tui::theme::Tone;
use crate::tui::widgets::canvas::{Canvas, inset};
use crate::tui::widgets::paint::{swatch, tone_of};
use crate::tui::widgets::scene::{Look, Mark};

const TOOLS: [&[(Tool, &str)]; 2] = [
    &[
        (Tool::Pen, "p pen"),
        (Tool::Shape(Shape::Line), "w line"),
        (Tool::Shape(Shape::Rectangle), "r rectangle"),
    ],
    &[(Tool::Fill, "g fill"), (Tool::Select, "v select")],
];

pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, editing: &Editing) {
    let theme = canvas.theme;
    let style = |is_chosen| {
        if is_chosen {
            theme.chosen()
        } else {
            Style::new()
        }
    };
    canvas.heading(area, &format!("Palette: {}", editing.brush.name()));
    for brushes in [
        &[Cell::Wall, Cell::Floor, Cell::Item][..],
        &[Cell::Start, Cell::Exit],
    ] {
        let mut row = inset(take_top(area, 1));
        for &brush in brushes {
            let [_, ground] = swatch(theme, Look::new(brush, Mark::None));
            let symbol = theme.on(
                if brush.is_exit() {
                    Tone::BLACK
                } else {
                    Tone::WHITE
                },
                Tone::BLACK,
            );
            let symbol = Span::styled(
                format!("{} ", char::from(brush.symbol())),
                Style {
                    fg: symbol.fg,
                    ..ground.style
                },
            );
            canvas.button(&mut row, symbol, Target::Brush(brush));
            let name = Span::styled(
                format!(" {:<6}", brush.name()),
                style(brush == editing.brush),
            );
            canvas.button(&mut row, name, Target::Brush(brush));
            canvas.span(&mut row, " ");
        }
    }
    for (label, kind) in [
        ("key  ", Cell::Key as fn(Letter) -> Cell),
        ("door ", Cell::Door),
    ] {
        let mut row = inset(take_top(area, 1));
        canvas.span(&mut row, Span::styled(label, theme.quiet()));
        for (letter, brush) in Letter::all().map(|letter| (letter, kind(letter))) {
            let look = match brush {
                _ if brush == editing.brush => theme.chosen().patch(theme.strong()),
                _ if letter.index() >= 6 => theme.quiet(),
                Cell::Door(_) if theme.has_colour() => theme.chip(tone_of(brush)),
                _ => theme.on(tone_of(brush), Tone::FLOOR[0]),
            };
            canvas.button(
                &mut row,
                Span::styled(char::from(brush.symbol()).to_string(), look),
                Target::Brush(brush),
            );
        }
    }
    for tools in TOOLS {
        let mut row = inset(take_top(area, 1));
        for &(tool, name) in tools {
            canvas.button(
                &mut row,
                Span::styled(format!("{name:<9}"), style(tool == editing.tool_in_use())),
                Target::Tool(tool),
            );
            canvas.span(&mut row, " ");
        }
    }
}
