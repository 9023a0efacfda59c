//! The lesson, walked as a student would, and the written one against the real search.

use keymaze::Trace;

use crate::support::screen::{SAMPLE, Session, open};
use crate::support::{BINARY, maze, program, run};

/// Each question in turn: the keys of the right answer, those of a wrong one, and its explanation.
const ANSWERS: [(&str, &str, &str); 23] = [
    ("2", "4", "(1,2) is visited already"),
    ("3", "1", "(1,3) has just been popped"),
    ("2", "3", "plain BFS remembers only cells"),
    ("0 0 0 1 0 1 Enter", "1 0 0 Enter", "That is key c alone"),
    ("7 Enter", "6 Enter", "you hold key b and key c"),
    ("1 0 1 Enter", "1 0 0 1 Enter", "That is mask + bit"),
    ("0 Enter", "1 1 1 Enter", "That is OR"),
    ("1 0 0 Enter", "1 Enter", "AND does not answer yes with a 1"),
    ("3", "2", "That is what plain BFS does"),
    ("2", "3", "push one state twice"),
    ("8 Enter", "4 Enter", "That counts how many keys are held"),
    ("3 2 Enter", "3 1 Enter", "Mask 0, with no key, counts too"),
    ("2", "1", "1 item still lying"),
    ("3 Enter", "9 9 Enter", "99 needs more than the 2 bits"),
    ("0 Enter", "1 Enter", "make the break free"),
    ("3", "1", "(0,2) is neither"),
    ("0 Enter", "1 Enter", "That is what OR gives"),
    ("3", "1", "repeats one list"),
    ("2", "1", "grid[-1] as the last row"),
    ("1", "2", "the bit of key b"),
    ("1", "2", "That is (1 << 3) - 1"),
    ("3", "1", "Only door A could ever open"),
    ("2", "1", "would have distance 0"),
];

/// The panel's words, however they are wrapped.
fn panel(session: &mut Session) -> String {
    let screen = session.screen();
    let from = screen.find("Chapter ").unwrap_or(screen.len());
    let words: Vec<&str> = screen[from..].split_whitespace().collect();
    words.join(" ")
}

fn walk(size: (u16, u16), errs_first: bool) {
    let mut session = open(SAMPLE, size);
    let before = session.text();
    session.keys("T");
    let mut answers = ANSWERS.iter();
    loop {
        assert!(session.maze_area().1, "{}", session.screen());
        if panel(&mut session).contains(" answer T chapters") {
            let is_about_code = panel(&mut session).contains("Chapter 10");
            let step = |session: &mut Session| (!is_about_code).then(|| session.step());
            let asked_at = step(&mut session);
            let (right, wrong, why) = answers.next().unwrap();
            if errs_first {
                let said = panel(session.keys(wrong));
                assert!(said.contains(why) && said.contains("try again"), "{said}");
            }
            let said = panel(session.keys(right));
            assert!(said.contains("Right.") && !said.contains(why), "{said}");
            assert!(is_about_code || step(&mut session) > asked_at, "{said}");
        }
        let said = panel(&mut session);
        let text = &said[..said.rfind(" Enter ").unwrap()];
        assert!(text.ends_with(['.', ')']), "cut short: {said}");
        session.keys("Enter");
        if said.contains("Enter practise") {
            break;
        }
    }
    assert_eq!(answers.next(), None);
    assert_eq!(session.text(), before);
    let list = session.lacks("Chapter 10").screen();
    let selected = list.lines().find(|line| line.starts_with(" >"));
    assert!(selected.unwrap().contains("boj1194"), "{list}");
}

#[test]
fn the_whole_lesson_can_be_walked_with_right_answers_and_with_second_tries() {
    for size in crate::support::thinned(3, [(80, 24), (60, 18), (120, 36)]) {
        walk(size, false);
        walk(size, true);
    }
}

