//! `stress` names the mistake of solutions that were written apart from the catalogue.

mod student;

use keymaze::Format::{self, Boj1194, Boj1600, Boj2178, Boj2206, Boj14442, Boj17244, Leetcode864};
use keymaze::internals::naming::{self, Named, Response, possible};
use keymaze::internals::what_if;
use student::Student;

use crate::support::judge::{JUDGES, statement};

const CASES: usize = 600;
const STYLES: usize = 2;

const OPEN_FIELDS: usize = 3;
const MOST_ASKS: usize = 60;

/// Tries `count` small mazes and then a few wide open ones, and names the mistake behind the first
/// failure. `None` if there is no failure.
fn name(
    format: Format,
    count: usize,
    seed: u64,
    solution: impl Fn(&str) -> Response,
) -> Option<Named> {
    naming::cases(format, seed, count, OPEN_FIELDS).find_map(|case| {
        let mut runs = 0;
        let named = naming::name(format, case, seed, |input| {
            runs += 1;
            solution(input)
        });
        // The first run is the failure itself.
        assert!(runs - 1 <= MOST_ASKS, "{format}: {runs} runs");
        named
    })
}

fn examine(student: &Student, seed: usize) -> Option<Named> {
    name(student.format, CASES, seed as u64, |it| student.solve(it))
}

/// How many of the solutions fail, and those of them that are not given just their own name.
fn name_each_mistake(format: Format) -> (usize, Vec<Student>) {
    let (mut failing, mut missed) = (0, Vec::new());
    for (number, mistake) in possible(format).into_iter().enumerate() {
        for style in number..number + STYLES {
            let slips = vec![mistake];
            let student = Student {
                format,
                slips,
                style,
            };
            let Some(named) = examine(&student, style) else {
                // Some slips are harmless in some problems.
                println!("never fails: {student:?}");
                continue;
            };
            failing += 1;
            if named.fitting != [mistake] {
                let is_cleared = named.fitting.is_empty() || named.fitting.contains(&mistake);
                assert!(is_cleared, "{student:?} is accused of {:?}", named.fitting);
                missed.push(student);
            }
        }
    }
    println!(
        "{format}: {} of {failing} named; not {missed:?}",
        failing - missed.len()
    );
    assert!(failing >= possible(format).len());
    (failing, missed)
}

#[test]
fn a_mistake_in_the_plainest_problem_is_named() {
    let student = Student {
        format: Boj2178,
        slips: vec!["off-by-one"],
        style: 0,
    };
    assert_eq!(examine(&student, 0).unwrap().fitting, ["off-by-one"]);
}

#[test]
#[ignore = "a long sweep"]
fn each_format_names_as_many_as_were_measured_and_none_wrongly() {
    let only = std::env::var("NAMING").ok();
    let mut formats = JUDGES.to_vec();
    formats.retain(|it| only.as_ref().is_none_or(|name| name == it.name()));
    let results: Vec<_> = std::thread::scope(|scope| {
        let start = |&format| scope.spawn(move || name_each_mistake(format));
        let threads: Vec<_> = formats.iter().map(start).collect();
        threads.into_iter().map(|it| it.join().unwrap()).collect()
    });
    for (format, (failing, missed)) in formats.into_iter().zip(&results) {
        let (named, out_of) = statement(format).named;
        let is_as_good = (failing - missed.len()) * out_of >= named * failing;
        assert!(is_as_good, "{format} misses {missed:?} of {failing}");
    }
    let failing: usize = results.iter().map(|it| it.0).sum();
    let missed: Vec<&Student> = results.iter().flat_map(|it| &it.1).collect();
    assert!(missed.len() * 20 <= failing, "{missed:?}");
}

