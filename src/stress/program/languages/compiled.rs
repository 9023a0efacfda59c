//! The languages that compile to machine code: C, C++ and Rust.

use std::env::consts::EXE_SUFFIX;

use super::super::Unprepared::{self, CompileError};
use super::super::build::{Built, Compiler, Workshop};
use super::super::harness::{bare_code, pattern};
use super::super::{diagnostics, sanitizer};
use super::SourceLanguage;
use super::companions::{RUST_MODULES, UNITS};
use super::cpp_stand_ins::with_stand_ins;
use super::recorder::{Crash, Recorder, numbers_after};
use crate::format::Site;
use crate::mistakes::Language;
use crate::platform::Platform;
use crate::words::say;

pub(super) const CPP: SourceLanguage = SourceLanguage {
    name: "C++",
    extensions: &["cpp", "cc", "cxx"],
    commands: &[],
    interpreter: None,
    has_pypy_instead: false,
    build: build_cpp,
    linking: UNITS,
    recorder: Some(Recorder {
        build: build_recording_cpp,
        crash,
    }),
    run_flags: |_| Vec::new(),
    seconds: |seconds| seconds,
    memory_mib: |mib| mib,
    out_of_memory: &["bad_alloc"],
    listing: Some(Language::Cpp),
    log_line: Some(|names| {
        let pattern = vec!["%d"; names.len()].join(" ");
        format!("fprintf(stderr, \"{pattern}\\n\", {});", names.join(", "))
    }),
};

pub(super) const C: SourceLanguage = SourceLanguage {
    name: "C",
    extensions: &["c"],
    build: build_c,
    recorder: None,
    out_of_memory: &[],
    ..CPP
};

pub(super) const RUST: SourceLanguage = SourceLanguage {
    name: "Rust",
    extensions: &["rs"],
    build: |workshop, source| {
        workshop.write_copy("Main.rs", source)?;
        let flags = ["--edition", "2021", "-O", "-A", "warnings"];
        binary(workshop, Compiler::named(&["rustc"]), &flags)
    },
    linking: RUST_MODULES,
    out_of_memory: &["memory allocation of"],
    recorder: None,
    listing: None,
    log_line: None,
    ..CPP
};

const GCC: Compiler = Compiler::named(&["gcc", "clang"]);
const GPP: Compiler = Compiler::named(&["g++", "clang++"]);
/// Without those that right solutions set off all the time.
const WARNINGS: &str = "-Wall -Wempty-body -Wno-sign-compare -Wno-char-subscripts -Wno-comment \
    -Wno-unused-variable -Wno-unused-but-set-variable -Wno-unused-function -Wno-unused-result \
    -Wno-unknown-pragmas -Wno-deprecated-declarations";
const EMPTY_PROGRAM: &str = "int main(void) { return 0; }\n";
const READS_INPUT: &str = r"\b(cin|stdin|f?scanf\w*|getchar\w*|f?gets|f?read|[io]?fstream)\b";

fn build_c(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    // Of the judges that call a function, only this one's way of passing a grid to C is known.
    let is_called = workshop.site == Site::Programmers;
    let harness = workshop
        .harness
        .filter(|it| is_called && it.suits(source, READS_INPUT));
    let whole = match harness {
        Some(harness) => {
            let grid = if harness.has_strings {
                "keymaze_strings, keymaze_rows"
            } else {
                "keymaze_numbers, keymaze_rows, keymaze_cols"
            };
            include_str!("harnesses/c.txt")
                .replace("@CALL@", &harness.call(grid, ""))
                .replace("@SOURCE@", source)
        }
        None => source.into(),
    };
    workshop.write_copy("Main.c", &whole)?;
    let flags = [vec!["-std=gnu11"], judge_flags(workshop, GCC)?].concat();
    gcc_or_clang(workshop, GCC, &flags)
}

fn build_cpp(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    let harness = workshop.harness.filter(|it| it.suits(source, READS_INPUT));
    let supplied = match workshop.site {
        Site::LeetCode => "#include <bits/stdc++.h>\nusing namespace std;",
        Site::Boj | Site::Programmers | Site::Other => "",
    };
    let whole = match harness {
        Some(harness) => {
            let object = harness.receiver("(new Solution())->");
            let call = harness.call("grid", "keymaze::last_number(input)");
            include_str!("harnesses/cpp.txt")
                .replace("@SUPPLIED@", supplied)
                .replace("@READ@", harness.grid_reader())
                .replace("@CALL@", &format!("{object}{call}"))
                .replace("@SOURCE@", source)
        }
        None => source.into(),
    };
    workshop.write_copy("Main.cpp", &whole)?;
    // This folder is searched last, so a compiler that has the header uses its own.
    workshop.write(
        "supplied/bits/stdc++.h",
        include_str!("harnesses/stdc++.txt"),
    )?;
    let mut flags = vec!["-idirafter", "supplied"];
    flags.extend(judge_flags(workshop, GPP)?);
    let built = match workshop.site {
        Site::LeetCode => as_leetcode_does(workshop, source, flags),
        Site::Boj | Site::Programmers | Site::Other => in_either_standard(workshop, &flags),
    }?;
    Ok(Built {
        has_harness: harness.is_some(),
        ..built
    })
}

