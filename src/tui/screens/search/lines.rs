//! The finer step, which walks through one pop line by line.

use super::Searching;
use super::story::rank;
use crate::maze::Position;
use crate::mistakes::{Kind, Language, Listing, Role};
use crate::scene::{Beat, Outcome, Pop, Try, Value, beats, beats_up_to, telling_beat};
use crate::search::Ending;
use crate::tui::action::Direction;

/// A pop, as far as it has got.
pub(super) struct Progress {
    /// With only the tries that are decided.
    pub pop: Option<Pop>,
    /// The lines run for the neighbour in hand, the running one last.
    pub lines: Vec<Beat>,
    /// The tries whose arithmetic is on show.
    pub worked: Vec<Try>,
    /// The pushes that this pop has yet to make.
    pub unmade: Vec<Try>,
    /// The neighbour in hand, until it is decided.
    pub looking_at: Option<Position>,
    pub is_done: bool,
}

impl Searching {
    fn beats(&self, language: Language) -> Vec<Beat> {
        let Some(moment) = self.moment() else {
            return Vec::new();
        };
        let Some(pop) = moment.pop() else {
            return vec![Beat {
                role: Role::Start,
                attempt: None,
                value: Value::Place(moment.focus().state.at),
            }];
        };
        let mut beats = beats(
            self.listing(language),
            &pop,
            moment.trace.variant.first_distance(self.format),
        );
        if moment.is_last() && moment.trace.ending == Ending::NoRoute {
            beats.push(Beat {
                role: Role::NoRoute,
                attempt: None,
                value: Value::None,
            });
        }
        beats
    }

    /// From a pop that is shown done, going forward starts that pop again.
    pub(super) fn step_line(&mut self, direction: Direction, language: Language) {
        let Some(total) = self.trace().map(|trace| trace.steps()) else {
            return;
        };
        let step = self.timeline.step;
        let last = self.beats(language).len().saturating_sub(1);
        let (step, beat) = match (direction, self.beat) {
            (Direction::Forward, _) if step == 0 => (1, 0),
            (Direction::Forward, None) => (step, 0),
            (Direction::Forward, Some(beat)) if beat >= last && step < total => (step + 1, 0),
            (Direction::Forward, Some(beat)) => (step, beat + 1),
            (Direction::Back, None) => (step, last),
            (Direction::Back, Some(0)) => (step.saturating_sub(1), usize::MAX),
            (Direction::Back, Some(beat)) => (step, beat - 1),
        };
        self.seek(step);
        self.beat = Some(beat.min(self.beats(language).len().saturating_sub(1)));
    }

    pub(super) fn progress_of_pop(&self, language: Language) -> Progress {
        let mut pop = self.moment().and_then(|moment| moment.pop());
        let beats = self.beats(language);
        let tries = pop
            .as_ref()
            .map(|pop| pop.tries.clone())
            .unwrap_or_default();
        let Some(now) = self.beat.filter(|&beat| beat < beats.len()) else {
            let running = most_telling(self.listing(language), &beats, &tries);
            let lines = running
                .map(|last| beats_up_to(&beats, last))
                .unwrap_or_default();
            return Progress {
                pop,
                lines,
                worked: tries,
                unmade: Vec::new(),
                looking_at: None,
                is_done: true,
            };
        };

        let decided = beats[now + 1..]
            .iter()
            .find_map(|beat| beat.attempt)
            .unwrap_or(tries.len());
        let decided = if beats[now].attempt.is_none() && now + 1 < beats.len() {
            0
        } else {
            decided
        };
        let lines = beats_up_to(&beats, now);
        let has_sum = lines.iter().any(|beat| beat.value.is_arithmetic());
        if let Some(pop) = &mut pop {
            pop.tries.truncate(decided);
        }
        Progress {
            pop,
            lines,
            worked: Vec::from_iter(
                beats[now]
                    .attempt
                    .filter(|_| has_sum)
                    .map(|index| tries[index]),
            ),
            unmade: tries[decided..]
                .iter()
                .copied()
                .filter(|attempt| attempt.outcome == Outcome::Pushed)
                .collect(),
            looking_at: beats[now]
                .attempt
                .filter(|&index| index >= decided)
                .and_then(|index| tries[index].to),
            is_done: now + 1 == beats.len(),
        }
    }
}

/// The line to mark when a whole pop is shown: a wrong one if it ran, and else the one that says
/// most about the most telling neighbour.
fn most_telling(listing: &Listing, beats: &[Beat], tries: &[Try]) -> Option<usize> {
    if beats.last()?.role == Role::NoRoute
        && listing.lines.iter().all(|line| line.kind == Kind::Plain)
    {
        return Some(beats.len() - 1);
    }
    let is_wrong = |beat: &Beat| {
        listing
            .lines
            .iter()
            .any(|line| line.kind == Kind::Wrong && line.role == Some(beat.role))
    };
    let mut looked_at: Vec<usize> = (0..tries.len())
        .filter(|&index| tries[index].to.is_some())
        .collect();
    looked_at.sort_by_key(|&index| rank(&tries[index]));
    for attempt in looked_at.iter().copied().map(Some).chain([None]) {
        if let Some(wrong) = beats
            .iter()
            .position(|beat| beat.attempt == attempt && is_wrong(beat))
        {
            return Some(wrong);
        }
    }
    telling_beat(beats, looked_at.first().copied())
}
