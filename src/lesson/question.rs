//! A question, and the checking of an answer.

use super::numbers::Number;
use super::page::{Ask, Example};
use super::{choices, numbers};
use crate::words::{Phrase, phrase};

pub(crate) struct Question {
    pub text: Phrase,
    pub answers: Answers,
    /// The right answer, and why it is right.
    pub(super) solution: Phrase,
}

pub(crate) enum Answers {
    OneOf(Vec<Choice>),
    Typed(Number),
}

pub(crate) struct Choice {
    pub label: Phrase,
    /// What this answer would have meant. The right one has none.
    pub(super) fault: Option<Phrase>,
}

impl Question {
    /// `None` where the step has nothing of the kind to ask about.
    pub(super) fn new(ask: Ask, example: &Example) -> Option<Self> {
        match ask {
            Ask::WhichIsPopped => choices::which_is_popped(example),
            Ask::WhichIsPushed => choices::which_is_pushed(example),
            Ask::WhatBecomesOf(step, marks) => choices::what_becomes_of(example, step, marks),
            Ask::IsItTheGoal => Some(choices::is_it_the_goal(example)),
            Ask::MaskAfter(step, base) => numbers::mask_after(example, step, base),
            Ask::DoorTest(step) => numbers::door_test(example, step),
            Ask::BreaksAfter(step) => numbers::breaks_after(example, step),
            Ask::HowManyMasks => Some(numbers::how_many_masks(example)),
        }
    }

    /// What to say to an answer with this fault, a paragraph at a time.
    pub(super) fn verdict(&self, fault: Option<Phrase>) -> Vec<Phrase> {
        let solution = self.solution.clone();
        match fault {
            None => vec![phrase!("lesson-right").strong(), solution],
            Some(fault) => {
                let verdict = phrase!("lesson-wrong").strong();
                vec![verdict.then(" ").then(fault), solution]
            }
        }
    }
}
