//! `keymaze problem`.

use std::io::{self, IsTerminal};

use crossterm::terminal;

use super::args::ProblemArgs;
use super::status::{Status, print};
use crate::format::Format;
use crate::practice::{problems, statement, title};
use crate::words::say;

/// Longer lines are hard to read.
const WIDEST: usize = 100;
const WIDTH_OF_A_FILE: usize = 78;

pub(super) fn run(args: &ProblemArgs) -> anyhow::Result<Status> {
    let lines = args.problem.map_or_else(list, page);
    print(lines.join("\n") + "\n")
}

fn list() -> Vec<String> {
    let problems = problems();
    let longest = problems.iter().map(|it| it.name().len()).max().unwrap_or(0);
    let line = |format| format!("{format:longest$}  {}", title(format));
    problems.into_iter().map(line).collect()
}

fn page(format: Format) -> Vec<String> {
    let width = width();
    let statement = statement(format);
    let mut lines = vec![textwrap::fill(&statement.heading, width), String::new()];
    lines.extend(statement.lines(width).iter().map(ToString::to_string));
    let next = say!("statement-practise", problem = format);
    lines.extend([String::new(), textwrap::fill(&next, width)]);
    lines
}

fn width() -> usize {
    match terminal::size() {
        Ok((columns @ 2.., _)) if io::stdout().is_terminal() => {
            usize::from(columns - 1).min(WIDEST)
        }
        _ => WIDTH_OF_A_FILE,
    }
}
