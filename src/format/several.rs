//! Decides whether a text is one maze or several.
//!
//! It is one if it reads as one. Only otherwise is it cut up, so cutting never changes an answer.

use super::text::{Line, Role};
use super::tidy::{Split, split};
use super::{Doubt, InputProblem, LayoutProblem, Parsed, ReadError, ReadOptions, read_lines};

pub(super) enum Found {
    One(Box<Parsed>),
    Several {
        mazes: Vec<Result<Parsed, ReadError>>,
        /// For a caller that wants only one.
        refusal: ReadError,
    },
}

pub(super) fn find(mut lines: Vec<Line>, options: ReadOptions) -> Result<Found, ReadError> {
    if lines.iter().all(|line| line.role == Role::Edge) {
        return Err(ReadError::whole_input(InputProblem::Empty));
    }
    drop_end_of_cases(&mut lines);
    let one = |parsed| Found::One(Box::new(parsed));
    let whole = match read_lines(&lines, options) {
        Ok(parsed) if !may_be_several(&parsed) => return Ok(one(parsed)),
        doubtful => doubtful,
    };
    let Split {
        stretches,
        stray_widths,
    } = split(&lines);
    let whole_ones = stretches.iter().filter(|it| it.is_whole).count();
    if stretches.len() > 1 && whole_ones != 1 {
        let mut mazes = Vec::new();
        for stretch in &stretches {
            let mut maze = read_lines(&stretch.lines, options);
            if let Ok(parsed) = &mut maze {
                parsed.has_extra_text = true;
            }
            mazes.push(maze);
        }
        let count = mazes.len();
        let refusal = ReadError::at(&stretches[1].opening, 0, LayoutProblem::Several { count });
        return Ok(Found::Several { mazes, refusal });
    }
    // In source code some lines only look like rows or settings.
    if let ([only], Err(_)) = (&stretches[..], &whole)
        && lines.iter().any(|line| line.role == Role::Edge)
    {
        let parsed = read_lines(&only.lines, options)?;
        if !stray_widths.contains(&parsed.maze.cols()) {
            return Ok(one(parsed.noting(Doubt::TakenFromCode)));
        }
    }
    whole.map(one)
}

/// Two grids of 0 and 1 with no size lines join up with no second start to show it.
fn may_be_several(parsed: &Parsed) -> bool {
    let mut doubts = parsed.warnings.iter();
    doubts.any(|warning| matches!(warning.text, Doubt::NoBreaksGiven))
}

/// `0 0` ends a file of `boj4991` mazes. It cannot be a row of theirs, or a size.
fn drop_end_of_cases(lines: &mut Vec<Line>) {
    let mut is_under_row = false;
    lines.retain(|line| {
        let is_end = is_under_row && line.words().eq(["0", "0"]);
        is_under_row = !line.text.is_empty() && line.text.bytes().all(|it| b".xo* ".contains(&it));
        !is_end
    });
}
