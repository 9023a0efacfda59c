//! Cuts a text that is not one maze into the stretches that each seem to hold one.
//!
//! A stretch is a size line with its rows, a list of rows, or a run of rows with no wider gap in
//! it. It takes along its headers and the labels that touch it, and is then read as strictly as a
//! whole file. What is left over is prose or code, with the odd line that only looks like a row.

use std::ops::Range;

use super::super::header;
use super::super::text::{Line, Role};
use super::kind::{Kind, holds_word, is_bits};
use super::row::Row;
use super::{Judged, judge, list, sized};

pub(in crate::format) struct Stretch<'a> {
    pub lines: Vec<Line<'a>>,
    /// Its size line or its first row.
    pub opening: Line<'a>,
    /// It has a size line or a start, so it is not just the lower part of another maze.
    pub is_whole: bool,
}

#[derive(Default)]
pub(in crate::format) struct Split<'a> {
    pub stretches: Vec<Stretch<'a>>,
    /// The widths of the lines that look like rows and were left over.
    pub stray_widths: Vec<usize>,
}

/// How many lines lie between line `at` and the one above.
fn gap_above(lines: &[Judged], at: usize) -> usize {
    lines[at].line.number - lines[at - 1].line.number
}

/// The end of the rows under the size line at `at`, with any too many that touch them.
fn end_of_sized(lines: &[Judged], at: usize) -> Option<usize> {
    let captions = lines[at + 1..]
        .iter()
        .take_while(|it| it.kind == Kind::Label);
    let first = at + 1 + captions.take(3).count();
    lines.get(first).filter(|it| sized::may_be_row(it))?;
    let size = sized::read_size(lines[at].line, &lines[first..]).ok()?;
    let rows = lines[first..].iter().take(size.height());
    let mut end = first + rows.take_while(|it| sized::may_be_row(it)).count();
    let is_sure = |it: &Judged| it.kind == Kind::Row || is_bits(it.line.text);
    lines[first..end].iter().find(|it| is_sure(it))?;
    while lines.get(end).is_some_and(|it| it.kind == Kind::Row)
        && gap_above(lines, end) <= gap_above(lines, end - 1)
    {
        end += 1;
    }
    Some(end)
}

/// The runs of rows from `at` on, cut wherever the gap is wider than elsewhere.
fn bare_runs(lines: &[Judged], at: usize) -> Vec<Range<usize>> {
    let are_bits = lines[at].kind == Kind::Row && is_bits(lines[at].line.text);
    let belongs = |it: &&Judged| it.kind.may_be_row() || are_bits && sized::may_be_row(it);
    let end = at + lines[at..].iter().take_while(belongs).count();
    let narrowest = (at + 1..end).map(|line| gap_above(lines, line)).min();
    let mut runs = Vec::new();
    let mut first = at;
    for line in at + 1..=end {
        if line == end || Some(gap_above(lines, line).max(1)) > narrowest.max(Some(1)) {
            runs.push(first..line);
            first = line;
        }
    }
    runs
}

fn has_start(lines: &[Judged]) -> bool {
    let mut rows = lines.iter().filter(|it| it.kind != Kind::Number);
    rows.any(|it| it.line.text.contains(['@', '&', '0', 'S', 'o']))
}

/// `#include` and `@Override` are made of cells too, and a rule of `#` has no start.
fn is_grid(run: &[Judged]) -> bool {
    let rows = || run.iter().filter(|it| it.kind == Kind::Row);
    let is_code = |it: &Judged| {
        let word = it.line.text.trim_start_matches(['#', '@']);
        word.starts_with(char::is_alphabetic) && holds_word(word) && !word.contains('#')
    };
    !rows().all(is_code) && (rows().count() > 1 || has_start(run))
}

struct Cutter<'s, 'a> {
    lines: &'s [Judged<'a>],
    split: Split<'a>,
    /// The lines before this belong to earlier stretches.
    claimed: usize,
    /// Whether the first maze had a number above its size line.
    has_lead_numbers: bool,
}

impl<'a> Cutter<'_, 'a> {
    /// A number between two mazes is the answer to the first, unless it keeps with the second.
    fn lead_number(&mut self, size: usize) -> usize {
        let Some(above) = size.checked_sub(1).filter(|&it| it >= self.claimed) else {
            return size;
        };
        if self.lines[above].kind != Kind::Number {
            return size;
        }
        self.has_lead_numbers |= self.split.stretches.is_empty();
        let is_lead = self.has_lead_numbers
            || gap_above(self.lines, size) < gap_above(self.lines, above)
            || self.lines[above - 1].line.role == Role::Edge;
        if is_lead { above } else { size }
    }

    fn add(&mut self, grid: Range<usize>, is_whole: bool) {
        let lines = self.lines;
        let is_edge = |it: &&Judged| it.line.role == Role::Edge;
        let mut own: Vec<Line> = Vec::new();
        let before = &lines[self.claimed..grid.start];
        let touching = before
            .len()
            .saturating_sub(1 + before.iter().rev().take_while(is_edge).count());
        for (index, it) in before.iter().enumerate() {
            // A setting that is still inside a comment goes along, to be refused and not lost.
            let is_setting =
                it.line.text.contains(':') && header::decorated(it.line.text).is_some();
            let may_be_jumps = it.kind == Kind::Number && self.split.stretches.is_empty();
            if it.kind == Kind::Header
                || is_setting
                || index >= touching && (is_caption(it) || may_be_jumps)
            {
                own.push(it.line);
            }
        }
        own.extend(lines[grid.clone()].iter().map(|it| it.line));
        // A list of cells may be followed by its number of breaks.
        let has_count = lines[grid.end - 1].line.role == Role::ListRow;
        let after = &lines[grid.end..];
        let touching = after.iter().take(if has_count { 3 } else { 1 });
        let belongs = |it: &&Judged| is_caption(it) || has_count && it.kind == Kind::Number;
        own.extend(touching.take_while(belongs).map(|it| it.line));
        self.claimed = grid.end;
        self.split.stretches.push(Stretch {
            lines: own,
            opening: lines[grid.start].line,
            is_whole,
        });
    }
}

fn is_caption(judged: &Judged) -> bool {
    judged.kind == Kind::Label && !judged.line.text.contains(['[', '{'])
}

pub(in crate::format) fn split<'a>(lines: &[Line<'a>]) -> Split<'a> {
    let lines = &judge(lines);
    let mut cutter = Cutter {
        lines,
        split: Split::default(),
        claimed: 0,
        has_lead_numbers: false,
    };
    let mut at = 0;
    while let Some(judged) = lines.get(at) {
        if let Some(end) = list::end_of_list_at(lines, at) {
            if lines[at..end]
                .iter()
                .any(|it| it.line.text.contains(['@', '#']))
            {
                cutter.add(at..end, true);
            }
            at = end;
        } else if judged.kind == Kind::Sizes
            && let Some(end) = end_of_sized(lines, at)
        {
            let first = cutter.lead_number(at);
            cutter.add(first..end, true);
            at = end;
        } else if judged.kind.may_be_row() {
            for run in bare_runs(lines, at) {
                at = run.end;
                if is_grid(&lines[run.clone()]) {
                    cutter.add(run.clone(), has_start(&lines[run]));
                } else {
                    let rows = lines[run].iter().filter(|it| it.kind == Kind::Row);
                    let widths = rows.map(|it| Row::of(it.line).width());
                    cutter.split.stray_widths.extend(widths);
                }
            }
        } else {
            at += 1;
        }
    }
    cutter.split
}
