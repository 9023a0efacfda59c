//! The mazes that each skill's are varied from, in native symbols with `/` between the rows.
//!
//! A sketch is written for a rule, not for a problem. A problem uses those that it can hold and that
//! test the skill under its rules. They are square wherever they can be, so that a program that
//! mixes up rows and columns fails few skills but `NotSquare`.

mod fullest;

use fullest::{full_budget, full_mask};

use super::Skill;
use crate::generate::Limits;
use crate::maze::Letter;

pub(super) struct Sketch {
    pub rows: String,
    pub breaks: u16,
    pub jumps: u16,
}

/// With the fewest breaks and jumps that the problem allows.
fn plain(rows: &str) -> Sketch {
    breaks(0, rows)
}

fn breaks(breaks: u16, rows: &str) -> Sketch {
    Sketch {
        rows: rows.into(),
        breaks,
        jumps: 0,
    }
}

fn jumps(jumps: u16, rows: &str) -> Sketch {
    Sketch {
        jumps,
        ..plain(rows)
    }
}

pub(super) fn of(skill: Skill, limits: &Limits) -> Vec<Sketch> {
    match skill {
        Skill::Smallest => smallest(),
        Skill::Walk => walk(),
        Skill::NotSquare => not_square(),
        Skill::NoRoute => no_route(limits),
        Skill::Doors => doors(limits),
        Skill::Switches => switches(),
        Skill::DoubleBack => double_back(),
        Skill::PickupTwice => pickup_twice(),
        Skill::Order => order(),
        Skill::FullMask => full_mask(limits),
        Skill::Exits => exits(),
        Skill::Spend => spend(),
        Skill::SpendNone => spend_none(),
        Skill::Save => save(),
        Skill::FullBudget => full_budget(limits),
        Skill::FreshStart | Skill::Mixed | Skill::Large => Vec::new(),
    }
}

fn smallest() -> Vec<Sketch> {
    vec![
        plain("&"),
        jumps(1, "&"),
        plain("@./.."),
        plain("@>"),
        plain("@/>"),
        plain(">@"),
        plain(">/@"),
        plain("@..>"),
        plain("@/././>"),
        breaks(2, "@.>"),
        plain("@>#"),
        plain("@/>/#"),
        plain(">.@#"),
        plain(">/./@/#"),
        plain("@./.>"),
        plain("@#/.>"),
        plain("@./#>"),
        plain("@../##>"),
        plain("@#/.#/.>"),
    ]
}

fn walk() -> Vec<Sketch> {
    vec![
        plain("@#>/.#./..."),
        plain(".@#>/.##./..../####"),
        plain("..../.##./.#@./>###"),
        plain("@..../####./...../.####/....>"),
        plain("@#.../.#.#./.#.#./.#.#./...#>"),
        plain("@.####/#.#.../..#.#./.##.#./....#./#####>"),
        // Two ways round, of which the first that is found need not be the shorter.
        plain("@....../.#####./.#...../.#.####/...#.../##...#./######>"),
        plain("@....##/.###.##/.###.../.#...#./.#.###./...#.../####..>"),
        // Walls too thick for the one break to help.
        breaks(1, "@...###/###.###/###.###/#...###/#.#####/#.#####/#.....>"),
        breaks(1, "@######/.##..../.##.##./....##./######./######./######>"),
        breaks(1, "@....../######./######./......./.######/.######/......>"),
        breaks(
            1,
            "@..######/##.######/##.######/...##..../.####.##./.####.##./......##./########./########>",
        ),
    ]
}

fn not_square() -> Vec<Sketch> {
    vec![
        plain("@#>/..."),
        plain(">./#./@."),
        plain("@#.../...#>"),
        plain("@./#./../.#/.>"),
        plain("@..#.../.#.#.#./.#...#>"),
        plain("@../##./.../.##/.../##./#.>"),
        plain("@#...#...#.../...#...#...#>"),
        plain("@./#./../.#/../#./../.#/.>"),
        breaks(1, "@##..../....##>"),
        breaks(1, "@./#./#./../.#/.#/.>"),
        breaks(1, "@##..../.##.##./....##>"),
        breaks(1, "@../##./##./.../.##/.##/..>"),
        breaks(1, "@##....##..../....##....##>"),
    ]
}

