//! Someone's own file, with the running line marked and its values at the side.

use std::collections::BTreeMap;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use textwrap::WordSplitter;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::Canvas;
use crate::format::printable;
use crate::tui::geometry::{take_left, take_right, take_top};
use crate::tui::theme::Tone;
use crate::words::Phrase;

const TAB_WIDTH: usize = 4;
/// Characters past this many are left out of a line.
const LONGEST_LINE: usize = 600;
/// Values start in one column, unless their line reaches past it.
const VALUE_WIDTH: usize = 16;
/// The most rows that one line takes, and that the running line's variables take.
const MOST_ROWS: usize = 4;

struct SourceLine {
    /// In columns. A blank line has none.
    indent: Option<usize>,
    code: String,
}

/// A file's text, made fit for a terminal.
#[derive(Default)]
pub(in crate::tui) struct Source {
    pub name: String,
    lines: Vec<SourceLine>,
    /// Two columns a level keep the deepest lines in view.
    halves_indents: bool,
}

/// What to show on a `Source`. Lines count from 1, and any text may be the user's.
#[derive(Default)]
pub(in crate::tui) struct SourceMarks {
    /// The lines that have just run, in order and the running one last, with what each came to.
    pub trail: Vec<(usize, String)>,
    /// The variables that the running line reads, each as `name = value`.
    pub variables: Vec<String>,
    /// Whether the trail has every line that ran, so that the others can be dimmed.
    pub is_trail_whole: bool,
    pub wrong: Option<usize>,
    /// The line to keep in view.
    pub focus: usize,
}

/// One row of the pane. A long line runs on into more.
#[derive(Default)]
struct Row {
    line: usize,
    is_first: bool,
    text: String,
    value: String,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let line = |text: &str| {
            let code = text.trim_start_matches([' ', '\t']);
            let widen = |indent: usize, c: char| match c {
                '\t' => (indent + 1).next_multiple_of(TAB_WIDTH),
                _ => indent + 1,
            };
            let indent = text[..text.len() - code.len()].chars().fold(0, widen);
            let kept: String = code.chars().take(LONGEST_LINE).collect();
            SourceLine {
                indent: (!code.is_empty()).then_some(indent),
                code: printable(&kept),
            }
        };
        // Compilers end a line at a lone carriage return too.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<SourceLine> = text.lines().map(line).collect();
        Self {
            name: printable(name),
            halves_indents: lines.iter().all(|line| line.indent != Some(2)),
            lines,
        }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    fn indent(&self, line: usize) -> Option<usize> {
        self.lines.get(line.checked_sub(1)?)?.indent
    }

    /// The value of each line that has run. When a line runs again, the rest of its block has yet to.
    fn values<'a>(&self, trail: &'a [(usize, String)]) -> BTreeMap<usize, &'a str> {
        let mut values = BTreeMap::new();
        for (line, value) in trail {
            let last = values.keys().next_back().copied().unwrap_or(0);
            let is_outside = |&later: &usize| {
                let indent = self.indent(later);
                indent.is_some() && indent < self.indent(*line)
            };
            let end = (line + 1..=last).find(is_outside).unwrap_or(usize::MAX);
            values.retain(|other, _| !(*line..end).contains(other));
            values.insert(*line, value.as_str());
        }
        values
    }

    /// `margin` is the indent that is left out.
    fn rows(&self, line: usize, margin: usize, width: usize) -> Vec<Row> {
        let mut indent = self.indent(line).unwrap_or(0).saturating_sub(margin);
        if self.halves_indents {
            indent /= 2;
        }
        let indent = " ".repeat(indent.min(width / 2));
        let deeper = format!("{indent}   ");
        let options = textwrap::Options::new(width)
            .word_splitter(WordSplitter::NoHyphenation)
            .initial_indent(&indent)
            .subsequent_indent(&deeper);
        let row = |(index, text): (usize, std::borrow::Cow<str>)| Row {
            line,
            is_first: index == 0,
            text: text.into(),
            value: String::new(),
        };
        let texts = textwrap::wrap(&self.lines[line - 1].code, options);
        texts.into_iter().enumerate().map(row).collect()
    }
}

/// Rows that hold `parts` and no code, with as many to a row as fit.
fn value_rows(line: usize, parts: &[String], width: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for part in parts.iter().map(|part| printable(part)) {
        match rows.last_mut() {
            Some(row) if row.value.width() + 2 + part.width() + 2 <= width => {
                row.value += &format!("  {part}");
            }
            _ => rows.push(Row {
                line,
                value: part,
                ..Row::default()
            }),
        }
    }
    rows.truncate(MOST_ROWS);
    rows
}

