//! What the pages of practice are made of: text that scrolls, and rows to choose from.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::state::Scroll;
use crate::tui::action::{Direction, PracticeAction};
use crate::tui::geometry::{take_bottom, take_left, take_right, take_top};
use crate::tui::widgets::{Canvas, wrapped};
use crate::words::{Ink, Phrase, phrase};

/// A row's pointer, its sign and a space.
const SIGNS_WIDTH: u16 = 3;

/// The lines of all the paragraphs. Those of an indented one, which is code, hang under its first.
pub(super) fn lines_of(paragraphs: &[Phrase], width: u16) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        let text = paragraph.to_string();
        let indent = text.len() - text.trim_start_matches(' ').len();
        if indent == 0 || paragraph.width() <= width.into() {
            lines.extend(wrapped(paragraph, width));
            continue;
        }
        let hang = (indent + 2).min(usize::from(width) / 2);
        let code = paragraph.slice(indent..text.len());
        for (index, line) in code
            .wrapped(usize::from(width) - hang)
            .into_iter()
            .enumerate()
        {
            let margin = if index == 0 { indent.min(hang) } else { hang };
            lines.push(Phrase::default().padded(margin).then(line));
        }
    }
    lines
}

/// If they do not all fit, the last line of `area` says how far the text goes on.
pub(super) fn draw_scrolling(
    canvas: &mut Canvas,
    mut area: Rect,
    lines: &[Phrase],
    scroll: &Scroll,
) {
    let mut foot = Rect::ZERO;
    if lines.len() > area.height.into() {
        foot = take_bottom(&mut area, 1);
    }
    let room = usize::from(area.height);
    let first = scroll.first.get().min(lines.len().saturating_sub(room));
    scroll.first.set(first);
    scroll.room.set(room);
    for line in lines.iter().skip(first).take(room) {
        canvas.clipped(&mut take_top(&mut area, 1), line);
    }
    let (note, way) = match lines.len().saturating_sub(first + room) {
        0 => (phrase!("practice-more-above"), Direction::Back),
        count => (
            phrase!("practice-more-below", count = count),
            Direction::Forward,
        ),
    };
    canvas.clickable(foot, PracticeAction::Scroll(way));
    canvas.phrase(&mut foot, &note.quiet());
}

pub(super) struct Row {
    pub sign: char,
    pub label: String,
    /// At the right end.
    pub note: String,
    pub ink: Ink,
}

/// Takes the lines that it uses off the top of `area`, and keeps the row in focus among them.
/// A long label runs on into the next line if there is room for all, and is cut short if not.
pub(super) fn draw_rows(canvas: &mut Canvas, area: &mut Rect, rows: &[Row], focus: Option<usize>) {
    let (room, width) = (usize::from(area.height), area.width);
    let note_width = |row: &Row| row.note.width() as u16 + 2;
    let label_width = |row: &Row| width.saturating_sub(SIGNS_WIDTH + note_width(row));
    let whole = |row: &Row| wrapped(&row.label.as_str().into(), label_width(row));
    let all_fit = rows.iter().map(|row| whole(row).len()).sum::<usize>() <= room;
    let first = focus.unwrap_or(0).saturating_sub(room / 2);
    let first = first.min(rows.len().saturating_sub(room));
    for (index, row) in rows.iter().enumerate().skip(first).take(room) {
        let label = if all_fit {
            whole(row)
        } else {
            vec![
                canvas
                    .ellipsized(row.label.clone(), label_width(row).into())
                    .into(),
            ]
        };
        let mut place = take_top(area, label.len() as u16);
        canvas.clickable(place, PracticeAction::Choose(index));
        let (mut ink, mut pointer) = (row.ink, ' ');
        if focus == Some(index) {
            canvas.running_bar(place);
            (ink, pointer) = (Ink::Strong, canvas.theme.pick('▸', '>'));
        }
        let inked = |text: String| Phrase::from(text).inked(ink);
        let mut end = take_right(&mut place, note_width(row));
        take_left(&mut end, 1);
        canvas.phrase(&mut end, &inked(row.note.clone()));
        let signs = inked(format!("{pointer}{}", row.sign));
        canvas.phrase(&mut take_left(&mut place, SIGNS_WIDTH), &signs);
        for line in label {
            canvas.phrase(&mut take_top(&mut place, 1), &line.inked(ink));
        }
    }
}
