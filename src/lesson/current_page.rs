//! Where the student is, and what they have answered there.

use std::mem;

use super::chapters::CHAPTERS;
use super::page::{Ask, Content, Example, Step, View};
use super::question::{Answers, Question};
use super::sheet::Sheet;
use super::{blanks, choices, numbers};
use crate::format::Parsed;
use crate::mistakes::Language;
use crate::words::{Phrase, Word, phrase};

/// Enough for any mask, and few enough for any of them to be a `u32`.
const MOST_DIGITS: usize = 8;

pub(crate) struct Lesson {
    /// Both count from 0.
    pub chapter: usize,
    pub page: usize,
    pub stage: PageState,
    /// The question and the answer given, once there is one.
    pub recap: Option<Phrase>,
    /// The code that covers the playground, if the page has any.
    pub sheet: Option<Sheet>,
    language: Language,
    example: Example,
}

pub(crate) enum PageState {
    /// Paragraphs: a page's own, or those that follow an answer.
    Reading(Vec<Phrase>),
    Asking(Asking),
}

pub(crate) struct Asking {
    pub question: Question,
    pub selected: Option<usize>,
    pub digits: String,
    /// The last answer and what it would have meant, if it was wrong.
    pub fault: Option<Phrase>,
}

/// An answer that the student gave.
struct Given {
    answer: Phrase,
    /// What is said first, if it is wrong.
    denial: Phrase,
    fault: Option<Phrase>,
}

/// The maze and the step that the playground is to show.
pub(crate) struct Sight<'a> {
    pub parsed: &'a Parsed,
    pub view: View,
    pub step: usize,
}

impl Lesson {
    /// `None` if there is no such page.
    pub fn open(chapter: usize, page: usize) -> Option<Self> {
        Self::open_in(chapter, page, Language::default())
    }

    /// The same page afresh, with its code in `language`.
    pub fn in_language(self, language: Language) -> Option<Self> {
        if language == self.language {
            return Some(self);
        }
        Self::open_in(self.chapter, self.page, language)
    }

    fn open_in(chapter: usize, page: usize, language: Language) -> Option<Self> {
        let source = CHAPTERS.get(chapter)?.pages.get(page)?;
        let example = Example::of(source)?;
        let stage = match source.content {
            Content::Tell(text) => PageState::Reading(vec![with_terms(text)]),
            Content::Ask(ask) => PageState::Asking(Asking {
                question: question(ask, &example, language)?,
                selected: None,
                digits: String::new(),
                fault: None,
            }),
        };
        let open = match source.content {
            Content::Ask(Ask::Fill(blank)) => Some(blank),
            Content::Ask(_) | Content::Tell(_) => None,
        };
        Some(Self {
            chapter,
            page,
            stage,
            recap: None,
            sheet: source.code.map(|code| Sheet::of(code, language, open)),
            language,
            example,
        })
    }

    pub fn page_count(&self) -> usize {
        CHAPTERS[self.chapter].pages.len()
    }

    pub fn ends_chapter(&self) -> bool {
        self.page + 1 == self.page_count()
    }

    pub fn is_last(&self) -> bool {
        self.chapter + 1 == CHAPTERS.len() && self.ends_chapter()
    }

    /// Whether code may run beside the search. It waits until its arithmetic has been
    /// explained, and would give an open question away.
    pub fn allows_code_pane(&self) -> bool {
        matches!(self.stage, PageState::Reading(_)) && self.comes_after("or-and")
    }

    pub fn has_taught_masks(&self) -> bool {
        self.comes_after("key")
    }

    fn comes_after(&self, chapter: &str) -> bool {
        CHAPTERS[..self.chapter].iter().any(|it| it.name == chapter)
    }

    pub fn next(&self) -> Option<Self> {
        Self::open(self.chapter, self.page + 1).or_else(|| Self::open(self.chapter + 1, 0))
    }

    pub fn previous(&self) -> Option<Self> {
        if self.page > 0 {
            return Self::open(self.chapter, self.page - 1);
        }
        let chapter = self.chapter.checked_sub(1)?;
        Self::open(chapter, CHAPTERS[chapter].pages.len() - 1)
    }

