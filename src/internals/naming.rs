//! Naming the mistake of a function instead of a program.

use crate::Format;
use crate::generate::{Limits, Random};
use crate::mistakes::{Mistake, Rules};
use crate::stress::{Case, Failure, Reply, Verdict, name_mistake, small_case};

/// What a solution makes of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Printed(String),
    Crash,
    TimeLimit,
}

pub struct Named {
    pub fitting: Vec<&'static str>,
    pub asks: usize,
    /// The input of the failure that the report shows.
    pub example: String,
    pub report: String,
}

fn reply(outcome: Outcome) -> Reply {
    match outcome {
        Outcome::Printed(text) => Reply::Printed(text),
        Outcome::TimeLimit => Reply::Failed(Verdict::TimeLimit),
        Outcome::Crash => Reply::Failed(Verdict::Crash {
            how: String::new(),
            errors: String::new(),
        }),
    }
}

/// Tries `count` small mazes and then a wide open one, and names the mistake behind the first
/// failure. `None` if there is no failure.
pub fn name(
    format: Format,
    count: usize,
    seed: u64,
    solution: impl Fn(&str) -> Outcome,
) -> Option<Named> {
    let limits = Limits::of(format);
    let mut random = Random::new(seed);
    let failure = (0..count + 3).find_map(|number| {
        let case = small_case(&limits, number >= count, &mut random)?;
        let verdict = case.judge(reply(solution(&case.input)))?;
        Some(Failure { case, verdict })
    })?;
    let mut asks = 0;
    let mut ask = |case: &Case| {
        asks += 1;
        Ok(reply(solution(&case.input)))
    };
    let naming = name_mistake(format, &failure, seed, &mut ask).ok()?;
    Some(Named {
        fitting: naming.fitting.iter().map(|it| it.name()).collect(),
        asks,
        example: naming.example().unwrap_or(&failure).case.input.clone(),
        report: crate::cli::naming::describe(&naming, format, None, Some("maze.txt")),
    })
}

/// The mistakes that can be made in a format.
pub fn possible(format: Format) -> Vec<&'static str> {
    let mistakes = Mistake::possible(Rules::of_format(format));
    mistakes.into_iter().map(Mistake::name).collect()
}
