//! From a key press to a command.

mod burst;
mod command;
mod hangul;
mod key_name;
mod table;

pub(super) use burst::Burst;
pub(super) use command::{AppCommand, Command, EditCommand, PlayCommand, SearchCommand, Travel};
pub(super) use hangul::latin_keys;
pub(super) use key_name::{key_name, named_key};
pub(crate) use table::key_reference;
pub(super) use table::{bindings, hints, lookup, sections};
