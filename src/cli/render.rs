//! `keymaze render`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};

use super::args::RenderArgs;
use super::input::Input;
use super::status::{FileFailure, Status};
use crate::editor::write_atomically;
use crate::format::printable_path;
use crate::render::{Overlay, picture};
use crate::search::{Control, diagnose};

pub(super) fn run(args: &RenderArgs) -> anyhow::Result<Status> {
    let (input, control) = (Input::read(&args.file, &args.reading)?, Control::new(args.budget.max_memory));
    let maze = &input.parsed.maze;
    let svg = match (!args.no_route).then(|| input.solve(&control)).transpose()? {
        None => picture(maze, Overlay::Nothing),
        Some(Some(route)) => picture(maze, Overlay::Route(&route)),
        Some(None) => {
            let why = maze.initial_state().map_err(Into::into).and_then(|start| diagnose(maze, start, &control));
            picture(maze, Overlay::NoRoute(&why.map_err(|error| FileFailure::solving(&input.name, error))?))
        }
    };
    match args.out.as_deref().filter(|&out| out != Path::new("-")) {
        None => io::stdout().lock().write_all(svg.as_bytes())?,
        Some(out) => {
            let name = printable_path(out);
            ensure!(!holds_other_work(out), "{name} exists and is no SVG picture, so it is not replaced");
            write_atomically(out, svg.as_bytes()).with_context(|| format!("cannot write {name}"))?;
        }
    }
    Ok(Status::Answered)
}

/// A slip such as `-o maze.txt` must not cost a maze.
fn holds_other_work(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("svg"))
        && File::open(path).and_then(|file| file.take(4).read_to_end(&mut start)).is_ok_and(|length| length > 0)
        && start != b"<svg"
}
