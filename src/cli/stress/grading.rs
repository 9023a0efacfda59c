//! Tests one solution from start to end: builds it, runs the suite, names the mistake and saves
//! the counter-example.

use std::io;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::advice;
use super::class::Row;
use super::saving::Saver;
use super::score::Score;
use super::with_progress::{OnSkill, WithProgress, of_solution};
use crate::cli::progress::Progress;
use crate::cli::status::Status;
use crate::format::printable;
use crate::mistakes::Mistake;
use crate::mistakes::log::Log;
use crate::stress::skills::Skill;
use crate::stress::{
    Allowance, Assessment, Conditions, Counterexample, Depth, FailedRun, Halt, OwnSearch, Program,
    SourceLanguage, Submission, TestSuite, Timeouts, Unprepared, WatchList, has_gap,
};
use crate::words::{Lang, say};

/// What a solution is tested on, and who is told meanwhile.
#[derive(Clone, Copy)]
pub(super) struct Exam<'a> {
    pub suite: &'a TestSuite,
    pub timeout: Option<Duration>,
    /// Where the counter-example should go, if it is to be saved.
    pub out: Option<&'a Path>,
    /// A table has no room for it, and finding it costs a build and a few runs.
    pub shows_wrong_step: bool,
    pub on_skill: OnSkill<'a>,
}

pub(super) struct Grading {
    /// The file or the command. It may hold control characters.
    pub name: String,
    pub student: String,
    /// The student, and the file if they have several rows.
    pub label: String,
    /// The skills that its score is out of.
    asked: Vec<Skill>,
    /// Where its report is saved.
    pub report: Option<PathBuf>,
    pub language: Option<SourceLanguage>,
    pub judge: Option<Allowance>,
    pub memory_limit_mib: usize,
    pub assessment: Assessment,
    /// On the run that failed, or else on the slowest.
    pub remarks: Vec<String>,
    /// The compiler's.
    pub warnings: Vec<String>,
    pub own_search: Option<OwnSearch>,
    /// The file, if the solution is one, and its text.
    pub source: Option<(PathBuf, String)>,
    pub grade: Grade,
}

pub(super) enum Grade {
    Passed,
    Failed(Option<Saved>),
    CompileError(String),
    /// For a reason that is not the solution's fault, such as a missing compiler.
    NotRun(String),
}

pub(super) struct Saved {
    /// Where the counter-example should have gone, and where it went.
    pub wanted: PathBuf,
    pub input: io::Result<PathBuf>,
    /// `None` if the program wrote no log.
    pub log: Option<io::Result<PathBuf>>,
}

impl Saved {
    fn of(failed_run: &FailedRun, wanted: &Path, saver: &mut Saver) -> Self {
        let (case, errors) = (&failed_run.failure.case, &failed_run.run.errors);
        let input = saver.save(wanted, &case.input);
        let log = match (&input, Log::read(errors).filter(|_| !case.has_several())) {
            // Stepping through a log with a gap would blame the program for the missing states.
            (Ok(_), Some(_)) if has_gap(errors) => {
                Some(Err(io::Error::other(say!("stress-log-too-long"))))
            }
            (Ok(path), Some(_)) => Some(saver.save(&path.with_extension("log"), errors)),
            (Err(_), _) | (_, None) => None,
        };
        Self {
            wanted: wanted.into(),
            input,
            log,
        }
    }
}

/// A signal came before there was anything to report.
pub(super) struct Interrupted {
    pub signal: i32,
}

impl Grading {
    pub fn run(row: &Row, exam: Exam, saver: &mut Saver) -> Result<Self, Interrupted> {
        let mut grading = Self {
            name: row.solution.clone(),
            student: row.student.clone(),
            label: row.label(),
            asked: exam.suite.skills(),
            report: None,
            language: None,
            judge: None,
            memory_limit_mib: Conditions::SAFETY_MEMORY_MIB,
            assessment: Assessment::default(),
            remarks: Vec::new(),
            warnings: Vec::new(),
            own_search: None,
            source: None,
            grade: Grade::Passed,
        };
        if exam.suite.depth == Depth::Quick {
            grading.asked.retain(|&it| it != Skill::Large);
        }
        let submission = match &row.work {
            Ok(submission) => submission,
            Err(reason) => {
                grading.grade = Grade::NotRun(reason.to_string());
                return Ok(grading);
            }
        };
        let started = match submission {
            Submission::Command(words) => words.first().map(Path::new),
            Submission::Source(_) | Submission::Files(..) => None,
        };
        let prepared = Progress::during(
            || of_solution(&grading.label, say!("stress-preparing")),
            || Program::prepare(submission, exam.suite.format()),
        );
        grading.grade = match prepared.map(|program| grading.test(&program, exam, saver)) {
            Ok(Ok(grade)) => grade,
            Ok(Err(Halt::Interrupted(signal))) | Err(Unprepared::Interrupted(signal)) => {
                return Err(Interrupted { signal });
            }
            Ok(Err(Halt::OutOfTime)) => Grade::NotRun(say!("stress-out-of-time")),
            Ok(Err(Halt::CannotRun(error))) => Grade::NotRun(match started {
                Some(program) => advice::cannot_run(program, &error),
                None => printable(&error.to_string()),
            }),
            Err(error @ Unprepared::CompileError(_)) => Grade::CompileError(error.to_string()),
            Err(error) => Grade::NotRun(error.to_string()),
        };
        if let (Submission::Files(..), Some((path, _))) = (submission, &mut grading.source) {
            // The student has a file of this name. The rest of its path may be inside a zip.
            *path = path.file_name().unwrap_or_default().into();
        }
        Ok(grading)
    }

