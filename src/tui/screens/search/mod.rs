//! Search: stepping through the textbook BFS, right or with a mistake.

mod lattice;
mod lines;
mod node;
mod pane;
mod states;
mod story;
mod strip;
mod travel;
pub(super) mod view;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::format::Format;
use crate::maze::Maze;
use crate::mistakes::{Language, Listing, Mistake, Playback, Rules, WhatIf, listing};
use crate::render::{WrongSearch, lattice_picture, step_picture};
use crate::scene::{Layers, Moment};
use crate::search::{LayerId, Route, SolveError, Trace};
use crate::tui::action::{Direction, SearchAction};
use crate::tui::session::{Pane, Remark, Session, Setting, Timeline};
use crate::tui::task::Task;
use crate::words::say;

/// Rows that a page key moves the listing by.
const CODE_PAGE: isize = 8;

struct Recording {
    trace: Playback,
    route: Option<Route>,
}

struct Mistaken {
    mistake: Mistake,
    task: Task<WhatIf>,
}

pub(in crate::tui) struct Searching {
    maze: Arc<Maze>,
    format: Format,
    rules: Rules,
    memory_mib: usize,
    right: Task<Recording>,
    /// It is on show in place of the right search.
    mistaken: Option<Mistaken>,
    /// The mistake that was last on show.
    pub last_mistake: Option<Mistake>,
    /// The program on show, in each language.
    listings: Vec<Listing>,
    pub timeline: Timeline,
    pub pinned: Option<LayerId>,
    pub is_overview: bool,
}

fn listings(rules: Rules, mistake: Option<Mistake>) -> Vec<Listing> {
    Language::VARIANTS
        .iter()
        .map(|&language| listing(rules, language, mistake))
        .collect()
}

impl Searching {
    /// Opens at `step`, or at the last step of a shorter search.
    pub fn start(session: &Session, step: usize) -> Self {
        let maze = Arc::clone(session.document.maze());
        let format = session.document.origin();
        let rules = Rules::of_maze(&maze, format);
        let shared = Arc::clone(&maze);
        let right = Task::spawn(session.trace_budget(), move |control| {
            let trace = Playback::from(Trace::record_within(&shared, control)?);
            Ok(Recording {
                route: trace.route(&shared),
                trace,
            })
        });
        Self {
            maze,
            format,
            rules,
            memory_mib: session.trace_budget(),
            right,
            mistaken: None,
            last_mistake: None,
            listings: listings(rules, None),
            timeline: Timeline::at(step),
            pinned: None,
            is_overview: false,
        }
    }

    /// Why the search on show could not be recorded.
    fn failure(&self) -> Option<SolveError> {
        match &self.mistaken {
            Some(mistaken) => mistaken.task.outcome()?.err(),
            None => self.right.outcome()?.err(),
        }
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.mistaken.as_ref().map(|mistaken| mistaken.mistake)
    }

    /// Until the lesson has taught masks, a search that marks only cells is shown with none.
    pub fn hides_masks(&self, session: &Session) -> bool {
        let marks_cells = !self.rules.has_masks() || self.mistake() == Some(Mistake::VisitedByCell);
        session.camera.setting == Setting::LessonBeforeMasks && marks_cells && !self.is_overview
    }

    pub fn what_if(&self) -> Option<&WhatIf> {
        self.mistaken.as_ref()?.task.value()
    }

    /// The maze as the search on show read it.
    pub fn maze(&self) -> &Maze {
        self.what_if().map_or(&self.maze, |what_if| &what_if.maze)
    }

    /// The search on show, once it has been recorded.
    pub fn trace(&self) -> Option<&Playback> {
        match &self.mistaken {
            Some(mistaken) => Some(&mistaken.task.value()?.trace),
            None => Some(&self.right.value()?.trace),
        }
    }

    /// The route that the search on show ends with.
    pub fn route(&self) -> Option<&Route> {
        match &self.mistaken {
            Some(mistaken) => mistaken.task.value()?.route.as_ref(),
            None => self.right.value()?.route.as_ref(),
        }
    }

