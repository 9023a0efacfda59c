//! Runs a second copy of a program, which writes down what it does with its queues.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::build::Source;
use super::languages::Recorder;
use super::launch::unusable_folder;
use super::{Allowance, Program, Run, Submission, Unprepared, events};
use crate::format::printable;
use crate::mistakes::watch::{Recording, RecordingEnd};
use crate::stress::{Halt, Reply, Verdict};
use crate::words::say;

/// The program is ended at this many pushes and pops.
const MOST_OPERATIONS: usize = 50_000;
/// After this many lines, only the pushes and pops are recorded.
const MOST_LINES: usize = 50_000;
const MOST_BYTES: u64 = 32 << 20;
const RECORDING: Allowance = Allowance {
    time: Duration::from_secs(4),
    memory_mib: 1024,
};
const LONGEST_MESSAGE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Queues,
    /// Each line that runs as well, where the language can tell.
    Lines,
}

#[derive(Debug)]
pub(crate) enum NotRecorded {
    /// With the reason: one sentence, fit to print.
    Because(String),
    Halted(Halt),
}

impl From<Halt> for NotRecorded {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

impl Program {
    /// The user's own text, which is not yet fit to print. Most commands have none.
    pub fn source(&self) -> Option<&str> {
        self.source.as_ref().map(|it| it.text.as_str())
    }

    pub fn source_path(&self) -> Option<&Path> {
        self.source.as_ref().map(|it| it.path.as_path())
    }

    /// Whether it is worth calling `record`.
    pub fn has_recorder(&self) -> bool {
        self.source.is_some() && self.language.is_some_and(|it| it.recorder.is_some())
    }

    /// The first call builds the copy that records.
    pub fn record(&self, input: &str, detail: Detail) -> Result<Recording, NotRecorded> {
        let recorder = self.language.and_then(|it| it.recorder);
        let (Some(recorder), Some(source)) = (recorder, &self.source) else {
            return Err(NotRecorded::Because(say!("running-no-recorder")));
        };
        if !self.companions.is_empty() {
            return Err(NotRecorded::Because(say!(
                "stress-several-files-unrecorded"
            )));
        }
        let built = || self.build_recording_copy(recorder, source).map(Box::new);
        match self.recording_copy.get_or_init(built) {
            Ok(copy) => Ok(copy.run_recording(recorder, input, detail)?),
            Err(Unprepared::Interrupted(signal)) => Err(Halt::Interrupted(*signal).into()),
            Err(_) => Err(NotRecorded::Because(say!("running-recorder-unbuilt"))),
        }
    }

    fn build_recording_copy(
        &self,
        recorder: Recorder,
        source: &Source,
    ) -> Result<Self, Unprepared> {
        let submission = Submission::Source(source.path.clone());
        let mut copy =
            Self::unbuilt(&submission, self.format).map_err(Unprepared::UnusableFolder)?;
        copy.build_with(recorder.build, source)?;
        Ok(copy)
    }

    fn run_recording(
        &self,
        recorder: Recorder,
        input: &str,
        detail: Detail,
    ) -> Result<Recording, Halt> {
        let file = NamedTempFile::new_in(&self.folder).map_err(unusable_folder)?;
        let most_operations = MOST_OPERATIONS.to_string();
        let most_lines = match detail {
            Detail::Queues => 0.to_string(),
            Detail::Lines => MOST_LINES.to_string(),
        };
        // The name alone is ASCII, which every language can open on every system.
        let name = file.path().file_name().unwrap_or_default();
        let variables = [
            ("KEYMAZE_EVENTS", name),
            ("KEYMAZE_MOST_OPERATIONS", OsStr::new(&most_operations)),
            ("KEYMAZE_MOST_LINES", OsStr::new(&most_lines)),
        ];
        let run = self.run_with(&variables, input, RECORDING)?;

        let mut bytes = Vec::new();
        File::open(file.path())
            .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
            .map_err(unusable_folder)?;
        let written = events::read(&String::from_utf8_lossy(&bytes));
        let end = if written.is_cut_short || bytes.len() as u64 == MOST_BYTES {
            RecordingEnd::CutShort
        } else {
            self.end_of(recorder, run)
        };
        Ok(Recording {
            events: written.events,
            end,
        })
    }

    fn end_of(&self, recorder: Recorder, run: Run) -> RecordingEnd {
        match run.reply {
            Reply::Printed(text) => RecordingEnd::Finished(text),
            Reply::Failed(Verdict::Crash { how }) => {
                let crash = (recorder.crash)(&run.errors, &self.renaming.original);
                let message = crash.message.unwrap_or(&how).trim().chars();
                RecordingEnd::Crashed {
                    line: crash.line,
                    message: printable(&message.take(LONGEST_MESSAGE).collect::<String>()),
                }
            }
            // It was ended for its time, its memory or its output.
            Reply::Failed(_) => RecordingEnd::CutShort,
        }
    }
}
