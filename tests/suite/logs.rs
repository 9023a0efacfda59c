//! Following a program's own log of its pops.

use proptest::prelude::*;

use crate::support::oracle::{MOVES, Plain, Walker};
use crate::support::screen::{Session, open};
use crate::support::{cases, keymaze, random};

fn follow(maze: &str, log: &str) -> Session {
    let mut session = open(maze, (200, 50));
    assert!(session.follow_log(log));
    session
}

pub fn one_part() -> impl Strategy<Value = Plain> {
    let with = |symbols| random::playable(random::grids(6, symbols, 6), 0);
    let counted = (with(b"#"), 1..3u32, any::<bool>()).prop_map(|(plain, count, is_jump)| {
        if is_jump {
            Plain {
                jumps: count,
                ..plain
            }
        } else {
            Plain {
                breaks: count,
                ..plain
            }
        }
    });
    prop_oneof![with(b"aabcAABC"), with(b"*"), counted]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_right_search_in_any_order_and_habit_is_no_difference(
        plain in one_part(),
        order in Just(MOVES.to_vec()).prop_shuffle(),
        from in 0..2usize,
        is_swapped: bool,
        counts_spent: bool,
    ) {
        let (popped, _) = plain.search_in_order(plain.start(), &order);
        let line = |walker: &Walker| {
            let left = walker.breaks + walker.jumps;
            let third = walker.keys + walker.items + if counts_spent { plain.breaks + plain.jumps - left } else { left };
            let (first, second) = if is_swapped { (walker.at.1, walker.at.0) } else { walker.at };
            format!("{} {} {third}\n", first + from, second + from)
        };
        let mut session = follow(&plain.text(), &popped.iter().map(line).collect::<String>());
        session.shows("Your log agrees");
        // Round a start on the diagonal, a short log may read as well either way.
        if !is_swapped {
            session.shows(&format!("step {0}/{0}", popped.len()));
            for (step, walker) in popped.iter().enumerate().take(12) {
                session.seek(step + 1);
                session.shows(&format!("Popped ({},{})", walker.at.0, walker.at.1));
            }
        }
    }
}

#[test]
fn it_opens_at_the_first_real_difference() {
    let maze = "1 5\na.0A1";
    for (log, step, told) in [
        (
            "0 2 0\n0 1 0\n0 0 1\n",
            3,
            "should push (0,1) with 000001, but your log never pops it",
        ),
        (
            "0 2 0\n0 3 0\n0 1 0\n",
            1,
            "Line 2 of your log pops door A at (0,3) while holding no a",
        ),
        (
            "start\n0 2 0\n0 1 0\n0 2 0\n",
            2,
            "Line 4 of your log pops (0,2) with 000000 again, as step 1 did",
        ),
        (
            "0 2 0\n0 1 0\n0 0 1\n0 1 1\n0 0 2\n",
            4,
            "pops (0,0) with the number 2 (binary 000010)",
        ),
        ("9 9 0\n", 0, "pops (9,9)"),
        ("0 2 0\n0 -1 0\n", 1, "pops (0,-1)"),
    ] {
        follow(maze, log)
            .shows(&format!("step {step}/"))
            .shows(told);
    }
    follow("1 6\n..0..1", "0 2 0\n0 1 0\n0 0 0\n0 3 0\n")
        .shows("further off than (0,3), which still waits");
}

#[test]
fn other_right_ways_to_search_are_no_difference() {
    for (maze, log) in [
        // The key is picked up on the pop, and the goal is seen on the push.
        (
            "1 5\na.0A1",
            "(0, 2, 0)\n(0, 1, 0)\n(0, 0, 0)\n(0, 1, 1)\n(0, 0, 1)\n(0, 2, 1)\n(0, 3, 1)\n",
        ),
        (
            "1 4\nb0B1",
            "0 1 000000\n0 0 000010\n0 1 000010\n0 2 000010\n0 3 000010\n",
        ),
        // A cell is entered again only with more breaks left.
        (
            "1 6\n010000",
            "0 0 1 1\n0 1 0 2\n0 2 0 3\n0 3 0 4\n0 4 0 5\n0 5 0 6\n",
        ),
    ] {
        follow(maze, log).shows("Your log agrees");
    }
}

#[test]
fn a_log_that_cannot_be_used_says_why() {
    for (maze, log, why) in [
        (
            "mazes/double-back.txt",
            "mazes/double-back.txt",
            "no line is `row col mask`",
        ),
        (
            "mazes/double-back.txt",
            "absent.log",
            "absent.log: there is no such file",
        ),
        ("absent.txt", "absent.log", "has no maze"),
        (
            "mazes/every-rule.txt",
            "absent.log",
            "more than one of keys",
        ),
    ] {
        let ran = keymaze(&[maze, "--log", log], "");
        assert!(ran.status == 2 && ran.err.contains(why), "{}", ran.err);
    }
}
