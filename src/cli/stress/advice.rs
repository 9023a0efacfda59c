//! What to say about a command that does not start, or does less than it seems to.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::files::quoted;
use super::sources::is_source;
use crate::format::{Format, printable_path};
use crate::words::say;

/// `python3 a.py b.py` runs `a.py` alone.
pub(super) fn only_one_ran(command: &[OsString], format: Format) -> Option<String> {
    let sources: Vec<String> = command
        .iter()
        .map(Path::new)
        .filter(|word| is_source(word))
        .map(quoted)
        .collect();
    (sources.len() > 1).then(|| {
        let command = format!("keymaze stress --format {format} {}", sources.join(" "));
        say!("stress-only-one-ran", command = command)
    })
}

pub(super) fn cannot_run(program: &Path, error: &io::Error) -> String {
    let name = printable_path(program);
    let error = error.to_string();
    match advice(program) {
        Some(advice) => say!(
            "stress-cannot-run-so",
            program = name,
            error = error,
            advice = advice
        ),
        None => say!("stress-cannot-run", program = name, error = error),
    }
}

/// The likely mend for a program that does not start.
fn advice(program: &Path) -> Option<String> {
    let name = printable_path(program);
    let extension = program.extension().and_then(|extension| extension.to_str());
    if name.contains(' ') && !program.exists() {
        Some(say!("stress-no-shell"))
    } else if extension == Some("py") {
        Some(say!(
            "stress-try",
            command = format!("python3 {}", quoted(program))
        ))
    } else if matches!(extension, Some("c" | "cc" | "cpp" | "java" | "rs")) {
        Some(say!("stress-compile-first"))
    } else if program.is_file() && program.components().count() == 1 {
        Some(say!(
            "stress-try",
            command = quoted(&Path::new(".").join(program))
        ))
    } else {
        None
    }
}
