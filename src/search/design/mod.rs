//! What a puzzle's designer wants to know: how its locks hang together, what does no work, and
//! whether the player can get stuck.
//!
//! The questions are put to one of two small graphs of the maze. `rooms` serves keys and doors,
//! where no step is ever regretted. `zones` serves coins and switches too, and takes more work.

mod arrivals;
mod can_win;
mod cut;
mod evidence;
mod gap;
mod hops;
mod locks;
mod nearest_trap;
mod notes;
mod rooms;
mod spare;
mod stand_ins;
mod stuck;
mod winnable;
mod zones;

pub(crate) use arrivals::{Arrival, Arrivals};
pub(crate) use evidence::Evidence;
pub(crate) use locks::{Access, Lock, Locks, Room};
pub(crate) use nearest_trap::FatalMove;
pub(crate) use notes::{Budget, Note};

use super::{Control, Route, SolveError, within_limits};
use crate::maze::{Cell, Goal, Maze, Position};
use can_win::WinSearch;
use rooms::Rooms;
use stuck::Traps;

#[derive(Clone)]
pub(crate) struct Design {
    /// Gates and barriers count as open here, so what these rooms do not reach is out of reach.
    rooms: Rooms,
    /// In a maze with coins or switches: the rooms with gates, switches and barriers walled up.
    /// What these reach can be walked to, whatever was chosen before.
    sure_rooms: Option<Rooms>,
    /// Empty in a maze with coins or switches, as what opens there depends on the player's choices.
    pub locks: Locks,
    /// Getting stuck, then the letters in order, then the rest. Decoys that do no work have none.
    pub notes: Vec<Note>,
    pub way_to_get_stuck: Vec<Position>,
    /// The best route that the notes speak of.
    best_way: Vec<Position>,
    exits_out_of_reach: Vec<Position>,
}

/// Whether a maze has a route, as far as is known.
#[derive(Clone, Copy)]
pub(crate) enum Solvable<'a> {
    /// And this one is shortest.
    Best(&'a Route),
    Yes,
    NotShown,
}

impl<'a> Solvable<'a> {
    pub fn by(best: Option<&'a Route>) -> Self {
        best.map_or(Self::NotShown, Self::Best)
    }

    fn is_shown(self) -> bool {
        !matches!(self, Self::NotShown)
    }
}

impl Design {
    pub fn of(maze: &Maze, solvable: Solvable, control: &Control) -> Result<Self, SolveError> {
        let design = Self::without_traps(maze, solvable, control)?;
        if solvable.is_shown() && maze.has_choices() {
            design.with_traps(maze, control)
        } else {
            Ok(design)
        }
    }

    /// The notes that need no search for traps, which can be slow.
    pub fn without_traps(
        maze: &Maze,
        solvable: Solvable,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let rooms = Rooms::of(maze, control)?;
        let (sure_rooms, locks) = if maze.has_choices() {
            (Some(Rooms::sure(maze, control)?), Locks::default())
        } else {
            (None, Locks::of(&rooms))
        };
        let mut design = Self {
            rooms,
            sure_rooms,
            locks,
            notes: Vec::new(),
            way_to_get_stuck: Vec::new(),
            best_way: Vec::new(),
            exits_out_of_reach: Vec::new(),
        };

        let about_letters =
            notes::find(maze, &design.rooms, design.sure_rooms(), solvable, control)?;
        design.notes.extend(about_letters);
        // With no route, its cause says more than a note on an exit would.
        if solvable.is_shown() && maze.goal() == Goal::Exit && maze.exits().nth(1).is_some() {
            within_limits(design.note_exits(maze, control))?;
        }
        if let Solvable::Best(best) = solvable
            && (maze.has_budgets() || maze.has_choices())
        {
            let (route, unspent) = spare::budgets(maze, best, control)?;
            design.best_way = route.positions().collect();
            design.notes.extend(unspent);
        }
        Ok(design)
    }

    /// Adds the other notes, for a maze with coins or switches that can be won.
    pub fn with_traps(mut self, maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        let traps = self.note_getting_stuck(maze, control)?;
        if !self.best_way.is_empty() {
            let idle = spare::idle(maze, &self.best_way, &traps, control)?;
            self.notes.extend(idle);
            self.notes
                .sort_by_key(|note| matches!(note, Note::Unspent { .. }));
        }
        Ok(self)
    }

    /// Whether a maze that has a route may have any note.
    pub fn may_have_notes(maze: &Maze) -> bool {
        !maze.letters_in_use().is_empty()
            || maze.has_choices()
            || maze.has_budgets()
            || maze.count(Cell::Exit) + maze.count(Cell::StartOnExit) > 1
    }

    fn sure_rooms(&self) -> &Rooms {
        self.sure_rooms.as_ref().unwrap_or(&self.rooms)
    }

    fn note_getting_stuck(&mut self, maze: &Maze, control: &Control) -> Result<Traps, SolveError> {
        let traps = Traps::find(maze, can_win::MOST_MOVES, control)?;
        if !traps.open_gates.is_empty() {
            let nearest = within_limits(nearest_trap::find(maze, &traps, control))?;
            let (fatal, way) = nearest.flatten().unzip();
            self.notes.insert(0, Note::Stuck(fatal));
            self.way_to_get_stuck = way.unwrap_or_default();
        } else if !traps.is_complete {
            self.notes.insert(0, Note::MayGetStuck);
        }
        Ok(traps)
    }

    fn note_exits(&mut self, maze: &Maze, control: &Control) -> Result<(), SolveError> {
        let on_foot = self.sure_rooms().open();
        let mut exits: Vec<Position> = maze.exits().filter(|&at| !on_foot.reaches(at)).collect();
        if !exits.is_empty() && (maze.has_budgets() || maze.has_choices()) {
            exits = WinSearch::new(maze, control)?.out_of_reach(exits)?;
        }
        self.notes
            .extend(exits.first().map(|&at| Note::ExitOutOfReach {
                at,
                others: exits.len() - 1,
            }));
        self.exits_out_of_reach = exits;
        Ok(())
    }
}
