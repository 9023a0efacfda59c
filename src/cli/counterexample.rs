//! Saving and showing the case that `stress` found.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::args::StressArgs;
use super::explain::explain;
use crate::format::{printable, printable_path};
use crate::search::Control;
use crate::stress::{Finding, Halt, Hunt, Verdict};

/// A longer input is only saved.
const LONGEST_INPUT_SHOWN: usize = 6000;
const LINES_SHOWN: usize = 8;
const CHARACTERS_SHOWN: usize = 160;

pub(super) fn save_and_describe(
    finding: &Finding,
    hunt: &Hunt,
    args: &StressArgs,
) -> anyhow::Result<String> {
    let (case, verdict) = (&finding.failure.case, &finding.failure.verdict);
    let (size, (rows, cols)) = ((case.maze.rows(), case.maze.cols()), finding.first_size);
    let saved = save(&args.out, &case.input);

    let mut text = format!(
        "Found a failure: {}, on case {} (seed {})",
        verdict.name(),
        finding.number,
        hunt.seed
    );
    if size != finding.first_size {
        text += &format!(", shrunk from {rows}x{cols} to {}x{}", size.0, size.1);
    }
    text += match finding.halt {
        None => ".\n",
        Some(Halt::OutOfTime) => ".\nShrinking ran out of time, so a smaller case may exist.\n",
        Some(_) => ".\nShrinking was cut short, so a smaller case may exist.\n",
    };
    text += &match case.input.len() <= LONGEST_INPUT_SHOWN || saved.is_err() {
        true => format!("\nInput:\n{}\n", case.input),
        false => format!("\nInput: {}x{}, too long to show\n\n", size.0, size.1),
    };
    text += &format!(
        "Right answer: {}\nYour answer:  {}\n",
        case.answer,
        reply(verdict, args)
    );
    let heading = if case.route.is_some() {
        "Right route: "
    } else {
        "There is "
    };
    text += &format!(
        "\n{heading}{}",
        explain(
            &case.maze,
            hunt.format,
            case.route.as_ref(),
            &Control::default()
        )?
    );
    if let Some(route) = case.route.as_ref().filter(|route| route.moves() <= 40) {
        text += &format!(
            "Cells: {}\n",
            route
                .positions()
                .map(|at| at.to_string())
                .collect::<Vec<_>>()
                .join(" ")
        );
    }
    if finding.number == 1 {
        text += "\nThat was the very first case. Is the command right, and is this the format that it reads?\n";
    }
    text += &match saved {
        Ok(path) => {
            let kept = if path == args.out {
                String::new()
            } else {
                format!(", as {} exists", printable_path(&args.out))
            };
            format!(
                "\nSaved to {}{kept}. To step through it:\n  keymaze {}\n",
                printable_path(&path),
                quoted(&path)
            )
        }
        Err(error) => format!("\nNot saved to {}: {error}\n", printable_path(&args.out)),
    };
    Ok(text)
}

fn reply(verdict: &Verdict, args: &StressArgs) -> String {
    match verdict {
        Verdict::WrongAnswer(output) => match output.trim().lines().count() {
            0 => "nothing was printed".into(),
            1 => excerpt(output).trim().into(),
            _ => format!(
                "more than one line; debugging output belongs on standard error{}",
                excerpt(output)
            ),
        },
        Verdict::Flood => "a flood of output".into(),
        Verdict::TimeLimit => format!(
            "none within the time limit of {} s",
            args.timeout.as_secs_f64()
        ),
        Verdict::Crash { how, errors } => format!("none; it crashed with {how}{}", excerpt(errors)),
    }
}

/// The last lines, each on a new line and indented.
fn excerpt(output: &str) -> String {
    let lines: Vec<&str> = output.trim().lines().collect();
    let shown = |line: &&str| {
        format!(
            "\n  {}",
            printable(&line.chars().take(CHARACTERS_SHOWN).collect::<String>())
        )
    };
    lines[lines.len().saturating_sub(LINES_SHOWN)..]
        .iter()
        .map(shown)
        .collect()
}

/// Takes the first of `NAME.txt`, `NAME-2.txt` and so on that is free or holds this input already.
fn save(wanted: &Path, input: &str) -> io::Result<PathBuf> {
    let (mut path, mut number) = (wanted.to_path_buf(), 1);
    loop {
        match File::create_new(&path) {
            Ok(mut file) => return file.write_all(input.as_bytes()).map(|()| path),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds(&path, input) => return Ok(path),
            Err(_) => number += 1,
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_os_string();
        name.push(format!("-{number}"));
        wanted
            .extension()
            .into_iter()
            .for_each(|extension| name.extend([".".as_ref(), extension]));
        path.set_file_name(name);
    }
}

fn holds(path: &Path, input: &str) -> bool {
    fs::metadata(path).is_ok_and(|facts| facts.is_file() && facts.len() == input.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == input.as_bytes())
}

/// As one argument for a shell.
fn quoted(path: &Path) -> String {
    let name = printable_path(path);
    let name = if name.starts_with('-') {
        format!("./{name}")
    } else {
        name
    };
    match name
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-:".contains(c))
    {
        true => name,
        false if cfg!(windows) => format!("\"{name}\""),
        false => format!("'{}'", name.replace('\'', r"'\''")),
    }
}
