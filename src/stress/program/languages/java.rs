//! Java, which has to be told the file's name, the class to start, and the size of the heap.

use std::ffi::OsString;
use std::path::Path;

use super::super::Unprepared;
use super::super::build::{Built, Compiler, Workshop};
use super::super::harness::{Harness, bare_code, pattern};
use super::SourceLanguage;
use super::companions::CLASSES;
use super::java_outline::Outline;
use super::java_stand_ins::with_stand_ins;
use super::recorder::{Crash, Recorder, numbers_after};
use crate::format::Site;
use crate::mistakes::Language;
use crate::words::say;

pub(super) const JAVA: SourceLanguage = SourceLanguage {
    name: "Java",
    extensions: &["java"],
    commands: &["java"],
    interpreter: None,
    has_pypy_instead: false,
    build,
    linking: CLASSES,
    recorder: Some(Recorder {
        build: build_recording,
        crash,
    }),
    run_flags: machine_flags,
    seconds: |seconds| 2 * seconds + 1,
    memory_mib: |mib| 2 * mib + 16,
    out_of_memory: &["java.lang.OutOfMemoryError"],
    listing: Some(Language::Java),
    log_line: Some(|names| format!("System.err.println({});", names.join(" + \" \" + "))),
};

const JAVAC: Compiler = Compiler {
    check: &["-version"],
    ..Compiler::named(&["javac"])
};
const COMPILER_FLAGS: &str = "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
    -nowarn -encoding UTF-8 -cp . -d .";
const IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; import javafx.util.*; ";
const READS_INPUT: &str = r"\bSystem\s*\.\s*in\b|\bFile(InputStream|Reader)\b";

/// What `java` says of a class from a newer `javac`.
pub(crate) const TOO_OLD: &str = "java.lang.UnsupportedClassVersionError";
const TRIAL: &str = "class KeymazeTrial { public static void main(String[] args) {} }";

fn build(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    let outline = Outline::of(&bare_code(source));
    let copy = outline.file_name();
    let mut files = vec![&*copy, "KeymazeTrial.java"];
    workshop.write("KeymazeTrial.java", TRIAL)?;
    if workshop.site == Site::LeetCode {
        // `javac` finds this by itself, if it is wanted and JavaFX is not installed.
        let pair = include_str!("harnesses/java-pair.txt");
        workshop.write("javafx/util/Pair.java", pair)?;
    }
    let harness = workshop.harness.filter(|it| it.suits(source, READS_INPUT));
    let class = if let Some(harness) = harness {
        match workshop.site {
            Site::LeetCode => workshop.write_copy(&copy, &with_imports(source))?,
            Site::Boj | Site::Programmers | Site::Other => workshop.write_copy(&copy, source)?,
        }
        workshop.write("KeymazeHarness.java", &caller(harness, &outline))?;
        files.push("KeymazeHarness.java");
        Some(outline.in_package("KeymazeHarness"))
    } else {
        workshop.write_copy(&copy, source)?;
        outline.main_class()
    };
    files.extend(workshop.companions.iter().map(String::as_str));
    let flags: Vec<&str> = COMPILER_FLAGS.split(' ').chain(files).collect();
    workshop.compile(JAVAC, &flags)?;
    let class = class.ok_or_else(|| Unprepared::CompileError(say!("running-no-main")))?;

    let mut words = vec![machine(workshop)?];
    if workshop.site == Site::Boj {
        words.push("-DBOJ=1".into());
    }
    words.extend(["-cp".into(), ".".into(), class.into()]);
    Ok(Built {
        words,
        has_harness: harness.is_some(),
        ..Built::default()
    })
}

fn build_recording(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    // `javac` finds this by itself.
    workshop.write(
        "keymaze/KeymazeRecord.java",
        include_str!("recorders/KeymazeRecord.java"),
    )?;
    build(workshop, &with_stand_ins(source))
}

/// A stack trace starts with the exception, and then the innermost call.
fn crash<'a>(errors: &'a str, file: &str) -> Crash<'a> {
    let trace = errors
        .rsplit_once("Exception in thread \"")
        .and_then(|(_, rest)| rest.split_once("\" "));
    let trace = trace.unwrap_or_default().1;
    Crash {
        line: numbers_after(&format!("({file}:"), trace).first().copied(),
        message: trace.lines().next(),
    }
}

/// The `java` on the `PATH` if it can run what `javac` makes, or else the one that came with `javac`.
fn machine(workshop: &Workshop) -> Result<OsString, Unprepared> {
    let tried = |java: OsString| {
        let flags = ["-Xmx16m", "-XX:-UsePerfData", "-cp", ".", "KeymazeTrial"];
        workshop.run_tool(&java, &flags).map(|_| java)
    };
    let trouble = match tried("java".into()) {
        Err(trouble @ (Unprepared::MissingCompiler(_) | Unprepared::BrokenCompiler(..))) => trouble,
        settled => return settled,
    };
    let beside_javac = || {
        let settings = workshop.run_tool("javac", &["-J-XshowSettings:properties", "-version"]);
        let settings = settings.ok()?.errors;
        let home = settings.split_once("java.home = ")?.1.lines().next()?;
        tried(Path::new(home).join("bin").join("java").into()).ok()
    };
    match beside_javac() {
        Some(java) => Ok(java),
        None if trouble.to_string().contains(TOO_OLD) => {
            Err(Unprepared::UnlikeJudge(say!("running-old-java")))
        }
        None => Err(trouble),
    }
}

/// The imports join an existing line, so that errors keep their line numbers.
fn with_imports(source: &str) -> String {
    let code = bare_code(source);
    let package = pattern(r"\bpackage\s[^;]*;").find(&code);
    let (before, after) = source.split_at(package.map_or(0, |found| found.end()));
    format!("{before}{IMPORTS}{after}")
}

fn caller(harness: Harness, outline: &Outline) -> String {
    let grid = format!("{}(input)", harness.grid_reader());
    let call = harness.call(&grid, "lastNumber(input)");
    let call = format!("{}.{call}", outline.object_with(harness.method));
    let class = include_str!("harnesses/java.txt").replace("@CALL@", &call);
    match &outline.package {
        Some(package) => format!("package {package};\n{class}"),
        None => class,
    }
}

/// The Java virtual machine does not start with less.
const SMALLEST_HEAP_MIB: usize = 16;

fn machine_flags(memory_mib: usize) -> Vec<OsString> {
    let heap = memory_mib.max(SMALLEST_HEAP_MIB);
    [
        format!("-Xmx{heap}m"),
        // Garbage is collected well before it could pass for the program's own memory.
        format!("-Xms{}m", (heap / 2).min(256)),
        // A small young generation leaves nearly the whole heap to one large array.
        format!("-Xmn{}m", (heap / 8).min(64)),
        "-Xss256m".into(),
        "-XX:+UseSerialGC".into(),
        "-XX:-UsePerfData".into(),
        "-Dfile.encoding=UTF-8".into(),
        "-DONLINE_JUDGE=1".into(),
    ]
    .map(OsString::from)
    .into()
}
