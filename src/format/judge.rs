//! What a problem's judge sets and allows. Only `generate` and `stress` keep to it; a maze of any
//! size is read and written.

use std::ops::RangeInclusive;

pub(crate) struct Judge {
    pub sides: RangeInclusive<usize>,
    /// Counted in letters.
    pub keys: RangeInclusive<usize>,
    pub items: RangeInclusive<usize>,
    pub breaks: RangeInclusive<usize>,
    pub jumps: RangeInclusive<usize>,
    /// There are never more breaks than cells.
    pub has_breaks_within_area: bool,
    /// Without one, the goal is to collect everything.
    pub has_exit: bool,
    /// The border is wall but for the one exit. The exit is then a dead end, so it makes no
    /// difference whether it may be crossed early.
    pub is_walled: bool,
    /// The keys are the first letters, each with one key and one door.
    pub has_pairs: bool,
    pub is_always_solvable: bool,
    /// Some of its inputs would be taken for another format, unless this one is named.
    pub sets_lookalikes: bool,
    /// `None` where the judge publishes none.
    pub resources: Option<Resources>,
    /// `None` where a solution is a whole program.
    pub method: Option<Method>,
}

impl Judge {
    /// Walls, a start and an exit. A description names what differs from this.
    pub const PLAIN: Self = Self {
        sides: 1..=1000,
        keys: 0..=0,
        items: 0..=0,
        breaks: 0..=0,
        jumps: 0..=0,
        has_breaks_within_area: false,
        has_exit: true,
        is_walled: false,
        has_pairs: false,
        is_always_solvable: false,
        sets_lookalikes: false,
        resources: None,
        method: None,
    };
}

/// What a solution in C++ may take.
#[derive(Clone, Copy)]
pub(crate) struct Resources {
    pub seconds: u64,
    pub memory_mib: usize,
}

/// The method of a bare `class Solution` that the judge calls.
#[derive(Clone, Copy)]
pub(crate) struct Method {
    pub name: &'static str,
    pub arguments: Arguments,
}

#[derive(Clone, Copy)]
pub(crate) enum Arguments {
    /// A string for each row.
    Strings,
    /// A list of numbers for each row, and then the breaks.
    NumbersAndBreaks,
}
