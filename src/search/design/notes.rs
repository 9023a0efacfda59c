//! Remarks for someone designing a puzzle: parts of it that do no work, and traps.

use super::can_win::WinSearch;
use super::rooms::Rooms;
use super::stand_ins::{self, Choices};
use super::winnable::Winnable;
use super::{FatalMove, Solvable};
use crate::maze::{Cell, Goal, KeySet, Letter, Maze, Position};
use crate::search::{Control, SolveError};

/// How many nodes may be visited in all, to tell which keys stand in for which.
const MOST_VISITS: usize = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    Breaks,
    Jumps,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// A door with no key.
    Keyless(Letter),
    /// A key with no door.
    Doorless(Letter),
    /// A key that can never be picked up, in a maze that has a route.
    OutOfReach(Letter),
    /// A key that no route needs, whichever others it does without.
    Spare(Letter),
    /// A key that can be done without. Whether it could stand in for another is too hard to tell.
    Skippable(Letter),
    /// A key of which it is too hard to tell whether any route does without it.
    Undecided(Letter),
    /// A route needs at least one of these keys, and any one will do.
    Either(KeySet),
    /// A door that can be walked round, even if these keys are left lying.
    Bypassed {
        letter: Letter,
        at: Position,
        without: KeySet,
    },
    /// A door with nothing behind it.
    GuardsNothing(Letter, Position),
    /// A key that is named as a decoy, and that every route needs.
    NeededDecoy(Letter),
    /// Some state that can be reached cannot win. `None` if the way there was too long to find.
    Stuck(Option<FatalMove>),
    /// It is too hard to tell whether the player can get stuck.
    MayGetStuck,
    /// The first exit that no walk gets to, in a maze that has a route.
    ExitOutOfReach { at: Position, others: usize },
    /// A coin, a gate or a switch that a best route does without, and that has no part in a trap.
    Idle {
        cell: Cell,
        number: usize,
        at: Position,
    },
    /// A best route leaves so many of the breaks or the jumps.
    Unspent {
        budget: Budget,
        spare: u16,
        given: u16,
    },
}

impl Note {
    /// Whether it shows that a key or a door does not do what it was meant to.
    pub fn is_fault(self) -> bool {
        match self {
            Self::Keyless(_)
            | Self::Doorless(_)
            | Self::OutOfReach(_)
            | Self::Spare(_)
            | Self::Bypassed { .. }
            | Self::GuardsNothing(..)
            | Self::NeededDecoy(_) => true,
            Self::Skippable(_)
            | Self::Undecided(_)
            | Self::Either(_)
            | Self::Stuck(_)
            | Self::MayGetStuck
            | Self::ExitOutOfReach { .. }
            | Self::Idle { .. }
            | Self::Unspent { .. } => false,
        }
    }

    /// Whether it says that a question was too hard.
    pub fn is_undecided(self) -> bool {
        matches!(
            self,
            Self::Skippable(_) | Self::Undecided(_) | Self::MayGetStuck
        )
    }

    /// The one cell that it is about, if there is one.
    pub fn place(self) -> Option<Position> {
        match self {
            Self::Bypassed { at, .. }
            | Self::GuardsNothing(_, at)
            | Self::ExitOutOfReach { at, .. }
            | Self::Idle { at, .. } => Some(at),
            Self::Stuck(fatal) => fatal.map(|fatal| fatal.to),
            Self::Keyless(_)
            | Self::Doorless(_)
            | Self::OutOfReach(_)
            | Self::Spare(_)
            | Self::Skippable(_)
            | Self::Undecided(_)
            | Self::Either(_)
            | Self::NeededDecoy(_)
            | Self::MayGetStuck
            | Self::Unspent { .. } => None,
        }
    }

    pub fn letters(self) -> KeySet {
        match self {
            Self::Either(letters) => letters,
            Self::Stuck(_)
            | Self::MayGetStuck
            | Self::ExitOutOfReach { .. }
            | Self::Idle { .. }
            | Self::Unspent { .. } => KeySet::default(),
            Self::Keyless(letter)
            | Self::Doorless(letter)
            | Self::OutOfReach(letter)
            | Self::Spare(letter)
            | Self::Skippable(letter)
            | Self::Undecided(letter)
            | Self::Bypassed { letter, .. }
            | Self::GuardsNothing(letter, _)
            | Self::NeededDecoy(letter) => KeySet::of(letter),
        }
    }
}

