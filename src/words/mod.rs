//! Everything said to people.
//!
//! The sentences are Fluent messages in `en/` and `ko/`, one file for each part of the program.
//! Code names one by its id, and fills in its placeholders:
//!
//! | Macro | Gives | For |
//! |---|---|---|
//! | `say!("moves", count = 3)` | `String` | Plain text |
//! | `phrase!("key", letter = 'a')` | `Phrase` | Text in which a key keeps its hue |
//! | `word!("wall")` | `Word` | A constant in a table, looked up when it is shown |
//!
//! The other files put into words the enums of the modules that this one imports.

mod bits;
mod catalogue;
pub(crate) mod code;
pub(crate) mod design;

mod ink;
mod lang;
pub(crate) mod log;
mod maze;
pub(crate) mod mistakes;
mod reading;
pub(crate) mod scene;
mod search;

#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Value, Word, look_up};

pub(crate) use ink::{Ink, Phrase};
pub(crate) use lang::Lang;
use maze::budgets;
pub(crate) use maze::{cell, direction, effect, length, list, missing, moves, problem_of};
pub(crate) use search::{cause, leg_target, milestone};

macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::look_up(
            $id,
            vec![$((stringify!($name), $crate::words::Value::from($value))),*],
        )
    };
}

macro_rules! say {
    ($($message:tt)*) => {
        $crate::words::phrase!($($message)*).to_string()
    };
}

macro_rules! word {
    ($id:literal) => {
        $crate::words::Word($id)
    };
}

pub(crate) use {phrase, say, word};
