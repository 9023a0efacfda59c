//! `keymaze play`.

use anyhow::ensure;

use super::args::PlayArgs;
use super::playground::{has_terminal, over_the_sample};
use super::status::{FileFailure, Status, tell};
use crate::format::printable_path;
use crate::levels;
use crate::tui::Welcome;
use crate::words::say;

pub(super) fn run(args: &PlayArgs) -> anyhow::Result<Status> {
    let pack = match &args.levels {
        None => levels::built_in(),
        Some(path) => {
            let name = printable_path(path);
            let pack = levels::read(path, args.reading.options())
                .map_err(|error| FileFailure::reading(&name, &error))?;
            pack.left_out.iter().for_each(tell);
            ensure!(!pack.levels.is_empty(), say!("levels-none", name = name));
            pack
        }
    };
    ensure!(has_terminal(), say!("levels-need-terminal"));
    over_the_sample(Welcome::Levels(pack), &args.display)
}
