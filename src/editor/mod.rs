//! A document: edits, history, saving and recovery.

mod atomic;
mod contents;
mod document;
mod edits;
mod file_link;
mod history;
mod patch;
mod recovery;
mod removals;
mod reshaping;
mod samples;
mod saving;
mod shapes;
#[cfg(test)]
mod tests;
mod watching;

pub(crate) use atomic::{is_same_file, write_keeping_identity};
pub(crate) use contents::{Among, Contents};
pub(crate) use document::Document;
pub(crate) use edits::{Clip, Refusal, lifted_and_left};
pub(crate) use file_link::{Fingerprint, Stamp};
pub(crate) use history::Revision;
pub(crate) use recovery::{Orphan, Recovery, state_folder};
pub(crate) use removals::removals;
pub(crate) use reshaping::{Turn, relettered};
pub(crate) use samples::SAMPLES;
pub(crate) use saving::{Loss, Obstacle, SaveRequest};
pub(crate) use shapes::{Shape, line};
