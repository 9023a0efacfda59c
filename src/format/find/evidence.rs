//! Which candidates are mazes. This is the one place that decides it.
//!
//! Code is full of things made of cell symbols: `@Override`, a table of directions, a rule of `#`.
//! So the more other text there is, the more a candidate has to show.

use super::super::text::Role;
use super::super::{Cells, GridProblem, LayoutProblem, ReadError, ReadOptions, WordLines, rules};
use super::candidates::Candidate;
use super::kind::{Kind, is_bits, is_code, is_letter_row, is_mostly_marks, is_stray_word};
use super::{Judged, Place, Sheet, counts, readings};
use crate::maze::Cell;

/// The labels that a file of mazes may have for each: a title, a fence, "Output", the answer.
const LABELS_FOR_A_MAZE: usize = 6;
/// Words in the name of a list that holds steps and not cells.
const NAMES_OF_STEPS: [&str; 5] = ["dir", "move", "delta", "step", "offset"];

/// The names under which nested lists are a maze, even with no breaks beside them.
const NAMES_OF_MAZES: [&str; 7] = ["maps", "map", "grid", "board", "maze", "input", "solution"];

/// What the text holds besides the candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Nothing,
    Labels,
    CodeOrProse,
}

impl Context {
    pub fn of(lines: &[Judged], candidates: &[Candidate]) -> Self {
        let starts = candidates.iter().map(|it| it.top).chain([lines.len()]);
        let ends = std::iter::once(0).chain(candidates.iter().map(|it| it.rows.end));
        let mut context = Self::Nothing;
        for (end, start) in ends.zip(starts) {
            let between = lines[end.min(start)..start].iter();
            for (count, it) in between.filter(|it| it.is_text()).enumerate() {
                if count == LABELS_FOR_A_MAZE || is_code(it.line.text) {
                    return Self::CodeOrProse;
                }
                context = Self::Labels;
            }
        }
        context
    }
}

/// Drops the candidates that are no mazes, unless one could be part of a maze that is kept.
pub(super) fn keep_mazes(
    lines: &[Judged],
    candidates: &mut Vec<Candidate>,
    context: Context,
    cells: Cells,
) -> Result<(), ReadError> {
    let (mut mazes, mut scraps): (Vec<_>, Vec<_>) = std::mem::take(candidates)
        .into_iter()
        .partition(|it| context == Context::Nothing || is_maze(lines, it, context, cells));
    if mazes.is_empty() {
        // This is weak evidence, so it counts only where nothing else is a maze.
        mazes.extend(scraps.extract_if(.., |it| is_listed_maze(lines, it)));
    }
    if mazes.is_empty() {
        return Err(no_maze(lines));
    }
    for scrap in &scraps {
        let first = &lines[scrap.rows.start];
        let next = mazes.partition_point(|it| it.top < scrap.top);
        let could_hold = |maze: &Candidate| {
            let between = maze.top.max(scrap.top) - maze.rows.end.min(scrap.rows.end);
            let is_open = lines[maze.top].line.role == Role::Text;
            (context == Context::Labels || is_open && between <= 2 * counts::NEARBY_LINES)
                && maze.size.is_none()
                && lines[maze.rows.start].has_width(first.width())
        };
        let neighbours = &mazes[next.saturating_sub(1)..mazes.len().min(next + 1)];
        if neighbours.iter().any(could_hold)
            && (context == Context::Labels
                || !is_stray_word(first) && !first.line.text.contains('@'))
        {
            return Err(first.line.error(LayoutProblem::StrayRow));
        }
    }
    *candidates = mazes;
    Ok(())
}

/// A row with a start and many coins or barriers looks like none, until its header is there.
fn no_maze(lines: &[Judged]) -> ReadError {
    let lacking_header = |it: &Judged| {
        let text = it.line.text;
        let is_row = text.contains('@') && text.bytes().all(|it| Cell::from_symbol(it).is_some());
        text.char_indices().filter(|_| is_row).find_map(|(at, c)| {
            let problem = GridProblem::NeedsRule(c, rules::needed_by(c)?);
            Some(ReadError::at(&it.line, at, problem))
        })
    };
    lines.iter().find_map(lacking_header).unwrap_or_else(|| {
        let first = lines.iter().find(|it| it.line.role != Role::Edge);
        first.unwrap_or(&lines[0]).line.error(LayoutProblem::NoMaze)
    })
}

