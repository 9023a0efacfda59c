//! The command line's grammar and help.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};

use crate::format::Format;
use crate::generate::Style;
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
    PossibleValuesParser::new(["0", "16", "256"])
        .try_map(|count| Colours::counted(&count).ok_or("unknown"))
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Print the length of the shortest route, or -1
    #[command(
        after_help = "Examples:\n  keymaze solve mazes/sample.txt --explain\n  keymaze solve < input.txt"
    )]
    Solve(SolveArgs),
    /// Print a maze in another format
    #[command(after_help = "Example:\n  keymaze convert mazes/two-exits.txt --to native")]
    Convert(ConvertArgs),
    /// Draw a maze and its route as an SVG picture
    #[command(
        after_help = "Examples:\n  keymaze render mazes/sample.txt -o route.svg\n  keymaze render mazes/sample.txt -o handout.svg --no-route"
    )]
    Render(RenderArgs),
    /// Print a random puzzle that has a route and needs every key
    #[command(
        after_help = "Examples:\n  keymaze generate --keys 4 --style rooms > puzzle.txt\n  keymaze generate --format boj17244 --size 20x30 --items 5 --seed 7"
    )]
    Generate(GenerateArgs),
    /// Find the smallest maze on which your own solution goes wrong
    #[command(
        after_help = "Examples:\n  keymaze stress --format boj1194 -- python3 mine.py\n  keymaze stress --format boj2206 --timeout 2 -- ./a.out\n  keymaze stress --format boj17244 -- java Main"
    )]
    Stress(StressArgs),
    /// Print a script that completes keymaze's arguments in a shell
    #[command(after_help = "Example:\n  source <(keymaze completions bash)")]
    Completions {
        /// The shell to write the script for
        shell: clap_complete::Shell,
    },
}

fn formats(formats: impl IntoIterator<Item = Format>) -> impl TypedValueParser<Value = Format> {
    // A judge's format also answers to its problem's number.
    let value = |format: Format| {
        let number = format.name().trim_start_matches(char::is_alphabetic);
        PossibleValue::new(format.name()).aliases(Some(number).filter(|number| !number.is_empty()))
    };
    PossibleValuesParser::new(formats.into_iter().map(value)).try_map(move |name| {
        Format::ALL
            .into_iter()
            .find(|&it| value(it).matches(&name, false))
            .ok_or("unknown")
    })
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

#[derive(Args)]
pub(super) struct RenderArgs {
    /// The maze; - reads standard input
    pub file: PathBuf,
    /// The picture to write [default: standard output]
    #[arg(short, long, value_name = "OUT.svg")]
    pub out: Option<PathBuf>,
    /// Draw the maze alone, as a handout
    #[arg(long)]
    pub no_route: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub(super) struct GenerateArgs {
    /// The format to write; a judge's format keeps to that judge's limits
    #[arg(long, value_name = "NAME", default_value = "native", value_parser = formats(Format::ALL))]
    pub format: Format,
    /// The size [default: 13x21, or 31x51 for many keys or items]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    pub size: Option<(usize, usize)>,
    /// How many keys, from a on [default: 3 where the format has keys]
    #[arg(long, value_name = "N")]
    pub keys: Option<usize>,
    /// How many items [default: 3 in boj17244, else 0]
    #[arg(long, value_name = "N")]
    pub items: Option<usize>,
    /// What the walls look like
    #[arg(long, default_value = "corridors", value_parser = styles())]
    pub style: Style,
    /// The same seed gives the same maze [default: a new one, reported on standard error]
    #[arg(long)]
    pub seed: Option<u64>,
}

fn styles() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(Style::ALL.map(Style::name))
        .try_map(|name| Style::named(&name).ok_or("unknown"))
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
    sides.ok_or("write the size as ROWSxCOLS, such as 15x31")
}

#[derive(Args)]
pub(super) struct StressArgs {
    /// The problem that the program solves
    #[arg(long, value_name = "NAME", value_parser = formats(Format::ALL.into_iter().filter(|&format| format != Format::Native)))]
    pub format: Format,
    /// How many cases to try
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = value_parser!(u32).range(1..).map(|count| count as usize))]
    pub count: usize,
    /// The same seed gives the same cases [default: a new one, reported with the result]
    #[arg(long)]
    pub seed: Option<u64>,
    /// The time limit for one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    /// Where to save the failing input; a file that exists is kept, and the new one gets a number
    #[arg(long, value_name = "FILE", default_value = "counterexample.txt")]
    pub out: PathBuf,
    /// The program and its arguments; it reads a case on standard input and prints the answer
    #[arg(last = true, required = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400")
}
