//! The order that teaches: each problem adds as little as it can to those before it.

use crate::format::Format;
use crate::maze::Goal;
use crate::mistakes::Rules;
use crate::words::problem_of;

/// What a state holds besides its cell, easiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Idea {
    Nothing,
    OneItem,
    OneBreak,
    Keys,
    Items,
    Switch,
    Breaks,
    Jumps,
}

impl Idea {
    fn of(format: Format) -> Self {
        let rules = Rules::of_format(format);
        if rules.has_jumps {
            Self::Jumps
        } else if rules.has_budget() {
            Self::Breaks
        } else if *format.description().judge.items.end() > 1 {
            Self::Items
        } else if rules.has_keys {
            Self::Keys
        } else if rules.has_switches {
            Self::Switch
        } else if rules.has_breaks {
            Self::OneBreak
        } else if rules.has_items {
            Self::OneItem
        } else {
            Self::Nothing
        }
    }
}

/// Every judge's problem. Of two with the same idea, one with an exit comes first, then the smaller.
pub(crate) fn problems() -> Vec<Format> {
    let mut problems = Format::ALL.to_vec();
    problems.retain(|&format| format != Format::Native);
    problems.sort_by_key(|&format| {
        let record = format.description();
        let collects = record.goal == Some(Goal::Collect);
        (Idea::of(format), collects, *record.judge.sides.end())
    });
    problems
}

/// A few words, to stand after the problem's name.
pub(crate) fn title(format: Format) -> String {
    problem_of(format).to_string()
}
