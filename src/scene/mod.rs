//! What a frame or a picture shows, as plain data: no words, no colours and no terminal.
//!
//! | Type | Shows |
//! |---|---|
//! | `Board` | Some cells of the maze, with the search's shades and the lines of a route |
//! | `Bits` | What one state holds, and the arithmetic of a step |
//! | `Moment` | One step of a recorded search: its board, its pop, its queue |
//! | `OwnMoment` | One point of an `OwnRun`, which is the search of someone's own program |
//! | `ExecutedLine` | One line of a listing, as a pop runs it |
//! | `Lattice` | The layers of `visited`, and how one leads to another |
//! | `Stage` | One leg of a route |
//!
//! A `Try` is one move that a state attempts, and a `Sum` is the arithmetic of it. A hue is
//! given as the `Letter` of its key. Nothing else has one.

mod bits;
mod board;
mod design;
mod edge;
mod executed_lines;
mod lattice;
mod legend;
mod lines;
mod moment;
mod own_moment;
mod own_run;
mod pop;
mod stage;
mod timeline;

pub(crate) use crate::mistakes::engine::MoveResult;
pub(crate) use bits::{Bits, Dimension, Part, Purse, Reading, Sum, readings};
pub(crate) use board::{Board, Ground, Mark, Shade, Square, Stroke, Tint, Weight};
pub(crate) use edge::{Edge, Leads, Via};
pub(crate) use executed_lines::{
    ExecutedLine, Value, executed_lines, executed_up_to, most_telling_line,
};
pub(crate) use lattice::{Lattice, Layer, Layers};
pub(crate) use legend::Sign;
pub(crate) use moment::{Moment, Queued, Remark};
pub(crate) use own_moment::{OwnLayer, OwnMoment, own_events};
pub(crate) use own_run::OwnRun;
pub(crate) use pop::{Operator, Pop, Try};
pub(crate) use stage::{Stage, hue_of, stages};
pub(crate) use timeline::{Event, route_events, search_events};
