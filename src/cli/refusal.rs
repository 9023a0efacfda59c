//! Why clap refused a command line, in the user's language, from the parts of its error.

use std::error::Error;
use std::num::ParseIntError;

use clap::error::{ContextKind, ErrorKind};

use super::args::OutOfRange;
use crate::format::printable;
use crate::words::say;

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
    if let Some(&OutOfRange { most, .. }) = cause.downcast_ref() {
        say!("parser-out-of-range", most = most)
    } else if cause.is::<ParseIntError>() {
        say!("parser-not-number")
    } else {
        printable(&cause.to_string())
    }
}
