//! One problem being worked on: its file, the judge of that file, and the skill in focus.

use std::path::Path;
use std::time::Instant;

use crate::editor::Document;
use crate::format::{Format, as_text, printable, read_file};
use crate::mistakes::Language;
use crate::practice::{
    Attempt, AttemptState, FileOrigin, Finding, Grade, Hints, Judge, Starter, starter,
    write_or_take_up,
};
use crate::stress::skills::Skill;
use crate::tui::action::Direction;
use crate::tui::screens::own_search::OwnProgram;
use crate::tui::widgets::Source;
use crate::words::{Phrase, say};

pub(super) struct Exercise {
    pub problem: Format,
    pub language: Language,
    pub origin: FileOrigin,
    pub judge: Judge,
    pub source: Source,
    starter: Starter,
    /// As the file was when it was opened or last judged.
    pub is_still_the_starter: bool,
    /// The user's own choice, since the last save.
    chosen: Option<Skill>,
    hint: Option<(Skill, Grade)>,
}

impl Exercise {
    /// The error is fit to show.
    pub fn open(problem: Format, language: Language, folder: &Path) -> Result<Self, String> {
        let starter = starter(problem, language);
        let path = folder.join(&starter.file_name);
        let origin = write_or_take_up(&path, &starter.text)?;
        let bytes = read_file(&path).unwrap_or_default();
        Ok(Self {
            problem,
            language,
            origin,
            judge: Judge::new(problem, path),
            source: Source::new(&starter.file_name, ""),
            is_still_the_starter: starter.has_same_code_as(&as_text(&bytes)),
            starter,
            chosen: None,
            hint: None,
        })
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.judge.attempt.as_ref()
    }

    pub fn judge_now(&mut self) {
        let text = &self.judge.start().text;
        self.source = Source::new(&self.source.name, text);
        self.is_still_the_starter = self.starter.has_same_code_as(text);
        self.chosen = None;
        // The next bug's fix must not show unasked.
        self.hint = None;
    }

    /// Returns whether the file has just passed.
    pub fn wait_until(&mut self, deadline: Instant) -> bool {
        let had_passed = self.has_passed();
        self.judge.wait_until(deadline);
        self.has_passed() && !had_passed
    }

    /// Whether the file could be built and run, so that there are skills to show.
    pub fn is_judged(&self) -> bool {
        self.attempt()
            .is_some_and(|it| it.why_not_judged().is_none())
    }

    pub fn has_passed(&self) -> bool {
        self.attempt()
            .is_some_and(|it| it.state == AttemptState::Passed)
    }

    pub fn compile_error(&self) -> Option<&str> {
        let attempt = self.attempt()?;
        let is_compile_error = matches!(attempt.state, AttemptState::CompileError(_));
        attempt.why_not_judged().filter(|_| is_compile_error)
    }

    pub fn skill(&self) -> Option<Skill> {
        self.chosen.or(self.attempt()?.skill_to_mend())
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.attempt()?.findings.get(&self.skill()?)
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = self.attempt().and_then(|it| it.skills.get(index).copied());
    }

    pub fn move_along(&mut self, way: Direction) {
        let Some(Attempt { skills, .. }) = self.attempt() else {
            return;
        };
        let now = skills.iter().position(|&it| Some(it) == self.skill());
        self.choose(now.map_or(0, |index| way.cycle(index, skills.len())));
    }

    /// After the last hint there is none again.
    pub fn next_hint(&mut self) {
        let grade = self.grade().map_or(Some(Grade::Question), Grade::next);
        // A skill that fails later must not take the focus from the hint.
        self.chosen = self.skill();
        self.hint = self.skill().zip(grade);
    }

    /// A hint shows only while its skill is the one in focus.
    fn grade(&self) -> Option<Grade> {
        let (skill, grade) = self.hint?;
        (Some(skill) == self.skill()).then_some(grade)
    }

    /// Its heading and its paragraphs.
    pub fn hint(&self) -> Option<Vec<Phrase>> {
        let grade = self.grade()?;
        let hints = Hints {
            problem: self.problem,
            language: self.language,
            attempt: self.attempt()?,
            skill: self.skill()?,
            is_starter: self.is_still_the_starter,
        };
        let mut paragraphs = vec![Phrase::from(grade.heading().to_string()).strong()];
        paragraphs.extend(hints.of_grade(grade));
        Some(paragraphs)
    }

    /// The failed maze and the program, or why there is nothing to step through.
    pub fn search_to_visit(&self) -> Result<(Document, OwnProgram), String> {
        let finding = self.finding().ok_or_else(|| say!("practice-no-failure"))?;
        if let Some(why) = finding.why_unfollowed() {
            return Err(printable(why));
        } else if !finding.can_step_through() {
            return Err(say!("practice-cannot-step"));
        }
        let maze = finding.failed_run.failure.case.maze.clone();
        let program = OwnProgram {
            source: self.judge.path().into(),
            format: Some(self.problem),
        };
        let document = Document::new(&self.source.name, maze, self.problem);
        Ok((document, program))
    }
}
