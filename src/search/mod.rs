//! Searches: the textbook one in `bfs`, its trace, the fast solver, and why there is no route.

mod bfs;
mod control;
mod design;
mod diagnosis;
mod eased;
mod estimate;
mod flood;
mod reach;
mod recorder;
mod route;
mod solver;
mod state_set;
mod textbook;
mod trace;
mod turns;
mod walks;

pub(crate) use bfs::bfs;
pub use control::SolveError;
use control::within_limits;
pub(crate) use control::{Control, DEFAULT_MEMORY_MIB, recording_budget};
pub(crate) use design::{
    Access, Arrival, Arrivals, Budget, Design, Evidence, FatalMove, Lock, Locks, Note, Room,
    Solvable,
};
pub(crate) use diagnosis::{Cause, Diagnosis, Root, diagnose};
pub(crate) use estimate::Estimate;
pub(crate) use flood::{UNREACHED, distances, flood};
pub(crate) use reach::Wanted;
pub(crate) use recorder::{PopOrder, Recorder};
pub use route::Route;
pub(crate) use route::{Leg, Milestone};
pub use solver::solve;
pub(crate) use solver::{Strategy, solve_forced, solve_from, solve_in_short_turns, solve_within};
pub(crate) use state_set::{BYTES_PER_ENTRY, StateSet};
pub(crate) use textbook::textbook_route;
pub use trace::Trace;
pub(crate) use trace::{LayerId, Visit};
pub(crate) use walks::{Parting, walk_to};