fn no_route(limits: &Limits) -> Vec<Sketch> {
    let mut sketches = vec![
        // A wall, which only a diagonal step or a step off the edge would get past.
        plain("@#/#>"),
        plain("@../.##/.#>"),
        plain("@#>/.#./.#."),
        // A door with no key, a key behind its own door, the wrong key, and two that lock each other in.
        plain("@A>/.##/..."),
        plain("@Aa/##>/###"),
        plain("@aB/##>/###"),
        plain("bA@/##B/#>a"),
        // No switch, a switch behind its barrier, one that shuts the way, and barriers of both kinds in a row.
        plain("@=>/.##/..."),
        plain("@=?/##>/###"),
        plain("@?~/##~/##>"),
        plain("@?./##=/#>~"),
        // All but one.
        plain("@*#/.#*/##."),
        plain("*@*/###/.*."),
        // One break or one jump too few.
        breaks(1, "@.#/.##/##>"),
        breaks(1, "@##/##./#.>"),
        breaks(1, "@#.#/#.#./.#../#..>"),
        breaks(2, "@##/###/##>"),
        breaks(2, "@#.#./#.#.#/.#.#./#.#../.#..>"),
        breaks(4, "@###/####/####/###>"),
        jumps(1, "@#./###/.#>"),
        jumps(1, "@###/##.#/####/###>"),
        jumps(2, "@####/##.##/.####/#####/#...>"),
    ];
    if limits.format.description().may_wall_exit {
        sketches.extend(["@./.#", "@../.#./..#"].map(plain));
    }
    if limits.has_one_pickup() {
        // The exit is shut off, or the item, or both.
        sketches.extend(["@*#/.#./#.>", "@>#/.#./#.*", "@.#/.#*/#.>"].map(plain));
    }
    sketches
}

fn doors(limits: &Limits) -> Vec<Sketch> {
    let mut sketches = vec![
        // Two keys at once, two doors for one key, and the wrong key.
        plain("@ab/##A/>.B"),
        plain("@aA/##./>.A"),
        plain("@aB>/#.#./#.../####"),
        // Where each letter has only one door, these open them all.
        plain("@aA/##b/###"),
        plain("@aAbB/####c/EeDdC/f####/#####"),
        plain("@fFeE/####d/BbCcD/a####/#####"),
    ];
    // The short way is through a door whose key comes later.
    let shut = if limits.has_pairs {
        "@.../###./aA../...#"
    } else {
        "@A>/.#A/.a."
    };
    for letter in Letter::all().take(*limits.keys.end()) {
        let rows = shut.replace('a', &letter.key().to_string());
        sketches.push(plain(&rows.replace('A', &letter.door().to_string())));
    }
    sketches
}

fn switches() -> Vec<Sketch> {
    vec![
        // Pressed once.
        plain("@?=/##./##>"),
        plain("@~?/##=/##>"),
        plain("@?~>/#=#./#.../####"),
        // The short way is still shut when it is passed.
        plain("@=>/.#./.?."),
        // Twice, and three times.
        plain("@?=/##?/>.~"),
        plain("@??/##~/##>"),
        plain("@?=?/###~/>=.?/####"),
        // Avoided, as it would shut the way on and the way back.
        plain("@~?~>/.###./...../#####/#####"),
        plain("@~?~/.##>/..~./####"),
    ]
}

fn double_back() -> Vec<Sketch> {
    vec![
        plain("a@A/##>/###"),
        plain("@.a/#A#/#>#"),
        plain("a..@/###A/###./###>"),
        plain("a@.b/#A##/#B.>/####"),
        plain("a.@.b/##A##/##B.>/#####/#####"),
        plain("a@..b/#A###/#B..>/#####/#####"),
        plain("@.Ab/#.##/a.B./###>"),
        plain("*@./##./##>"),
        plain("@.*/#.#/#>#"),
        plain("*.@./###./###./###>"),
        plain("*@.*/##.#/##.#/##>#"),
        plain("?@=/##>/###"),
        plain("@.?/#=#/#>#"),
        plain("?..@/###=/###./###>"),
        // Off the switch and on again, to put the barriers back.
        plain("@.?/##~/##>"),
    ]
}

