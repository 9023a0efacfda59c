//! A shortest way to get stuck, in a maze that is known to have a fatal move.
//!
//! In most mazes every move can be undone, but for paying a gate. The open gates alone then decide
//! whether a state can win, and `Traps` lists the sets of them that lose. The solver's search finds
//! a shortest walk that opens one. Any other maze needs the textbook search, which is far slower.

use rustc_hash::FxHashMap;

use super::can_win::{WinSearch, is_free};
use super::stuck::{Traps, can_always_go_back};
use crate::maze::{Cell, Effect, Inventory, Maze, Move, Position, Rule, State};
use crate::search::solver::{suits_hops, way_to_open};
use crate::search::{BYTES_PER_ENTRY, Control, Route, SolveError};

/// The last move of a shortest way to get stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FatalMove {
    /// Moves made, this one included.
    pub moves: usize,
    pub from: Position,
    pub to: Position,
    pub effect: Effect,
    pub is_jump: bool,
}

/// The fatal move, and every cell of the way from the start.
pub(super) fn find(
    maze: &Maze,
    traps: &Traps,
    control: &Control,
) -> Result<Option<(FatalMove, Vec<Position>)>, SolveError> {
    let cells = if traps.is_complete && can_always_go_back(maze) && suits_hops(maze) {
        by_gates(maze, traps, control)?
    } else {
        cell_by_cell(maze, control)?
    };
    let Some(cells) = cells else { return Ok(None) };
    let way = Route::replay(maze, maze.initial_state()?, cells.into_iter());
    let (before, to) = (way.state(way.moves() - 1), way.position(way.moves()));
    let fatal = FatalMove {
        moves: way.moves(),
        from: before.at,
        to,
        effect: maze.move_to(before, to).map_or(Effect::Nothing, |it| it.1),
        is_jump: Move::between(before.at, to).is_some_and(Move::is_jump),
    };
    Ok(Some((fatal, way.positions().collect())))
}

/// Each key doubles the states, and so does the switch. So they start as floor, and so do their
/// doors and barriers. No walk is longer for that, so one that is legal all the same is shortest.
/// If it is not legal, the kinds of door and barrier that it passes are put back.
fn by_gates(
    maze: &Maze,
    traps: &Traps,
    control: &Control,
) -> Result<Option<Vec<Position>>, SolveError> {
    let letters = maze.letters_in_use().letters();
    let mut left_out: Vec<Vec<Cell>> = letters.map(|it| Cell::key_and_door(it).into()).collect();
    left_out.extend([Rule::Switches, Rule::Items].map(|rule| rule.cells().to_vec()));
    let start = maze.initial_state()?;
    loop {
        let easier = maze.replacing(left_out.concat(), Cell::Floor);
        let Some(way) = way_to_open(&easier, &traps.open_gates, control)? else {
            return Ok(None);
        };
        if maze.first_obstacle(start, way.iter().copied()).is_none() {
            return Ok(Some(way));
        }
        let cells = way.iter().map(|&at| maze.cell(at));
        for door in cells.filter(|cell| cell.is_doorlike()) {
            left_out.retain(|kinds| !kinds.contains(&door));
        }
    }
}

/// A state of the search over cells, kept small as there may be millions.
#[derive(Clone, Copy)]
struct Visit {
    cell: u32,
    layer: u32,
    parent: u32,
}

/// The cells visited with each inventory. Most moves stay in their layer, and need no hashing.
#[derive(Default)]
struct Layers {
    held: Vec<Inventory>,
    visited: Vec<Vec<u64>>,
    numbers: FxHashMap<Inventory, u32>,
    bytes: usize,
}

impl Layers {
    fn number(&mut self, maze: &Maze, held: Inventory) -> u32 {
        *self.numbers.entry(held).or_insert_with(|| {
            self.held.push(held);
            self.visited.push(vec![0; maze.area().div_ceil(64)]);
            self.bytes += maze.area() / 8 + 2 * BYTES_PER_ENTRY;
            self.held.len() as u32 - 1
        })
    }

    /// Says whether the cell was new there.
    fn visit(&mut self, layer: u32, cell: usize) -> bool {
        let (word, bit) = (
            &mut self.visited[layer as usize][cell / 64],
            1 << (cell % 64),
        );
        std::mem::replace(word, *word | bit) & bit == 0
    }
}

/// The textbook search, up to its first fatal move.
fn cell_by_cell(maze: &Maze, control: &Control) -> Result<Option<Vec<Position>>, SolveError> {
    let mut win_search = WinSearch::new(maze, control)?;
    let is_goal = maze.goal_test();
    let visit = |at: Position, layer: u32, parent: usize| Visit {
        cell: maze.index(at) as u32,
        layer,
        parent: parent as u32,
    };
    let start = maze.initial_state()?;
    let mut layers = Layers::default();
    let first = layers.number(maze, start.held);
    layers.visit(first, maze.index(start.at));
    let mut visits = vec![visit(start.at, first, 0)];
    let mut popped = 0;
    while let Some(&Visit { cell, layer, .. }) = visits.get(popped) {
        control.allow(win_search.bytes() + win_search.other_bytes)?;
        let held = layers.held[layer as usize];
        let at = maze.position(cell as usize);
        let state = State { at, held };
        for (_, next) in maze.successors(state).filter(|_| !is_goal(state)) {
            let next_layer = if next.held == held {
                layer
            } else {
                layers.number(maze, next.held)
            };
            if !layers.visit(next_layer, maze.index(next.at)) {
                continue;
            }
            win_search.other_bytes = layers.bytes + visits.capacity() * size_of::<Visit>();
            if is_free(maze, state, next) || win_search.can_win(next)? {
                control.make_room(win_search.bytes() + win_search.other_bytes, &mut visits, 1)?;
                visits.push(visit(next.at, next_layer, popped));
                continue;
            }
            let mut way = vec![next.at];
            while popped > 0 {
                way.push(maze.position(visits[popped].cell as usize));
                popped = visits[popped].parent as usize;
            }
            way.reverse();
            return Ok(Some(way));
        }
        popped += 1;
    }
    Ok(None)
}
