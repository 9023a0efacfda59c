//! The program in Korean.

use unicode_width::UnicodeWidthStr;

use crate::support::screen::{SAMPLE, SIXTY_FOUR_LAYERS, Session, open};
use crate::support::{Ran, keymaze, program, run, thinned};

const SWITCH: &str = ": l a n g u a g e Enter";

/// Each test has a thread of its own, and the language belongs to the thread.
fn in_korean(text: &str, size: (u16, u16)) -> Session {
    let mut session = open(text, size);
    if !session.screen().contains("편집") {
        session.keys(SWITCH);
    }
    session
}

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

fn speaking(lang: &str, line: &str, input: &str) -> Ran {
    let words: Vec<&str> = ["--lang", lang]
        .into_iter()
        .chain(line.split(' '))
        .collect();
    keymaze(&words, input)
}

#[test]
fn the_flag_comes_before_the_variable_and_that_before_the_system() {
    for (system, variable, line, is_korean) in [
        ("ko_KR.UTF-8", "", "solve", true),
        ("kok_IN.UTF-8", "", "solve", false),
        ("ko_KR.UTF-8", "en", "solve", false),
        ("C", "ko", "solve", true),
        ("C", "ko", "solve --lang en", false),
        ("C", "en", "solve --lang=ko", true),
        ("C", "en", "--lang=ko solve", true),
        ("C", "en", "--lang ko solve -", true),
    ] {
        // Only Linux takes the system's language from the environment.
        if variable.is_empty() && !cfg!(target_os = "linux") {
            continue;
        }
        let mut command = program();
        command.env_remove("LANGUAGE").env("LC_ALL", system);
        command.env("KEYMAZE_LANG", variable).args(line.split(' '));
        let ran = run(&mut command, "@.>\n.?.\n");
        assert_eq!((ran.status, has_hangul(&ran.err)), (2, is_korean), "{line}");
        assert!(ran.err.contains(":2:2: "), "{}", ran.err);
    }
}

#[test]
fn what_scripts_read_is_the_same_in_both_languages() {
    for (line, input) in [
        ("solve", SAMPLE),
        ("solve --json", SAMPLE),
        ("solve --what-if plus-not-or", SAMPLE),
        ("check --json -", "@aA.B>\n....#.\n"),
        ("check --json -", "@.A>\n"),
        ("convert - --to boj1194", "@aA>\n"),
        ("generate --seed 1", ""),
        ("code --format boj1194 --what-if no-shift", ""),
    ] {
        let [korean, english] = ["ko", "en"].map(|lang| speaking(lang, line, input));
        assert!(!english.out.is_empty(), "{line}: {}", english.err);
        assert_eq!((korean.status, korean.out), (english.status, english.out));
    }
}

#[test]
fn a_stress_report_is_korean_but_its_json_and_csv_are_not() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("binary.py"), [0; 4]).unwrap();
    let stress = |rest: &[&str]| {
        let mut command = program();
        command.current_dir(&folder);
        command.args(["stress", "--lang", "ko", "--format", "boj1194"]);
        run(command.args(rest), "").out
    };
    let wrong = [
        "--",
        crate::support::BINARY,
        "solve",
        "--format=boj1194",
        "--what-if",
        "no-shift",
    ];
    let report = stress(&[&["--seed", "1"], &wrong[..]].concat());
    assert!(
        report.contains("반례") && report.contains("no-shift"),
        "{report}"
    );
    for flag in ["--json", "--csv"] {
        let out = stress(&[flag, "binary.py"]);
        assert!(out.contains("compile-error") && !has_hangul(&out), "{out}");
    }
}

#[test]
fn help_refusals_and_worksheets_are_korean() {
    for (line, status, words) in [
        ("solve --help", 0, "사용법: keymaze solve"),
        ("learn --help", 0, "[기본값: 1]"),
        ("help code", 0, "[가능한 값: python"),
        ("--help", 0, "버전 출력"),
        ("solve --jsn", 2, "혹시 이것인가요? --json"),
        ("generate --size 9", 2, "행x열"),
        ("learn 11", 2, "1 이상 10 이하"),
        ("generate --keys x", 2, "정수를 쓰세요"),
        ("generate --keys", 2, "값이 필요합니다"),
        ("generate --keys 1 --keys 2", 2, "한 번만"),
        ("convert -", 2, "꼭 필요한 인자가 없습니다: --to"),
        ("solve --json --explain", 2, "함께 쓸 수 없는"),
        ("solve --format x", 2, "가능한 값: native"),
        ("mistakes visited-by-cell", 0, "방문 배열"),
        ("worksheet --seed 1", 0, "<html lang=\"ko\">"),
    ] {
        let ran = speaking("ko", line, "");
        let said = ran.out + &ran.err;
        assert!(
            ran.status == status && said.contains(words),
            "{line}: {said}"
        );
    }
}

