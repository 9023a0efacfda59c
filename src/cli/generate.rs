//! `keymaze generate`.

use std::io::{self, Write};

use super::args::GenerateArgs;
use super::status::{Status, tell};
use crate::generate::{Limits, Request, fresh_seed, puzzle};
use crate::words::say;

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Status> {
    let request = Request {
        format: args.format,
        size: args.size,
        keys: args.keys,
        items: args.items,
        style: args.style,
        seed: args.seed.unwrap_or_else(fresh_seed),
    };
    let text = Limits::of(args.format).input(&puzzle(&request)?)?;
    if args.seed.is_none() {
        tell(say!("cli-seed", seed = request.seed));
    }
    io::stdout().lock().write_all(text.as_bytes())?;
    Ok(Status::Answered)
}
