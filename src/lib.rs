//! Mazes with keys, doors and items, and the breadth-first search over (cell, bitmask) that
//! solves them.
//!
//! [`parse`] reads a maze in any supported format, [`solve`] finds a shortest route, and a
//! [`Trace`] holds every step of the textbook search.
//!
//! ```
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let maze = keymaze::parse("a.@A>")?.maze;
//!
//! // Two moves to the key, two back, and two through the door.
//! let route = keymaze::solve(&maze)?.ok_or("no route")?;
//! assert_eq!(route.moves(), 6);
//!
//! // The search pops the start cell twice: empty-handed, and later with key a.
//! let trace = keymaze::Trace::record(&maze)?;
//! let masks: Vec<u32> = (1..=trace.steps())
//!     .filter_map(|step| trace.popped(step))
//!     .filter(|state| state.position().col == 2)
//!     .map(|state| state.keys().bits())
//!     .collect();
//! assert_eq!(masks, [0b0, 0b1]);
//! # Ok(())
//! # }
//! ```
//!
//! # Modules
//!
//! All are private, and each uses only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `maze` | The grid, key and item sets, and the one rule that says what a move does |
//! | `format` | Text to maze and back: decode, tidy, detect, parse, write |
//! | `search` | The stepped BFS and its trace, the fast solver, why there is no route |
//! | `scene` | What a frame or a picture shows, as plain data |
//! | `words` | Everything said to people |
//! | `editor` | A document: edits, history, saving, recovery |
//! | `generate` | Random puzzles |
//! | `stress` | Finding the smallest maze that breaks someone's solution |
//! | `render` | A maze and its route as SVG |
//! | `lesson` | The chapters of the lesson, their questions and the checking of answers |
//! | `tui` | The playground: terminal guard, key table, state, drawing, theme |
//! | `cli` | Arguments and subcommands |

mod cli;
mod editor;
mod format;
mod generate;
#[doc(hidden)]
pub mod internals;
mod lesson;
mod maze;
mod mistakes;
mod render;
mod scene;
mod search;
mod stress;
mod tui;
mod words;

pub use format::{Format, Parsed, ReadError, parse};
pub use maze::{KeySet, Maze, Position, State};
pub use search::{Route, SolveError, Trace, solve};
