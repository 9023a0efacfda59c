//! Finding the answer in a program's output, so that debugging does not hide what else is wrong.

use super::case::{Case, Reply, Verdict};

/// How much of the output counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Output {
    /// As on the judge.
    #[default]
    Whole,
    /// The program prints other lines before each answer.
    LastLine,
    /// It prints other lines after its answer.
    FirstLine,
}

impl Output {
    /// What a program's reply to one ordinary maze shows of its habits.
    pub(super) fn of(case: &Case, reply: &Reply) -> Self {
        let Reply::Printed(text) = reply else {
            return Self::Whole;
        };
        let answer = case.answer.to_string();
        match lines(text)[..] {
            [first, .., last] if first == answer && last != answer => Self::FirstLine,
            [_, .., last] if last.parse::<i64>().is_ok() => Self::LastLine,
            _ => Self::Whole,
        }
    }

    /// `None` if the reply is right.
    pub(super) fn judge(self, case: &Case, reply: &Reply) -> Option<Verdict> {
        match (self, reply) {
            (Self::LastLine, Reply::Printed(text)) if ends_with_answers(case, text) => None,
            (Self::FirstLine, Reply::Printed(text)) if starts_with_answers(case, text) => None,
            (Self::Whole | Self::LastLine | Self::FirstLine, _) => case.judge(reply.clone()),
        }
    }

    /// The line that stands for the answer to one maze.
    pub(crate) fn answer(self, text: &str) -> &str {
        match self {
            Self::Whole | Self::LastLine => last_line(text),
            Self::FirstLine => lines(text).first().copied().unwrap_or_default(),
        }
    }

    /// The lines that stand for the answers.
    pub(crate) fn answers<'a>(self, case: &Case, text: &'a str) -> Vec<&'a str> {
        let mut lines = lines(text);
        match self {
            _ if case.has_several() => {}
            Self::Whole => {}
            Self::LastLine => drop(lines.drain(..lines.len().saturating_sub(1))),
            Self::FirstLine => lines.truncate(1),
        }
        lines
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim().lines().map(str::trim).collect()
}

pub(crate) fn last_line(text: &str) -> &str {
    lines(text).pop().unwrap_or_default()
}

/// The first line is the first answer, and the other answers come after it in their order.
fn starts_with_answers(case: &Case, text: &str) -> bool {
    leads(lines(text).into_iter(), case.answers().into_iter())
}

/// The same, read from the end.
fn ends_with_answers(case: &Case, text: &str) -> bool {
    leads(
        lines(text).into_iter().rev(),
        case.answers().into_iter().rev(),
    )
}

fn leads<'a>(
    mut lines: impl Iterator<Item = &'a str>,
    mut answers: impl Iterator<Item = String>,
) -> bool {
    lines.next() == answers.next().as_deref()
        && answers.all(|answer| lines.any(|line| line == answer))
}
