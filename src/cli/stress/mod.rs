//! `keymaze stress`.

mod advice;
mod cause;
pub(crate) mod checklist;
mod class;
mod class_table;
mod counterexample;
mod files;
mod grading;
mod handouts;
mod labels;
mod method;
mod own_search;
mod report;
mod saving;
mod score;
mod sources;
mod table;
mod with_progress;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::args::StressArgs;
use super::status::{Status, exit_by_signal, tell};
use crate::format::{printable, printable_path};
use crate::generate::fresh_seed;
use crate::stress::{Depth, SkillResult, TestSuite};
use crate::words::{Lang, say};
use grading::{Exam, Grade, Grading};
use handouts::{FileNames, Handouts};
use report::Report;
use saving::Saver;
use sources::Named;

const USUAL_OUT: &str = "counterexample.txt";

pub(super) fn run(args: &StressArgs) -> anyhow::Result<Status> {
    let mut named = sources::named(args)?;
    let out = out_of(args);
    let folder = out
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    ensure!(
        folder.is_dir() && !out.is_dir(),
        say!("stress-bad-out", path = printable_path(out))
    );
    let mut given = Vec::new();
    // From here on a file is listed once for each case in it.
    for path in std::mem::take(&mut named.cases) {
        for case in sources::read_cases(&path, args.format)? {
            given.push(case);
            named.cases.push(path.clone());
        }
    }
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let depth = if args.quick {
        Depth::Quick
    } else {
        Depth::Full
    };
    let suite = TestSuite::new(args.format, seed, args.count, depth, given);

    if let Some(folder) = &args.export {
        let exported = say!(
            "stress-exported",
            count = files::export(&suite, folder)?,
            format = args.format,
            seed = seed,
            path = printable_path(folder)
        );
        if named.rows.is_empty() {
            writeln!(io::stdout(), "{exported}")?;
            return Ok(Status::Answered);
        }
        tell(exported);
    }
    let lang = Lang::current();
    if args.json || args.csv {
        // What scripts read is the same in every language, and it may quote a message.
        return Lang::English.during(|| test_all(&named, &suite, args, lang));
    }
    test_all(&named, &suite, args, lang)
}

/// `lang` is that of the reports.
fn test_all(
    named: &Named,
    suite: &TestSuite,
    args: &StressArgs,
    lang: Lang,
) -> anyhow::Result<Status> {
    let handouts = args.reports.as_deref().map(Handouts::create).transpose()?;
    let mut file_names = FileNames::default();
    let mut gradings = Vec::new();
    let mut signal = None;
    let mut saver = Saver::new(&named.cases);
    let is_for_people = !args.json && !args.csv;
    let mut printed = if args.csv {
        table::csv_header()
    } else {
        Ok(())
    };
    for row in &named.rows {
        if printed.is_err() || signal.is_some() {
            break;
        }
        let name = file_names.next(row);
        let out = if named.is_class {
            out_in_class(&name, args, handouts.as_ref())
        } else {
            Some(out_of(args).into())
        };
        let report = Report::new(suite, &named.cases);
        let shown = Some(&report).filter(|_| is_for_people && !named.is_class);
        let on_skill = |result: &SkillResult| {
            // If the reader has gone, the rest of the report finds that out too.
            let _ = shown.map(|it| it.print_row(result));
        };
        let exam = Exam {
            suite,
            timeout: args.timeout,
            out: out.as_deref(),
            shows_wrong_step: args.json || shown.is_some() || handouts.is_some(),
            on_skill: &on_skill,
        };
        match Grading::run(row, exam, &mut saver) {
            Ok(mut grading) => {
                if let Some(handouts) = &handouts {
                    let text = lang.during(|| report.whole(&grading));
                    grading.report = Some(handouts.save(&name, &text, &mut saver)?);
                }
                printed = print(&grading, shown, named, suite, args);
                signal = grading.interruption();
                gradings.push(grading);
            }
            Err(interrupted) => signal = Some(interrupted.signal),
        }
    }
    if named.is_class && is_for_people {
        let table = class_table::table(&gradings, suite, args.reports.as_deref());
        printed = writeln!(io::stdout(), "{table}");
    }
    if let Some(hint) = advice::only_one_ran(&args.command, args.format) {
        if is_for_people {
            printed = writeln!(io::stdout(), "\n{hint}");
        } else {
            tell(hint);
        }
    }
    if let Some(signal) = signal {
        exit_by_signal(signal);
    }
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        // A reader that has gone does not make a failure any less of one.
        Ok(()) | Err(_) => Ok(gradings
            .iter()
            .map(Grading::status)
            .max()
            .unwrap_or(Status::Answered)),
    }
}

/// What can be said as soon as one solution is done.
fn print(
    grading: &Grading,
    report: Option<&Report>,
    named: &Named,
    suite: &TestSuite,
    args: &StressArgs,
) -> io::Result<()> {
    match &grading.grade {
        Grade::NotRun(error) if !named.is_class => {
            tell(format_args!("keymaze: {error}"));
            return Ok(());
        }
        Grade::NotRun(error) | Grade::CompileError(error) if report.is_none() => {
            tell(format_args!("{}: {error}", printable(&grading.name)));
        }
        Grade::NotRun(_) | Grade::CompileError(_) | Grade::Passed | Grade::Failed(_) => {}
    }
    if args.json {
        table::json(grading, suite)
    } else if args.csv {
        table::csv(grading, suite)
    } else if let Some(report) = report {
        report.print_rest(grading)
    } else {
        Ok(())
    }
}

fn out_of(args: &StressArgs) -> &Path {
    args.out.as_deref().unwrap_or(Path::new(USUAL_OUT))
}

/// A class's counter-examples are saved only where they are asked for.
fn out_in_class(name: &str, args: &StressArgs, handouts: Option<&Handouts>) -> Option<PathBuf> {
    let beside_out = args.out.as_ref().map(|out| files::suffixed(out, name));
    beside_out.or_else(|| Some(handouts?.counterexample(name)))
}