#[test]
fn the_menu_switches_there_and_back_even_in_the_lesson() {
    let mut session = open(SAMPLE, (80, 24));
    let english = session.keys("T Enter*3").screen();
    session.keys(SWITCH).shows("어느 칸을").lacks("Which");
    assert_eq!(session.keys(": 언 어 Enter").screen(), english);
}

#[test]
fn mistakes_distances_and_arrow_keys_are_not_named_in_english() {
    let mut session = in_korean(SAMPLE, (120, 30));
    session.set_theme("256 unicode");
    session.keys("Enter Right").shows("거리 0");
    session.keys("?").lacks("Left").lacks("Down");
    session
        .keys("Esc w")
        .shows("비트를 더함")
        .lacks("plus-not-or");
    session
        .keys("Enter")
        .shows("차원이 없음")
        .lacks("visited-by-cell");
    session.keys("T Enter*3 4").shows("4번은 아닙니다.");
    session.keys("PgDn*3").shows("▴ ▾ 줄");
}

#[test]
fn the_legend_keeps_clear_of_the_panel_beside_it() {
    let mut session = in_korean(SAMPLE, (80, 24));
    session.keys("T T 6 Enter").shows("(숫자는 거리)");
    let screen = session.screen();
    let (_, after) = screen.split_once("(숫자는 거리)").unwrap();
    assert!(
        after.starts_with("   ") || after.starts_with('\n'),
        "{screen}"
    );
}

/// No wide character is cut by the window's edge, and nothing is drawn over its second column.
fn assert_whole(session: &mut Session, keys: &str) {
    let screen = session.screen();
    assert!(has_hangul(&screen), "after `{keys}`:\n{screen}");
    let buffer = session.draw();
    for row in buffer.content.chunks(buffer.area.width.into()) {
        for (column, cell) in row.iter().enumerate() {
            if cell.symbol().width() > 1 {
                let next = row.get(column + 1).map(|cell| cell.symbol());
                assert_eq!(next, Some(" "), "after `{keys}`:\n{screen}");
            }
        }
    }
}

#[test]
fn no_wide_character_is_cut_in_any_mode_or_dialog() {
    let visits = [
        "/",
        "?",
        ":",
        "n",
        "=",
        "o",
        "S",
        "R",
        "%",
        "W",
        "Space q",
        "Enter . . .",
        "Enter . . . p",
        "Enter End v",
        "Enter w",
        "Enter w Enter",
        "Tab Tab End",
        "Tab Tab v",
        "Shift-Tab Left Up i",
        "T Enter*3",
        "T T",
    ];
    for maze in [SAMPLE, SIXTY_FOUR_LAYERS, "breaks: 1\njumps: 1\n@aA#\n.B#>"] {
        for size in thinned(5, [(60, 18), (61, 19), (80, 24), (81, 25), (120, 36)]) {
            for keys in thinned(7, visits) {
                let mut session = in_korean(maze, size);
                session.set_theme("256 unicode").press(keys);
                assert_whole(&mut session, keys);
            }
        }
    }
}

#[test]
fn the_whole_lesson_is_korean_and_leaves_its_maze_in_view() {
    for size in thinned(3, [(60, 18), (80, 24), (120, 36)]) {
        let mut session = in_korean(SAMPLE, size);
        session.keys("T");
        let mut pages = 0;
        while session.screen().contains("/10장") {
            let screen = session.screen();
            assert!(session.maze_area().1, "{screen}");
            assert_whole(&mut session, "T");
            let is_question = screen.contains(" 답  T");
            let is_typed = screen.contains("쓰세요:");
            session.keys(match (is_question, is_typed) {
                (true, true) => "1 Enter",
                (true, false) => "1",
                (false, _) => "Enter",
            });
            if session.screen().contains("정답 보기") {
                assert_whole(&mut session, "T");
                session.keys("Enter");
            }
            pages += 1;
            assert!(pages < 100, "stuck at\n{screen}");
        }
        assert_eq!(pages, 32 + 2 * 23);
    }
}
