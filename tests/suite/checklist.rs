//! What `stress` says of each kind of wrong program. Here the programs are functions, and their
//! processor time is worked out rather than measured.

use std::sync::Mutex;
use std::time::Duration;

use keymaze::Format::{self, Boj1194, Boj2178, Boj2206, Boj4991};
use keymaze::internals::stress::{Depth, Summary, assess};
use keymaze::internals::stress::{Halt, Reply, Run, SkillResult, TestPhase, Tester, Verdict};
use keymaze::internals::what_if;

use crate::support::judge::{answers, read, read_all};
use crate::support::maze;

/// It gives what it prints, and the seconds that it takes.
struct Simulated<F> {
    program: F,
    finished: Mutex<Vec<&'static str>>,
    total: Mutex<Duration>,
}

impl<F> Simulated<F> {
    fn new(program: F) -> Self {
        Self {
            program,
            finished: Mutex::default(),
            total: Mutex::default(),
        }
    }
}

impl<F: Fn(&str) -> (String, f64) + Sync> Tester for Simulated<F> {
    fn run(&self, input: &str, limit: Duration) -> Result<Run, Halt> {
        let (printed, seconds) = (self.program)(input);
        let time = Duration::from_secs_f64(seconds.min(3600.0));
        *self.total.lock().unwrap() += time.min(limit);
        Ok(Run {
            reply: if time > limit {
                Reply::Failed(Verdict::TimeLimit)
            } else {
                Reply::Printed(printed)
            },
            errors: String::new(),
            time: time.min(limit),
            peak_mib: None,
            observed: Default::default(),
        })
    }

    fn proceed(&self, _: TestPhase) -> Result<(), Halt> {
        Ok(())
    }

    fn finished(&self, result: &SkillResult) {
        self.finished.lock().unwrap().push(result.skill.name());
    }
}

fn timed(format: Format, depth: Depth, program: impl Fn(&str) -> (String, f64) + Sync) -> Summary {
    let tester = Simulated::new(program);
    let summary = assess(format, depth, 30, &tester).unwrap();
    assert!(
        tester
            .finished
            .into_inner()
            .unwrap()
            .starts_with(&["smallest", "walk"])
    );
    summary
}

fn quick(format: Format, program: impl Fn(&str) -> String + Sync) -> Summary {
    timed(format, Depth::Quick, |input| (program(input), 0.01))
}

#[track_caller]
fn assert_row(summary: &Summary, parts: [&str; 2]) {
    let has = |row: &String| row.contains(parts[0]) && row.ends_with(parts[1]);
    assert!(summary.rows.iter().any(has), "{:#?}", summary.rows);
}

fn count(input: &str, symbol: char) -> f64 {
    input
        .lines()
        .skip(1)
        .map(|row| row.matches(symbol).count())
        .sum::<usize>() as f64
}

#[test]
fn an_edge_case_does_not_hide_the_main_fault_or_take_over_its_maze() {
    let summary = quick(Boj1194, |input| {
        let grid = read(Boj1194, input).grid;
        if grid.len() == 1 || grid[0].len() == 1 {
            return "0".into();
        }
        answers(Boj1194, &input.replace(['A', 'B', 'C', 'D', 'E', 'F'], "#"))
    });
    assert_row(&summary, ["✗ handles the smallest", "always 0"]);
    assert_row(&summary, ["✓ walks round walls", "8 of 8"]);
    assert_row(&summary, ["- solves the largest", "not run"]);
    let shown = read(Boj1194, &summary.input).grid;
    assert!(shown.len() > 1 && shown[0].len() > 1, "{}", summary.input);
    assert!(
        summary.input.contains(char::is_uppercase),
        "{}",
        summary.input
    );
    assert_eq!(summary.mistake, None);
}

#[test]
fn a_mistake_is_named_behind_debugging_and_behind_silence() {
    let flat = |input: &str| {
        what_if::answer(
            &maze(&read(Boj2206, input).text()),
            Boj2206,
            "visited-by-cell",
        )
    };
    let chatty = quick(Boj2206, |input| format!("0 0\n{}", flat(input)));
    assert_row(&chatty, ["✓ walks round walls", "8 of 8"]);
    assert_row(&chatty, ["✗ solves random mazes", "always extra lines"]);
    let afterwards = quick(Boj2206, |input| format!("{}\n0", flat(input)));
    let silent = quick(Boj2206, |input| flat(input).replace("-1", ""));
    assert_row(
        &silent,
        ["✗ says when there is no route", "always prints nothing"],
    );
    assert_eq!(
        [chatty.mistake, afterwards.mistake, silent.mistake],
        [Some("visited-by-cell"); 3]
    );
}

