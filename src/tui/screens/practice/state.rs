//! Which page of practice is up, and what each action does to that.

use std::cell::Cell;
use std::path::PathBuf;
use std::time::Instant;

use strum::VariantArray;

use super::exercise::Exercise;
use crate::editor::Document;
use crate::format::Format;
use crate::mistakes::Language;
use crate::practice::{for_compile_error, problems};
use crate::progress::{Change, Progress};
use crate::tui::action::{Direction, PracticeAction};
use crate::tui::screens::own_search::OwnProgram;
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    List,
    /// The statement, with the question of language under it and this answer marked.
    Language(Language),
    Statement,
    Skills,
    Model,
}

/// What practice cannot do by itself.
pub(in crate::tui) enum Request {
    Visit(Box<Document>, OwnProgram),
    Leave,
}

/// The part of a page's long text that is in view. Drawing it sets the room and the bounds.
#[derive(Default)]
pub(super) struct Scroll {
    pub first: Cell<usize>,
    pub room: Cell<usize>,
}

impl Scroll {
    fn by(&self, way: Direction, lines: usize) {
        self.first.update(|first| match way {
            Direction::Back => first.saturating_sub(lines),
            Direction::Forward => first + lines,
        });
    }
}

pub(in crate::tui) struct Practice {
    pub(super) problems: Vec<Format>,
    pub(super) selected: usize,
    pub(super) page: Page,
    pub(super) language: Option<Language>,
    /// An error says why the file could not be written.
    pub(super) exercise: Option<Result<Exercise, String>>,
    pub(super) scroll: Scroll,
    /// The first statement that is ever opened warns that the program runs in no sandbox.
    pub(super) warns_of_no_sandbox: bool,
    /// Where the user's files go.
    folder: PathBuf,
    /// For the status line.
    pub message: Option<String>,
}

impl Practice {
    /// At the list, on the problem last worked on, or else on the first that has not been passed.
    pub fn new(folder: PathBuf, progress: &mut Progress) -> Self {
        let message = progress.load();
        let problems = problems();
        let last = problems.iter().position(|&it| progress.was_last_opened(it));
        let unpassed = problems.iter().position(|&it| !progress.has_passed(it));
        Self {
            selected: last.or(unpassed).unwrap_or(0),
            problems,
            page: Page::List,
            language: progress.language(),
            exercise: None,
            scroll: Scroll::default(),
            warns_of_no_sandbox: false,
            folder,
            message,
        }
    }

    pub(super) fn problem(&self) -> Format {
        self.problems[self.selected]
    }

