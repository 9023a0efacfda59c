//! The subcommands for people who make puzzles and lessons.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Budget, Reading, Symbols, formats, named, positive};
use crate::format::Format;
use crate::generate::{Order, Request, Style, fresh_seed};
use crate::mistakes::{Language, Mistake};
use crate::render::Overwrite;
use crate::words::{say, word};

#[derive(Args)]
pub(in crate::cli) struct CheckArgs {
    #[arg(value_name = "FILE", required = true, help = word!("usage-check-files"))]
    pub files: Vec<PathBuf>,
    #[arg(long, help = word!("usage-check-json"))]
    pub json: bool,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub(in crate::cli) struct RenderArgs {
    #[arg(help = word!("usage-one-file"))]
    pub file: PathBuf,
    #[arg(short, long, value_name = "OUT", help = word!("usage-render-out"))]
    pub out: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["step", "layers", "what_if"], help = word!("usage-render-no-route"))]
    pub no_route: bool,
    #[arg(long, value_name = "N", help = word!("usage-render-step"))]
    pub step: Option<usize>,
    #[arg(long, help = word!("usage-render-layers"))]
    pub layers: bool,
    #[arg(long, value_name = "NAME", value_parser = named::<Mistake>(), hide_possible_values = true)]
    #[arg(help = word!("usage-render-what-if"))]
    pub what_if: Option<Mistake>,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub budget: Budget,
}

#[derive(Args)]
pub(in crate::cli) struct GenerateArgs {
    #[arg(long, value_name = "NAME", value_parser = formats(Format::ALL))]
    #[arg(help = word!("usage-generate-format"))]
    pub format: Option<Format>,
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    #[arg(help = word!("usage-generate-size"))]
    size: Option<(usize, usize)>,
    #[arg(long, value_name = "N", help = word!("usage-generate-keys"))]
    keys: Option<usize>,
    #[arg(long, value_name = "N", help = word!("usage-generate-items"))]
    items: Option<usize>,
    #[arg(long, value_parser = styles(), help = word!("usage-generate-style"))]
    style: Option<Style>,
    #[arg(long, value_name = "MIN-MAX", value_parser = moves, help = word!("usage-generate-moves"))]
    moves: Option<RangeInclusive<usize>>,
    #[arg(long, help = word!("usage-generate-shuffle"))]
    shuffle: bool,
    #[arg(long, value_name = "N", help = word!("usage-generate-decoys"))]
    decoys: Option<usize>,
    #[arg(long, value_name = "N", help = word!("usage-generate-breaks"))]
    breaks: Option<usize>,
    #[arg(long, value_name = "N", help = word!("usage-generate-jumps"))]
    jumps: Option<usize>,
    #[arg(long, value_name = "NAME", value_parser = named::<Mistake>(), hide_possible_values = true)]
    #[arg(help = word!("usage-generate-trap"))]
    pub trap: Option<Mistake>,
    #[arg(long, help = word!("usage-generate-seed"))]
    pub seed: Option<u64>,
}

impl GenerateArgs {
    pub fn request(&self, usual_style: Style) -> Request {
        let order = Order {
            moves: self.moves.clone(),
            is_shuffled: self.shuffle,
            decoys: self.decoys.unwrap_or(0),
            breaks: self.breaks,
            jumps: self.jumps,
            trap: self.trap,
        };
        Request {
            format: self.format.unwrap_or_else(|| order.usual_format()),
            size: self.size,
            keys: self.keys,
            items: self.items,
            style: self.style.unwrap_or(usual_style),
            seed: self.seed.unwrap_or_else(fresh_seed),
            order,
        }
    }
}

#[derive(Args)]
pub(in crate::cli) struct WorksheetArgs {
    #[arg(value_name = "FILE", help = word!("usage-worksheet-files"))]
    #[arg(conflicts_with_all = ["count", "size", "keys", "items", "style", "moves", "shuffle", "decoys", "breaks", "jumps"])]
    pub files: Vec<PathBuf>,
    #[arg(short, long, value_name = "FILE.html", help = word!("usage-worksheet-out"))]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "FILE.html", help = word!("usage-worksheet-answer-key"))]
    pub answer_key: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = positive(), help = word!("usage-worksheet-count"))]
    pub count: Option<usize>,
    #[arg(long, value_name = "TEXT", help = word!("usage-worksheet-title"))]
    pub title: Option<String>,
    #[arg(long, default_value = "python", value_parser = named::<Language>())]
    #[arg(help = word!("usage-worksheet-language"))]
    pub language: Language,
    #[command(flatten)]
    pub puzzle: GenerateArgs,
    #[command(flatten)]
    pub symbols: Symbols,
    #[command(flatten)]
    pub force: Force,
}

#[derive(Args)]
pub(in crate::cli) struct Force {
    #[arg(long, help = word!("usage-force"))]
    force: bool,
}

impl Force {
    pub fn overwrite(&self) -> Overwrite {
        if self.force {
            Overwrite::Anything
        } else {
            Overwrite::OwnFiles
        }
    }
}

fn styles() -> impl TypedValueParser<Value = Style> {
    PossibleValuesParser::new(Style::ALL.map(Style::name))
        .try_map(|name| Style::named(&name).ok_or("unknown"))
}

fn size(text: &str) -> Result<(usize, usize), String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| rows.parse().ok().zip(cols.parse().ok()));
    sides.ok_or_else(|| say!("usage-bad-size"))
}

/// One number alone is both ends.
fn moves(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = text.split_once(['-', '~']).unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err(say!("usage-bad-moves")),
    }
}