    /// While a question is open, the search stops short of its answer.
    pub fn sight(&self) -> Sight<'_> {
        let page = &CHAPTERS[self.chapter].pages[self.page];
        let step = self.example.step;
        let (view, step) = match (&self.stage, page.content, page.step) {
            (PageState::Asking(_), Content::Ask(Ask::HowManyMasks), _) => (View::Search, 0),
            (PageState::Asking(_), _, _) => (page.view, step.saturating_sub(1)),
            // The plain search has another length.
            (PageState::Reading(_), _, Step::Last) => (page.view, usize::MAX),
            (PageState::Reading(_), _, Step::First | Step::Pop(..)) => (page.view, step),
        };
        Sight {
            parsed: &self.example.parsed,
            view,
            step,
        }
    }

    pub fn asking_mut(&mut self) -> Option<&mut Asking> {
        match &mut self.stage {
            PageState::Asking(asking) => Some(asking),
            PageState::Reading(_) => None,
        }
    }

    /// Checks what is selected or typed. A wrong answer leaves the question open, and giving none
    /// after that shows the right one. Returns whether anything came of it.
    pub fn submit(&mut self) -> bool {
        let PageState::Asking(asking) = &mut self.stage else {
            return false;
        };
        let question = asking.question.text.clone();
        let mut paragraphs = vec![asking.question.solution.clone()];
        match asking.take_answer() {
            Some(Given {
                denial,
                fault: Some(fault),
                ..
            }) => {
                let mut verdict = denial.strong().then(" ").then(fault);
                if asking.fault.is_some() {
                    verdict = verdict
                        .then(" ")
                        .then(phrase!("lesson-offer-answer").strong());
                }
                asking.fault = Some(verdict);
                return true;
            }
            Some(Given { answer, .. }) => {
                let answered = phrase!("lesson-answered", answer = answer);
                self.recap = Some(question.then(" ").then(answered));
                paragraphs.insert(0, phrase!("lesson-right").strong());
            }
            None if asking.fault.is_some() => self.recap = Some(question),
            None => return false,
        }
        self.stage = PageState::Reading(paragraphs);
        let code = CHAPTERS[self.chapter].pages[self.page].code;
        self.sheet = code.map(|code| Sheet::of(code, self.language, None));
        true
    }
}

impl Asking {
    pub fn is_blank(&self) -> bool {
        self.selected.is_none() && self.digits.is_empty()
    }

    fn take_answer(&mut self) -> Option<Given> {
        let (selected, digits) = (self.selected.take(), mem::take(&mut self.digits));
        match &self.question.answers {
            Answers::OneOf(choices) => {
                let index = selected?;
                let choice = choices.get(index)?;
                Some(Given {
                    answer: choice.label.clone(),
                    denial: phrase!("lesson-wrong-choice", number = index + 1),
                    fault: choice.fault.clone(),
                })
            }
            Answers::Typed(_) if digits.is_empty() => None,
            Answers::Typed(number) => Some(Given {
                denial: phrase!("lesson-wrong", answer = &digits),
                fault: number.fault(&digits),
                answer: digits.into(),
            }),
        }
    }

    /// 0 where the answer is typed.
    pub fn choice_count(&self) -> usize {
        match &self.question.answers {
            Answers::OneOf(choices) => choices.len(),
            Answers::Typed(_) => 0,
        }
    }

    pub fn type_digit(&mut self, digit: char) {
        if digit.is_ascii_digit() && self.digits.len() < MOST_DIGITS {
            self.digits.push(digit);
        }
    }
}

/// Makes what stands between underscores stand out.
fn with_terms(text: Word) -> Phrase {
    let mut phrase = Phrase::default();
    for (index, part) in text.to_string().split('_').enumerate() {
        let part = Phrase::from(part);
        phrase.push(if index % 2 == 1 { part.strong() } else { part });
    }
    phrase
}

/// `None` where the step has nothing of the kind to ask about.
fn question(ask: Ask, example: &Example, language: Language) -> Option<Question> {
    match ask {
        Ask::WhichIsPopped => choices::which_is_popped(example),
        Ask::WhichIsPushed => choices::which_is_pushed(example),
        Ask::WhatBecomesOf(step, marks) => choices::what_becomes_of(example, step, marks),
        Ask::IsItTheGoal => Some(choices::is_it_the_goal(example)),
        Ask::MaskAfter(step, base) => numbers::mask_after(example, step, base),
        Ask::DoorTest(step) => numbers::door_test(example, step),
        Ask::BreaksAfter(step) => numbers::breaks_after(example, step),
        Ask::SwitchAfter(step) => numbers::switch_after(example, step),
        Ask::HowManyMasks => Some(numbers::how_many_masks(example)),
        Ask::Fill(blank) => Some(blank.question(language)),
        Ask::Precedence => Some(blanks::precedence()),
    }
}
