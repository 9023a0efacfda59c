//! The `name: value` lines above a native grid.

use super::ReadError;
use super::text::{Line, is_blank, printable};
use crate::maze::{Goal, MAX_BUDGET, Settings};

const NAMES: [&str; 4] = ["title", "goal", "breaks", "jumps"];

/// The name and the value, if this is a header line.
pub(super) fn split(text: &str) -> Option<(&'static str, &str)> {
    NAMES.into_iter().find_map(|name| {
        let value = text
            .strip_prefix(name)?
            .trim_start_matches(is_blank)
            .strip_prefix(':')?;
        Some((name, value.trim_start_matches(is_blank)))
    })
}

/// The header that a label was probably meant to be: `break: 1`, `Jumps: 2`, `breaks = 1`, `goal exit`.
pub(super) fn slip(text: &str) -> Option<&'static str> {
    let (name, rest) = text.split_once(|c| matches!(c, ':' | '=' | '\u{ff1a}') || is_blank(c))?;
    let value = rest.trim_start_matches(is_blank);
    let has_separator = text[name.len()..]
        .trim_start_matches(is_blank)
        .starts_with([':', '=', '\u{ff1a}']);
    let is_setting =
        has_separator || value.parse::<u64>().is_ok() || matches!(value, "exit" | "collect");
    let close = |known: &&str| {
        name.len() <= 12 && strsim::damerau_levenshtein(&name.to_lowercase(), known) <= 1
    };
    NAMES.into_iter().find(close).filter(|_| is_setting)
}

/// A rule inside a comment or Markdown: `// jumps: 1`, `- **breaks:** 1`.
pub(super) fn decorated(text: &str) -> Option<&'static str> {
    let plain = text
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .replace(['*', '`', '"'], "");
    slip(&plain).filter(|&name| name != "title")
}

pub(super) fn settings(lines: &[Line]) -> Result<Settings, ReadError> {
    let mut settings = Settings::default();
    let mut given = Vec::new();
    for line in lines {
        let Some((name, value)) = split(line.text) else {
            continue;
        };
        if given.contains(&name) {
            return Err(ReadError::at(line, 0, format!("`{name}` is given twice")));
        }
        given.push(name);
        let place = line.slice(line.text.len() - value.len(), line.text.len());
        match name {
            "title" => settings.title = tidy_title(value),
            "breaks" => settings.breaks = budget(&place, name)?,
            "jumps" => settings.jumps = budget(&place, name)?,
            _ => {
                let goal = [Goal::Exit, Goal::Collect]
                    .into_iter()
                    .find(|goal| goal.name() == value);
                settings.goal =
                    Some(goal.ok_or_else(|| {
                        ReadError::at(&place, 0, "the goal is `exit` or `collect`")
                    })?);
            }
        }
    }
    Ok(settings)
}

/// A count of breaks or jumps.
pub(super) fn budget(number: &Line, name: &str) -> Result<u8, ReadError> {
    let budget = number
        .text
        .parse()
        .ok()
        .filter(|&budget| budget <= MAX_BUDGET);
    budget.ok_or_else(|| {
        ReadError::at(
            number,
            0,
            format!("{name} must be a whole number from 0 to {MAX_BUDGET}"),
        )
    })
}

/// A title as it reads back from a file.
pub(crate) fn tidy_title(title: &str) -> String {
    printable(title).trim_matches(is_blank).into()
}
