//! What the report says of a failing program's own search.

use crate::cli::naming::fill;
use crate::format::printable;
use crate::maze::{Maze, Notation};
use crate::mistakes::watch::{Ending, Fault, Watched};
use crate::stress::OwnSearch;
use crate::words::{self, say};

const CHARACTERS_SHOWN: usize = 100;

/// `maze` is the counter-example. `None` if the recorded run shows nothing that is wrong.
pub(super) fn describe(own: &OwnSearch, maze: &Maze, source: &str) -> Option<String> {
    let watched = match &own.watched {
        Ok(watched) => watched,
        Err(reason) => return Some(fill(&reason.to_string())),
    };
    if watched.ending == Ending::RightAnswer && watched.wrong_step.is_none() {
        return None;
    }
    let mut lines = Vec::new();
    if let Some(case) = &own.stand_in {
        lines.push(say!(
            "stress-watched-smaller",
            input = case.input.trim_end()
        ));
    }
    let maze = own.stand_in.as_ref().map_or(maze, |it| &it.maze);
    let verdict = words::log::verdict(watched, Notation::of(maze)).to_string();
    lines.push(fill(&match &watched.wrong_step {
        Some(wrong) => say!("stress-wrong-step", step = wrong.step, what = verdict),
        None => verdict,
    }));
    lines.extend(quoted_line(watched, source));
    Some(lines.join("\n"))
}

/// Whether the search on the counter-example tells more than advice about its skill could.
pub(super) fn says_what_to_mend(own: &OwnSearch) -> bool {
    let (Ok(watched), None) = (&own.watched, &own.stand_in) else {
        return false;
    };
    match watched.wrong_step.as_ref().map(|it| &it.fault) {
        None => watched.ending == Ending::Complete,
        // These have many causes, which the skill narrows down.
        Some(Fault::Missing { .. } | Fault::WrongState { .. } | Fault::Locked(_)) => false,
        Some(
            Fault::OffGrid
            | Fault::Wall
            | Fault::WrongDistance { .. }
            | Fault::Repeated { .. }
            | Fault::OutOfOrder { .. },
        ) => true,
    }
}

fn quoted_line(watched: &Watched, source: &str) -> Option<String> {
    let number = watched.line_to_mend()?;
    let text = source.lines().nth(number.checked_sub(1)?)?.trim();
    let mut shown: String = text.chars().take(CHARACTERS_SHOWN).collect();
    if shown.len() < text.len() {
        shown += "...";
    }
    Some(format!("  {number} | {}", printable(&shown)))
}
