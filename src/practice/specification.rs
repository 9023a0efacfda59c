//! The sentences of a statement that follow from the problem's record, so that they cannot
//! disagree with what `stress` tests.

use std::ops::RangeInclusive;
use std::path::Path;

use strum::VariantArray;

use crate::format::{Count, Format, Layout};
use crate::maze::{Cell, Letter};
use crate::mistakes::{Language, Rules, skeleton};
use crate::stress::{SourceLanguage, judge_limits};
use crate::words::{self, say};

fn those_that_hold(sentences: impl IntoIterator<Item = (bool, String)>) -> Vec<String> {
    let held = sentences.into_iter().filter(|(holds, _)| *holds);
    held.map(|(_, sentence)| sentence).collect()
}

pub(super) fn rules(format: Format) -> Vec<String> {
    let record = format.description();
    let rules = Rules::of_format(format);
    let breaks = match record.breaks {
        Count::Always(count) => count.to_string(),
        Count::InHeader | Count::AboveSize | Count::AfterSize | Count::AfterGrid => "K".into(),
    };
    let has_exit = record.judge.has_exit;
    those_that_hold([
        (true, say!("rule-step")),
        (format.is_binary(), say!("rule-corners")),
        (!rules.has_breaks, say!("rule-walls")),
        (rules.has_breaks, say!("rule-breaks", most = breaks)),
        (rules.has_jumps, say!("rule-jumps")),
        (rules.has_keys, say!("rule-keys")),
        (rules.has_keys, say!("rule-doors")),
        (rules.has_switches, say!("rule-barriers")),
        (rules.has_switches, say!("rule-switches")),
        (rules.has_items, say!("rule-items")),
        (rules.has_items && has_exit, say!("rule-early-exit")),
        (rules.has_several_exits, say!("rule-any-exit")),
        (!has_exit, say!("rule-no-exit")),
        (rules.has_masks() || rules.has_switches, say!("rule-again")),
    ])
}

pub(super) fn input(format: Format) -> String {
    let record = format.description();
    let is_written = |place| record.breaks == place || record.jumps == place;
    let sides = if format.is_width_first() {
        say!("input-width-first")
    } else {
        say!("input-height-first")
    };
    let sides = if is_written(Count::AfterSize) {
        say!("input-sides-and-k", sides = sides)
    } else {
        sides
    };
    let size_line = if is_written(Count::AboveSize) {
        say!("input-k-then-size", sides = sides)
    } else if format.has_cases() {
        say!("input-cases", sides = sides)
    } else {
        say!("input-size", sides = sides)
    };
    let sentences = match record.layout {
        Layout::Headers => vec![say!("input-rows")],
        Layout::HeightFirst | Layout::WidthFirst => vec![size_line, say!("input-rows")],
        Layout::WidthFirstSpaced => vec![size_line, say!("input-spaced-rows")],
        Layout::Cases => vec![size_line, say!("input-rows"), say!("input-end")],
        Layout::RowList => vec![say!("input-strings")],
        Layout::CellLists => those_that_hold([
            (true, say!("input-numbers")),
            (is_written(Count::AfterGrid), say!("input-k-argument")),
        ]),
    };
    sentences.join(" ")
}

/// A line for each symbol.
pub(super) fn legend(format: Format) -> String {
    let record = format.description();
    let symbols = record.symbols.iter();
    let mut entries: Vec<(String, String)> = symbols
        .map(|&(symbol, cell)| (char::from(symbol).into(), words::cell(cell).to_string()))
        .collect();
    if let Some(last) = Letter::all().take(*record.judge.keys.end()).last() {
        let [key, door] = Cell::key_and_door(last).map(|cell| format.symbol_for(cell));
        entries.push((format!("a-{key}"), say!("legend-keys")));
        entries.push((format!("A-{door}"), say!("legend-doors")));
    }
    let lines = entries
        .iter()
        .map(|(symbols, name)| format!("{symbols:5}{name}"));
    Vec::from_iter(lines).join("\n")
}

