//! What shows on the maze that a note is true.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::gap::{self, Aim};
use super::notes::open_sides;
use super::{Design, Note};
use crate::maze::{Cell, KeySet, Letter, Maze, Position};
use crate::search::{
    Control, SolveError, UNREACHED, distances, flood, solve_within, within_limits,
};

/// How many cells of one kind are marked.
const MARKS: usize = 64;
const BYTES_PER_CELL: usize = 96;

#[derive(Default)]
pub(crate) struct Evidence {
    /// The cells that the note is about.
    pub marks: Vec<Position>,
    /// A way round a door, a route that does without something, or a way to get stuck.
    pub way: Vec<Position>,
    /// Floor which, walled up, makes the key needed or closes the way round. It may be empty.
    pub gap: Vec<Position>,
    /// For each node, whether it is part of the region to look at. It may be empty.
    region: Vec<bool>,
}

impl Evidence {
    pub fn has_region(&self) -> bool {
        !self.region.is_empty()
    }
}

fn way_without(
    maze: &Maze,
    key: Option<Letter>,
    control: &Control,
) -> Result<Vec<Position>, SolveError> {
    let route = solve_within(&maze.without_keys(KeySet::from_iter(key)), control)?;
    Ok(route.iter().flat_map(|route| route.positions()).collect())
}

impl Design {
    pub fn evidence(
        &self,
        maze: &Maze,
        note: Note,
        control: &Control,
    ) -> Result<Evidence, SolveError> {
        let cells = note.letters().letters().flat_map(Cell::key_and_door);
        let lettered = cells.flat_map(|cell| maze.find(cell).take(MARKS));
        let mut evidence = Evidence {
            marks: note
                .place()
                .map_or_else(|| lettered.collect(), |at| vec![at]),
            ..Evidence::default()
        };
        let mut leak = None;
        match note {
            Note::Doorless(_) | Note::NeededDecoy(_) | Note::Undecided(_) | Note::MayGetStuck => {}
            Note::Stuck(_) => evidence.way = self.way_to_get_stuck.clone(),
            Note::Idle { .. } | Note::Unspent { .. } => evidence.way = self.best_way.clone(),
            Note::ExitOutOfReach { .. } => {
                evidence.marks = self
                    .exits_out_of_reach
                    .iter()
                    .copied()
                    .take(MARKS)
                    .collect();
            }
            // What the door shuts off depends on the player's choices.
            Note::Keyless(_) if maze.has_choices() => {}
            Note::Keyless(letter) => {
                let with_key = self.rooms.open_with(KeySet::of(letter), KeySet::default());
                let both = with_key
                    .is_reached
                    .into_iter()
                    .zip(self.rooms.open().is_reached);
                evidence.region = both.map(|(with_key, now)| with_key && !now).collect();
            }
            Note::OutOfReach(_) => {
                evidence.region = self.rooms.open().is_reached.iter().map(|it| !it).collect();
            }
            Note::GuardsNothing(_, at) => evidence.region = self.dead_end_at(at, control)?,
            Note::Spare(letter) | Note::Skippable(letter) => {
                evidence.way = way_without(maze, Some(letter), control)?;
                leak = Some((letter, Aim::KeyNeeded));
            }
            Note::Either(keys) => evidence.way = way_without(maze, keys.letters().next(), control)?,
            Note::Bypassed {
                letter,
                at,
                without,
            } => {
                evidence.way = self.way_round(maze, at, without, control)?;
                leak = Some((letter, Aim::NoWayRound(at, without)));
            }
        }
        // A new wall could spoil the way to a coin or off a switch, which the rooms would not show.
        if let Some((letter, aim)) = leak.filter(|_| !maze.has_choices()) {
            // The rest of the evidence is worth showing without it.
            let gap = within_limits(gap::find(maze, &self.rooms, letter, aim, control))?;
            evidence.gap = gap.unwrap_or_default();
        }
        Ok(evidence)
    }

    pub fn is_in_region(&self, evidence: &Evidence, at: Position) -> bool {
        self.rooms
            .node_at(at)
            .is_some_and(|id| evidence.region.get(id) == Some(&true))
    }

    fn dead_end_at(&self, door: Position, control: &Control) -> Result<Vec<bool>, SolveError> {
        let is_dead = self.rooms.dead_ends();
        let start = self.rooms.node_at(door).filter(|&id| is_dead[id]);
        let distances = distances(is_dead.len(), start, control, |id| {
            let neighbours = self.rooms.nodes[id].neighbours.iter().copied();
            neighbours.filter(|&next| is_dead[next])
        })?;
        Ok(distances.iter().map(|&it| it != UNREACHED).collect())
    }

    /// The shortest walk from one side of the door to the side that is furthest from it.
    fn way_round(
        &self,
        maze: &Maze,
        door: Position,
        without: KeySet,
        control: &Control,
    ) -> Result<Vec<Position>, SolveError> {
        let opening = self.sure_rooms().open_without(without);
        let mut sides = open_sides(maze, door);
        let first = sides[0];
        let mut came_from = FxHashMap::from_iter([(first, first)]);
        let mut last = first;
        flood([first], control, |at, queue| {
            if sides.is_empty() {
                return Ok(());
            }
            sides.retain(|&side| side != at);
            last = at;
            for to in maze.around(at) {
                if opening.reaches(to)
                    && let Entry::Vacant(entry) = came_from.entry(to)
                {
                    entry.insert(at);
                    queue.push_back(to);
                }
            }
            control.allow(came_from.len() * BYTES_PER_CELL)
        })?;
        Ok(std::iter::successors(Some(last), |at| (*at != first).then(|| came_from[at])).collect())
    }
}
