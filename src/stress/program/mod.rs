//! Someone's solution, built once and then run on any number of inputs, whatever it does.

mod build;
mod diagnostics;
mod events;
mod exit;
mod family;
mod harness;
mod input_file;
mod languages;
mod launch;
mod linking;
mod meter;
mod output;
mod record;
mod remarks;
mod sample;
mod sanitizer;
mod signals;
mod supervisor;
mod surroundings;
mod unprepared;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

pub(crate) use build::SourceFile;
pub(crate) use languages::{SourceLanguage, judge_limits, log_line};
pub(crate) use launch::supervise_with;
pub(crate) use linking::{is_code, programs_among};
pub(crate) use output::has_gap;
pub use record::Detail;
pub(crate) use record::NotRecorded;
pub(crate) use signals::Cancel;
pub(crate) use supervisor::serve_if_supervisor;
pub(crate) use unprepared::Unprepared;

use super::{Halt, Reply, Verdict};
use crate::format::{Format, Site, printable};
use crate::words::say;
use build::{Build, Built, Source, Workshop};
use diagnostics::Renaming;
use harness::Harness;
use launch::Launch;
use meter::Stall;
use remarks::Observed;
use supervisor::Termination;

/// Enough for a program to start and open its input.
const TRIAL: Allowance = Allowance {
    time: Duration::from_millis(500),
    memory_mib: 256,
};

#[derive(Clone, Debug)]
pub(crate) enum Submission {
    Source(PathBuf),
    /// The file in which the program starts, and those that it needs.
    Files(SourceFile, Vec<SourceFile>),
    Command(Vec<OsString>),
}

/// What one run may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Allowance {
    /// Processor time.
    pub time: Duration,
    pub memory_mib: usize,
}

#[derive(Clone)]
pub struct Run {
    pub reply: Reply,
    /// Standard error. Of a very long one, the middle is left out.
    pub errors: String,
    /// The processor time of the program and of all that it started.
    pub time: Duration,
    pub peak_mib: Option<f64>,
    pub observed: Observed,
}

/// Several threads may run it at once. Dropping it removes its temporary folder.
pub(crate) struct Program {
    built: Built,
    format: Format,
    language: Option<SourceLanguage>,
    is_from_source: bool,
    source: Option<Source>,
    /// The other files of a program that has several.
    companions: Vec<Source>,
    /// Built when it is first wanted.
    recording_copy: OnceLock<Result<Box<Program>, Unprepared>>,
    renaming: Renaming,
    /// A file that it reads if it is there.
    input_file: Option<String>,
    /// Inside the temporary folder, so that `../input.txt` is too.
    folder: PathBuf,
    _temporary: TempDir,
}

impl Program {
    /// From here on, a signal to stop is held back until `check_signals` or `run` reports it.
    pub fn prepare(submission: &Submission, format: Format) -> Result<Self, Unprepared> {
        signals::hold_back();
        let mut program = Self::unbuilt(submission, format).map_err(Unprepared::UnusableFolder)?;
        match submission {
            Submission::Source(path) => program.build(path, || Source::read(path))?,
            Submission::Files(main, companions) => {
                program.companions = companions
                    .iter()
                    .map(Source::of)
                    .collect::<Result<_, _>>()?;
                program.build(&main.path, || Source::of(main))?;
            }
            Submission::Command(words) => program.source = script_of(words),
        }
        Ok(program)
    }

    fn unbuilt(submission: &Submission, format: Format) -> io::Result<Self> {
        let temporary = tempfile::Builder::new().prefix("keymaze-").tempdir()?;
        let folder = temporary.path().join("run");
        fs::create_dir(&folder)?;
        // Tracebacks give the path without links, and on macOS the usual one has a link in it.
        #[cfg(unix)]
        let folder = folder.canonicalize()?;
        let (words, language) = match submission {
            Submission::Command(words) => (words.clone(), SourceLanguage::of_command(words)),
            Submission::Source(path) | Submission::Files(SourceFile { path, .. }, _) => {
                (Vec::new(), SourceLanguage::of_file(path))
            }
        };
        Ok(Self {
            built: Built {
                words,
                ..Built::default()
            },
            format,
            language,
            is_from_source: !matches!(submission, Submission::Command(_)),
            source: None,
            companions: Vec::new(),
            recording_copy: OnceLock::new(),
            renaming: Renaming::default(),
            input_file: None,
            folder,
            _temporary: temporary,
        })
    }

    fn build(
        &mut self,
        path: &Path,
        read: impl FnOnce() -> Result<Source, Unprepared>,
    ) -> Result<(), Unprepared> {
        let language = self.language.ok_or_else(|| {
            Unprepared::UnknownLanguage(path.into(), SourceLanguage::listed_extensions())
        })?;
        let source = read()?;
        self.build_with(language.build, &source)?;
        // Whatever keeps this run from starting will keep the first real one too, and be told then.
        self.input_file =
            input_file::by_trial(&source.text, &self.folder, || drop(self.run("", TRIAL)));
        self.source = Some(source);
        Ok(())
    }

