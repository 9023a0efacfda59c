//! What clap says by itself, which is always English, put into the user's language.

use std::error::Error;
use std::num::ParseIntError;

use clap::error::{ContextKind, ErrorKind};

use crate::format::printable;
use crate::words::{Lang, Word, say, word};

/// In English, each is exactly what clap writes in a help text.
const FIXED_PHRASES: [Word; 9] = [
    word!("parser-usage"),
    word!("parser-commands"),
    word!("parser-arguments"),
    word!("parser-options"),
    word!("parser-help-command"),
    word!("parser-help"),
    word!("parser-version"),
    word!("parser-default"),
    word!("parser-possible"),
];

pub(super) fn help(error: &clap::Error) -> String {
    let mut text = error.render().to_string();
    for phrase in FIXED_PHRASES {
        let english = Lang::English.during(|| phrase.to_string());
        text = text.replace(&english, &phrase.to_string());
    }
    text
}

/// `None` for the rare kinds, which keep clap's words.
pub(super) fn refusal(error: &clap::Error) -> Option<String> {
    let part = |kind| {
        let text = printable(&error.get(kind)?.to_string());
        (!text.is_empty()).then_some(text)
    };
    let argument = part(ContextKind::InvalidArg).or(part(ContextKind::InvalidSubcommand))?;
    let mut lines = vec![match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            say!("parser-unknown", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            match part(ContextKind::InvalidValue) {
                Some(value) => say!("parser-bad-value", argument = argument, value = value),
                None => say!("parser-no-value", argument = argument),
            }
        }
        ErrorKind::MissingRequiredArgument => say!("parser-missing", argument = argument),
        ErrorKind::ArgumentConflict => match part(ContextKind::PriorArg)? {
            other if other == argument => say!("parser-twice", argument = argument),
            other => say!("parser-conflict", argument = argument, other = other),
        },
        _ => return None,
    }];
    lines.extend(error.source().map(reason));
    if let Some(values) = part(ContextKind::ValidValue) {
        lines.push(say!("parser-choices", values = values));
    }
    let suggested = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
        ContextKind::SuggestedSubcommand,
    ];
    if let Some(suggestion) = suggested.into_iter().find_map(part) {
        lines.push(say!("parser-suggestion", suggestion = suggestion));
    }
    lines.push(say!("parser-more"));
    Some(lines.join("\n  "))
}

/// Why a value was refused. Only the reasons about numbers are not in the user's language already.
fn reason(cause: &(dyn Error + 'static)) -> String {
    let text = printable(&cause.to_string());
    let range = text
        .split_once(" is not in ")
        .and_then(|(_, range)| range.split_once("..="));
    match range {
        Some((least, most)) => say!("parser-out-of-range", least = least, most = most),
        None if cause.is::<ParseIntError>() => say!("parser-not-number"),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_fixed_phrase_is_one_that_clap_writes() {
        let help = crate::cli::usage::command().render_help().to_string();
        for phrase in FIXED_PHRASES {
            assert!(help.contains(&phrase.to_string()), "{phrase}");
        }
    }
}
