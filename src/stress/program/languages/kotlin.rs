//! Kotlin, which is built into a jar and run as Java is.

use std::time::Duration;

use super::super::Unprepared::{self, CompileError};
use super::super::build::{Built, Compiler, Source, Workshop, first_that_works, words};
use super::super::harness::{bare_code, has_main, pattern};
use super::SourceLanguage;
use super::companions::{Linking, Links, captured, identifiers, places, top_level};
use super::java::JAVA;
use crate::format::Site;
use crate::platform::Platform;
use crate::words::say;

pub(super) const KOTLIN: SourceLanguage = SourceLanguage {
    name: "Kotlin",
    extensions: &["kt"],
    commands: &["kotlin"],
    build,
    linking: Linking {
        family: "Kotlin",
        headers: &[],
        read: links,
        place,
    },
    recorder: None,
    log_line: Some(|names| format!("System.err.println(\"${}\")", names.join(" $"))),
    ..JAVA
};

const KOTLINC: Compiler = Compiler {
    names: &["kotlinc", "kotlinc.bat"],
    check: &["-version"],
    time: Duration::from_secs(240),
};
/// They save most of the compiler's time. Its script for Windows does not pass such flags on.
const QUICK_START: [&str; 2] = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
/// Solutions use `readln` and `..<`, which came by this version.
const MODERN: (u32, u32) = (1, 9);
const READS_INPUT: &str = r"\breadl|\breadLine\b|`in`|\bFile(InputStream|Reader)?\s*\(";
const PACKAGE: &str = r"\bpackage\s+((?:`[^`\n]*`|[^\s;`])+)";
const LEETCODE_IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";
const SOLUTION: &str = r"\bclass\s+Solution\b";
const NAME: &str = r"([^\s(){}<>:;=,.?]+)";
/// What may stand before the name of a function or a property: `<T> List<T>.`
const RECEIVER: &str = r"(?:<[^(=\n]*?>\s+)?(?:\w+(?:<[^(=\n]*>)?\??\.)*";
/// The code in a string: `$name` or `${...}`.
const TEMPLATE: &str = r#"\$(\{[^}\n]*|[^\s"$]+)"#;

fn links(source: &Source) -> Links {
    let code = bare_code(&source.text);
    let declared = |keywords: &str, code: &str| {
        captured(&format!(r"\b(?:{keywords})\s+{RECEIVER}{NAME}"), code)
    };
    let types = |code: &str| {
        let keywords = "class|interface|object|typealias";
        captured(&format!(r"\b(?:{keywords})\s+{NAME}"), code)
    };
    let is_bare = !has_main(&code) && pattern(SOLUTION).is_match(&code);
    let is_start = has_main(&code) || is_bare;

    // What a constructor declares is a member, and what is private is for this file alone.
    let top = pattern(r"\([^()]*\)").replace_all(&code, "()");
    let top = top_level(&top);
    let shared = pattern(r"(?m)^\s*private\b.*").replace_all(&top, "");
    let mut offers = types(&shared);
    // An operator is used without its name, so it is wanted wherever its type is named.
    let operator_on = |name: &String| format!("operator on {name}");
    if is_start {
        // Another whole program's helpers are not for sharing.
        offers.retain(|name| name == "Solution" || source.path.ends_with(format!("{name}.kt")));
    } else {
        offers.extend(declared("fun|val|var", &shared));
        let operator = format!(r"\boperator\s+fun\s+(?:<[^(\n]*?>\s+)?{NAME}");
        offers.extend(captured(&operator, &shared).iter().map(operator_on));
    }

    let mut named = identifiers(&code);
    for template in captured(TEMPLATE, &source.text) {
        named.extend(identifiers(&template));
    }
    let variables = &declared("val|var", &code) | &captured(&format!(r"{NAME}:\s"), &code);
    // In `val grid = grid()`, the variable does not hide the function.
    let mut wants = &(&named - &variables) | &captured(&format!(r"{NAME}\("), &code);
    let imported = captured(r"\bimport\s+(?:java|kotlin)\.[\w.]*\.(\w+)", &code);
    for known in [types(&code), declared("fun", &code), imported] {
        wants = &wants - &known;
    }
    wants.extend(Vec::from_iter(wants.iter().map(operator_on)));
    Links {
        is_start,
        is_bare,
        offers,
        wants,
    }
}

