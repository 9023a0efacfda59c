//! One line on standard error that says how a long job is going, if that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::cursor::MoveToColumn;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use unicode_truncate::UnicodeTruncateStr;

const INTERVAL: Duration = Duration::from_millis(200);

/// The line is cleared when this is dropped.
pub(super) struct Progress {
    shown_at: Option<Instant>,
    is_terminal: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            shown_at: None,
            is_terminal: io::stderr().is_terminal(),
        }
    }

    pub fn show(&mut self, describe: impl FnOnce() -> String) {
        if self.is_terminal && self.shown_at.is_none_or(|at| at.elapsed() >= INTERVAL / 2) {
            self.shown_at = Some(Instant::now());
            // A line that wraps could not be taken back.
            let columns = terminal::size()
                .ok()
                .filter(|size| size.0 > 0)
                .map_or(80, |size| usize::from(size.0));
            let text = describe();
            let (fitting, _) = text.unicode_truncate(columns - 1);
            rewrite(fitting);
        }
    }

    /// Runs `work`, showing `describe()` every so often if it takes long.
    pub fn during<T>(describe: impl Fn() -> String + Send, work: impl FnOnce() -> T) -> T {
        let mut progress = Self::new();
        if !progress.is_terminal {
            return work();
        }
        thread::scope(|scope| {
            let (_working, finished) = mpsc::channel::<()>();
            scope.spawn(move || {
                while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    progress.show(&describe);
                }
            });
            work()
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.shown_at.is_some() {
            rewrite("");
        }
    }
}

fn rewrite(text: &str) {
    let _ = crossterm::execute!(
        io::stderr(),
        MoveToColumn(0),
        Print(text),
        Clear(ClearType::UntilNewLine)
    );
}
