//! `keymaze generate`.

use std::io::{self, Write};

use super::args::GenerateArgs;
use super::status::{Status, say};
use crate::format;
use crate::generate::{Request, fresh_seed, puzzle};

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Status> {
    let GenerateArgs {
        format,
        size,
        keys,
        items,
        style,
        ..
    } = *args;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let text = format::write(
        &puzzle(&Request {
            format,
            size,
            keys,
            items,
            style,
            seed,
        })?,
        format,
    )?;
    if args.seed.is_none() {
        say(format_args!("seed {seed}"));
    }
    io::stdout().lock().write_all(text.as_bytes())?;
    Ok(Status::Answered)
}
