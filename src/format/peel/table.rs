//! A Markdown table with one cell of the maze in each box.

use super::super::ReadError;
use super::super::strand::Strand;
use super::super::text::Role;
use super::{Output, may_be_wrapped};

fn is_table_line(strand: &Strand) -> bool {
    let text = &strand.text;
    may_be_wrapped(strand) && text.len() > 2 && text.starts_with('|') && text.ends_with('|')
}

fn is_rule(strand: &Strand) -> bool {
    strand.text.contains('-') && strand.text.chars().all(|c| "|-: ".contains(c))
}

/// What each box holds, without Markdown's own marks, and its offset.
fn boxes<'s>(strand: &'s Strand) -> impl Iterator<Item = (&'s str, usize)> {
    let mut next = 1;
    let inner = &strand.text[1..strand.text.len() - 1];
    inner.split('|').map(move |whole| {
        let trimmed = whole.trim().trim_matches('`').trim_start_matches('\\');
        let unbold = trimmed
            .strip_prefix("**")
            .and_then(|it| it.strip_suffix("**"));
        let contents = unbold.unwrap_or(trimmed);
        let at = next + whole.find(contents).unwrap_or(0);
        next += whole.len() + 1;
        (contents, at)
    })
}

/// Column numbers, and whether a column of row numbers comes before them.
fn ruler(heading: &Strand) -> Option<usize> {
    let names: Vec<&str> = boxes(heading).map(|(name, _)| name).collect();
    let corner = usize::from(names[0].parse::<usize>().is_err());
    let first: usize = names
        .get(corner)?
        .parse()
        .ok()
        .filter(|&first| first <= 1)?;
    let counts_up = (first..)
        .zip(&names[corner..])
        .all(|(n, name)| name.parse() == Ok(n));
    // `0 1` alone may as well be cells.
    (counts_up && first + names.len() > 2).then_some(corner)
}

fn rows<'a>(table: &[Strand<'a>]) -> Option<Vec<Strand<'a>>> {
    let mut lines = table;
    let mut skipped = 0;
    if let [heading, rule, body @ ..] = table
        && is_rule(rule)
    {
        if let Some(corner) = ruler(heading) {
            skipped = corner;
            lines = body;
        } else if boxes(heading).all(|(name, _)| name.is_empty()) {
            lines = body;
        }
    }
    let row = |strand: &Strand<'a>| {
        let mut row = strand.rewrite();
        for (cell, at) in boxes(strand).skip(skipped) {
            match cell.chars().count() {
                0 => row.put(".", at),
                1 => row.put(cell, at),
                _ => return None,
            }
        }
        Some(row.finish(strand.text.len() - 1, Role::TableRow))
    };
    lines
        .iter()
        .filter(|line| !is_rule(line))
        .map(row)
        .collect()
}

pub(super) fn peel<'a>(strands: &[Strand<'a>], out: &mut Output<'a>) -> Result<(), ReadError> {
    let is_one_table = |a: &Strand, b: &Strand| {
        is_table_line(a) && is_table_line(b) && b.line().number <= a.line().number + 1
    };
    for table in strands.chunk_by(is_one_table) {
        let Some(rows) = is_table_line(&table[0]).then(|| rows(table)).flatten() else {
            out.keep(table);
            continue;
        };
        out.add_edge(&table[0]);
        for row in rows {
            out.add(row);
        }
        out.add_edge(&table[table.len() - 1]);
    }
    Ok(())
}
