//! The box round a dialog, and scrolling inside it.

use crokey::key;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::{
    Block, Clear, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::tui::keymap::Key;
use crate::tui::theme::Glyphs;
use crate::tui::widgets::Canvas;

/// The room inside a centred box: `width` by `height`, or as much as the window has.
pub(super) fn room(window: Rect, width: u16, height: usize) -> Rect {
    let height = u16::try_from(height + 2).unwrap_or(u16::MAX);
    let outside = window.centered(Constraint::Length(width + 2), Constraint::Length(height));
    Block::bordered().inner(outside)
}

/// Clears `room` and draws the box round it.
pub(super) fn draw(canvas: &mut Canvas, room: Rect, title: &str) {
    let area = Rect::new(room.x - 1, room.y - 1, room.width + 2, room.height + 2);
    // A wide letter that reaches under the box would hide its border.
    for y in area.y..area.bottom() {
        if let Some(cell) = canvas.buffer.cell_mut((area.x.wrapping_sub(1), y))
            && cell.symbol().width() > 1
        {
            cell.set_char(' ');
        }
    }
    Clear.render(area, canvas.buffer);
    Block::bordered()
        .border_set(canvas.theme.border())
        .style(canvas.theme.panel())
        .title(Span::styled(format!(" {title} "), canvas.theme.strong()))
        .render(area, canvas.buffer);
}

/// Where a key moves a position that runs from 0 to `last`, if it is a key that moves.
pub(super) fn moved(key: Key, position: usize, last: usize, page: usize) -> Option<usize> {
    // The window may have grown since the position was set.
    let position = position.min(last);
    let wanted = match key {
        key!(up) => position.saturating_sub(1),
        key!(down) => position + 1,
        key!(pageup) => position.saturating_sub(page),
        key!(pagedown) => position + page,
        key!(home) => 0,
        key!(end) => last,
        _ => return None,
    };
    Some(wanted.min(last))
}

/// Draws in the last column of `area`, if there is anywhere to scroll to.
pub(super) fn scroll_bar(canvas: &mut Canvas, area: Rect, position: usize, last: usize) {
    if last == 0 || area.is_empty() {
        return;
    }
    let thumb = match canvas.theme.glyphs {
        Glyphs::Unicode => "┃",
        Glyphs::Ascii => "#",
    };
    let mut state = ScrollbarState::new(last + 1).position(position);
    Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(None)
        .thumb_symbol(thumb)
        .thumb_style(canvas.theme.quiet())
        .render(area, canvas.buffer, &mut state);
}
