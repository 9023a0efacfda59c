//! Remarks for someone designing a puzzle: parts of it that do no work.

use super::reach::Reach;
use super::{Control, SolveError, solve_within};
use crate::maze::{Cell, Goal, Inventory, KeySet, Letter, Maze, Position, State};

pub(crate) fn design_notes(
    maze: &Maze,
    is_solvable: bool,
    control: &Control,
) -> Result<Vec<String>, SolveError> {
    let (keys, doors) = (maze.letters(Cell::Key), maze.letters(Cell::Door));
    let keyless = doors.letters().filter(|&letter| !keys.has(letter));
    let mut notes: Vec<String> = keyless
        .map(|letter| format!("door {} has no key", letter.door()))
        .collect();
    let Ok(start) = maze.initial_state() else {
        return Ok(notes);
    };
    let on_foot = State {
        held: Inventory::default(),
        ..start
    };

    for letter in keys.letters() {
        let is_optional = maze.goal() == Goal::Exit;
        if !doors.has(letter) {
            notes.extend(
                is_optional
                    .then(|| format!("key {} is never needed: it has no door", letter.key())),
            );
            continue;
        }
        let without = Reach::flood(maze, on_foot, KeySet::default().with(letter), control)?;
        let is_spare = is_optional
            && is_solvable
            && (without.lacking(maze, on_foot).is_none()
                || maze.has_budgets() && solves_without(maze, letter, control));
        notes.extend(is_spare.then(|| format!("key {} is never needed", letter.key())));
        let bypassed = maze
            .find(Cell::Door(letter))
            .find(|&door| is_bypassed(maze, &without, door));
        notes.extend(
            bypassed.map(|door| format!("door {} at {door} can be walked round", letter.door())),
        );
    }
    control.check_cancelled()?;
    Ok(notes)
}

/// Every side of the door is reached without opening it.
fn is_bypassed(maze: &Maze, without_key: &Reach, door: Position) -> bool {
    let sides: Vec<Position> = maze
        .around(door)
        .filter(|&side| maze.cell(side) != Cell::Wall)
        .collect();
    sides.len() > 1 && sides.into_iter().all(|side| without_key.has(side))
}

/// A search that hits a limit proves nothing, and makes no note.
fn solves_without(maze: &Maze, letter: Letter, control: &Control) -> bool {
    let mut keyless = maze.clone();
    for at in maze.find(Cell::Key(letter)) {
        keyless.set(at, Cell::Floor);
    }
    matches!(solve_within(&keyless, control), Ok(Some(_)))
}
