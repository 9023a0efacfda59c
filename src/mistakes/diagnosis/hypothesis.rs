//! One mistake in one style, and what it makes of a maze.

use super::Prediction;
use crate::maze::{Cell, Maze, Move};
use crate::mistakes::engine::{CodingStyle, Lookup, StepOrder, Variant};
use crate::mistakes::{Mistake, Reply, Rules, Symptom, Verdict, variant};
use crate::search::Control;

/// Far more pops than a small maze needs, yet few enough to try in every style.
const PATIENCE: usize = 2500;
/// Marking on pop has to be followed further, to tell it from searches that are slower still.
const PATIENCE_WITH_COPIES: usize = 60_000;

/// The length of the third dimension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Length {
    /// As in the catalogue.
    Usual,
    Fixed(u64),
    /// `1 << k` for the maze's own `k` pickups, less this many.
    Fitted(u64),
    /// It is a set.
    Unbounded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hypothesis {
    pub mistake: Mistake,
    /// A second mistake made beside it.
    pub(super) also: Option<Mistake>,
    pub(super) rules: Rules,
    pub(super) order: StepOrder,
    pub(super) style: CodingStyle,
    pub(super) tests_goal_on_push: bool,
    pub(super) length: Length,
    /// An index past the end need not crash.
    pub(super) is_unchecked: bool,
    /// It reads a line for each row, rather than a stream of cells.
    pub(super) reads_lines: bool,
}

/// What in a maze lets the style of a search matter.
#[derive(Clone, Copy)]
pub(super) struct Crossings {
    /// Whether two of `Move::STEPS` can both be taken from some cell.
    steps: [[bool; 4]; 4],
    has_pickups: bool,
}

impl Crossings {
    pub fn of(maze: &Maze) -> Self {
        let is_open = |at| maze.settings.breaks > 0 || maze.cell(at) != Cell::Wall;
        let mut steps = [[false; 4]; 4];
        for at in maze.bounds().positions().filter(|&at| is_open(at)) {
            let ways = Move::STEPS.map(|step| maze.neighbour(at, step).is_some_and(is_open));
            for (with_one, is_way) in steps.iter_mut().zip(ways) {
                for (both, is_other_way) in with_one.iter_mut().zip(ways) {
                    *both |= is_way && is_other_way;
                }
            }
        }
        Self {
            steps,
            has_pickups: maze.everything().pickups() > 0,
        }
    }

    /// A bit for each two steps that meet, set if `order` takes the earlier of them first.
    fn precedence(self, order: StepOrder) -> u8 {
        let places = Move::STEPS.map(|step| order.0.iter().position(|&it| it == step));
        let mut bits = 0;
        for later in 1..places.len() {
            for earlier in 0..later {
                let is_first = self.steps[earlier][later] && places[earlier] < places[later];
                bits = bits << 1 | u8::from(is_first);
            }
        }
        bits
    }
}

/// Styles of one likeness make the very same search of a maze.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Likeness {
    mistake: Mistake,
    precedence: u8,
    style: CodingStyle,
    tests_goal_on_push: bool,
    length: Length,
    is_unchecked: bool,
    reads_lines: bool,
}

impl Hypothesis {
    /// For a hypothesis of one mistake, on a maze whose answer is `right`.
    pub(super) fn likeness(self, crossings: Crossings, right: i64) -> Likeness {
        let mut style = self.style;
        // Where `visited` has no mask in it, the old mask is as good as the new.
        if !crossings.has_pickups || self.mistake == Mistake::VisitedByCell {
            style.lookup = Lookup::AfterPickup;
        } else if self.mistake == Mistake::VisitedCleared && style.lookup == Lookup::OldMaskOnly {
            style.lookup = Lookup::BeforePickup;
        }
        let keeps_rules = [Mistake::VisitedCleared, Mistake::VisitedLatestMask];
        let never_meets_goal = right == -1 && keeps_rules.contains(&self.mistake);
        Likeness {
            mistake: self.mistake,
            precedence: crossings.precedence(self.order),
            style,
            tests_goal_on_push: self.tests_goal_on_push && !never_meets_goal,
            length: self.length,
            is_unchecked: self.is_unchecked,
            reads_lines: self.reads_lines,
        }
    }