#[test]
fn a_wrong_answer_keeps_the_right_one_hidden_until_it_is_asked_for() {
    let mut session = open(SAMPLE, (80, 24));
    let step = session.keys("T Enter*3").step();
    assert_eq!(
        session.keys("1 3").lacks("is pushed: it is open").step(),
        step
    );
    session
        .keys("Enter")
        .shows("is pushed: it is open")
        .lacks("Right.");
}

#[test]
fn the_whole_loop_is_in_view_in_each_language() {
    for size in [(80, 24), (120, 30)] {
        let mut session = open(SAMPLE, size);
        session
            .keys("T T 5 Enter PgDn*4")
            .shows("push (start, mask 0")
            .shows("there is no route");
        session.keys("T 1 0 Enter PgDn*8");
        for first in [
            "while queue:",
            "while (!queue.empty())",
            "while (!queue.isEmpty())",
        ] {
            session.shows(first).shows("return -1").keys("t");
        }
        session
            .keys("t t Down")
            .shows("new boolean[rows][cols][64]");
    }
}

#[test]
fn a_large_window_runs_the_code_beside_the_search_but_not_beside_a_question() {
    let mut session = open(SAMPLE, (120, 30));
    session
        .keys("T T 5 Enter")
        .shows("queue.popleft()")
        .shows("visited is a set");
    session
        .keys("Enter")
        .lacks("Python")
        .keys("3")
        .shows("queue.append(");
}

#[test]
fn what_is_said_of_brackets_is_for_the_language_on_show() {
    let mut session = open(SAMPLE, (120, 30));
    session
        .keys("T T 1 0 Enter PgDn*6")
        .lacks("mask & bit == 0");
    session.keys("3").shows("Python does & before ==");
    session.keys("t 2").shows("always 0");
    session.click_on("Java").keys("2").shows("does not compile");
}

#[test]
fn a_chapter_is_done_once_its_last_page_is_turned() {
    let mut session = open(SAMPLE, (80, 24));
    session.keys("T T 2 Enter PgDn*3 T").lacks("done");
    let list = session.keys("Esc Enter T").screen();
    let done = Vec::from_iter(list.lines().filter(|line| line.contains("done")));
    assert!(
        matches!(done[..], [line] if line.contains("2. A key")),
        "{list}"
    );
    session.keys("2 Enter").shows("done, page 1/4");
}

#[test]
fn a_choice_is_made_by_digit_by_arrows_or_by_click() {
    let question = || {
        let mut session = open(SAMPLE, (80, 24));
        session.keys("T Enter*3");
        session
    };
    question().keys("Enter").shows("Answer first");
    question().keys("0 9").lacks("Right.").lacks("try again");
    question().keys("Down Down Enter").shows("Right.");
    question().keys("Up Enter").shows("Not [4].");
    question().click_on("[2]").shows("Right.");
    question().click_on("[1]").shows("(0,1) is a wall");
    question()
        .keys("2")
        .shows("Which of its")
        .shows("You answered:");
}

#[test]
fn a_typed_answer_can_be_mended_or_pasted() {
    let mut session = open(SAMPLE, (80, 24));
    session
        .keys("T T 3 Enter Enter*2 1 1 Backspace")
        .paste("01\n");
    session.shows("101_").keys("Enter").shows("Right.");
}

#[test]
fn the_student_may_wander_and_come_back() {
    let mut session = open(SAMPLE, (80, 24));
    let page = session.keys("T Enter*3").screen();
    for keys in [
        "Right*3",
        "End v",
        "l l z",
        "Tab",
        "Tab Tab Down",
        "Tab*3 Right",
    ] {
        assert_ne!(session.keys(keys).screen(), page, "{keys}");
        assert_eq!(session.keys("Esc").screen(), page, "{keys}");
    }
    assert_eq!(session.keys("PgDn PgUp").screen(), page);
    assert_eq!(session.keys("q T").screen(), page);
    session.keys("T 7 Enter").shows("Chapter 7/10");
    session.keys("T Up Enter").shows("Chapter 6/10");
}

