//! The playground.
//!
//! A key becomes an action, the action changes the session or the screen, and widgets draw the
//! result. Each module uses only those above it.
//!
//! | Module | Job |
//! |---|---|
//! | `theme` | Colours and glyphs |
//! | `geometry` | Sharing out the window, and which part of the maze is in view |
//! | `task` | A search on another thread |
//! | `action` | Everything that the user can ask for |
//! | `keymap` | The tables of keys |
//! | `widgets` | Pieces to draw with, which know no screen |
//! | `session` | What all screens share |
//! | `dialogs` | What opens on top and takes the keys |
//! | `screens` | Edit, Search (the textbook's, or a program's own), Route and Play; the lesson, practice and the levels |
//! | `files` | Saving, opening, pasting, exporting and recovering |
//! | `app` | Hands each event to whoever it is for |
//! | `runtime` | The real terminal, and a driver that needs none |

mod action;
mod app;
mod dialogs;
mod files;
mod geometry;
mod keymap;
pub(crate) mod runtime;
mod screens;
mod session;
mod task;
mod theme;
mod widgets;

pub(crate) use files::{Ended, Opening, PracticeStart, Welcome};
pub(crate) use keymap::key_reference;
pub(crate) use runtime::{ShadeFrom, run};
pub(crate) use screens::{OwnProgram, OwnRecord};
pub(crate) use session::{Mouse, Options};
pub(crate) use theme::{Colours, Glyphs, Shade, Theme};
