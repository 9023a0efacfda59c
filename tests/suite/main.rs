//! The tests that use keymaze from outside, in one binary so that they link once.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod command_line;
mod diagnosis;
mod editing;
mod formats;
mod monkey;
#[cfg(unix)]
mod pseudo_terminal;
mod reading;
mod screens;
mod solver;
mod stepping;
mod support;
mod textbook;
