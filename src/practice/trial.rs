//! Judges one save from start to end, and tells of each thing as soon as it is known.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use super::attempt::{AttemptState, Cause, OwnSteps, Update, can_step_through, urgency};
use super::mazes::Mazes;
use crate::format::{Format, printable};
use crate::mistakes::watch::RecordingEnd;
use crate::scene::OwnRun;
use crate::search::Control;
use crate::stress::skills::Skill;
use crate::stress::{
    Allowance, Assessment, Cancel, Conditions, Detail, FailedRun, Failure, Halt, Mark, Origin,
    Program, Run, SkillResult, Submission, TestPhase, Tester, Unprepared, Unwatched, Verdict,
    Watcher, Wrongness, helping_cases,
};
use crate::words::{Lang, say};

const PAUSE: Duration = Duration::from_millis(10);

pub(super) struct Trial {
    pub path: PathBuf,
    pub mazes: Arc<Mazes>,
    /// Ends the program's processes.
    pub cancel: Cancel,
    /// Ends the checking of its steps.
    pub control: Arc<Control>,
    pub lang: Lang,
    pub updates: Sender<Update>,
}

impl Trial {
    pub fn run(&self) {
        self.tell(Update::Reached(self.within(|| self.build_and_test())));
    }

    /// Every thread that works for the trial needs its language and its way to be cancelled.
    fn within<T>(&self, work: impl FnOnce() -> T) -> T {
        self.lang.during(|| self.cancel.during(work))
    }

    fn tell(&self, update: Update) {
        // Nobody listens once there is a newer save.
        let _ = self.updates.send(update);
    }

    fn format(&self) -> Format {
        self.mazes.suite.format()
    }

    fn build_and_test(&self) -> AttemptState {
        let prepared = Program::prepare(&Submission::Source(self.path.clone()), self.format());
        match prepared.map(|program| self.test(&program)) {
            Ok(Ok(state)) => state,
            Ok(Err(halt)) => AttemptState::NotRun(why_halted(&halt)),
            Err(Unprepared::CompileError(text)) => AttemptState::CompileError(text),
            Err(other) => AttemptState::NotRun(other.to_string()),
        }
    }

    fn test(&self, program: &Program) -> Result<AttemptState, Halt> {
        let conditions = Conditions::of(program, &self.mazes.suite);
        self.tell(Update::Built(conditions.skills.clone()));
        let runner = conditions.runner(&self.mazes.suite);
        let tester = ReportingTester {
            trial: self,
            program,
            memory_mib: conditions.memory_mib,
            has_failed_early: AtomicBool::new(false),
            has_hit_limit: AtomicBool::new(false),
        };
        let mut assessment = runner.run(&tester)?;
        if assessment.counterexample.is_none() {
            return Ok(AttemptState::Passed);
        }
        self.tell(Update::Reached(AttemptState::Explaining));

        let mut examples = self.examples(&assessment);
        examples.sort_by_key(|&(skill, _)| urgency(skill));
        // The first example is on screen, so its wrong step is found before the mistake is named.
        let (first, others) = examples.split_at(examples.len().min(1));
        let helpers = helping_cases(self.format());
        let watcher = Watcher::new(
            program,
            self.format(),
            &Vec::from_iter(&helpers),
            &self.control,
        );
        let watcher = watcher.map_err(reason);
        self.watch(program, &watcher, first)?;
        runner.follow_up(&tester, &mut assessment);
        let shown_runs = first.iter().map(|(_, failed_run)| &failed_run.run);
        self.tell(Update::Explained(Cause {
            mistake: assessment.naming.as_ref().and_then(|it| it.mistake()),
            method: assessment.growth.as_ref().map(|it| it.method),
            output: assessment.output,
            remarks: shown_runs.flat_map(|run| program.remarks(run)).collect(),
            warnings: program.warnings(),
        }));
        self.watch(program, &watcher, others)?;
        Ok(AttemptState::Failed)
    }

    /// A failure for each skill that has one. The counter-example may have been made smaller.
    fn examples(&self, assessment: &Assessment) -> Vec<(Skill, FailedRun)> {
        let results = assessment.skills.iter();
        let mut examples: BTreeMap<Skill, FailedRun> = results
            .filter_map(|it| Some((it.skill, it.example.clone()?)))
            .collect();
        if let Some(found) = &assessment.counterexample
            && let Some(skill) = found.origin.skill()
        {
            self.tell(Update::Example(skill, found.failed_run.clone()));
            examples.insert(skill, found.failed_run.clone());
        }
        examples.into_iter().collect()
    }

