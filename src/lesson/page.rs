//! What a page is made of, and the search that it is about.

use super::blanks::Blank;
use super::sheet::Code;
use crate::format::Parsed;
use crate::maze::{Move, Position, State};
use crate::search::Trace;
use crate::words::Word;

pub(crate) struct Chapter {
    /// What the progress file calls it.
    pub name: &'static str,
    pub title: Word,
    pub(super) pages: &'static [Page],
}

pub(super) struct Page {
    /// In the native format.
    pub maze: &'static str,
    pub step: Step,
    pub view: View,
    /// It covers the playground.
    pub code: Option<Code>,
    pub content: Content,
}

/// A step, named by what happens in it.
#[derive(Clone, Copy)]
pub(super) enum Step {
    First,
    /// The one that pops this row, column and third value.
    Pop(usize, usize, u32),
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Search,
    /// The search that marks cells, not states.
    PlainSearch,
    /// The search that sets the switch's bit, and never clears it.
    SwitchWithOr,
    Layers,
}

#[derive(Clone, Copy)]
pub(super) enum Content {
    /// Text between underscores is a new term.
    Tell(Word),
    Ask(Ask),
}

#[derive(Clone, Copy)]
pub(super) enum Ask {
    WhichIsPopped,
    WhichIsPushed,
    WhatBecomesOf(Move, Marks),
    IsItTheGoal,
    MaskAfter(Move, Base),
    DoorTest(Move),
    BreaksAfter(Move),
    SwitchAfter(Move),
    HowManyMasks,
    Fill(Blank),
    Precedence,
}

/// What `visited` tells apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marks {
    Cells,
    States,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Base {
    Binary,
    Decimal,
}

/// A page's maze, its search, and the step in question.
pub(super) struct Example {
    pub parsed: Parsed,
    pub trace: Trace,
    pub step: usize,
    /// What that step pops; at step 0, the start.
    pub popped: State,
}

impl Example {
    /// `None` for a page that does not fit its maze. A test opens every page.
    pub fn of(page: &Page) -> Option<Self> {
        let parsed = crate::agreement::parse(page.maze).ok()?;
        let trace = Trace::record(&parsed.maze).ok()?;
        let step = match page.step {
            Step::First => 0,
            Step::Last => trace.steps(),
            Step::Pop(row, col, value) => (1..=trace.steps()).find(|&step| {
                trace.popped(step).is_some_and(|state| {
                    state.position() == Position::new(row, col) && third_index(state) == value
                })
            })?,
        };
        Some(Self {
            popped: trace.popped(step.max(1))?,
            parsed,
            trace,
            step,
        })
    }

    /// Every state pushed before this step.
    pub fn visited(&self) -> Vec<State> {
        (1..self.step)
            .filter_map(|step| self.trace.popped(step))
            .chain(self.trace.queue(self.step.saturating_sub(1)))
            .collect()
    }
}

/// The third index of `visited`. No maze of the lesson uses more than one of these parts.
pub(super) fn third_index(state: State) -> u32 {
    state.keys().bits() | state.items() | state.breaks_left() | u32::from(state.is_switched())
}
