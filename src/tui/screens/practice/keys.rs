//! The keys of each page. One list gives both what a key does and the line of hints.

use crokey::key;

use super::exercise::Exercise;
use super::state::{Page, Practice};
use crate::practice::Finding;
use crate::progress::Progress;
use crate::tui::action::Direction::{Back, Forward};
use crate::tui::action::PracticeAction::*;
use crate::tui::action::{Action, AppAction};
use crate::tui::keymap::{Binding, Key, bind, character};
use crate::words::word;

pub(super) fn bindings(practice: &Practice, progress: &Progress) -> Vec<Binding> {
    let one = |rank, word, key, action| bind(&[key], action, word).hint(rank, word);
    let enter = |word| one(0, word, key!(enter), Confirm);
    let escape = |word| one(1, word, key!(esc), Escape);
    let up = |word| bind(&[key!(up), key!(k)], Move(Back), word).hint(3, word);
    let down = |word| bind(&[key!(down), key!(j)], Move(Forward), word).hint(3, word);
    let exercise = practice.exercise();
    let has_passed = progress.has_passed(practice.problem());
    let model = one(1, word!("hint-model"), key!(m), Model).hinted_if(has_passed);
    let next = one(1, word!("hint-next-problem"), key!(n), Next).hinted_if(has_passed);
    let back = escape(word!("hint-go-back"));
    let (scroll, language) = (word!("hint-scroll"), word!("hint-language"));

    let mut bindings = match practice.page {
        Page::List => vec![
            enter(word!("hint-open")),
            up(word!("hint-problem")),
            down(word!("hint-problem")),
            escape(word!("hint-playground")),
        ],
        Page::Language(_) => vec![
            enter(word!("hint-choose")),
            one(1, language, key!(left), MarkLanguage(Back)),
            one(1, language, key!(right), MarkLanguage(Forward)),
            up(scroll),
            down(scroll),
            back,
        ],
        Page::Statement => {
            let go_on = match exercise.map(Exercise::attempt) {
                Some(Some(_)) => word!("hint-skills"),
                Some(None) => word!("hint-judge-now"),
                None => word!("hint-try-again"),
            };
            let go_on = bind(&[key!(enter), key!(p)], Confirm, go_on).hint(0, go_on);
            let language = one(4, language, key!(l), AskLanguage);
            vec![go_on, up(scroll), down(scroll), language, model, back]
        }
        Page::Skills => {
            let is_judged = exercise.is_some_and(Exercise::is_judged);
            let is_passing = exercise.is_some_and(Exercise::has_passed);
            let finding = exercise.and_then(Exercise::finding);
            let can_step = finding.is_some_and(Finding::can_step_through);
            let has_compile_error = exercise.and_then(Exercise::compile_error).is_some();
            let has_hint = has_compile_error || is_judged && !is_passing;
            let arrows = if is_judged {
                word!("hint-skill")
            } else {
                scroll
            };
            vec![
                enter(word!("hint-step-own")).hinted_if(can_step),
                up(arrows),
                down(arrows),
                one(0, word!("hint-hint"), key!(h), Hint).hinted_if(has_hint),
                model.hinted_if(is_passing),
                next.hinted_if(is_passing),
                one(2, word!("hint-statement"), key!(p), Statement),
                one(5, word!("hint-run-again"), key!(r), JudgeAgain),
                escape(word!("hint-problems")),
            ]
        }
        Page::Model => vec![up(scroll), down(scroll), next, back],
    };
    let quit = word!("hint-quit");
    bindings.extend([
        bind(&[key!(pageup)], Scroll(Back), scroll),
        bind(&[key!(pagedown), key!(space)], Scroll(Forward), scroll),
        bind(&[key!(q), key!(ctrl - c)], AppAction::Quit, quit).hint(1, quit),
    ]);
    bindings
}

pub(in crate::tui) fn action_of(
    key: Key,
    practice: &Practice,
    progress: &Progress,
) -> Option<Action> {
    if let Page::Language(_) = practice.page
        && let Some(number) = character(key).and_then(|it| it.to_digit(10))
    {
        let index = (number as usize).checked_sub(1)?;
        return Some(Choose(index).into());
    }
    bindings(practice, progress)
        .iter()
        .find_map(|it| it.action_of(key))
}
