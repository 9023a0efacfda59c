//! Exit statuses, and the messages that go with them.

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::format::{Fault, ReadError};
use crate::search::SolveError;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Answered = 0,
    FoundFailure = 1,
    BadInput = 2,
    PastLimit = 3,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// A failure that belongs to one file, and whose message starts with that file's name.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct FileFailure {
    message: String,
    status: Status,
}

impl FileFailure {
    pub fn new(message: String, status: Status) -> Self {
        Self { message, status }
    }

    pub fn reading(name: &str, error: &ReadError) -> Self {
        let status = match error.fault {
            Fault::PastLimit => Status::PastLimit,
            Fault::Invalid | Fault::Ragged | Fault::Several => Status::BadInput,
        };
        Self::new(error.report(name), status)
    }

    pub fn solving(name: &str, error: SolveError) -> Self {
        match error {
            SolveError::MemoryLimit { .. } => {
                let message = say!("cli-raise-memory", file = name, error = error.to_string());
                Self::new(message, Status::PastLimit)
            }
            SolveError::Draft { .. } | SolveError::Cancelled => {
                Self::new(format!("{name}: {error}"), Status::BadInput)
            }
        }
    }
}

/// Dies of this signal, as a shell goes on with its loop after a program that merely exits.
pub(super) fn exit_by_signal(signal: i32) -> ! {
    let _ = io::stdout().flush();
    // On Windows that would give status 3, which has a meaning of its own.
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    exit_as_if_by_signal(signal)
}

/// Ends with the status that shells give a process stopped by this signal.
pub(super) fn exit_as_if_by_signal(signal: i32) -> ! {
    std::process::exit(128 + signal)
}

/// Prints all that a command has to say.
pub(super) fn print(text: impl AsRef<[u8]>) -> anyhow::Result<Status> {
    io::stdout().lock().write_all(text.as_ref())?;
    Ok(Status::Answered)
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
pub(super) fn tell(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn report(error: anyhow::Error) -> Status {
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        Status::Answered
    } else if let Some(failure) = error.downcast_ref::<FileFailure>() {
        tell(failure);
        failure.status
    } else {
        tell(format_args!("keymaze: {error:#}"));
        Status::BadInput
    }
}
