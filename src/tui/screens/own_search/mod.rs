//! Search, on the run of someone's own program, or on its log.

mod entries;
mod runner;
mod travel;
pub(super) mod view;

use std::time::Instant;

pub(crate) use runner::OwnProgram;
use runner::{RunResult, Runner};

use crate::editor::{Document, Revision};
use crate::maze::{Maze, Position};
use crate::mistakes::Language;
use crate::mistakes::log::Log;
use crate::mistakes::watch::{Ending, Origin, RecordingEnd, Unfitted, Watched};
use crate::scene::{Event, OwnLayer, OwnMoment, OwnRun, own_events};
use crate::search::Control;
use crate::tui::session::Timeline;
use crate::tui::widgets::Source;
use crate::words;

/// A search that is over, with the text whose lines it names.
#[derive(Clone, Debug)]
pub(crate) struct OwnRecord {
    pub name: String,
    pub text: String,
    pub watched: Result<Watched, Unfitted>,
}

impl OwnRecord {
    /// `None` if no line of `text` is a pop.
    pub fn of_log(name: &str, text: &str, document: &Document) -> Option<Self> {
        Some(Self {
            name: name.into(),
            text: text.into(),
            watched: Log::read(text)?.watch(document.maze(), &Control::default()),
        })
    }
}

enum Producer {
    Program(Runner),
    /// It holds for this maze alone.
    Record(Revision),
}

pub(in crate::tui) struct OwnSearch {
    producer: Producer,
    source: Source,
    /// `None` while the program is built and run.
    outcome: Option<RunResult>,
    events: Vec<Event>,
    /// Its `line` is an index in `OwnRun::pauses`.
    pub timeline: Timeline,
    pub pinned: Option<OwnLayer>,
}

impl OwnSearch {
    fn new(producer: Producer, source: Source) -> Self {
        Self {
            producer,
            source,
            outcome: None,
            events: Vec::new(),
            timeline: Timeline::default(),
            pinned: None,
        }
    }

    /// Nothing runs until `refresh`.
    pub fn of_program(program: OwnProgram) -> Self {
        Self::new(Producer::Program(Runner::new(program)), Source::default())
    }

    pub fn of_record(record: OwnRecord, document: &Document) -> Self {
        let source = Source::new(&record.name, &record.text);
        let mut search = Self::new(Producer::Record(document.revision()), source);
        let outcome = record.watched.map(OwnRun::new);
        let outcome = outcome.map_err(|why| words::log::unfitted(why).into());
        search.take(outcome, document.maze());
        search
    }

    pub fn can_show(&self, document: &Document) -> bool {
        match self.producer {
            Producer::Program(_) => true,
            Producer::Record(revision) => revision == document.revision(),
        }
    }

    /// That of the listing which is most like the program.
    pub fn language(&self) -> Option<Language> {
        match &self.producer {
            Producer::Program(runner) => runner.language(),
            Producer::Record(_) => None,
        }
    }

    pub fn watches_a_file(&self) -> bool {
        matches!(self.producer, Producer::Program(_))
    }

    /// Runs the program again if it has been saved, or the maze has changed.
    pub fn refresh(&mut self, document: &Document) {
        if let Producer::Program(runner) = &mut self.producer
            && let Some(source) = runner.run_if_changed(document)
        {
            self.source = source;
            self.outcome = None;
            let speed = self.timeline.speed;
            self.timeline = Timeline::default();
            self.timeline.speed = speed;
        }
    }

    pub fn wait_until(&mut self, deadline: Instant, document: &Document) {
        self.refresh(document);
        if let (Producer::Program(runner), None) = (&self.producer, &self.outcome)
            && let Some(outcome) = runner.wait_until(deadline)
        {
            self.take(outcome, document.maze());
        }
    }

    /// A run opens at the step that matters.
    fn take(&mut self, outcome: RunResult, maze: &Maze) {
        self.outcome = Some(outcome);
        self.events = self.run().map_or(Vec::new(), |run| own_events(maze, run));
        self.pinned = None;
        self.seek(self.step_that_matters().unwrap_or(0));
    }

    pub fn is_busy(&self) -> bool {
        self.outcome.is_none()
    }

    fn run(&self) -> Option<&OwnRun> {
        self.outcome.as_ref()?.as_ref().ok()
    }

    /// The last step, once the run is over. One that failed has only step 0.
    pub fn steps(&self) -> Option<usize> {
        Some(self.outcome.as_ref()?.as_ref().map_or(0, OwnRun::steps))
    }

    /// A log does not tell how its program ended.
    fn end_of_program(&self) -> Option<&RecordingEnd> {
        match self.outcome.as_ref()? {
            Ok(run) => {
                (run.watched.origin == Origin::Program).then_some(&run.watched.recording.end)
            }
            Err(no_search) => no_search.end.as_ref(),
        }
    }

    /// The first wrong step, or the last step of a run that does not end in the right answer.
    fn step_that_matters(&self) -> Option<usize> {
        let run = self.run()?;
        let ends_badly = run.watched.ending != Ending::RightAnswer;
        run.wrong_step().or(ends_badly.then_some(run.steps()))
    }

    /// The pause whose line is marked as running.
    fn marked_pause(&self) -> Option<usize> {
        self.timeline
            .line
            .or_else(|| self.run()?.most_telling_pause(self.timeline.step))
    }

    fn moment<'a>(&'a self, maze: &'a Maze) -> Option<OwnMoment<'a>> {
        let run = self.run()?;
        let step = self.timeline.step;
        let pushed = match self.timeline.line {
            Some(index) => run.pauses[index].pushed,
            None => run.pushes_of(step).end,
        };
        Some(OwnMoment {
            maze,
            run,
            step,
            pushed,
        })
    }

    /// The cell of the last pop, or the nearest to it.
    pub fn focus(&self, maze: &Maze) -> Option<Position> {
        Some(nearest_cell(maze, self.moment(maze)?.focus()?.place))
    }

    fn shown_layer(&self, moment: OwnMoment) -> OwnLayer {
        self.pinned.unwrap_or_else(|| moment.focus()?.carried)
    }
}

pub(super) fn nearest_cell(maze: &Maze, (row, col): (i64, i64)) -> Position {
    let at_least_0 = |number: i64| usize::try_from(number).unwrap_or(0);
    maze.clamp(Position::new(at_least_0(row), at_least_0(col)))
}
