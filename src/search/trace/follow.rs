//! A search that takes its neighbours in the order that someone else's did.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::super::recorder::{Explored, Recorder};
use super::super::{Control, Ending, Finish, SolveError, Variant};
use super::Trace;
use crate::maze::{Maze, State};

pub(crate) struct Guide<'a> {
    /// The lowest is pushed first, and `None` not at all.
    pub rank: &'a dyn Fn(State) -> Option<usize>,
    /// How many pops to make.
    pub steps: usize,
    /// A state that is left out and should not be.
    pub missing: Option<State>,
}

impl Trace {
    /// It ends as `Ending::Endless` if the guide stops it before the goal.
    pub(crate) fn follow(
        maze: &Maze,
        guide: &Guide,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let start = maze.initial_state()?;
        let is_goal = maze.goal_test();
        let mut explored = Explored::new(maze, &Variant::default());
        let mut visited = FxHashSet::from_iter([start]);
        let mut queue = VecDeque::from([(start, 0, explored.push(start, 0))]);
        let mut finish = Finish {
            ending: Ending::Endless,
            pops: 0,
            moves: None,
            unpushed: None,
        };
        while finish.pops < guide.steps
            && let Some((popped, distance, ticket)) = queue.pop_front()
        {
            control.check_cancelled()?;
            explored.pop(ticket);
            finish.pops += 1;
            if is_goal(popped) {
                finish.ending = Ending::Goal;
                finish.moves = Some(distance as usize);
                break;
            }
            let mut ranked: Vec<(usize, State)> = maze
                .successors(popped)
                .filter_map(|(_, next)| Some(((guide.rank)(next)?, next)))
                .collect();
            ranked.sort_by_key(|&(rank, _)| rank);
            for (_, next) in ranked {
                if visited.insert(next) {
                    queue.push_back((next, distance + 1, explored.push(next, distance + 1)));
                }
            }
        }
        let mut trace = Self::index(maze, Variant::default(), explored, finish, control)?;
        trace.missing = guide.missing;
        Ok(trace)
    }
}
