//! The mazes of each skill: that they need it by the plain BFS, and together catch every mistake.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::sync::LazyLock;

use keymaze::Format::{
    self, Abc420d, Boj1194, Boj1600, Boj2178, Boj17244, Leetcode864, Leetcode1293, Programmers1844,
    Programmers159993,
};
use keymaze::internals::skills::{self, SkillCase};
use keymaze::internals::{naming, what_if};

use crate::support::judge::{self, JUDGES};
use crate::support::oracle::{MOVES, Plain, Walker};
use crate::support::{is_long_run, keymaze, maze, thinned};

struct Set {
    format: Format,
    seed: u64,
    cases: Vec<SkillCase>,
}

/// One seed of each format, and forty in the long run. `KEYMAZE_SEEDS` names another number.
static SETS: LazyLock<Vec<Set>> = LazyLock::new(|| {
    let usual = if is_long_run() { 40 } else { 1 };
    let seeds = 1..=std::env::var("KEYMAZE_SEEDS").map_or(usual, |count| count.parse().unwrap());
    let sets = |seed| {
        JUDGES.map(|format| Set {
            format,
            seed,
            cases: skills::cases(format, seed),
        })
    };
    seeds.flat_map(sets).collect()
});

impl Set {
    fn mazes(&self, skill: &str) -> Vec<Plain> {
        let own = self.cases.iter().filter(|case| case.skill == skill);
        own.map(|it| judge::read(self.format, &it.input)).collect()
    }
}

/// A skill's mazes in one format.
struct Group {
    format: Format,
    seed: u64,
    mazes: Vec<Plain>,
}

fn groups(skill: &str) -> Vec<Group> {
    let having = (SETS.iter()).filter(|set| skills::names(set.format).contains(&skill));
    let group = |set: &Set| Group {
        format: set.format,
        seed: set.seed,
        mazes: set.mazes(skill),
    };
    let groups: Vec<Group> = having.map(group).collect();
    assert!(!groups.is_empty(), "no problem has {skill}");
    groups
}

impl Group {
    #[track_caller]
    fn each(&self, holds: impl Fn(&Plain) -> bool) {
        let (format, seed) = (self.format, self.seed);
        for maze in &self.mazes {
            assert!(holds(maze), "{format}, seed {seed}:\n{}", maze.text());
        }
    }

    #[track_caller]
    fn some(&self, holds: impl Fn(&Plain) -> bool) {
        let (format, seed) = (self.format, self.seed);
        assert!(self.mazes.iter().any(holds), "{format}, seed {seed}");
    }
}

fn count(maze: &Plain, symbols: &[u8]) -> usize {
    let cells = maze.grid.iter().flatten();
    cells.filter(|cell| symbols.contains(cell)).count()
}

fn is_square(maze: &Plain) -> bool {
    maze.grid.len() == maze.grid[0].len()
}

fn changes_if_replaced(maze: &Plain, symbols: &[u8], with: u8) -> bool {
    maze.replaced(symbols, with).moves() != maze.moves()
}

fn needs_move(maze: &Plain, step: (i32, i32)) -> bool {
    let others: Vec<_> = MOVES.into_iter().filter(|&it| it != step).collect();
    maze.search_in_order(maze.start(), &others).1 != maze.moves()
}

fn with_budget(maze: &Plain, breaks: u32, jumps: u32) -> Plain {
    Plain {
        breaks,
        jumps,
        ..maze.clone()
    }
}

fn needs_spending(maze: &Plain) -> bool {
    with_budget(maze, 0, 0).moves() != maze.moves()
}

/// The first walker that `is_end`, with its moves, in a search whose `visited` holds `mark`s.
fn search<Mark: Eq + std::hash::Hash>(
    maze: &Plain,
    mark: impl Fn(Walker) -> Mark,
    is_end: impl Fn(Walker) -> bool,
) -> Option<(Walker, usize)> {
    let mut queue = VecDeque::from([(maze.start(), 0)]);
    let mut seen = HashSet::from([mark(maze.start())]);
    while let Some((walker, moves)) = queue.pop_front() {
        if is_end(walker) {
            return Some((walker, moves));
        }
        let around = MOVES.iter().filter_map(|&step| maze.go(walker, step));
        queue.extend((around.filter(|&it| seen.insert(mark(it)))).map(|it| (it, moves + 1)));
    }
    None
}

