//! `--lang`, which is needed before the command line is parsed: help and refusals are in it too.

use std::env;
use std::ffi::OsString;

use clap::Arg;
use strum::VariantArray;

use crate::words::{Lang, word};

const FLAG: &str = "--lang";
const VARIABLE: &str = "KEYMAZE_LANG";

pub(super) fn argument() -> Arg {
    let tags: Vec<&'static str> = Lang::VARIANTS.iter().map(Into::into).collect();
    Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .value_parser(tags)
        .global(true)
        .help(word!("usage-lang"))
}

/// The language that the flag names, or else the variable, or else the system.
pub(super) fn wanted(words: &[OsString]) -> Lang {
    let own_words = words.iter().take_while(|&word| word != "--").count();
    let flagged = (0..own_words).find_map(|at| value_at(&words[at..]));
    let tag = flagged
        .map(|(value, _)| value.to_string())
        .or_else(|| env::var(VARIABLE).ok().filter(|tag| !tag.is_empty()))
        .or_else(sys_locale::get_locale);
    Lang::of_locale(&tag.unwrap_or_default())
}

/// Turns `--lang ko solve` into `solve --lang ko`. After any flag, clap takes a word for the
/// playground's file. `help` takes no flags, so there the flag is dropped.
pub(super) fn move_behind_subcommand(
    words: &mut Vec<OsString>,
    is_subcommand: fn(&OsString) -> bool,
) {
    let Some((_, length)) = value_at(words) else {
        return;
    };
    match words.get(length) {
        Some(word) if word == "help" => drop(words.drain(..length)),
        Some(word) if is_subcommand(word) => words[..=length].rotate_right(1),
        Some(_) | None => {}
    }
}

/// If `words` start with the flag: its value, and how many words the two take.
fn value_at(words: &[OsString]) -> Option<(&str, usize)> {
    match words.first()?.to_str()?.strip_prefix(FLAG)? {
        "" => Some((words.get(1)?.to_str()?, 2)),
        joined => Some((joined.strip_prefix('=')?, 1)),
    }
}
