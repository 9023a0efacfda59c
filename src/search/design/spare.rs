//! What a best route does without: breaks and jumps, and coins, gates and switches.

use rustc_hash::FxHashSet;

use super::notes::{Budget, Note};
use super::stuck::{MOVES_AFTER_FIRST, Traps};
use crate::maze::{Cell, Inventory, Maze, Position, Settings};
use crate::search::{Control, Route, SolveError, solve_within, within_limits};

/// A maze may have thousands of switches. Only the first so many are looked at.
const MOST_SWITCHES: usize = 16;

impl Budget {
    fn left(self, held: Inventory) -> u16 {
        match self {
            Self::Breaks => held.breaks,
            Self::Jumps => held.jumps.into(),
        }
    }

    fn set(self, settings: &mut Settings, count: u16) {
        match self {
            Self::Breaks => settings.breaks = count,
            Self::Jumps => settings.jumps = count,
        }
    }

    fn spent_by(self, route: &Route) -> u16 {
        self.left(route.state(0).held) - self.left(route.state(route.moves()).held)
    }
}

/// A route as short as `best` with the fewest breaks, and then the fewest jumps, and the notes on
/// what it leaves. Where a search hits a limit, the route may spend more than it must.
pub(super) fn budgets(
    maze: &Maze,
    best: &Route,
    control: &Control,
) -> Result<(Route, Vec<Note>), SolveError> {
    let (mut route, mut notes) = (best.clone(), Vec::new());
    if !maze.has_budgets() {
        return Ok((route, notes));
    }
    let mut tighter = maze.clone();
    for budget in [Budget::Breaks, Budget::Jumps] {
        let (mut least, mut enough) = (0, budget.spent_by(&route));
        // One fewer is seldom enough, so that is tried before any halving.
        let mut count = enough.saturating_sub(1);
        while least < enough {
            budget.set(&mut tighter.settings, count);
            match within_limits(solve_within(&tighter, control))?.flatten() {
                Some(other) if other.moves() == best.moves() => {
                    enough = budget.spent_by(&other);
                    route = other;
                }
                Some(_) | None => least = count + 1,
            }
            count = least.midpoint(enough);
        }
        budget.set(&mut tighter.settings, enough);
        let given = budget.left(maze.everything());
        if enough < given {
            notes.push(Note::Unspent {
                budget,
                spare: given - enough,
                given,
            });
        }
    }
    Ok((route, notes))
}

/// The coins, gates and switches that do no work. `way` is a best route.
pub(super) fn idle(
    maze: &Maze,
    way: &[Position],
    traps: &Traps,
    control: &Control,
) -> Result<Vec<Note>, SolveError> {
    if !traps.is_complete {
        return Ok(Vec::new());
    }
    let note = |at| Note::Idle {
        cell: maze.cell(at),
        number: maze.number(at),
        at,
    };
    let start = maze.initial_state()?;
    let allows_way = |changed: &Maze| {
        changed
            .first_obstacle(start, way[1..].iter().copied())
            .is_none()
    };
    let mut notes = Vec::new();
    // Each stays out, so that of two coins which stand in for each other only one is noted.
    let mut changed = maze.clone();
    for at in maze.find(Cell::Coin) {
        changed.set(at, Cell::Floor);
        if allows_way(&changed) && has_traps(&changed, &traps.open_gates, control)? {
            notes.push(note(at));
        } else {
            changed.set(at, Cell::Coin);
        }
    }
    let in_traps = traps.open_gates.iter().fold(0, |all, gates| all | gates);
    let gates = maze
        .find(Cell::Gate)
        .filter(|at| in_traps >> maze.number(*at) & 1 == 0 && !way.contains(at));
    let switches = maze.find(Cell::Switch).take(MOST_SWITCHES);
    for at in gates.chain(switches.filter(|at| !traps.switches.contains(at))) {
        let mut cleared = maze.clone();
        let mut open_gates = traps.open_gates.clone();
        if cleared.set(at, Cell::Floor) == Cell::Gate {
            // Each later gate takes the bit below its own.
            let earlier = (1 << maze.number(at)) - 1;
            let renumbered = |gates: u16| gates & earlier | (gates & !earlier) >> 1;
            open_gates = open_gates.into_iter().map(renumbered).collect();
        }
        if allows_way(&cleared) && has_traps(&cleared, &open_gates, control)? {
            // It may still do the work of a wall, and bar a shorter route.
            let best = within_limits(solve_within(&cleared, control))?.flatten();
            if best.is_some_and(|route| route.moves() == way.len() - 1) {
                notes.push(note(at));
            }
        }
    }
    Ok(notes)
}

/// A thing off the best route still works if it leads to a trap, or out of one.
fn has_traps(
    maze: &Maze,
    open_gates: &FxHashSet<u16>,
    control: &Control,
) -> Result<bool, SolveError> {
    let found = Traps::find(maze, MOVES_AFTER_FIRST, control)?;
    Ok(found.is_complete && found.open_gates == *open_gates)
}
