//! `keymaze stress` on source files. Those that need more than Rust run with `--ignored`.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

use crate::support::files::{folder_with, rust_solution};
use crate::support::{Ran, keymaze, program, run};

fn command(folder: &TempDir, format: &str) -> Command {
    let mut command = program();
    command
        .current_dir(folder)
        .args(["stress", "--format", format, "--seed", "1"])
        .args(["--count", "8", "--quick"]);
    command
}

fn stress_with(format: &str, name: &str, source: &[u8], adjust: impl Fn(&mut Command)) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let temporary = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut command = command(&folder, format);
    adjust(command.env("TMPDIR", temporary.path()).arg(name));
    let ran = run(&mut command, "");
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0, "files left");
    ran
}

pub fn stress(format: &str, name: &str, source: impl AsRef<[u8]>) -> Ran {
    stress_with(format, name, source.as_ref(), |_| {})
}

/// On files that are named one by one.
pub fn stress_files(format: &str, files: &[(&str, &str)]) -> Ran {
    let folder = folder_with(files);
    let names = files.iter().map(|(name, _)| name);
    run(command(&folder, format).args(names), "")
}

pub fn listing(format: &str, language: &str) -> String {
    keymaze(&["code", "--format", format, "--language", language], "").out
}

#[track_caller]
pub fn assert_says(ran: &Ran, status: i32, words: &str) {
    let said = format!("{}{}", ran.out, ran.err);
    assert!(
        ran.status == status && said.contains(words),
        "status {}: {said}",
        ran.status
    );
}

#[track_caller]
pub fn assert_passes(ran: &Ran) {
    assert_says(ran, 0, "passed");
}

