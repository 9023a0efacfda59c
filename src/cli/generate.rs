//! `keymaze generate`.

use super::args::GenerateArgs;
use super::status::{Status, print, tell};
use crate::generate::{Limits, Style, puzzle};
use crate::words::say;

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Status> {
    let request = args.request(Style::Corridors);
    let text = Limits::of(request.format).input(&puzzle(&request)?)?;
    if args.seed.is_none() {
        tell(say!("cli-seed", seed = request.seed));
    }
    print(text)
}
