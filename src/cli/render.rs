//! `keymaze render`.

use std::io::{self, Write};
use std::path::Path;

use super::args::RenderArgs;
use super::input::Input;
use super::status::Status;
use crate::format::{ReadOptions, Startless};
use crate::render::{Overlay, picture, save};

pub(super) fn run(args: &RenderArgs) -> anyhow::Result<Status> {
    let input = Input::read(
        &args.file,
        ReadOptions {
            startless: Startless::Guess,
            ..args.reading.options()
        },
    )?;
    let maze = &input.parsed.maze;
    let memory_mib = args.budget.max_memory;
    let svg = if args.no_route {
        picture(maze, input.parsed.format, Overlay::Nothing)
    } else if let Some(route) = input.route_to_show(memory_mib)? {
        picture(maze, input.parsed.format, Overlay::Route(&route))
    } else {
        picture(
            maze,
            input.parsed.format,
            Overlay::NoRoute(&input.diagnose(memory_mib)?),
        )
    };
    match args.out.as_deref().filter(|&out| out != Path::new("-")) {
        None => io::stdout().lock().write_all(svg.as_bytes())?,
        Some(out) => save(out, &svg)?,
    }
    Ok(Status::Answered)
}
