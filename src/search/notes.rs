//! Remarks for someone designing a puzzle: parts of it that do no work.

use super::reach::Reach;
use super::{Control, SolveError, solve_within};
use crate::maze::{Cell, Goal, Inventory, KeySet, Letter, Maze, Position, State};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Note {
    /// A door with no key.
    Keyless(Letter),
    /// A key with no door.
    Doorless(Letter),
    /// A key that the goal can be reached without.
    Spare(Letter),
    /// A door that can be walked round.
    Bypassed(Letter, Position),
}

pub(crate) fn design_notes(
    maze: &Maze,
    is_solvable: bool,
    control: &Control,
) -> Result<Vec<Note>, SolveError> {
    let keys = maze.letters(Cell::Key);
    let doors = maze.letters(Cell::Door);
    let keyless = doors.letters().filter(|&letter| !keys.has(letter));
    let mut notes: Vec<Note> = keyless.map(Note::Keyless).collect();
    let Ok(start) = maze.initial_state() else {
        return Ok(notes);
    };
    let on_foot = State {
        held: Inventory::default(),
        ..start
    };
    let keys_are_optional = maze.goal() == Goal::Exit;

    for letter in keys.letters() {
        if !doors.has(letter) {
            if keys_are_optional {
                notes.push(Note::Doorless(letter));
            }
            continue;
        }
        let without = Reach::flood(maze, on_foot, KeySet::default().with(letter), control)?;
        let is_spare = keys_are_optional
            && is_solvable
            && (without.lacking(maze, on_foot).is_none()
                || maze.has_budgets() && solves_without(maze, letter, control));
        if is_spare {
            notes.push(Note::Spare(letter));
        }
        let mut its_doors = maze.find(Cell::Door(letter));
        if let Some(door) = its_doors.find(|&door| is_bypassed(maze, &without, door)) {
            notes.push(Note::Bypassed(letter, door));
        }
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
