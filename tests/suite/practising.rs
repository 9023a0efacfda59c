//! Practice: its pages with no terminal, and the whole path to a pass in a real one.

use std::fs;

use crossterm::event::Event;

use crate::progress::VERSION_1;
use crate::support::screen::{SAMPLE, Session, open};

const FROM_THE_MENU: &str = ": P r a c t i c e Enter";

fn at_the_list(progress: Option<&str>) -> Session {
    let mut session = open(SAMPLE, (80, 24));
    if let Some(text) = progress {
        fs::write(session.folder.path().join("progress.json"), text).unwrap();
    }
    session.keys(FROM_THE_MENU);
    session
}

fn file(session: &Session, name: &str) -> Option<String> {
    fs::read_to_string(session.folder.path().join(name)).ok()
}

fn line_with(session: &mut Session, text: &str) -> String {
    let (_, row) = session.find(text);
    session.screen().lines().nth(row.into()).unwrap().into()
}

/// The screen's words, however they are wrapped.
fn words(session: &mut Session) -> String {
    Vec::from_iter(session.screen().split_whitespace()).join(" ")
}

#[test]
fn the_list_ticks_what_is_passed_and_starts_at_the_first_that_is_not() {
    let mut session = at_the_list(Some(VERSION_1));
    session.shows("Practice  2 of ");
    assert!(line_with(&mut session, "boj2178").starts_with("  +  1"));
    assert!(line_with(&mut session, "boj1194").starts_with("  + "));
    assert!(line_with(&mut session, "programmers1844").starts_with(" >   2"));
    session.keys("Esc").shows("run BFS");
}

#[test]
fn the_language_is_asked_once_and_the_rights_are_told_once() {
    let mut session = at_the_list(None);
    session.click_on("boj1194").shows("Which language");
    session.shows("locked doors");
    assert_eq!(file(&session, "boj1194.py"), None);
    session.keys("Right Enter").shows("your own rights");
    assert!(file(&session, "boj1194.cpp").unwrap().contains("#include"));

    session.keys("Esc Esc").keys(FROM_THE_MENU);
    assert!(line_with(&mut session, "boj1194").starts_with(" >"));
    session.click_on("boj2178");
    session
        .shows("boj2178.cpp")
        .lacks("Which language")
        .lacks("rights");
    session.keys("l 3").shows("boj2178.java");
    assert!(
        file(&session, "progress.json")
            .unwrap()
            .contains("\"java\"")
    );
}

#[test]
fn a_file_that_is_there_is_taken_up_and_not_run_unasked() {
    let mut session = at_the_list(Some(VERSION_1));
    fs::write(session.folder.path().join("boj2206.cpp"), "mine").unwrap();
    assert!(words(session.click_on("boj2206")).contains("is there already"));
    session
        .shows("Enter judge it now")
        .lacks("write the search");
    assert_eq!(file(&session, "boj2206.cpp").unwrap(), "mine");
}

#[test]
fn only_a_starter_of_a_problem_not_yet_passed_asks_for_the_search() {
    let mut session = at_the_list(Some(VERSION_1));
    session.click_on("boj2206").keys("Esc Enter");
    session.shows("is there already").shows("write the search");
    session.keys("Esc").click_on("boj1194");
    session.shows("You have passed").lacks("write the search");
}

#[test]
fn a_starter_that_cannot_be_written_says_why_and_can_be_tried_again() {
    let mut session = at_the_list(Some(VERSION_1));
    let (folder, name) = (session.folder.path().to_owned(), "boj2206.cpp");
    fs::create_dir(folder.join(name)).unwrap();
    assert!(words(session.click_on("boj2206")).contains("is not a file"));
    fs::remove_dir_all(&folder).unwrap();
    assert!(words(session.keys("Enter")).contains("The starter cannot be written"));
    fs::create_dir(&folder).unwrap();
    session.keys("Enter").shows("Wrote");
    assert!(file(&session, name).is_some());
}

#[test]
fn the_model_is_shown_only_after_a_pass_and_written_nowhere() {
    let mut session = at_the_list(Some(VERSION_1));
    session
        .click_on("boj2206")
        .keys("m")
        .shows("comes after a pass");
    session.keys("Esc").click_on("boj1194");
    let starter = file(&session, "boj1194.cpp").unwrap();
    session
        .keys("m")
        .shows("The model solution")
        .shows("#include");
    session.keys("PgDn*20").shows("main(");
    assert_eq!(file(&session, "boj1194.cpp").unwrap(), starter);
    session.keys("n").shows("leetcode864.cpp");
}

#[test]
fn a_damaged_progress_file_is_told_of() {
    let mut session = at_the_list(Some("{"));
    assert!(words(&mut session).contains("was damaged"));
    session.shows("0 of ");
}