#[test]
#[ignore = "a long sweep"]
fn other_mistakes_and_pairs_get_no_name() {
    let others: [(Format, &[&str]); 22] = [
        (Boj1194, &["doors-open"]),
        (Boj1194, &["doors-shut"]),
        (Boj1194, &["any-key-opens"]),
        (Boj1194, &["f-is-floor"]),
        (Boj1194, &["last-exit-only"]),
        (Boj1194, &["zero-for-none"]),
        (Boj1194, &["small-number"]),
        (Boj1194, &["visited-by-cell", "first-exit-only"]),
        (Boj1194, &["equals-one", "start-blocked"]),
        (Boj1194, &["xor-not-or", "off-by-one"]),
        (Leetcode864, &["free-pickup"]),
        (Leetcode864, &["doors-shut"]),
        (Leetcode864, &["key-erased", "equals-one"]),
        (Boj17244, &["diagonals"]),
        (Boj17244, &["nearest-first", "start-blocked"]),
        (Boj2206, &["never-up"]),
        (Boj2206, &["one-more"]),
        (Boj14442, &["one-fewer"]),
        (Boj14442, &["visited-by-cell", "off-by-one"]),
        (Boj1600, &["missing-jump"]),
        (Boj1600, &["lands-on-walls"]),
        (Boj1600, &["one-fewer"]),
    ];
    let mut accused = Vec::new();
    for (style, (format, slips)) in others.into_iter().enumerate() {
        let slips = slips.to_vec();
        let student = Student {
            format,
            slips,
            style,
        };
        let named = examine(&student, style).unwrap_or_else(|| panic!("{student:?} passes"));
        if named.fitting.is_empty() {
            assert!(named.report.starts_with("No single mistake"));
        } else {
            accused.push((student, named.fitting));
        }
    }
    assert!(accused.is_empty(), "{accused:?}");
}

#[test]
#[ignore = "a long sweep"]
fn right_solutions_pass_in_every_style() {
    for format in JUDGES {
        for style in 0..6 {
            let slips = Vec::new();
            let student = Student {
                format,
                slips,
                style,
            };
            assert!(
                name(format, 100, 1, |it| student.solve(it)).is_none(),
                "{student:?}"
            );
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_swapped_size_is_named_where_rows_are_read_as_lines() {
    for format in [Boj17244, Boj1600] {
        let slips = vec!["reads-lines"];
        let student = Student {
            format,
            slips,
            style: 0,
        };
        assert_eq!(examine(&student, 0).unwrap().fitting, ["sides-swapped"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_example_fails_in_the_same_way_under_what_if() {
    for mistake in [
        "mask-leaks",
        "key-erased",
        "stack-not-queue",
        "start-blocked",
    ] {
        let student = Student {
            format: Boj1194,
            slips: vec![mistake],
            style: 0,
        };
        let named = examine(&student, 7).unwrap();
        let maze = keymaze::parse(&named.example).unwrap().maze;
        let shown = what_if::answer(&maze, Boj1194, mistake);
        let Response::Printed(printed) = student.solve(&named.example) else {
            panic!("{mistake} gives no answer");
        };
        assert_eq!(printed.trim(), shown, "{mistake}");
        let command = format!("keymaze maze.txt --format boj1194 --what-if {mistake}");
        assert!(named.report.ends_with(&command), "{}", named.report);
    }
}

#[test]
#[ignore = "a long sweep"]
fn debugging_before_a_right_answer_is_no_mistake_of_the_search() {
    let student = Student {
        format: Boj2206,
        slips: Vec::new(),
        style: 0,
    };
    let chatty = |input: &str| match student.solve(input) {
        Response::Printed(answer) => Response::Printed(format!("0 0 1\n{answer}")),
        other => other,
    };
    let named = name(Boj2206, 10, 0, chatty).unwrap();
    assert_eq!(named.report, "");
}

#[test]
#[ignore = "a long sweep"]
fn a_program_that_never_answers_gets_no_name() {
    for format in [Boj17244, Boj2206, Boj1600] {
        for response in [
            Response::Crash,
            Response::TimeLimit,
            Response::Printed("-1".into()),
        ] {
            let named = name(format, 50, 0, |_| response.clone()).unwrap();
            assert!(
                named.fitting.is_empty(),
                "{format}, {response:?}: {:?}",
                named.fitting
            );
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_crash_with_nothing_to_collect_is_not_put_down_to_the_masks() {
    for format in [Boj17244, Format::Boj4991] {
        let student = Student {
            format,
            slips: Vec::new(),
            style: 0,
        };
        let takes_first_item = |input: &str| match input.contains(['*', 'X']) {
            true => student.solve(input),
            false => Response::Crash,
        };
        let named = name(format, CASES, 1, takes_first_item).unwrap();
        assert_eq!(named.fitting, [""; 0], "{format}");
    }
}
