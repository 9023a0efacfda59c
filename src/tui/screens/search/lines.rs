//! Stepping through one pop line by line.

use super::Searching;
use super::story::rank;
use crate::maze::Position;
use crate::mistakes::{Kind, Language, Listing, Role, SearchEnd};
use crate::scene::{
    ExecutedLine, MoveResult, Pop, Try, Value, executed_lines, executed_up_to, most_telling_line,
};
use crate::tui::action::Direction;

/// A pop, as far as it has got.
pub(super) struct PartialPop {
    /// With only the tries that are decided.
    pub pop: Option<Pop>,
    /// The lines run for the neighbour in hand, the running one last.
    pub lines: Vec<ExecutedLine>,
    /// The tries whose arithmetic is on show.
    pub worked: Vec<Try>,
    /// The pushes that this pop has yet to make.
    pub unmade: Vec<Try>,
    /// The neighbour in hand, until it is decided.
    pub looking_at: Option<Position>,
    pub is_done: bool,
}

impl Searching {
    fn executed_lines(&self, language: Language) -> Vec<ExecutedLine> {
        let Some(moment) = self.moment() else {
            return Vec::new();
        };
        let Some(pop) = moment.pop() else {
            return vec![ExecutedLine {
                role: Role::Start,
                attempt: None,
                value: Value::Place(moment.focus().state.at),
            }];
        };
        let mut executed = executed_lines(
            self.listing(language),
            &pop,
            moment.trace.variant.first_distance(self.format),
        );
        if moment.is_last() && moment.trace.finish.end == SearchEnd::NoRoute {
            executed.push(ExecutedLine {
                role: Role::NoRoute,
                attempt: None,
                value: Value::None,
            });
        }
        executed
    }

    /// From a pop that is shown done, going forward starts that pop again.
    pub(super) fn step_line(&mut self, direction: Direction, language: Language) {
        let Some(total) = self.trace().map(|trace| trace.steps()) else {
            return;
        };
        let step = self.timeline.step;
        let last = self.executed_lines(language).len().saturating_sub(1);
        let (step, index) = match (direction, self.timeline.line) {
            (Direction::Forward, _) if step == 0 => (1, 0),
            (Direction::Forward, None) => (step, 0),
            (Direction::Forward, Some(index)) if index >= last && step < total => (step + 1, 0),
            (Direction::Forward, Some(index)) => (step, index + 1),
            (Direction::Back, None) => (step, last),
            (Direction::Back, Some(0)) => (step.saturating_sub(1), usize::MAX),
            (Direction::Back, Some(index)) => (step, index - 1),
        };
        self.seek(step);
        self.timeline.line = Some(index.min(self.executed_lines(language).len().saturating_sub(1)));
    }

    pub(super) fn partial_pop(&self, language: Language) -> PartialPop {
        let mut pop = self.moment().and_then(|moment| moment.pop());
        let executed = self.executed_lines(language);
        let tries = pop
            .as_ref()
            .map(|pop| pop.tries.clone())
            .unwrap_or_default();
        let Some(now) = self.timeline.line.filter(|&index| index < executed.len()) else {
            let running = most_telling(self.listing(language), &executed, &tries);
            let lines = running
                .map(|last| executed_up_to(&executed, last))
                .unwrap_or_default();
            return PartialPop {
                pop,
                lines,
                worked: tries,
                unmade: Vec::new(),
                looking_at: None,
                is_done: true,
            };
        };

        let decided = executed[now + 1..]
            .iter()
            .find_map(|it| it.attempt)
            .unwrap_or(tries.len());
        let decided = if executed[now].attempt.is_none() && now + 1 < executed.len() {
            0
        } else {
            decided
        };
        let lines = executed_up_to(&executed, now);
        let has_sum = lines.iter().any(|it| it.value.is_arithmetic());
        if let Some(pop) = &mut pop {
            pop.tries.truncate(decided);
        }
        PartialPop {
            pop,
            lines,
            worked: Vec::from_iter(
                executed[now]
                    .attempt
                    .filter(|_| has_sum)
                    .map(|index| tries[index]),
            ),
            unmade: tries[decided..]
                .iter()
                .copied()
                .filter(|attempt| attempt.outcome == MoveResult::Pushed)
                .collect(),
            looking_at: executed[now]
                .attempt
                .filter(|&index| index >= decided)
                .and_then(|index| tries[index].to),
            is_done: now + 1 == executed.len(),
        }
    }
}

/// The line to mark when a whole pop is shown: a wrong one if it ran, and else the one that says
/// most about the neighbour that matters most.
fn most_telling(listing: &Listing, executed: &[ExecutedLine], tries: &[Try]) -> Option<usize> {
    if executed.last()?.role == Role::NoRoute
        && listing.lines.iter().all(|line| line.kind == Kind::Plain)
    {
        return Some(executed.len() - 1);
    }
    let is_wrong = |it: &ExecutedLine| {
        listing
            .lines
            .iter()
            .any(|line| line.kind == Kind::Wrong && line.role == Some(it.role))
    };
    let mut looked_at: Vec<usize> = (0..tries.len())
        .filter(|&index| tries[index].to.is_some())
        .collect();
    looked_at.sort_by_key(|&index| rank(&tries[index]));
    for attempt in looked_at.iter().copied().map(Some).chain([None]) {
        if let Some(wrong) = executed
            .iter()
            .position(|it| it.attempt == attempt && is_wrong(it))
        {
            return Some(wrong);
        }
    }
    most_telling_line(executed, looked_at.first().copied())
}
