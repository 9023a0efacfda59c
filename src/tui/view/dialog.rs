//! Draws the open dialog over the screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, fitting, inset, wrap};
use super::scene::Scene;
use crate::format::printable_path;
use crate::maze::Position;
use crate::tui::app::Target;
use crate::tui::dialog::{Choice, Dialog, Form, Help, Picker, Preview, TextField, Value};
use crate::tui::layout::{take_bottom, take_top};
use crate::tui::theme::Tone;
use crate::tui::viewport::{Viewport, Zoom};

const HELP_COLUMN: u16 = 66;

pub(super) fn draw(canvas: &mut Canvas, screen: Rect, dialog: &Dialog) {
    match dialog {
        Dialog::Choice(question) => choice(canvas, screen, question),
        Dialog::Form(fields) => form(canvas, screen, fields),
        Dialog::Picker(list) => picker(canvas, screen, list),
        Dialog::Help(keys) => help(canvas, screen, keys),
    }
}

/// Clears a centred box with room for `width` by `height` inside, and returns that room.
fn frame(canvas: &mut Canvas, screen: Rect, title: &str, width: u16, height: usize) -> Rect {
    let (width, height) = (
        (width + 2).min(screen.width),
        (height + 2).min(screen.height.into()) as u16,
    );
    let area = Rect::new(
        (screen.width - width) / 2,
        (screen.height - height) / 2,
        width,
        height,
    );
    // A wide letter that reaches under the frame would hide its border.
    for y in area.y..area.bottom() {
        if let Some(cell) = canvas
            .buffer
            .cell_mut((area.x.wrapping_sub(1), y))
            .filter(|cell| cell.symbol().width() > 1)
        {
            cell.set_char(' ');
        }
    }
    let title = Span::styled(format!(" {title} "), canvas.theme.strong());
    let block = Block::bordered()
        .border_set(canvas.theme.border())
        .title(title);
    let inside = block.inner(area);
    Clear.render(area, canvas.buffer);
    block.render(area, canvas.buffer);
    inside
}

fn choice(canvas: &mut Canvas, screen: Rect, choice: &Choice) {
    let buttons: Vec<String> = (choice.options.iter())
        .map(|option| format!(" {} {} ", option.shown_key(), option.label))
        .collect();
    let buttons_width: usize = buttons.iter().map(|button| button.len() + 1).sum();
    let widest = choice
        .text
        .lines()
        .map(UnicodeWidthStr::width)
        .max()
        .unwrap_or(0);
    let width = (widest.max(buttons_width).clamp(30, 76) as u16 + 2).min(screen.width - 2);
    let is_stacked = buttons_width > usize::from(width);
    let button_lines = if is_stacked { buttons.len() } else { 1 };
    let mut area = frame(
        canvas,
        screen,
        &choice.title,
        width,
        wrap(&choice.text, width - 2).len() + 1 + button_lines,
    );
    let mut below = take_bottom(&mut area, button_lines as u16);
    canvas.paragraph(&mut area, &choice.text, Style::new());
    let mut row = Rect::default();
    for (n, button) in buttons.into_iter().enumerate() {
        if n == 0 || is_stacked {
            row = inset(take_top(&mut below, 1));
        }
        let (key, label) = button.split_at(button[1..].find(' ').map_or(0, |at| at + 1));
        let style = if n == choice.selected {
            canvas.theme.chosen()
        } else {
            Style::new()
        };
        canvas.button(
            &mut row,
            Span::styled(key, style.patch(canvas.theme.strong())),
            Target::InDialog(n),
        );
        canvas.button(&mut row, Span::styled(label, style), Target::InDialog(n));
        canvas.span(&mut row, " ");
    }
}

/// The end of `text` that fits in `width` columns.
fn tail(text: &str, width: usize) -> &str {
    let reversed: String = text.chars().rev().collect();
    &text[text.len() - fitting(&reversed, width).len()..]
}

fn text_field(canvas: &mut Canvas, row: &mut Rect, field: &TextField, has_focus: bool) {
    let (before, after) = field.text.split_at(if has_focus {
        field.cursor
    } else {
        field.text.len()
    });
    let style = if has_focus && field.is_selected {
        canvas.theme.chosen()
    } else {
        Style::new()
    };
    canvas.span(
        row,
        Span::styled(
            tail(before, usize::from(row.width).saturating_sub(2)),
            style,
        ),
    );
    if has_focus {
        let (under, rest) = after.split_at(after.chars().next().map_or(0, char::len_utf8));
        canvas.span(
            row,
            Span::styled(
                if under.is_empty() { "_" } else { under },
                canvas.theme.chosen(),
            ),
        );
        canvas.span(row, rest);
    }
}

