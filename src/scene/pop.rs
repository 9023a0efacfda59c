//! A state, and what became of each move from it.

use crate::maze::{Blocked, Effect, Inventory, Maze, Move, Position, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Outside,
    Wall,
    NoBreakLeft,
    NoJumpLeft,
    Shut,
    /// The move is legal, and is made.
    Pushed,
    /// The move is legal, and `visited` has its state already.
    Seen,
    /// The state is new, but a wrong `visited` takes it for an old one.
    Dropped,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Try {
    pub step: Move,
    /// `None` off the grid.
    pub to: Option<Position>,
    /// What is carried afterwards.
    pub held: Inventory,
    /// What lies there. A door is `Opened` even if it stays shut.
    pub effect: Effect,
    pub outcome: Outcome,
}

impl Try {
    /// By the move rule alone, so a legal move is `Pushed`.
    pub fn of(maze: &Maze, from: State, step: Move) -> Self {
        let mut held = from.held;
        let could_break = maze.settings.breaks > 0 && !step.is_jump();
        let (effect, outcome) = match maze.attempt(from, step) {
            Ok((next, effect)) => {
                held = next.held;
                (effect, Outcome::Pushed)
            }
            Err(Blocked::Locked(letter)) => (Effect::Opened(letter), Outcome::Shut),
            Err(Blocked::Wall) if could_break => (Effect::Nothing, Outcome::NoBreakLeft),
            Err(Blocked::Wall) => (Effect::Nothing, Outcome::Wall),
            Err(Blocked::Outside) => (Effect::Nothing, Outcome::Outside),
            Err(Blocked::NoJumpsLeft) => (Effect::Nothing, Outcome::NoJumpLeft),
        };
        Self {
            step,
            to: maze.neighbour(from.at, step),
            held,
            effect,
            outcome,
        }
    }
}

pub(crate) struct Pop {
    pub state: State,
    pub distance: usize,
    /// None for the goal, where the search stops.
    pub tries: Vec<Try>,
}
