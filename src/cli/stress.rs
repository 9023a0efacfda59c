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

use crate::stress::{
    Allowance, Halt, Hunt, Program, Reply, Stage, Submission, Tester, judge_limits,
};
use crate::words::say;

/// Shrinking may take this many time limits, or this long if that is more.
const SHRINKING_TIMEOUTS: u32 = 24;
const SHRINKING_TIME: Duration = Duration::from_secs(120);

struct Watched {
    program: Program,
    allowance: Allowance,
    progress: Progress,
    count: usize,
    runs: usize,
}

impl Tester for Watched {
    fn ask(&mut self, input: &str) -> Result<Reply, Halt> {
        self.runs += 1;
        Ok(self.program.run(input, self.allowance)?.reply)
    }

    fn proceed(&mut self, stage: Stage) -> Result<(), Halt> {
        self.progress.show(|| match stage {
            Stage::Searching { passed } => {
                say!("stress-searching", number = passed + 1, count = self.count)
            }
            Stage::Shrinking { best } => say!(
                "stress-shrinking",
                verdict = best.verdict.name(),
                size = counterexample::size(&best.case.maze),
                runs = self.runs
            ),
        });
        self.program.check_signals()
    }
}

pub(super) fn run(args: &StressArgs) -> anyhow::Result<Status> {
    let name = args
        .command
        .first()
        .with_context(|| say!("stress-no-program"))?;
    let folder = args
        .out
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    ensure!(
        folder.is_dir() && !args.out.is_dir(),
        say!("stress-bad-out", path = printable_path(&args.out))
    );
    let shrinking_time = SHRINKING_TIME.max(args.timeout * SHRINKING_TIMEOUTS);
    let hunt = Hunt {
        format: args.format,
        count: args.count,
        seed: args.seed.unwrap_or_else(fresh_seed),
        shrinking_time,
    };

    let program = Program::prepare(&Submission::Command(args.command.clone()), args.format)?;
    let allowance = Allowance {
        time: args.timeout,
        memory_mib: judge_limits(args.format, program.language())
            .map_or(1024, |limits| limits.memory_mib),
    };
    let outcome = hunt.run(&mut Watched {
        program,
        allowance,
        progress: Progress::new(),
        count: args.count,
        runs: 0,
    });
    match outcome {
        Ok(None) => {
            let passed = say!(
                "stress-all-passed",
                count = hunt.count,
                format = hunt.format,
                seed = hunt.seed
            );
            writeln!(io::stdout(), "{passed}")?;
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
        Err(Halt::OutOfTime) => Err(anyhow!(say!("stress-out-of-time"))),
    }
}

fn cannot_run(program: &Path, error: &io::Error) -> anyhow::Error {
    let name = printable_path(program);
    let error = error.to_string();
    anyhow!(match advice(program) {
        Some(advice) => say!(
            "stress-cannot-run-so",
            program = name,
            error = error,
            advice = advice
        ),
        None => say!("stress-cannot-run", program = name, error = error),
    })
}

/// The likely mend for a program that does not start.
fn advice(program: &Path) -> Option<String> {
    let name = printable_path(program);
    let extension = program.extension().and_then(|extension| extension.to_str());
    if name.contains(' ') && !program.exists() {
        Some(say!("stress-no-shell"))
    } else if extension == Some("py") {
        Some(say!("stress-try", command = format!("python3 {name}")))
    } else if matches!(extension, Some("c" | "cc" | "cpp" | "java" | "rs")) {
        Some(say!("stress-compile-first"))
    } else if program.is_file() && program.components().count() == 1 {
        Some(say!("stress-try", command = format!("./{name}")))
    } else {
        None
    }
}
