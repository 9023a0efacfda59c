//! The languages that solutions come in. All that `stress` knows of one is in its record.

mod companions;
mod compiled;
mod cpp_stand_ins;
mod java;
mod java_outline;
mod java_stand_ins;
mod javascript;
mod kotlin;
mod python;
mod recorder;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

pub(super) use companions::{Linking, Links};
pub(super) use java::TOO_OLD as JAVA_TOO_OLD;
pub(super) use recorder::Recorder;

use super::Allowance;
use super::build::Build;
use crate::format::Format;
use crate::mistakes::{Language, Rules};
use crate::platform::Platform;
use crate::words::say;

#[derive(Clone, Copy)]
pub(crate) struct SourceLanguage {
    pub name: &'static str,
    /// In lower case. Messages show the first.
    pub extensions: &'static [&'static str],
    /// The programs, without a version number, that show a command to be in this language.
    commands: &'static [&'static str],
    /// What runs a source file as it is. `None` if it has to be compiled.
    pub interpreter: Option<fn(Platform) -> &'static str>,
    /// The judge would also run the same source under PyPy.
    pub(super) has_pypy_instead: bool,
    pub(super) build: Build,
    /// Which of its files make one program.
    pub(super) linking: Linking,
    /// `None` if its programs cannot be watched as they search.
    pub(super) recorder: Option<Recorder>,
    /// The flags that go after the first word of the built command, for a memory limit in MiB.
    pub(super) run_flags: fn(usize) -> Vec<OsString>,
    /// The judge's limits for this language, from those for C++.
    seconds: fn(u64) -> u64,
    memory_mib: fn(usize) -> usize,
    /// What a program says on standard error when it is refused memory.
    pub(super) out_of_memory: &'static [&'static str],
    /// The language of the listing that its users read most easily.
    pub listing: Option<Language>,
    /// The statement that prints these variables on a line of standard error.
    log_line: Option<fn(&[&str]) -> String>,
}

impl SourceLanguage {
    pub const ALL: &[Self] = &[
        python::PYTHON,
        python::PYPY,
        compiled::C,
        compiled::CPP,
        java::JAVA,
        compiled::RUST,
        javascript::JAVASCRIPT,
        kotlin::KOTLIN,
    ];

    /// The judge allows no language more.
    pub const MOST_GENEROUS: Self = python::PYPY;

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let mut all = Self::ALL.iter().copied();
        all.find(|it| it.extensions.contains(&extension.as_str()))
    }

    pub(super) fn of_command(words: &[OsString]) -> Option<Self> {
        words.iter().find_map(|word| {
            let path = Path::new(word);
            let name = path.file_stem()?.to_str()?;
            let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
            let named = Self::ALL.iter().find(|it| it.commands.contains(&name));
            named.copied().or_else(|| Self::of_file(path))
        })
    }

    /// `.py, .c or .rs`
    pub fn listed_extensions() -> String {
        let firsts = Self::ALL.iter().filter_map(|it| it.extensions.first());
        let mut all: Vec<String> = firsts.map(|first| format!(".{first}")).collect();
        let last = all.pop().unwrap_or_default();
        say!("running-extensions", others = all.join(", "), last = last)
    }
}

/// `None` where the judge publishes none.
pub(crate) fn judge_limits(format: Format, language: Option<SourceLanguage>) -> Option<Allowance> {
    let (seconds, memory_mib) = format.description().judge.seconds_and_mib?;
    let language = language.unwrap_or(compiled::CPP);
    Some(Allowance {
        time: Duration::from_secs((language.seconds)(seconds)),
        memory_mib: (language.memory_mib)(memory_mib),
    })
}

/// The statement that writes a log for `--log`, with the names that `keymaze code` uses.
pub(crate) fn log_line(format: Format, language: Option<SourceLanguage>) -> String {
    let rules = Rules::of_format(format);
    let mut names = vec!["r", "c"];
    if rules.has_masks() {
        names.push("mask");
    } else if rules.has_breaks {
        names.push("breaks");
    } else if rules.has_jumps {
        names.push("jumps");
    } else if rules.has_switches {
        names.push("switched");
    }
    let line = match language.and_then(|it| it.log_line) {
        Some(line) => line(&names),
        None => say!("log-any-language", names = names.join(" ")),
    };
    if format.description().judge.has_one_pickup() {
        format!("{line}\n{}", say!("running-log-lever"))
    } else {
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_gets_the_limits_of_its_language() {
        for (command, seconds, memory_mib) in [
            ("./a.out", 2, 192),
            ("/usr/bin/python3.12 a.py", 8, 416),
            ("./a.py", 8, 416),
            ("env pypy3 a.py", 8, 512),
            ("node a.js", 8, 384),
            ("java.exe -cp . Main", 5, 400),
        ] {
            let words: Vec<OsString> = command.split(' ').map(OsString::from).collect();
            let time = Duration::from_secs(seconds);
            assert_eq!(
                judge_limits(Format::Boj2206, SourceLanguage::of_command(&words)),
                Some(Allowance { time, memory_mib }),
                "{command}"
            );
        }
        assert_eq!(judge_limits(Format::Leetcode864, None), None);
    }
}
