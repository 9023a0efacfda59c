//! Arguments and subcommands.

mod args;
mod convert;
mod explain;
mod input;
mod json;
mod playground;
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
    let Some(subcommand) = arguments.subcommand else { return playground::run(&arguments.playground) };
    match subcommand {
        Subcommand::Solve(args) => solve::run(&args),
        Subcommand::Convert(args) => convert::run(&args),
    }
}
