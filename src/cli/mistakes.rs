//! `keymaze mistakes`.

use anyhow::bail;
use strum::VariantArray;

use super::args::MistakesArgs;
use super::naming::{changed_lines, fill, what_if_command};
use super::status::{Status, print};
use crate::format::Format;
use crate::maze::Notation;
use crate::mistakes::{Language, Mistake, Reply, Rules, Variant, WhatIf};
use crate::search::Control;
use crate::words::{self, mistakes as told, say};

pub(super) fn run(args: &MistakesArgs) -> anyhow::Result<Status> {
    match args.name {
        None => print(list(args.format)),
        Some(mistake) => print(explain(mistake, args.format)?),
    }
}

fn list(format: Option<Format>) -> String {
    let longest = Mistake::VARIANTS.iter().map(|it| it.name().len()).max();
    let width = longest.unwrap_or(0);
    let mut text = String::new();
    for &mistake in Mistake::VARIANTS {
        if format.is_none_or(|format| mistake.applies_to(Rules::of_format(format))) {
            text += &format!("{:width$}  {}\n", mistake.name(), told::title(mistake));
        }
    }
    text
}

fn explain(mistake: Mistake, format: Option<Format>) -> anyhow::Result<String> {
    let format = format.unwrap_or_else(|| mistake.example().1);
    let applies = |format: &Format| mistake.applies_to(Rules::of_format(*format));
    let formats = words::list(Format::ALL.into_iter().filter(applies).map(Format::name));
    if !applies(&format) {
        bail!(say!(
            "mistakes-not-in-format",
            mistake = mistake.name(),
            format = format,
            formats = formats
        ));
    }
    let paragraphs = [
        format!("{}: {}", mistake.name(), told::title(mistake)),
        fill(&told::explanation(mistake).to_string()),
        fill(&say!("mistakes-formats", formats = formats)),
        lines(mistake, format),
        example(mistake)?,
    ];
    Ok(paragraphs.join("\n\n") + "\n")
}

fn lines(mistake: Mistake, format: Format) -> String {
    let mut lines = vec![say!("mistakes-lines", format = format)];
    for &language in Language::VARIANTS {
        lines.push(format!("  {}", language.name()));
        lines.push(textwrap::indent(
            &changed_lines(mistake, format, language),
            "  ",
        ));
    }
    lines.join("\n")
}

fn example(mistake: Mistake) -> anyhow::Result<String> {
    let control = Control::default();
    let (maze, format) = mistake.example();
    let right = Reply::of(&maze, format, &Variant::default(), &control)?;
    let wrong = WhatIf::record(&maze, format, mistake, &control)?;
    let mut lines = vec![
        say!("mistakes-example", format = format),
        textwrap::indent(mistake.example_text(), "  "),
        say!(
            "mistakes-right",
            answer = told::reply(right, format),
            pops = right.pops
        ),
        say!(
            "mistakes-wrong",
            answer = told::reply(wrong.reply, format),
            pops = wrong.reply.pops
        ),
    ];
    if let Some(point) = wrong.first_wrong_step {
        let why = told::why(point, Notation::of(&maze));
        lines.push(fill(&why.to_string()));
    }
    lines.push(String::new());
    lines.push(say!("mistakes-open"));
    let command = what_if_command("maze.txt", format, mistake);
    lines.push(format!("  {command}"));
    Ok(lines.join("\n"))
}
