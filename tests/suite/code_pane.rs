//! The code pane, the finer step and the what-ifs.

use std::collections::HashSet;

use keymaze::internals::{mistake_names, what_if};

use crate::support::screen::{SAMPLE, Session, open};

const DOUBLE_BACK: &str = "1 7\na..0.A1";
const CHOICES: &str = "rules: coins switches\n@$%?~>";

/// The running line, with its value.
fn running(session: &mut Session) -> String {
    let (x, y) = session.find(" Python ");
    let screen = session.screen();
    let rows = screen
        .lines()
        .skip(y.into())
        .filter_map(|line| line.get(usize::from(x)..));
    let line = rows
        .into_iter()
        .find(|row| row.starts_with("> ") || row.starts_with(">!"));
    line.unwrap_or_else(|| panic!("no line runs in\n{screen}"))
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn the_pane_is_on_where_there_is_room_and_one_key_away_elsewhere() {
    open(SAMPLE, (120, 36))
        .keys("Enter")
        .shows("queue.popleft()")
        .keys("p")
        .lacks("queue.popleft()");
    let mut small = open(SAMPLE, (80, 24));
    small
        .keys("Enter")
        .lacks("queue.popleft()")
        .keys("p")
        .shows("queue.popleft()")
        .shows("000000 = 0");
    assert!(small.maze_area().1);
    small
        .keys("t")
        .shows("queue.front()")
        .keys("Esc Enter t")
        .shows("queue.pollFirst()");
}

#[test]
fn the_marked_line_does_the_steps_arithmetic() {
    let mut session = open(DOUBLE_BACK, (160, 48));
    session.keys("Enter g 3 Enter");
    assert_eq!(
        running(&mut session),
        "> if (mask & bit) == 0: continue <000000: shut"
    );
    session.keys("Right").shows("1 << 0 = 000001");
    assert_eq!(running(&mut session), "> nmask = mask | bit <= 000001");
    session.keys("Right").shows("mask = 000001, d = 3");
}

#[test]
fn coins_gates_and_the_switch_run_through_their_own_lines() {
    let mut session = open(CHOICES, (160, 48));
    session.keys("Enter Home");
    let mut lines = Vec::new();
    for _ in 0..250 {
        lines.push(running(session.keys("i")));
    }
    for wanted in [
        "> ncoins = coins | bit <= 1",
        "> purse = ones(coins) - ones(gates) <1 - 0 = 1",
        "> ngates = gates | bit <= 1",
        "> nswitched ^= 1 <= 1",
        "> nswitched ^= 1 <= 0",
        "> if cell == '~' and switched: continue <yes",
    ] {
        assert!(
            lines.iter().any(|it| it == wanted),
            "{wanted} in {lines:#?}"
        );
    }
}

#[test]
fn the_finer_step_walks_a_pop_line_by_line_and_back() {
    let mut session = open(DOUBLE_BACK, (160, 48));
    session.keys("Enter g 4 Enter");
    let starts = [
        "while queue",
        "r, c, mask, d =",
        "if grid[r][c]",
        "for nr, nc",
        "cell =",
        "if cell == '#'",
        "if cell.isalpha",
        "bit = 1 <<",
        "if cell.isupper",
        "nmask = mask | bit",
        "if not visited",
        "visited[nr][nc][nmask] = True",
        "queue.append",
    ];
    for start in starts {
        session.keys("i");
        assert_eq!(session.screen().contains("+(0,0)"), start == "queue.append");
        assert!(
            running(&mut session).starts_with(&format!("> {start}")),
            "{start}: {}",
            running(&mut session)
        );
    }
    session
        .shows("+(0,0) 000001")
        .shows("pick up key a: pushed");
    session
        .keys("i*5")
        .shows("step 4/")
        .keys("i")
        .shows("step 5/")
        .keys("u")
        .shows("step 4/");
    assert_eq!(
        running(&mut session),
        "> if not visited[nr][nc][nmask]: <visited"
    );
}

#[test]
fn the_list_gives_each_mistakes_answer() {
    let mut session = open("title: Back\n#########\n#a..@.A>#\n#########", (100, 40));
    session
        .keys("Enter w")
        .shows("visited has no third dimension: no route, not 9")
        .shows("visited-by-cell")
        .shows("A pickup adds the bit: same answer here");
    session
        .shows("cells for moves: 10, not 9")
        .lacks("whether any was spent")
        .lacks("the two sides");
}

#[test]
fn a_what_if_opens_at_the_step_that_matters_with_the_right_line_under_the_wrong() {
    let mut session = open(DOUBLE_BACK, (160, 48));
    session
        .keys("Enter w Enter")
        .shows("step 5/")
        .shows("What if \"visited has no third dimension\": no route");
    assert_eq!(running(&mut session), ">! if not visited[nr][nc]: <visited");
    let wrong = session.find("if not visited[nr][nc]:");
    let right = session.find("if not visited[nr][nc][nmask]:");
    assert!(right.0 == wrong.0 && right.1 > wrong.1);
    session
        .keys("Home e")
        .shows("step 5/")
        .keys("w")
        .lacks("What if")
        .shows("step 5/11");
}

#[test]
fn a_hidden_mistake_offers_its_own_maze_and_asks_about_unsaved_work() {
    let mut session = open("@.a>", (120, 36));
    session.keys("l b Enter w").settle();
    session
        .keys("Enter")
        .shows("hides that mistake")
        .keys("o")
        .shows("Save the changes")
        .keys("d");
    session
        .shows("visited-by-cell.txt")
        .shows("What if \"visited has no third dimension\": no route");
}

/// Steps through the first `most` mistakes of a small maze, and returns their names.
fn walk_mistakes(text: &str, most: usize) -> Vec<&'static str> {
    let mut session = open(text, (160, 48));
    if session.cell_count() > 200 {
        return Vec::new();
    }
    session.set_memory(4);
    session.keys("Enter p p");
    let parsed = keymaze::parse(text).unwrap();
    let mut names = what_if::names(&parsed.maze, parsed.format);
    names.truncate(most);
    for row in 0..names.len() {
        // Before its answer is in, Enter steps through a mistake without asking.
        session
            .settle()
            .press(&format!("w Home Down*{row} Enter"))
            .settle();
        for keys in ["i*7", "End u*3", "v v t", "j l Home i"] {
            assert!(session.keys(keys).screen().contains("step "));
            assert_eq!(session.broken_invariant(), None);
        }
        session.keys("w").lacks("What if");
    }
    names
}

