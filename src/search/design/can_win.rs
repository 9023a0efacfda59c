//! Whether a state can still win, under any mix of rules and in any number of moves.
//!
//! The search goes from pocket to pocket. A *pocket* is all that the walker can walk to and back
//! from with no change in what it holds, so its states win or lose together.
//!
//! A key, an item or a coin at the edge of a pocket can be fetched at no cost, and holding more of
//! them never shuts a way. So to tell whether a state wins, it is enough to fetch each at once.

use super::winnable::Outcome;
use super::zones::Zones;
use crate::maze::{Cell, Inventory, KeySet, Maze, Position, State};
use crate::search::{Control, SolveError, StateSet, within_limits};

/// The moves between zones that one `WinSearch` may try: a second or two in an optimised build.
pub(super) const MOST_MOVES: usize = 1 << 26;

/// What a search does about the pickups that cost nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pickups {
    FetchAtOnce,
    InEveryOrder,
}

pub(super) struct Pocket {
    pub states: Vec<State>,
    /// Where each move that leaves it leads.
    pub ways_out: Vec<State>,
}

pub(super) struct WinSearch<'a> {
    pub zones: Zones<'a>,
    pub control: &'a Control,
    is_goal: Box<dyn Fn(State) -> bool + 'a>,
    left_lying: KeySet,
    winning: StateSet,
    losing: StateSet,
    moves_left: usize,
    /// What the caller holds meanwhile, which counts against the same budget.
    pub other_bytes: usize,
}

/// Whether a step off this cell can be taken back with nothing changed.
fn is_steady(maze: &Maze, at: Position) -> bool {
    !matches!(maze.cell(at), Cell::Wall | Cell::Switch)
}

/// Whether the move at most picks something up, and can be taken back. Such a move is never fatal.
pub(super) fn is_free(maze: &Maze, from: State, to: State) -> bool {
    let but_for_pickups = Inventory {
        keys: to.held.keys,
        items: to.held.items,
        coins: to.held.coins,
        ..from.held
    };
    to.held == but_for_pickups && is_steady(maze, from.at)
}

impl<'a> WinSearch<'a> {
    pub fn new(maze: &'a Maze, control: &'a Control) -> Result<Self, SolveError> {
        Ok(Self {
            zones: Zones::of(maze, control)?,
            control,
            is_goal: Box::new(maze.goal_test()),
            left_lying: KeySet::default(),
            winning: StateSet::new(maze),
            losing: StateSet::new(maze),
            moves_left: MOST_MOVES,
            other_bytes: 0,
        })
    }

    pub fn bytes(&self) -> usize {
        self.zones.bytes + self.winning.bytes() + self.losing.bytes()
    }

    /// Leaves it at most this many more moves to try.
    pub fn limit_moves(&mut self, moves: usize) {
        self.moves_left = self.moves_left.min(moves);
    }

    /// Too much work is reported as too much memory is, and `within_limits` catches both.
    fn allow(&self, bytes: usize) -> Result<(), SolveError> {
        if self.moves_left == 0 {
            return Err(self.control.memory_limit());
        }
        self.control.allow(self.bytes() + self.other_bytes + bytes)
    }

    /// The pocket of `first`, which the caller has just added to `seen`. A win has no way out.
    pub fn pocket(
        &mut self,
        first: State,
        pickups: Pickups,
        seen: &mut StateSet,
    ) -> Result<Pocket, SolveError> {
        let (zones, maze) = (&self.zones, self.zones.maze);
        let (mut states, mut ways_out) = (vec![first], Vec::new());
        let mut done = usize::from((self.is_goal)(first));
        while let Some(&state) = states.get(done) {
            done += 1;
            for mut next in zones.successors(state) {
                self.moves_left = self.moves_left.saturating_sub(1);
                next.held.keys = next.held.keys.without(self.left_lying);
                if next.held != first.held || !is_steady(maze, first.at) || (self.is_goal)(next) {
                    ways_out.push(next);
                } else if seen.insert(next) {
                    states.push(next);
                }
            }
            self.allow(seen.bytes() + (states.len() + ways_out.len()) * 2 * size_of::<State>())?;
        }
        let is_pickup = |next: &&State| next.held != first.held && is_free(maze, first, **next);
        if pickups == Pickups::FetchAtOnce
            && let Some(&pickup) = ways_out.iter().find(is_pickup)
        {
            ways_out = vec![pickup];
        }
        Ok(Pocket { states, ways_out })
    }

    /// A depth-first search, which remembers what it proves for the next question.
    pub fn can_win(&mut self, from: State) -> Result<bool, SolveError> {
        let from = self.zones.standing_for(from);
        if self.losing.contains(from) {
            return Ok(false);
        }
        let mut seen = StateSet::new(self.zones.maze);
        let mut path = vec![Pocket {
            states: Vec::new(),
            ways_out: vec![from],
        }];
        let mut left_behind = Vec::new();
        let mut listed = 0;
        let mut wins = self.is_known_to_win(from);
        while !wins && let Some(last) = path.last_mut() {
            let Some(next) = last.ways_out.pop() else {
                left_behind.append(&mut last.states);
                path.pop();
                continue;
            };
            if !self.losing.contains(next) && seen.insert(next) {
                let pocket = self.pocket(next, Pickups::FetchAtOnce, &mut seen)?;
                wins = pocket.ways_out.iter().any(|&it| self.is_known_to_win(it));
                listed += pocket.states.capacity() + pocket.ways_out.capacity();
                self.allow(seen.bytes() + listed * size_of::<State>())?;
                path.push(pocket);
            }
        }
        // After a win, nothing is known of the pockets left behind: they may lead back to the path.
        let (proved, states) = if wins {
            let on_path = path.into_iter().flat_map(|pocket| pocket.states);
            (&mut self.winning, on_path.collect())
        } else {
            (&mut self.losing, left_behind)
        };
        for state in states {
            proved.insert(state);
        }
        Ok(wins)
    }

    fn is_known_to_win(&self, state: State) -> bool {
        (self.is_goal)(state) || self.winning.contains(state)
    }

    /// Whether the start can win if these keys are left lying.
    pub fn without(&mut self, keys: KeySet) -> Result<Outcome, SolveError> {
        self.left_lying = keys;
        self.winning.clear();
        self.losing.clear();
        let start = self.zones.maze.initial_state()?;
        Ok(match within_limits(self.can_win(start))? {
            Some(true) => Outcome::Wins,
            Some(false) => Outcome::Loses,
            None => Outcome::Undecided,
        })
    }

    /// Those of `exits` that no walk gets to, even one that goes on past a win.
    pub fn out_of_reach(mut self, mut exits: Vec<Position>) -> Result<Vec<Position>, SolveError> {
        self.is_goal = Box::new(|_| false);
        let maze = self.zones.maze;
        let mut unreached = rustc_hash::FxHashSet::from_iter(exits.iter().copied());
        let mut seen = StateSet::new(maze);
        let mut waiting = vec![self.zones.standing_for(maze.initial_state()?)];
        while let Some(state) = waiting.pop().filter(|_| !unreached.is_empty()) {
            if seen.insert(state) {
                self.other_bytes = waiting.capacity() * size_of::<State>();
                let pocket = self.pocket(state, Pickups::FetchAtOnce, &mut seen)?;
                for state in pocket.states {
                    unreached.remove(&state.at);
                }
                waiting.extend(pocket.ways_out);
            }
        }
        exits.retain(|at| unreached.contains(at));
        Ok(exits)
    }
}