fn pickup_twice() -> Vec<Sketch> {
    vec![
        plain("ba@/##A/>.B"),
        plain("@ab/#A#/#B>"),
        // Two keys of one letter.
        plain("@aa/##A/##>"),
        plain("@a./##a/>A."),
        plain("**@./###./###./###>"),
        plain("@**#/#.##/#.##/#>##"),
        plain("*.*@./####./####./####./####>"),
    ]
}

fn order() -> Vec<Sketch> {
    vec![
        plain("a@.b/#B##/#>##/####"),
        plain("a@.b/A###/B###/>###"),
        plain(".a@./A##./B##c/C>#b"),
        // The door is a shortcut, but only for a walker who has been round for its key.
        plain("b#.../..@Aa/#####/#####/#####"),
        plain("*@.*/.###/.###/>###"),
        plain(".*@./.##./.##*/>##*"),
        plain("...*#/.##@#/.##.#/.#*.*/>####"),
    ]
}

fn exits() -> Vec<Sketch> {
    vec![
        // The nearest is the last, the first, or neither.
        plain(">../##@/##>"),
        plain(">@./##./##>"),
        plain(">#./.@>/>#."),
        // The one that looks nearest is walled off, or a long way round.
        plain(">#@/#../>.."),
        plain("@#>./.##./.##./>..."),
        // It is crossed before the item is held.
        plain("@>*/###/###"),
        plain("@.>/##./#*."),
    ]
}

fn spend() -> Vec<Sketch> {
    vec![
        breaks(1, "@#/#>"),
        breaks(1, "@../.##/.#>"),
        breaks(1, "@#./#../..>"),
        // There is a way without the break, but it is longer.
        breaks(1, "@..../####./...../.####/....>"),
        breaks(1, "@#.../.#.#./.#.#./.#.#./...#>"),
        // More than enough, and only just enough.
        breaks(4, "@.#/.#./#.>"),
        breaks(2, "@#.#/#.#./.#../#..>"),
        breaks(3, "@##/###/##>"),
        breaks(
            10,
            "@.#####/.######/#######/#######/#######/#######/######>",
        ),
        // Going round is two moves longer, and has breaks to spare long before the exit.
        breaks(
            3,
            "@.#######/#.#######/#.#######/#.#######/..#######/.########/.########/.########/........>",
        ),
        jumps(1, "@../.../..>"),
        jumps(30, "@.../..../..../...>"),
        // Between them, these need each of the eight jumps.
        jumps(1, "@##/##./##>"),
        jumps(1, "@##/###/#.>"),
        jumps(2, "@.##/####/.###/##.>"),
        jumps(2, "@#.#/.###/###./###>"),
        jumps(3, "@####/##.##/.####/#####/#...>"),
        jumps(3, "@#.##/####./#.##./####./####>"),
        jumps(
            10,
            "@.....##/#####.##/#####.##/##.##.##/####..##/#.######/#.######/#......>",
        ),
        jumps(
            10,
            "@#######/.####.../.##.###./.######./.###.##./.....##./#######./#######>",
        ),
    ]
}

fn spend_none() -> Vec<Sketch> {
    vec![
        plain("@./.>"),
        plain("@../.../..>"),
        plain("@..../...../...../...../....>"),
        plain("@../##./##>"),
        plain("@.../.##./.##./...>"),
        breaks(4, "@../.../..>"),
        breaks(3, "@.#/#../##>"),
        // Anywhere else, some jump would help.
        jumps(1, "@./.>"),
        jumps(2, "@#/.>"),
        jumps(3, "@...>"),
    ]
}

fn save() -> Vec<Sketch> {
    vec![
        breaks(1, "@#.../...#./####./#####/####>"),
        breaks(1, "@.###/#.###/..###/.####/...#>"),
        breaks(1, "@#.../.#.#./...#./#####/####>"),
        // It must be saved from either end, so searching both ways does not make up for a flat visited.
        breaks(1, "@#...##/...#.##/###..##/#######/##..###/##.#.../##...#>"),
        // Having spent some is not the same as having spent all.
        breaks(2, "@#####/#.#.../#...#./#####./######/#####>"),
        breaks(3, "@#####/#.#.../#...#./######/######/#####>"),
        jumps(1, "@..#/##.#/####/###>"),
        jumps(1, "@.../..../..##/..#>"),
        jumps(1, "@..../...../...../...##/...#>"),
        jumps(2, "@#####/##...#/####.#/####.#/######/#####>"),
    ]
}
