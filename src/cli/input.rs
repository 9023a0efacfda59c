//! A maze named on the command line.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};

use super::explain::as_stepped;
use super::progress::Progress;
use super::status::{FileFailure, Status, report, tell};
use crate::agreement;
use crate::format::{self, Found, Parsed, ReadError, ReadOptions, printable_path};
use crate::mistakes::{Mistake, Rules, Verdict, WhatIf, outcome};
use crate::search::{self, Control, Diagnosis, Route, SolveError, Trace, recording_budget};
use crate::words::say;

pub(super) const STANDARD_INPUT: &str = "-";

pub(super) struct Input {
    /// What messages call it.
    pub name: String,
    pub parsed: Parsed,
    /// Whether its file holds other mazes too.
    pub is_one_of_several: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    One,
    All,
}

/// What messages call the file, and its bytes.
fn load(path: &Path) -> Result<(String, Vec<u8>), FileFailure> {
    let (name, bytes) = if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            tell(say!("cli-paste-prompt", key = key));
        }
        ("<stdin>".into(), format::read_stream(io::stdin().lock()))
    } else {
        (printable_path(path), format::read_file(path))
    };
    let bytes = bytes.map_err(|error| FileFailure::reading(&name, &error))?;
    Ok((name, bytes))
}

pub(super) type Output = BufWriter<StdoutLock<'static>>;

/// Gives each maze of each file to `answer`, and returns the worst status.
/// What goes wrong with one file or maze is reported, and the rest go on.
pub(super) fn answer_each(
    files: &[PathBuf],
    options: ReadOptions,
    wanted: Wanted,
    answer: impl Fn(&Path, &Input, &mut Output) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let is_watched = io::stdout().is_terminal();
    let mut worst = Status::Answered;
    for path in files {
        let (inputs, refusal) = match Input::read_each(path, options, wanted) {
            Ok(inputs) => (Some(inputs), None),
            Err(failure) => (None, Some(Err(failure))),
        };
        for input in inputs.into_iter().flatten().chain(refusal) {
            let input = input.map_err(anyhow::Error::from);
            let answered = input.and_then(|input| answer(path, &input, &mut out));
            if is_watched || answered.is_err() {
                out.flush()?;
            }
            worst = worst.max(match answered {
                Err(error) if error.is::<FileFailure>() => report(error),
                answered => answered?,
            });
        }
    }
    out.flush()?;
    Ok(worst)
}

impl Input {
    /// Prints the reader's warnings.
    fn new(name: &str, read: Result<Parsed, ReadError>) -> Result<Self, FileFailure> {
        let parsed = read.map_err(|error| FileFailure::reading(name, &error))?;
        for warning in &parsed.warnings {
            tell(say!(
                "cli-warning",
                file = name,
                line = warning.line,
                text = warning.text.to_string()
            ));
        }
        Ok(Self {
            name: name.into(),
            parsed,
            is_one_of_several: false,
        })
    }

    /// The one maze in a file. `choose` picks among its readings.
    pub fn read(
        path: &Path,
        options: ReadOptions,
        choose: fn(Vec<Parsed>) -> Result<Parsed, ReadError>,
    ) -> Result<Self, FileFailure> {
        let (name, bytes) = load(path)?;
        let readings = format::read_all(&bytes, options).and_then(Found::only);
        Self::new(&name, readings.and_then(choose))
    }

    /// The mazes to answer. Several are refused unless they are wanted, or are one judge's input.
    pub fn read_each(
        path: &Path,
        options: ReadOptions,
        wanted: Wanted,
    ) -> Result<impl Iterator<Item = Result<Self, FileFailure>>, FileFailure> {
        let (name, bytes) = load(path)?;
        let refuse = |error| FileFailure::reading(&name, &error);
        let Found { mazes, several } = format::read_all(&bytes, options).map_err(refuse)?;
        let first = mazes.iter().flatten().flatten().next();
        let is_one_input = first.is_some_and(|it| it.format.has_cases());
        if let Some(refusal) = several.filter(|_| wanted == Wanted::One && !is_one_input) {
            return Err(refuse(refusal));
        }
        let is_one_of_several = mazes.len() > 1;
        Ok(mazes.into_iter().map(move |readings| {
            let input = Self::new(&name, readings.and_then(agreement::to_answer))?;
            Ok(Self {
                is_one_of_several,
                ..input
            })
        }))
    }