#[test]
fn only_a_wrong_answer_after_another_maze_is_blamed_on_leftovers() {
    let first_again = |input: &str| {
        let all = answers(Boj4991, input);
        format!("{}\n", all.lines().next().unwrap()).repeat(all.lines().count())
    };
    assert!(quick(Boj4991, first_again).shows_leftovers);
    assert!(!quick(Boj4991, |input| answers(Boj4991, input).replace('\n', " ")).shows_leftovers);
    let slow = timed(Boj4991, Depth::Quick, |input| {
        (
            answers(Boj4991, input),
            3.0 * read_all(Boj4991, input).len() as f64,
        )
    });
    assert_eq!(
        (slow.shows_leftovers, slow.mistake, slow.method),
        (false, None, None)
    );
    assert!(!slow.input.is_empty());
}

#[test]
fn each_method_is_told_from_how_time_grows() {
    let per_wall = timed(Boj2206, Depth::Quick, |input| {
        let seconds = 0.01 + (count(input, '1') + 1.0) * input.len() as f64 * 1e-6;
        // It hangs on one skill's mazes, as the largest are not tried here.
        let is_small = input.len() < 200;
        let answer = if is_small {
            answers(Boj2206, input)
        } else {
            "1".into()
        };
        let hangs = answer == "-1\n" && count(input, '1') >= 4.0;
        (answer, if hangs { 60.0 } else { seconds })
    });
    let every_path = timed(Boj2178, Depth::Full, |input| {
        let grid = read(Boj2178, input).grid;
        let is_open = |row: usize, col: usize| grid[row][col] != b'#';
        let corners = (1..grid.len()).flat_map(|row| (1..grid[0].len()).map(move |col| (row, col)));
        let squares = corners.filter(|&(r, c)| {
            is_open(r, c) && is_open(r - 1, c) && is_open(r, c - 1) && is_open(r - 1, c - 1)
        });

        (
            answers(Boj2178, input),
            0.01 + 1e-6 * 1.8_f64.powi(squares.count() as i32),
        )
    });
    let every_order = timed(Boj4991, Depth::Quick, |input| {
        let most = input
            .split(char::is_numeric)
            .map(|it| it.matches('*').count())
            .max()
            .unwrap();
        (
            answers(Boj4991, input),
            0.01 + 2e-6 * (1..=most).product::<usize>() as f64,
        )
    });
    assert_eq!(
        [per_wall, every_path, every_order].map(|it| (it.method, it.mistake)),
        ["search-per-wall", "every-path", "every-order"].map(|it| (Some(it), None))
    );
}

#[test]
fn a_program_that_is_merely_slow_gets_no_name() {
    let summary = timed(Boj2178, Depth::Quick, |input| {
        (
            answers(Boj2178, input),
            if input.len() > 40 { 60.0 } else { 0.01 },
        )
    });
    assert!(!summary.input.is_empty());
    assert_eq!((summary.mistake, summary.method), (None, None));
}

/// The summary, and the processor time of all the runs together.
fn with_total(format: Format, program: impl Fn(&str) -> (String, f64) + Sync) -> (Summary, f64) {
    let tester = Simulated::new(program);
    let summary = assess(format, Depth::Full, 30, &tester).unwrap();
    (summary, tester.total.into_inner().unwrap().as_secs_f64())
}

#[test]
#[ignore = "solves mazes of full size"]
fn only_a_program_whose_time_is_in_step_with_the_size_is_waited_for() {
    let is_large = |input: &str| input.len() > 60_000;
    // The plain search would take a minute over these.
    let answer = |input: &str| {
        let read = keymaze::solve(&maze(input)).unwrap();
        read.map_or("-1".into(), |route| route.moves().to_string())
    };
    let (hanging, total) = with_total(Format::Boj1600, |input| {
        let seconds = if is_large(input) { 3600.0 } else { 0.001 };
        (answer(input), seconds)
    });
    assert_row(&hanging, ["✗ solves the largest", "out of time"]);
    assert!(total < 10.0, "{total}");
    let (steady, _) = with_total(Format::Boj1600, |input| {
        (answer(input), input.len() as f64 / 4000.0)
    });
    assert_eq!(steady.input, "");
}

