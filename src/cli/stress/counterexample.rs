//! Showing the case that `stress` found.

use std::path::PathBuf;

use super::files::quoted;
use super::grading::{Grading, Saved};
use super::labels::{size, worst_case_name};
use super::{cause, method, own_search};
use crate::cli::explain;
use crate::cli::naming::{self, fill};
use crate::format::{Format, printable, printable_path};
use crate::maze::Maze;
use crate::search::{Control, DEFAULT_MEMORY_MIB, Route, SolveError, diagnose, recording_budget};
use crate::stress::skills::Skill;
use crate::stress::{
    Counterexample, FailedRun, Failure, Halt, Origin, Output, TestSuite, Verdict, last_line,
    log_line,
};
use crate::words::{self, say};

/// A longer input is only saved.
pub(super) const LONGEST_INPUT_SHOWN: usize = 3000;
const MOST_ROWS_SHOWN: usize = 32;
/// The cells of a longer route are not listed.
const MOST_MOVES_LISTED: usize = 40;
const LINES_SHOWN: usize = 6;
const WARNINGS_SHOWN: usize = 5;
const CHARACTERS_SHOWN: usize = 160;

/// The paragraphs that follow the checklist. `given` are the files of `--case`.
pub(super) fn describe(
    grading: &Grading,
    saved: Option<&Saved>,
    suite: &TestSuite,
    given: &[PathBuf],
) -> Vec<String> {
    let Some(counterexample) = grading.counterexample() else {
        return Vec::new();
    };
    let failed_run = &counterexample.failed_run;
    let case = &failed_run.failure.case;
    let format = suite.format();
    let is_short =
        case.input.len() <= LONGEST_INPUT_SHOWN && case.input.lines().count() <= MOST_ROWS_SHOWN;

    let mut paragraphs = Vec::new();
    match grading.assessment.output {
        Output::Whole => {}
        Output::LastLine => paragraphs.push(fill(&say!("stress-debugging-output"))),
        Output::FirstLine => paragraphs.push(fill(&say!("stress-debugging-after"))),
    }
    let input = if is_short || saved.is_none_or(|it| it.input.is_err()) {
        say!("stress-input", input = case.input.trim_end())
    } else {
        say!("stress-input-too-long", size = size(&case.maze))
    };
    let halt = grading.assessment.halt.as_ref();
    paragraphs.push(format!(
        "{}\n{input}",
        headline(counterexample, halt, format, given)
    ));
    let yours = wrong_number_among_lines(&failed_run.failure, grading.assessment.output)
        .unwrap_or_else(|| reply(failed_run, grading.memory_limit_mib));
    let right = case.answers().join(", ");
    paragraphs.push(if case.has_several() {
        say!("stress-answers-several", right = right, yours = yours)
    } else {
        say!("stress-answers", right = right, yours = yours)
    });
    if !failed_run.run.errors.trim().is_empty() {
        paragraphs.push(say!("stress-errors") + &excerpt(&failed_run.run.errors));
    }
    if let Verdict::Crash { how } = &failed_run.failure.verdict {
        let meaning = words::log::meaning_of_crash(&format!("{how} {}", failed_run.run.errors));
        paragraphs.extend(meaning.map(|it| fill(&it.to_string())));
    }
    if is_short && !case.has_several() && !failed_run.failure.verdict.is_past_limit() {
        paragraphs.extend(right_route(&case.maze, case.route.clone(), format).ok());
    }
    paragraphs.extend(grading.remarks.iter().map(|it| fill(it)));
    paragraphs.push(cause::describe(grading, counterexample, format));
    if let Some((own, (_, source))) = grading.own_search.as_ref().zip(grading.source.as_ref()) {
        paragraphs.extend(own_search::describe(own, &case.maze, source));
    }
    paragraphs.extend(grading.assessment.growth.as_ref().map(method::describe));
    if !grading.warnings.is_empty() {
        let shown = grading.warnings.iter().take(WARNINGS_SHOWN);
        paragraphs.push(shown.fold(say!("stress-warnings"), |text, line| text + "\n  " + line));
    }
    paragraphs.extend(saved.map(|it| next_step(grading, counterexample, it, format)));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
}

fn headline(
    counterexample: &Counterexample,
    halt: Option<&Halt>,
    format: Format,
    given: &[PathBuf],
) -> String {
    let Failure { case, verdict } = &counterexample.failed_run.failure;
    let verdict = verdict.name();
    let found = match counterexample.origin {
        _ if counterexample.is_replaced => return say!("stress-found-to-name", verdict = verdict),
        Origin::Given(index) => say!(
            "stress-found-given",
            verdict = verdict,
            path = printable_path(&given[index])
        ),
        Origin::Skill(Skill::FreshStart) if !case.has_several() => {
            say!("stress-found-small", verdict = verdict)
        }
        Origin::Skill(skill) => say!(
            "stress-found-skill",
            verdict = verdict,
            skill = skill.title(format)
        ),
        Origin::Random(number) => say!("stress-found", verdict = verdict, number = number),
        Origin::Worst(kind) => say!(
            "stress-found-worst",
            verdict = verdict,
            strain = worst_case_name(kind)
        ),
    };
    let (rows, cols) = counterexample.first_size;
    let is_skills_own = matches!(counterexample.origin, Origin::Skill(_));
    let note = match halt {
        Some(Halt::Interrupted(_) | Halt::CannotRun(_)) => say!("stress-cut-short"),
        // A skill's own maze is small from the start.
        None | Some(Halt::OutOfTime) if is_skills_own => return found,
        Some(Halt::OutOfTime) => say!("stress-shrinking-timed-out"),
        None if case.maze.area() < rows * cols => say!(
            "stress-shrunk",
            first = format!("{rows}x{cols}"),
            size = size(&case.maze)
        ),
        None => return found,
    };
    format!("{found}\n{note}")
}

