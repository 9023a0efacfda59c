//! The paragraph of the report that says why the maze failed, or what to look at.

use super::grading::Grading;
use super::own_search;
use crate::cli::naming::{self, fill};
use crate::format::Format;
use crate::maze::Rule;
use crate::stress::skills::Skill;
use crate::stress::{Case, Counterexample, Failure, Origin, Verdict};
use crate::words::{Word, say, word};

/// People take numbers from about this one up for infinity.
const LONG_ROUTE: i64 = 999;

/// The most that is known of why the maze failed. It is empty if another paragraph says that.
pub(super) fn describe(
    grading: &Grading,
    counterexample: &Counterexample,
    format: Format,
) -> String {
    let assessment = &grading.assessment;
    let Failure { case, verdict } = &counterexample.failed_run.failure;
    let language = grading.language.and_then(|it| it.listing);
    let naming = assessment.naming.as_ref();
    if let Some(naming) = naming.filter(|it| !it.fitting.is_empty()) {
        return naming::describe(naming, format, language);
    }
    let printed: Option<i64> = match verdict {
        Verdict::WrongAnswer(text) => assessment.output.answer(text).parse().ok(),
        Verdict::Flood | Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::Crash { .. } => None,
    };
    let has_several_lines =
        matches!(verdict, Verdict::WrongAnswer(text) if text.trim().contains('\n'));
    let is_only_debugging = has_several_lines && printed == Some(case.answer);
    let own = grading.own_search.as_ref();
    let is_too_long = printed.is_some_and(|it| case.route.is_some() && it > case.answer + 1);
    let may_be_depth_first =
        own.is_some_and(|it| it.has_no_queue()) && (is_too_long || verdict.is_past_limit());
    let text = if counterexample.shows_leftovers() {
        say!("stress-left-over")
    } else if counterexample.is_each_right_alone {
        say!("stress-right-alone")
    } else if verdict.is_past_limit() && assessment.growth.is_some() || is_only_debugging {
        String::new()
    } else if may_be_depth_first {
        say!("look-at-recursion")
    } else if verdict.is_past_limit() {
        say!("stress-look-at-limit")
    } else if printed.is_none() && assessment.skills.iter().all(|it| it.passed == 0) {
        say!("stress-no-case-right")
    } else {
        // A maze that fails by itself says nothing about starting afresh.
        let skill = counterexample
            .origin
            .skill()
            .filter(|&it| it != Skill::FreshStart);
        let skill = skill.unwrap_or(Skill::Mixed);
        let advice = printed.and_then(|it| advice_by_answer(skill, case, it, format));
        if !skill.is_edge_case() && own.is_some_and(own_search::says_what_to_mend) {
            String::new()
        } else {
            advice.unwrap_or(skill.advice(format)).to_string()
        }
    };
    let unnamed = naming.filter(|_| {
        !text.is_empty()
            && !may_be_depth_first
            && matches!(counterexample.origin, Origin::Random(_))
    });
    let unnamed = unnamed.map(|it| naming::describe(it, format, language));
    format!("{}\n{}", fill(&text), unnamed.unwrap_or_default())
        .trim()
        .into()
}

/// Some skills fail for many reasons, and the number printed narrows them down.
fn advice_by_answer(skill: Skill, case: &Case, printed: i64, format: Format) -> Option<Word> {
    let right = case.answer;
    let can_spend = format.description().judge.has_budgets();
    let is_walk = matches!(skill, Skill::Walk | Skill::NotSquare);
    let is_too_short = (1..right - 1).contains(&printed);
    let needs_pickups = matches!(
        skill,
        Skill::Doors | Skill::DoubleBack | Skill::PickupTwice | Skill::Order
    );
    if !skill.has_own_mazes() && right >= LONG_ROUTE && printed < right {
        Some(word!("look-at-long-route"))
    } else if is_walk && can_spend && is_too_short {
        Some(word!("look-at-overspending"))
    } else if needs_pickups && is_too_short && case.maze.has_rule(Rule::Keys) {
        Some(word!("look-at-shared-keys"))
    } else if needs_pickups && is_too_short && case.maze.has_rule(Rule::Items) {
        Some(word!("look-at-shared-items"))
    } else if is_walk && can_spend && printed == -1 && !case.maze.has_budgets() {
        Some(word!("look-at-nothing-to-spend"))
    } else if is_walk && (right + 2..=case.maze.area() as i64).contains(&printed) {
        Some(word!("look-at-first-route"))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_that_is_too_short_is_not_put_down_to_visited() {
        for (text, printed, words) in [
            ("a.@A>", 2, Some("its own keys")),
            ("*.@.>", 2, Some("its own items")),
            ("a.@A>", -1, None),
        ] {
            let maze = crate::agreement::parse(text).unwrap().maze;
            let case = Case {
                maze,
                input: text.into(),
                route: None,
                answer: 6,
                earlier: Vec::new(),
            };
            let advice = advice_by_answer(Skill::DoubleBack, &case, printed, Format::Native);
            let says = |words| advice.is_some_and(|it| it.to_string().contains(words));
            assert!(words.map_or(advice.is_none(), says), "{text} {printed}");
        }
    }
}
