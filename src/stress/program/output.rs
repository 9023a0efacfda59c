//! What a program prints: kept within bounds, and made fit to read.

use std::io::Read;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use unicode_width::UnicodeWidthChar;

use crate::format::as_text;

/// This much of the end is kept, however much came before.
const END_BYTES: usize = 1 << 16;

/// Stands where the middle was left out.
const GAP: &str = "\n(... more than can be kept ...)\n";

pub(crate) fn has_gap(text: &str) -> bool {
    text.contains(GAP)
}

#[derive(Default)]
struct Kept {
    beginning: Vec<u8>,
    end: Vec<u8>,
    has_gap: bool,
}

impl Kept {
    fn add(&mut self, bytes: &[u8], most: usize) {
        let (early, late) = bytes.split_at(bytes.len().min(most - self.beginning.len()));
        self.beginning.extend_from_slice(early);
        self.end.extend_from_slice(late);
        if self.end.len() > 2 * END_BYTES {
            self.end.drain(..self.end.len() - END_BYTES);
            self.has_gap = true;
        }
    }

    fn text(&self) -> String {
        let is_break = |byte: &u8| *byte == b'\n';
        let bytes = if self.has_gap {
            // Half a line on either side of the gap could pass for a whole one.
            let before = self.beginning.iter().rposition(is_break).unwrap_or(0);
            let after = self.end.iter().position(is_break).map_or(0, |at| at + 1);
            [
                &self.beginning[..before],
                GAP.as_bytes(),
                &self.end[after..],
            ]
            .concat()
        } else {
            [self.beginning.as_slice(), &self.end].concat()
        };
        as_text(&bytes).into_owned()
    }
}

/// The beginning and the end of what has come through a pipe.
pub(super) struct Capture {
    kept: Arc<Mutex<Kept>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn of(pipe: Option<impl Read + Send + 'static>, most: usize) -> Self {
        let kept = Arc::new(Mutex::new(Kept::default()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let Some(mut pipe) = pipe else { return };
            let mut chunk = vec![0; END_BYTES];
            while let (Ok(length @ 1..), Ok(mut kept)) = (pipe.read(&mut chunk), shared.lock()) {
                kept.add(&chunk[..length], most);
            }
        });
        Self { kept, reader }
    }

    pub fn has_overflowed(&self) -> bool {
        self.kept.lock().is_ok_and(|kept| !kept.end.is_empty())
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn text(&self) -> String {
        self.kept.lock().map(|kept| kept.text()).unwrap_or_default()
    }
}

pub(super) fn end_of(text: &str) -> &str {
    let mut start = text.len().saturating_sub(END_BYTES);
    while !text.is_char_boundary(start) {
        start += 1;
    }
    &text[start..]
}

/// Spells out each character that draws nothing. Control characters are marked where they are shown.
pub(super) fn visible(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        // The Hangul fillers and the empty Braille cell have a width, but no ink.
        let is_blank = matches!(c, '\u{115f}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}');
        if !c.is_ascii() && (is_blank || c.is_whitespace() || c.width() == Some(0)) {
            shown += &format!("<U+{:04X}>", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stream_keeps_whole_lines_from_both_ends() {
        let mut kept = Kept::default();
        for number in 100_000..200_000 {
            kept.add(format!("{number}\n").as_bytes(), 17);
        }
        let text = kept.text();
        assert!(text.starts_with(&format!("100000\n100001{GAP}")) && text.ends_with("\n199999\n"));
        assert!(text.lines().skip(3).all(|line| line.len() == 6));
        assert!(text.len() < 3 * END_BYTES);
    }

    #[test]
    fn error_text_from_korean_windows_is_readable() {
        for text in ["Exception: 배열 범위를 벗어났습니다\r\n", "오류\r\n"] {
            let mut kept = Kept::default();
            kept.add(&encoding_rs::EUC_KR.encode(text).0, 100);
            assert_eq!(kept.text(), text);
        }
    }

    #[test]
    fn characters_that_draw_nothing_are_spelled_out() {
        assert_eq!(
            visible("1\u{200b}\u{a0}\u{feff}\u{3164}\u{ad} 답\r\n"),
            "1<U+200B><U+00A0><U+FEFF><U+3164><U+00AD> 답\r\n"
        );
    }
}