/// Where the answer itself is wrong, the debugging lines would only hide it.
fn wrong_number_among_lines(failure: &Failure, output: Output) -> Option<String> {
    let Verdict::WrongAnswer(text) = &failure.verdict else {
        return None;
    };
    let answer: i64 = output.answer(text).parse().ok()?;
    let has_other_lines = output != Output::Whole && text.trim().contains('\n');
    (has_other_lines && !failure.case.has_several() && answer != failure.case.answer)
        .then(|| say!("stress-among-lines", answer = answer.to_string()))
}

pub(super) fn reply(failed_run: &FailedRun, memory_limit_mib: usize) -> String {
    let Failure { case, verdict } = &failed_run.failure;
    match verdict {
        Verdict::WrongAnswer(output) => match output.trim().lines().count() {
            0 => say!("stress-printed-nothing"),
            1 => excerpt(output).trim().into(),
            _ if case.has_several() => in_one_line(output),
            _ if last_line(output) == case.answer.to_string() => {
                say!("stress-last-line-right") + &excerpt(output)
            }
            _ => say!("stress-printed-lines") + &excerpt(output),
        },
        Verdict::Flood => say!("stress-flood"),
        Verdict::TimeLimit => {
            let seconds = failed_run.limit.as_millis() as f64 / 1000.0;
            say!("stress-timed-out", seconds = seconds.to_string())
        }
        Verdict::MemoryLimit => say!("stress-out-of-memory", limit = memory_limit_mib),
        Verdict::Crash { how, .. } => say!("stress-crashed", how = how),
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

/// Where the maze is saved, and the one command that is most worth running on it.
fn next_step(
    grading: &Grading,
    counterexample: &Counterexample,
    saved: &Saved,
    format: Format,
) -> String {
    let wanted = printable_path(&saved.wanted);
    let path = match &saved.input {
        Ok(path) => path,
        Err(error) => return say!("stress-not-saved", path = wanted, error = error.to_string()),
    };
    let place = if *path == saved.wanted {
        say!("stress-saved", path = wanted)
    } else {
        say!(
            "stress-saved-beside",
            path = printable_path(path),
            wanted = wanted
        )
    };
    let file = quoted(path);
    let open = format!("keymaze {file} --format {format}");
    let own = grading.own_search.as_ref();
    let is_watched = own.is_some_and(|it| it.watched.is_ok() && it.stand_in.is_none());
    if let Some((source, _)) = grading.source.as_ref().filter(|_| is_watched) {
        let purpose = say!("stress-to-step-own");
        return format!("{place} {purpose}\n  {open} --program {}", quoted(source));
    }
    let (purpose, command) = match (&saved.log, grading.mistake()) {
        (Some(Ok(log)), _) => (
            say!("stress-to-step-own"),
            format!("{open} --log {}", quoted(log)),
        ),
        (_, Some(mistake)) => (
            say!("naming-open"),
            naming::what_if_command(&file, format, mistake),
        ),
        (_, None) => (say!("stress-to-step"), open),
    };
    let mut text = format!("{place} {purpose}\n  {command}");
    let Failure { case, verdict } = &counterexample.failed_run.failure;
    // A log is of one search, and of one that ends.
    let is_worth_a_log =
        grading.mistake().is_none() && !case.has_several() && !verdict.is_past_limit();
    match &saved.log {
        Some(Err(error)) => {
            text += &format!(
                "\n{}",
                say!("stress-log-not-saved", error = error.to_string())
            )
        }
        None if is_worth_a_log => {
            text += &format!(
                "\n{}",
                say!("stress-add-log", line = log_line(format, grading.language))
            )
        }
        Some(Ok(_)) | None => {}
    }
    text
}

fn in_one_line(output: &str) -> String {
    let lines: Vec<&str> = output.trim().lines().map(str::trim).collect();
    let joined = lines.join(", ");
    let mut shown: String = joined.chars().take(CHARACTERS_SHOWN).collect();
    if shown.len() < joined.len() {
        shown += "...";
    }
    printable(&shown)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::solve;

    #[test]
    fn the_route_reported_is_the_one_that_stepping_ends_on() {
        // Either item may come first. The stepped search tries left before right.
        let text = "#####\n#*@*#\n##.##\n##>##\n#####";
        let maze = crate::agreement::parse(text).unwrap().maze;
        let report = right_route(&maze, solve(&maze).unwrap(), Format::Native).unwrap();
        assert_eq!(
            report.lines().last(),
            Some("Cells: (1,2) (1,1) (1,2) (1,3) (1,2) (2,2) (3,2)")
        );
    }
}
