//! A list of cells for each row: `[['#', '@'], ['a', '.']]` or `{{0, 1}, {0, 0}}`.
//!
//! One list on its own is left on, as `["@", "a"]` is a maze of two rows.

use std::slice;

use super::super::ReadError;
use super::super::strand::Strand;
use super::super::text::{MAX_LINES, Role, is_blank};
use super::{Output, may_be_wrapped};

/// A place in the lines, which moves on only over what it is asked to take.
#[derive(Clone, Copy)]
struct Cursor<'s, 'a> {
    strands: &'s [Strand<'a>],
    line: usize,
    offset: usize,
}

impl<'s, 'a> Cursor<'s, 'a> {
    /// Passes space, commas and comments, and gives the rest of the line.
    fn skip(&mut self) -> Option<&'s str> {
        loop {
            let strand = self
                .strands
                .get(self.line)
                .filter(|it| may_be_wrapped(it))?;
            let rest = strand.text[self.offset..].trim_start_matches(|c| is_blank(c) || c == ',');
            if rest.is_empty() || rest.starts_with("//") || rest.starts_with("# ") {
                self.line += 1;
                self.offset = 0;
            } else {
                self.offset = strand.text.len() - rest.len();
                return Some(rest);
            }
        }
    }

    fn take(&mut self, brackets: [char; 2]) -> Option<()> {
        let mut ahead = *self;
        ahead.skip()?.strip_prefix(brackets)?;
        ahead.offset += 1;
        *self = ahead;
        Some(())
    }

    /// A digit, or one character in quotes.
    fn cell(&mut self) -> Option<&'s str> {
        let rest = self.skip()?;
        let mut chars = rest.chars();
        let (from, length) = match (chars.next()?, chars.next(), chars.next()) {
            ('0'..='9', next, _) if !next.is_some_and(|c| c.is_ascii_digit()) => (0, 1),
            (quote @ ('"' | '\''), Some(cell), Some(end)) if end == quote => (1, cell.len_utf8()),
            _ => return None,
        };
        self.offset += length + 2 * from;
        Some(&rest[from..from + length])
    }

    fn row(&mut self) -> Option<Strand<'a>> {
        let mut ahead = *self;
        ahead.take(['[', '{'])?;
        let first_line = ahead.line;
        let mut row = self.strands[first_line].rewrite();
        let mut at = ahead.offset;
        while let Some(cell) = ahead.cell() {
            if ahead.line == first_line {
                at = self.strands[first_line].text[..ahead.offset].rfind(cell)?;
            }
            row.put(if cell == " " { "." } else { cell }, at);
        }
        ahead.take([']', '}'])?;
        let end = if ahead.line == first_line {
            ahead.offset - 1
        } else {
            at
        };
        let row = Some(row.finish(end, Role::ListRow)).filter(|row| !row.text.is_empty())?;
        *self = ahead;
        Some(row)
    }

    /// The rows of a grid that starts here. If there is none, it still moves past the rows tried.
    fn grid(&mut self) -> Option<Vec<Strand<'a>>> {
        let mut rows: Vec<Strand> = self.row().into_iter().collect();
        let is_nested = rows.is_empty();
        if is_nested {
            self.take(['[', '{'])?;
        }
        while rows.len() <= MAX_LINES
            && let Some(row) = self.row()
        {
            rows.push(row);
        }
        if is_nested {
            self.take([']', '}'])?;
        }
        (rows.len() > usize::from(!is_nested)).then_some(rows)
    }
}

pub(super) fn peel<'a>(strands: &[Strand<'a>], out: &mut Output<'a>) -> Result<(), ReadError> {
    let mut cursor = Cursor {
        strands,
        line: 0,
        offset: 0,
    };
    // Everything before this has been put out.
    let mut done = cursor;
    while let Some(strand) = strands.get(cursor.line) {
        let bracket = strand.text[cursor.offset..].find(['[', '{']);
        let Some(bracket) = bracket.filter(|_| may_be_wrapped(strand)) else {
            cursor.line += 1;
            cursor.offset = 0;
            continue;
        };
        cursor.offset += bracket;
        let before = &strand.text[..cursor.offset];
        let is_index = before.ends_with(|c: char| c.is_alphanumeric() || c == ']');
        if is_index && strand.text[cursor.offset..].starts_with('[') {
            cursor.offset += 1;
            continue;
        }
        let start = cursor;
        let Some(rows) = cursor.grid() else { continue };
        put_out_lines(&mut done, start.line, out);
        out.add(strand.part(done.offset..start.offset));
        out.add_edge(strand);
        for row in rows {
            out.add(row);
        }
        out.add_edge(&strands[cursor.line]);
        done = cursor;
    }
    put_out_lines(&mut done, strands.len(), out);
    Ok(())
}

/// Puts out what lies between `done` and the start of line `until`.
fn put_out_lines<'a>(done: &mut Cursor<'_, 'a>, until: usize, out: &mut Output<'a>) {
    while done.line < until {
        let strand = &done.strands[done.line];
        if done.offset > 0 {
            out.add(strand.rest(done.offset));
        } else {
            out.keep(slice::from_ref(strand));
        }
        done.line += 1;
        done.offset = 0;
    }
}
