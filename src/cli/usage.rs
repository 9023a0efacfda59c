//! Help texts, which are looked up only when they are shown.
//!
//! `args` declares the command with an id wherever a text belongs. That is enough to parse with,
//! so a run that asks for no help never builds the catalogue.

use std::ffi::OsString;

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command, CommandFactory, Parser};

use super::args::Arguments;
use super::lang;
use super::refusal::refusal;
use super::status::tell;
use crate::format::Format;
use crate::words::{Lang, Word, look_up, problem_of, say};

impl From<Word> for StyledStr {
    fn from(Word(id): Word) -> Self {
        id.into()
    }
}

/// Chooses the language too. Exits on `--help` and on a mistake.
pub(super) fn parse() -> Arguments {
    // The shells of Windows leave `*.txt` for the program to expand.
    let mut words: Vec<OsString> = wild::args_os().collect();
    let mut own_words = words.split_off(words.len().min(1));
    lang::wanted(&own_words).choose_for_process();
    lang::move_behind_subcommand(&mut own_words, |word| {
        Arguments::command().find_subcommand(word).is_some()
    });
    words.append(&mut own_words);
    Arguments::try_parse_from(&words).unwrap_or_else(|bare| {
        let mut command = with_problems(command());
        if Lang::current() != Lang::English {
            // This adds `help`, `--help` and `--version`, so that their texts can be set too.
            command.build();
            command = translated(command);
        }
        let in_words = command.try_get_matches_from(&words).err();
        exit(&in_words.unwrap_or(bare))
    })
}

fn exit(error: &clap::Error) -> ! {
    if Lang::current() != Lang::English
        && let Some(refusal) = refusal(error)
    {
        tell(format_args!("keymaze: {refusal}"));
        std::process::exit(error.exit_code())
    }
    error.exit()
}

/// Gives a built command our own texts for all that clap would write in English.
fn translated(mut command: Command) -> Command {
    let style = *command.get_styles().get_header();
    let heading = |text: String| format!("{style}{text}{style:#}");
    let mut template = format!(
        "{{about-with-newline}}\n{} {{usage}}",
        heading(say!("parser-usage"))
    );
    let has_arguments = command.get_positionals().count() > 0;
    let has_options = command.get_arguments().any(|it| !it.is_positional());
    let has_commands = command.has_subcommands();
    for (is_shown, title, list) in [
        (has_commands, say!("parser-commands"), "{subcommands}"),
        (has_arguments, say!("parser-arguments"), "{positionals}"),
        (has_options, say!("parser-options"), "{options}"),
    ] {
        if is_shown {
            template += &format!("\n\n{}\n{list}", heading(title));
        }
    }
    if command.get_name() == "help" {
        command = command.about(say!("parser-help-command"));
    }
    command
        .help_template(template + "{after-help}")
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let mut help = match argument.get_action() {
        ArgAction::Help => return argument.help(say!("parser-help")),
        ArgAction::Version => return argument.help(say!("parser-version")),
        action if !action.takes_values() => return argument,
        _ => argument
            .get_help()
            .map(ToString::to_string)
            .unwrap_or_default(),
    };
    if let [value] = argument.get_default_values() {
        let value = value.to_string_lossy().into_owned();
        help += &format!(" [{}]", say!("parser-default", value = value));
    }
    let values = argument.get_possible_values();
    if !values.is_empty() && !argument.is_hide_possible_values_set() {
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        help += &format!(" [{}]", say!("parser-choices", values = names.join(", ")));
    }
    argument
        .help(help)
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// The command with its texts.
pub(super) fn command() -> Command {
    described(Arguments::command())
}

fn described(command: Command) -> Command {
    let about = text(command.get_about());
    let examples = text(command.get_after_help());
    command
        .about(about)
        .after_help(examples)
        .mut_args(|argument| {
            let help = text(argument.get_help());
            argument.help(help)
        })
        .mut_subcommands(described)
}

/// Lists the formats one to a line, each with its problem, under every flag that takes one.
fn with_problems(command: Command) -> Command {
    command
        .mut_args(list_formats)
        .mut_subcommands(with_problems)
}

fn list_formats(argument: Arg) -> Arg {
    let values = argument.get_possible_values();
    let formats = values
        .iter()
        .filter_map(|value| Format::named(value.get_name()));
    let lengths = Format::ALL.map(|format| format.name().len());
    let width = lengths.into_iter().max().unwrap_or_default();
    let lines: Vec<String> = formats
        .map(|format| format!("  {format:<width$}  {}", problem_of(format)))
        .collect();
    if lines.is_empty() {
        return argument;
    }
    let help = argument.get_help().cloned().unwrap_or_default();
    argument
        .help(format!("{help}\n{}\n", lines.join("\n")))
        .hide_possible_values(true)
}

fn text(id: Option<&StyledStr>) -> String {
    id.map(|id| look_up(&id.to_string(), Vec::new()).to_string())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(command: &Command) -> Vec<(String, Option<String>)> {
        let name = command.get_name();
        let mut found = vec![
            (name.to_string(), command.get_about()),
            (format!("{name}'s examples"), command.get_after_help()),
        ];
        for argument in command.get_arguments() {
            found.push((format!("{name} {}", argument.get_id()), argument.get_help()));
        }
        found
            .into_iter()
            .map(|(place, text)| (place, text.map(StyledStr::to_string)))
            .chain(command.get_subcommands().flat_map(texts))
            .collect()
    }

    #[test]
    fn our_english_texts_give_the_help_that_clap_gives() {
        let mut built = with_problems(command());
        built.build();
        let ours = translated(built.clone());
        let [ours, claps] = [ours, built].map(|top| {
            let all = top.get_subcommands().chain([&top]);
            Vec::from_iter(all.map(|it| it.clone().render_help().to_string()))
        });
        assert_eq!(ours, claps);
    }

    #[test]
    fn every_subcommand_and_flag_has_its_text_in_the_catalogue() {
        let ids = texts(&Arguments::command());
        let shown = texts(&command());
        assert_eq!(ids.len(), shown.len());
        for ((place, id), (_, text)) in ids.into_iter().zip(shown) {
            assert!(id.is_some(), "{place} has no help");
            // What the catalogue does not know comes back as it went in.
            assert_ne!(id, text, "the help of {place} is no id in usage.ftl");
        }
    }
}
