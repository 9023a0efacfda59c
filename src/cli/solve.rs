//! `keymaze solve`.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::args::SolveArgs;
use super::input::{Input, STANDARD_INPUT};
use super::status::{FileFailure, Status, report};
use super::{explain, json};
use crate::format::printable_path;
use crate::search::{Control, Route};

pub(super) fn run(args: &SolveArgs) -> anyhow::Result<Status> {
    keep_freed_memory();
    let standard_input = [PathBuf::from(STANDARD_INPUT)];
    let files = if args.files.is_empty() {
        &standard_input
    } else {
        args.files.as_slice()
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let is_watched = io::stdout().is_terminal();
    let mut status = Status::Answered;
    for path in files {
        match answer(args, path, files.len() > 1, &mut out) {
            Ok(()) if is_watched => out.flush()?,
            Ok(()) => {}
            Err(error) if error.is::<FileFailure>() => {
                out.flush()?;
                status = status.max(report(error));
            }
            Err(error) => return Err(error),
        }
    }
    out.flush()?;
    Ok(status)
}

/// Freeing one large block makes glibc keep smaller ones for reuse. Otherwise it hands each grid
/// back to the system, and a third of a quick solve goes on page faults.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}

fn answer(
    args: &SolveArgs,
    path: &Path,
    is_one_of_many: bool,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let input = Input::read(path, &args.reading)?;
    let control = Control::new(args.budget.max_memory);
    let route = input.solve(&control)?;
    if args.json {
        json::write(
            out,
            is_one_of_many.then_some(path),
            input.parsed.format,
            route.as_ref(),
        )?;
    } else if args.explain {
        let text = explain::explain(
            &input.parsed.maze,
            input.parsed.format,
            route.as_ref(),
            &control,
        )
        .map_err(|error| FileFailure::solving(&input.name, error))?;
        match is_one_of_many {
            true => writeln!(out, "{}: {text}", input.name)?,
            false => write!(out, "{text}")?,
        }
    } else {
        let prefix = if is_one_of_many {
            format!("{}\t", printable_path(path))
        } else {
            String::new()
        };
        writeln!(
            out,
            "{prefix}{}",
            input.parsed.format.answer(route.as_ref().map(Route::moves))
        )?;
    }
    Ok(())
}
