//! Runs a program that has failed on the follow-up mazes that tell mistakes apart.

use std::collections::HashMap;
use std::sync::Arc;

use super::case::{Case, FailedRun, Failure, Reply, Verdict};
use super::methods::Probe;
use super::output::Output;
use super::runner::Runner;
use super::suite::Origin;
use super::{Assessment, Halt, TestPhase, Tester, name_mistake};

/// What a program means by its output.
struct Meaning {
    output: Output,
    /// A program that never prints -1 may mean it by printing nothing.
    says_no_route: bool,
}

impl Meaning {
    fn of(output: Output, replies: &[(Arc<Case>, Reply)]) -> Self {
        let is_no_route =
            |reply: &Reply| matches!(reply, Reply::Printed(text) if output.answer(text) == "-1");
        Self {
            output,
            says_no_route: replies.iter().any(|(_, reply)| is_no_route(reply)),
        }
    }

    fn applied_to(&self, reply: &Reply) -> Reply {
        match reply {
            Reply::Printed(text) if !self.says_no_route && text.trim().is_empty() => {
                Reply::Printed("-1".into())
            }
            // Naming reads the last line.
            Reply::Printed(text) if self.output == Output::FirstLine => {
                Reply::Printed(self.output.answer(text).into())
            }
            Reply::Printed(_) | Reply::Failed(_) => reply.clone(),
        }
    }
}

impl Runner<'_> {
    /// Names the mistake, if it can. A maze that shows it better may become the counter-example.
    pub fn follow_up(&self, tester: &impl Tester, assessment: &mut Assessment) {
        if matches!(assessment.halt, None | Some(Halt::OutOfTime))
            && let Err(halt) = self.name(tester, assessment)
        {
            assessment.halt = Some(halt);
        }
    }

    fn name(&self, tester: &impl Tester, assessment: &mut Assessment) -> Result<(), Halt> {
        let Some(counterexample) = &mut assessment.counterexample else {
            return Ok(());
        };
        let first = &counterexample.failed_run.failure;
        let is_slow = first.verdict.is_past_limit();
        if is_slow && assessment.growth.is_some() {
            return Ok(());
        }
        let replies = &assessment.replies;
        let meaning = Meaning::of(assessment.output, replies);
        let meant = |reply: &Reply| meaning.applied_to(reply);
        let known: Vec<(&Case, Reply)> = replies
            .iter()
            .map(|(case, reply)| (&**case, meant(reply)))
            .collect();
        let Some(verdict) = first
            .case
            .judge(meant(&counterexample.failed_run.run.reply))
        else {
            return Ok(());
        };
        let first = Failure {
            case: first.case.clone(),
            verdict,
        };

        let limit = self.timeouts.usual;
        let brief = assessment.measurements.brief_wait().min(limit);
        let mut failed_runs = HashMap::new();
        let mut slow_cases = Vec::from_iter(is_slow.then(|| first.case.clone()));
        let mut ask = |case: &Case| {
            tester.proceed(TestPhase::Naming)?;
            let run = tester.run(&case.input, brief)?;
            let reply = meant(&run.reply);
            if reply.is_past_limit() {
                slow_cases.push(case.clone());
            }
            // Outlasting a brief wait is no failure to show.
            match case.judge(run.reply.clone()) {
                None | Some(Verdict::TimeLimit) => {}
                Some(verdict) => {
                    let failure = Failure {
                        case: case.clone(),
                        verdict,
                    };
                    failed_runs.insert(
                        case.input.clone(),
                        FailedRun {
                            failure,
                            run,
                            limit,
                        },
                    );
                }
            }
            Ok(reply)
        };
        let mut naming = name_mistake(
            self.suite.format(),
            &first,
            &known,
            self.suite.seed,
            &mut ask,
        )?;
        if naming.rests_on_limits {
            let probe = Probe::new(
                tester,
                &self.suite.limits,
                self.timeouts,
                &assessment.measurements,
            );
            let is_confirmed = match naming.mistake() {
                Some(mistake) if assessment.growth.is_none() => {
                    probe.is_more_than_slow(mistake, slow_cases)?
                }
                Some(_) | None => false,
            };
            if !is_confirmed {
                naming.withdraw();
            }
        }
        let is_worth_keeping = match counterexample.origin {
            Origin::Given(_) => true,
            Origin::Skill(_) => naming.is_shown_by_first,
            Origin::Random(_) | Origin::Worst(_) => false,
        };
        if let Some(example) = naming.example().filter(|_| !is_worth_keeping)
            && let Some(failed_run) = failed_runs.remove(&example.case.input)
        {
            counterexample.failed_run = failed_run;
            counterexample.is_replaced = true;
        }
        assessment.naming = Some(naming);
        Ok(())
    }
}