#[test]
fn a_mistake_can_be_walked_line_by_line() {
    assert_eq!(walk_mistakes(DOUBLE_BACK, 2).len(), 2);
}

#[test]
#[ignore = "a long sweep"]
fn every_mistake_can_be_walked_line_by_line_on_every_small_sample() {
    let mut walked: HashSet<_> = HashSet::from_iter(walk_mistakes(CHOICES, usize::MAX));
    for entry in std::fs::read_dir("mazes").unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        // The pack of levels is no sample.
        if keymaze::parse(&text).is_ok() {
            walked.extend(walk_mistakes(&text, usize::MAX));
        }
    }
    assert_eq!(walked, HashSet::from_iter(mistake_names()));
}

#[test]
fn a_wrong_line_outside_the_loop_stays_in_sight() {
    let mut session = open("2 3\n0.#\n#.1", (120, 36));
    session.keys("Enter").settle().press("w End Up Enter");
    session
        .shows("Reads the two sides")
        .shows("!  cols, rows = map")
        .shows("+  rows, cols = map");
}

#[test]
fn scrolling_stops_at_either_end_of_the_code() {
    for size in [(80, 24), (120, 30)] {
        let mut session = open(SAMPLE, size);
        session.keys("Enter Right*9 t");
        for (far, back) in [("PgDn*40", "PgUp"), ("PgUp*40", "PgDn")] {
            let end = session.keys(far).screen();
            assert_ne!(session.keys(back).screen(), end);
        }
    }
}
