//! The one solving entry point. Exact strategies take turns, and the first answer stands.
//!
//! No strategy is best on every maze, and nothing tells beforehand which will be. `Layered` is the
//! plain search less some states, so it is never far behind that search, and its share of the turns
//! bounds what the others can waste.
//!
//! None of those holds under coins or switches. Such a maze goes to `hops`, or to the plain search.

mod board;
mod guided;
mod hops;
mod layered;
mod straight;
mod strategy;
mod tour;

use std::sync::Arc;
use std::{panic, thread};

use board::Board;
pub(super) use hops::{suits as suits_hops, way_to_open};
use strategy::Answer;
pub(crate) use strategy::Strategy;

use super::control::Seat;
use super::eased::without_choices;
use super::reach::Reach;
use super::textbook::plain_route;
use super::turns::Turns;
use super::{Control, Route, SolveError};
use crate::maze::{Maze, State};

/// About a millisecond of work.
const TURN: usize = 1 << 20;
/// Covering this many takes no time to speak of.
const FEW_STATES: usize = 1 << 14;

/// Finds a shortest route, or `None` if there is none, within the default memory budget of 1 GiB.
///
/// # Errors
/// If the maze is a draft, or an exact answer does not fit the budget.
pub fn solve(maze: &Maze) -> Result<Option<Route>, SolveError> {
    solve_within(maze, &Control::default())
}

pub(crate) fn solve_within(maze: &Maze, control: &Control) -> Answer {
    solve_from(maze, maze.initial_state()?, control)
}

pub(crate) fn solve_from(maze: &Maze, from: State, control: &Control) -> Answer {
    if maze.has_walled_exit() {
        return Ok(None);
    }
    if !Strategy::Layered.is_exact_for(maze) {
        return with_choices(maze, from, control);
    }
    let board = Board::new(maze, from, control)?;
    if let Some((first, steps)) = head_start(&board) {
        let answer = first.run(&board, &control.for_steps(steps));
        if answer.is_ok() {
            return answer;
        }
    }
    // `Layered` has one turn in four. Its steps are counted well below the plain search's time.
    let rivals: &[_] = if board.bits > 0 && Strategy::Tour.can_solve(&board) {
        &[
            (Strategy::Layered, TURN),
            (Strategy::Guided, 2 * TURN),
            (Strategy::Tour, TURN),
        ]
    } else {
        &[(Strategy::Layered, TURN), (Strategy::Guided, 3 * TURN)]
    };
    take_turns(rivals, &board, control)
}

/// Where a move can shut a way, the strategies that take turns do not hold.
fn with_choices(maze: &Maze, from: State, control: &Control) -> Answer {
    control.allow(maze.area())?;
    let (eased, start) = without_choices(maze, from);
    if Reach::flood(&eased, start, control)?
        .lacking(&eased, start)
        .is_some()
    {
        return Ok(None);
    }
    drop(eased);
    if Strategy::Hops.is_exact_for(maze) && hops::suits(maze) {
        Strategy::Hops.run(&Board::new(maze, from, control)?, control)
    } else {
        plain_route(maze, from, control)
    }
}

/// The outer `None` means that the strategy does not apply. `control` binds the strategy alone.
pub(crate) fn solve_forced(
    maze: &Maze,
    from: State,
    strategy: Strategy,
    control: &Control,
) -> Result<Option<Option<Route>>, SolveError> {
    let board = Board::new(maze, from, &Control::default())?;
    let solve = || strategy.run(&board, control);
    strategy.can_solve(&board).then(solve).transpose()
}

/// Most mazes are solved sooner than threads could be started, so the likeliest strategy tries
/// alone first, for this many steps. A wrong guess costs only those.
fn head_start(board: &Board) -> Option<(Strategy, usize)> {
    let area = board.maze.area();
    let masks = 2_usize.saturating_pow(board.bits);
    if masks.saturating_mul(area) <= FEW_STATES {
        Some((Strategy::Layered, 4 * TURN))
    } else if Strategy::Straight.can_solve(board) {
        Some((Strategy::Straight, TURN + 2 * area))
    } else if board.is_on_foot() && Strategy::Tour.can_solve(board) {
        Some((Strategy::Tour, 30 * TURN + 16 * area))
    } else {
        None
    }
}

/// Each strategy comes with the steps of its turn.
fn take_turns(rivals: &[(Strategy, usize)], board: &Board, control: &Control) -> Answer {
    let turns = Arc::new(Turns::among(rivals.len()));
    let play = |number: usize| {
        let (strategy, steps_per_turn) = rivals[number];
        let seat = Seat {
            turns: Arc::clone(&turns),
            number,
            steps_per_turn,
        };
        let own = control.in_turns(seat)?;
        let answer = strategy.run(board, &own);
        if answer.is_ok() {
            turns.stop_all();
        }
        Ok((answer, own.is_alone()))
    };
    let outcomes: Vec<Result<(Answer, bool), SolveError>> = thread::scope(|scope| {
        let start = |number| scope.spawn(move || play(number));
        let threads: Vec<_> = (0..rivals.len()).map(start).collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        joined
            .map(|it| it.unwrap_or_else(|cause| panic::resume_unwind(cause)))
            .collect()
    });

    let mut crowded_out = Vec::new();
    for (outcome, &(strategy, _)) in outcomes.into_iter().zip(rivals) {
        match outcome {
            Ok((Ok(route), _)) => return Ok(route),
            Ok((Err(SolveError::MemoryLimit { .. }), false)) => crowded_out.push(strategy),
            Ok((Err(_), _)) | Err(_) => {}
        }
    }
    // What outgrew its share of the memory may still fit in all of it.
    for strategy in crowded_out {
        if let Ok(route) = strategy.run(board, control) {
            return Ok(route);
        }
    }
    control.check_cancelled()?;
    Err(control.memory_limit())
}

/// What the strategies find in turns of `steps`, and what the plain search finds.
pub(crate) fn solve_in_short_turns(
    maze: &Maze,
    steps: usize,
) -> Result<[Option<Route>; 2], SolveError> {
    let (from, control) = (maze.initial_state()?, Control::default());
    let board = Board::new(maze, from, &control)?;
    let able = Strategy::ALL.into_iter().filter(|it| it.can_solve(&board));
    let rivals: Vec<_> = able.map(|it| (it, steps)).collect();
    Ok([
        take_turns(&rivals, &board, &control)?,
        plain_route(maze, from, &control)?,
    ])
}
