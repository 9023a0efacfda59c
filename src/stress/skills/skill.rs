//! The abilities that a solution needs, and which of them each problem asks for.

use strum::{IntoStaticStr, VariantArray};

use crate::format::{Format, Site};
use crate::maze::Rule;
use crate::words::{Word, word};

/// Past this many breaks or jumps, nobody sizes an array by the judge's limit.
const MOST_FOR_FIXED_ARRAYS: usize = 30;

/// In teaching order. The names are part of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    Smallest,
    Walk,
    NotSquare,
    NoRoute,
    Doors,
    Switches,
    DoubleBack,
    PickupTwice,
    Order,
    FullMask,
    Exits,
    Spend,
    SpendNone,
    Save,
    FullBudget,
    FreshStart,
    Mixed,
    Large,
}

impl Skill {
    /// Those that the limits of this format's judge allow, in teaching order.
    pub fn of(format: Format) -> Vec<Self> {
        let all = Self::VARIANTS.iter().copied();
        all.filter(|skill| skill.applies_to(format)).collect()
    }

    fn applies_to(self, format: Format) -> bool {
        let judge = &format.description().judge;
        let (keys, items) = (*judge.keys.end(), *judge.items.end());
        match self {
            Self::Smallest | Self::Walk | Self::NotSquare | Self::Mixed | Self::Large => true,
            Self::NoRoute => !judge.is_always_solvable,
            Self::Doors => keys > 0,
            Self::Switches => has_switches(format),
            Self::DoubleBack => keys + items > 0 || has_switches(format),
            Self::PickupTwice | Self::Order | Self::FullMask => keys + items > 1,
            Self::Exits => {
                judge.has_several_exits || items > 0 && judge.has_exit && !judge.is_walled
            }
            Self::Spend | Self::SpendNone | Self::Save => judge.has_budgets(),
            Self::FullBudget => {
                (2..=MOST_FOR_FIXED_ARRAYS).contains(&(judge.breaks.end() + judge.jumps.end()))
            }
            Self::FreshStart => format.has_cases() || Site::of(format).shares_process(),
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it has a few small mazes of its own, rather than the drawn or the worst cases.
    pub fn has_own_mazes(self) -> bool {
        !matches!(self, Self::Mixed | Self::Large)
    }

    /// A program that fails this and another skill most likely has its main fault in the other.
    pub fn is_edge_case(self) -> bool {
        matches!(
            self,
            Self::Smallest | Self::NoRoute | Self::FullMask | Self::SpendNone | Self::FullBudget
        )
    }

    /// What a program that passes does, as in "walks round walls".
    pub(crate) fn title(self, format: Format) -> Word {
        let judge = &format.description().judge;
        let (has_keys, has_jumps) = (*judge.keys.end() > 0, *judge.jumps.end() > 0);
        match self {
            Self::Smallest => word!("skill-smallest"),
            Self::Walk => word!("skill-walk"),
            Self::NotSquare => word!("skill-not-square"),
            Self::NoRoute => word!("skill-no-route"),
            Self::Doors => word!("skill-doors"),
            Self::Switches => word!("skill-switches"),
            Self::DoubleBack if has_switches(format) => word!("skill-double-back-switch"),
            Self::DoubleBack if has_keys => word!("skill-double-back-key"),
            Self::DoubleBack if judge.has_one_pickup() => word!("skill-double-back-lever"),
            Self::DoubleBack => word!("skill-double-back-item"),
            Self::PickupTwice if has_keys => word!("skill-key-twice"),
            Self::PickupTwice => word!("skill-item-twice"),
            Self::Order => word!("skill-order"),
            Self::FullMask if has_keys => word!("skill-most-keys"),
            Self::FullMask => word!("skill-most-items"),
            Self::Exits if judge.has_one_pickup() => word!("skill-lever-first"),
            Self::Exits => word!("skill-exits"),
            Self::Spend if has_jumps => word!("skill-spend-jump"),
            Self::Spend => word!("skill-spend-break"),
            Self::SpendNone if has_jumps => word!("skill-spend-no-jump"),
            Self::SpendNone => word!("skill-spend-no-break"),
            Self::Save if has_jumps => word!("skill-save-jump"),
            Self::Save => word!("skill-save-break"),
            Self::FullBudget if has_jumps => word!("skill-most-jumps"),
            Self::FullBudget => word!("skill-most-breaks"),
            Self::FreshStart => word!("skill-fresh-start"),
            Self::Mixed => word!("skill-mixed"),
            Self::Large => word!("skill-large"),
        }
    }

    /// One sentence on what to look at. It claims nothing about the program.
    pub(crate) fn advice(self, format: Format) -> Word {
        let record = format.description();
        let (has_jumps, has_lever) = (*record.judge.jumps.end() > 0, record.judge.has_one_pickup());
        match self {
            Self::Smallest => word!("look-at-smallest"),
            Self::Walk if format.counts_cells() => word!("look-at-walk-in-cells"),
            Self::Walk => word!("look-at-walk-in-moves"),
            Self::NotSquare if format.is_width_first() => word!("look-at-width-first"),
            Self::NotSquare => word!("look-at-not-square"),
            Self::NoRoute if has_lever => word!("look-at-no-route-by-lever"),
            Self::NoRoute if record.may_wall_exit => word!("look-at-walled-exit"),
            Self::NoRoute => word!("look-at-no-route"),
            Self::Doors => word!("look-at-doors"),
            Self::Switches => word!("look-at-switches"),
            Self::DoubleBack if has_switches(format) => word!("look-at-back-from-switch"),
            Self::DoubleBack if has_lever => word!("look-at-back-from-lever"),
            Self::DoubleBack => word!("look-at-double-back"),
            Self::PickupTwice => word!("look-at-pickup-twice"),
            Self::Order => word!("look-at-order"),
            Self::FullMask => word!("look-at-full-mask"),
            Self::Exits if has_lever => word!("look-at-lever-first"),
            Self::Exits => word!("look-at-exits"),
            Self::Spend if has_jumps => word!("look-at-jumps"),
            Self::Spend => word!("look-at-breaks"),
            Self::SpendNone => word!("look-at-spend-none"),
            Self::Save => word!("look-at-save"),
            Self::FullBudget => word!("look-at-full-budget"),
            Self::FreshStart => word!("look-at-fresh-start"),
            Self::Mixed => word!("look-at-mixed"),
            Self::Large => word!("look-at-large"),
        }
    }
}

fn has_switches(format: Format) -> bool {
    format.has_symbols_for(Rule::Switches)
}
