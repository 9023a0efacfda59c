//! A program's own search as steps, and the first of them that breaks the rules.

use strum::IntoStaticStr;

use super::recording::{Recording, RecordingEnd, Value};
use crate::maze::{Inventory, Letter, Position, State};

#[derive(Clone, Debug)]
pub(crate) struct Watched {
    pub origin: Origin,
    pub recording: Recording,
    /// What was pushed before the first pop.
    pub first: Vec<Entry>,
    /// The whole run, past the wrong step too. Step 1 is the first of these.
    pub steps: Vec<Step>,
    pub wrong_step: Option<WrongStep>,
    pub ending: Ending,
}

impl Watched {
    /// The line of the source that is most worth a look. The pop before a missing state is not it.
    pub fn line_to_mend(&self) -> Option<usize> {
        match (&self.wrong_step, &self.recording.end) {
            (
                Some(WrongStep {
                    fault: Fault::Missing { turned_away, .. },
                    ..
                }),
                _,
            ) => turned_away.as_ref().map(|it| it.line),
            (Some(wrong), _) => Some(wrong.line),
            (None, RecordingEnd::Crashed { line, .. }) => *line,
            (None, RecordingEnd::Finished(_) | RecordingEnd::CutShort) => None,
        }
    }

    /// The one key that the wrong step should have gained, if it left the program's number as it was.
    pub fn missed_key(&self) -> Option<Letter> {
        let wrong = self.wrong_step.as_ref()?;
        let Fault::WrongState {
            had: had @ Some(_),
            right: Some(right),
        } = wrong.fault
        else {
            return None;
        };
        let pop = &self.steps.get(wrong.step.checked_sub(1)?)?.pop;
        let gained = right.held.keys.without(pop.held?.keys);
        let is_sure = pop.carried == had && gained.count() == 1;
        gained.letters().next().filter(|_| is_sure)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// Lines are those of the source file.
    Program,
    /// Lines are those of the log, which tells of pops alone. Each is also shown as a push of
    /// the first step that could have made it.
    Log,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub pop: Entry,
    pub pushes: Vec<Entry>,
}

/// One entry of the queue, as it was pushed or popped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Its index in `Recording::events`.
    pub event: usize,
    pub line: usize,
    /// Just as the program had them.
    pub numbers: Vec<i64>,
    /// The row and the column, from 0. They may be off the grid.
    pub place: (i64, i64),
    /// The program's own number for its mask or count.
    pub carried: Option<i64>,
    /// What that number stands for. `None` if it stands for nothing that can be held.
    pub held: Option<Inventory>,
    /// The program's own number, if the entry has one.
    pub distance: Option<i64>,
    /// How many pushes lead to it from the start.
    pub moves: usize,
}

impl Entry {
    /// `None` above or left of the grid. It may still be below or right of it.
    pub fn position(&self) -> Option<Position> {
        let (row, col) = self.place;
        Some(Position::new(row.try_into().ok()?, col.try_into().ok()?))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrongStep {
    pub fault: Fault,
    /// How many pops there had been. The fault is among the pushes of the last, or is that pop.
    pub step: usize,
    /// The index in `Recording::events` of the push or the pop to blame.
    pub event: usize,
    pub line: usize,
    /// The row and the column of the state that is wrong or missing.
    pub place: (i64, i64),
}

/// The names are part of the interface.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Fault {
    OffGrid,
    Wall,
    Locked(Lock),
    /// The mask or the count is not what the move gives, or no move leads there.
    WrongState {
        had: Option<i64>,
        right: Option<State>,
    },
    WrongDistance {
        had: i64,
        right: i64,
    },
    /// With the step at which it was first popped.
    Repeated {
        state: State,
        first_step: usize,
    },
    Missing {
        state: State,
        turned_away: Option<TurnedAway>,
    },
    /// This nearer state still waits.
    OutOfOrder {
        waiting: State,
    },
}

/// What was gone through while it was shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lock {
    Door(Letter),
    Gate,
    Barrier,
}

impl Fault {
    /// Neither a step nor a jump that is left leads there.
    pub(super) const NO_MOVE: Self = Self::WrongState {
        had: None,
        right: None,
    };

    pub fn name(&self) -> &'static str {
        self.into()
    }

    pub(super) fn is_forbidden_move(&self) -> bool {
        matches!(self, Self::OffGrid | Self::Wall | Self::Locked(_)) || *self == Self::NO_MOVE
    }
}

/// The last test that ran on a neighbour that was then not pushed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TurnedAway {
    pub event: usize,
    pub line: usize,
    pub values: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// Only a forbidden move is then blamed.
    RightAnswer,
    /// It reached the goal, or emptied its queue.
    Complete,
    /// It left off with states still waiting, and had not reached the goal.
    StoppedEarly,
    /// `Recording::end` tells where and how.
    Crashed,
    /// It was still running at the recording's limit.
    CutShort,
}

/// Why nothing is claimed about a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfitted {
    NoQueue,
    /// Nothing in its queues moves from cell to cell as one search from the start does.
    NotOneSearch,
    /// Two readings of its numbers fit equally, and tell different stories.
    Ambiguous,
    /// The maze has too many states to find its shortest routes.
    TooLarge,
}
