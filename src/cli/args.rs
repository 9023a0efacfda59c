//! The command line's grammar and help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};

use crate::format::Format;
use crate::search::DEFAULT_MEMORY_MIB;
use crate::tui::Colours;

/// A playground for mazes with keys, doors and items: edit one, then step through the bitmask BFS that solves it.
#[derive(Parser)]
#[command(name = "keymaze", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Examples:\n  keymaze                  open the built-in sample; ? lists the keys\n  keymaze mine.txt         edit a maze, or start one\n  keymaze solve mine.txt   print its answer"
)]
pub(super) struct Arguments {
    #[command(flatten)]
    pub playground: PlaygroundArgs,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(Args)]
pub(super) struct PlaygroundArgs {
    /// The maze to open; a new name starts a blank maze, and none opens a built-in sample
    pub file: Option<PathBuf>,
    /// Draw with ASCII only, for terminals where box lines are two columns wide
    #[arg(long)]
    pub ascii: bool,
    /// Leave the mouse to the terminal
    #[arg(long)]
    pub no_mouse: bool,
    /// How many colours to use [default: from NO_COLOR and TERM]
    #[arg(long, value_name = "COUNT", value_parser = colours())]
    pub colors: Option<Colours>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub budget: Budget,
}

fn colours() -> impl TypedValueParser<Value = Colours> {
    PossibleValuesParser::new(["0", "16", "256"]).try_map(|count| Colours::counted(&count).ok_or("unknown"))
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Print the length of the shortest route, or -1
    #[command(after_help = "Examples:\n  keymaze solve mazes/sample.txt --explain\n  keymaze solve < input.txt")]
    Solve(SolveArgs),
    /// Print a maze in another format
    #[command(after_help = "Example:\n  keymaze convert mazes/two-exits.txt --to native")]
    Convert(ConvertArgs),
}

fn formats(formats: impl IntoIterator<Item = Format>) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.into_iter().map(Format::name))
        .try_map(|name| Format::named(&name).ok_or("unknown"))
}

#[derive(Args)]
pub(super) struct Reading {
    /// Read the input in this format instead of detecting it
    #[arg(long, value_name = "NAME", value_parser = formats(Format::ALL))]
    pub format: Option<Format>,
}

#[derive(Args)]
pub(super) struct Budget {
    /// The memory that one search may use; past it there is a message, never a guess
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB, value_parser = value_parser!(u32).range(1..).map(|mib| mib as usize))]
    pub max_memory: usize,
}

#[derive(Args)]
pub(super) struct SolveArgs {
    /// The mazes; none, or -, reads standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// Print one JSON object a maze, with the route and the pickups
    #[arg(long, conflicts_with = "explain")]
    pub json: bool,
    /// Print the route leg by leg, or why there is none
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub(super) struct ConvertArgs {
    /// The maze; - reads standard input
    pub file: PathBuf,
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = formats(Format::ALL))]
    pub to: Format,
    /// Leave out the title, which only native can hold
    #[arg(long)]
    pub drop_title: bool,
    #[command(flatten)]
    pub reading: Reading,
}
