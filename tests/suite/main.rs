//! The tests that use keymaze from outside, in one binary so that they link once.
#![allow(clippy::unwrap_used, clippy::expect_used)]

mod command_line;
mod diagnosis;
mod formats;
mod reading;
mod support;
mod textbook;