    /// The same style but for its goal test, if any answer that it gives is this one's too. That
    /// holds in a true queue, where the first goal to be pushed is the first to be popped.
    pub(super) fn with_goal_on_pop(self) -> Option<Self> {
        let is_queue = ![Mistake::StackNotQueue, Mistake::NearestFirst].contains(&self.mistake);
        (self.tests_goal_on_push && is_queue).then_some(Self {
            tests_goal_on_push: false,
            ..self
        })
    }

    /// The mistake as `--what-if` makes it.
    pub fn built_in(mistake: Mistake, rules: Rules) -> Self {
        Self {
            mistake,
            also: None,
            rules,
            order: StepOrder::default(),
            style: CodingStyle::default(),
            tests_goal_on_push: false,
            length: Length::Usual,
            is_unchecked: false,
            reads_lines: false,
        }
    }

    pub fn with(self, second: Mistake) -> Self {
        Self {
            also: Some(second),
            ..self
        }
    }

    /// `right` is the maze's answer.
    pub fn predict(&self, maze: &Maze, right: i64) -> Prediction {
        let patience = if self.mistake.symptom() == Symptom::Copies {
            PATIENCE_WITH_COPIES
        } else {
            PATIENCE
        };
        self.predict_within(maze, right, Some(patience))
    }

    /// Follows the search to its end, however large the maze.
    pub fn predict_patiently(&self, maze: &Maze, right: i64) -> Prediction {
        self.predict_within(maze, right, None)
    }

    fn predict_within(&self, maze: &Maze, right: i64, patience: Option<usize>) -> Prediction {
        if self.reads_lines && maze.rows() != maze.cols() {
            let finds_no_exit = self.rules.format.is_binary() || maze.cols() > maze.rows();
            return if finds_no_exit {
                Prediction::CrashOrNoRoute
            } else {
                Prediction::Undefined
            };
        }
        if self.length == Length::Fitted(1) && maze.everything().pickups() == 0 {
            // Its array is then empty, but so is any list of the items, whatever the search.
            return Prediction::Unknown;
        }
        let mut variant = self.variant(maze);
        variant.style.patience = patience;
        let prediction = self.run(maze, right, &variant);
        if maze.settings.jumps > 0
            && prediction != Prediction::Unknown
            && self.mistake.depends_on_order()
        {
            // There are too many orders of the jumps to keep apart. In these eight each jump comes
            // first once, and each pair comes both ways round.
            for first_jump in 1..Move::JUMPS.len() {
                variant.style.first_jump = first_jump;
                if self.run(maze, right, &variant) != prediction {
                    return Prediction::Unknown;
                }
            }
        }
        prediction
    }

    fn variant(&self, maze: &Maze) -> Variant {
        let mistakes = [self.mistake, self.also.unwrap_or(self.mistake)];
        let count = 1 + usize::from(self.also.is_some());
        let mut variant = variant(maze, self.rules, &mistakes[..count]);
        variant.order = self.order;
        variant.style = self.style;
        variant.style.tests_start = self.tests_goal_on_push && !variant.tests_goal_on_push;
        variant.tests_goal_on_push |= self.tests_goal_on_push;
        variant.entries = match self.length {
            Length::Usual => variant.entries,
            Length::Fixed(entries) => Some(entries),
            Length::Fitted(short) => {
                let all = maze.everything();
                let full = all.keys.bits() | all.items.bits();
                Some(u64::from(full) + 1 - short)
            }
            Length::Unbounded => None,
        };
        variant
    }

    fn run(&self, maze: &Maze, right: i64, variant: &Variant) -> Prediction {
        let Ok(reply) = Reply::of(maze, self.rules.format, variant, &Control::default()) else {
            return Prediction::Unknown;
        };
        match reply.verdict {
            Verdict::Answer(answer) => Prediction::Answer(answer),
            Verdict::Crash if self.is_unchecked => Prediction::Undefined,
            Verdict::Crash => Prediction::Crash,
            Verdict::Endless if variant.may_never_end() => Prediction::Runaway {
                then: self.mistake.is_only_slow().then_some(right),
            },
            Verdict::Endless => Prediction::Unknown,
        }
    }
}
