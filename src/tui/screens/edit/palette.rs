//! The brushes and tools.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Editing, PLAIN_BRUSHES};
use crate::editor::Shape;
use crate::maze::{Cell, Letter};
use crate::scene::Square;
use crate::tui::action::{Target, Tool};
use crate::tui::geometry::take_top;
use crate::tui::theme::{Theme, Tone};
use crate::tui::widgets::{Canvas, Chip, swatch};
use crate::words::{self, phrase, say};

const NARROWEST: u16 = 12;

/// With no colours the one in use is in reverse video, like everything else that is chosen.
fn name(theme: Theme, name: String, is_in_use: bool) -> Span<'static> {
    Span::styled(
        name,
        if is_in_use {
            theme.chosen()
        } else {
            theme.text(Tone::Ink)
        },
    )
}

/// Takes the lines that it uses off the top of `area`.
pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, editing: &Editing) {
    if area.width < NARROWEST || area.height < 3 {
        return;
    }
    let theme = canvas.theme;
    let title = phrase!("brush").strong();
    canvas.one_of(
        area,
        [
            title.clone().then("  ").then(words::cell(editing.brush)),
            title,
        ],
    );

    let plain = PLAIN_BRUSHES.map(|brush| {
        let ground = swatch(theme, &Square::of(brush))[1].style;
        let symbol = Span::styled(
            format!("{} ", char::from(brush.symbol())),
            ground.patch(theme.strong()),
        );
        let name = name(
            theme,
            words::cell(brush).to_string(),
            brush == editing.brush,
        );
        Chip {
            spans: vec![symbol, name],
            target: Some(Target::Brush(brush)),
        }
    });
    canvas.flow(area, plain, 2);

    // Six letters have keys of their own, and the rest are here if there is room.
    let gap = u16::from(
        area.width >= 2 * Letter::COUNT as u16 || usize::from(area.width) < Letter::COUNT,
    );
    let count = if usize::from(area.width) >= Letter::COUNT {
        Letter::COUNT
    } else {
        6
    };
    for kind in [Cell::Key, Cell::Door] {
        let letters = Letter::all().take(count).map(|letter| {
            let brush = kind(letter);
            let style = match brush {
                _ if brush == editing.brush => theme.chosen(),
                _ if letter.index() >= 6 => theme.quiet(),
                Cell::Door(_) if theme.has_colour() => theme.lit(Tone::Key(letter)),
                _ => theme.text(Tone::Key(letter)).bold(),
            };
            let symbol = Span::styled(char::from(brush.symbol()).to_string(), style);
            Chip {
                spans: vec![symbol],
                target: Some(Target::Brush(brush)),
            }
        });
        canvas.flow(area, letters, gap);
    }

    let tools = [
        (Tool::Pen, "p", say!("tool-pen")),
        (Tool::Shape(Shape::Line), "w", say!("tool-line")),
        (Tool::Shape(Shape::Rectangle), "r", say!("tool-rectangle")),
        (Tool::Fill, "g", say!("tool-fill")),
        (Tool::Select, "v", say!("tool-select")),
        (Tool::Pointer, ",", say!("tool-pointer")),
    ];
    let tools = tools.map(|(tool, key, label)| Chip {
        spans: vec![
            Span::styled(format!("{key} "), theme.strong()),
            name(theme, label, tool == editing.tool_in_use()),
        ],
        target: Some(Target::Tool(tool)),
    });
    if area.height > 3 {
        take_top(area, 1);
        canvas.one_of(area, [phrase!("tool").strong()]);
    }
    canvas.flow(area, tools, 2);
}