fn is_maze(lines: &[Judged], candidate: &Candidate, context: Context, cells: Cells) -> bool {
    let place = Place {
        lines,
        candidate,
        above: &lines[..candidate.top],
        below: &lines[candidate.rows.end..],
        is_first: true,
        is_last: false,
    };
    let place = place.nearby();
    let rows = &lines[candidate.sure.clone()];
    let sheet = Sheet::of_rows(place, WordLines::Label, cells);
    let is_in_letters = |text: &str| text.len() > 2 && is_letter_row(text);
    let letter_rows = rows.iter().filter(|it| is_in_letters(it.line.text)).count();
    // One word of those letters is a row only in a list, with no code round it.
    let is_plain_list = context == Context::Labels && rows[0].line.role == Role::StringList;
    let least_letter_rows = if is_plain_list { 1 } else { 2 };
    let is_stray = rows.iter().all(is_stray_word)
        && !rows.iter().all(|it| cells.fill(it.line.text))
        && letter_rows < least_letter_rows;
    let has_header = place.above.last().is_some_and(|it| it.kind == Kind::Header);
    let read = || readings::of(&sheet, ReadOptions::default());
    let drawn = sheet.rows.iter().filter(|row| is_mostly_marks(&row.cells));
    let is_drawn = || 2 * drawn.clone().count().max(letter_rows) >= rows.len();

    if has_header || candidate.size.is_some() && context == Context::Labels {
        true
    } else if candidate.size.is_some_and(|size| size.agrees) {
        sheet.is_bits() || is_drawn() || read().is_ok()
    } else if is_stray || starts_list_with_one(&rows[0]) && holds_steps(place, &sheet) {
        false
    } else if context == Context::Labels {
        rows.len() > 1 || rows[0].line.role != Role::Text || has_start(&sheet) && !sheet.is_bits()
    } else if sheet.is_bits() {
        // These have no start to show, so their count of breaks stands in for it.
        rows.len() > 1
            && rows[0].line.role == Role::CellList
            && !holds_steps(place, &sheet)
            && matches!(counts::breaks(place, &mut 0), Ok(Some(_)))
    } else if sheet.rows.iter().all(|row| row.width() == 1) {
        // A list of single characters names symbols.
        false
    } else {
        match read() {
            Ok(readings) => readings.iter().any(|(parsed, _)| {
                // `["SL", "LE"]` names the legs of a route.
                let is_all_landmarks = parsed.maze.landmark_count() == parsed.maze.area();
                parsed.has_task() && !(parsed.format.is_all_letters() && is_all_landmarks)
            }),
            // A maze with a slip in it is still a maze, and is refused as one.
            Err(_) => rows.len() > 1 && has_start(&sheet) && is_drawn(),
        }
    }
}

fn starts_list_with_one(row: &Judged) -> bool {
    row.line.role == Role::CellList && row.line.text.starts_with('1')
}

/// The text just before a list, in lower case.
fn lead(above: &[Judged]) -> String {
    let last = above.iter().rfind(|it| it.line.role != Role::Edge);
    last.map_or(String::new(), |it| it.line.text.to_lowercase())
}

fn holds_steps(place: Place, sheet: &Sheet) -> bool {
    let is_steps = |word: &str| {
        // Pairs that are called `d`, `dxy` or the like are differences.
        let is_delta = word.starts_with('d') && word.len() <= 3 && sheet.rows[0].width() == 2;
        is_delta || NAMES_OF_STEPS.iter().any(|part| word.contains(part))
    };
    lead(place.above)
        .split(|c: char| !c.is_alphanumeric())
        .any(is_steps)
}

/// Lists that start with `1`, after `maps =`, `solution(new int[][]` or the like, or alone on
/// their lines, as a sample in a comment is.
fn is_listed_maze(lines: &[Judged], candidate: &Candidate) -> bool {
    let rows = &lines[candidate.rows.clone()];
    if !starts_list_with_one(&rows[0]) || !rows.iter().all(|it| is_bits(it.line.text)) {
        return false;
    }
    let lead = lead(&lines[..candidate.top]);
    // A function's heading leads to its body, not to a value.
    let is_heading = lead.ends_with("):") || lead.ends_with('{');
    let mut words = lead.rsplit(|c: char| !c.is_alphabetic());
    let name = words.find(|word| !["", "new", "int", "list", "vector"].contains(word));
    let first = &rows[0].line;
    let is_alone = !first.whole[..first.place(0)].contains(char::is_alphanumeric)
        && !lead.ends_with(['=', '(', '[', '{', ',', ':'])
        && rows.len() > 1
        // Pairs are more likely steps or points.
        && rows[0].width() > 2;
    is_alone || !is_heading && name.is_some_and(|it| NAMES_OF_MAZES.contains(&it))
}

fn has_start(sheet: &Sheet) -> bool {
    b"@&0S".iter().any(|&start| sheet.count(start) > 0)
}