fn build_recording_cpp(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    workshop.write(
        "keymaze_record.h",
        include_str!("recorders/keymaze_record.h"),
    )?;
    build_cpp(workshop, &with_stand_ins(source))
}

/// Only the sanitizer tells where a program crashed.
fn crash<'a>(errors: &'a str, file: &str) -> Crash<'a> {
    Crash {
        line: numbers_after(&format!("\n  {file}:"), errors)
            .first()
            .copied(),
        message: None,
    }
}

/// The judge offers both C++17 and C++20, and each refuses some programs that the other takes.
fn in_either_standard(workshop: &Workshop, flags: &[&str]) -> Result<Built, Unprepared> {
    let with = |standard| gcc_or_clang(workshop, GPP, &[flags, &[standard]].concat());
    match with("-std=gnu++17") {
        Err(CompileError(first)) if first.contains("error") => match with("-std=gnu++20") {
            // An old compiler refuses the flag, which says nothing about the source.
            Err(CompileError(second)) if !second.contains("Main.cpp") => Err(CompileError(first)),
            built => built,
        },
        built => built,
    }
}

fn as_leetcode_does(
    workshop: &Workshop,
    source: &str,
    mut flags: Vec<&str>,
) -> Result<Built, Unprepared> {
    // More compilers know C++23 and C++20 by these names than by their years.
    for standard in ["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"] {
        if works(workshop, GPP, &[standard], EMPTY_PROGRAM)? {
            flags.push(standard);
            break;
        }
    }
    // Solutions there often write a recursive lambda this way, which needs GCC 14 or Clang 18.
    let lambda = "int main() { return [](this auto&&) { return 0; }(); }\n";
    if pattern(r"\(\s*this\s+(const\s+)?auto\b").is_match(&bare_code(source))
        && !works(workshop, GPP, &flags, lambda)?
    {
        return Err(Unprepared::UnlikeJudge(say!("running-old-compiler")));
    }
    let is_sanitized = works(workshop, GPP, &sanitizer::flags(), EMPTY_PROGRAM)?;
    if is_sanitized {
        flags.extend(sanitizer::flags());
    }
    Ok(Built {
        is_sanitized,
        ..gcc_or_clang(workshop, GPP, &flags)?
    })
}

fn judge_flags(workshop: &Workshop, compiler: Compiler) -> Result<Vec<&'static str>, Unprepared> {
    let mut flags = vec!["-O2", "-DONLINE_JUDGE", "-lm"];
    if workshop.site == Site::Boj {
        flags.push("-DBOJ");
        // macOS cannot, and some Linux systems lack the libraries.
        if works(workshop, compiler, &["-static", "-lm"], EMPTY_PROGRAM)? {
            flags.push("-static");
        }
    }
    if Platform::THIS == Platform::Windows {
        // There a program has only 2 MiB of stack, unless it is linked with more.
        flags.push("-Wl,--stack=268435456");
    }
    Ok(flags)
}

/// Whether a program that is known to be right can be built with these flags, and then runs.
fn works(
    workshop: &Workshop,
    compiler: Compiler,
    flags: &[&str],
    program: &str,
) -> Result<bool, Unprepared> {
    // `g++` and `clang++` take a `.c` file for C++.
    workshop.write("trial.c", program)?;
    let binary = format!("trial{EXE_SUFFIX}");
    let tried = workshop
        .compile(compiler, &[&["trial.c", "-o", &binary], flags].concat())
        .and_then(|_| workshop.run_tool(workshop.folder.join(&binary), &[]));
    match tried {
        Ok(_) => Ok(true),
        Err(stop @ Unprepared::Interrupted(_)) => Err(stop),
        // If the compiler itself is at fault, building the solution will say so.
        Err(_) => Ok(false),
    }
}

fn gcc_or_clang(
    workshop: &Workshop,
    compiler: Compiler,
    flags: &[&str],
) -> Result<Built, Unprepared> {
    let flags: Vec<&str> = WARNINGS.split(' ').chain(flags.iter().copied()).collect();
    binary(workshop, compiler, &flags)
}

fn binary(workshop: &Workshop, compiler: Compiler, flags: &[&str]) -> Result<Built, Unprepared> {
    let binary = format!("Main{EXE_SUFFIX}");
    let mut files = vec![&*workshop.copy_name, "-o", &binary];
    files.extend(workshop.companions.iter().map(String::as_str));
    let said = workshop.compile(compiler, &[&files[..], flags].concat())?;
    Ok(Built {
        words: vec![workshop.folder.join(&binary).into()],
        warnings: diagnostics::warnings(&said, &workshop.copy_name),
        ..Built::default()
    })
}
