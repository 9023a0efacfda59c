//! Takes over the terminal, and gives it back on every way out.

use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute, style};

use crate::tui::session::Mouse;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// A panic's message waits here, as it would be lost with the alternate screen.
static PANICS: Mutex<String> = Mutex::new(String::new());

pub(crate) struct Guard(());

impl Guard {
    pub fn take(mouse: Mouse) -> io::Result<Self> {
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let guard = Self(());
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| match PANICS.lock() {
            Ok(mut panics) if IS_TAKEN.load(Ordering::SeqCst) => {
                *panics += &format!("keymaze {panic}\n")
            }
            _ => usual_hook(panic),
        }));
        execute!(io::stdout(), EnterAlternateScreen)?;
        // An old Windows console has no bracketed paste, and works without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if mouse == Mouse::Captured {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(guard)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored, each on its own: the terminal may be gone.
pub(super) fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = disable_raw_mode();
        let _ = execute!(
            io::stdout(),
            style::SetAttribute(style::Attribute::Reset),
            LeaveAlternateScreen,
            cursor::Show
        );
        if let Ok(panics) = PANICS.lock() {
            let _ = io::stderr().write_all(panics.as_bytes());
        }
    }
}
