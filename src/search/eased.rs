//! Easier mazes, with floor in place of gates or barriers. Every route of a maze is a route of its
//! easier one, so what is out of reach or far there is so in the maze too.

use crate::maze::{Cell, Maze, Rule, State};

/// The maze and the walker, with neither coins nor switches.
pub(super) fn without_choices(maze: &Maze, from: State) -> (Maze, State) {
    without(&[Rule::Coins, Rule::Switches], maze, from)
}

/// The same, with floor for the cells of only these rules.
pub(super) fn without(rules: &[Rule], maze: &Maze, mut from: State) -> (Maze, State) {
    let cells = rules.iter().flat_map(|rule| rule.cells()).copied();
    if rules.contains(&Rule::Coins) {
        (from.held.coins, from.held.gates) = (0, 0);
    }
    from.held.is_switched &= !rules.contains(&Rule::Switches);
    (maze.replacing(cells, Cell::Floor), from)
}