    fn test(&mut self, program: &Program, exam: Exam, saver: &mut Saver) -> Result<Grade, Halt> {
        let format = exam.suite.format();
        self.language = program.language();
        let mut conditions = Conditions::of(program, exam.suite);
        if let Some(timeout) = exam.timeout {
            conditions.timeouts = Timeouts::uniform(timeout);
        }
        self.judge = conditions.judge;
        self.memory_limit_mib = conditions.memory_mib;
        let runner = conditions.runner(exam.suite);
        self.asked.retain(|it| runner.skills.contains(it));
        let tester = WithProgress::new(
            &self.label,
            program,
            exam.suite,
            exam.on_skill,
            self.memory_limit_mib,
        );
        let mut assessment = runner.run(&tester)?;
        let watch_list = |assessment: &Assessment| {
            let goes_on = matches!(assessment.halt, None | Some(Halt::OutOfTime));
            (exam.shows_wrong_step && goes_on).then(|| WatchList::of(program, assessment))?
        };
        let lang = Lang::current();
        let watch = |list: WatchList| lang.during(|| list.watch(program, format));
        let watched = thread::scope(|scope| {
            // Naming the mistake uses one core, so the program is watched beside it.
            let early = watch_list(&assessment).map(|list| scope.spawn(|| watch(list)));
            runner.follow_up(&tester, &mut assessment);
            drop(tester);
            let describe = || lang.during(|| of_solution(&self.label, say!("stress-watching")));
            Progress::during(describe, || {
                let watched =
                    early.map(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)));
                match &assessment.counterexample {
                    Some(it) if it.is_replaced => watch_list(&assessment).map(watch),
                    Some(_) | None => watched,
                }
            })
        });
        match watched.transpose() {
            Ok(own_search) => self.own_search = own_search,
            Err(halt) => assessment.halt = Some(halt),
        }
        let source = program.source_path().zip(program.source());
        self.source = source.map(|(path, text)| (path.into(), text.into()));
        let failed_run = assessment.counterexample.as_ref().map(|it| &it.failed_run);
        let telling = failed_run
            .map(|it| &it.run)
            .or(assessment.measurements.slowest.as_ref());
        self.remarks = telling.map(|run| program.remarks(run)).unwrap_or_default();
        self.warnings = program.warnings();
        let grade = failed_run.map_or(Grade::Passed, |it| {
            Grade::Failed(exam.out.map(|out| Saved::of(it, out, saver)))
        });
        self.assessment = assessment;
        Ok(grade)
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.assessment.counterexample.as_ref()
    }

    /// Where the counter-example is.
    pub fn saved(&self) -> Option<&Path> {
        match &self.grade {
            Grade::Failed(saved) => saved.as_ref()?.input.as_deref().ok(),
            Grade::Passed | Grade::CompileError(_) | Grade::NotRun(_) => None,
        }
    }

    /// Why no case was judged.
    pub fn error(&self) -> Option<&str> {
        match &self.grade {
            Grade::CompileError(error) | Grade::NotRun(error) => Some(error),
            Grade::Passed | Grade::Failed(_) => None,
        }
    }

    /// `None` if it was not run.
    pub fn score(&self) -> Option<Score> {
        let was_run = !matches!(self.grade, Grade::NotRun(_));
        was_run.then(|| Score::of(&self.assessment, &self.asked))
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.assessment.naming.as_ref()?.mistake()
    }

    pub fn method(&self) -> Option<&'static str> {
        Some(self.assessment.growth.as_ref()?.method.name())
    }

    /// The signal that came after a failure was found.
    pub fn interruption(&self) -> Option<i32> {
        match self.assessment.halt.as_ref()? {
            Halt::Interrupted(signal) => Some(*signal),
            Halt::CannotRun(_) | Halt::OutOfTime => None,
        }
    }

    pub fn status(&self) -> Status {
        match self.grade {
            Grade::Passed => Status::Answered,
            Grade::Failed(_) | Grade::CompileError(_) => Status::FoundFailure,
            Grade::NotRun(_) => Status::BadInput,
        }
    }
}