#[test]
fn practice_leaves_the_maze_alone_and_quitting_still_asks_about_it() {
    let mut session = open(SAMPLE, (80, 24));
    let edited = session.keys("Space").text();
    session.keys(FROM_THE_MENU).keys("# u Tab").paste("@.>");
    assert_eq!(session.text(), edited);
    assert!(!session.keys("q").has_ended());
    session.shows("Save");
}

fn draws_at_every_size(session: &mut Session) {
    for (width, height) in [(0, 0), (36, 12), (72, 12), (60, 40), (150, 16), (80, 24)] {
        session.send(Event::Resize(width, height));
        let screen = session.screen();
        assert!(!screen.replace('\n', "").contains(char::is_control));
        let footer = screen.lines().last().unwrap_or_default();
        let has_exits = footer.contains("Esc ") && footer.contains("q quit");
        assert!(width < 72 || has_exits, "{screen}");
    }
}

#[test]
fn every_page_that_needs_no_run_draws_at_every_size() {
    let mut session = at_the_list(Some(VERSION_1));
    for keys in ["", "Up Enter", "PgDn*9", "l", "Esc Esc Down Enter m"] {
        draws_at_every_size(session.keys(keys));
    }
}

#[test]
#[ignore = "needs Python"]
fn compile_errors_crashes_and_debugging_output_show_in_place() {
    let mut session = at_the_list(None);
    session.supervise_with(crate::support::BINARY.as_ref());
    session.keys("Enter Enter");
    let path = session.folder.path().join("boj2178.py");
    let save = |text: &str| fs::write(&path, text).unwrap();

    save("def f(:\n");
    session.shows("does not compile").shows("SyntaxError");
    session
        .keys("h")
        .shows("Read the first error")
        .lacks("brackets");
    session.keys("n").shows("offered after a pass");
    assert_eq!(file(&session, "programmers1844.py"), None);
    session.keys("Enter").shows("Only a skill that has failed");
    draws_at_every_size(&mut session);

    save("input()\nraise ValueError('\\x1b[2J')\n");
    session.lacks("Only a skill that has failed");
    session
        .shows("ValueError")
        .keys("h h")
        .shows("The crash is on line 2");
    draws_at_every_size(&mut session);

    let model = crate::support::keymaze_line("code --format boj2178").out;
    save(&format!("print('start')\n{model}"));
    session.lacks("Hint");
    assert!(line_with(&mut session, "walks round walls").contains("8/8"));
    assert!(words_in(&mut session, 40..80).contains("prints more than its answer"));
    session.shows("yours: start, ").lacks("Passed");
    session.keys("h h h").shows("Print the answer alone");
    draws_at_every_size(&mut session);
    assert!(
        file(&session, "progress.json")
            .unwrap()
            .contains(r#""problems": []"#)
    );
}

/// The keys problem at 80x24, with a file that is the model solution but for one change.
fn judged(language: &str, file_name: &str, right: &str, wrong: &str) -> Session {
    let progress = format!(r#"{{"version": 1, "language": "{language}"}}"#);
    let mut session = at_the_list(Some(&progress));
    session.supervise_with(crate::support::BINARY.as_ref());
    session.click_on("boj1194");
    let command = format!("code --format boj1194 --language {language}");
    let model = crate::support::keymaze_line(&command).out;
    assert!(model.contains(right));
    fs::write(
        session.folder.path().join(file_name),
        model.replace(right, wrong),
    )
    .unwrap();
    session
}

/// The words in one half of the screen, however they are wrapped.
fn words_in(session: &mut Session, columns: std::ops::Range<usize>) -> String {
    let half = |line: &str| String::from_iter(line.chars().take(columns.end).skip(columns.start));
    let text = Vec::from_iter(session.screen().lines().map(half)).join(" ");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn next_hint(session: &mut Session) -> String {
    words_in(session.keys("h"), 0..40)
}

#[test]
#[ignore = "needs Python"]
fn a_named_mistake_chooses_every_hint() {
    let leak = "mask = nmask = mask | bit";
    let mut session = judged("python", "boj1194.py", "nmask = mask | bit", leak);
    assert!(words_in(&mut session, 0..40).contains("largest mazes within the limits"));
    session.shows("@ start (0)  > exit (1)");
    assert!(next_hint(&mut session).contains("what the next starts with"));
    let place = next_hint(&mut session);
    assert!(place.contains("the variable that a neighbour changes") && !place.contains("Line"));
    assert!(next_hint(&mut session).contains("Make the copy inside the loop"));
    session
        .lacks("Look for lines")
        .keys("Enter")
        .shows("Esc back");
}

#[test]
#[ignore = "needs Python"]
fn a_key_that_is_never_picked_up_is_told_of() {
    let all_but_f = "nmask = mask | bit & 31";
    let mut session = judged("python", "boj1194.py", "nmask = mask | bit", all_but_f);
    let story = words_in(&mut session, 40..80);
    assert!(
        story.contains("(binary 0") && story.contains("key f was not picked up"),
        "{story}"
    );
    assert!(next_hint(&mut session).contains("for every letter"));
    assert!(next_hint(&mut session).contains("when a key or an item is stepped on"));
}

#[test]
#[ignore = "needs C++"]
fn a_crash_with_no_line_is_explained_and_the_textbook_follows_the_file() {
    let crash = "if (d == 2) *(volatile int*)nullptr = 0; queue.pop_front();";
    let mut session = judged("cpp", "boj1194.cpp", "queue.pop_front();", crash);
    assert!(words_in(&mut session, 40..80).contains("most often, an index outside an array"));
    assert!(next_hint(&mut session).contains("Could an index lie outside"));
    assert!(next_hint(&mut session).contains("The line is not known"));
    session.send(Event::Resize(120, 30));
    session.keys("Enter w").shows("while (!queue.empty())");
}

#[test]
#[ignore = "needs Java"]
fn a_compile_error_about_precedence_asks_for_brackets() {
    let mut session = judged(
        "java",
        "boj1194.java",
        "(mask & bit) == 0",
        "mask & bit == 0",
    );
    session.shows("does not compile").shows("h hint");
    assert!(words(session.keys("h")).contains("needs brackets: (mask & bit) == 0"));
}

#[cfg(unix)]
mod in_a_terminal {
    use std::fs;
    use std::path::Path;

    use rustix::process::{Pid, test_kill_process};

    use crate::support::BINARY;
    use crate::support::terminal::{Terminal, command, eventually};

    /// It goes in the starter, in place of its `return 0`.
    const SEARCH: &str = "    queue = deque([(sr, sc, 0, 0)])
    seen = {(sr, sc, 0)}
    while queue:
        r, c, keys, moves = queue.popleft()
        if grid[r][c] == '1':
            return moves
        for dy, dx in MOVES:
            y, x = r + dy, c + dx
            if not (0 <= y < rows and 0 <= x < cols) or grid[y][x] == '#':
                continue
            cell, held = grid[y][x], keys
            if cell.isupper() and not keys >> (ord(cell) - 65) & 1:
                continue
            if cell.islower():
                held |= 1 << (ord(cell) - 97)
            if (y, x, held) not in seen:
                seen.add((y, x, held))
                queue.append((y, x, held, moves + 1))
    return -1


def main";

    /// As many editors do.
    fn save_by_renaming(path: &Path, text: &str) {
        let draft = path.with_extension("new");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, path).unwrap();
    }

    /// On a busy machine, hundreds of runs may take longer than `expect` waits.
    fn wait_long<'a>(terminal: &'a mut Terminal, text: &str) -> &'a mut Terminal {
        let mut is_shown = || {
            // Reading the screen takes the processor from the runs.
            std::thread::sleep(std::time::Duration::from_millis(100));
            terminal.screen().contents().contains(text)
        };
        let _ = (0..5).any(|_| eventually(&mut is_shown));
        terminal.expect(text)
    }

    /// What is looked for on the screen, in one language.
    struct Words {
        lang: &'static str,
        list: &'static str,
        which_language: &'static str,
        waiting: &'static str,
        door: &'static str,
        door_question: &'static str,
        doors_passed: &'static str,
        earlier_step: &'static str,
        state_question: &'static str,
        state_fix: &'static str,
        stepping: &'static str,
        last_skill: &'static str,
        offer: &'static str,
    }

    fn from_the_lesson_to_a_pass(words: &Words) {
        let folder = tempfile::tempdir().unwrap();
        let (folder, path) = (folder.path(), folder.path().join("boj1194.py"));
        let mut learn = command(BINARY, &["learn"], folder);
        learn.env("KEYMAZE_LANG", words.lang);
        let mut terminal = Terminal::sized(learn, (120, 30));
        terminal.expect("Enter");
        assert!(eventually(|| {
            let screen = terminal.send("\x1b[6~").screen();
            screen.contents().contains(words.list)
        }));
        // The list starts on the problem that the lesson has just solved.
        terminal.send("\r").expect(words.which_language);
        terminal.send("\r").expect("boj1194.py");

        let starter = fs::read_to_string(&path).unwrap();
        let right = starter.replace("    return 0\n\n\ndef main", SEARCH);
        assert_ne!(right, starter);
        let forgets_keys = right.replace("(y, x, held)", "(y, x, 0)");
        let ignores_doors = forgets_keys.replace(" >> (ord(cell) - 65) & 1", " >= 0");

        save_by_renaming(&path, &ignores_doors);
        wait_long(&mut terminal, words.door)
            .send("h")
            .expect(words.door_question);
        terminal.send("\r").expect(words.stepping).send("\x1b");
        terminal.expect(words.door_question);

        save_by_renaming(&path, &forgets_keys);
        wait_long(&mut terminal, words.doors_passed);
        wait_long(&mut terminal, words.waiting)
            .send("h")
            .expect(words.state_question);
        terminal.send("h").expect("  if (y, x, 0) not in seen:");
        terminal
            .send("h")
            .expect(words.state_fix)
            .expect("+ visited");
        terminal.send("\r").expect(words.stepping);
        terminal.send("\x1b[D").expect(words.earlier_step);
        terminal.send("\x1b").expect(words.state_fix);

        save_by_renaming(&path, &right);
        wait_long(&mut terminal, words.offer)
            .expect(&format!("✓ {}", words.last_skill))
            .send("m")
            .expect("keymaze code");
        terminal.send("n").expect("leetcode864.py");
        assert_eq!(terminal.send("q").status(), 0);
        assert!(terminal.is_restored());
        assert_eq!(fs::read_to_string(&path).unwrap(), right);

        let mut again = Terminal::keymaze(&["practice"], folder);
        again.expect("1 of ").expect("✓  5");
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_student_goes_from_the_lesson_to_a_pass_by_way_of_two_bugs() {
        from_the_lesson_to_a_pass(&Words {
            lang: "en",
            doors_passed: "✓ opens a door",
            earlier_step: "is the first that is wrong",
            list: "Practice  0 of",
            which_language: "Which language",
            waiting: "waiting for a save",
            door: "goes through door",
            door_question: "Standing before a door",
            state_question: "You come back to a cell",
            state_fix: "no third dimension",
            stepping: "e wrong step",
            last_skill: "solves the largest",
            offer: "go on to the next problem",
        });
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_student_does_the_same_in_korean() {
        from_the_lesson_to_a_pass(&Words {
            lang: "ko",
            doors_passed: "✓ 맞는 열쇠로만",
            earlier_step: "e 그 단계로 가기",
            list: "0문제 통과",
            which_language: "어떤 언어로",
            waiting: "저장을 기다리는 중",
            door: "단계에서 틀립니다",
            door_question: "문 앞에 섰을 때",
            state_question: "같은 칸에 돌아왔습니다",
            state_fix: "차원이",
            stepping: "e 틀린 단계",
            last_skill: "가장 큰 미로",
            offer: "다음 문제로 가기",
        });
    }

    #[test]
    fn a_missing_compiler_is_said_in_place() {
        let folder = tempfile::tempdir().unwrap();
        let args = ["practice", "2178", "--language", "java"];
        let mut practice = command(BINARY, &args, folder.path());
        practice.env("PATH", folder.path());
        practice.env_remove("JAVA_HOME");
        let mut terminal = Terminal::start(practice);
        terminal.expect("Enter judge it now").send("\r");
        terminal.expect("could not be judged").expect("javac");
        assert_eq!(terminal.send("q").status(), 0);
    }

    #[test]
    #[ignore = "needs Python"]
    fn a_new_save_and_quitting_each_end_the_run() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        fs::create_dir(folder.join("tmp")).unwrap();
        let mut practice = command(
            BINARY,
            &["practice", "2178", "--language", "python"],
            folder,
        );
        practice.env("TMPDIR", folder.join("tmp"));
        let mut terminal = Terminal::start(practice);
        terminal.expect("Enter judge it now");
        let start_sleeper = |name: &str| {
            let note = folder.join(name);
            let source = format!(
                "import os, pathlib, time\n\
                 pathlib.Path({note:?}).write_text(str(os.getpid()))\n\
                 time.sleep(600)\n"
            );
            save_by_renaming(&folder.join("boj2178.py"), &source);
            assert!(eventually(|| note.exists()));
            move || {
                let pid = fs::read_to_string(&note)
                    .ok()
                    .and_then(|it| it.parse().ok());
                pid.and_then(Pid::from_raw)
                    .is_some_and(|it| test_kill_process(it).is_ok())
            }
        };
        let first_runs = start_sleeper("first");
        let second_runs = start_sleeper("second one");
        assert!(eventually(|| !first_runs()));
        assert_eq!(terminal.send("q").status(), 0);
        assert!(!second_runs());
        assert_eq!(fs::read_dir(folder.join("tmp")).unwrap().count(), 0);
    }
}