#[test]
fn unsaved_work_waits_untouched_and_is_kept_from_a_crash() {
    let mut session = open(SAMPLE, (80, 24));
    let edited = session.keys("Right Space").text();
    session
        .keys("T s o n S")
        .paste("@.>")
        .shows("maze is fixed");
    session.keys("PgDn*9").settle();
    let copies = std::fs::read_dir(session.folder.path()).unwrap();
    let is_copy = |path: &std::path::PathBuf| {
        path.extension().is_some_and(|it| it == "json") && !path.ends_with("progress.json")
    };
    let copy = copies.map(|entry| entry.unwrap().path()).find(is_copy);
    let record = std::fs::read_to_string(copy.unwrap()).unwrap();
    assert!(record.contains(&edited.replace('\n', "\\n")), "{record}");

    assert_eq!(session.keys("Ctrl-C").text(), edited);
    assert!(!session.shows("Discard").has_ended());
    assert_ne!(session.keys("Esc u").text(), edited);
}

#[test]
fn practice_is_in_the_list_of_chapters_and_is_offered_once_all_are_done() {
    let mut session = open(SAMPLE, (120, 30));
    session.shows("Find practice").keys("T").lacks("Practice:");
    session
        .keys("T")
        .click_on("Practice:")
        .shows("boj1194")
        .lacks("Chapter");
    session
        .keys("Esc T PgDn*55")
        .shows("boj1194")
        .lacks("Chapter");
    session
        .keys("Esc T")
        .shows("Practice:")
        .keys("Enter")
        .shows("boj1194");
    session
        .keys("Esc T Esc")
        .shows("Chapter 1/10")
        .lacks("Practice:");
}

#[test]
fn no_mask_is_on_the_screen_while_the_search_is_plain() {
    for size in [(80, 24), (120, 30)] {
        let mut session = open(SAMPLE, size);
        for keys in ["T", "T 2 Enter", "Enter", "2", "Enter"] {
            session.keys(keys);
            for step in ["", "Home", "Right", "Right", "Right", "Right", "End"] {
                session.keys(step);
                for word in ["0000", "mask", "ayer", "state", "native", "What if"] {
                    session.lacks(word);
                }
            }
        }
        session
            .shows("plain BFS   best 8")
            .keys("Enter")
            .shows("000001");
    }
}

#[test]
fn a_new_entry_of_the_queue_stands_apart_from_the_one_before() {
    for (size, chapter) in [((120, 30), 7), ((120, 30), 9), ((80, 24), 7), ((60, 18), 9)] {
        let mut session = open(SAMPLE, size);
        session.keys(&format!("T T {chapter} Enter"));
        let mut pushes = 0;
        for _ in 0..8 {
            let screen = session.keys("Right").screen();
            for (at, _) in screen.match_indices("+(1") {
                assert!(screen[..at].ends_with([' ', '\n']), "{screen}");
                pushes += 1;
            }
        }
        assert!(pushes > 4);
    }
}

#[test]
fn an_expression_is_kept_on_one_line() {
    for width in (60..=92).step_by(4) {
        let mut session = open(SAMPLE, (width, 24));
        session.keys("T T 4 Enter").shows("1 << 2,").shows("1 << n");
        session.keys("PgDn*6").shows("(mask & bit) != 0");
        session
            .keys("T 7 Enter PgDn*3")
            .shows("(1 << n) - 1")
            .shows("4 - 1 = 3");
    }
}

#[test]
fn a_number_counts_only_in_the_base_that_is_asked_for() {
    let mut session = open(SAMPLE, (80, 24));
    session
        .keys("T T 3 Enter Enter*2 5 Enter")
        .shows("the right value")
        .lacks("Right.");
    session
        .keys("PgDn*2 1 1 1 Enter")
        .shows("the right bits")
        .lacks("Right.");
    session.keys("7 Enter").shows("Right.");
}

