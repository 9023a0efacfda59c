//! `keymaze convert`.

use anyhow::bail;

use super::args::ConvertArgs;
use super::input::Input;
use super::status::{Status, print};
use crate::maze::KeySet;
use crate::words::say;
use crate::{agreement, format};

pub(super) fn run(args: &ConvertArgs) -> anyhow::Result<Status> {
    let Input { name, parsed, .. } =
        Input::read(&args.file, args.reading.options(), agreement::as_written)?;
    let mut untitled = parsed.maze.clone();
    untitled.settings.title.clear();
    untitled.settings.decoys = KeySet::default();
    let maze = if args.drop_title {
        &untitled
    } else {
        &parsed.maze
    };
    match format::write(maze, args.to) {
        Ok(text) => print(text),
        Err(misfit) if format::write(&untitled, args.to).is_ok() => {
            let misfit = misfit.to_string();
            bail!(say!("cli-drop-title", file = name, misfit = misfit))
        }
        Err(misfit) => bail!("{name}: {misfit}"),
    }
}
