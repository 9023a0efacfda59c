//! Finds the mazes in a text as people bring it.
//!
//! 1. Each line is judged by its own look (`kind`), after `masking`.
//! 2. Lines that may be rows are gathered into candidates (`candidates`).
//! 3. Each candidate takes its headers and counts from the lines round it (`sheet`, `counts`).
//! 4. A candidate is a maze only if there is `evidence` for it.
//! 5. `readings` names the formats that fit it, and `parse` builds the maze in each.

mod candidates;
mod counts;
mod evidence;
mod kind;
mod masking;
mod parse;
mod readings;
mod row;
mod sheet;

pub(super) use kind::{Kind, is_bits, is_code, is_letter_row};
pub(crate) use parse::ShortRows;
pub(super) use row::Row;
pub(super) use sheet::Sheet;

use bumpalo::Bump;

use super::text::{Line, Role};
use super::{Cells, Doubt, Found, LayoutProblem, Parsed, ReadError, ReadOptions, WordLines};
use candidates::Candidate;
use evidence::Context;

#[derive(Clone, Copy)]
struct Judged<'a> {
    /// After `masking`.
    line: Line<'a>,
    written: Line<'a>,
    kind: Kind,
}

impl Judged<'_> {
    /// Whether it is neither a setting nor the edge of a wrapper.
    fn is_text(&self) -> bool {
        self.line.role != Role::Edge && self.kind != Kind::Header
    }
}

/// A candidate, with the lines between it and its neighbours.
#[derive(Clone, Copy)]
struct Place<'s, 'a> {
    lines: &'s [Judged<'a>],
    candidate: &'s Candidate,
    above: &'s [Judged<'a>],
    below: &'s [Judged<'a>],
    is_first: bool,
    is_last: bool,
}

/// A maze's readings, and the lines that each was made of.
pub(super) type Readings<'a> = Vec<(Parsed, Sheet<'a>)>;

fn judge<'a>(lines: &[Line<'a>], cells: Cells, arena: &'a Bump) -> Vec<Judged<'a>> {
    let judged = |(index, line): (usize, Line<'a>)| {
        let written = lines[index];
        let kind = Kind::of(&line);
        // Where digits are cells, a size line is told from a row by not being as wide as the next.
        let is_size = || {
            let next = lines.get(index + 1);
            kind == Kind::Sizes && next.is_some_and(|it| it.words().count() != line.words().count())
        };
        let is_row = kind != Kind::Header && cells.fill(written.text) && !is_size();
        Judged {
            line,
            written,
            kind: if is_row { Kind::Row } else { kind },
        }
    };
    masking::masked(lines, arena)
        .into_iter()
        .enumerate()
        .map(judged)
        .collect()
}

pub(super) fn mazes<'a>(
    lines: &[Line<'a>],
    options: ReadOptions,
    arena: &'a Bump,
) -> Result<Found<Readings<'a>>, ReadError> {
    let lines = judge(lines, options.cells, arena);
    let mut candidates = candidates::all(&lines);
    let context = Context::of(&lines, &candidates);
    evidence::keep_mazes(&lines, &mut candidates, context, options.cells)?;

    let mut mazes = Vec::new();
    let mut counts_taken = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        let from = index.checked_sub(1).map_or(0, |it| candidates[it].rows.end);
        let next = candidates.get(index + 1);
        let mut place = Place {
            lines: &lines,
            candidate,
            above: &lines[from.min(candidate.top)..candidate.top],
            below: &lines[candidate.rows.end..next.map_or(lines.len(), |it| it.top)],
            is_first: index == 0,
            is_last: next.is_none(),
        };
        if context == Context::CodeOrProse {
            place = place.nearby();
        }
        mazes.push(read(place, &mut counts_taken, options));
    }
    let count = mazes.len();
    let several = candidates.get(1).map(|second| {
        lines[second.top]
            .line
            .error(LayoutProblem::Several { count })
    });
    Ok(Found { mazes, several })
}

/// A word as wide as the grid, at its top or bottom, gives two readings.
fn read<'a>(
    place: Place<'_, 'a>,
    counts_taken: &mut usize,
    options: ReadOptions,
) -> Result<Readings<'a>, ReadError> {
    let breaks = counts::breaks(place, counts_taken);
    let as_chosen = |word_lines| {
        let sheet = Sheet::new(place, breaks.clone(), word_lines, options.cells)?;
        readings::of(&sheet, options)
    };
    let Candidate { rows, sure, .. } = place.candidate;
    let has_header = place.above.iter().any(|it| it.kind == Kind::Header);
    // A word between two mazes may head the second.
    let is_closed = place.is_last || place.below.iter().any(|it| it.kind == Kind::Header);
    let is_settled = has_header && is_closed && !place.below.iter().any(Judged::is_text);
    if let Some(choice) = options.word_lines {
        return as_chosen(choice);
    } else if rows == sure || is_settled {
        return as_chosen(WordLines::Row);
    }
    let has_labels = place.above.iter().chain(place.below).any(Judged::is_text);
    let mut choices = [WordLines::Row, WordLines::Label];
    if (has_labels || !place.is_first || !place.is_last) && !has_header {
        choices.reverse();
    }
    let doubtful = rows.clone().find(|row| !sure.contains(row));
    let line = place.lines[doubtful.unwrap_or(rows.start)].line.number;
    let noted = |choice| {
        let mut readings: Readings = as_chosen(choice)?;
        for (parsed, _) in &mut readings {
            parsed.options.word_lines = Some(choice);
            parsed.note(line, Doubt::WordLine(choice));
        }
        Ok(readings)
    };
    let [likelier, other] = choices.map(noted);
    match (likelier, other) {
        (Ok(first), Ok(second)) => Ok([first, second].concat()),
        // A row with a slip in it must not be passed over as a label.
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}

impl Place<'_, '_> {
    /// In code or prose, only the lines next to a maze say anything about it.
    fn nearby(self) -> Self {
        let reach = |lines: &mut dyn Iterator<Item = &Judged>| {
            let mut others = 0;
            let is_near = |it: &&Judged| {
                others += usize::from(it.is_text());
                others <= counts::NEARBY_LINES
            };
            lines.take_while(is_near).count()
        };
        Self {
            above: &self.above[self.above.len() - reach(&mut self.above.iter().rev())..],
            below: &self.below[..reach(&mut self.below.iter())],
            ..self
        }
    }
}
