//! One maze of a worksheet, with the answers to its questions. All come from its recorded search.

use strum::VariantArray;

use crate::format::Format;
use crate::maze::{Maze, State};
use crate::mistakes::{Language, Mistake, Reply, Rules, Verdict, difference, outcome};
use crate::search::{Control, Route, SolveError, Trace};

/// The step whose queue is asked for, if the search is long enough.
const QUEUE_STEP: usize = 5;
/// With more changed lines than this, the mistake would be plain to see.
const MOST_LINES: usize = 4;
/// A mistaken search that takes more than this could not be followed by hand.
const MISTAKE_MIB: usize = 8;
/// A student can follow these by hand, and each is about the third dimension.
const FAVOURITES: [Mistake; 5] = [
    Mistake::VisitedByCell,
    Mistake::EqualsOne,
    Mistake::MaskOverwritten,
    Mistake::NoShift,
    Mistake::ExitTooEarly,
];

pub(crate) struct Exercise {
    pub(super) maze: Maze,
    pub(super) format: Format,
    pub(super) route: Option<Route>,
    pub(super) step: usize,
    pub(super) queue: Vec<State>,
    pub(super) wrong_line: Option<WrongLine>,
}

pub(super) struct WrongLine {
    pub mistake: Mistake,
    pub wrong: Vec<String>,
    pub right: Vec<String>,
    pub reply: Reply,
}

/// Which wrong line to ask about.
#[derive(Clone, Copy)]
pub(crate) struct MistakeChoice {
    /// `None` picks one that changes the answer.
    pub mistake: Option<Mistake>,
    /// Each turn starts with another of the favourites.
    pub turn: usize,
    pub language: Language,
}

impl Exercise {
    pub fn new(
        maze: Maze,
        format: Format,
        choice: MistakeChoice,
        control: &Control,
    ) -> Result<Self, SolveError> {
        let trace = Trace::record_whole(&maze, control)?;
        let step = QUEUE_STEP.min(trace.steps().saturating_sub(1));
        let right = Verdict::Answer(format.answer(trace.moves()));
        let wrong_line = match choice.mistake {
            Some(mistake) => WrongLine::of(&maze, format, mistake, choice.language),
            None => WrongLine::pick(&maze, format, right, choice),
        };
        Ok(Self {
            route: trace.route(&maze),
            step,
            queue: trace.queue(step).collect(),
            wrong_line,
            maze,
            format,
        })
    }
}

impl WrongLine {
    /// A mistake of few lines that changes the answer.
    fn pick(maze: &Maze, format: Format, right: Verdict, choice: MistakeChoice) -> Option<Self> {
        let mut favourites = FAVOURITES;
        favourites.rotate_left(choice.turn % FAVOURITES.len());
        let all = favourites.iter().chain(Mistake::VARIANTS);
        let mut lines = all
            .filter_map(|&mistake| Self::of(maze, format, mistake, choice.language))
            .filter(|line| matches!(line.reply.verdict, Verdict::Answer(_)))
            .filter(|line| line.reply.verdict != right)
            .filter(|line| line.wrong.len().max(line.right.len()) <= MOST_LINES);
        let first = lines.next()?;

        // Most mistakes find no route. If that were always the answer, it could be guessed.
        let no_route = Verdict::Answer(format.answer(None));
        if choice.turn % 2 == 1 && first.reply.verdict == no_route {
            let with_route = lines.find(|line| line.reply.verdict != no_route);
            return with_route.or(Some(first));
        }
        Some(first)
    }

    fn of(maze: &Maze, format: Format, mistake: Mistake, language: Language) -> Option<Self> {
        let rules =
            Some(Rules::of_maze(maze, format)).filter(|&rules| mistake.applies_to(rules))?;
        let reply = outcome(maze, format, mistake, &Control::new(MISTAKE_MIB)).ok()?;
        let (wrong, right) = difference(rules, language, mistake);
        Some(Self {
            mistake,
            wrong,
            right,
            reply,
        })
    }
}
