//! Runs the user's program on another thread, and again whenever it or the maze changes.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use crate::editor::{Document, Revision, Stamp};
use crate::format::{self, Format, as_text, printable_path, read_file};
use crate::maze::{KeySet, Maze};
use crate::mistakes::Language;
use crate::mistakes::watch::RecordingEnd;
use crate::scene::OwnRun;
use crate::search::Control;
use crate::stress::{
    self, Cancel, Detail, Halt, Program, SourceLanguage, Submission, Unprepared, Unwatched,
};
use crate::tui::widgets::Source;
use crate::words::{self, Lang, say};

pub(super) type RunResult = Result<OwnRun, NoSearch>;

/// Why there is no search to show.
pub(super) struct NoSearch {
    pub why: String,
    /// If the program did run.
    pub end: Option<RecordingEnd>,
}

impl From<String> for NoSearch {
    fn from(why: String) -> Self {
        Self { why, end: None }
    }
}

/// A source file whose search is to be shown.
#[derive(Clone, Debug)]
pub(crate) struct OwnProgram {
    pub source: PathBuf,
    /// How it reads a maze. `None` leaves that to the document.
    pub format: Option<Format>,
}

/// It is handed from one run to the next, so that an edit of the maze needs no compiling.
struct Built {
    stamp: Option<Stamp>,
    format: Format,
    program: Program,
}

struct Job {
    /// One ends the processes, and the other the checking of their steps.
    cancel: Cancel,
    control: Arc<Control>,
    outcome: Receiver<RunResult>,
    thread: JoinHandle<Option<Built>>,
}

impl Job {
    fn stop(self) -> JoinHandle<Option<Built>> {
        self.cancel.cancel();
        self.control.cancel();
        self.thread
    }
}

/// Dropping it ends the program and removes its temporary folder.
pub(super) struct Runner {
    program: OwnProgram,
    /// The source and the maze of the last run.
    last: Option<(Option<Stamp>, Revision)>,
    job: Option<Job>,
}

impl Runner {
    pub fn new(program: OwnProgram) -> Self {
        Self {
            program,
            last: None,
            job: None,
        }
    }

    pub fn language(&self) -> Option<Language> {
        SourceLanguage::of_file(&self.program.source)?.listing
    }

    /// Starts a run if one is due, and returns the source that it runs.
    pub fn run_if_changed(&mut self, document: &Document) -> Option<Source> {
        let path = self.program.source.clone();
        // An editor that saves by renaming leaves no file for a moment.
        let stamp = Stamp::of(&path).or(self.last.and_then(|(stamp, _)| stamp));
        let now = Some((stamp, document.revision()));
        if std::mem::replace(&mut self.last, now) == now {
            return None;
        }
        // Reading a pipe or a device could wait for ever.
        let bytes = stamp.and_then(|_| read_file(&path).ok());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let source = Source::new(&name, &as_text(&bytes.unwrap_or_default()));

        let mut maze = Maze::clone(document.maze());
        // Neither changes an answer, and no judge has a place for them.
        maze.settings.title.clear();
        maze.settings.decoys = KeySet::default();
        let wanted = self.program.format.unwrap_or(document.origin());
        let earlier = self.job.take().map(Job::stop);
        let (sender, outcome) = mpsc::channel();
        let cancel = Cancel::default();
        let control = Arc::new(Control::default());
        let limits = Arc::clone(&control);
        let (shared, lang) = (cancel.clone(), Lang::current());
        let thread = thread::spawn(move || {
            let mut built = earlier.and_then(|thread| thread.join().ok()?);
            let work = || run(path, stamp, &maze, wanted, &limits, &mut built);
            let outcome = lang.during(|| shared.during(work));
            // A build that was cut short is not one to keep.
            let built = built.filter(|_| !shared.is_cancelled());
            let _ = sender.send(outcome);
            built
        });
        self.job = Some(Job {
            cancel,
            control,
            outcome,
            thread,
        });
        Some(source)
    }

    /// The outcome of the run in progress, if it comes by `deadline`.
    pub fn wait_until(&self, deadline: Instant) -> Option<RunResult> {
        let patience = deadline.saturating_duration_since(Instant::now());
        match self.job.as_ref()?.outcome.recv_timeout(patience) {
            Ok(outcome) => Some(outcome),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => panic!("a program's run failed"),
        }
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        if let Some(job) = self.job.take() {
            let _ = job.stop().join();
        }
    }
}

fn run(
    path: PathBuf,
    stamp: Option<Stamp>,
    maze: &Maze,
    wanted: Format,
    control: &Control,
    built: &mut Option<Built>,
) -> RunResult {
    if stamp.is_none() {
        return Err(say!("own-no-file", name = printable_path(&path)).into());
    }
    let format = judge_format(maze, wanted)?;
    let fresh = built
        .take()
        .filter(|it| it.stamp == stamp && it.format == format);
    let built = built.insert(match fresh {
        Some(built) => built,
        None => Built {
            stamp,
            format,
            program: Program::prepare(&Submission::Source(path), format).map_err(
                |why| match why {
                    Unprepared::CompileError(text) => say!("own-compile-error", text = text),
                    other => other.to_string(),
                },
            )?,
        },
    });
    match stress::watch(&built.program, format, maze, Detail::Lines, control) {
        Ok(watched) => Ok(OwnRun::new(watched)),
        Err(Unwatched::Because(why)) => {
            // A program that crashes while it reads has no search, and the crash is what matters.
            let input = format::judge_input(std::slice::from_ref(maze), format);
            let recording = built.program.record(&input, Detail::Queues);
            let end = recording.ok().map(|it| it.end);
            Err(NoSearch {
                why: why.to_string(),
                end,
            })
        }
        Err(Unwatched::Halted(Halt::CannotRun(error))) => {
            Err(say!("own-cannot-run", error = error.to_string()).into())
        }
        Err(Unwatched::Halted(Halt::Interrupted(_) | Halt::OutOfTime)) => {
            Err(say!("running-interrupted").into())
        }
    }
}

/// No judge reads the native format, so a native maze goes in the one format that holds it.
fn judge_format(maze: &Maze, wanted: Format) -> Result<Format, String> {
    if wanted != Format::Native {
        return match format::write(maze, wanted) {
            Ok(_) => Ok(wanted),
            Err(misfit) => Err(say!("own-misfit", why = misfit.to_string())),
        };
    }
    let holds = |&it: &Format| it != Format::Native && format::write(maze, it).is_ok();
    let formats: Vec<Format> = Format::ALL.into_iter().filter(holds).collect();
    match formats[..] {
        [] => Err(say!("own-no-format")),
        [only] => Ok(only),
        _ => {
            let names = words::list(formats.iter().map(|it| it.name().to_string()));
            Err(say!("own-several-formats", formats = names))
        }
    }
}
