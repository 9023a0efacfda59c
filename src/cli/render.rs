//! `keymaze render`.

use std::io::{self, Write};
use std::path::Path;

use super::args::RenderArgs;
use super::input::Input;
use super::status::{FileFailure, Status};
use crate::render::{Overlay, picture, save};
use crate::search::{Control, diagnose};

pub(super) fn run(args: &RenderArgs) -> anyhow::Result<Status> {
    let (input, control) = (
        Input::read(&args.file, &args.reading)?,
        Control::new(args.budget.max_memory),
    );
    let maze = &input.parsed.maze;
    let svg = match (!args.no_route)
        .then(|| input.solve(&control))
        .transpose()?
    {
        None => picture(maze, Overlay::Nothing),
        Some(Some(route)) => picture(maze, Overlay::Route(&route)),
        Some(None) => {
            let why = maze
                .initial_state()
                .map_err(Into::into)
                .and_then(|start| diagnose(maze, start, &control));
            picture(
                maze,
                Overlay::NoRoute(&why.map_err(|error| FileFailure::solving(&input.name, error))?),
            )
        }
    };
    match args.out.as_deref().filter(|&out| out != Path::new("-")) {
        None => io::stdout().lock().write_all(svg.as_bytes())?,
        Some(out) => save(out, &svg)?,
    }
    Ok(Status::Answered)
}
