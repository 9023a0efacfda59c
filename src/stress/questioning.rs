//! Puts the mazes that tell mistakes apart to a program that has failed.

use std::collections::HashMap;

use super::case::{Case, Failure, Verdict};
use super::hunt::{Evidence, Finding, Hunt};
use super::pace::Pace;
use super::{Halt, Naming, Stage, Tester, name_mistake};

/// Once a program is known to hang, a short wait that runs out is stretched this many times.
const STRETCH: u32 = 3;

impl Hunt<'_> {
    /// If the named mistake explains another maze better, that one becomes the evidence.
    pub fn question(
        &self,
        tester: &impl Tester,
        finding: &mut Finding,
        pace: &mut Pace,
    ) -> Result<Naming, Halt> {
        let limit = self.timeouts.usual;
        let evidence = &mut finding.evidence;
        let mut has_hung = false;
        let mut settled = HashMap::new();
        let mut ask = |case: &Case| {
            tester.proceed(Stage::Naming)?;
            // Waiting on confirms a hang as well as a second run would. The first gets the full
            // limit, so a machine that is only busy is not mistaken for one.
            let wait = if has_hung {
                limit.min(pace.short_wait(case, limit) * STRETCH)
            } else {
                limit
            };
            let run = tester.run(&case.input, wait)?;
            let reply = run.reply.clone();
            match case.judge(reply.clone()) {
                None => pace.record_pass(case, run.time),
                Some(Verdict::TimeLimit) if wait < limit => {}
                Some(verdict) => {
                    has_hung |= matches!(verdict, Verdict::TimeLimit);
                    settled.insert(case.input.clone(), run);
                }
            }
            Ok(reply)
        };
        let (format, seed) = (self.deck.format(), self.deck.seed);
        let naming = name_mistake(format, &evidence.failure, seed, &mut ask)?;
        if let Some(example) = naming.example()
            && example.case.input != evidence.failure.case.input
        {
            let case = example.case.clone();
            // What is shown has always failed with the full limit.
            let run = match settled.remove(&case.input) {
                Some(run) => run,
                None => tester.run(&case.input, limit)?,
            };
            if let Some(verdict) = case.judge(run.reply) {
                *evidence = Evidence {
                    failure: Failure { case, verdict },
                    errors: run.errors,
                    limit,
                };
                finding.is_replaced = true;
            }
        }
        Ok(naming)
    }
}