fn place(
    workshop: &Workshop,
    main: &Source,
    companions: &[Source],
) -> Result<Vec<String>, Unprepared> {
    let mut names = Vec::new();
    for (mut path, source) in places(main, companions).into_iter().skip(1) {
        // A file's functions go into a class of its name, and `MainKt` is the main file's.
        if path.ends_with("Main.kt") || path.ends_with("main.kt") {
            path.set_file_name("Main_.kt");
        }
        let name = path.to_string_lossy().into_owned();
        workshop.write(&name, &source.text)?;
        names.push(name);
    }
    Ok(names)
}

fn build(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    let code = bare_code(source);
    let package = pattern(PACKAGE).captures(&code);
    let heading = package.as_ref().and_then(|it| it.get(0));
    let prefix = package
        .as_ref()
        .map_or(String::new(), |it| it[1].replace('`', "") + ".");
    let harness = workshop.harness.filter(|it| it.suits(source, READS_INPUT));

    let mut files = vec!["Main.kt"];
    let mut copy = source.to_string();
    if let Some(harness) = harness {
        if workshop.site == Site::LeetCode {
            // They join an existing line, so that errors keep their line numbers.
            match heading {
                Some(heading) => copy.insert_str(heading.end(), &format!("; {LEETCODE_IMPORTS}")),
                None => copy.insert_str(0, LEETCODE_IMPORTS),
            }
        }
        let grid = format!("{}(input)", harness.grid_reader());
        let text = include_str!("harnesses/kotlin.txt")
            .replace("@CALL@", &harness.call(&grid, "lastNumber(input)"))
            .replace("@PACKAGE@", heading.map_or("", |it| it.as_str()));
        workshop.write("KeymazeHarness.kt", &text)?;
        files.push("KeymazeHarness.kt");
    }
    workshop.write_copy("Main.kt", &copy)?;
    if harness.is_some() && !pattern(SOLUTION).is_match(&code) {
        return Err(CompileError(say!("running-no-solution-class")));
    } else if harness.is_none() && !has_main(&code) {
        return Err(CompileError(say!("running-no-main-function")));
    }
    files.extend(workshop.companions.iter().map(String::as_str));
    compile(workshop, &files)?;
    workshop.run_tool("java", &["-version"])?;

    let mut command = words(&["java"]);
    if workshop.site == Site::Boj {
        command.push("-DBOJ=1".into());
    }
    command.extend(if harness.is_some() {
        words(&["-cp", "Main.jar", &format!("{prefix}KeymazeHarness")])
    } else if pattern(r"@JvmStatic\s+fun\s+main\b|\bJvmName\b").is_match(&code) {
        // Only the compiler knows which class that `main` is in.
        words(&["-jar", "Main.jar"])
    } else {
        words(&["-cp", "Main.jar", &format!("{prefix}MainKt")])
    });
    Ok(Built {
        words: command,
        has_harness: harness.is_some(),
        ..Built::default()
    })
}

fn compile(workshop: &Workshop, files: &[&str]) -> Result<(), Unprepared> {
    let mut flags = [files, &["-nowarn", "-include-runtime", "-d", "Main.jar"]].concat();
    if Platform::THIS != Platform::Windows {
        flags.extend(QUICK_START);
    }
    match workshop.compile(KOTLINC, &flags) {
        Err(CompileError(errors)) => Err(CompileError(match version(workshop) {
            Some((major, minor)) if (major, minor) < MODERN => {
                let version = format!("{major}.{minor}");
                format!(
                    "{errors}\n{}",
                    say!("running-old-kotlin", version = version)
                )
            }
            Some(_) | None => errors,
        })),
        compiled => compiled.map(drop),
    }
}

fn version(workshop: &Workshop) -> Option<(u32, u32)> {
    let ran =
        first_that_works(KOTLINC.names, |name| workshop.run_tool(name, KOTLINC.check)).ok()?;
    let found = pattern(r"kotlinc-jvm (\d+)\.(\d+)").captures(&ran.errors)?;
    Some((found[1].parse().ok()?, found[2].parse().ok()?))
}
