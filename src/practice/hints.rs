//! Three hints for a skill, each giving more away.
//!
//! What was seen of the program comes first: its named mistake, its wrong step, how it ended.
//! Without those, a hint is about the skill alone and claims nothing about the program.

use super::attempt::{Attempt, Finding};
use super::leads::{by_fault, by_mistake, by_skill, shows_where_it_is_made};
use crate::format::{Format, printable};
use crate::mistakes::watch::{Fault, Watched};
use crate::mistakes::{Language, Mistake, Rules, difference};
use crate::stress::skills::Skill;
use crate::stress::{Method, Output, Verdict};
use crate::words::{self, Phrase, Word, phrase, word};

const LONGEST_QUOTE: usize = 100;
/// What `javac`, GCC and Clang say of `mask & bit == 0`.
const SIGNS_OF_NO_BRACKETS: [&str; 3] = [
    "bad operand types for binary operator '&'",
    "suggest parentheses around comparison in operand of",
    "& has lower precedence than",
];

fn lacks_brackets(said: &str) -> bool {
    SIGNS_OF_NO_BRACKETS.iter().any(|sign| said.contains(sign))
}

/// `said` is the compiler's text.
pub(crate) fn for_compile_error(said: &str) -> String {
    let brackets = lacks_brackets(said).then(|| phrase!("fix-brackets"));
    let sentences = [phrase!("fix-compile-error")].into_iter().chain(brackets);
    Phrase::joined(sentences, " ").to_string()
}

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
    /// The file has no search yet.
    pub is_starter: bool,
}

impl Hints<'_> {
    /// Its paragraphs.
    pub fn of_grade(&self, grade: Grade) -> Vec<Phrase> {
        // A guess now could point away from the mistake that is about to be named.
        if !self.attempt.is_over() && self.verdict().is_some_and(|it| !it.is_past_limit()) {
            return vec![phrase!("practice-hint-to-come").quiet()];
        }
        match grade {
            Grade::Question => vec![Phrase::from(self.question())],
            Grade::Place => [self.place(), self.warning()].concat(),
            Grade::Fix => [self.warning(), self.fix()].concat(),
        }
    }

    fn warning(&self) -> Vec<Phrase> {
        let warnings = &self.attempt.cause.warnings;
        match warnings.iter().find(|it| lacks_brackets(it)) {
            Some(warning) => vec![
                Phrase::from(printable(warning)).quiet(),
                phrase!("fix-brackets"),
            ],
            None => Vec::new(),
        }
    }

    /// The named mistake, if it is what fails this skill.
    fn mistake(&self) -> Option<Mistake> {
        let has_failed = self.finding().is_some() && !self.only_prints_too_much();
        self.attempt.cause.mistake.filter(|_| has_failed)
    }

    fn fault(&self) -> Option<&Fault> {
        Some(&self.finding()?.wrong_step()?.fault)
    }

    fn misses_a_key(&self) -> bool {
        let watched = self.finding().and_then(Finding::watched);
        watched.and_then(Watched::missed_key).is_some()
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
        if self.misses_a_key() {
            return Some((word!("ask-every-key"), word!("fix-every-key")));
        }
        let rules = Rules::of_format(self.problem);
        self.fault()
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
        if let Some(mistake) = self.mistake() {
            return by_mistake(mistake, self.problem).0;
        }
        let seen = self.by_symptom().map(|(question, _)| question);
        seen.unwrap_or(by_skill(self.skill, self.problem).0)
    }

    fn place(&self) -> Vec<Phrase> {
        if self.is_starter {
            return vec![phrase!("place-starter")];
        } else if self.only_prints_too_much() {
            return vec![phrase!("place-output")];
        }
        if let Some(mistake) = self.mistake() {
            let mut paragraphs = vec![Phrase::from(by_mistake(mistake, self.problem).1)];
            if self
                .fault()
                .is_some_and(|it| shows_where_it_is_made(mistake, it))
            {
                paragraphs.extend(self.blamed_line().unwrap_or_default());
            }
            return paragraphs;
        } else if self.misses_a_key() {
            return vec![phrase!("place-pickup")];
        } else if let Some(paragraphs) = self.blamed_line() {
            return paragraphs;
        }
        let wrong = self.finding().and_then(Finding::wrong_step);
        vec![match (wrong, self.verdict()) {
            (Some(wrong), _) => phrase!("place-after-pop", line = wrong.line),
            (None, Some(Verdict::Crash { .. })) => phrase!("place-crash-unknown"),
            (None, _) => Phrase::from(by_skill(self.skill, self.problem).1),
        }]
    }

    /// A sentence about the line, and the line itself.
    fn blamed_line(&self) -> Option<Vec<Phrase>> {
        let line = self.finding()?.line()?;
        let sentence = match self.fault() {
            None => phrase!("place-crash", line = line),
            Some(Fault::Missing { .. }) => phrase!("place-turned-away", line = line),
            Some(Fault::OutOfOrder { .. }) => phrase!("place-pop", line = line),
            Some(Fault::WrongState { right: Some(_), .. } | Fault::WrongDistance { .. }) => {
                phrase!("place-number", line = line)
            }
            Some(_) => phrase!("place-push", line = line),
        };
        let code = self.quoted(line)?;
        Some(vec![sentence, Phrase::from(format!("  {code}")).strong()])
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
        if let Some(mistake) = self.mistake() {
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
        ];
        if mistake == Mistake::MaskLeaks {
            // It lies in where a line stands, which a pair of lines cannot show.
            paragraphs.push(phrase!("fix-copy"));
            return paragraphs;
        }
        paragraphs.push(phrase!("fix-lines"));
        let signed = |sign: char, line: &String| Phrase::from(format!("  {sign} {line}"));
        paragraphs.extend(wrong.iter().map(|line| signed('-', line).quiet()));
        paragraphs.extend(right.iter().map(|line| signed('+', line).strong()));
        paragraphs
    }
}

fn better_method(method: Method) -> Word {
    match method {
        Method::SearchPerWall => word!("method-instead-of-search-per-wall"),
        Method::EveryPath => word!("method-instead-of-every-path"),
        Method::EveryOrder => word!("method-instead-of-every-order"),
    }
}
