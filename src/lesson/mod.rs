//! The lesson: short chapters that ask before they show. Nothing here knows a terminal.
//!
//! A chapter is a list of pages, each about one step of the search of a tiny maze. A page says only
//! what to ask and where. The right answer, the wrong ones and what each would have meant are
//! worked out from the recorded search. The last chapter is about code instead, with blanks to fill.

mod blanks;
mod chapters;
mod choices;
mod current_page;
mod numbers;
mod page;
mod question;
mod sheet;
#[cfg(test)]
mod tests;
mod typed_number;

pub(crate) use chapters::{CHAPTERS, is_finished};
pub(crate) use current_page::{Asking, Lesson, PageState};
pub(crate) use page::View;
pub(crate) use question::Answers;
pub(crate) use sheet::Sheet;
