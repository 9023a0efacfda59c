//! Code and prose round a maze, counts beside it, and texts that have two readings.

use std::fs;

use walkdir::WalkDir;

use crate::support::{keymaze, maze};

const CLASS: &str = "class Point {\n  int x;\n  Point() {}\n}\n";

fn solved(text: &str, flags: &[&str]) -> (String, String) {
    let ran = keymaze(&[&["solve"], flags].concat(), text);
    (ran.out.trim().replace('\n', ","), ran.err)
}

#[test]
fn what_only_looks_like_a_maze_is_passed_over() {
    for stray in [
        "@Deprecated",
        "@Getter\n@Setter",
        "@functools.cache",
        "// kim@school.kr",
        "// 0.1",
        "// BFS",
        "#endif",
        "int[][] steps = {{0, 1}, {1, 0}};\nint k = 2;",
        "int k = 3;\nint[][] d = {{0, 1}, {1, 0}};",
        "int[][] seen = {{0, 0, 0}, {0, 0, 0}};",
        "queue = deque([[0, 0, 0]])\nk = 1",
        "const open = [[0, 0, 1, 0]];",
        "String[] names = {\"up\", \"down\"};",
        "char[] cells = {'#', '.', '@'};",
        "doors = ['A', 'B', 'C']",
        "// 0110\n// 0000",
        "##########\n# solver #\n##########",
        "A wall is ('#')\nThe start is ('@')",
        "/**\n * x y\n * a b\n */",
    ] {
        let code = format!("{CLASS}{stray}\n{CLASS}");
        let error = keymaze::parse(&code).map(|it| it.maze).expect_err(&code);
        assert!(error.cause().starts_with("no maze here"), "{code}{error}");
        for sample in [
            "2 4\n0.B1\nb#..\n",
            "#.@#\n#>.#\n",
            "2\n3 2\n0 1 1\n1 1 0\n",
        ] {
            for text in [
                format!("{code}/*\n{sample}*/\n"),
                format!("/*\n{sample}*/\n{code}"),
            ] {
                assert_eq!(maze(&text), maze(sample), "{text}");
            }
        }
    }
}

/// These hold mazes, as tests or as examples.
fn holds_a_maze(path: &str) -> bool {
    let examples = [
        "tests.rs",
        "lib.rs",
        "lesson/chapters.rs",
        "mistakes/catalogue.rs",
        "runtime/burst.rs",
        "format/description.rs",
        "peel/lists.rs",
        "tour/corridors.rs",
        "stress/counterexample.rs",
        "order/stages.rs",
        "generate/placing.rs",
        "skills/sketches/mod.rs",
        "practice/samples.rs",
        "session/analysis.rs",
    ];
    examples.iter().any(|it| path.ends_with(it))
}

