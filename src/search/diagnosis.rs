//! Why a maze has no route.
//!
//! From something out of reach, go to the first shut door on the way to it, then to that door's
//! key, and so on. The chain ends at a wall, at a door with no key, or in a ring of keys.

use std::collections::VecDeque;

use super::reach::{Reach, unspent};
use super::{Control, SolveError};
use crate::maze::{Cell, Goal, KeySet, Letter, Maze, Move, Position, State, count_of, list_of};

/// How many cells of one kind a diagnosis marks.
const MARKS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    pub cause: String,
    /// The cells to look at.
    pub marks: Vec<Position>,
}

/// For a maze that is known to have no route from `from`.
pub(crate) fn diagnose(
    maze: &Maze,
    from: State,
    control: &Control,
) -> Result<Diagnosis, SolveError> {
    let reach = Reach::flood(maze, from, KeySet::default(), control)?;
    let Some((wanted, mut places)) = reach.lacking(maze, from) else {
        return out_of_budget(maze, from, control);
    };
    let first = match wanted {
        Cell::Exit if places.len() > 1 => "every exit".into(),
        Cell::Exit => "the exit".into(),
        Cell::Item => format!("the item at {}", places[0]),
        key => key.name(),
    };
    let gates = gates(maze, from, &reach, control)?;
    let mut marks = Vec::new();
    let mut chain: Vec<Letter> = Vec::new();
    let root = loop {
        let gate = places
            .iter()
            .find_map(|&at| Some((at, *reach.shut.get(gates[maze.index(at)] as usize)?)));
        let Some((at, door, Cell::Door(letter))) =
            gate.map(|(at, door)| (at, door, maze.cell(door)))
        else {
            marks.extend(places.iter().take(MARKS));
            break format!(
                "{} is walled off",
                chain
                    .last()
                    .map_or(first.clone(), |&key| Cell::Key(key).name())
            );
        };
        for mark in [at, door] {
            if !marks.contains(&mark) {
                marks.push(mark);
            }
        }
        if let Some(again) = chain.iter().position(|&earlier| earlier == letter) {
            break ring(&chain[again..]);
        }
        chain.push(letter);
        places = maze.find(Cell::Key(letter)).collect();
        if places.is_empty() {
            break format!("door {} has no key", letter.door());
        }
    };
    let is_about_first =
        matches!(wanted, Cell::Key(letter) if chain.contains(&letter)) || chain.is_empty();
    let cause = match (is_about_first, wanted) {
        (true, Cell::Item) => format!("{first} is out of reach: it is walled off"),
        (true, _) => root,
        (false, _) => format!("{root}, so {first} is out of reach"),
    };
    Ok(Diagnosis { cause, marks })
}

fn ring(letters: &[Letter]) -> String {
    if let [letter] = letters {
        return format!("key {} lies behind door {}", letter.key(), letter.door());
    }
    let mut keys: Vec<char> = letters.iter().map(|letter| letter.key()).collect();
    keys.sort_unstable();
    format!("keys {} lock each other in", list_of(keys))
}

/// For each cell beyond the shut doors, which of them starts the way to it with the fewest locks.
fn gates(
    maze: &Maze,
    from: State,
    reach: &Reach,
    control: &Control,
) -> Result<Vec<u32>, SolveError> {
    const NONE: u32 = u32::MAX;
    control.allow(maze.area() * (1 + 2 * size_of::<u32>()))?;
    let mut gates = vec![NONE; maze.area()];
    let mut queue: VecDeque<u32> = reach
        .shut
        .iter()
        .map(|&door| maze.index(door) as u32)
        .collect();
    (0..)
        .zip(&queue)
        .for_each(|(gate, &door)| gates[door as usize] = gate);
    let every_key = Letter::all().fold(KeySet::default(), KeySet::with);
    while let Some(index) = queue.pop_front() {
        control.check_cancelled()?;
        let state = unspent(maze.position(index as usize), every_key, from.held);
        for (next, _) in
            Move::all(from.held.jumps > 0).filter_map(|step| maze.attempt(state, step).ok())
        {
            let to = maze.index(next.at);
            if gates[to] == NONE && !reach.has(next.at) {
                gates[to] = gates[index as usize];
                match maze.cell(next.at) {
                    Cell::Door(letter) if !reach.keys.has(letter) => queue.push_back(to as u32),
                    _ => queue.push_front(to as u32),
                }
            }
        }
    }
    Ok(gates)
}

/// Enough breaks or jumps would reach everything, so they are what runs out.
fn out_of_budget(maze: &Maze, from: State, control: &Control) -> Result<Diagnosis, SolveError> {
    let on_foot = State {
        held: crate::maze::Inventory {
            breaks: 0,
            jumps: 0,
            ..from.held
        },
        ..from
    };
    let lacking = Reach::flood(maze, on_foot, KeySet::default(), control)?.lacking(maze, from);
    let budgets = [(from.held.breaks, "break"), (from.held.jumps, "jump")];
    let left = budgets
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| count_of(count.into(), noun));
    let aim = if maze.goal() == Goal::Exit && maze.item_count() == 0 {
        "reach the exit"
    } else {
        "finish"
    };
    let cause = match list_of(left) {
        left if left.is_empty() => "no break is left to get back through the wall".into(),
        left => format!("it takes more than {left} to {aim}"),
    };
    Ok(Diagnosis {
        cause,
        marks: lacking
            .into_iter()
            .flat_map(|(_, places)| places)
            .take(MARKS)
            .collect(),
    })
}