fn form(canvas: &mut Canvas, screen: Rect, form: &Form) {
    let (theme, width) = (canvas.theme, 56.min(screen.width - 2));
    let remark = wrap(form.error.as_deref().unwrap_or(form.note), width - 2);
    let style = if form.error.is_some() {
        theme.chip(Tone::TROUBLE)
    } else {
        theme.quiet()
    };
    let mut area = frame(
        canvas,
        screen,
        form.title,
        width,
        form.fields.len() + remark.len().max(1) + 1,
    );
    let mut buttons = inset(take_bottom(&mut area, 1));
    for (n, (label, value)) in form.fields.iter().enumerate() {
        let (mut row, has_focus) = (inset(take_top(&mut area, 1)), n == form.focus);
        canvas.targets.push((row, Target::InDialog(n)));
        canvas.span(
            &mut row,
            Span::styled(
                format!("{label:<9}"),
                if has_focus {
                    theme.strong()
                } else {
                    theme.quiet()
                },
            ),
        );
        match value {
            Value::Text(field) => text_field(canvas, &mut row, field, has_focus),
            Value::OneOf(options, chosen) => {
                let style = if has_focus {
                    theme.chosen()
                } else {
                    Style::new()
                };
                canvas.span(
                    &mut row,
                    Span::styled(format!("< {} >", options[*chosen]), style),
                );
            }
        }
    }
    remark
        .into_iter()
        .for_each(|line| canvas.line(&mut area, Span::styled(line, style)));
    for (n, button) in ["Enter OK   ", "Esc Cancel   "].into_iter().enumerate() {
        canvas.button(
            &mut buttons,
            Span::styled(button, theme.strong()),
            Target::InDialog(form.fields.len() + n),
        );
    }
    if form.fields.len() > 1 {
        canvas.span(&mut buttons, Span::styled("Tab next field", theme.quiet()));
    }
}

fn picker(canvas: &mut Canvas, screen: Rect, picker: &Picker) {
    let theme = canvas.theme;
    let (title, width) = match &picker.folder {
        Some(folder) => (
            format!("Open: {}", tail(&printable_path(folder), 56)),
            (screen.width - 4).min(120),
        ),
        None => ("Commands".into(), 60),
    };
    let mut area = frame(
        canvas,
        screen,
        &title,
        width,
        usize::from(screen.height - 4).min(30),
    );
    let mut prompt = inset(take_top(&mut area, 1));
    canvas.span(&mut prompt, "> ");
    text_field(canvas, &mut prompt, &picker.filter, true);
    if picker.filter.text.is_empty() {
        let advice = if picker.folder.is_some() {
            " type a name, a path or `sample`"
        } else {
            " type to narrow the list"
        };
        canvas.span(
            &mut prompt,
            Span::styled(format!("{advice}; Esc closes"), theme.quiet()),
        );
    }
    if picker.folder.is_some() && area.width >= 60 {
        let list_width = 40;
        preview(
            canvas,
            Rect {
                x: area.x + list_width,
                width: area.width - list_width,
                ..area
            },
            picker.preview.as_ref(),
        );
        area.width = list_width;
    }
    let room = usize::from(area.height).max(1);
    for (n, entry) in picker
        .shown()
        .into_iter()
        .enumerate()
        .skip(picker.selected / room * room)
        .take(room)
    {
        let mut row = inset(take_top(&mut area, 1));
        canvas.targets.push((row, Target::InDialog(n)));
        let label_width = usize::from(row.width).saturating_sub(entry.note.len());
        let label = fitting(&entry.label, label_width);
        let padded = format!(
            "{label}{}",
            " ".repeat(label_width.saturating_sub(label.width()))
        );
        let (style, note_style) = if n == picker.selected {
            (theme.chosen(), theme.chosen())
        } else {
            (Style::new(), theme.quiet())
        };
        canvas.span(&mut row, Span::styled(padded, style));
        canvas.span(&mut row, Span::styled(&entry.note, note_style));
    }
}

fn preview(canvas: &mut Canvas, mut area: Rect, preview: Option<&Preview>) {
    match preview {
        None => {}
        Some(Preview::Text(text)) => canvas.paragraph(&mut area, text, canvas.theme.quiet()),
        Some(Preview::Maze(parsed)) => {
            let maze = &parsed.maze;
            canvas.line(
                &mut area,
                format!("{}x{} {}", maze.rows(), maze.cols(), parsed.format),
            );
            canvas.paragraph(
                &mut area,
                fitting(&maze.settings.title, 80),
                canvas.theme.strong(),
            );
            let room = inset(area);
            if let Some(zoom) = Zoom::NORMAL
                .and_smaller()
                .find(|zoom| zoom.fits(maze, room.width, room.height))
            {
                let viewport = Viewport::new(maze, room, zoom, Position::default());
                canvas.scene(
                    &Scene::new(maze, viewport.cells, zoom.stride()),
                    viewport.area,
                    zoom,
                );
            }
        }
    }
}

fn help(canvas: &mut Canvas, screen: Rect, help: &Help) {
    let columns = ((screen.width - 2) / HELP_COLUMN).clamp(1, 2);
    let height = help.rows.len().div_ceil(columns.into()) + 1;
    let mut area = frame(canvas, screen, "Keys", columns * HELP_COLUMN + 4, height);
    canvas.targets.push((screen, Target::InDialog(0)));
    let mut footer = take_bottom(&mut area, 1);
    let room = usize::from(area.height * columns);
    let first = help.first_shown.min(help.rows.len().saturating_sub(room));
    let mut rows = help.rows.iter().skip(first);
    for n in 0..columns {
        let mut column = Rect {
            x: area.x + n * (area.width / columns),
            width: area.width / columns,
            ..area
        };
        for &(keys, label) in rows.by_ref().take(area.height.into()) {
            match keys {
                "" => canvas.heading(&mut column, label),
                _ => canvas.line(
                    &mut column,
                    vec![
                        Span::styled(format!("{keys:<19}"), canvas.theme.strong()),
                        label.into(),
                    ],
                ),
            }
        }
    }
    let more = if rows.len() > 0 {
        format!("{} more: Down or Space scrolls. ", rows.len())
    } else {
        String::new()
    };
    canvas.line(
        &mut footer,
        Span::styled(format!("{more}Esc closes"), canvas.theme.quiet()),
    );
}
