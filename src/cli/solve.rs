//! `keymaze solve`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::args::SolveArgs;
use super::input::{Input, Output, STANDARD_INPUT, Wanted, answer_each};
use super::status::Status;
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
    let wanted = if args.all { Wanted::All } else { Wanted::One };
    answer_each(files, args.reading.options(), wanted, |path, input, out| {
        answer(args, path, input, out).map(|()| Status::Answered)
    })
}

/// Freeing one large block makes glibc keep smaller ones for reuse. Otherwise it hands each grid
/// back to the system, and a third of a quick solve goes on page faults.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}

fn answer(args: &SolveArgs, path: &Path, input: &Input, out: &mut Output) -> anyhow::Result<()> {
    let format = input.parsed.format;
    let memory_mib = args.budget.max_memory;
    let is_one_of_many = args.files.len() > 1;
    if args.explain {
        let text = match input.route_to_show(memory_mib)? {
            Some(route) => explain::route(&input.parsed.maze, format, &route),
            None => explain::no_route(&input.diagnose(memory_mib)?),
        };
        if is_one_of_many {
            writeln!(out, "{}: {text}", input.name)?;
        } else {
            write!(out, "{text}")?;
        }
        return Ok(());
    }
    let control = Control::new(memory_mib);
    let answer = if let Some(mistake) = args.what_if {
        input.what_if(mistake, &control)?
    } else {
        let route = input.solve(&control)?;
        if args.json {
            let file = is_one_of_many.then_some(path);
            json::write(out, file, &input.parsed, route.as_ref())?;
            return Ok(());
        }
        format.answer(route.as_ref().map(Route::moves)).to_string()
    };
    if is_one_of_many {
        write!(out, "{}\t", printable_path(path))?;
    }
    writeln!(out, "{answer}")?;
    Ok(())
}
