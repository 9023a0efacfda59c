//! Entities such as `&gt;`, and the tags that text is set in.

use std::slice;

use super::super::ReadError;
use super::super::strand::Strand;
use super::super::text::Role;
use super::{Output, may_be_wrapped};

const LONGEST_ENTITY: usize = 10;
const LONGEST_TAG: usize = 400;
const LINE_TAGS: [&str; 6] = ["pre", "br", "p", "div", "li", "blockquote"];
const INLINE_TAGS: [&str; 9] = [
    "code", "span", "samp", "tt", "b", "i", "em", "strong", "font",
];

/// The length of `text` up to and with the first `last`, if that is near.
fn length_through(text: &str, last: u8, longest: usize) -> Option<usize> {
    let at = text.bytes().take(longest).position(|byte| byte == last)?;
    Some(at + 1)
}

pub(super) fn entities<'a>(strands: &[Strand<'a>], out: &mut Output<'a>) -> Result<(), ReadError> {
    for strand in strands {
        let text = &strand.text;
        let mut decoded = strand.rewrite();
        let mut done = 0;
        for (at, _) in text.match_indices('&') {
            let Some(length) = length_through(&text[at..], b';', LONGEST_ENTITY) else {
                continue;
            };
            let entity = &text[at..at + length];
            let meaning = html_escape::decode_html_entities(entity);
            if meaning.chars().count() == 1 {
                decoded.copy(done..at);
                decoded.put(&meaning, at);
                done = at + length;
            }
        }
        if done > 0 && may_be_wrapped(strand) {
            decoded.copy(done..text.len());
            out.add(decoded.finish(text.len(), Role::Text));
        } else {
            out.keep(slice::from_ref(strand));
        }
    }
    Ok(())
}

/// The name and the length of the tag that `text` starts with.
fn tag(text: &str) -> Option<(&'static str, usize)> {
    let length = length_through(text, b'>', LONGEST_TAG)?;
    let inside = text[1..length].trim_start_matches('/');
    let name = inside.split([' ', '/', '>']).next()?;
    let mut known = LINE_TAGS.into_iter().chain(INLINE_TAGS);
    Some((known.find(|it| it.eq_ignore_ascii_case(name))?, length))
}

pub(super) fn tags<'a>(strands: &[Strand<'a>], out: &mut Output<'a>) -> Result<(), ReadError> {
    for strand in strands {
        let text = &strand.text;
        let mut line = strand.rewrite();
        let mut done = 0;
        for (at, _) in text.match_indices('<').filter(|_| may_be_wrapped(strand)) {
            let Some((name, length)) = tag(&text[at..]).filter(|_| at >= done) else {
                continue;
            };
            line.copy(done..at);
            done = at + length;
            if LINE_TAGS.contains(&name) {
                out.add(line.finish(at, Role::Text));
                line = strand.rewrite();
            }
            if name == "pre" {
                out.add_edge(strand);
            }
        }
        if done > 0 {
            line.copy(done..text.len());
            out.add(line.finish(text.len(), Role::Text));
        } else {
            out.keep(slice::from_ref(strand));
        }
    }
    Ok(())
}
