//! Finds out whether the terminal draws lines and blocks two columns wide, as East Asian ones may.

use std::io;

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, execute};

use super::replies::Replies;

/// One of each kind of glyph that the playground draws.
const SAMPLE: &str = "─┃╭▀▸✦…∙";

/// Draws the sample, and asks where that left the cursor. A terminal that does not say is taken
/// to be narrow.
pub(super) fn draws_lines_wide(input: &mut Replies) -> io::Result<bool> {
    execute!(io::stdout(), cursor::MoveTo(0, 0), Print(SAMPLE))?;
    let place = tells_position(input)?.then(cursor::position);
    execute!(io::stdout(), Clear(ClearType::All))?;
    Ok(matches!(place, Some(Ok((column, _))) if usize::from(column) > SAMPLE.chars().count()))
}

/// `cursor::position` waits two seconds for a terminal that never answers, so a question with a
/// short deadline goes first. crossterm keeps the answer for that call, and shows it as no event.
#[cfg(unix)]
fn tells_position(input: &mut Replies) -> io::Result<bool> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use std::time::Instant;

    const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";

    let deadline = Instant::now() + input.patience_for_reply();
    let keyboard = io::stdin();
    input.read_ahead()?;
    while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
        execute!(io::stdout(), Print(WHERE_IS_THE_CURSOR))?;
        let time_left = Timespec::try_from(time_left).map_err(io::Error::other)?;
        let mut watched = [PollFd::new(&keyboard, PollFlags::IN)];
        if poll(&mut watched, Some(&time_left)) != Ok(1) {
            break;
        }
        // What came was the answer, unless it was keys. Then the question is put again.
        if !input.read_ahead()? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Here the console itself is asked, and always answers.
#[cfg(windows)]
fn tells_position(_: &mut Replies) -> io::Result<bool> {
    Ok(true)
}