    fn moment(&self) -> Option<Moment<'_>> {
        Some(Moment {
            maze: self.maze(),
            trace: self.trace()?,
            step: self.timeline.step,
        })
    }

    /// The step on show, or the lattice, as SVG.
    pub fn picture(&self) -> Result<String, String> {
        let moment = self.moment().ok_or_else(|| say!("export-needs-search"))?;
        let wrong = self
            .mistake()
            .zip(self.what_if())
            .map(|(mistake, what_if)| WrongSearch {
                mistake,
                what_if,
                format: self.format,
            });
        Ok(if self.is_overview {
            lattice_picture(&Layers::new(moment, self.route()), wrong)
        } else {
            step_picture(moment, self.shown_layer(moment.trace), self.format, wrong)
        })
    }

    fn listing(&self, language: Language) -> &Listing {
        &self.listings[language as usize]
    }

    /// How many states the search on show has reached, while it runs.
    fn progress(&self) -> usize {
        self.mistaken
            .as_ref()
            .map_or(self.right.progress(), |mistaken| mistaken.task.progress())
    }

    pub fn is_busy(&self) -> bool {
        self.right.is_running()
            || self
                .mistaken
                .as_ref()
                .is_some_and(|mistaken| mistaken.task.is_running())
    }

    /// A mistaken search opens at the step that matters.
    pub fn wait_until(&mut self, deadline: Instant) {
        self.right.wait_until(deadline);
        if let Some(mistaken) = self
            .mistaken
            .as_mut()
            .filter(|mistaken| mistaken.task.is_running())
        {
            mistaken.task.wait_until(deadline);
            self.seek_first_wrong_step();
        }
    }

    fn seek(&mut self, step: usize) {
        self.timeline
            .seek(step, self.trace().map_or(0, |trace| trace.steps()));
    }

    fn seek_first_wrong_step(&mut self) -> Remark {
        let Some((step, _)) = self.what_if().and_then(|what_if| what_if.first_wrong_step) else {
            return Some(say!("nothing-matters"));
        };
        self.seek(step);
        None
    }

    /// `None` goes back to the right search, at the same step.
    pub fn show(&mut self, mistake: Option<Mistake>) -> Remark {
        if let Some(mistake) = mistake.filter(|mistake| !mistake.applies_to(self.rules)) {
            return Some(say!("what-if-not-here", name = mistake.name()));
        }
        self.mistaken = mistake.map(|mistake| {
            let maze = Arc::clone(&self.maze);
            let format = self.format;
            let task = Task::spawn(self.memory_mib, move |control| {
                WhatIf::record(&maze, format, mistake, control)
            });
            Mistaken { mistake, task }
        });
        self.last_mistake = mistake.or(self.last_mistake);
        self.listings = listings(self.rules, mistake);
        self.pinned = None;
        self.is_overview = false;
        // The other search may have read the maze in another shape.
        self.timeline.pointer = None;
        self.timeline.hover = None;
        self.seek(self.timeline.step);
        None
    }

    /// `pane` is where the code pane is now, if it is on the screen.
    pub fn run(
        &mut self,
        action: SearchAction,
        session: &mut Session,
        pane: Option<Rect>,
    ) -> Remark {
        let has_pane = pane.is_some();
        let code = &mut session.camera.code;
        match action {
            SearchAction::Overview => self.is_overview = !self.is_overview,
            SearchAction::OpenLayer => self.is_overview = false,
            SearchAction::WhatIf(mistake) => return self.show(mistake),
            SearchAction::FirstWrongStep => return self.seek_first_wrong_step(),
            SearchAction::ToggleCode if has_pane && !self.is_overview => {
                code.pane = Pane::Hidden;
                self.timeline.line = None;
                return None;
            }
            SearchAction::ToggleCode => {}
            SearchAction::Language(language) => {
                let next = Direction::Forward.next_of(Language::VARIANTS, code.language);
                code.language = language.unwrap_or(next);
                self.timeline.code_scroll = 0;
            }
            SearchAction::Line(direction) => self.step_line(direction, code.language),
            SearchAction::ScrollCode(direction) => {
                if let Some(area) = pane {
                    let by = direction.sign() * CODE_PAGE;
                    self.timeline.code_scroll = pane::scrolled(self, session, area, by);
                }
            }
        }
        if action.is_about_code() {
            self.is_overview = false;
            if !has_pane {
                session.camera.code.pane = Pane::Shown;
            }
        }
        None
    }
}
