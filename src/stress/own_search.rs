//! Watches a failing program on its counter-example, or on a smaller maze that it also fails.

use super::case::{Case, Reply};
use super::watch::{Reason, Unwatched, Watcher, most_telling};
use super::{Assessment, Detail, Halt, Program};
use crate::format::Format;
use crate::mistakes::watch::{Ending, Unfitted, Watched};
use crate::search::Control;

/// A search of more cells than this seldom fits in a recording.
pub(crate) const MOST_CELLS_WATCHED: usize = 900;
const CHECK_MEMORY_MIB: usize = 64;

/// A failing program's own search.
pub(crate) struct OwnSearch {
    pub watched: Result<Watched, Reason>,
    /// The failed case that was watched, where the counter-example is too large.
    pub stand_in: Option<Case>,
}

impl OwnSearch {
    /// It was recorded, and used no queue that can be seen.
    pub fn has_no_queue(&self) -> bool {
        matches!(self.watched, Err(Reason::Unfitted(Unfitted::NoQueue)))
    }
}

/// The mazes to record a program on.
pub(crate) struct WatchList {
    found: Case,
    smaller: Option<Case>,
    helpers: Vec<Case>,
}

impl WatchList {
    /// `None` if there is no single maze to watch, or no recorder for the program's language.
    pub fn of(program: &Program, assessment: &Assessment) -> Option<Self> {
        let found = &assessment.counterexample.as_ref()?.failed_run.failure.case;
        // A method that is too slow has no one wrong step.
        if !program.has_recorder() || assessment.growth.is_some() || found.has_several() {
            return None;
        }
        let most_cells = found.maze.area().min(MOST_CELLS_WATCHED);
        let results = assessment.skills.iter();
        let smaller = results
            .filter_map(|it| Some(&it.example.as_ref()?.failure.case))
            .filter(|it| !it.has_several() && it.maze.area() < most_cells)
            .min_by_key(|it| it.maze.area());
        let is_right = |case: &Case, reply: &Reply| assessment.output.judge(case, reply).is_none();
        let replies = assessment.replies.iter();
        let ended = replies.filter(|(_, reply)| !reply.is_past_limit());
        let helpers = most_telling(ended.map(|(case, reply)| (&**case, is_right(case, reply))));
        Some(Self {
            found: found.clone(),
            smaller: smaller.cloned(),
            helpers: helpers.into_iter().cloned().collect(),
        })
    }

    pub fn watch(&self, program: &Program, format: Format) -> Result<OwnSearch, Halt> {
        let control = Control::new(CHECK_MEMORY_MIB);
        let helpers = Vec::from_iter(&self.helpers);
        let mut stand_in = None;
        let watched = Watcher::new(program, format, &helpers, &control).and_then(|watcher| {
            let Some(smaller) = &self.smaller else {
                return watcher.watch(&self.found.maze, Detail::Lines);
            };
            if self.found.maze.area() <= MOST_CELLS_WATCHED {
                let watched = watcher.watch(&self.found.maze, Detail::Lines)?;
                if watched.ending != Ending::CutShort || watched.wrong_step.is_some() {
                    return Ok(watched);
                }
            }
            stand_in = Some(smaller.clone());
            watcher.watch(&smaller.maze, Detail::Lines)
        });
        let watched = match watched {
            Ok(watched) => Ok(watched),
            Err(Unwatched::Because(reason)) => Err(reason),
            Err(Unwatched::Halted(halt)) => return Err(halt),
        };
        Ok(OwnSearch { watched, stand_in })
    }
}
