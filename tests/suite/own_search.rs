//! Stepping through a program's own search: on made-up recordings, and with a real program.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use keymaze::internals::watching::MadeUp;

use crate::support::keymaze;
use crate::support::screen::{Session, open};

const ROWS: [&str; 2] = ["a.0A1", "#.###"];
const MAZE: &str = "2 5\na.0A1\n#.###\n";

const SOURCE: &str = "\
from collections import deque
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
r, c = divmod(''.join(grid).index('0'), cols)
queue, seen, best = deque([(r, c, 0, 0)]), {(r, c, 0)}, -1
while queue:
    r, c, keys, moves = queue.popleft()
    if grid[r][c] == '1':
        best = moves
        break
    for y, x in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
        if not (0 <= y < rows and 0 <= x < cols):
            continue
        cell, held = grid[y][x], keys
        if cell.islower():
            held |= 1 << ord(cell) - 97
        shut = cell.isupper() and not keys >> ord(cell) - 65 & 1
        if cell != '#' and not shut and (y, x, held) not in seen:
            seen.add((y, x, held))
            queue.append((y, x, held, moves + 1))
print(best)
";

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Right,
    OpensAnyDoor,
    LeavesTheGrid,
    KeepsNoDistance,
    Stack,
}

/// What a recorder would make of `SOURCE`, or of a program much like it.
fn record(habit: Habit) -> MadeUp {
    let numbers = |entry: [i64; 4]| match habit {
        Habit::KeepsNoDistance => entry[..3].to_vec(),
        _ => entry.to_vec(),
    };
    let cell = |y: i64, x: i64| {
        // Python reads column -1 as the last.
        let x = if habit == Habit::LeavesTheGrid && x == -1 {
            4
        } else {
            x
        };
        let row = ROWS.get(usize::try_from(y).ok()?)?;
        row.chars().nth(x.try_into().ok()?)
    };
    let mut run = MadeUp::default();
    run.printed = Some(-1);
    run.push(0, 5, numbers([0, 2, 0, 0]));
    let mut queue = VecDeque::from([[0, 2, 0, 0]]);
    let mut seen = HashSet::from([(0, 2, 0)]);
    while let Some(entry @ [r, c, keys, moves]) = match habit {
        Habit::Stack => queue.pop_back(),
        _ => queue.pop_front(),
    } {
        run.line(7, &format!("{r}, {c}, {keys}, {moves}"), &[]);
        run.pop(0, 7, numbers(entry));
        if cell(r, c) == Some('1') {
            run.printed = Some(moves);
            break;
        }
        for (y, x) in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
            run.line(11, &format!("{y}, {x}"), &[]);
            let held = keys | i64::from(cell(y, x) == Some('a'));
            let is_open = match cell(y, x) {
                None => false,
                Some('A') => keys == 1 || habit == Habit::OpensAnyDoor,
                Some(symbol) => symbol != '#',
            };
            let is_new = is_open && seen.insert((y, x, held));
            let result = if is_new { "True" } else { "False" };
            run.line(18, result, &[("held", &held.to_string())]);
            if is_new {
                run.push(0, 20, numbers([y, x, held, moves + 1]));
                queue.push_back([y, x, held, moves + 1]);
            }
        }
    }
    run
}

fn show(source: &str, habit: Habit, size: (u16, u16)) -> Session {
    let mut session = open(MAZE, size);
    record(habit).show(&mut session, source);
    session
}

/// The row of the screen on which `text` stands.
fn row_of(session: &mut Session, text: &str) -> String {
    let (_, y) = session.find(text);
    session.screen().lines().nth(y.into()).unwrap().into()
}

#[test]
fn it_opens_at_the_wrong_step_and_one_key_returns_there() {
    for size in [(120, 30), (80, 24), (150, 16)] {
        let mut session = show(SOURCE, Habit::OpensAnyDoor, size);
        session.shows("step 1/").shows("goes through door A");
        assert!(row_of(&mut session, "!20 ").contains("queue.append"));
        session.shows("prints 2").shows("best 6").shows("Queue");
        session.keys("Right Right").shows("Popped (0,3)");
        session.lacks("!20").shows("Step 1 is the first");
        session.keys("End e").shows("step 1/").shows("!20");
    }
}

#[test]
fn a_push_off_the_grid_is_marked_beside_the_maze() {
    let mut session = show(SOURCE, Habit::LeavesTheGrid, (120, 30));
    session.shows("(0,-1), which is off the grid");
    let (x, y) = session.cell(0, 0);
    let beside = (y..y + 3).map(|y| session.draw()[(x - 1, y)].symbol().to_string());
    assert_eq!(beside.collect::<String>(), " ! ");
    session.keys(". Right*3 End").shows("Popped (0,-1)");
}

#[test]
fn lines_run_one_at_a_time_with_their_values() {
    let mut session = show(SOURCE, Habit::Right, (150, 40));
    session.shows("step 0/").keys("i").shows("step 1/");
    assert!(row_of(&mut session, "> 7 ").contains("< 0, 2, 0, 0"));
    session.keys("i i").shows("< False  held = 0");
    // The test has yet to run for the next neighbour.
    session.keys("i").lacks("False");
    assert!(row_of(&mut session, ">11 ").contains("< 1, 2"));
    session.keys("i*3").shows("< True").lacks("+(0,1)");
    session.keys("i").shows(">20 ").shows("+(0,1)");
    session.keys("u").shows(">18 ").lacks("+(0,1)");
    session.keys("i*500").shows("Popped (0,4)");
    session.keys("u*500").shows("step 0/");
}