    fn build_with(&mut self, build: Build, source: &Source) -> Result<(), Unprepared> {
        let mut workshop = Workshop {
            folder: &self.folder,
            site: Site::of(self.format),
            harness: Harness::of(self.format),
            copy_name: String::new(),
            companions: Vec::new(),
        };
        let linking = self.language.map(|it| it.linking);
        if let Some(linking) = linking.filter(|_| !self.companions.is_empty()) {
            workshop.companions = (linking.place)(&workshop, source, &self.companions)?;
        }
        let built = build(&mut workshop, &source.text);
        self.renaming = Renaming {
            copy: workshop.copy_name,
            original: printable(
                &source
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy(),
            ),
        };
        self.built = match built {
            Err(Unprepared::CompileError(text)) => {
                return Err(Unprepared::CompileError(self.renamed(&text)));
            }
            other => other?,
        };
        Ok(())
    }

    fn renamed(&self, text: &str) -> String {
        self.renaming.apply(text, &self.folder)
    }

    /// Whether a harness calls a bare solution once for each maze in the input.
    pub fn takes_several_calls(&self) -> bool {
        self.built.has_harness
    }

    /// What the compiler of C or C++ warned of, a line each and fit to print.
    pub fn warnings(&self) -> Vec<String> {
        self.built
            .warnings
            .iter()
            .map(|it| self.renamed(it))
            .collect()
    }

    pub fn language(&self) -> Option<SourceLanguage> {
        self.language
    }

    pub fn check_signals(&self) -> Result<(), Halt> {
        signals::check()
    }

    pub fn run(&self, input: &str, allowance: Allowance) -> Result<Run, Halt> {
        self.run_with(&[], input, allowance)
    }

    fn run_with(
        &self,
        variables: &[(&str, &OsStr)],
        input: &str,
        mut allowance: Allowance,
    ) -> Result<Run, Halt> {
        let mut words = self.built.words.clone();
        if let Some(language) = self.language.filter(|_| self.is_from_source) {
            words.splice(1..1, (language.run_flags)(allowance.memory_mib));
        }
        if self.built.is_sanitized {
            allowance.memory_mib *= sanitizer::MEMORY_FACTOR;
        }
        let launch = Launch {
            words: &words,
            variables,
            folder: &self.folder,
            runs_in_folder: self.is_from_source,
            allowance,
        };
        let ran = launch.run(input).map_err(|halt| self.blame(halt))?;
        let report = ran.report;
        let mut errors = self.renamed(&report.errors);
        let mut observed = Observed {
            stall: None,
            has_left_input_unread: ran.has_left_input_unread,
        };
        let reply = match report.termination {
            _ if report.is_flood => Reply::Failed(Verdict::Flood),
            Termination::Succeeded => Reply::Printed(output::visible(&report.output)),
            Termination::OutOfTime => Reply::Failed(Verdict::TimeLimit),
            Termination::Stalled(Stall::Starved(time)) => {
                let busy = say!("running-starved", seconds = remarks::seconds(time));
                return Err(io::Error::other(busy).into());
            }
            Termination::Stalled(stall @ (Stall::Waited(_) | Stall::Unwatched(_))) => {
                observed.stall = Some(stall);
                Reply::Failed(Verdict::TimeLimit)
            }
            Termination::OutOfMemory => Reply::Failed(Verdict::MemoryLimit),
            Termination::Failed(_) if output::end_of(&errors).contains(languages::JAVA_TOO_OLD) => {
                return Err(io::Error::other(say!("running-old-java")).into());
            }
            Termination::Failed(how) => Reply::Failed(self.crash(how.to_string(), &mut errors)),
        };
        Ok(Run {
            reply,
            errors,
            time: report.time,
            peak_mib: report.peak_mib,
            observed,
        })
    }

    /// Cuts a sanitizer's report in `errors` down to a few lines.
    fn crash(&self, mut how: String, errors: &mut String) -> Verdict {
        if self.built.is_sanitized
            && let Some(finding) = sanitizer::Finding::in_errors(errors, &self.renaming.original)
        {
            errors.clone_from(&finding.errors);
            if finding.is_out_of_memory() {
                return Verdict::MemoryLimit;
            }
            how = say!("crash-sanitizer", kind = finding.kind);
        }
        let end = output::end_of(errors);
        // A command does not always show its language, so the words of every language count.
        let mut signs = SourceLanguage::ALL.iter().flat_map(|it| it.out_of_memory);
        if signs.any(|sign| end.contains(sign)) {
            Verdict::MemoryLimit
        } else {
            Verdict::Crash { how }
        }
    }

    /// If a program that was just built may not be run, the temporary folder forbids programs.
    fn blame(&self, halt: Halt) -> Halt {
        match halt {
            Halt::CannotRun(error)
                if self.is_from_source && error.kind() == io::ErrorKind::PermissionDenied =>
            {
                launch::unusable_folder(error)
            }
            other => other,
        }
    }
}

/// The file of a command such as `pypy3 mine.py`.
fn script_of(words: &[OsString]) -> Option<Source> {
    let [interpreter, script] = words else {
        return None;
    };
    SourceLanguage::of_command(std::slice::from_ref(interpreter))?.interpreter?;
    SourceLanguage::of_file(script.as_ref())?.interpreter?;
    Source::read(script.as_ref()).ok()
}
