//! The classic ways to get the search wrong, and the search as a program in each language.

mod catalogue;
pub(crate) mod diagnosis;
mod listing;
pub(crate) mod log;
mod prospects;
mod rules;
mod turning;
mod what_if;

use strum::{EnumString, IntoStaticStr, VariantArray};

pub(crate) use catalogue::variant;
pub(crate) use listing::{Kind, Language, Line, Listing, Role, difference, listing};
pub(crate) use rules::Rules;
pub(crate) use turning::Why;
pub(crate) use what_if::{Reply, Verdict, WhatIf, outcome};

/// The textbook search with one thing changed. The names are part of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mistake {
    VisitedByCell,
    VisitedByCount,
    VisitedByFlag,
    VisitedCleared,
    VisitedLatestMask,
    PlusNotOr,
    XorNotOr,
    MaskOverwritten,
    EqualsOne,
    NoShift,
    MaskLeaks,
    KeyErased,
    DoorErased,
    KeyUsedUp,
    StartBlocked,
    FirstExitOnly,
    ExitTooEarly,
    NearestFirst,
    StackNotQueue,
    MarkOnPop,
    GoalOnPush,
    TooFewMasks,
    SidesSwapped,
    OffByOne,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
