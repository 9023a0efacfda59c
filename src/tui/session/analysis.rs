//! What is known about one revision of the maze. An edit replaces it whole.

use std::sync::Arc;
use std::time::Instant;

use super::estimating::Estimating;
use super::walking::WalkToCursor;
use super::{Answer, Solution};
use crate::editor::{Document, Revision};
use crate::maze::Maze;
use crate::search::{Design, Diagnosis, Estimate, Evidence, Note, Route, Solvable};
use crate::tui::task::Task;

pub(in crate::tui) struct Analysis {
    pub revision: Revision,
    pub maze: Arc<Maze>,
    memory_mib: usize,
    pub answer: Solution,
    pub walking: WalkToCursor,
    estimating: Estimating,
    /// Started once the answer is in, so as not to hold it up. A plain maze with a route has none.
    design: Option<Task<Option<Arc<Design>>>>,
    /// The design with its notes on traps too. They can take seconds, so the others come first.
    with_traps: Option<Task<Arc<Design>>>,
    /// The note that is selected, and what shows that it is true.
    chosen: Option<(usize, Task<Evidence>)>,
}

impl Analysis {
    pub fn start(document: &Document, memory_mib: usize) -> Self {
        let maze = Arc::clone(document.maze());
        Self {
            revision: document.revision(),
            answer: Solution::start(&maze, maze.initial_state(), memory_mib),
            walking: WalkToCursor::new(&maze, memory_mib),
            maze,
            memory_mib,
            estimating: Estimating::new(memory_mib),
            design: None,
            with_traps: None,
            chosen: None,
        }
    }

    pub fn wait_until(&mut self, deadline: Instant) {
        self.wait_for_first_notes(deadline);
        self.wait_for_traps(deadline);
        if let Some((_, evidence)) = &mut self.chosen {
            evidence.wait_until(deadline);
        }
    }

    fn wait_for_first_notes(&mut self, deadline: Instant) {
        self.answer.wait_until(deadline);
        self.estimating
            .wait_until(deadline, &self.maze, &self.answer);
        if self.design.is_none() && !self.answer.is_running() && !self.estimating.is_running() {
            let maze = Arc::clone(&self.maze);
            let (best, has_route) = (self.route().cloned(), self.any_route().is_some());
            let is_cut_off = self.diagnosis().is_some() && !maze.has_budgets();
            self.design = Some(Task::spawn(self.memory_mib, move |control| {
                if !Design::may_have_notes(&maze) && !is_cut_off {
                    return Ok(None);
                }
                let solvable = match &best {
                    None if has_route => Solvable::Yes,
                    best => Solvable::by(best.as_ref()),
                };
                Ok(Some(Arc::new(Design::without_traps(
                    &maze, solvable, control,
                )?)))
            }));
        }
        if let Some(design) = &mut self.design {
            design.wait_until(deadline);
        }
        if self.with_traps.is_none()
            && self.maze.has_choices()
            && self.any_route().is_some()
            && let Some(design) = self.design().cloned()
        {
            let maze = Arc::clone(&self.maze);
            self.with_traps = Some(Task::spawn(self.memory_mib, move |control| {
                Design::clone(&design)
                    .with_traps(&maze, control)
                    .map(Arc::new)
            }));
        }
    }

    fn wait_for_traps(&mut self, deadline: Instant) {
        let chosen = self.chosen_note().map(|index| self.notes()[index]);
        if let Some(traps) = self.with_traps.as_mut().filter(|it| it.is_running()) {
            traps.wait_until(deadline);
            if !traps.is_running() {
                // The new notes may have moved it down the list.
                self.choose_note(self.notes().iter().position(|&note| Some(note) == chosen));
            }
        }
    }

    pub fn is_seeking_traps(&self) -> bool {
        self.with_traps.as_ref().is_some_and(Task::is_running)
    }

    pub fn is_running(&self) -> bool {
        !self.answer.is_settled()
            || self.design.as_ref().is_none_or(Task::is_running)
            || self.is_seeking_traps()
            || self
                .chosen
                .as_ref()
                .is_some_and(|(_, evidence)| evidence.is_running())
    }

    /// A route that is proved shortest.
    pub fn route(&self) -> Option<&Route> {
        self.answer
            .route()
            .or_else(|| self.estimate()?.exact_route())
    }

    /// A shortest route, or else one that is only known to win.
    pub fn any_route(&self) -> Option<&Route> {
        self.answer
            .route()
            .or_else(|| self.estimate()?.route.as_ref())
    }

    pub fn estimate(&self) -> Option<&Estimate> {
        self.estimating.estimate.as_ref()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match self.answer.value()? {
            Answer::Route(_) => None,
            Answer::NoRoute(diagnosis) => Some(diagnosis),
        }
    }

    pub fn design(&self) -> Option<&Arc<Design>> {
        match self.with_traps.as_ref().and_then(Task::outcome) {
            Some(outcome) => outcome.ok(),
            None => self.design.as_ref()?.value()?.as_ref(),
        }
    }

    pub fn notes(&self) -> &[Note] {
        self.design().map_or(&[], |design| &design.notes)
    }

    /// An index past the last note chooses none.
    pub fn choose_note(&mut self, index: Option<usize>) {
        self.chosen = index.and_then(|index| {
            let design = Arc::clone(self.design()?);
            let note = *design.notes.get(index)?;
            let maze = Arc::clone(&self.maze);
            Some((
                index,
                Task::spawn(self.memory_mib, move |control| {
                    design.evidence(&maze, note, control)
                }),
            ))
        });
    }

    pub fn chosen_note(&self) -> Option<usize> {
        Some(self.chosen.as_ref()?.0)
    }

    pub fn evidence(&self) -> Option<(Note, &Evidence)> {
        let (index, evidence) = self.chosen.as_ref()?;
        Some((self.notes()[*index], evidence.value()?))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::format::Format;

    #[test]
    fn the_other_notes_come_before_the_traps_and_stay_chosen() {
        let maze = crate::agreement::parse("rules: coins\n%$@%>\n##a##")
            .unwrap()
            .maze;
        let mut analysis = Analysis::start(&Document::new("", maze, Format::Native), 64);
        let deadline = Instant::now() + Duration::from_secs(60);
        analysis.wait_for_first_notes(deadline);
        let first = analysis.notes().to_vec();
        assert!(first.len() == 1 && analysis.is_seeking_traps() && analysis.is_running());

        analysis.choose_note(Some(0));
        analysis.wait_until(deadline);
        assert!(matches!(analysis.notes()[0], Note::Stuck(_)));
        assert!(analysis.evidence().unwrap().0 == first[0]);
    }
}