fn needs_a_cell_twice(maze: &Plain) -> bool {
    search(maze, |walker| walker.at, maze.wins()).map(|it| it.1) != maze.moves()
}

fn is_only_a_walk(maze: &Plain) -> bool {
    !needs_spending(maze)
        && !needs_a_cell_twice(maze)
        && (maze.collect || !changes_if_replaced(maze, b"*", b'.'))
        && !changes_if_replaced(maze, b"ABCDEF", b'.')
        && !changes_if_replaced(maze, b"ABCDEF", b'#')
}

fn shows(maze: &Plain, format: Format, mistake: &str) -> bool {
    let answer = what_if::answer(&self::maze(&maze.text()), format, mistake);
    answer == "crash" || (answer.parse()).is_ok_and(|it: i64| it != format.answer(maze.moves()))
}

/// The catalogued mistakes that can change an answer or crash, and do so on none of these mazes.
fn uncaught(mazes: &[Plain], format: Format) -> Vec<&'static str> {
    let may_start_at_goal = !matches!(
        format,
        Abc420d | Boj1194 | Boj17244 | Leetcode864 | Boj2178 | Programmers1844 | Programmers159993
    );
    let mut mistakes = naming::possible(format);
    mistakes.retain(|it| !["visited-latest-mask", "mark-on-pop"].contains(it));
    mistakes.retain(|&it| it != "goal-on-push" || may_start_at_goal);
    mistakes.retain(|it| !mazes.iter().any(|maze| shows(maze, format, it)));
    mistakes
}

#[test]
fn each_problem_has_the_skills_that_its_limits_allow() {
    let walking = "smallest walk not-square";
    let collecting = "double-back pickup-twice order full-mask";
    for (format, own) in [
        (Boj2178, String::new()),
        (Programmers1844, "no-route ".into()),
        (Programmers159993, "no-route double-back exits ".into()),
        (Boj1194, format!("no-route doors {collecting} exits ")),
        (Boj17244, format!("{collecting} ")),
        (Abc420d, "no-route switches double-back ".into()),
        (
            Boj1600,
            "no-route spend spend-none save full-budget ".into(),
        ),
        (
            Leetcode1293,
            "no-route spend spend-none save fresh-start ".into(),
        ),
    ] {
        let names = skills::names(format).join(" ");
        assert_eq!(names, format!("{walking} {own}mixed large"));
    }
}

#[test]
fn every_group_is_small_distinct_in_order_and_rightly_answered() {
    for set @ Set { format, seed, .. } in &*SETS {
        let inputs: HashSet<&String> = set.cases.iter().map(|case| &case.input).collect();
        assert_eq!(inputs.len(), set.cases.len(), "{format}, seed {seed}");
        for skill in skills::names(*format) {
            let own = set.cases.iter().filter(|case| case.skill == skill);
            let sizes: Vec<usize> = own.map(|case| case.input.len()).collect();
            let allowed = match skill {
                "mixed" | "large" => 0..=0,
                "full-mask" | "full-budget" => 2..=2,
                "smallest" | "fresh-start" => 4..=8,
                _ => 8..=12,
            };
            assert!(
                allowed.contains(&sizes.len()) && sizes.is_sorted(),
                "{format}, seed {seed}, {skill}: {sizes:?}"
            );
        }
        for case in &set.cases {
            assert_eq!(case.parts.len() > 1, case.skill == "fresh-start");
            assert_eq!(case.parts.len(), case.answers.len());
            for (input, answer) in case.parts.iter().zip(&case.answers) {
                // Reading checks the judge's limits.
                let maze = judge::read(*format, input);
                // Thirty jumps, made twice over, need the room.
                let most_cells = if case.skill == "full-budget" { 204 } else { 81 };
                assert!(maze.grid.concat().len() <= most_cells, "{input}");
                assert_eq!(judge::answers(*format, input).trim(), answer, "{input}");
                assert_eq!(answer == "-1", case.skill == "no-route", "{input}");
            }
        }
    }
}

