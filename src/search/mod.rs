//! Searches: the textbook BFS that can be stepped through, the solver, and why there is no route.

mod control;
mod diagnosis;
mod notes;
mod reach;
mod route;
mod solver;
mod textbook;
mod trace;
mod what_if;

pub use control::SolveError;
pub(crate) use control::{Control, DEFAULT_MEMORY_MIB};
pub(crate) use diagnosis::{Diagnosis, diagnose};
pub(crate) use notes::design_notes;
pub(crate) use route::Leg;
pub use route::Route;
pub use solver::solve;
pub(crate) use solver::{Strategy, solve_forced, solve_from, solve_within};
pub(crate) use textbook::{Ending, Visited, textbook_moves};
pub use trace::Trace;
pub(crate) use trace::{Fate, LayerId, Neighbour, Visit};
pub(crate) use what_if::Comparison;
