//! The real terminal, and a driver that needs none.

mod burst;
#[allow(missing_docs)]
pub(crate) mod driver;
mod event_loop;
mod output;
mod replies;
mod shade;
#[cfg(unix)]
mod signals;
pub(crate) mod terminal;
mod width;

pub(crate) use event_loop::run;
pub(crate) use shade::ShadeFrom;
