//! The playground.
//!
//! `app` holds the state and updates it, with one file in `mode` for each mode and `dialog` for
//! what opens on top. `view` draws that state and changes nothing. `input` has the key table.
//! Only `terminal`, `output`, `signals` and `event_loop` touch the real terminal.

mod analysis;
mod app;
mod dialog;
#[allow(missing_docs)]
pub(crate) mod driver;
mod event_loop;
mod input;
mod layout;
mod mode;
mod output;
#[cfg(unix)]
mod signals;
mod task;
pub(crate) mod terminal;
mod theme;
mod view;
mod viewport;

pub(crate) use app::{Opening, Options};
pub(crate) use event_loop::{Ended, run};
pub(crate) use input::key_reference;
pub(crate) use theme::{Colours, Theme};