    pub(super) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()?.as_ref().ok()
    }

    fn exercise_mut(&mut self) -> Option<&mut Exercise> {
        self.exercise.as_mut()?.as_mut().ok()
    }

    fn remember(&mut self, change: Change, progress: &mut Progress) {
        self.message = progress.record(change).or(self.message.take());
    }

    fn turn_to(&mut self, page: Page) {
        self.page = page;
        self.scroll.first.set(0);
    }

    pub fn use_language(&mut self, language: Language, progress: &mut Progress) {
        self.language = Some(language);
        self.remember(Change::LanguageChosen(language), progress);
    }

    pub fn select(&mut self, problem: Format) {
        let index = self.problems.iter().position(|&it| it == problem);
        self.selected = index.unwrap_or(self.selected);
    }

    /// Shows the statement. Nothing is run until a save or Enter.
    pub fn open(&mut self, problem: Format, progress: &mut Progress) {
        self.select(problem);
        self.exercise = None;
        let Some(language) = self.language else {
            return self.turn_to(Page::Language(Language::default()));
        };
        self.exercise = Some(Exercise::open(self.problem(), language, &self.folder));
        if self.exercise().is_some() {
            self.remember(Change::ProblemOpened(self.problem()), progress);
        }
        self.warns_of_no_sandbox = self.exercise().is_some() && !progress.was_told_of_rights();
        if self.warns_of_no_sandbox {
            self.remember(Change::ToldOfRights, progress);
        }
        self.turn_to(Page::Statement);
    }

    pub fn run(&mut self, action: PracticeAction, progress: &mut Progress) -> Option<Request> {
        match action {
            PracticeAction::Escape => match self.page {
                Page::List => return Some(Request::Leave),
                Page::Statement | Page::Model if self.has_attempt() => self.turn_to(Page::Skills),
                Page::Language(_) if self.exercise.is_some() => self.turn_to(Page::Statement),
                Page::Language(_) | Page::Statement | Page::Skills | Page::Model => {
                    self.show_list(progress);
                }
            },
            PracticeAction::Confirm => return self.confirm(progress),
            PracticeAction::Move(way) => self.move_along(way),
            PracticeAction::Scroll(way) => {
                let lines = self.scroll.room.get().saturating_sub(1);
                self.scroll.by(way, lines.max(1));
            }
            PracticeAction::Choose(index) => self.choose(index, progress),
            PracticeAction::AskLanguage => {
                self.page = Page::Language(self.language.unwrap_or_default());
            }
            PracticeAction::MarkLanguage(way) => {
                if let Page::Language(marked) = &mut self.page {
                    *marked = way.next_of(Language::VARIANTS, *marked);
                }
            }
            PracticeAction::Hint => {
                let exercise = self.exercise_mut()?;
                exercise.next_hint();
                if let Some(said) = exercise.compile_error() {
                    self.message = Some(for_compile_error(said));
                } else if !exercise.is_judged() {
                    self.message = Some(say!("practice-not-run", name = &exercise.source.name));
                } else if exercise.skill().is_none() {
                    self.message = Some(say!("practice-hint-needs-skill"));
                }
                self.scroll.first.set(0);
            }
            PracticeAction::Statement => self.turn_to(Page::Statement),
            PracticeAction::JudgeAgain => self.judge_now(),
            PracticeAction::Model if progress.has_passed(self.problem()) => {
                self.turn_to(Page::Model);
            }
            PracticeAction::Model => self.message = Some(say!("practice-model-after-pass")),
            PracticeAction::Next if !progress.has_passed(self.problem()) => {
                self.message = Some(say!("practice-next-after-pass"));
            }
            PracticeAction::Next => match self.next_problem(progress) {
                Some(next) => self.open(next, progress),
                None => self.show_list(progress),
            },
        }
        None
    }

    fn has_attempt(&self) -> bool {
        self.exercise().and_then(Exercise::attempt).is_some()
    }

    fn show_list(&mut self, progress: &mut Progress) {
        self.exercise = None;
        self.message = progress.load();
        self.turn_to(Page::List);
    }

    fn confirm(&mut self, progress: &mut Progress) -> Option<Request> {
        match self.page {
            Page::List => self.open(self.problem(), progress),
            Page::Language(marked) => self.choose(marked as usize, progress),
            Page::Statement | Page::Model if self.has_attempt() => self.turn_to(Page::Skills),
            Page::Statement | Page::Model if self.exercise().is_some() => self.judge_now(),
            // What kept the file from being written may have been put right.
            Page::Statement | Page::Model => self.open(self.problem(), progress),
            Page::Skills => match self.exercise()?.search_to_visit() {
                Ok((document, program)) => return Some(Request::Visit(document.into(), program)),
                Err(why) => self.message = Some(why),
            },
        }
        None
    }

    fn move_along(&mut self, way: Direction) {
        match (self.page, &mut self.exercise) {
            (Page::List, _) => self.selected = way.cycle(self.selected, self.problems.len()),
            (Page::Skills, Some(Ok(exercise))) if exercise.is_judged() => {
                exercise.move_along(way);
                self.scroll.first.set(0);
            }
            (Page::Language(_) | Page::Statement | Page::Skills | Page::Model, _) => {
                self.scroll.by(way, 1);
            }
        }
    }

    fn choose(&mut self, index: usize, progress: &mut Progress) {
        match (self.page, &mut self.exercise) {
            (Page::List, _) if index < self.problems.len() => {
                self.open(self.problems[index], progress);
            }
            (Page::Language(_), _) if index < Language::VARIANTS.len() => {
                self.use_language(Language::VARIANTS[index], progress);
                self.open(self.problem(), progress);
            }
            (Page::Skills, Some(Ok(exercise))) => exercise.choose(index),
            (Page::List | Page::Language(_) | Page::Statement | Page::Skills | Page::Model, _) => {}
        }
    }

    /// The first after this one that has not been passed, going round to the start.
    pub(super) fn next_problem(&self, progress: &Progress) -> Option<Format> {
        let (before, from_here) = self.problems.split_at(self.selected);
        let mut others = from_here[1..].iter().chain(before).copied();
        others.find(|&it| !progress.has_passed(it))
    }

    fn judge_now(&mut self) {
        if let Some(exercise) = self.exercise_mut() {
            exercise.judge_now();
            self.turn_to(Page::Skills);
        }
    }

    /// Notices a save, and takes in what the judge finds by `deadline`. Returns whether there was
    /// a save or a new failure, after which an earlier message may be false.
    pub fn wait_until(&mut self, deadline: Instant, progress: &mut Progress) -> bool {
        let failures = self.failures();
        let is_saved = self.exercise().is_some_and(|it| it.judge.has_been_saved());
        if is_saved {
            // An editor that saves by itself must not keep turning the page that is being read.
            let is_reading = self.page != Page::Skills && self.has_attempt();
            match self.exercise_mut() {
                Some(exercise) if is_reading => exercise.judge_now(),
                Some(_) | None => self.judge_now(),
            }
        }
        if self
            .exercise_mut()
            .is_some_and(|it| it.wait_until(deadline))
        {
            self.remember(Change::ProblemPassed(self.problem()), progress);
        }
        is_saved || self.failures() != failures
    }

    /// The skills that have failed, or 1 for a file that could not be judged.
    fn failures(&self) -> usize {
        let attempt = self.exercise().and_then(Exercise::attempt);
        attempt.map_or(0, |it| {
            it.findings.len() + usize::from(it.why_not_judged().is_some())
        })
    }

    pub fn is_busy(&self) -> bool {
        self.exercise().is_some_and(|it| it.judge.is_busy())
    }

    pub fn watches_a_file(&self) -> bool {
        self.exercise().is_some()
    }
}
