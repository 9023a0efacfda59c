//! Saving and showing the case that `stress` found.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::args::StressArgs;
use super::explain;
use crate::format::{Format, printable, printable_path};
use crate::maze::Maze;
use crate::search::{Control, DEFAULT_MEMORY_MIB, Route, SolveError, diagnose, recording_budget};
use crate::stress::{Failure, Finding, Halt, Hunt, Verdict};
use crate::words::{self, say};

/// A longer input is only saved.
const LONGEST_INPUT_SHOWN: usize = 6000;
/// The cells of a longer route are not listed.
const MOST_MOVES_LISTED: usize = 40;
const LINES_SHOWN: usize = 8;
const CHARACTERS_SHOWN: usize = 160;

pub(super) fn save_and_describe(
    finding: &Finding,
    hunt: &Hunt,
    args: &StressArgs,
) -> anyhow::Result<String> {
    let Failure { case, verdict } = &finding.failure;
    let saved = save(&args.out, &case.input);
    let input = if case.input.len() <= LONGEST_INPUT_SHOWN || saved.is_err() {
        say!("stress-input", input = case.input.trim_end())
    } else {
        say!("stress-input-too-long", size = size(&case.maze))
    };
    let mut paragraphs = vec![
        headline(finding, hunt),
        input,
        say!(
            "stress-answers",
            right = case.answer,
            yours = reply(verdict, args)
        ),
        right_route(&case.maze, case.route.clone(), hunt.format)?,
    ];
    if finding.number == 1 {
        paragraphs.push(say!("stress-first-case"));
    }
    paragraphs.push(whereabouts(saved, &args.out));
    Ok(paragraphs.join("\n\n") + "\n")
}

pub(super) fn size(maze: &Maze) -> String {
    format!("{}x{}", maze.rows(), maze.cols())
}

fn headline(finding: &Finding, hunt: &Hunt) -> String {
    let Failure { case, verdict } = &finding.failure;
    let (rows, cols) = finding.first_size;
    let found = if (rows, cols) == (case.maze.rows(), case.maze.cols()) {
        say!(
            "stress-found",
            verdict = verdict.name(),
            number = finding.number,
            seed = hunt.seed
        )
    } else {
        say!(
            "stress-found-and-shrunk",
            verdict = verdict.name(),
            number = finding.number,
            seed = hunt.seed,
            first = format!("{rows}x{cols}"),
            size = size(&case.maze)
        )
    };
    let caveat = match finding.halt {
        None => return found,
        Some(Halt::OutOfTime) => say!("stress-shrinking-timed-out"),
        Some(Halt::Interrupted(_) | Halt::CannotRun(_)) => say!("stress-shrinking-cut-short"),
    };
    format!("{found}\n{caveat}")
}

fn reply(verdict: &Verdict, args: &StressArgs) -> String {
    match verdict {
        Verdict::WrongAnswer(output) => match output.trim().lines().count() {
            0 => say!("stress-printed-nothing"),
            1 => excerpt(output).trim().into(),
            _ => say!("stress-printed-lines") + &excerpt(output),
        },
        Verdict::Flood => say!("stress-flood"),
        Verdict::MemoryLimit => say!("running-out-of-memory"),
        Verdict::TimeLimit => say!(
            "stress-timed-out",
            seconds = args.timeout.as_secs_f64().to_string()
        ),
        Verdict::Crash { how, errors } => say!("stress-crashed", how = how) + &excerpt(errors),
    }
}

fn right_route(maze: &Maze, solved: Option<Route>, format: Format) -> Result<String, SolveError> {
    let Some(solved) = solved else {
        let diagnosis = diagnose(maze, maze.initial_state()?, &Control::default())?;
        let cause = say!("stress-no-route", cause = words::cause(&diagnosis.cause));
        return Ok(format!("{cause}\n{}", explain::look_at(&diagnosis)));
    };
    let recording = Control::new(recording_budget(DEFAULT_MEMORY_MIB));
    let route = explain::as_stepped(maze, solved, &recording);
    let mut text = say!(
        "stress-right-route",
        route = explain::route(maze, format, &route)
    );
    if route.moves() <= MOST_MOVES_LISTED {
        let cells: Vec<String> = route.positions().map(|at| at.to_string()).collect();
        text += &say!("stress-cells", cells = cells.join(" "));
    }
    Ok(text.trim_end().into())
}

fn whereabouts(saved: io::Result<PathBuf>, wanted: &Path) -> String {
    let path = match saved {
        Ok(path) => path,
        Err(error) => {
            return say!(
                "stress-not-saved",
                path = printable_path(wanted),
                error = error.to_string()
            );
        }
    };
    let saved = if path == wanted {
        say!("stress-saved", path = printable_path(&path))
    } else {
        say!(
            "stress-saved-beside",
            path = printable_path(&path),
            wanted = printable_path(wanted)
        )
    };
    format!("{saved}\n  keymaze {}", quoted(&path))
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
    let mut path = wanted.to_path_buf();
    let mut number = 1;
    loop {
        match File::create_new(&path) {
            Ok(mut file) => return file.write_all(input.as_bytes()).map(|()| path),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds(&path, input) => return Ok(path),
            Err(_) => number += 1,
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_os_string();
        name.push(format!("-{number}"));
        if let Some(extension) = wanted.extension() {
            name.push(".");
            name.push(extension);
        }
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
    if name
        .chars()
        .all(|c| c.is_alphanumeric() || "/._-:".contains(c))
    {
        name
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::solve;

    #[test]
    fn the_route_reported_is_the_one_that_stepping_ends_on() {
        // Either item may come first. The stepped search tries left before right.
        let text = "#####\n#*@*#\n##.##\n##>##\n#####";
        let maze = crate::format::parse(text).unwrap().maze;
        let report = right_route(&maze, solve(&maze).unwrap(), Format::Native).unwrap();
        assert_eq!(
            report.lines().last(),
            Some("Cells: (1,2) (1,1) (1,2) (1,3) (1,2) (2,2) (3,2)")
        );
    }
}
