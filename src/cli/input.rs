//! A maze named on the command line.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::args::Reading;
use super::progress::Progress;
use super::status::{FileFailure, say};
use crate::format::{self, Parsed, ReadOptions, printable_path};
use crate::search::{self, Control, Route};

pub(super) const STANDARD_INPUT: &str = "-";

pub(super) struct Input {
    /// What messages call it.
    pub name: String,
    pub parsed: Parsed,
}

impl Input {
    /// Prints the reader's warnings.
    pub fn read(path: &Path, reading: &Reading) -> Result<Self, FileFailure> {
        let (name, bytes) = if path == Path::new(STANDARD_INPUT) {
            if io::stdin().is_terminal() {
                say(format_args!(
                    "Paste a maze, then press {}.",
                    if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" }
                ));
            }
            ("<stdin>".into(), format::read_stream(io::stdin().lock()))
        } else {
            (printable_path(path), format::read_file(path))
        };
        let parsed = bytes
            .and_then(|bytes| {
                format::read(
                    &bytes,
                    ReadOptions {
                        format: reading.format,
                        pad: false,
                    },
                )
            })
            .map_err(|error| FileFailure::reading(&name, &error))?;
        for warning in &parsed.warnings {
            say(format_args!(
                "{name}:{}:1: warning: {}",
                warning.line, warning.text
            ));
        }
        Ok(Self { name, parsed })
    }

    pub fn solve(&self, control: &Control) -> Result<Option<Route>, FileFailure> {
        if let Err(missing) = self.parsed.maze.initial_state() {
            return Err(FileFailure::reading(
                &self.name,
                &self.parsed.draft_error(missing),
            ));
        }
        let describe = || format!("solving {}: {} states", self.name, control.progress());
        Progress::during(describe, || {
            search::solve_within(&self.parsed.maze, control)
        })
        .map_err(|error| FileFailure::solving(&self.name, error))
    }
}