#[test]
fn a_bom_in_the_source_or_the_output_does_no_harm() {
    let source = format!("\u{feff}{}", rust_solution(r#"print!("\u{feff}");"#));
    assert_passes(&stress("boj1194", "my first try.rs", source));
}

#[test]
fn an_invisible_character_in_the_answer_is_shown() {
    let ran = stress("boj1194", "a.rs", rust_solution(r#"print!("\u{200b}");"#));
    assert_says(&ran, 1, "<U+200B>");
}

#[test]
fn what_keeps_a_source_from_running_is_named() {
    assert_says(
        &stress("boj1194", "a.rs", "fn main() { oops }"),
        1,
        "`oops`",
    );
    assert_says(&stress("boj1194", "a.rs", [0, 1, 2, 0, 0]), 1, "not text");
    for (variable, words) in [
        ("PATH", "`rustc` is not installed"),
        ("TMPDIR", "temporary folder"),
    ] {
        let ran = stress_with("boj1194", "a.rs", b"fn main() {}", |command| {
            command.env(variable, "/no/such/folder");
        });
        assert_says(&ran, 2, words);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_takes_too_much_memory_is_ended() {
    let source = "fn main() {
        let _held = std::hint::black_box(vec![1u8; 200 << 20]);
        std::thread::sleep(std::time::Duration::from_secs(600));
    }";
    assert_says(&stress("boj1194", "a.rs", source), 1, "memory limit");
}

#[test]
#[cfg(target_os = "linux")]
fn a_short_peak_is_measured_and_a_deep_stack_is_allowed() {
    let deep = "fn dive(left: u32) {
        let frame = std::hint::black_box([1u8; 1 << 16]);
        if left > 0 { dive(left - 1) }
        std::hint::black_box(&frame);
    }
    dive(400);";
    let ran = stress_with(
        "boj1194",
        "a.rs",
        rust_solution(deep).as_bytes(),
        |command| {
            command.arg("--json");
        },
    );
    let row: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(row["verdict"], "passed");
    assert!(
        (25.0..70.0).contains(&row["peak_mib"].as_f64().unwrap()),
        "{row}"
    );
}

const LANGUAGES: [(&str, &str, &str); 3] = [
    ("python", "queue.py", "#"),
    ("cpp", "a.cc", "//"),
    ("java", "1194 (2).java", "//"),
];

#[test]
#[ignore = "needs python3, g++ and javac"]
fn whole_programs_run_as_they_are_even_in_cp949() {
    for (language, name, comment) in LANGUAGES {
        for format in ["boj1194", "leetcode864"] {
            let source = listing(format, language);
            let source = format!("{comment} coding: cp949 달이 차오른다\n{source}");
            assert_passes(&stress(format, name, encoding_rs::EUC_KR.encode(&source).0));
        }
    }
}

#[test]
#[ignore = "needs python3, g++ and javac"]
fn a_bare_solution_gets_a_harness_and_its_imports() {
    for (language, name, _) in LANGUAGES {
        let source = listing("leetcode864", language);
        let bare: String = source
            .split_inclusive('\n')
            .take_while(|line| !line.contains("submit only what is above"))
            .filter(|line| {
                !["import ", "from ", "#include", "using namespace"]
                    .iter()
                    .any(|word| line.starts_with(word))
            })
            .collect();
        assert_passes(&stress("leetcode864", name, bare));
    }
}

#[test]
#[ignore = "needs python3, g++ and javac"]
fn only_what_a_bare_solution_returns_is_its_answer() {
    for (name, source) in [
        (
            "a.py",
            "class Solution:\n def shortestPathAllKeys(self, grid: List[str]):\n  print(5)\n  return pow(77, 2, 9999)",
        ),
        (
            "a.cpp",
            "class Solution { public: int shortestPathAllKeys(vector<string>& g) { cout << 5; return 5929; } };",
        ),
        (
            "a.java",
            "package p; class Solution { int shortestPathAllKeys(String[] g) { System.out.print(5); return new Pair<>(5929, new ArrayList<>()).getKey(); } }",
        ),
    ] {
        assert_says(&stress("leetcode864", name, source), 1, " 5929\n");
    }
}

#[test]
#[ignore = "needs javac"]
fn java_may_have_any_package_and_class() {
    let source = listing("boj1194", "java").replace("class Main", "class 달_1194");
    let source = format!("package week3.bfs;\n{source}");
    assert_passes(&stress("boj1194", "Other.java", source));
}

#[test]
#[ignore = "needs gcc"]
fn c_is_built_with_the_judges_flags() {
    let source = "#include <math.h>\n#include <stdio.h>
        int main() { volatile double x = 7; int class = ONLINE_JUDGE; printf(\"%.0f\", pow(x, 4) + class); }";
    assert_says(&stress("boj1194", "a.c", source), 1, "2402");
}

#[test]
#[ignore = "needs python3, g++ and javac"]
fn a_compile_error_keeps_its_line() {
    for (name, source, place) in [
        ("a.py", "class Solution:\n  def f(:\n", "\"a.py\", line 2"),
        ("a.cpp", "class Solution {\n oops x; };", "a.cpp:2"),
        ("a.java", "class Solution {\n oops x; }", "a.java:2"),
    ] {
        assert_says(&stress("leetcode864", name, source), 1, place);
    }
}

#[test]
#[ignore = "needs python3, g++ and javac"]
fn memory_that_is_refused_is_a_memory_limit() {
    for (name, source) in [
        ("a.py", "bytearray(1 << 60)"),
        (
            "a.cpp",
            "char* volatile p; int main() { p = new char[1ull << 60]; }",
        ),
        (
            "a.java",
            "class A { public static void main(String[] a) { System.out.print(new int[1 << 28]); } }",
        ),
    ] {
        assert_says(&stress("boj1194", name, source), 1, "memory limit");
    }
}

/// With shell scripts of these names first on the `PATH`. `$REAL` in one is the `PATH` without them.
pub fn stress_with_tools(tools: &[(&str, &str)], format: &str, name: &str, source: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    for (tool, script) in tools {
        let path = folder.path().join(tool);
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let real = env::var("PATH").unwrap();
    stress_with(format, name, source.as_bytes(), |command| {
        let path = format!("{}:{real}", folder.path().display());
        command.env("PATH", path).env("REAL", &real);
    })
}

const BROKEN: &str = "echo no such version >&2; exit 127";
const OLD_JAVA: &str = "echo java.lang.UnsupportedClassVersionError: Main >&2; exit 1";

#[test]
fn a_broken_python_or_an_old_java_is_never_a_verdict() {
    let ran = stress_with_tools(
        &[("python3", BROKEN), ("python", "true")],
        "boj1194",
        "a.py",
        "",
    );
    assert_says(&ran, 2, "cannot run `python3`: no such version");
    let source = "class Main { public static void main(String[] a) {} }";
    let tools = [("javac", "true"), ("java", OLD_JAVA)];
    let ran = stress_with_tools(&tools, "boj1194", "a.java", source);
    assert_says(&ran, 2, "older than the `javac`");
    let folder = folder_with(&[]);
    let ran = run(
        command(&folder, "boj1194").args(["--", "sh", "-c", OLD_JAVA]),
        "",
    );
    assert_says(&ran, 2, "older than the `javac`");
}

#[test]
#[ignore = "needs python3 and javac"]
fn a_broken_python_or_an_old_java_is_worked_round() {
    let python = ("python", "PATH=$REAL exec python3 \"$@\"");
    for broken in [BROKEN, "true"] {
        let source = listing("boj2178", "python");
        let tools = [("python3", broken), python];
        assert_passes(&stress_with_tools(&tools, "boj2178", "a.py", &source));
    }
    let source = listing("boj2178", "java");
    assert_passes(&stress_with_tools(
        &[("java", OLD_JAVA)],
        "boj2178",
        "a.java",
        &source,
    ));
}

#[test]
#[ignore = "needs gcc and javac"]
fn the_boj_judge_defines_its_name() {
    let c = "#include <stdio.h>\nint main() { printf(\"%d\", 5928 + BOJ); }";
    let java = "class A { public static void main(String[] a) { \
        System.out.print(5928 + Integer.getInteger(\"BOJ\")); } }";
    assert_says(&stress("boj2178", "a.c", c), 1, "5929");
    assert_says(&stress("boj2178", "a.java", java), 1, "5929");
    assert_says(&stress("leetcode864", "a.c", c), 1, "does not compile");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs gcc"]
fn the_boj_judge_links_statically_where_the_system_can() {
    // Only a program that is linked dynamically has a loader.
    let source = "#include <stdio.h>\n#include <sys/auxv.h>
        int main() { puts(getauxval(AT_BASE) ? \"dynamic\" : \"static\"); }";
    assert_says(&stress("boj2178", "a.c", source), 1, "static");
    let gcc = "case $* in *-static*) echo no libc.a >&2; exit 1;; esac; PATH=$REAL exec gcc \"$@\"";
    let ran = stress_with_tools(&[("gcc", gcc)], "boj2178", "a.c", source);
    assert_says(&ran, 1, "dynamic");
}

#[test]
#[ignore = "needs g++"]
fn the_header_of_everything_is_supplied() {
    let source = "#include <bits/stdc++.h>
        int main() { std::queue<int> q({5928}); std::cout << q.front() + KEYMAZE_SUPPLIED_HEADER; }";
    // This moves the folder that is searched last to the front, as if the compiler had no such header.
    let compiler =
        "for word; do shift; [ $word = -idirafter ] && word=-I; set -- \"$@\" $word; done
        PATH=$REAL exec g++ \"$@\"";
    let ran = stress_with_tools(&[("g++", compiler)], "boj2178", "a.cpp", source);
    assert_says(&ran, 1, "5929");
}

const READS_PAST_THE_END: &str =
    "class Solution { public: int shortestPathAllKeys(vector<string>& g) {
    static_assert(__cplusplus > 202002L);
    volatile int* seen = new int[g.size()];
    return seen[g.size()] * 0 + 5929; } };";

#[test]
#[ignore = "needs g++ with AddressSanitizer"]
fn leetcode_runs_cpp_23_under_a_sanitizer_where_there_is_one() {
    let ran = stress("leetcode864", "mine.cpp", READS_PAST_THE_END);
    assert_says(&ran, 1, "heap-buffer-overflow");
    assert_says(&ran, 1, "mine.cpp:4");
    assert!(!ran.out.contains("Shadow"), "{}", ran.out);
    let plain =
        "case $* in *-fsanitize*) echo no libasan >&2; exit 1;; esac; PATH=$REAL exec g++ \"$@\"";
    let ran = stress_with_tools(
        &[("g++", plain)],
        "leetcode864",
        "a.cpp",
        READS_PAST_THE_END,
    );
    assert_says(&ran, 1, "5929");
}

#[test]
#[ignore = "needs python3 and javac"]
fn leetcode_has_more_names_than_the_language() {
    let python = "class Solution:\n def shortestPathAllKeys(self, grid):\n  \
        return mean([loads('5929')]) + timedelta().days + len(StringIO().read())";
    let java = "import javafx.util.Pair; class Solution { int shortestPathAllKeys(String[] g) { \
        return new Pair<>(1, 2).equals(new Pair<>(1, 2)) ? 5929 : 0; } }";
    assert_says(&stress("leetcode864", "a.py", python), 1, "5929");
    assert_says(&stress("leetcode864", "a.java", java), 1, "5929");
}

#[test]
#[ignore = "needs python3 and javac"]
fn a_crash_names_the_users_file() {
    let java = "class A { public static void main(String[] a) {\n a[0] = null; } }";
    for (name, source, place) in [
        ("my try.py", "\n[][0]", "File \"my try.py\", line 2"),
        ("1194.java", java, "(1194.java:2)"),
    ] {
        assert_says(&stress("boj2178", name, source), 1, place);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_depth_first_search_is_told_so_and_its_answer_is_picked_from_its_debugging() {
    let source = "
rows, cols = map(int, input().split())
grid = [list(input()) for _ in range(rows)]
def walk(r, c, cells):
    if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == '0': return 0
    print('at', r, c)
    grid[r][c] = '0'
    if (r, c) == (rows - 1, cols - 1): return cells
    return any_of(walk(r + down, c + right, cells + 1) for down, right in [(-1, 0), (0, 1), (0, -1), (1, 0)])
any_of = lambda found: next(filter(None, found), 0)
print(walk(0, 0, 1))
";
    let ran = stress("boj2178", "a.py", source);
    assert_says(&ran, 1, ", with other lines");
    assert_says(&ran, 1, "If your search calls itself");
}