#[test]
fn the_order_and_the_numbers_are_the_programs_own() {
    let mut session = show(SOURCE, Habit::Stack, (120, 30));
    session.seek(3);
    session.shows("Popped (0,0) 000001  your entry [0, 0, 1, 2]");
    session.shows(" (1,1) 000000 +(0,1) 000001");
    session.shows("its distance");

    let mut session = show(SOURCE, Habit::KeepsNoDistance, (120, 30));
    session.seek(3);
    session.shows("Popped (1,1) 000000  your entry [1, 1, 0]");
    session.lacks("its distance").lacks("moves from");
}

#[test]
fn any_source_keeps_the_layout_at_any_size() {
    let source = SOURCE
        .replace("    ", "\t")
        .replace("continue", "continue # \u{1b}[2J\u{7}\u{9b}\u{202e}")
        .replace("+ 1))", &format!("+ 1)) # {}", "큐에 넣는다 ".repeat(200)));
    for width in [36, 60, 80, 120, 200] {
        for height in [12, 16, 24] {
            let mut session = show(&source, Habit::LeavesTheGrid, (width, height));
            if width >= 80 || height >= 24 {
                session.shows("!20");
            }
            for keys in ["", "PgUp", "i ] z", "z z End", "p e"] {
                let screen = session.keys(keys).screen();
                assert!(!screen.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'));
                assert_eq!(session.broken_invariant(), None);
            }
        }
    }
}

#[test]
fn the_textbook_search_is_one_key_away() {
    let mut session = show(SOURCE, Habit::OpensAnyDoor, (120, 30));
    session.keys("Right w").shows("Python").lacks("made-up.py");
    session.keys("Esc").shows("made-up.py").shows("step 2/");
    session.keys("Esc Enter").shows("made-up.py");
    // A recording is of no other maze.
    session.keys("Esc Right # Enter").lacks("made-up.py");
}

#[test]
fn a_visit_says_what_cannot_be_run_and_esc_comes_back() {
    let mut session = open(MAZE, (120, 30));
    let before = session.keys("Enter Right Right").screen();
    let source = session.folder.path().join("mine.rb");
    std::fs::write(&source, "puts 6\n").unwrap();
    for (maze, source, why) in [
        (MAZE, &*source, ".py"),
        (MAZE, Path::new("absent.py"), "no such source file"),
        ("#@.z.Z*>#", &source, "No judge's format"),
        ("@..>", &source, "--format"),
    ] {
        session.visit_own_search(maze, source).unwrap();
        session.shows("visited.txt").shows(why).shows("Esc back");
        session.keys("i u e Right PgDn s").shows("is fixed");
        assert_eq!(session.keys("Esc").screen(), before);
    }
}

#[test]
fn a_source_that_is_not_there_is_refused_at_once() {
    let ran = keymaze(&["mazes/sample.txt", "--program", "absent.py"], "");
    assert!(ran.status == 2 && ran.err.contains("absent.py: there is no such"));
}

#[cfg(unix)]
mod in_a_terminal {
    use std::fs;

    use rustix::process::{Pid, Signal, test_kill_process};

    use super::{MAZE, Path, SOURCE};
    use crate::support::BINARY;
    use crate::support::terminal::{Terminal, command, eventually};

    fn start(folder: &Path, source: &str) -> Terminal {
        fs::write(folder.join("maze.txt"), MAZE).unwrap();
        fs::write(folder.join("mine.py"), source).unwrap();
        fs::create_dir(folder.join("tmp")).unwrap();
        let mut command = command(BINARY, &["maze.txt", "--program", "mine.py"], folder);
        command.env("TMPDIR", folder.join("tmp"));
        Terminal::sized(command, (120, 30))
    }

    fn has_left_nothing(folder: &Path) -> bool {
        fs::read_dir(folder.join("tmp")).unwrap().count() == 0
    }

    #[test]
    #[ignore = "needs Python"]
    fn saving_a_fix_or_another_maze_runs_it_again() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let save = |name: &str, text: &str| {
            fs::write(folder.join("new"), text).unwrap();
            fs::rename(folder.join("new"), folder.join(name)).unwrap();
        };
        let mut terminal = start(folder, &SOURCE.replace(" and not shut", ""));
        terminal.expect("Line 20 goes through door A");
        terminal.expect("prints 2");
        save("mine.py", &SOURCE.replace("map(int", "map(nit"));
        terminal.expect("NameError");
        save("mine.py", SOURCE);
        terminal.expect("prints 6").expect("answer is right");
        save("maze.txt", "2 5\n.a0A1\n#.###\n");
        terminal.expect("prints 4");
        assert_eq!(terminal.send("q").status(), 0);
        assert!(terminal.is_restored() && has_left_nothing(folder));
    }

    #[test]
    #[ignore = "needs Python"]
    fn leaving_during_a_run_ends_the_program() {
        for signal in [None, Some(Signal::HUP)] {
            let folder = tempfile::tempdir().unwrap();
            let note = folder.path().join("pid");
            let source = format!(
                "import os, pathlib, time\n\
                 pathlib.Path({note:?}).write_text(str(os.getpid()))\n\
                 time.sleep(600)\n"
            );
            let mut terminal = start(folder.path(), &source);
            terminal.expect("Building and running mine.py");
            let pid = || Pid::from_raw(fs::read_to_string(&note).ok()?.parse().ok()?);
            assert!(eventually(|| pid().is_some()));
            match signal {
                Some(signal) => terminal.signal(signal),
                None => terminal.send("\x03"),
            };
            assert_eq!(terminal.status() == 0, signal.is_none());
            assert!(terminal.is_restored() && has_left_nothing(folder.path()));
            assert!(test_kill_process(pid().unwrap()).is_err());
        }
    }
}
