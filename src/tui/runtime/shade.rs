//! Asks the terminal whether its background is dark or light.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode};
use terminal_colorsaurus::{Error, QueryOptions, background_color};

use super::replies::Replies;
use crate::tui::theme::Shade;

/// Only a terminal that answers no query at all, or one far away, takes this long.
const DEADLINE: Duration = Duration::from_millis(150);
const QUIET: Duration = Duration::from_millis(2);
const ESCAPE: char = '\x1b';

/// Where the theme's shade comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShadeFrom {
    Options,
    Terminal,
}

/// `None` if the terminal does not say. The query reads from the keyboard, so the keys that it
/// comes across go to `input`.
pub(super) fn ask_terminal(input: &mut Replies) -> io::Result<Option<Shade>> {
    let began = Instant::now();
    loop {
        while began.elapsed() < DEADLINE && event::poll(QUIET)? {
            input.put_back(event::read()?);
        }
        let Some(time_left) = DEADLINE.checked_sub(began.elapsed()) else {
            return Ok(None);
        };
        let mut options = QueryOptions::default();
        options.timeout = time_left;
        match background_color(options) {
            Ok(colour) if colour.perceived_lightness() > 0.5 => return Ok(Some(Shade::Light)),
            Ok(_) => return Ok(Some(Shade::Dark)),
            // Keys came just before the reply and spoilt it. They are kept, and it is asked again.
            Err(Error::Parse(bytes)) if bytes.first() != Some(&(ESCAPE as u8)) => {
                for c in String::from_utf8_lossy(&bytes)
                    .chars()
                    .take_while(|&c| c != ESCAPE)
                {
                    if let Some(code) = key_typing(c) {
                        input.put_back(Event::Key(code.into()));
                    }
                }
            }
            Err(_) => {
                input.expect_late_reply();
                return Ok(None);
            }
        }
    }
}

fn key_typing(c: char) -> Option<KeyCode> {
    match c {
        '\r' | '\n' => Some(KeyCode::Enter),
        '\t' => Some(KeyCode::Tab),
        '\x7f' => Some(KeyCode::Backspace),
        c if c.is_control() => None,
        c => Some(KeyCode::Char(c)),
    }
}