#[test]
fn no_source_file_gets_an_answer_until_a_sample_is_added() {
    let mut sources = Vec::new();
    for folder in [
        "src",
        "benches",
        "tests/suite/students/programs",
        "tests/suite/listings/harness",
    ] {
        for entry in WalkDir::new(folder).into_iter().flatten() {
            let path = entry.path().to_string_lossy().replace('\\', "/");
            if entry.file_type().is_file() && !path.ends_with(".ttf") && !holds_a_maze(&path) {
                sources.push((fs::read_to_string(&path).unwrap(), path));
            }
        }
    }
    for format in keymaze::internals::FORMATS.map(keymaze::Format::name) {
        for language in ["python", "cpp", "java"] {
            let code = keymaze(&["code", "--format", format, "--language", language], "").out;
            sources.push((code, format!("{format} in {language}")));
        }
    }
    assert!(sources.len() > 300);
    let samples = [
        "3 4\n0.#1\n#.A.\na..#\n",
        "#@.#\n#a>#\n",
        "2 3 1\n011\n110\n",
    ];
    let mut faults = Vec::new();
    for ((source, name), sample) in sources.iter().zip(samples.iter().cycle()) {
        if keymaze::parse(source).is_ok() {
            faults.push(format!("{name} is read as a maze"));
        }
        let comment: String = sample.lines().map(|it| format!("// {it}\n")).collect();
        match keymaze::parse(format!("{source}\n{comment}")) {
            Ok(parsed) => assert_eq!(parsed.maze, maze(sample), "{name}"),
            Err(error) => faults.push(format!("{name}:{error}")),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_count_of_breaks_is_taken_from_beside_the_grid_and_nowhere_else() {
    for text in [
        "grid =\nGRID\nk =\n2\n",
        "Given GRID and k = 2, the answer is 5.",
        "grid = GRID\nk = 2  # gives 5\n",
        "k = 2\ngrid = GRID\nif k == 0:\n    print(7)\n",
        "grid = GRID\nk = 2\nwhile k >= 1:\n    walk()\n",
        "print(shortest(GRID, 2))\n",
        "{\"grid\": GRID, \"k\": 2}\n",
    ] {
        let text = text.replace("GRID", "[[0,1,1],[1,1,0]]");
        assert_eq!(maze(&text), maze("breaks: 2\n@##\n##>"), "{text}");
    }
    for text in [
        "GRID\nOutput: 3\n",
        "GRID\nwalls to break: 2\n",
        "GRID\nk = 1 + 1\n",
        "k = 1\nGRID\nk = 2\n",
        "grid = GRID\nif k == 2:\n    walk()\n",
    ] {
        let text = text.replace("GRID", "[[0,1,1],[1,1,0]]");
        assert!(keymaze::parse(&text).is_err(), "{text}");
    }
    for text in [
        "k = 1\n[[0,1,0]]\nk = 0\n[[0,1,0]]\n",
        "[[0,1,0]]\nk = 1\n[[0,1,0]]\nk = 0\n",
    ] {
        assert_eq!(solved(text, &["--all"]).0, "2,-1", "{text}");
    }
}

#[test]
fn a_count_of_jumps_is_never_lost() {
    let text = "One\n1 2\n00\nTwo\n1\n3 2\n0 1 1\n1 1 0\n";
    assert_eq!(solved(text, &["--all"]).0, "2,1");
    let (out, err) = solved("2 3\n1 1\n2 3\n0 1 0\n0 0 0\n", &["--all"]);
    assert!(
        out.is_empty() && err.contains("these numbers"),
        "{out}{err}"
    );
    let (out, err) = solved("3 2\n0 1 1\n1 1 0\n", &[]);
    assert!(out.is_empty() && err.contains("JUMPS"), "{out}{err}");
}

#[test]
fn two_readings_are_refused_with_the_flag_and_the_answer_of_each() {
    for (text, readings) in [
        (
            "2 2\n10\n11",
            [("--format boj2178", "3"), ("--format boj1194", "1")],
        ),
        (
            "SX.\n.X.\nXX.\n..E",
            [
                ("--format boj17244", "7"),
                ("--cells start=S,exit=E,wall=X", "-1"),
            ],
        ),
        (
            "@.#\n#.G",
            [("--format native", "0"), ("--cells exit=G", "3")],
        ),
        (
            "S.X.E\n..X..\n.....",
            [
                ("--format boj17244", "6"),
                ("--cells start=S,exit=E,wall=X", "8"),
            ],
        ),
        (
            "easy\n@##>\n.##.\n....",
            [
                ("--format native --word-lines row", "5"),
                ("--format native --word-lines label", "7"),
            ],
        ),
        (
            "***\n@.>",
            [
                ("--format native --word-lines row", "4"),
                ("--format native --word-lines label", "2"),
            ],
        ),
    ] {
        let (out, err) = solved(text, &[]);
        assert!(
            out.is_empty() && keymaze::parse(text).is_err(),
            "{text} gave {out}"
        );
        for (flags, answer) in readings {
            assert!(
                err.contains(&format!("{flags} gives {answer}")),
                "{text}: {err}"
            );
            let flags: Vec<&str> = flags.split(' ').collect();
            assert_eq!(
                solved(text, &flags),
                (answer.into(), String::new()),
                "{text}"
            );
        }
    }
}

#[test]
fn a_native_maze_is_written_with_one_reading() {
    for grid in ["easy\n@##>\n", "@.#\n#.G\n", "***\n@.>\n", "S..\n#.G\n"] {
        let flags = [
            "convert",
            "-",
            "--to",
            "native",
            "--format",
            "native",
            "--word-lines",
            "row",
        ];
        let written = keymaze(&flags, grid).out;
        assert!(
            written.starts_with("goal: ") && written.ends_with(grid),
            "{written}"
        );
        assert_eq!(keymaze(&flags[..4], &written).out, written);
    }
}

#[test]
fn ordinary_files_are_read_as_the_clean_one() {
    for (text, clean) in [
        ("3 3\nSXE\n...\n...", "@*>\n...\n..."),
        ("@,.,#\r\n#,a,>\r\n", "@.#\n#a>"),
        ("\"@\";\"\";\"#\"\n\"#\";\"a\";\">\"\n", "@.#\n#a>"),
        ("My maze,,\n@,.,#\n#,a,>\n,,\n", "@.#\n#a>"),
        ("breaks: 1,,\n@,#,>\n", "breaks: 1\n@#>"),
        ("\t#\t@\n\t\t\n>\t#\t\n", ".#@\n...\n>#."),
        ("2,4,,\n0,1,1,0\n0,0,0,0\n", "2 4\n0110\n0000"),
        ("1\t\t\n3\t2\t\n0\t1\t1\n1\t1\t0\n", "jumps: 1\n@##\n##>"),
        ("##>#\n   #\n# @#\n", "##>#\n...#\n#.@#"),
        ("  ##>#\n   @  \n  ####\n", "##>#\n.@..\n####"),
        (
            "const input = [\"2 3\", \"010\", \"000\"];\nrun(input);",
            "2 3\n010\n000",
        ),
        (
            "[[0,1],\n\u{a0}[0,1],\n [0,0]]\n1",
            "[[0,1],[0,1],[0,0]]\n1",
        ),
        ("/**\n * Try\n *\n0.#\n#.1\n *\n */\nclass A {}", "@.#\n#.>"),
    ] {
        assert_eq!(maze(text), maze(clean), "{text}");
    }
    let call = "print(leave([\"PWQ\", \"___\"]))\n";
    assert!(solved(call, &[]).1.contains("--cells"));
    assert_eq!(
        solved(call, &["--cells", "start=P,exit=Q,wall=W,floor=_"]).0,
        "4"
    );
    assert!(solved("@.~\n#.>", &[]).1.contains("--cells"));
}

#[test]
fn a_setting_that_is_not_ours_is_noted() {
    let (out, err) = solved("doors: once\n@aA>\n", &[]);
    assert!(
        out == "3" && err.contains("`doors` is no setting"),
        "{out}{err}"
    );
}

#[test]
fn a_count_past_its_limit_has_the_status_of_a_limit() {
    for text in [
        "breaks: 1601\n@#>",
        "jumps: 31\n@#>",
        "1 2 99999999999\n00",
        "[[0,0]]\n1601",
    ] {
        assert_eq!(keymaze(&["solve"], text).status, 3, "{text}");
    }
    assert_eq!(keymaze(&["solve"], "breaks: some\n@#>").status, 2);
}

#[test]
fn check_names_each_maze_and_counts_a_needed_decoy_as_a_fault() {
    let ran = keymaze(&["check", "-"], "@.>\n\ndecoys: a\n@aA>\n");
    let places: Vec<&str> = ran.out.lines().map(|it| &it[..10]).collect();
    assert_eq!((ran.status, places), (1, vec!["<stdin>:1:", "<stdin>:4:"]));
}
