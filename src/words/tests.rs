//! Numbers read well, and each step of a wrong search can be drawn and told with true arithmetic.

use strum::VariantArray;

use super::scene as told;
use crate::format::Format;
use crate::maze::{Cell, Inventory, Maze, Notation};
use crate::mistakes::engine::tests::on_random_mazes;
use crate::mistakes::{Mistake, Rules, WhatIf};
use crate::scene::{Bits, Board, Layers, Moment, MoveResult, Operator, Part, Try, search_events};
use crate::search::Control;

/// Of a longer search, only this many steps and the last are shown.
const MOST_STEPS: usize = 400;

fn show_steps(maze: &Maze, format: Format, mistake: Mistake, most: usize) {
    let what_if = WhatIf::record(maze, format, mistake, &Control::default()).unwrap();
    let last = what_if.trace.steps();
    for step in (0..last.min(most)).chain([last]) {
        show(&what_if, format, step);
    }
}

fn show(what_if: &WhatIf, format: Format, step: usize) {
    let WhatIf { maze, trace, .. } = what_if;
    let notation = Notation::of(maze);
    let moment = Moment { maze, trace, step };
    let focus = moment.focus();
    let tries = &moment.pop().map_or(Vec::new(), |pop| pop.tries);
    for attempt in tries {
        assert!(do_sums_hold(notation, attempt), "step {step}: {attempt:?}");
    }

    // The drawing and the words are thrown away: the test is that none of them panics.
    let mut board = Board::new(maze, maze.bounds(), 1);
    let layers = Layers::new(moment, what_if.route.as_ref());
    layers.draw(&mut board, focus.layer);
    layers.around(focus.layer);
    layers.at_depths(0..2);
    moment.add_distances(&mut board, focus.layer);
    moment.add_path(&mut board, focus.layer);
    search_events(maze, trace)(step);
    trace.event_before(step);
    trace.next_pop_on(focus.state.at, step);

    for attempt in tries {
        told::attempt(notation, attempt);
    }
    for sum in Bits::new(notation, focus.state.held, tries).sums {
        told::sum(sum, notation.key_bits);
        told::sum_captions(sum);
    }
    if let Some(remark) = moment.remark() {
        told::remark(remark, notation, format);
    }
}

/// Whether the sums lead to what the try holds, and to whether its door opens.
fn do_sums_hold(notation: Notation, attempt: &Try) -> bool {
    let parts = |held: Inventory| {
        let with_value = |&part: &Part| (part, part.value(held));
        Vec::from_iter(Part::VARIANTS.iter().map(with_value))
    };
    let sums = Bits::new(notation, attempt.before, &[*attempt]).sums;
    let worked = parts(attempt.before).into_iter().map(|(part, before)| {
        let change = sums.iter().find(|sum| {
            sum.part == part && !matches!(sum.operator, Operator::And | Operator::AndEqualsOne)
        });
        (part, change.map_or(before, |sum| sum.result))
    });
    let is_shut =
        attempt.outcome == MoveResult::Shut && matches!(attempt.cell, Some(Cell::Door(_)));
    worked.eq(parts(attempt.held)) && sums.iter().any(|sum| sum.shuts()) == is_shut
}

#[test]
fn one_of_anything_is_singular_and_a_large_number_is_exact() {
    let maze = Maze::from_symbols(5, b"@$$%>".into(), Default::default());
    let held = Inventory {
        coins: 0b11,
        gates: 0b1,
        ..Inventory::default()
    };
    let holding = told::holding(Notation::of(&maze), held);
    assert_eq!(holding.to_string(), "holding 1 coin, 1 gate opened");
    let seed = super::say!("cli-seed", seed = u64::MAX);
    assert_eq!(seed, format!("seed {}", u64::MAX));
}

#[test]
fn each_example_can_be_shown_with_true_sums() {
    for &mistake in Mistake::VARIANTS {
        let (maze, format) = mistake.example();
        show_steps(&maze, format, mistake, 200);
    }
}

fn show_every_mistake(maze: &Maze) {
    for format in Format::ALL {
        let rules = Rules::of_maze(maze, format);
        if rules.format == format {
            for mistake in Mistake::possible(rules) {
                show_steps(maze, format, mistake, MOST_STEPS);
            }
        }
    }
}

#[test]
fn random_mazes_can_be_shown_with_true_sums() {
    on_random_mazes(10, show_every_mistake);
}

#[test]
#[ignore = "a long sweep"]
fn many_random_mazes_can_be_shown_with_true_sums() {
    on_random_mazes(400, show_every_mistake);
}
