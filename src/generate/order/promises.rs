//! Whether a draft is what was ordered.

use rustc_hash::FxHashSet;

use super::Recipe;
use crate::format::Format;
use crate::maze::{Cell, Effect, Inventory, KeySet, Letter, Maze, Settings, State};
use crate::mistakes::{Mistake, Rules, Symptom, Verdict, outcome};
use crate::search::{Control, Design, Route, Solvable, solve, solve_from};

/// A mistaken search that takes more than this is no trap for a student.
const TRAP_MIB: usize = 16;

pub(super) enum Shortfall {
    NoRoom,
    TooShort,
    TooLong,
    Other,
}

/// Every promise but the trap. Gives the length of the shortest route.
pub(super) fn check(recipe: &Recipe, maze: &Maze) -> Result<usize, Shortfall> {
    let order = recipe.order;
    let route = solve(maze).ok().flatten().ok_or(Shortfall::Other)?;
    match &order.moves {
        Some(moves) if route.moves() < *moves.start() => return Err(Shortfall::TooShort),
        Some(moves) if route.moves() > *moves.end() => return Err(Shortfall::TooLong),
        Some(_) | None => {}
    }
    let Settings { breaks, jumps, .. } = maze.settings;
    let errands =
        recipe.supplies.keys + recipe.supplies.items + usize::from(recipe.limits.has_exit);
    let is_kept = (errands < 2 || doubles_back(&route))
        && (recipe.limits.format == Format::Native || recipe.limits.admit(maze))
        && (order.breaks.unwrap_or(0) == 0 || is_worse_with(maze, &route, breaks - 1, jumps))
        && (order.jumps.unwrap_or(0) == 0 || is_worse_with(maze, &route, breaks, jumps - 1))
        && (!order.is_shuffled || recipe.supplies.keys < 2 || is_shuffled(maze, &route))
        && (!recipe.limits.has_exit || needs_just_its_keys(maze));
    if is_kept {
        Ok(route.moves())
    } else {
        Err(Shortfall::Other)
    }
}

fn doubles_back(route: &Route) -> bool {
    route.positions().collect::<FxHashSet<_>>().len() <= route.moves()
}

fn is_worse_with(maze: &Maze, best: &Route, breaks: u16, jumps: u16) -> bool {
    let mut start = best.state(0);
    start.held.breaks = breaks;
    start.held.jumps = jumps as u8;
    solve_from(maze, start, &Control::default())
        .is_ok_and(|route| route.is_none_or(|route| route.moves() > best.moves()))
}

/// No key or door is idle but the decoys, and they save no move.
fn needs_just_its_keys(maze: &Maze) -> bool {
    let moves = |maze: &Maze| solve(maze).map(|route| route.map(|route| route.moves()));
    let decoys = maze.settings.decoys;
    Design::of(maze, Solvable::Yes, &Control::default()).is_ok_and(|design| design.notes.is_empty())
        && (decoys.is_empty() || moves(&maze.without_keys(decoys)) == moves(maze))
}

/// The route does not take the keys from `a` on, and at some point it could fetch another one next.
fn is_shuffled(maze: &Maze, route: &Route) -> bool {
    let needed = maze.letters(Cell::Key).without(maze.settings.decoys);
    let mut taken = Vec::new();
    let mut has_choice = false;
    for leg in route.legs() {
        if let Some(Effect::TookKey(letter)) = leg.pickup
            && needed.has(letter)
        {
            taken.push(letter);
            has_choice =
                has_choice || can_fetch_another(maze, route.state(leg.from), letter, needed);
        }
    }
    has_choice && !taken.is_sorted()
}

/// Whether a needed key other than `next` can be walked to, without stepping on one on the way.
fn can_fetch_another(maze: &Maze, state: State, next: Letter, needed: KeySet) -> bool {
    let on_foot = State {
        held: Inventory {
            breaks: 0,
            jumps: 0,
            ..state.held
        },
        ..state
    };
    let lying = needed.without(state.held.keys);
    let bare = maze.replacing([Cell::Exit, Cell::StartOnExit, Cell::Item], Cell::Floor);
    lying.without(KeySet::of(next)).letters().any(|other| {
        let errand = bare
            .replacing([Cell::Key(other)], Cell::Exit)
            .replacing(lying.letters().map(Cell::Key), Cell::Wall);
        matches!(
            solve_from(&errand, on_foot, &Control::default()),
            Ok(Some(_))
        )
    })
}

/// Whether a program with this mistake prints a wrong answer, or crashes where that is all it can do.
pub(in crate::generate) fn shows_mistake(
    trap: Mistake,
    maze: &Maze,
    format: Format,
    moves: usize,
) -> bool {
    let mut written = maze.clone();
    written.settings.decoys = KeySet::default();
    trap.applies_to(Rules::of_maze(&written, format))
        && outcome(&written, format, trap, &Control::new(TRAP_MIB)).is_ok_and(|reply| {
            match reply.verdict {
                Verdict::Answer(answer) => answer != format.answer(Some(moves)),
                Verdict::Crash => trap.symptom() == Symptom::Crash,
                Verdict::Endless => false,
            }
        })
}
