//! The command line's grammar. Each help text is an id in `words/en/usage.ftl`.

mod making;

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, value_parser};
use strum::VariantArray;

pub(super) use making::{CheckArgs, GenerateArgs, RenderArgs, WorksheetArgs};

use crate::format::{Cells, Format, ReadOptions, WordLines};
use crate::lesson::CHAPTERS;
use crate::mistakes::{Language, Mistake};
use crate::search::DEFAULT_MEMORY_MIB;
use crate::tui::Colours;
use crate::words::{say, word};

#[derive(Parser)]
#[command(name = "keymaze", version, args_conflicts_with_subcommands = true)]
#[command(about = word!("usage"), after_help = word!("usage-examples"))]
#[command(arg = super::lang::argument())]
pub(super) struct Arguments {
    #[command(flatten)]
    pub playground: PlaygroundArgs,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(Args)]
pub(super) struct PlaygroundArgs {
    #[arg(help = word!("usage-playground-file"))]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "SOURCE", requires = "file", conflicts_with_all = ["log", "what_if"])]
    #[arg(help = word!("usage-playground-program"))]
    pub program: Option<PathBuf>,
    #[arg(
        long,
        value_name = "LOG",
        requires = "file",
        conflicts_with = "what_if"
    )]
    #[arg(help = word!("usage-playground-log"))]
    pub log: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = named::<Mistake>(), hide_possible_values = true)]
    #[arg(help = word!("usage-playground-what-if"))]
    pub what_if: Option<Mistake>,
    #[command(flatten)]
    pub display: Display,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub(super) struct Display {
    #[arg(long, help = word!("usage-playground-ascii"))]
    pub ascii: bool,
    #[arg(long, help = word!("usage-playground-no-mouse"))]
    pub no_mouse: bool,
    #[arg(long, value_name = "COUNT", value_parser = colours())]
    #[arg(help = word!("usage-playground-colors"))]
    pub colors: Option<Colours>,
    #[arg(long, value_enum, default_value = "auto")]
    #[arg(help = word!("usage-playground-theme"))]
    pub theme: ThemeChoice,
}

#[derive(Args)]
pub(super) struct LearnArgs {
    #[arg(default_value_t = 1, value_parser = from_one_to(CHAPTERS.len() as i64).map(|number| number as u8))]
    #[arg(help = word!("usage-learn-chapter"))]
    pub chapter: u8,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Args)]
pub(super) struct PracticeArgs {
    #[arg(value_parser = judges(), help = word!("usage-practice-problem"))]
    pub problem: Option<Format>,
    #[arg(long, value_parser = named::<Language>(), help = word!("usage-practice-language"))]
    pub language: Option<Language>,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Args)]
pub(super) struct PlayArgs {
    #[arg(value_name = "FILE|FOLDER", help = word!("usage-play-levels"))]
    pub levels: Option<PathBuf>,
    #[command(flatten)]
    pub display: Display,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub(super) struct ProblemArgs {
    #[arg(value_parser = judges(), help = word!("usage-problem-problem"))]
    pub problem: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum ThemeChoice {
    Dark,
    Light,
    Auto,
}

fn colours() -> impl TypedValueParser<Value = Colours> {
    PossibleValuesParser::new(["0", "16", "256"])
        .try_map(|count| Colours::counted(&count).ok_or("unknown"))
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    #[command(about = word!("usage-learn"), after_help = word!("usage-learn-examples"))]
    Learn(LearnArgs),
    #[command(about = word!("usage-practice"), after_help = word!("usage-practice-examples"))]
    Practice(PracticeArgs),
    #[command(about = word!("usage-problem"), after_help = word!("usage-problem-examples"))]
    Problem(ProblemArgs),
    #[command(about = word!("usage-play"), after_help = word!("usage-play-examples"))]
    Play(PlayArgs),
    #[command(about = word!("usage-solve"), after_help = word!("usage-solve-examples"))]
    Solve(SolveArgs),
    #[command(about = word!("usage-check"), after_help = word!("usage-check-examples"))]
    Check(CheckArgs),
    #[command(about = word!("usage-convert"), after_help = word!("usage-convert-examples"))]
    Convert(ConvertArgs),
    #[command(about = word!("usage-code"), after_help = word!("usage-code-examples"))]
    Code(CodeArgs),
    #[command(about = word!("usage-render"), after_help = word!("usage-render-examples"))]
    Render(RenderArgs),
    #[command(about = word!("usage-generate"), after_help = word!("usage-generate-examples"))]
    Generate(GenerateArgs),
    #[command(about = word!("usage-worksheet"), after_help = word!("usage-worksheet-examples"))]
    Worksheet(WorksheetArgs),
    #[command(about = word!("usage-mistakes"), after_help = word!("usage-mistakes-examples"))]
    Mistakes(MistakesArgs),
    #[command(about = word!("usage-stress"), after_help = word!("usage-stress-examples"))]
    Stress(StressArgs),
    #[command(about = word!("usage-completions"), after_help = word!("usage-completions-examples"))]
    Completions {
        #[arg(help = word!("usage-completions-shell"))]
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

fn judges() -> impl TypedValueParser<Value = Format> {
    formats(
        Format::ALL
            .into_iter()
            .filter(|&format| format != Format::Native),
    )
}

/// Clap's own error for this has its range only in its English text.
#[derive(Debug, thiserror::Error)]
#[error("{number} is not in 1..={most}")]
pub(super) struct OutOfRange {
    number: i64,

    pub most: i64,
}

fn from_one_to(most: i64) -> impl TypedValueParser<Value = i64> {
    value_parser!(i64).try_map(move |number| {
        if (1..=most).contains(&number) {
            Ok(number)
        } else {
            Err(OutOfRange { number, most })
        }
    })
}

fn positive() -> impl TypedValueParser<Value = usize> {
    from_one_to(u32::MAX.into()).map(|number| number as usize)
}

#[derive(Args)]
pub(super) struct Reading {
    #[arg(long, value_name = "NAME", value_parser = formats(Format::ALL))]
    #[arg(help = word!("usage-reading-format"))]
    pub format: Option<Format>,
    #[command(flatten)]
    symbols: Symbols,
}

impl Reading {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            format: self.format,
            ..self.symbols.options()
        }
    }
}

#[derive(Args)]
pub(super) struct Symbols {
    #[arg(long, value_name = "NAME=SYMBOL,...", help = word!("usage-reading-cells"))]
    cells: Option<Cells>,
    #[arg(long, value_name = "AS", value_parser = named::<WordLines>())]
    #[arg(help = word!("usage-reading-word-lines"))]
    word_lines: Option<WordLines>,
}

impl Symbols {
    pub fn options(&self) -> ReadOptions {
        ReadOptions {
            cells: self.cells.unwrap_or_default(),
            word_lines: self.word_lines,
            ..ReadOptions::default()
        }
    }
}

#[derive(Args)]
pub(super) struct Budget {
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB, value_parser = positive())]
    #[arg(help = word!("usage-budget-max-memory"))]
    pub max_memory: usize,
}

