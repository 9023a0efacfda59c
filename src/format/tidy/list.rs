//! A grid written as a list of strings, in JSON or in source code.

use super::super::text::{Line, is_blank};
use super::super::{Limit, ListProblem, ReadError};
use super::kind::Kind;
use super::row::Row;
use super::{Judged, MAX_LINE_BYTES, Sheet};
use crate::maze::MAX_SIDE;

/// Each opening quote, with the ones that may close it. Blogs curl them.
const QUOTES: [(char, &[char]); 5] = [
    ('"', &['"']),
    ('\'', &['\'']),
    ('“', &['”', '“']),
    ('”', &['”', '“']),
    ('‘', &['’']),
];

fn closers(opening: char) -> Option<&'static [char]> {
    QUOTES
        .into_iter()
        .find_map(|(quote, closers)| (quote == opening).then_some(closers))
}

/// A line's index, and a byte offset in its text.
type Spot = (usize, usize);

/// The first bracket that a quote follows.
pub(super) fn find_opening(lines: &[Judged]) -> Option<Spot> {
    lines
        .iter()
        .enumerate()
        .filter(|(_, judged)| judged.kind != Kind::Header)
        .find_map(|(index, judged)| {
            let text = judged.line.text.as_bytes();
            let brackets =
                memchr::memchr2_iter(b'[', b'{', &text[..text.len().min(MAX_LINE_BYTES)]);
            brackets
                .filter(|&offset| !text[..offset].ends_with(b"'"))
                .map(|offset| (index, offset))
                .find(|&(index, offset)| {
                    next_char(lines, (index, offset + 1))
                        .is_some_and(|(_, next)| closers(next).is_some())
                })
        })
}

/// If a list of strings opens on line `index`, the line after the one that closes it.
pub(super) fn end_of_list_at(lines: &[Judged], index: usize) -> Option<usize> {
    let near = &lines[index..lines.len().min(index + 2)];
    let (_, offset) = find_opening(near).filter(|&(line, _)| line == 0)?;
    let mut rest = lines[index..].iter().enumerate();
    let closing = rest
        .position(|(n, it)| it.line.text[if n == 0 { offset } else { 0 }..].contains([']', '}']));
    Some(closing.map_or(lines.len(), |closing| index + closing + 1))
}

/// The first character from `spot` on that is not space or in a comment.
fn next_char(lines: &[Judged], (mut index, mut offset): Spot) -> Option<(Spot, char)> {
    loop {
        let text = lines.get(index)?.line.text;
        let rest = text[offset..].trim_start_matches(is_blank);
        match rest.chars().next() {
            Some(c) if c != '#' && !rest.starts_with("//") => {
                return Some(((index, text.len() - rest.len()), c));
            }
            _ => (index, offset) = (index + 1, 0),
        }
    }
}

pub(super) fn take<'a>(
    sheet: &mut Sheet<'a>,
    lines: &[Judged<'a>],
    opening: Spot,
) -> Result<(), ReadError> {
    let error = |(index, offset): Spot, problem: ListProblem| {
        ReadError::at(&lines[index].line, offset, problem)
    };
    let next =
        |spot| next_char(lines, spot).ok_or_else(|| error(opening, ListProblem::NeverClosed));
    let lead = &lines[opening.0].line.text[..opening.1];
    if lead.trim_end_matches(is_blank).ends_with(['[', '{']) {
        return Err(error(opening, ListProblem::Nested));
    }
    let closing = if lines[opening.0].line.text[opening.1..].starts_with('[') {
        ']'
    } else {
        '}'
    };

    sheet.is_list = true;
    let (mut spot, mut found) = next((opening.0, opening.1 + 1))?;
    while found != closing {
        let line = &lines[spot.0].line;
        let closers = closers(found).ok_or_else(|| error(spot, ListProblem::UnquotedRow))?;
        let from = spot.1 + found.len_utf8();
        let (length, quote) = line.text[from..]
            .match_indices(closers)
            .next()
            .ok_or_else(|| error(spot, ListProblem::UnclosedQuote))?;
        if sheet.rows.len() == MAX_SIDE {
            return Err(ReadError::at(line, spot.1, Limit::Rows));
        }
        sheet.rows.push(unescaped(line.slice(from, from + length)));
        (spot, found) = next((spot.0, from + length + quote.len()))?;
        if found == ',' {
            (spot, found) = next((spot.0, spot.1 + 1))?;
        } else if found != closing {
            return Err(error(spot, ListProblem::NoComma { closing }));
        }
    }

    let last = lines[spot.0].line;
    let tail = last.slice(spot.1 + 1, last.text.len());
    let after: Vec<Judged> = [Judged {
        line: tail,
        kind: Kind::Label,
    }]
    .into_iter()
    .chain(lines[spot.0 + 1..].iter().copied())
    .collect();
    if let Some((index, offset)) = find_opening(&after) {
        return Err(ReadError::at(
            &after[index].line,
            offset,
            ListProblem::SecondList,
        ));
    }
    if let Some(header) = lines[..opening.0]
        .iter()
        .find(|judged| judged.kind == Kind::Header)
    {
        return Err(ReadError::at(&header.line, 0, ListProblem::WithHeader));
    }
    let has_comments = lines[opening.0..=spot.0]
        .iter()
        .any(|judged| holds_comment(judged.line.text));
    sheet.has_labels = !lead.is_empty() || !tail.text.is_empty() || has_comments;
    sheet.clear_above(&lines[..opening.0])?;
    sheet.clear_below(&after[1..])
}

fn holds_comment(text: &str) -> bool {
    text.contains("//") || text.starts_with('#') || text.contains(" #") || text.contains(",#")
}

/// JSON writers may escape any character. What is not valid JSON is left for the parser to refuse.
fn unescaped(line: Line<'_>) -> Row<'_> {
    let decoded = line
        .text
        .contains('\\')
        .then(|| serde_json::from_str::<String>(&format!("\"{}\"", line.text)));
    match decoded {
        Some(Ok(cells)) => Row {
            cells: cells.into(),
            ..Row::plain(line)
        },
        _ => Row::plain(line),
    }
}
