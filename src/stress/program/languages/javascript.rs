//! JavaScript, which Node.js runs.

use super::super::Unprepared;
use super::super::build::{Built, Compiler, Workshop, first_that_works, words};
use super::super::harness::{blanked, pattern};
use super::SourceLanguage;
use super::companions::NODE_MODULES;
use crate::format::Site;
use crate::mistakes::Language;

pub(super) const JAVASCRIPT: SourceLanguage = SourceLanguage {
    name: "JavaScript",
    extensions: &["js"],
    commands: NODES,
    interpreter: Some(|_| NODES[0]),
    has_pypy_instead: false,
    build,
    linking: NODE_MODULES,
    recorder: None,
    run_flags: |_| words(&["--stack-size=65536"]),
    seconds: |seconds| 3 * seconds + 2,
    memory_mib: |mib| 2 * mib,
    out_of_memory: &["heap out of memory", "Array buffer allocation failed"],
    listing: Some(Language::Python),
    log_line: Some(|names| format!("console.error({});", names.join(", "))),
};

const NODES: &[&str] = &["node", "nodejs"];
const COMMENT_OR_STRING: &str =
    r#"(?s)//[^\n]*|/\*.*?\*/|`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const READS_INPUT: &str = r"\b(stdin|readFile|readFileSync|readSync|createInterface)\b";

fn build(workshop: &mut Workshop, source: &str) -> Result<Built, Unprepared> {
    workshop.write_copy("Main.js", source)?;
    // Otherwise a `package.json` in some folder above could make the file a module.
    workshop.write("package.json", r#"{"type": "commonjs"}"#)?;
    let node = first_that_works(NODES, |name| {
        workshop
            .run_tool(name, &["--version"])
            .map(|_| name.to_string())
    })?;
    workshop.compile(Compiler::named(&[&node]), &["--check", "Main.js"])?;

    workshop.write(
        "keymaze-judge.js",
        include_str!("harnesses/javascript-judge.txt"),
    )?;
    let code = blanked(COMMENT_OR_STRING, source);
    let Some(harness) = workshop
        .harness
        .filter(|_| !pattern(READS_INPUT).is_match(&code))
    else {
        return Ok(Built {
            words: words(&[&node, "--require", "./keymaze-judge.js", "Main.js"]),
            ..Built::default()
        });
    };
    let supplied = match workshop.site {
        Site::LeetCode => include_str!("harnesses/javascript-leetcode.txt"),
        Site::Boj | Site::Programmers | Site::Other => "",
    };
    let text = include_str!("harnesses/javascript.txt")
        .replace("@SUPPLIED@", supplied)
        .replace("@CALL@", &harness.call("grid", "k"));
    workshop.write("keymaze-harness.js", &text)?;
    Ok(Built {
        words: words(&[
            &node,
            "--require",
            "./keymaze-judge.js",
            "keymaze-harness.js",
        ]),
        has_harness: true,
        ..Built::default()
    })
}
