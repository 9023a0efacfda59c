//! The keeper: a second keymaze process that starts one program, measures it and ends it.
//!
//! Each run has its own, for two reasons. The orphans that a keeper adopts are all of that run, so
//! ending them touches no other. And Linux counts a parent's peak memory as its child's, so the
//! parent has to be small.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use serde::{Deserialize, Serialize};

use super::exit::Exit;
use super::family::Family;
use super::{Allowance, signals, surroundings};

/// A keeper's first argument. Then come the allowance, the file for the report, and the command.
pub(super) const FLAG: &str = "--keep-one-run";
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const MIB: f64 = 1024.0 * 1024.0;

#[derive(Serialize, Deserialize)]
pub(super) enum Ending {
    Succeeded,
    Failed(Exit),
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
    /// On Windows, a program that is not on the `PATH` is refused with no code.
    is_missing: bool,
    message: String,
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self {
            code: error.raw_os_error(),
            is_missing: error.kind() == io::ErrorKind::NotFound,
            message: error.to_string(),
        }
    }
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal.code {
            Some(code) => Self::from_raw_os_error(code),
            None if refusal.is_missing => Self::new(io::ErrorKind::NotFound, refusal.message),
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
    let mut command = Command::new(name);
    command.args(rest);
    let stop_file = stop_file(Path::new(report_file));
    let report = keep(command, allowance, &stop_file).map_err(Refusal::from);
    // The process that started this one notices a missing report, and says so.
    if let Ok(text) = serde_json::to_string(&report) {
        let _ = fs::write(Path::new(report_file), text);
    }
    true
}

/// A keeper ends its program as soon as this file appears. Unlike a signal, that works everywhere.
pub(super) fn stop_file(report_file: &Path) -> PathBuf {
    report_file.with_extension("stop")
}

/// Short at first, as most programs are done in a moment.
pub(super) fn nap(waiting_since: Instant) {
    thread::sleep((waiting_since.elapsed() / 16).clamp(SHORTEST_NAP, BETWEEN_LOOKS));
}

fn keep(command: Command, allowance: Allowance, stop_file: &Path) -> io::Result<Report> {
    let is_too_much = |bytes: u64| bytes as f64 / MIB > allowance.memory_mib as f64;
    #[cfg(unix)]
    surroundings::prepare(allowance.memory_mib);
    let began = Instant::now();
    let mut family = Family::start(command)?;

    let mut peak = 0;
    let mut last_look = began;
    while !family.has_leader_ended()? {
        nap(began);
        if last_look.elapsed() >= BETWEEN_LOOKS {
            last_look = Instant::now();
            peak = peak.max(surroundings::resident_bytes());
            let is_dismissed = stop_file.exists() || signals::check().is_err();
            if is_dismissed || is_too_much(peak) || began.elapsed() > allowance.time {
                break;
            }
        }
    }
    let time = began.elapsed();
    let used = family.end()?;
    #[cfg(unix)]
    surroundings::end_runaways();

    // The looks add up several processes; the system's own figure misses no moment of the largest.
    let peak = peak.max(used.rusage.maxrss);
    let ending = if is_too_much(peak) {
        Ending::OutOfMemory
    } else if time > allowance.time {
        Ending::OutOfTime
    } else if used.status.success() {
        Ending::Succeeded
    } else {
        Ending::Failed(used.status.into())
    };
    Ok(Report {
        ending,
        time,
        peak_mib: (peak > 0).then_some(peak as f64 / MIB),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_program_stays_missing_so_that_the_next_name_is_tried() {
        let error = io::Error::new(io::ErrorKind::NotFound, "program not found");
        let passed_on = io::Error::from(Refusal::from(error));
        assert_eq!(passed_on.kind(), io::ErrorKind::NotFound);
    }
}