#[test]
fn a_second_wrong_answer_is_offered_the_right_one() {
    let mut session = open(SAMPLE, (80, 24));
    let offer = "Enter alone shows the answer.";
    assert!(!panel(session.keys("T T 3 Enter Enter*2 1 1 Enter")).contains(offer));
    assert!(panel(session.keys("1 1 Enter")).contains(offer));
    session.keys("Enter").shows("The mask is 000101");
}

#[test]
fn a_message_leaves_the_tabs_of_the_languages_in_view() {
    for size in [(60, 18), (120, 30)] {
        let mut session = open(SAMPLE, size);
        session
            .keys("T T 1 0 Enter PgDn ㅅ")
            .shows("Korean input is on");
        session.shows("Java").lacks("menu");
    }
}

#[test]
fn the_menu_starts_the_lesson() {
    let mut session = open(SAMPLE, (80, 24));
    session.keys(": l e s s o n Enter").shows("Chapter 1/10");
}

#[test]
fn learn_refuses_a_chapter_that_does_not_exist_and_a_pipe() {
    for (chapter, reason) in [
        ("0", "1..=10"),
        ("11", "1..=10"),
        ("10", "needs a terminal"),
    ] {
        let ran = run(program().args(["learn", chapter]), "");
        assert_eq!(ran.status, 2, "{}", ran.err);
        assert!(ran.err.contains(reason), "{}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn the_first_screen_offers_the_lesson_and_learn_opens_a_chapter() {
    use crate::support::terminal::{Terminal, command};

    let folder = tempfile::tempdir().unwrap();
    let start = |args: &[&str]| Terminal::sized(command(BINARY, args, folder.path()), (80, 24));
    start(&[])
        .expect("keymaze learn")
        .send("T")
        .expect("Chapter 1/10");
    start(&["learn", "4", "--ascii"])
        .expect("Chapter 4/10")
        .send("q")
        .expect("sample.txt");
}

const WRITTEN: &str = include_str!("../../docs/lesson.md");

/// Each table of steps is about the maze printed last before it.
#[test]
fn the_written_steps_are_those_of_the_search() {
    let mut trace = None;
    let mut rows = 0;
    let written = WRITTEN.replace("\r\n", "\n");
    for block in written.split("\n\n") {
        if let Some(text) = block.strip_prefix("```text\n#") {
            let text = format!("#{}", text.trim_end_matches('`'));
            trace = Some(Trace::record(&maze(&text)).unwrap());
        }
        if !block.starts_with("| Step |") {
            continue;
        }
        let trace = trace.as_ref().unwrap();
        let name = |state: keymaze::State| {
            if block.contains("| State popped |") {
                format!("{} `{:06b}`", state.position(), state.keys().bits())
            } else {
                state.position().to_string()
            }
        };
        for row in block.lines().skip(2) {
            let columns: Vec<&str> = row.split('|').map(str::trim).collect();
            let step = columns[1].parse().unwrap();
            let queue: Vec<String> = trace.queue(step).map(name).collect();
            assert_eq!(columns[2], name(trace.popped(step).unwrap()), "{row}");
            assert_eq!(columns[3], queue.join(", "), "{row}");
            rows += 1;
        }
    }
    assert_eq!(rows, 10);
}

#[test]
fn the_written_figures_are_those_of_the_samples() {
    let steps = |text| Trace::record(&maze(text)).unwrap().steps();
    let many = steps(crate::support::screen::SIXTY_FOUR_LAYERS);
    assert!(WRITTEN.contains(&format!("{},{:03} steps", many / 1000, many % 1000)));
    let sample = include_str!("../../mazes/double-back.txt");
    assert!(sample.lines().skip(1).all(|row| WRITTEN.contains(row)));
    let moves = keymaze::solve(&maze(sample)).unwrap().unwrap().moves();
    assert!(WRITTEN.contains(&format!("\"no route\" instead of {moves}")));
}
