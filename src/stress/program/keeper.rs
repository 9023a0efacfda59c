//! The keeper: a second keymaze process that starts one program, measures it and ends it.
//!
//! Each run has its own, for two reasons. The orphans that a keeper adopts are all of that run, so
//! ending them touches no other. And Linux counts a parent's peak memory as its child's, so the
//! parent has to be small.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use serde::{Deserialize, Serialize};
use wait4::Wait4;

use super::{Allowance, family, signals};

/// A keeper's first argument. Then come the allowance, the file for the report, and the command.
pub(super) const FLAG: &str = "--keep-one-run";
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const LARGEST_STACK_MIB: usize = 512;
const SMALLEST_STACK_MIB: usize = 8;
const MIB: f64 = 1024.0 * 1024.0;

#[derive(Serialize, Deserialize)]
pub(super) enum Ending {
    Succeeded,
    /// With the exit status or signal.
    Failed(String),
    OutOfTime,
    OutOfMemory,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    pub ending: Ending,
    pub time: Duration,
    pub peak_mib: Option<f64>,
}

/// Why the program did not start.
#[derive(Serialize, Deserialize)]
pub(super) struct Refusal {
    code: Option<i32>,
    message: String,
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal.code {
            Some(code) => Self::from_raw_os_error(code),
            None => Self::other(refusal.message),
        }
    }
}

/// Does a keeper's work if this process was started as one, and says whether it was.
pub(crate) fn serve_if_keeper() -> bool {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, allowance, report_file, name, rest @ ..] = arguments.as_slice() else {
        return false;
    };
    if flag != FLAG {
        return false;
    }
    let Ok(allowance) = serde_json::from_slice(allowance.as_encoded_bytes()) else {
        return false;
    };
    signals::hold_back();
    let report = keep(Command::new(name).args(rest), allowance).map_err(|error| Refusal {
        code: error.raw_os_error(),
        message: error.to_string(),
    });
    // The process that started this one notices a missing report, and says so.
    if let Ok(text) = serde_json::to_string(&report) {
        let _ = fs::write(Path::new(report_file), text);
    }
    true
}

fn keep(command: &mut Command, allowance: Allowance) -> io::Result<Report> {
    let stack_mib = allowance
        .memory_mib
        .clamp(SMALLEST_STACK_MIB, LARGEST_STACK_MIB);
    let is_too_much = |bytes: u64| bytes as f64 / MIB > allowance.memory_mib as f64;
    let began = Instant::now();
    let mut child = family::start(command, stack_mib)?;
    let leader = child.id();
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send((child.wait4(), began.elapsed())));

    let mut peak = 0;
    let (used, time) = loop {
        match receiver.recv_timeout(BETWEEN_LOOKS) {
            Ok(ended) => break ended,
            Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::BrokenPipe.into()),
            Err(RecvTimeoutError::Timeout) => peak = peak.max(family::resident_bytes()),
        }
        if is_too_much(peak) || began.elapsed() > allowance.time || signals::check().is_err() {
            family::end(leader);
        }
    };
    family::end_orphans(leader);

    // The looks add up several processes; the system's own figure misses no moment of the largest.
    let used = used?;
    let peak = peak.max(used.rusage.maxrss);
    let ending = if is_too_much(peak) {
        Ending::OutOfMemory
    } else if time > allowance.time {
        Ending::OutOfTime
    } else if used.status.success() {
        Ending::Succeeded
    } else {
        Ending::Failed(used.status.to_string())
    };
    Ok(Report {
        ending,
        time,
        peak_mib: (peak > 0).then_some(peak as f64 / MIB),
    })
}