impl Canvas<'_> {
    /// The file's name and `advice` take the first line of `area`.
    pub fn source(
        &mut self,
        mut area: Rect,
        source: &Source,
        marks: &SourceMarks,
        advice: Option<Phrase>,
    ) {
        self.buffer.set_style(area, self.theme.panel());
        let mut heading = take_top(&mut area, 1);
        take_left(&mut heading, 1);
        let name = Span::styled(source.name.as_str(), self.theme.strong());
        self.span(&mut heading, name);
        if let Some(advice) = advice.filter(|it| it.width() + 3 <= heading.width.into()) {
            take_right(&mut heading, 1);
            self.at_right(&mut heading, &advice.quiet());
        }
        if source.lines.is_empty() {
            return;
        }

        let room = usize::from(area.height);
        let digits = source.lines.len().to_string().len();
        let width = usize::from(area.width).saturating_sub(digits + 3).max(8);
        let focus = marks.focus.clamp(1, source.lines.len());
        let near = focus.saturating_sub(room).max(1)..=(focus + room).min(source.lines.len());
        let margin = near.clone().filter_map(|line| source.indent(line)).min();
        let values = source.values(&marks.trail);
        let running = marks.trail.last().map(|&(line, _)| line);
        let mut rows = Vec::new();
        for line in near {
            let mut own = source.rows(line, margin.unwrap_or(0), width);
            if own.len() > MOST_ROWS {
                own.truncate(MOST_ROWS);
                own[MOST_ROWS - 1].text = "   ...".into();
            }
            let value = printable(values.get(&line).copied().unwrap_or_default());
            let mut below = Vec::new();
            match own.last_mut() {
                Some(last) if last.text.width() + 3 + value.width() <= width => last.value = value,
                _ if running == Some(line) && !value.is_empty() => below.push(value),
                _ => {}
            }
            if running == Some(line) {
                below.extend_from_slice(&marks.variables);
            }
            rows.extend(own.into_iter().chain(value_rows(line, &below, width)));
        }

        // The line in focus stands in the middle, with as much of it in view as there is room for.
        let first = rows.iter().position(|row| row.line == focus).unwrap_or(0);
        let height = rows.iter().filter(|row| row.line == focus).count();
        let above = room.saturating_sub(height).div_ceil(2);
        let top = first
            .saturating_sub(above)
            .min(rows.len().saturating_sub(room));
        // The tail of a line makes no sense without its start.
        let top = (top..first).find(|&it| rows[it].is_first).unwrap_or(first);
        for row in rows.iter().skip(top).take(room) {
            let place = take_top(&mut area, 1);
            let style = if running == Some(row.line) {
                self.running_bar(place);
                self.theme.strong()
            } else if !marks.is_trail_whole || values.contains_key(&row.line) {
                Style::new()
            } else {
                self.theme.quiet()
            };
            let sign = if marks.wrong == Some(row.line) {
                (self.theme.pick('✗', '!'), self.theme.trouble())
            } else if running == Some(row.line) {
                (self.theme.pick('▸', '>'), style)
            } else {
                (' ', style)
            };
            self.source_row(place, row, digits, sign, style);
        }
    }

    fn source_row(
        &mut self,
        mut place: Rect,
        row: &Row,
        digits: usize,
        sign: (char, Style),
        style: Style,
    ) {
        let theme = self.theme;
        let mut gutter = take_left(&mut place, digits as u16 + 2);
        if row.is_first {
            self.span(&mut gutter, Span::styled(sign.0.to_string(), sign.1));
            let number = format!("{:>digits$}", row.line);
            self.span(&mut gutter, Span::styled(number, theme.quiet()));
        }
        self.span(&mut place, Span::styled(row.text.as_str(), style));
        if row.value.is_empty() {
            return;
        }
        let (value, value_width) = row
            .value
            .unicode_truncate(usize::from(place.width).saturating_sub(2));
        if !row.text.is_empty() {
            let wanted = VALUE_WIDTH.max(value_width + 1) as u16 + 2;
            let lead = place.width.saturating_sub(wanted).max(1);
            take_left(&mut place, lead);
        }
        // The sign and the slate keep a value from being read as code.
        let pointer = format!("{} ", theme.pick('◂', '<'));
        self.span(&mut place, Span::styled(pointer, theme.quiet()));
        self.span(&mut place, Span::styled(value, theme.text(Tone::OnVisited)));
    }
}
