//! The problems as a course: their order, their statements, a file to start each one from, and
//! the judging of that file as it is saved. Nothing here knows a terminal.

mod attempt;
mod hints;
mod judging;
mod leads;
mod mazes;
mod order;
mod samples;
mod solution_file;
mod specification;
mod starter;
mod statement;
mod trial;

pub(crate) use attempt::{Attempt, AttemptState, Finding};
pub(crate) use hints::{Grade, Hints, for_compile_error};
pub(crate) use judging::Judge;
pub(crate) use order::{problems, title};
pub(crate) use solution_file::{FileOrigin, write_or_take_up};
pub(crate) use starter::{Starter, starter};
pub(crate) use statement::{statement, task};
