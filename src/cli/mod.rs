//! Arguments and subcommands.

mod args;
mod convert;
mod explain;
mod input;
mod json;
mod progress;
mod solve;
mod status;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Subcommand};
use status::Status;

/// Runs the command line.
pub fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(status::report).into()
}

fn run(arguments: Arguments) -> anyhow::Result<Status> {
    match arguments.subcommand {
        Subcommand::Solve(args) => solve::run(&args),
        Subcommand::Convert(args) => convert::run(&args),
    }
}