    fn watch(
        &self,
        program: &Program,
        watcher: &Result<Watcher, String>,
        examples: &[(Skill, FailedRun)],
    ) -> Result<(), Halt> {
        for (skill, failed_run) in examples.iter().filter(|(_, it)| can_step_through(it)) {
            program.check_signals()?;
            let steps = own_steps(program, watcher, failed_run);
            self.tell(Update::Watched(*skill, steps.into()));
        }
        Ok(())
    }
}

fn own_steps(
    program: &Program,
    watcher: &Result<Watcher, String>,
    failed_run: &FailedRun,
) -> OwnSteps {
    let Failure { case, verdict } = &failed_run.failure;
    let watched = match watcher {
        Ok(watcher) => watcher.watch(&case.maze, Detail::Lines).map_err(reason),
        Err(why) => Err(why.clone()),
    };
    let line = match (&watched, verdict) {
        (Ok(watched), _) => watched.line_to_mend(),
        // A program that crashes while it reads has no search, but it has a line to blame.
        (Err(_), Verdict::Crash { .. }) => crash_line(program, &case.input),
        (Err(_), _) => None,
    };
    let run = watched.map(OwnRun::new);
    OwnSteps { run, line }
}

fn crash_line(program: &Program, input: &str) -> Option<usize> {
    match program.record(input, Detail::Queues).ok()?.end {
        RecordingEnd::Crashed { line, .. } => line,
        RecordingEnd::Finished(_) | RecordingEnd::CutShort => None,
    }
}

fn reason(unwatched: Unwatched) -> String {
    match unwatched {
        Unwatched::Because(why) => why.to_string(),
        Unwatched::Halted(halt) => why_halted(&halt),
    }
}

fn why_halted(halt: &Halt) -> String {
    match halt {
        Halt::CannotRun(error) => say!("own-cannot-run", error = printable(&error.to_string())),
        Halt::Interrupted(_) | Halt::OutOfTime => say!("running-interrupted"),
    }
}

/// A program, whose results go to the screen as they come.
struct ReportingTester<'a> {
    trial: &'a Trial,
    program: &'a Program,
    memory_mib: usize,
    /// On one of the skills with small mazes.
    has_failed_early: AtomicBool,
    has_hit_limit: AtomicBool,
}

impl ReportingTester<'_> {
    fn check_cancelled(&self) -> Result<(), Halt> {
        self.trial.within(|| self.program.check_signals())
    }

    /// Waiting here, and not inside the suite, can be cut short by a save.
    fn wait_for_mazes(&self) -> Result<(), Halt> {
        while !self.trial.mazes.are_made() {
            self.check_cancelled()?;
            thread::sleep(PAUSE);
        }
        Ok(())
    }
}

impl Tester for ReportingTester<'_> {
    fn run(&self, input: &str, time: Duration) -> Result<Run, Halt> {
        let memory_mib = self.memory_mib;
        let allowance = Allowance { time, memory_mib };
        self.trial.within(|| self.program.run(input, allowance))
    }

    fn proceed(&self, phase: TestPhase) -> Result<(), Halt> {
        let has_failed = self.has_failed_early.load(Relaxed);
        match phase {
            // How its time grows may tell why it hit the limit.
            TestPhase::Measuring if self.has_hit_limit.load(Relaxed) => self.wait_for_mazes()?,
            TestPhase::Measuring | TestPhase::Searching(Origin::Random(_) | Origin::Worst(_)) => {
                if has_failed {
                    // There is a small maze to mend, so the slow part is not worth waiting for.
                    return Err(Halt::OutOfTime);
                }
                self.wait_for_mazes()?;
            }
            TestPhase::Searching(Origin::Given(_) | Origin::Skill(_))
            | TestPhase::Shrinking { .. }
            | TestPhase::Naming => {}
        }
        if let TestPhase::Searching(origin) = phase
            && let Some(skill) = origin.skill()
        {
            self.trial.tell(Update::Began(skill));
        }
        self.check_cancelled()
    }

    fn finished(&self, result: &SkillResult) {
        if result.mark() == Mark::Failed && result.skill.has_own_mazes() {
            self.has_failed_early.store(true, Relaxed);
        }
        let limits = [Wrongness::OutOfTime, Wrongness::OutOfMemory];
        if result.wrong.iter().any(|it| limits.contains(it)) {
            self.has_hit_limit.store(true, Relaxed);
        }
        self.trial.tell(Update::Finished(result.clone()));
    }
}
