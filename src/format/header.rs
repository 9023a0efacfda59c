//! The `name: value` lines above a native grid.

use strum::IntoEnumIterator;

use super::text::{Line, is_blank, printable};
use super::{Header, Limit, ReadError, SettingProblem, rules};
use crate::maze::{Goal, KeySet, Letter, Rule, Settings};

/// The goal of a maze whose exit is under the wall in its last cell.
pub(super) const WALLED_EXIT: &str = "walled-exit";

/// The name and the value, if this is a header line.
pub(super) fn split(text: &str) -> Option<(Header, &str)> {
    Header::iter().find_map(|header| {
        let value = text
            .strip_prefix(header.name())?
            .trim_start_matches(is_blank)
            .strip_prefix(':')?;
        let is_ours = header != Header::Rules || rules::is_meant(value);
        is_ours.then(|| (header, value.trim_start_matches(is_blank)))
    })
}

/// The header that a label was probably meant to be: `break: 1`, `Jumps: 2`, `breaks = 1`, `goal exit`.
/// It may stand inside a comment or Markdown: `// jumps: 1`, `- **breaks:** 1`.
pub(super) fn slip(text: &str) -> Option<Header> {
    let text = text
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .replace(['*', '`', '"'], "");
    let (name, rest) = text.split_once(|c| matches!(c, ':' | '=' | '\u{ff1a}') || is_blank(c))?;
    let value = rest.trim_start_matches(is_blank);
    let has_separator = text[name.len()..]
        .trim_start_matches(is_blank)
        .starts_with([':', '=', '\u{ff1a}']);
    let bare_value = value.trim_start_matches([':', '=', ' ']);
    let is_setting = |header: &Header| match header {
        Header::Breaks | Header::Jumps => bare_value.starts_with(char::is_numeric),
        Header::Goal => bare_value.to_lowercase().parse::<Goal>().is_ok(),
        Header::Title | Header::Decoys => has_separator,
        Header::Rules => has_separator && rules::is_meant(value),
    };
    let close = |known: &Header| {
        name.len() <= 12 && strsim::damerau_levenshtein(&name.to_lowercase(), known.name()) <= 1
    };
    Header::iter().find(close).filter(is_setting)
}

/// The name of a `name: value` line that is no setting of ours.
pub(super) fn unknown(text: &str) -> Option<&str> {
    let (name, value) = text.split_once(':')?;
    let is_name = name.len() <= 20 && name.bytes().all(|it| it.is_ascii_lowercase() || it == b'-');
    (is_name && !name.is_empty() && value.starts_with(is_blank)).then_some(name)
}

pub(super) fn settings(lines: &[Line]) -> Result<Settings, ReadError> {
    let mut settings = Settings::default();
    let mut given = Vec::new();
    for line in lines {
        let Some((header, value)) = split(line.text) else {
            continue;
        };
        if given.contains(&header) {
            return Err(line.error(SettingProblem::Repeated(header)));
        }
        given.push(header);
        let place = line.ending(value);
        match header {
            Header::Title => settings.title = tidy_title(value),
            Header::Goal if value == WALLED_EXIT => {
                settings.goal = Some(Goal::Exit);
                settings.is_exit_walled = true;
            }
            Header::Goal => settings.goal = Some(goal(&place)?),
            Header::Breaks => settings.breaks = budget(&place, header)?,
            Header::Jumps => settings.jumps = budget(&place, header)?,
            // The grid says which rules a maze has. This only allows their symbols: see `named_rules`.
            Header::Rules => {}
            Header::Decoys => {
                settings.decoys =
                    read_letters(value).ok_or_else(|| place.error(SettingProblem::BadDecoys))?;
            }
        }
    }
    Ok(settings)
}

/// The rules whose symbols are cells under these headers.
pub(super) fn named_rules(lines: &[Line]) -> Result<Vec<Rule>, ReadError> {
    for line in lines {
        if let Some((Header::Rules, value)) = split(line.text) {
            let place = line.ending(value);
            return rules::read(value).ok_or_else(|| place.error(SettingProblem::UnknownRule));
        }
    }
    Ok(Vec::new())
}

fn goal(value: &Line) -> Result<Goal, ReadError> {
    value
        .text
        .parse()
        .map_err(|_| value.error(SettingProblem::UnknownGoal))
}

/// Single letters of either case, between spaces or commas.
pub(crate) fn read_letters(text: &str) -> Option<KeySet> {
    let mut words = text
        .split(|c| c == ',' || is_blank(c))
        .filter(|word| !word.is_empty());
    words.try_fold(KeySet::default(), |letters, word| {
        Some(letters.with(Letter::named(word.parse().ok()?)?))
    })
}

/// `c e`.
pub(crate) fn write_letters(letters: KeySet) -> String {
    let words: Vec<String> = letters
        .letters()
        .map(|letter| letter.key().into())
        .collect();
    words.join(" ")
}

/// A count of breaks or jumps.
pub(super) fn budget(number: &Line, header: Header) -> Result<u16, ReadError> {
    let is_number = !number.text.is_empty() && number.text.bytes().all(|it| it.is_ascii_digit());
    match number.text.parse() {
        Ok(budget) if budget <= header.limit() => Ok(budget),
        _ if is_number => Err(number.error(Limit::Budget(header))),
        _ => Err(number.error(SettingProblem::BadBudget(header))),
    }
}

/// A title as it reads back from a file.
pub(crate) fn tidy_title(title: &str) -> String {
    printable(title).trim_matches(is_blank).into()
}
