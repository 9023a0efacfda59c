//! A puzzle of switches, made from one of keys: each key becomes a switch, and each door a barrier.

use super::order::shows_mistake;
use super::unmet::Unmet;
use super::{Order, Random, Request, Supplies, puzzle};
use crate::format::Format;
use crate::maze::{Cell, Letter, Maze};
use crate::search::solve;

const TRIES: usize = 64;

pub(super) fn make(request: &Request) -> Result<Maze, Unmet> {
    let size = Supplies::of(request)?.size;
    if request.keys.max(request.items) > Some(0) {
        return Err(Unmet::OrderWithSwitches);
    }
    let mut random = Random::new(request.seed);
    let mut draft = |keys| {
        let with_keys = Request {
            format: Format::Native,
            size: Some(size),
            keys: Some(keys),
            items: Some(0),
            style: request.style,
            seed: random.seed(),
            order: Order::default(),
        };
        puzzle(&with_keys).ok().map(without_letters)
    };
    let is_wanted = |maze: &Maze| is_wanted(maze, request);
    // A second switch can shut the walker in, and a small maze has no room for it.
    [2; TRIES]
        .into_iter()
        .map_while(&mut draft)
        .find(is_wanted)
        .or_else(|| draft(1).filter(is_wanted))
        .ok_or(Unmet::NotFound { size: Some(size) })
}

/// The first door starts shut and the second open, so that one press seldom does for both.
fn without_letters(mut maze: Maze) -> Maze {
    for (letter, barrier) in Letter::all().zip([Cell::ShutBarrier, Cell::OpenBarrier]) {
        maze = maze.replacing([Cell::Key(letter)], Cell::Switch);
        maze = maze.replacing([Cell::Door(letter)], barrier);
    }
    maze
}

/// It has a route that needs a switch, and shows the mistake of `--trap` if there is one.
fn is_wanted(maze: &Maze, request: &Request) -> bool {
    let Ok(Some(route)) = solve(maze) else {
        return false;
    };
    let shows = |trap| shows_mistake(trap, maze, request.format, route.moves());
    matches!(
        solve(&maze.replacing([Cell::Switch], Cell::Floor)),
        Ok(None)
    ) && request.order.trap.is_none_or(shows)
}
