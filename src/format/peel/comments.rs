//! Block comments. Each mark becomes an edge, and what shares its line gets a line of its own.

use std::ops::Range;
use std::slice;

use super::super::ReadError;
use super::super::strand::Strand;
use super::super::text::is_blank;
use super::{Output, may_be_wrapped};

/// The first mark from byte `from` on. More stars belong to it only if they touch no other cell.
fn next_mark(text: &str, from: usize) -> Option<Range<usize>> {
    let is_apart = |beside: Option<char>| beside.is_none_or(is_blank);
    for (offset, _) in text[from..].match_indices(['/', '<', '>']) {
        let at = from + offset;
        let (before, after) = (&text[from..at], &text[at..]);
        if after.starts_with('/') && before.ends_with('*') {
            let bare = before.trim_end_matches('*');
            let is_rule = is_apart(bare.chars().next_back());
            return Some(if is_rule { from + bare.len() } else { at - 1 }..at + 1);
        } else if after.starts_with("/*") {
            let bare = after[1..].trim_start_matches('*');
            let is_rule = is_apart(bare.chars().next());
            return Some(
                at..if is_rule {
                    text.len() - bare.len()
                } else {
                    at + 2
                },
            );
        } else if after.starts_with("<!--") {
            return Some(at..at + "<!--".len());
        } else if after.starts_with('>') && before.ends_with("--") {
            return Some(at - "--".len()..at + 1);
        }
    }
    None
}

pub(super) fn peel<'a>(strands: &[Strand<'a>], out: &mut Output<'a>) -> Result<(), ReadError> {
    for strand in strands {
        let mut done = 0;
        while may_be_wrapped(strand)
            && let Some(mark) = next_mark(&strand.text, done)
        {
            out.add(strand.part(done..mark.start));
            out.add_edge(strand);
            done = mark.end;
        }
        if done > 0 {
            out.add(strand.rest(done));
        } else {
            out.keep(slice::from_ref(strand));
        }
    }
    Ok(())
}