    pub fn refuse_draft(&self) -> Result<(), FileFailure> {
        match self.parsed.maze.initial_state() {
            Ok(_) => Ok(()),
            Err(missing) => Err(FileFailure::reading(
                &self.name,
                &self.parsed.draft_error(missing),
            )),
        }
    }

    pub fn solve(&self, control: &Control) -> Result<Option<Route>, FileFailure> {
        self.search(control, || search::solve_within(&self.parsed.maze, control))
    }

    /// The first `steps` of the search. Past the budget, it has the steps made so far.
    pub fn record(&self, steps: usize, control: &Control) -> Result<Trace, FileFailure> {
        self.search(control, || {
            Trace::record_first(&self.parsed.maze, steps, control)
        })
    }

    fn refuse_impossible(&self, mistake: Mistake) -> Result<(), FileFailure> {
        self.refuse_draft()?;
        let Parsed { maze, format, .. } = &self.parsed;
        if !mistake.applies_to(Rules::of_maze(maze, *format)) {
            let message = say!(
                "mistakes-not-in-maze",
                file = &self.name,
                mistake = mistake.name(),
                format = *format
            );
            return Err(FileFailure::new(message, Status::BadInput));
        }
        Ok(())
    }

    /// The search with this mistake in it, step by step.
    pub fn record_what_if(
        &self,
        mistake: Mistake,
        control: &Control,
    ) -> Result<WhatIf, FileFailure> {
        self.refuse_impossible(mistake)?;
        let Parsed { maze, format, .. } = &self.parsed;
        self.search(control, || WhatIf::record(maze, *format, mistake, control))
    }

    /// What a solution with this mistake prints, or `crash`.
    pub fn what_if(&self, mistake: Mistake, control: &Control) -> Result<String, FileFailure> {
        self.refuse_impossible(mistake)?;
        let Parsed { maze, format, .. } = &self.parsed;
        let reply = self.search(control, || outcome(maze, *format, mistake, control))?;
        match reply.verdict {
            Verdict::Answer(answer) => Ok(answer.to_string()),
            // Scripts read this, so it is the same in every language.
            Verdict::Crash => Ok("crash".into()),
            Verdict::Endless => {
                let message = say!(
                    "mistakes-no-end",
                    file = &self.name,
                    mistake = mistake.name(),
                    pops = reply.pops
                );
                Err(FileFailure::new(message, Status::PastLimit))
            }
        }
    }

    /// The route to show to a person, who may go on to step through the maze.
    pub fn route_to_show(&self, memory_mib: usize) -> Result<Option<Route>, FileFailure> {
        let Some(solved) = self.solve(&Control::new(memory_mib))? else {
            return Ok(None);
        };
        let recording = Control::new(recording_budget(memory_mib));
        self.search(&recording, || {
            Ok(Some(as_stepped(&self.parsed.maze, solved, &recording)))
        })
    }

    /// For a maze that is known to have no route.
    pub fn diagnose(&self, memory_mib: usize) -> Result<Diagnosis, FileFailure> {
        let maze = &self.parsed.maze;
        let diagnose = |start| search::diagnose(maze, start, &Control::new(memory_mib));
        maze.initial_state()
            .map_err(SolveError::from)
            .and_then(diagnose)
            .map_err(|error| FileFailure::solving(&self.name, error))
    }

    /// Runs a search, and shows its progress if it takes long.
    fn search<T>(
        &self,
        control: &Control,
        run: impl FnOnce() -> Result<T, SolveError>,
    ) -> Result<T, FileFailure> {
        self.refuse_draft()?;
        let name = &self.name;
        let describe = || say!("cli-solving", file = name, states = control.progress());
        Progress::during(describe, run).map_err(|error| FileFailure::solving(name, error))
    }
}
