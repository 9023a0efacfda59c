//! Questions that are answered by choosing.

use super::page::{Example, Marks, third_index};
use super::question::{Answers, Choice, Question};
use crate::maze::{Blocked, Move, Notation, State};
use crate::words::{self, Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
enum NeighbourResult {
    Pushed,
    Visited,
    Blocked,
}

/// What a state holds, as the playground writes it.
fn held(example: &Example, state: State) -> Phrase {
    words::scene::state(Notation::of(&example.parsed.maze), state.held)
}

pub(super) fn which_is_popped(example: &Example) -> Option<Question> {
    let before = example.step.checked_sub(1)?;
    let queue: Vec<State> = example.trace.queue(before).collect();
    let last_popped = example.trace.popped(before)?;
    let mut states = queue.clone();
    states.push(last_popped);
    // In reading order, so that a place in the list gives nothing away.
    states.sort_by_key(State::position);

    let right = example.popped.position();
    let choice = |state: State| {
        let at = state.position();
        let fault = if state == example.popped {
            None
        } else if state == last_popped {
            Some(phrase!("wrong-popped-already", at = at))
        } else if Some(&state) == queue.last() {
            Some(phrase!("wrong-newest", at = at))
        } else {
            Some(phrase!("wrong-out-of-turn", at = at, front = right))
        };
        Choice {
            label: at.to_string().into(),
            fault,
        }
    };
    let pushed = queue
        .iter()
        .map(|state| state.position().to_string().into());
    Some(Question {
        text: phrase!("quiz-popped", cells = Phrase::joined(pushed, " ")),
        answers: Answers::OneOf(states.into_iter().map(choice).collect()),
        solution: phrase!("solution-popped", at = right),
    })
}

pub(super) fn which_is_pushed(example: &Example) -> Option<Question> {
    let maze = &example.parsed.maze;
    let from = example.popped;
    let visited = example.visited();
    let mut choices = Vec::new();
    let mut pushed = None;
    for step in Move::STEPS {
        let at = maze.neighbour(from.position(), step)?;
        let fault = match maze.attempt(from, step) {
            Err(Blocked::Wall) => Some(phrase!("wrong-wall", at = at)),
            Err(
                Blocked::Outside
                | Blocked::Locked(_)
                | Blocked::NoJumpsLeft
                | Blocked::NoCoin
                | Blocked::Barrier,
            ) => return None,
            Ok((next, _)) if visited.contains(&next) => Some(phrase!("wrong-visited", at = at)),
            Ok(_) => {
                pushed = Some(at);
                None
            }
        };
        let label = phrase!("choice-neighbour", at = at, way = words::direction(step));
        choices.push(Choice { label, fault });
    }
    Some(Question {
        text: phrase!("quiz-pushed", at = from.position()),
        answers: Answers::OneOf(choices),
        solution: phrase!("solution-pushed", at = pushed?),
    })
}

/// A search that marks cells makes the recorded steps only until it first skips a new state.
/// So `Marks::Cells` can be asked about no later step.
pub(super) fn what_becomes_of(example: &Example, step: Move, marks: Marks) -> Option<Question> {
    let from = example.popped;
    let (next, _) = example.parsed.maze.attempt(from, step).ok()?;
    let at = next.position();
    let visited = example.visited();
    let earlier = *visited.iter().find(|state| state.position() == at)?;
    let now = held(example, next);
    let right = if marks == Marks::Cells || visited.contains(&next) {
        NeighbourResult::Visited
    } else {
        NeighbourResult::Pushed
    };

    let (fault, solution) = if marks == Marks::Cells {
        (
            phrase!("wrong-plain-pushes"),
            phrase!("solution-plain-skips", at = at),
        )
    } else if right == NeighbourResult::Visited {
        (
            phrase!("wrong-pushed-again"),
            phrase!("solution-same-state", at = at, now = now),
        )
    } else {
        let before = held(example, earlier);
        (
            phrase!("wrong-by-cell"),
            phrase!("solution-new-state", at = at, before = before, now = now),
        )
    };
    let choice = |fate, label| Choice {
        label,
        fault: match fate {
            _ if fate == right => None,
            NeighbourResult::Blocked => Some(phrase!("wrong-blocked", at = at)),
            NeighbourResult::Pushed | NeighbourResult::Visited => Some(fault.clone()),
        },
    };
    let text = match marks {
        Marks::Cells => phrase!("quiz-plain-fate", from = from.position(), at = at),
        Marks::States => phrase!(
            "quiz-fate",
            from = from.position(),
            held = held(example, from),
            at = at,
            before = held(example, earlier)
        ),
    };
    Some(Question {
        text,
        answers: Answers::OneOf(vec![
            choice(NeighbourResult::Blocked, phrase!("choice-blocked")),
            choice(NeighbourResult::Visited, phrase!("choice-visited")),
            choice(NeighbourResult::Pushed, phrase!("choice-pushed")),
        ]),
        solution,
    })
}

/// For a pop of the exit.
pub(super) fn is_it_the_goal(example: &Example) -> Question {
    let maze = &example.parsed.maze;
    let state = example.popped;
    let stops = example.step == example.trace.steps();
    let missing = maze.item_count() - third_index(state).count_ones() as usize;
    let choices = vec![
        Choice {
            label: phrase!("choice-stop"),
            fault: (!stops).then(|| phrase!("wrong-too-early", count = missing)),
        },
        Choice {
            label: phrase!("choice-go-on"),
            fault: stops.then(|| phrase!("wrong-past-the-goal")),
        },
        Choice {
            label: phrase!("choice-dead-end"),
            fault: Some(phrase!("wrong-exit-as-wall")),
        },
    ];
    let mask = format!("{:0width$b}", state.items(), width = maze.item_count());
    Question {
        text: phrase!("quiz-goal", at = state.position(), mask = mask),
        answers: Answers::OneOf(choices),
        solution: phrase!("solution-goal"),
    }
}
