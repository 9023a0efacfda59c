//! Reads the terminal's events, less a late reply to the question about its background.
//!
//! The reply is `ESC ] 11;rgb:ffff/ffff/ffff` and then `BEL` or `ESC \`. crossterm takes it for
//! keys, which would draw on the maze. Its start is missing if the query gave up part of the way.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyModifiers};

/// Keys that only might be the end of a reply are held too briefly to feel.
const WAIT_IF_UNSURE: Duration = Duration::from_millis(2);
const WAIT_IF_BEGUN: Duration = Duration::from_secs(1);
const LONGEST_REPLY: usize = 64;

#[derive(Default)]
pub(super) struct Replies {
    is_reply_owed: bool,
    /// Events that were read ahead and are no reply.
    ready: VecDeque<Event>,
}

/// With no `patience`, waits for ever.
fn read_within(patience: Option<Duration>) -> io::Result<Option<Event>> {
    match patience {
        Some(patience) if !event::poll(patience)? => Ok(None),
        _ => event::read().map(Some),
    }
}

/// The bytes behind an event, if a reply could hold them.
fn reply_bytes(event: &Event) -> Option<String> {
    let Event::Key(key) = event else { return None };
    match (key.code, key.modifiers - KeyModifiers::SHIFT) {
        (KeyCode::Esc, KeyModifiers::NONE) => Some("\x1b".into()),
        (KeyCode::Char('g'), KeyModifiers::CONTROL) => Some("\x07".into()),
        (KeyCode::Char(c @ (']' | '\\')), KeyModifiers::ALT) => Some(format!("\x1b{c}")),
        (KeyCode::Char(c), KeyModifiers::NONE)
            if c.is_ascii_hexdigit() || "];rg:/#\\".contains(c) =>
        {
            Some(c.into())
        }
        _ => None,
    }
}

impl Replies {
    pub fn put_back(&mut self, event: Event) {
        self.ready.push_back(event);
    }

    pub fn expect_late_reply(&mut self) {
        self.is_reply_owed = true;
    }

    /// A terminal that has let one question pass is not waited for long again.
    #[cfg(unix)]
    pub fn patience_for_reply(&self) -> Duration {
        Duration::from_millis(if self.is_reply_owed { 20 } else { 150 })
    }

    /// Keeps the events that have come by now, and returns whether there were any.
    #[cfg(unix)]
    pub fn read_ahead(&mut self) -> io::Result<bool> {
        let began = std::time::Instant::now();
        let mut has_read = false;
        while began.elapsed() < self.patience_for_reply()
            && let Some(event) = read_within(Some(WAIT_IF_UNSURE))?
        {
            has_read = true;
            if self.is_reply_owed {
                self.read_past_reply(event)?;
            } else {
                self.put_back(event);
            }
        }
        Ok(has_read)
    }

    /// The next event, or `None` when `patience` runs out.
    pub fn next_event(&mut self, patience: Option<Duration>) -> io::Result<Option<Event>> {
        while self.ready.is_empty() {
            let Some(event) = read_within(patience)? else {
                return Ok(None);
            };
            if !self.is_reply_owed {
                return Ok(Some(event));
            }
            self.read_past_reply(event)?;
        }
        Ok(self.ready.pop_front())
    }

    /// Reads on from `first` until it is clear whether a reply is coming in, and keeps the rest.
    fn read_past_reply(&mut self, first: Event) -> io::Result<()> {
        let mut held = Vec::new();
        let mut text = String::new();
        let mut next = Some(first);
        while let Some(event) = next {
            let Some(bytes) = reply_bytes(&event) else {
                held.push(event);
                break;
            };
            if bytes == "\x1b]" || text.len() > LONGEST_REPLY {
                // What came before is no part of a reply.
                self.ready.extend(held.drain(..));
                text.clear();
            }
            held.push(event);
            text += &bytes;
            if text.ends_with('\x07') || text.ends_with("\x1b\\") {
                self.is_reply_owed = false;
                return Ok(());
            }
            let has_begun = text.contains("\x1b]") || text.contains("]11;");
            next = read_within(Some(if has_begun {
                WAIT_IF_BEGUN
            } else {
                WAIT_IF_UNSURE
            }))?;
        }
        self.ready.extend(held);
        Ok(())
    }
}
