//! Sends each frame in one write, with colour codes that the terminal knows.

use std::io::{self, Write};

use crate::tui::theme::Colours;

pub(super) struct Output {
    frame: Vec<u8>,
    colours: Colours,
}

impl Output {
    pub fn new(colours: Colours) -> Self {
        // The theme has weighed NO_COLOR already, and `--colors` may overrule it.
        crossterm::style::force_color_output(true);
        Self {
            frame: Vec::new(),
            colours,
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut frame = std::mem::take(&mut self.frame);
        if self.colours == Colours::Sixteen {
            frame = with_basic_codes(&String::from_utf8_lossy(&frame)).into_bytes();
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame).and_then(|()| out.flush())
    }
}

/// crossterm writes even the first 16 colours as `38;5;N`, which a 16-colour terminal may not know.
fn with_basic_codes(frame: &str) -> String {
    let rewrite = |sequence: &str| {
        let end = sequence
            .find(|c: char| !c.is_ascii_digit() && c != ';')
            .filter(|&end| sequence[end..].starts_with('m'))?;
        let mut codes: &[u8] = &sequence[..end]
            .split(';')
            .map(|code| code.parse().ok())
            .collect::<Option<Vec<_>>>()?;
        let mut basic = Vec::new();
        while let Some(&first) = codes.first() {
            let (code, used) = match *codes {
                [plane @ (38 | 48), 5, colour @ 0..16, ..] => {
                    (plane - 8 + colour % 8 + colour / 8 * 60, 3)
                }
                _ => (first, 1),
            };
            basic.push(code.to_string());
            codes = &codes[used..];
        }
        Some(basic.join(";") + &sequence[end..])
    };
    let mut parts = frame.split("\x1b[");
    let text = parts.next().map(String::from);
    text.into_iter()
        .chain(parts.map(|part| rewrite(part).unwrap_or_else(|| part.into())))
        .collect::<Vec<_>>()
        .join("\x1b[")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_colour_codes_are_rewritten() {
        let frame = "38;5;1m\x1b[38;5H\x1b[38;5;1;48;5;12ma\x1b[39;49m\x1b[?25l";
        assert_eq!(
            super::with_basic_codes(frame),
            "38;5;1m\x1b[38;5H\x1b[31;104ma\x1b[39;49m\x1b[?25l"
        );
    }
}
