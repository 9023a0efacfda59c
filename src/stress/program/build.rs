//! Turns a source file into a command, in a temporary folder, as the judge would.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use super::harness::{self, Harness};
use super::java::{self, Outline};
use super::keeper::Ending;
use super::launch::{Launch, Ran};
use super::{Allowance, SourceLanguage, Unprepared};
use crate::format::{Format, decode, printable};
use crate::platform::Platform;
use crate::stress::Halt;
use crate::words::say;

const COMPILING: Allowance = Allowance {
    time: Duration::from_secs(60),
    memory_mib: 2048,
};
const LARGEST_SOURCE_MIB: usize = 4;
/// The first error is the one to mend; the rest often follow from it.
const ERROR_LINES: usize = 20;
const ERROR_COLUMNS: usize = 200;

/// Checks the syntax, and names the interpreter itself, which starts faster than a wrapper of it.
const PYTHON_CHECK: &str = "\
import sys
sys.tracebacklimit = 0
compile(open('Main.py', 'rb').read(), 'Main.py', 'exec')
print(sys.executable)";

/// Returns the command that runs the result.
pub(super) fn build(
    path: &Path,
    language: SourceLanguage,
    format: Format,
    folder: &Path,
) -> Result<Vec<OsString>, Unprepared> {
    let source = read(path)?;
    let harness = Harness::needed(format, language, &source);
    let workshop = Workshop { folder };
    match language {
        SourceLanguage::Python | SourceLanguage::PyPy => workshop.python(&source, harness),
        SourceLanguage::Java => workshop.java(&source, harness),
        SourceLanguage::C => {
            workshop.write("Main.c", &source)?;
            workshop.native(
                &["gcc", "clang"],
                "Main.c -std=gnu11 -O2 -DONLINE_JUDGE -lm",
            )
        }
        SourceLanguage::Cpp => workshop.cpp(&source, harness),
        SourceLanguage::Rust => {
            workshop.write("Main.rs", &source)?;
            workshop.native(&["rustc"], "Main.rs --edition 2021 -O -A warnings")
        }
    }
}

/// The text, whatever encoding it was saved in.
fn read(path: &Path) -> Result<String, Unprepared> {
    let most = LARGEST_SOURCE_MIB << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Unprepared::Unreadable(path.into(), error))?;
    if bytes.len() > most {
        let reason = say!("running-too-long", mib = LARGEST_SOURCE_MIB);
        return Err(Unprepared::CompileError(reason));
    }
    match decode(&bytes) {
        Ok(text) => Ok(text.into_owned()),
        Err(_) => Err(Unprepared::CompileError(say!("running-not-text"))),
    }
}

struct Workshop<'a> {
    folder: &'a Path,
}

