//! The searches with a mistake, as the scene shows them.

use strum::VariantArray;

use crate::mistakes::{Mistake, Rules, Verdict, WhatIf, outcome};
use crate::scene::{Moment, MoveResult};
use crate::search::Control;
use crate::{Format, Maze, State};

/// The mistakes that can be made on a maze.
pub fn names(maze: &Maze, format: Format) -> Vec<&'static str> {
    let mistakes = Mistake::possible(Rules::of_maze(maze, format));
    mistakes.into_iter().map(Mistake::name).collect()
}

/// Each mistake's name, and the text of its maze.
pub fn examples() -> Vec<(&'static str, &'static str)> {
    let example = |it: &Mistake| (it.name(), it.example_text());
    Mistake::VARIANTS.iter().map(example).collect()
}

/// The answer as it is printed, `crash`, `endless` or an error.
pub fn answer(maze: &Maze, format: Format, name: &str) -> String {
    let verdict = || -> anyhow::Result<Verdict> {
        Ok(outcome(maze, format, name.parse()?, &Control::default())?.verdict)
    };
    match verdict() {
        Ok(Verdict::Answer(answer)) => answer.to_string(),
        Ok(Verdict::Crash) => "crash".into(),
        Ok(Verdict::Endless) => "endless".into(),
        Err(error) => error.to_string(),
    }
}

pub struct Frame {
    pub popped: Option<State>,
    /// Each with its distance.
    pub queue: Vec<(State, usize)>,
    /// What the pop's tries say that they pushed.
    pub pushed: Vec<State>,
}

pub struct Steps {
    pub frames: Vec<Frame>,
    pub first_wrong_step: Option<usize>,
}

/// The first `most` steps, and the last.
pub fn steps(maze: &Maze, format: Format, name: &str, most: usize) -> anyhow::Result<Steps> {
    let what_if = WhatIf::record(maze, format, name.parse()?, &Control::default())?;
    let last = what_if.trace.steps();
    Ok(Steps {
        frames: (0..last.min(most))
            .chain([last])
            .map(|step| frame(&what_if, step))
            .collect(),
        first_wrong_step: what_if.first_wrong_step.map(|(step, _)| step),
    })
}

fn frame(WhatIf { maze, trace, .. }: &WhatIf, step: usize) -> Frame {
    let moment = Moment { maze, trace, step };
    let tries = moment.pop().into_iter().flat_map(|pop| pop.tries);
    let pushed = tries.filter(|it| it.outcome == MoveResult::Pushed);
    let queue = (0..moment.queue_length()).map(|place| moment.queued(place));
    Frame {
        popped: moment.pop().map(|pop| pop.state),
        queue: queue.map(|it| (it.state, it.distance)).collect(),
        pushed: pushed
            .filter_map(|it| {
                Some(State {
                    at: it.to?,
                    held: it.held,
                })
            })
            .collect(),
    }
}
