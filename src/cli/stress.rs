//! `keymaze stress`.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};

use super::args::StressArgs;
use super::counterexample;
use super::progress::Progress;
use super::status::{Status, exit_by_signal};
use crate::format::printable_path;
use crate::generate::fresh_seed;
use crate::maze::count_of;
use crate::stress::{Halt, Hunt, Program, Reply, Stage, Tester};

/// Shrinking may take this many time limits, or this long if that is more.
const SHRINKING_TIMEOUTS: u32 = 24;
const SHRINKING_TIME: Duration = Duration::from_secs(120);

struct Watched {
    program: Program,
    progress: Progress,
    count: usize,
    runs: usize,
}

impl Tester for Watched {
    fn ask(&mut self, input: &str) -> Result<Reply, Halt> {
        self.runs += 1;
        self.program.run(input)
    }

    fn proceed(&mut self, stage: Stage) -> Result<(), Halt> {
        self.progress.show(&match stage {
            Stage::Searching { passed } => format!("case {} of {}", passed + 1, self.count),
            Stage::Shrinking { best } => {
                let (verdict, maze) = (best.verdict.name(), &best.case.maze);
                format!(
                    "{verdict}; shrinking: {}x{} after {} runs (Ctrl-C settles for it)",
                    maze.rows(),
                    maze.cols(),
                    self.runs
                )
            }
        });
        self.program.check_signals()
    }
}

pub(super) fn run(args: &StressArgs) -> anyhow::Result<Status> {
    let (name, arguments) = args
        .command
        .split_first()
        .context("name the program to test after --")?;
    let folder = args
        .out
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    ensure!(
        folder.is_dir() && !args.out.is_dir(),
        "--out {} is not a place for a file",
        printable_path(&args.out)
    );
    let shrinking_time = SHRINKING_TIME.max(args.timeout * SHRINKING_TIMEOUTS);
    let hunt = Hunt {
        format: args.format,
        count: args.count,
        seed: args.seed.unwrap_or_else(fresh_seed),
        shrinking_time,
    };

    let program = Program::new(name.clone(), arguments.to_vec(), args.timeout)?;
    let outcome = hunt.run(&mut Watched {
        program,
        progress: Progress::new(),
        count: args.count,
        runs: 0,
    });
    match outcome {
        Ok(None) => {
            let passed = count_of(hunt.count, "case");
            writeln!(
                io::stdout(),
                "All passed: {passed} of {} (seed {}).",
                hunt.format,
                hunt.seed
            )?;
            Ok(Status::Answered)
        }
        Ok(Some(finding)) => {
            // A reader that has gone does not make the failure any less of one.
            let _ = io::stdout()
                .write_all(counterexample::save_and_describe(&finding, &hunt, args)?.as_bytes());
            if let Some(Halt::Interrupted(signal)) = finding.halt {
                exit_by_signal(signal);
            }
            Ok(Status::FoundFailure)
        }
        Err(Halt::Interrupted(signal)) => exit_by_signal(signal),
        Err(Halt::CannotRun(error)) => Err(cannot_run(Path::new(name), &error)),
        Err(Halt::OutOfTime) => Err(anyhow!("testing ran out of time")),
    }
}

fn cannot_run(program: &Path, error: &io::Error) -> anyhow::Error {
    let name = printable_path(program);
    let advice = match program.extension().and_then(|extension| extension.to_str()) {
        _ if name.contains(' ') && !program.exists() => {
            "; there is no shell, so give each word as its own argument".into()
        }
        Some("py") => format!("; try `python3 {name}`"),
        Some("c" | "cc" | "cpp" | "java" | "rs") => {
            "; compile it first, and name the result".into()
        }
        _ if program.is_file() && program.components().count() == 1 => format!("; try `./{name}`"),
        _ => String::new(),
    };
    anyhow!("cannot run `{name}`: {error}{advice}")
}
