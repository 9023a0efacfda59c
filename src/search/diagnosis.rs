//! Why a maze has no route.
//!
//! From something out of reach, go to the first shut door on the way to it, then to that door's
//! key, and so on. The chain ends at a wall, at a door with no key, or in a ring of keys.
//!
//! Gates and barriers are blamed only if there would be a route without them.

use super::eased::{without, without_choices};
use super::reach::{Reach, Wanted, unspent};
use super::{Control, Route, SolveError, UNREACHED, flood, solve_from, within_limits};
use crate::maze::{Cell, Goal, KeySet, Letter, Maze, Position, Rule, State};

/// How many cells of one kind a diagnosis marks.
const MARKS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    pub cause: Cause,
    /// The cells to look at.
    pub marks: Vec<Position>,
}

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    /// The root is itself about something that the goal needs.
    Shut(Root),
    /// The root keeps the walker from something further on.
    Beyond(Root, Wanted),
    TooFew {
        breaks: u16,
        jumps: u16,
        exit_suffices: bool,
    },
    /// The last break led into a place with no other way out.
    NoWayBack,
    /// There would be a route if gates were free.
    Gates,
    /// There would be one if barriers were always open.
    Barriers,
    /// There would be one with both.
    GatesAndBarriers,
}

/// Where the chain of doors and keys ends.
#[derive(Clone, Debug)]
pub(crate) enum Root {
    WalledOff(Wanted),
    Keyless(Letter),
    /// Each of these keys, in alphabetical order, lies behind the door of one of them.
    Ring(Vec<Letter>),
}

/// For a maze that is known to have no route from `from`.
pub(crate) fn diagnose(
    maze: &Maze,
    from: State,
    control: &Control,
) -> Result<Diagnosis, SolveError> {
    if maze.has_choices() {
        return among_choices(maze, from, control);
    }
    let reach = Reach::flood(maze, from, control)?;
    let Some((wanted, mut places)) = reach.lacking(maze, from) else {
        return out_of_budget(maze, from, control);
    };
    let entrances = entrances(maze, from, &reach, control)?;
    let mut marks = Vec::new();
    let mut chain: Vec<Letter> = Vec::new();
    let root = loop {
        let entrance = places.iter().find_map(|&at| {
            let door = *reach.shut.get(entrances[maze.index(at)] as usize)?;
            Some((at, door, maze.cell(door)))
        });
        let Some((at, door, Cell::Door(letter))) = entrance else {
            marks.extend(places.iter().take(MARKS));
            break Root::WalledOff(chain.last().map_or(wanted, |&key| Wanted::Key(key)));
        };
        for mark in [at, door] {
            if !marks.contains(&mark) {
                marks.push(mark);
            }
        }
        if let Some(again) = chain.iter().position(|&earlier| earlier == letter) {
            let mut ring = chain[again..].to_vec();
            ring.sort_unstable();
            break Root::Ring(ring);
        }
        chain.push(letter);
        places = maze.find(Cell::Key(letter)).collect();
        if places.is_empty() {
            break Root::Keyless(letter);
        }
    };
    let is_in_chain = matches!(wanted, Wanted::Key(letter) if chain.contains(&letter));
    let cause = if is_in_chain || chain.is_empty() {
        Cause::Shut(root)
    } else {
        Cause::Beyond(root, wanted)
    };
    Ok(Diagnosis { cause, marks })
}

fn among_choices(maze: &Maze, from: State, control: &Control) -> Result<Diagnosis, SolveError> {
    let (eased, start) = without_choices(maze, from);
    let Some(route) = solve_from(&eased, start, control)? else {
        return diagnose(&eased, start, control);
    };
    // The mark is where the easier maze's route is stopped in this one.
    let blame = |cause, route: &Route| Diagnosis {
        cause,
        marks: Vec::from_iter(maze.first_obstacle(from, route.positions().skip(1))),
    };
    for (rule, cause) in [
        (Rule::Coins, Cause::Gates),
        (Rule::Switches, Cause::Barriers),
    ] {
        if maze.has_rule(rule) {
            let (eased, start) = without(&[rule], maze, from);
            // To blame both is true even where this search passes its budget.
            if let Some(Some(route)) = within_limits(solve_from(&eased, start, control))? {
                return Ok(blame(cause, &route));
            }
        }
    }
    Ok(blame(Cause::GatesAndBarriers, &route))
}

/// For each cell beyond the shut doors, which of them starts the way to it with the fewest locks.
fn entrances(
    maze: &Maze,
    from: State,
    reach: &Reach,
    control: &Control,
) -> Result<Vec<u32>, SolveError> {
    control.allow(maze.area() * (1 + 2 * size_of::<u32>()))?;
    let mut entrances = vec![UNREACHED; maze.area()];
    let doors = reach.shut.iter().map(|&door| maze.index(door) as u32);
    for (entrance, door) in (0..).zip(doors.clone()) {
        entrances[door as usize] = entrance;
    }
    let every_key = KeySet::from_iter(Letter::all());
    flood(doors, control, |index, queue| {
        let state = unspent(maze.position(index as usize), every_key, from.held);
        for (_, next) in maze.successors(state) {
            let to = maze.index(next.at);
            if entrances[to] == UNREACHED && !reach.has(next.at) {
                entrances[to] = entrances[index as usize];
                // Only a locked door adds to the count, so any other cell goes to the front.
                if matches!(maze.cell(next.at), Cell::Door(letter) if !reach.keys.has(letter)) {
                    queue.push_back(to as u32);
                } else {
                    queue.push_front(to as u32);
                }
            }
        }
        Ok(())
    })?;
    Ok(entrances)
}

/// Enough breaks or jumps would reach everything, so they are what runs out.
fn out_of_budget(maze: &Maze, from: State, control: &Control) -> Result<Diagnosis, SolveError> {
    let mut on_foot = from;
    on_foot.held.breaks = 0;
    on_foot.held.jumps = 0;
    let reach = Reach::flood(maze, on_foot, control)?;
    let mut marks = reach
        .lacking(maze, from)
        .map(|(_, places)| places)
        .unwrap_or_default();
    marks.truncate(MARKS);
    let cause = if on_foot == from {
        Cause::NoWayBack
    } else {
        Cause::TooFew {
            breaks: from.held.breaks,
            jumps: from.held.jumps.into(),
            exit_suffices: maze.goal() == Goal::Exit && maze.item_count() == 0,
        }
    };
    Ok(Diagnosis { cause, marks })
}