impl Workshop<'_> {
    fn python(&self, source: &str, harness: Option<Harness>) -> Result<Vec<OsString>, Unprepared> {
        // The copy is UTF-8, whatever a `coding:` comment in the first two lines says.
        let mut copy = String::new();
        for (index, line) in source.split_inclusive('\n').enumerate() {
            if index < 2 && line.trim_start().starts_with('#') && line.contains("coding") {
                copy += "#\n";
            } else {
                copy += line;
            }
        }
        self.write("Main.py", &copy)?;
        let names = Platform::THIS.pythons();
        let interpreter = self.compile(&names, &["-X", "utf8", "-c", PYTHON_CHECK])?;
        let mut entry = "Main.py";
        if let Some(harness) = harness {
            entry = "harness.py";
            self.write(entry, &harness.python())?;
        }
        Ok(words(&[
            interpreter.trim(),
            "-X",
            "utf8",
            "-W",
            "ignore",
            entry,
        ]))
    }

    fn cpp(&self, source: &str, harness: Option<Harness>) -> Result<Vec<OsString>, Unprepared> {
        match harness {
            Some(harness) => self.write("Main.cpp", &harness.cpp(source))?,
            None => self.write("Main.cpp", source)?,
        }
        let under = |standard: &str| {
            let flags = format!("Main.cpp -std={standard} -O2 -DONLINE_JUDGE -lm");
            self.native(&["g++", "clang++"], &flags)
        };
        // The judge offers both, and each refuses some programs that the other takes.
        match under("gnu++17") {
            Err(Unprepared::CompileError(first)) if first.contains("error") => {
                match under("gnu++20") {
                    // An old compiler refuses the flag, which says nothing about the source.
                    Err(Unprepared::CompileError(second)) if !second.contains("Main.cpp") => {
                        Err(Unprepared::CompileError(first))
                    }
                    built => built,
                }
            }
            built => built,
        }
    }

    fn java(&self, source: &str, harness: Option<Harness>) -> Result<Vec<OsString>, Unprepared> {
        let source = match harness {
            Some(harness) => harness.java(source),
            None => source.into(),
        };
        let outline = Outline::of(&harness::bare_code(&source));
        let file = outline.file_name();
        self.write(&file, &source)?;
        let mut flags = java::COMPILER_FLAGS.to_vec();
        flags.push(&file);
        self.compile(&["javac"], &flags)?;
        let class = outline
            .main_class()
            .ok_or_else(|| Unprepared::CompileError(say!("running-no-main")))?;
        Ok(words(&["java", "-cp", ".", &class]))
    }

    fn native(&self, compilers: &[&'static str], flags: &str) -> Result<Vec<OsString>, Unprepared> {
        let binary = format!("Main{EXE_SUFFIX}");
        let mut flags: Vec<&str> = flags.split(' ').collect();
        flags.extend(["-o", &binary]);
        if compilers != ["rustc"] {
            // Warnings would push the first error out of sight.
            flags.push("-w");
            if Platform::THIS == Platform::Windows {
                // There a program has only 2 MiB of stack, unless it is linked with more.
                flags.push("-Wl,--stack=268435456");
            }
        }
        self.compile(compilers, &flags)?;
        Ok(vec![self.folder.join(&binary).into()])
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Unprepared> {
        fs::write(self.folder.join(name), text).map_err(Unprepared::UnusableFolder)
    }

    /// Runs the first of `compilers` that is installed, and returns what it printed.
    fn compile(&self, compilers: &[&'static str], flags: &[&str]) -> Result<String, Unprepared> {
        for &compiler in compilers {
            let ran = match self.run(compiler, flags) {
                Ok(ran) => ran,
                Err(Halt::Interrupted(signal)) => return Err(Unprepared::Interrupted(signal)),
                Err(Halt::CannotRun(error)) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(Unprepared::BrokenCompiler(compiler, error));
                }
                Err(_) => continue,
            };
            return Err(Unprepared::CompileError(match ran.report.ending {
                Ending::Succeeded => return Ok(ran.output),
                Ending::Failed(_) if ran.errors.contains("No space left on device") => {
                    let full = io::ErrorKind::StorageFull.into();
                    return Err(Unprepared::UnusableFolder(full));
                }
                Ending::Failed(how) if ran.errors.trim().is_empty() => {
                    return Err(Unprepared::BrokenCompiler(
                        compiler,
                        io::Error::other(how.to_string()),
                    ));
                }
                Ending::Failed(_) if self.is_broken(compiler) => {
                    let error = io::Error::other(first_lines(&ran.errors));
                    return Err(Unprepared::BrokenCompiler(compiler, error));
                }
                Ending::Failed(_) => first_lines(&ran.errors),
                Ending::OutOfTime => say!(
                    "running-compile-too-slow",
                    seconds = COMPILING.time.as_secs() as usize
                ),
                Ending::OutOfMemory => {
                    say!("running-compile-too-large", mib = COMPILING.memory_mib)
                }
            }));
        }
        Err(Unprepared::MissingCompiler(compilers[0]))
    }

    /// A version manager leaves a command in place even when nothing is installed behind it.
    fn is_broken(&self, compiler: &str) -> bool {
        let flag = if compiler == "javac" {
            "-version"
        } else {
            "--version"
        };
        self.run(compiler, &[flag])
            .is_ok_and(|ran| matches!(ran.report.ending, Ending::Failed(_)))
    }

    fn run(&self, compiler: &str, flags: &[&str]) -> Result<Ran, Halt> {
        let launch = Launch {
            words: &words(&[&[compiler], flags].concat()),
            folder: self.folder,
            runs_in_folder: true,
            allowance: COMPILING,
        };
        launch.run("")
    }
}

fn words(words: &[&str]) -> Vec<OsString> {
    words.iter().map(OsString::from).collect()
}

fn first_lines(errors: &str) -> String {
    let lines: Vec<String> = errors
        .trim_end()
        .lines()
        .take(ERROR_LINES)
        .map(|line| printable(&line.chars().take(ERROR_COLUMNS).collect::<String>()))
        .collect();
    lines.join("\n")
}
