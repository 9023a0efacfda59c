//! Searches: the textbook BFS that can be stepped through, the solver, and why there is no route.

mod control;
mod design;
mod diagnosis;
mod entering;
mod estimate;
mod habits;
mod marks;
mod reach;
mod recorder;
mod route;
mod solver;
mod textbook;
mod trace;
mod variant;
mod walks;

pub use control::SolveError;
pub(crate) use control::{Control, DEFAULT_MEMORY_MIB, recording_budget};
pub(crate) use design::{Access, Design, Evidence, Lock, Locks, Note, Room, Solvable};
pub(crate) use diagnosis::{Cause, Diagnosis, Root, Wanted, diagnose};
pub(crate) use estimate::Estimate;
pub(crate) use habits::{Habits, Lookup};
pub use route::Route;
pub(crate) use route::{Leg, Milestone};
pub use solver::solve;
pub(crate) use solver::{Strategy, solve_forced, solve_from, solve_within};
pub(crate) use textbook::{Ending, Finish, textbook_finish, textbook_moves, textbook_route};
pub use trace::Trace;
pub(crate) use trace::{Fate, Guide, LayerId, Neighbour, Visit};
pub(crate) use variant::{DoorTest, Pickup, StepOrder, Variant, Visited};
pub(crate) use walks::{Parting, walk_to};