#[derive(Args)]
pub(super) struct SolveArgs {
    #[arg(value_name = "FILE", help = word!("usage-solve-files"))]
    pub files: Vec<PathBuf>,
    #[arg(long, conflicts_with = "explain", help = word!("usage-solve-json"))]
    pub json: bool,
    #[arg(long, help = word!("usage-solve-explain"))]
    pub explain: bool,
    #[arg(long, help = word!("usage-solve-all"))]
    pub all: bool,
    #[arg(long, value_name = "NAME", value_parser = named::<Mistake>(), hide_possible_values = true)]
    #[arg(conflicts_with_all = ["json", "explain"], help = word!("usage-solve-what-if"))]
    pub what_if: Option<Mistake>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub(super) struct MistakesArgs {
    #[arg(value_parser = named::<Mistake>(), hide_possible_values = true)]
    #[arg(help = word!("usage-mistakes-name"))]
    pub name: Option<Mistake>,
    #[arg(long, value_name = "NAME", value_parser = formats(Format::ALL))]
    #[arg(help = word!("usage-mistakes-format"))]
    pub format: Option<Format>,
}

#[derive(Args)]
pub(super) struct ConvertArgs {
    #[arg(help = word!("usage-one-file"))]
    pub file: PathBuf,
    #[arg(long, value_name = "FORMAT", value_parser = formats(Format::ALL))]
    #[arg(help = word!("usage-convert-to"))]
    pub to: Format,
    #[arg(long, help = word!("usage-convert-drop-title"))]
    pub drop_title: bool,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub(super) struct CodeArgs {
    #[arg(long, value_name = "NAME", value_parser = formats(Format::ALL))]
    #[arg(help = word!("usage-code-format"))]
    pub format: Format,
    #[arg(long, default_value = "python", value_parser = named::<Language>())]
    #[arg(help = word!("usage-code-language"))]
    pub language: Language,
    #[arg(long, value_name = "NAME", value_parser = named::<Mistake>())]
    #[arg(help = word!("usage-code-what-if"))]
    pub what_if: Option<Mistake>,
}

/// Any value of an enum, by its name.
fn named<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + FromStr<Err = strum::ParseError> + Into<&'static str> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().map(|&value| value.into());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

#[derive(Args)]
pub(super) struct StressArgs {
    #[arg(long, value_name = "NAME", value_parser = judges())]
    #[arg(help = word!("usage-stress-format"))]
    pub format: Format,
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = positive())]
    #[arg(help = word!("usage-stress-count"))]
    pub count: usize,
    #[arg(long, help = word!("usage-stress-seed"))]
    pub seed: Option<u64>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(help = word!("usage-stress-timeout"))]
    pub timeout: Option<Duration>,
    #[arg(long, help = word!("usage-stress-quick"))]
    pub quick: bool,
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(help = word!("usage-stress-case"))]
    pub case: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", help = word!("usage-stress-out"))]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", help = word!("usage-stress-reports"))]
    pub reports: Option<PathBuf>,
    #[arg(long, help = word!("usage-stress-json"))]
    pub json: bool,
    #[arg(long, conflicts_with = "json", help = word!("usage-stress-csv"))]
    pub csv: bool,
    #[arg(long, value_name = "FOLDER", help = word!("usage-stress-export"))]
    pub export: Option<PathBuf>,
    #[arg(value_name = "SOURCE", help = word!("usage-stress-sources"))]
    pub sources: Vec<PathBuf>,
    #[arg(last = true, value_name = "COMMAND")]
    #[arg(help = word!("usage-stress-command"))]
    pub command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| say!("usage-bad-seconds"))
}
