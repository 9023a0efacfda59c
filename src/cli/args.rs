//! The command line's grammar and help.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};

use crate::format::Format;
use crate::search::DEFAULT_MEMORY_MIB;

/// A playground for mazes with keys, doors and items: edit one, then step through the bitmask BFS that solves it.
#[derive(Parser)]
#[command(name = "keymaze", version)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub subcommand: Subcommand,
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
