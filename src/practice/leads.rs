//! What a hint asks and where it points, for a named mistake, a wrong step or a skill.

use crate::format::Format;
use crate::mistakes::watch::{Fault, Lock};
use crate::mistakes::{Mistake, Rules};
use crate::stress::skills::Skill;
use crate::words::{Word, word};

/// The question and the place. The fix is the mistake's own explanation.
pub(super) fn by_mistake(mistake: Mistake, problem: Format) -> (Word, Word) {
    let rules = Rules::of_format(problem);
    let like = |skill| by_skill(skill, problem);
    match mistake {
        Mistake::VisitedByCell if has_count(rules) => like(Skill::Save),
        Mistake::VisitedByCell => like(Skill::DoubleBack),
        Mistake::VisitedByCount => (word!("ask-as-many"), word!("place-visited")),
        Mistake::VisitedByFlag => like(Skill::Save),
        Mistake::VisitedCleared | Mistake::KeyErased => {
            (word!("ask-shared"), word!("place-pickup"))
        }
        Mistake::VisitedLatestMask | Mistake::MarkOnPop => {
            (word!("ask-limit"), word!("place-visited"))
        }
        Mistake::PlusNotOr | Mistake::XorNotOr => like(Skill::PickupTwice),
        Mistake::OrNotXor => like(Skill::Switches),
        Mistake::MaskOverwritten => (word!("ask-second-pickup"), word!("place-pickup")),
        Mistake::EqualsOne => (word!("ask-and"), word!("place-at-door")),
        Mistake::NoShift if rules.has_keys => (word!("ask-bit"), word!("place-doors")),
        Mistake::NoShift => (word!("ask-bit"), word!("place-pickup")),
        Mistake::MaskLeaks => (word!("ask-leak"), word!("place-copy")),
        Mistake::DoorErased => (word!("ask-shared"), word!("place-at-door")),
        Mistake::KeyUsedUp => (word!("ask-key-kept"), word!("place-at-door")),
        Mistake::StartBlocked => (word!("ask-start-again"), word!("place-entering")),
        Mistake::FirstExitOnly | Mistake::ExitTooEarly => like(Skill::Exits),
        Mistake::NearestFirst => (word!("ask-order"), word!("place-pickup")),
        Mistake::StackNotQueue => (word!("ask-pop-order"), word!("place-loop")),
        Mistake::GoalOnPush => like(Skill::Smallest),
        Mistake::TooFewMasks if has_count(rules) => like(Skill::FullBudget),
        Mistake::TooFewMasks => like(Skill::FullMask),
        Mistake::SidesSwapped => (word!("ask-not-square"), word!("place-reading")),
        Mistake::OffByOne => (word!("ask-cells-or-moves"), word!("place-first-distance")),
    }
}

/// Most mistakes are made on one line and show on another, which is right.
pub(super) fn shows_where_it_is_made(mistake: Mistake, fault: &Fault) -> bool {
    use Mistake::{EqualsOne, StackNotQueue, VisitedByCell, VisitedByCount, VisitedByFlag};
    matches!(
        (mistake, fault),
        (
            VisitedByCell | VisitedByCount | VisitedByFlag | EqualsOne,
            Fault::Missing { .. }
        ) | (StackNotQueue, Fault::OutOfOrder { .. })
    )
}

fn has_count(rules: Rules) -> bool {
    rules.has_breaks || rules.has_jumps
}

/// The question and the fix. A missing state has many causes, which the skill narrows down better.
pub(super) fn by_fault(fault: &Fault, rules: Rules) -> Option<(Word, Word)> {
    Some(match fault {
        Fault::OffGrid => (word!("ask-off-grid"), word!("fix-off-grid")),
        Fault::Wall => (word!("ask-wall"), word!("fix-wall")),
        Fault::Locked(Lock::Door(_)) => (word!("ask-doors"), word!("fix-locked")),
        Fault::Locked(Lock::Barrier) => (word!("ask-barrier"), word!("fix-barrier")),
        Fault::WrongState { right: None, .. } => (word!("ask-move"), word!("fix-move")),
        Fault::WrongState { .. } if rules.has_switches => {
            (word!("ask-switches"), word!("fix-switch"))
        }
        Fault::WrongState { .. } if rules.has_masks() => (word!("ask-mask"), word!("fix-mask")),
        Fault::WrongState { .. } if has_count(rules) => (word!("ask-count"), word!("fix-count")),
        Fault::WrongDistance { .. } => (word!("ask-distance"), word!("fix-distance")),
        Fault::Repeated { .. } => (word!("ask-limit"), word!("fix-repeated")),
        Fault::OutOfOrder { .. } => (word!("ask-pop-order"), word!("fix-pop-order")),
        // No judge's problem has gates.
        Fault::Missing { .. } | Fault::WrongState { .. } | Fault::Locked(Lock::Gate) => {
            return None;
        }
    })
}

/// The question and the place. The fix is the skill's own advice.
pub(super) fn by_skill(skill: Skill, problem: Format) -> (Word, Word) {
    match skill {
        Skill::Smallest => (word!("ask-smallest"), word!("place-ends")),
        Skill::Walk => (word!("ask-walk"), word!("place-loop")),
        Skill::NotSquare => (word!("ask-not-square"), word!("place-sizes")),
        Skill::NoRoute => (word!("ask-no-route"), word!("place-after-loop")),
        Skill::Doors => (word!("ask-doors"), word!("place-doors")),
        Skill::Switches => (word!("ask-switches"), word!("place-switches")),
        Skill::DoubleBack if Rules::of_format(problem).has_switches => {
            (word!("ask-back-from-switch"), word!("place-visited"))
        }
        Skill::DoubleBack => (word!("ask-double-back"), word!("place-visited")),
        Skill::PickupTwice => (word!("ask-pickup-twice"), word!("place-pickup")),
        Skill::Order => (word!("ask-order"), word!("place-visited")),
        Skill::FullMask => (word!("ask-full-mask"), word!("place-sizes")),
        Skill::Exits => (word!("ask-exits"), word!("place-goal")),
        Skill::Spend => (word!("ask-spend"), word!("place-spending")),
        Skill::SpendNone => (word!("ask-spend-none"), word!("place-goal")),
        Skill::Save => (word!("ask-save"), word!("place-visited")),
        Skill::FullBudget => (word!("ask-full-budget"), word!("place-sizes")),
        Skill::FreshStart => (word!("ask-fresh-start"), word!("place-globals")),
        Skill::Mixed => (word!("ask-mixed"), word!("place-loop")),
        Skill::Large => (word!("ask-large"), word!("place-sizes")),
    }
}
