//! For coins and switches: Dijkstra's search over hops, from one change of state to the next.
//!
//! Between two changes a best route takes a shortest way, so only the states at a pickup, a gate
//! or a switch need to be kept. The ways between those depend only on the keys and the switch's
//! bit, so one flood serves thousands of purses.
//!
//! A hop may cross a key, a coin or an item without counting it. That is safe, as holding more
//! never shuts a way. It never crosses a gate or a switch, which can.

mod floods;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use floods::{Floods, Key};
use rustc_hash::{FxHashMap, FxHashSet};

use super::board::Board;
use crate::maze::{Cell, Inventory, Maze, Position, State, landmarks, set_bits};
use crate::search::{BYTES_PER_ENTRY, Control, SolveError};

/// Each stop needs floods of its own. With more, the plain search does less work.
const MOST_STOPS: usize = 128;

struct Node {
    key: Key,
    parent: u32,
}

fn is_stop(cell: Cell) -> bool {
    matches!(
        cell,
        Cell::Key(_) | Cell::Item | Cell::Coin | Cell::Gate | Cell::Switch
    )
}

pub(in crate::search) fn suits(maze: &Maze) -> bool {
    let cells = landmarks(maze.symbols()).filter_map(|(_, symbol)| Cell::from_symbol(symbol));
    maze.has_choices()
        && cells
            .filter(|&cell| is_stop(cell))
            .nth(MOST_STOPS)
            .is_none()
}

pub(super) fn search(board: &Board, control: &Control) -> Result<Option<Vec<u32>>, SolveError> {
    dijkstra(board, board.maze.goal_test(), u16::MAX, control)
}

/// A shortest walk after which the open gates are just those of one of `masks`, without its start.
pub(in crate::search) fn way_to_open(
    maze: &Maze,
    masks: &FxHashSet<u16>,
    control: &Control,
) -> Result<Option<Vec<Position>>, SolveError> {
    let board = Board::new(maze, maze.initial_state()?, control)?;
    let cells = dijkstra(&board, |it| masks.contains(&it.held.gates), 0, control)?;
    Ok(cells.map(|cells| cells.into_iter().map(|it| board.position(it)).collect()))
}

/// `optional_gates` are those that `wins` does not ask to be open.
fn dijkstra(
    board: &Board,
    wins: impl Fn(State) -> bool,
    optional_gates: u16,
    control: &Control,
) -> Result<Option<Vec<u32>>, SolveError> {
    let maze = board.maze;
    let all = Inventory {
        gates: optional_gates,
        coins: ((1_u32 << maze.count(Cell::Coin)) - 1) as u16,
        ..maze.everything()
    };
    let mut floods = Floods::new(board, control)?;
    let start = (board.start, board.from.held);
    let mut nodes = vec![Node {
        key: start,
        parent: 0,
    }];
    let mut fewest = FxHashMap::from_iter([(start, 0)]);
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);

    while let Some(Reverse((moves, index))) = heap.pop() {
        let key @ (cell, held) = nodes[index as usize].key;
        let is_as_soon = |better| fewest.get(&(cell, better)).is_some_and(|&it| it <= moves);
        if fewest[&key] < moves || better_by_one_bit(held, all).any(is_as_soon) {
            continue;
        }
        if wins(State {
            at: board.position(cell),
            held,
        }) {
            control.allow(floods.bytes() + moves as usize * size_of::<u32>())?;
            return Ok(Some(retrace(&mut floods, &nodes, index, moves)));
        }
        let bytes = floods.bytes()
            + fewest.capacity() * BYTES_PER_ENTRY
            + 2 * heap.capacity() * size_of::<(u32, u32)>()
            + nodes.capacity() * size_of::<Node>();
        control.checkpoint(nodes.len(), bytes)?;
        control.prove_at_least(moves as usize);
        control.make_room(bytes, &mut nodes, MOST_STOPS + 1)?;

        for hop in floods.hops_from(key) {
            // This fails at a gate, if the purse is empty.
            let Ok((after, _)) = maze.enter(hop.at, held) else {
                continue;
            };
            let is_gate = maze.cell(hop.at) == Cell::Gate;
            if after == held && !is_gate && !wins(State { at: hop.at, held }) {
                continue;
            }
            // A route too long to count is too long to hold.
            let moves = moves.checked_add(hop.moves).ok_or(control.memory_limit())?;
            let key = (hop.to, after);
            let known = fewest.entry(key).or_insert(u32::MAX);
            if moves < *known {
                *known = moves;
                heap.push(Reverse((moves, nodes.len() as u32)));
                nodes.push(Node { key, parent: index });
            }
        }
    }
    Ok(None)
}

/// Only the ends of the hops were kept, so each is found again.
fn retrace(floods: &mut Floods, nodes: &[Node], mut index: u32, moves: u32) -> Vec<u32> {
    let mut cells = Vec::with_capacity(moves as usize);
    while index > 0 {
        let Node {
            key: (cell, _),
            parent,
        } = nodes[index as usize];
        floods.retrace(nodes[parent as usize].key, cell, &mut cells);
        index = parent;
    }
    cells.reverse();
    cells
}

/// What is better than `held` by one bit: a key more, a coin more, or a gate fewer. A walker who
/// has not opened a gate still has the coin for it, so each can go wherever `held` can. Only the
/// gates of `all` are left shut.
fn better_by_one_bit(held: Inventory, all: Inventory) -> impl Iterator<Item = Inventory> {
    let gates = set_bits((held.gates & all.gates).into()).map(move |gate| Inventory {
        gates: held.gates & !(1 << gate),
        ..held
    });
    let coins = set_bits((all.coins & !held.coins).into()).map(move |coin| Inventory {
        coins: held.coins | 1 << coin,
        ..held
    });
    let keys = all
        .keys
        .without(held.keys)
        .letters()
        .map(move |letter| Inventory {
            keys: held.keys.with(letter),
            ..held
        });
    gates.chain(coins).chain(keys)
}
