//! Watching a made-up recording, or a real program.

use std::path::Path;

use super::Playground;
use crate::maze::Notation;
use crate::mistakes::watch::{
    self, Event, Operation, Recording, RecordingEnd, Sample, Value, Watched,
};
use crate::search::Control;
use crate::stress::{self, Detail, Program, Submission, Unwatched};
use crate::tui::OwnRecord;
use crate::{Format, Maze, words};

/// What is said of one run.
#[derive(Debug)]
pub struct Told {
    /// The reason of the first wrong step, and the line to mend.
    pub wrong_step: Option<(&'static str, usize)>,
    pub sentence: String,
}

impl Told {
    fn of(watched: &Watched, maze: &Maze) -> Self {
        let wrong = watched.wrong_step.as_ref();
        Self {
            wrong_step: wrong
                .map(|it| (it.fault.name(), watched.line_to_mend().unwrap_or(it.line))),
            sentence: words::log::verdict(watched, Notation::of(maze)).to_string(),
        }
    }
}

/// A recording in the making.
#[derive(Default)]
pub struct MadeUp {
    events: Vec<Event>,
    /// `None` if it never ends.
    pub printed: Option<i64>,
}

impl MadeUp {
    pub fn push(&mut self, queue: usize, line: usize, numbers: Vec<i64>) {
        self.add(queue, Operation::Push, line, numbers);
    }

    pub fn pop(&mut self, queue: usize, line: usize, numbers: Vec<i64>) {
        self.add(queue, Operation::Pop, line, numbers);
    }

    pub fn line(&mut self, line: usize, result: &str, values: &[(&str, &str)]) {
        let value = |&(name, text): &(&str, &str)| Value {
            name: name.into(),
            text: text.into(),
        };
        self.events.push(Event::Line {
            line,
            result: Some(result.into()),
            values: values.iter().map(value).collect(),
        });
    }

    /// Opens Search on it, as the run of `source` on the playground's maze.
    pub fn show(self, playground: &mut Playground, source: &str) {
        playground.show_record(|maze, format| OwnRecord {
            name: "made-up.py".into(),
            text: source.into(),
            watched: watch::watch(self.on(maze), &[], format, &Control::default()),
        });
    }

    fn add(&mut self, queue: usize, operation: Operation, line: usize, numbers: Vec<i64>) {
        self.events.push(Event::Queue {
            queue,
            operation,
            line,
            numbers,
        });
    }

    fn on(self, maze: &Maze) -> Sample<'_> {
        let finished = self
            .printed
            .map(|it| RecordingEnd::Finished(it.to_string()));
        let recording = Recording {
            events: self.events,
            end: finished.unwrap_or(RecordingEnd::CutShort),
        };
        Sample { maze, recording }
    }
}

/// Watches the first run, with the help of the others. An error says why nothing is claimed.
pub fn watch_runs(runs: Vec<(&Maze, MadeUp)>) -> Result<Told, String> {
    let mut samples: Vec<Sample> = runs.into_iter().map(|(maze, it)| it.on(maze)).collect();
    let shown = samples.remove(0);
    let maze = shown.maze;
    let watched = watch::watch(shown, &samples, Format::Native, &Control::default());
    Ok(Told::of(&watched.map_err(words::log::unfitted)?, maze))
}

/// Builds the program once, and watches it on each maze. `keymaze` is the binary that supervises its runs.
pub fn watch_source(
    keymaze: &Path,
    path: &Path,
    format: Format,
    mazes: &[Maze],
) -> Vec<Result<Told, String>> {
    stress::supervise_with(keymaze);
    let program = match Program::prepare(&Submission::Source(path.into()), format) {
        Ok(program) => program,
        Err(error) => return vec![Err(error.to_string())],
    };
    let watch =
        |maze| match stress::watch(&program, format, maze, Detail::Lines, &Control::default()) {
            Ok(watched) => Ok(Told::of(&watched, maze)),
            Err(Unwatched::Because(reason)) => Err(reason.to_string()),
            Err(Unwatched::Halted(halt)) => Err(format!("{halt:?}")),
        };
    mazes.iter().map(watch).collect()
}