#[test]
fn a_seed_gives_its_own_mazes_and_always_the_same() {
    let inputs = |seed| Vec::from_iter(skills::cases(Boj2178, seed).into_iter().map(|it| it.input));
    assert_eq!(inputs(7), inputs(7));
    assert_ne!(inputs(7), inputs(u64::MAX));
}

#[test]
fn together_they_catch_every_mistake_that_can_change_an_answer() {
    let mut missed = Vec::new();
    for set in &*SETS {
        let inputs = set.cases.iter().flat_map(|case| &case.parts);
        let mazes: Vec<Plain> = inputs.map(|it| judge::read(set.format, it)).collect();
        for mistake in uncaught(&mazes, set.format) {
            missed.push(format!("{mistake} in {}, seed {}", set.format, set.seed));
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn the_smallest_have_the_least_side_or_nothing_to_collect() {
    for group in groups("smallest") {
        let statement = judge::statement(group.format);
        let least = *statement.sides.start();
        let is_empty = |maze: &Plain| statement.most_items > 0 && count(maze, b"*") == 0;
        group.each(|maze| maze.grid.len().min(maze.grid[0].len()) == least || is_empty(maze));
        group.each(is_only_a_walk);
        group.some(|maze| maze.grid.len() == least);
        group.some(|maze| maze.grid[0].len() == least);
        if statement.most_items > 0 && statement.least_items == 0 {
            group.some(is_empty);
        }
    }
}

#[test]
fn walks_go_round_walls_in_all_four_directions_and_need_nothing_else() {
    for group in groups("walk") {
        group.each(|maze| is_square(maze) && is_only_a_walk(maze));
        group.each(|maze| changes_if_replaced(maze, b"#", b'.'));
        group.some(|maze| MOVES[..4].iter().all(|&step| needs_move(maze, step)));
        group.some(|maze| shows(maze, group.format, "stack-not-queue"));
    }
    for group in groups("not-square") {
        group.each(|maze| !is_square(maze) && is_only_a_walk(maze));
        group.some(|maze| maze.grid.len() < maze.grid[0].len());
        group.some(|maze| maze.grid.len() > maze.grid[0].len());
    }
}

#[test]
fn where_there_is_no_route_there_nearly_is_one() {
    let lacks_a_key = |maze: &Plain| changes_if_replaced(maze, b"ABCDEF", b'.');
    let is_barred = |maze: &Plain| changes_if_replaced(maze, b"=~", b'.');
    let has_route_with = |maze: &Plain, breaks, jumps| {
        (with_budget(maze, maze.breaks + breaks, maze.jumps + jumps).moves()).is_some()
    };
    let ends_in_wall = |maze: &Plain| {
        let mut opened = maze.clone();
        *opened.grid.last_mut().unwrap().last_mut().unwrap() = b'>';
        !maze.collect && count(maze, b">&") == 0 && opened.moves().is_some()
    };
    for group in groups("no-route") {
        group.each(|it| {
            has_route_with(it, 1, 0)
                || has_route_with(it, 0, 1)
                || lacks_a_key(it)
                || is_barred(it)
                || ends_in_wall(it)
        });
        if judge::statement(group.format).may_end_in_wall {
            group.some(ends_in_wall);
        }
        group.some(|maze| has_route_with(maze, 1, 0));
        if judge::statement(group.format).has_switches() {
            group.some(is_barred);
        }
        if judge::statement(group.format).has_keys {
            group.some(lacks_a_key);
        }
        if judge::statement(group.format).most_jumps > 0 {
            group.some(|maze| maze.jumps > 0 && has_route_with(maze, 0, 1));
        }
    }
}

#[test]
fn each_door_has_to_open_and_has_to_stay_shut() {
    for group in groups("doors") {
        group.each(|maze| is_square(maze) && !needs_a_cell_twice(maze));
        group.each(|maze| (b"#.".iter()).any(|&with| changes_if_replaced(maze, b"ABCDEF", with)));
        for door in b'A'..=b'F' {
            group.some(|maze| changes_if_replaced(maze, &[door], b'#'));
            group.some(|maze| changes_if_replaced(maze, &[door], b'.'));
        }
    }
}

#[test]
fn a_switch_is_pressed_once_twice_and_avoided() {
    let ends_switched = |maze: &Plain| search(maze, |it| it, maze.wins()).unwrap().0.switched;
    let needs_a_press = |maze: &Plain| changes_if_replaced(maze, b"?", b'#');
    for group in groups("switches") {
        group.each(|maze| is_square(maze) && !needs_a_cell_twice(maze));
        group.some(|maze| needs_a_press(maze) && ends_switched(maze));
        group.some(|maze| !ends_switched(maze) && shows(maze, group.format, "or-not-xor"));
        group.some(|maze| !needs_a_press(maze) && changes_if_replaced(maze, b"?", b'.'));
        for barrier in [b"=", b"~"] {
            group.some(|maze| changes_if_replaced(maze, barrier, b'#'));
            group.some(|maze| changes_if_replaced(maze, barrier, b'.'));
        }
    }
}

#[test]
fn each_skill_of_collecting_is_needed_by_its_own_mazes() {
    for group in groups("double-back") {
        group.each(|maze| is_square(maze) && needs_a_cell_twice(maze));
        group.each(|maze| !shows(maze, group.format, "xor-not-or"));
        group.some(|maze| shows(maze, group.format, "start-blocked"));
    }
    for group in groups("pickup-twice") {
        group.each(|maze| is_square(maze) && shows(maze, group.format, "xor-not-or"));
        if group.format == Boj1194 {
            group.some(|maze| count(maze, b"a") == 2);
        }
    }
    for group in groups("order") {
        group.each(|maze| is_square(maze) && shows(maze, group.format, "nearest-first"));
        group.some(|maze| shows(maze, group.format, "visited-by-count"));
    }
    for group in groups("full-mask") {
        let statement = judge::statement(group.format);
        let most = statement.most_items + if statement.has_keys { 6 } else { 0 };
        group.each(|maze| count(maze, b"abcdef*") == most && !needs_a_cell_twice(maze));
    }
}

#[test]
fn neither_the_first_exit_nor_the_last_will_do() {
    // Whether the answer changes when only the exit with this number, in reading order, is left.
    let is_not_enough = |maze: &Plain, kept: usize| {
        let mut changed = maze.clone();
        let exits = (changed.grid.iter_mut().flatten()).filter(|cell| **cell == b'>');
        for (_, exit) in exits.enumerate().filter(|(number, _)| *number != kept) {
            *exit = b'.';
        }
        changed.moves() != maze.moves()
    };
    for group in groups("exits") {
        if judge::statement(group.format).most_items > 0 {
            // It has one exit, which comes before the item.
            group.each(|maze| shows(maze, group.format, "exit-too-early"));
            continue;
        }
        let last = |maze: &Plain| count(maze, b">") - 1;
        group.each(|maze| is_not_enough(maze, 0) || is_not_enough(maze, last(maze)));
        group.some(|maze| is_not_enough(maze, 0) && is_not_enough(maze, last(maze)));
    }
}

#[test]
fn spending_saving_and_spending_none_are_told_apart() {
    for group in groups("spend") {
        group.each(|maze| is_square(maze) && needs_spending(maze) && !needs_a_cell_twice(maze));
        if group.format == Boj1600 {
            for &jump in &MOVES[4..] {
                group.some(|maze| needs_move(maze, jump));
            }
        }
    }
    for group in groups("spend-none") {
        group.each(|maze| !needs_spending(maze));
        group.some(|maze| count(maze, b"#") == 0 && maze.breaks + maze.jumps > 0);
    }
    for group in groups("save") {
        group.each(|maze| is_square(maze) && needs_spending(maze) && needs_a_cell_twice(maze));
        if *judge::statement(group.format).breaks.end() > 0 {
            group.some(|maze| {
                let mut from_the_exit = maze.clone();
                let last = maze.grid.len() - 1;
                (from_the_exit.grid[0][0], from_the_exit.grid[last][last]) = (b'>', b'@');
                needs_a_cell_twice(&from_the_exit)
            });
        }
    }
}

/// Whether it is wrong to stop at the first walker that could break straight through to the exit
/// with `spare` breaks left over.
fn defeats_straight_line(maze: &Plain, spare: usize) -> bool {
    let gap = |it: Walker| maze.grid.len() + maze.grid[0].len() - 2 - it.at.0 - it.at.1;
    let can_afford = |it: Walker| gap(it) == 0 || gap(it) + spare <= it.breaks as usize + 1;
    let end = search(maze, |walker| walker, can_afford);
    end.map(|(walker, moves)| moves + gap(walker)) != maze.moves()
}

#[test]
fn a_straight_line_taken_too_early_fails_on_every_seed() {
    for group in groups("spend") {
        if *judge::statement(group.format).breaks.end() > 1 {
            group.some(|maze| defeats_straight_line(maze, 0));
        }
    }
}

/// The inputs that `--export` writes, each checked against its answer file.
fn exported(format: Format, count: usize, seed: u64) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let line = format!("stress --quick --format {format} --count {count} --seed {seed} --export");
    let mut args: Vec<&str> = line.split(' ').collect();
    args.push(folder.path().to_str().unwrap());
    assert_eq!(keymaze(&args, "").status, 0);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 * count);
    let read = |name: String| fs::read_to_string(folder.path().join(name)).unwrap();
    let checked = |number| {
        let input = read(format!("{number:03}.in"));
        let answers = read(format!("{number:03}.out"));
        assert_eq!(judge::answers(format, &input), answers, "{input}");
        input
    };
    (1..=count).map(checked).collect()
}

#[test]
fn an_export_of_forty_is_a_good_test_set() {
    for Set { format, seed, .. } in thinned(4, SETS.iter().take(3 * JUDGES.len())) {
        let inputs = exported(*format, 40, *seed);
        assert_eq!(HashSet::<_>::from_iter(&inputs).len(), 40, "{format}");
        let mazes = inputs.iter().flat_map(|it| judge::read_all(*format, it));
        let mazes: Vec<Plain> = mazes.collect();
        assert_eq!(
            mazes[..5].iter().any(|maze| maze.moves().is_none()),
            skills::names(*format).contains(&"no-route"),
        );
        assert_eq!(uncaught(&mazes, *format), [""; 0], "{format}, seed {seed}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_drawn_cases_have_near_misses_of_their_own() {
    for seed in 1..=3 {
        let skill_cases = skills::cases(Leetcode1293, seed).len();
        let inputs = exported(Leetcode1293, 500, seed);
        let drawn = inputs[skill_cases..].iter();
        let drawn: Vec<Plain> = drawn.map(|it| judge::read(Leetcode1293, it)).collect();
        for spare in 0..=1 {
            let defeats = drawn.iter().filter(|it| defeats_straight_line(it, spare));
            let defeats = defeats.count();
            println!("seed {seed}, {spare} to spare: wrong on {defeats}");
            assert!(defeats >= 3, "seed {seed}: {defeats}");
        }
    }
}

/// The moves that a search finds when its marks lie in one array with `layers` for each cell, as in C.
fn moves_with_layers(
    maze: &Plain,
    layers: usize,
    layer: impl Fn(Walker) -> usize,
) -> Option<usize> {
    let slot = |walker: Walker| (walker.at.0 * 1000 + walker.at.1) * layers + layer(walker);
    search(maze, slot, maze.wins()).map(|(_, moves)| moves)
}

#[test]
fn an_array_with_too_few_layers_fails_though_it_does_not_crash() {
    for group in groups("full-budget") {
        group.some(|maze| {
            let most = (maze.breaks + maze.jumps) as usize;
            let spent = |walker: Walker| most - (walker.breaks + walker.jumps) as usize;
            maze.moves().is_some() && moves_with_layers(maze, most, spent).is_none()
        });
    }
    for group in groups("full-mask") {
        if judge::statement(group.format).has_keys {
            let mask = |walker: Walker| walker.keys as usize;
            group.some(|maze| moves_with_layers(maze, 32, mask) != maze.moves());
        }
    }
}
