//! Three hints for a skill, each giving more away.
//!
//! What was seen of the program comes first: how it ended, its wrong step, its named mistake.
//! Without those, a hint is about the skill alone and claims nothing about the program.

use super::attempt::{Attempt, Finding};
use crate::format::{Format, printable};
use crate::mistakes::watch::{Fault, Lock};
use crate::mistakes::{Language, Mistake, Rules, difference};
use crate::stress::skills::Skill;
use crate::stress::{Method, Output, Verdict};
use crate::words::{self, Phrase, Word, phrase, word};

const LONGEST_QUOTE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    Question,
    Place,
    Fix,
}

impl Grade {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Question => Some(Self::Place),
            Self::Place => Some(Self::Fix),
            Self::Fix => None,
        }
    }

    pub fn heading(self) -> Word {
        match self {
            Self::Question => word!("practice-hint-question"),
            Self::Place => word!("practice-hint-place"),
            Self::Fix => word!("practice-hint-fix"),
        }
    }
}

pub(crate) struct Hints<'a> {
    pub problem: Format,
    pub language: Language,
    pub attempt: &'a Attempt,
    pub skill: Skill,
}

impl Hints<'_> {
    /// Its paragraphs.
    pub fn of_grade(&self, grade: Grade) -> Vec<Phrase> {
        match grade {
            Grade::Question => vec![Phrase::from(self.question())],
            Grade::Place => self.place(),
            Grade::Fix => self.fix(),
        }
    }

    fn finding(&self) -> Option<&Finding> {
        self.attempt.findings.get(&self.skill)
    }

    fn verdict(&self) -> Option<&Verdict> {
        Some(&self.finding()?.failed_run.failure.verdict)
    }

    /// The answer on this maze is right, but other lines are printed with it.
    fn only_prints_too_much(&self) -> bool {
        let (Some(finding), Some(Verdict::WrongAnswer(text))) = (self.finding(), self.verdict())
        else {
            return false;
        };
        let case = &finding.failed_run.failure.case;
        let output = self.attempt.cause.output;
        output != Output::Whole && output.answers(case, text) == case.answers()
    }

    /// A question and a fix for what was seen to happen, if that says more than the skill does.
    fn by_symptom(&self) -> Option<(Word, Word)> {
        let fault = self.finding()?.wrong_step().map(|it| &it.fault);
        let rules = Rules::of_format(self.problem);
        fault
            .and_then(|it| by_fault(it, rules))
            .or(match self.verdict()? {
                Verdict::WrongAnswer(_) if !self.only_prints_too_much() => None,
                Verdict::WrongAnswer(_) | Verdict::Flood => {
                    Some((word!("ask-output"), word!("fix-output")))
                }
                Verdict::Crash { .. } => Some((word!("ask-crash"), word!("fix-crash"))),
                Verdict::TimeLimit | Verdict::MemoryLimit => {
                    Some((word!("ask-limit"), word!("stress-look-at-limit")))
                }
            })
    }

    fn question(&self) -> Word {
        let seen = self.by_symptom().map(|(question, _)| question);
        seen.unwrap_or(by_skill(self.skill, self.problem).0)
    }

    fn place(&self) -> Vec<Phrase> {
        if self.only_prints_too_much() {
            return vec![phrase!("place-output")];
        }
        let line = self.finding().and_then(Finding::line);
        if let Some((line, code)) = line.and_then(|line| Some((line, self.quoted(line)?))) {
            let fault = self.finding().and_then(Finding::wrong_step);
            let sentence = match fault.map(|it| &it.fault) {
                None => phrase!("place-crash", line = line),
                Some(Fault::Missing { .. }) => phrase!("place-turned-away", line = line),
                Some(Fault::OutOfOrder { .. }) => phrase!("place-pop", line = line),
                Some(_) => phrase!("place-push", line = line),
            };
            return vec![sentence, Phrase::from(format!("  {code}")).strong()];
        }
        match self.finding().and_then(Finding::wrong_step) {
            Some(wrong) => vec![phrase!("place-after-pop", line = wrong.line)],
            None => vec![Phrase::from(by_skill(self.skill, self.problem).1)],
        }
    }

    fn quoted(&self, line: usize) -> Option<String> {
        // Compilers end a line at a lone carriage return too.
        let text = self.attempt.text.replace("\r\n", "\n");
        let code = text.split(['\n', '\r']).nth(line.checked_sub(1)?)?.trim();
        Some(printable(&String::from_iter(
            code.chars().take(LONGEST_QUOTE),
        )))
    }

    fn fix(&self) -> Vec<Phrase> {
        let cause = &self.attempt.cause;
        let is_past_limit = self.verdict().is_some_and(Verdict::is_past_limit);
        if let Some(method) = cause.method.filter(|_| is_past_limit) {
            return vec![Phrase::from(better_method(method))];
        }
        let has_failed = self.finding().is_some() && !self.only_prints_too_much();
        if let Some(mistake) = cause.mistake.filter(|_| has_failed) {
            return self.named(mistake);
        }
        if let Some((_, fix)) = self.by_symptom() {
            return vec![Phrase::from(fix)];
        }
        let outline = (self.skill == Skill::Walk).then(|| phrase!("fix-outline"));
        let advice = Phrase::from(self.skill.advice(self.problem));
        outline.into_iter().chain([advice]).collect()
    }

    fn named(&self, mistake: Mistake) -> Vec<Phrase> {
        let (wrong, right) = difference(Rules::of_format(self.problem), self.language, mistake);
        let mut paragraphs = vec![
            phrase!("fix-named", title = words::mistakes::title(mistake)),
            words::mistakes::explanation(mistake),
            phrase!("fix-lines"),
        ];
        let signed = |sign: char, line: &String| Phrase::from(format!("  {sign} {line}"));
        paragraphs.extend(wrong.iter().map(|line| signed('-', line).quiet()));
        paragraphs.extend(right.iter().map(|line| signed('+', line).strong()));
        paragraphs
    }
}

/// A missing state has many causes, which the skill narrows down better.
fn by_fault(fault: &Fault, rules: Rules) -> Option<(Word, Word)> {
    Some(match fault {
        Fault::OffGrid => (word!("ask-off-grid"), word!("fix-off-grid")),
        Fault::Wall => (word!("ask-wall"), word!("fix-wall")),
        Fault::Locked(Lock::Door(_)) => (word!("ask-doors"), word!("fix-locked")),
        Fault::Locked(Lock::Barrier) => (word!("ask-barrier"), word!("fix-barrier")),
        Fault::WrongState { right: None, .. } => (word!("ask-move"), word!("fix-move")),
        Fault::WrongState { .. } if rules.has_switches => {
            (word!("ask-switches"), word!("fix-switch"))
        }
        Fault::WrongState { .. } => (word!("ask-state"), word!("fix-state")),
        Fault::WrongDistance { .. } => (word!("ask-distance"), word!("fix-distance")),
        Fault::Repeated { .. } => (word!("ask-limit"), word!("fix-repeated")),
        Fault::OutOfOrder { .. } => (word!("ask-pop-order"), word!("fix-pop-order")),
        // No judge's problem has gates.
        Fault::Missing { .. } | Fault::Locked(Lock::Gate) => return None,
    })
}

/// The question and the place. The fix is the skill's own advice.
fn by_skill(skill: Skill, problem: Format) -> (Word, Word) {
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

fn better_method(method: Method) -> Word {
    match method {
        Method::SearchPerWall => word!("method-instead-of-search-per-wall"),
        Method::EveryPath => word!("method-instead-of-every-path"),
        Method::EveryOrder => word!("method-instead-of-every-order"),
    }
}