/// What the judge calls in each language, as the starters declare it. Empty for a whole program.
pub(super) fn signatures(format: Format) -> Vec<String> {
    let Some(method) = format.description().judge.method else {
        return Vec::new();
    };
    let in_language = |&language: &Language| {
        let source = skeleton(Rules::of_format(format), language, "");
        let line = source
            .lines()
            .find(|it| it.contains(&format!(" {method}(")))?;
        let signature = line.trim().trim_end_matches([' ', '{', ':']);
        let name = words::code::language(language);
        Some(if source.contains("class Solution") {
            say!("input-method", language = name, signature = signature)
        } else {
            format!("{name}: {signature}")
        })
    };
    Language::VARIANTS.iter().filter_map(in_language).collect()
}

pub(super) fn output(format: Format) -> String {
    let record = format.description();
    let answer = if format.counts_cells() {
        say!("output-cells")
    } else {
        say!("output-moves")
    };
    let delivery = if record.judge.method.is_some() {
        say!("output-return")
    } else if format.has_cases() {
        say!("output-print-each")
    } else {
        say!("output-print")
    };
    let collects_nothing =
        !record.judge.has_exit && record.judge.items.contains(&0) && record.judge.keys.contains(&0);
    let sentences = those_that_hold([
        (true, answer),
        (collects_nothing, say!("output-nothing-to-collect")),
        (!record.judge.is_always_solvable, say!("output-no-route")),
        (true, delivery),
    ]);
    sentences.join(" ")
}

pub(super) fn limits(format: Format) -> Vec<String> {
    let record = format.description();
    let judge = &record.judge;
    let rules = Rules::of_format(format);
    let between = |name: &str, range: &RangeInclusive<usize>| {
        format!("{} <= {name} <= {}", range.start(), range.end())
    };
    let breaks = if judge.has_breaks_within_area {
        format!("{} <= K <= H * W", judge.breaks.start())
    } else {
        between("K", &judge.breaks)
    };
    let (least, most) = (*judge.items.start(), *judge.items.end());
    let items = if least == most {
        say!("limit-items-exactly", count = most)
    } else {
        say!("limit-items", least = least, most = most)
    };
    let pairs = say!(
        "limit-pairs",
        least = *judge.keys.start(),
        most = *judge.keys.end()
    );
    let has_one_exit = judge.has_exit && !judge.has_several_exits;
    let mut limits = those_that_hold([
        (true, between("H, W", &judge.sides)),
        (rules.has_breaks && rules.has_budget(), breaks),
        (rules.has_jumps, between("K", &judge.jumps)),
        (
            format.is_binary() && !record.may_wall_exit,
            say!("limit-open-corners"),
        ),
        (record.may_wall_exit, say!("limit-open-start")),
        (judge.least_area == 2, say!("limit-two-cells")),
        (!format.is_binary(), say!("limit-one-start")),
        (!format.is_binary() && has_one_exit, say!("limit-one-exit")),
        (judge.has_several_exits, say!("limit-exits")),
        (judge.is_walled, say!("limit-walled")),
        (rules.has_items, items),
        (judge.has_pairs, pairs),
        (
            rules.has_keys && !judge.has_pairs,
            say!("limit-any-letters"),
        ),
        (judge.is_always_solvable, say!("limit-solvable")),
    ]);
    limits.extend(time_and_memory(format));
    limits
}

fn time_and_memory(format: Format) -> Vec<String> {
    let in_language = |&language: &Language| {
        let file = super::starter::file_name(format, language);
        let allowed = judge_limits(format, SourceLanguage::of_file(Path::new(&file)))?;
        Some(say!(
            "limit-time-and-memory",
            language = words::code::language(language),
            seconds = allowed.time.as_secs(),
            mib = allowed.memory_mib
        ))
    };
    let lines: Option<Vec<String>> = Language::VARIANTS.iter().map(in_language).collect();
    lines.unwrap_or_else(|| vec![say!("limit-unpublished")])
}
