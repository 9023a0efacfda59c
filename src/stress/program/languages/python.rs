//! Python, and PyPy.

use std::io;
use std::path::Path;

use super::super::Unprepared;
use super::super::build::{Built, Compiler, Workshop, first_that_works, words};
use super::super::harness::{Harness, blanked, pattern};
use super::SourceLanguage;
use super::companions::PYTHON_MODULES;
use super::recorder::{Crash, Recorder, numbers_after};
use crate::format::Site;
use crate::mistakes::Language;
use crate::platform::Platform;
use crate::words::say;

pub(super) const PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    extensions: &["py"],
    commands: &["python", "py"],
    interpreter: Some(|platform| platform.pythons()[0]),
    has_pypy_instead: true,
    build,
    linking: PYTHON_MODULES,
    recorder: Some(Recorder {
        build: build_recording,
        crash,
    }),
    run_flags: |_| Vec::new(),
    seconds: |seconds| 3 * seconds + 2,
    memory_mib: |mib| 2 * mib + 32,
    out_of_memory: &["MemoryError"],
    listing: Some(Language::Python),
    log_line: Some(|names| format!("print({}, file=__import__('sys').stderr)", names.join(", "))),
};

/// Known only from a command, as a `.py` file is run by Python.
pub(super) const PYPY: SourceLanguage = SourceLanguage {
    name: "PyPy",
    extensions: &[],
    commands: &["pypy"],
    has_pypy_instead: false,
    memory_mib: |mib| 2 * mib + 128,
    ..PYTHON
};

const COMMENT_OR_STRING: &str =
    r#"(?s)#[^\n]*|""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const READS_INPUT: &str = r"\bstdin\b|\bfileinput\b|\binput\s*\(|\bopen\s*\(\s*0";

/// Written out of habit even where nothing is read.
const QUICK_INPUT: &str =
    r"(?m)\binput\s*=\s*(sys\.)?stdin\.readline\s*$|\bfrom\s+sys\s+import\b.*";

const USES_SORTED_CONTAINERS: &str = r"\bsortedcontainers\b|\bSorted(List|KeyList|Dict|Set)\b";
const HAS_OWN_CONTAINER: &str = r"\bclass\s+Sorted";
const SORTED_CONTAINERS: &str = "from sortedcontainers import *";

/// Python 2 refuses these flags.
const NAME_ITSELF: &[&str] = &["-X", "utf8", "-c", "import sys; print(sys.executable)"];
const CHECK_SYNTAX: &str = "\
import sys
sys.tracebacklimit = 0
compile(open('Main.py', 'rb').read(), 'Main.py', 'exec')";

const CHECK_HOOKS: &str = "import keymaze_record; keymaze_record.check()";
const RECORDER: [(&str, &str); 6] = [
    (
        "keymaze_events.py",
        include_str!("recorders/keymaze_events.py"),
    ),
    (
        "keymaze_lines.py",
        include_str!("recorders/keymaze_lines.py"),
    ),
    (
        "keymaze_queues.py",
        include_str!("recorders/keymaze_queues.py"),
    ),
    (
        "keymaze_record.py",
        include_str!("recorders/keymaze_record.py"),
    ),
    (
        "keymaze_rewrite.py",
        include_str!("recorders/keymaze_rewrite.py"),
    ),
    (
        "keymaze_rewrite_lines.py",
        include_str!("recorders/keymaze_rewrite_lines.py"),
    ),
];

fn build(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    // The copy is UTF-8, whatever a `coding:` comment in the first two lines says.
    let mut copy = String::new();
    for (index, line) in source.split_inclusive('\n').enumerate() {
        if index < 2 && line.trim_start().starts_with('#') && line.contains("coding") {
            copy += "#\n";
        } else {
            copy += line;
        }
    }
    workshop.write_copy("Main.py", &copy)?;
    let python = interpreter(workshop)?;
    let names = [python.as_str()];
    let checker = Compiler {
        check: NAME_ITSELF,
        ..Compiler::named(&names)
    };
    workshop.compile(checker, &["-X", "utf8", "-W", "ignore", "-c", CHECK_SYNTAX])?;
    let code = blanked(COMMENT_OR_STRING, source);
    let harness = workshop.harness.filter(|&it| is_bare(&code, it));
    let mut entry = "Main.py";
    if let Some(harness) = harness {
        entry = "harness.py";
        let supplied = match workshop.site {
            Site::LeetCode => include_str!("harnesses/python-leetcode.txt")
                .replace("@LIBRARY@", library_import(workshop, &python, &code)?),
            Site::Boj | Site::Programmers | Site::Other => String::new(),
        };
        let call = harness.call("grid", "k");
        let text = include_str!("harnesses/python.txt")
            .replace(
                "@CALL@",
                &format!("{}{call}", harness.receiver("Solution().")),
            )
            .replace("@SUPPLIED@", &supplied);
        workshop.write(entry, &text)?;
    }
    Ok(Built {
        words: words(&[&python, "-X", "utf8", "-W", "ignore", entry]),
        has_harness: harness.is_some(),
        ..Built::default()
    })
}

fn build_recording(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    let mut built = build(workshop, source)?;
    for (name, text) in RECORDER {
        workshop.write(name, text)?;
    }
    // A fault in putting the hooks in must not pass for a crash of the program.
    workshop.run_tool(&built.words[0], &["-X", "utf8", "-c", CHECK_HOOKS])?;
    let entry = built.words.len() - 1;
    built.words.insert(entry, "keymaze_record.py".into());
    Ok(built)
}

/// A traceback ends with the innermost call, and then the exception.
fn crash<'a>(errors: &'a str, file: &str) -> Crash<'a> {
    let line = numbers_after(&format!("File \"{file}\", line "), errors).pop();
    let message = line.and(errors.trim_end().lines().last());
    Crash { line, message }
}

/// The path of the interpreter itself, which starts faster than a wrapper of it.
fn interpreter(workshop: &Workshop) -> Result<String, Unprepared> {
    first_that_works(&Platform::THIS.pythons(), |name| {
        let output = workshop.run_tool(name, NAME_ITSELF)?.output;
        // A wrapper may print something of its own first, or exit happily with no Python behind it.
        match output.trim().lines().last() {
            Some(path) if Path::new(path).exists() => Ok(path.into()),
            Some(_) | None => {
                let error = io::Error::other(say!("running-not-python"));
                Err(Unprepared::BrokenCompiler(name.into(), error))
            }
        }
    })
}

/// LeetCode has one library that does not come with Python.
fn library_import(
    workshop: &Workshop,
    python: &str,
    code: &str,
) -> Result<&'static str, Unprepared> {
    if !pattern(USES_SORTED_CONTAINERS).is_match(code) || pattern(HAS_OWN_CONTAINER).is_match(code)
    {
        return Ok("");
    }
    match workshop.run_tool(python, &["-c", SORTED_CONTAINERS]) {
        Err(Unprepared::BrokenCompiler(..)) => Err(Unprepared::UnlikeJudge(say!(
            "running-no-sorted-containers"
        ))),
        tried => tried.map(|_| SORTED_CONTAINERS),
    }
}

/// `code` has no comments or strings.
fn is_bare(code: &str, harness: Harness) -> bool {
    let definition = format!(
        r"\bclass\s+Solution\b|\b(def\s+{0}\b|{0}\s*=\s*lambda\b)",
        harness.method
    );
    pattern(&definition).is_match(code)
        && !pattern(READS_INPUT).is_match(&blanked(QUICK_INPUT, code))
}