/// The notes on keys and doors.
pub(super) fn find(
    maze: &Maze,
    rooms: &Rooms,
    sure_rooms: &Rooms,
    solvable: Solvable,
    control: &Control,
) -> Result<Vec<Note>, SolveError> {
    let keys = maze.letters(Cell::Key);
    let doors = maze.letters(Cell::Door);
    let mut notes: Vec<Note> = doors.without(keys).letters().map(Note::Keyless).collect();
    if maze.initial_state().is_ok() {
        let paired = keys.without(keys.without(doors));
        let mut choices = Vec::new();
        if maze.goal() == Goal::Exit {
            notes.extend(keys.without(doors).letters().map(Note::Doorless));
            if solvable.is_shown() {
                let found = find_choices(maze, rooms, paired, control)?;
                notes.extend(about_keys(maze, rooms, paired, &found));
                choices = found.sets;
            }
        }
        let dead_ends = rooms.dead_ends();
        for letter in paired.letters() {
            control.check_cancelled()?;
            let is_noted = notes.iter().any(|note| {
                note.is_fault()
                    && !matches!(note, Note::NeededDecoy(_))
                    && note.letters().has(letter)
            });
            let idle = idle_door(maze, rooms, letter, &dead_ends).filter(|_| !is_noted);
            notes.extend(bypassed_door(maze, sure_rooms, letter, &choices).or(idle));
        }
    }
    let decoys = maze.settings.decoys;
    notes.retain(|note| matches!(note, Note::NeededDecoy(_)) || !note.letters().is_within(decoys));
    notes.sort_by_key(|note| note.letters().letters().next());
    Ok(notes)
}

fn find_choices(
    maze: &Maze,
    rooms: &Rooms,
    keys: KeySet,
    control: &Control,
) -> Result<Choices, SolveError> {
    let most_tests = MOST_VISITS / rooms.nodes.len();
    if maze.has_choices() && !keys.is_empty() {
        let mut win_search = WinSearch::new(maze, control)?;
        return stand_ins::find(keys, most_tests, |left_out| win_search.without(left_out));
    }
    let mut winnable = Winnable::new(maze, rooms, control)?;
    stand_ins::find(keys, most_tests, |left_out| winnable.without(left_out))
}

fn about_keys(maze: &Maze, rooms: &Rooms, keys: KeySet, choices: &Choices) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut idle = keys;
    for &set in &choices.sets {
        idle = idle.without(set);
        if set.count() > 1 {
            notes.push(Note::Either(set));
        } else {
            notes.extend(
                set.letters()
                    .filter(|&it| maze.settings.decoys.has(it))
                    .map(Note::NeededDecoy),
            );
        }
    }
    let within_reach = rooms.open().keys;
    for letter in idle.letters() {
        notes.push(if choices.undecided.has(letter) {
            Note::Undecided(letter)
        } else if !within_reach.has(letter) && !maze.has_budgets() {
            Note::OutOfReach(letter)
        } else if choices.is_complete {
            Note::Spare(letter)
        } else {
            Note::Skippable(letter)
        });
    }
    notes
}

pub(super) fn open_sides(maze: &Maze, door: Position) -> Vec<Position> {
    maze.around(door)
        .filter(|&side| maze.cell(side) != Cell::Wall)
        .collect()
}

/// A way through the door of a key that stands in for this one is a choice, and no way round.
fn bypassed_door(maze: &Maze, rooms: &Rooms, letter: Letter, choices: &[KeySet]) -> Option<Note> {
    let shared = choices.iter().filter(|set| set.has(letter));
    let without = KeySet::from_iter(shared.flat_map(|set| set.letters())).with(letter);
    let opening = rooms.open_without(without);
    let is_bypassed = |&door: &Position| {
        let sides = open_sides(maze, door);
        sides.len() > 1 && sides.iter().all(|&side| opening.reaches(side))
    };
    let at = maze.find(Cell::Door(letter)).find(is_bypassed)?;
    Some(Note::Bypassed {
        letter,
        at,
        without,
    })
}

/// With breaks or jumps, an empty dead end may be the place to break or jump from. A door beside a
/// switch is a place to step off it, and so to press it again.
fn idle_door(maze: &Maze, rooms: &Rooms, letter: Letter, dead_ends: &[bool]) -> Option<Note> {
    let is_idle = |&door: &Position| {
        !maze.has_budgets()
            && maze
                .around(door)
                .all(|side| maze.cell(side) != Cell::Switch)
            && rooms.node_at(door).is_some_and(|id| dead_ends[id])
    };
    let at = maze.find(Cell::Door(letter)).find(is_idle)?;
    Some(Note::GuardsNothing(letter, at))
}
