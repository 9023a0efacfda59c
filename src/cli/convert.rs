//! `keymaze convert`.

use std::io::{self, Write};

use anyhow::anyhow;

use super::args::ConvertArgs;
use super::input::Input;
use super::status::Status;
use crate::format;

pub(super) fn run(args: &ConvertArgs) -> anyhow::Result<Status> {
    let Input { name, parsed } = Input::read(&args.file, &args.reading)?;
    let mut untitled = parsed.maze.clone();
    untitled.settings.title.clear();
    let text = format::write(
        if args.drop_title {
            &untitled
        } else {
            &parsed.maze
        },
        args.to,
    )
    .map_err(|misfit| {
        let way_out = if format::write(&untitled, args.to).is_ok() {
            "; add --drop-title to leave it out"
        } else {
            ""
        };
        anyhow!("{name}: {misfit}{way_out}")
    })?;
    io::stdout().lock().write_all(text.as_bytes())?;
    Ok(Status::Answered)
}