#[test]
fn debugging_after_the_answer_hides_no_skill() {
    let summary = quick(Boj2178, |input| answers(Boj2178, input) + "2\n");
    assert_row(&summary, ["✓ walks round walls", "8 of 8"]);
    assert_row(&summary, ["✗ solves random", "always extra lines"]);
}

#[test]
fn a_failure_at_full_size_does_not_wait_for_hundreds_of_drawn_cases() {
    let tester = Simulated::new(|input: &str| {
        let is_full_size = input.len() > 10_000;
        (
            answers(Boj2178, input),
            if is_full_size { 60.0 } else { 0.07 },
        )
    });
    let summary = assess(Boj2178, Depth::Full, 500, &tester).unwrap();
    assert_row(&summary, ["- solves random", "60 right, the rest not run"]);
    assert_row(&summary, ["✗ solves the largest", "out of time"]);
    let finished = tester.finished.into_inner().unwrap();
    assert!(finished.ends_with(&["mixed", "large"]), "{finished:?}");
}

#[test]
fn the_drawn_cases_go_on_after_the_worst_ones() {
    let tester = Simulated::new(|input: &str| (answers(Boj2178, input), 0.2));
    let summary = assess(Boj2178, Depth::Full, 70, &tester).unwrap();
    assert_row(&summary, ["✓ solves random", "70 of 70"]);
    assert_row(&summary, ["✓ solves the largest", "3 of 3"]);
}

#[test]
#[ignore = "solves mazes of ten items"]
fn a_slow_method_that_passes_the_worst_cases_gets_its_hardest_drawn_cases_first() {
    // Ten items fit the limit, but not two mazes of them in one input.
    let tester = Simulated::new(|input: &str| {
        let counts = input
            .split(char::is_numeric)
            .map(|it| it.matches('*').count());
        let orders: usize = counts.map(|items| (1..=items).product::<usize>()).sum();
        let answer = |text: String| {
            let route = keymaze::solve(&maze(&text)).unwrap();
            route.map_or("-1\n".into(), |route| format!("{}\n", route.moves()))
        };
        let printed = read_all(Boj4991, input)
            .iter()
            .map(|it| answer(it.text()))
            .collect();
        (printed, 0.01 + 1e-6 * orders as f64)
    });
    let summary = assess(Boj4991, Depth::Full, 500, &tester).unwrap();
    assert_eq!(summary.method, Some("every-order"));
    assert_row(&summary, ["✓ solves the largest", "3 of 3"]);
    assert_row(&summary, ["✗ solves random", "0 of 1, out of time"]);
}

#[test]
fn debugging_only_at_a_key_hides_no_skill() {
    let summary = quick(Boj1194, |input| {
        let debugging = if input.contains('a') { "took a\n" } else { "" };
        format!("{debugging}{}", answers(Boj1194, input))
    });
    assert_row(&summary, ["✓ fetches a key", "8 of 8"]);
    assert!(summary.input.contains('a'), "{}", summary.input);
}

#[test]
#[ignore = "solves large mazes"]
fn every_trial_comes_before_any_case_of_full_size() {
    let (summary, total) = with_total(Boj2206, |input| {
        assert!(input.len() < 100_000, "a case of full size was run");
        let answer = answers(Boj2206, input);
        // Of the trials, only the last has no route.
        let hangs = input.len() > 60_000 && answer == "-1\n";
        (answer, if hangs { 60.0 } else { 0.001 })
    });
    assert_row(&summary, ["✗ solves the largest", "out of time"]);
    assert!(total < 10.0, "{total}");
}

#[test]
fn slow_drawn_cases_are_not_waited_for_after_a_wrong_answer() {
    let own: Vec<String> = (keymaze::internals::skills::cases(Boj2178, 1).into_iter())
        .map(|case| case.input)
        .collect();
    let tester = Simulated::new(|input: &str| match own.iter().any(|it| it == input) {
        true => ("0".to_string(), 0.01),
        false => (answers(Boj2178, input), 4.0),
    });
    let summary = assess(Boj2178, Depth::Quick, 30, &tester).unwrap();
    assert_row(&summary, ["✗ walks round walls", "always 0"]);
    let rows = summary.rows.concat();
    assert!(!rows.contains("of 30"), "{rows}");
}
