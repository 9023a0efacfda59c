//! Search, in words.

use super::Searching;
use crate::maze::{Maze, Notation, count_of};
use crate::search::{Ending, Trace};
use crate::tui::screens::stage::Stage;

pub(super) fn outcome(trace: &Trace) -> String {
    match (trace.moves(), trace.ending) {
        (Some(moves), _) => count_of(moves, "move"),
        (None, Ending::OutOfMemory) => "past the memory limit".into(),
        (None, _) => "no route".into(),
    }
}

/// A sentence on what this step shows, if it shows something.
pub(super) fn narration(stage: &Stage, searching: &Searching, trace: &Trace) -> Option<String> {
    let (maze, step): (&Maze, _) = (stage.session.maze(), searching.timeline.step);
    let (focus, notation, is_end) = (trace.focus(step), Notation::of(maze), step == trace.steps());
    let earlier = trace.visits_to(focus.state.at, focus.index).next();
    Some(match trace.ending {
        Ending::OutOfMemory if step == 0 || is_end => {
            format!(
                "Memory limit ({} MiB): only the first {} steps were recorded",
                stage.session.trace_budget(),
                trace.steps()
            )
        }
        Ending::Goal if is_end => format!("Goal popped: {}. Tab walks the route", outcome(trace)),
        Ending::NoRoute if is_end => "The queue is empty, so this search finds no route".into(),
        _ if searching.is_what_if => {
            "What if visited ignored the mask? w goes back to the right search".into()
        }
        _ if step == 0 => {
            "Only the start is in the queue. Right pops it; . skips to the first pickup".into()
        }
        _ => match (trace.layer_opened(step), earlier) {
            (Some(layer), _) => format!(
                "New layer {}: a blank visited[][], so cells can be walked again",
                notation.short_label(trace.held(layer))
            ),
            (None, _) if focus.index > 0 && focus.index == trace.first_of(focus.layer) => {
                format!(
                    "The first pop in layer {}, which has a visited[][] of its own",
                    notation.short_label(focus.state.held)
                )
            }
            (None, Some(first))
                if step - trace.first_of(focus.layer) <= 3 * trace.queue(step).len().max(2) =>
            {
                format!(
                    "{} was visited with {}, but this mask is a new state",
                    focus.state.at,
                    notation.short_label(first.state.held)
                )
            }
            _ => return None,
        },
    })
}
