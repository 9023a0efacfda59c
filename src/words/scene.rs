//! States, steps and legs, as the screen and the pictures tell them.

pub(crate) use super::bits::*;
use super::{Phrase, budgets, cell, effect, length, list, moves, phrase};
use crate::format::Format;
use crate::maze::{Cell, Effect, Goal, Maze, Notation};
use crate::scene::{Dimension, MoveResult, Part, Remark, Stage, Try, Via, hue_of};

/// Why a move cannot be made, if it cannot.
pub(crate) fn obstacle(attempt: &Try) -> Option<Phrase> {
    Some(match attempt.outcome {
        MoveResult::Outside => phrase!("try-outside"),
        MoveResult::Wall => cell(Cell::Wall),
        MoveResult::NoBreakLeft => phrase!("try-no-break"),
        MoveResult::NoJumpLeft => phrase!("try-no-jump"),
        MoveResult::StartBlocked => phrase!("try-start-blocked"),
        MoveResult::Shut if attempt.cell == Some(Cell::Gate) => {
            phrase!("try-no-coin", gate = effect(attempt.effect))
        }
        MoveResult::Shut if matches!(attempt.cell, Some(Cell::ShutBarrier | Cell::OpenBarrier)) => {
            phrase!("try-barrier", bit = u32::from(attempt.before.is_switched))
        }
        // A wrong test can shut a door whose key has been fetched.
        MoveResult::Shut if !attempt.lacks_key() => {
            phrase!("try-stays-shut", door = effect(attempt.effect))
        }
        MoveResult::Shut => {
            let key = hue_of(attempt.effect)
                .map(|it| cell(Cell::Key(it)))
                .unwrap_or_default();
            phrase!("try-shut", door = effect(attempt.effect), key = key)
        }
        MoveResult::Pushed
        | MoveResult::Seen
        | MoveResult::Dropped
        | MoveResult::Goal
        | MoveResult::Crashed => {
            return None;
        }
    })
}

/// What a legal move does, if it does more than walk.
pub(crate) fn deed(done: Effect) -> Option<Phrase> {
    match done {
        Effect::Nothing => None,
        Effect::Opened(_) => Some(phrase!("deed-open", door = effect(done))),
        Effect::PaidGate(_) => Some(phrase!("deed-pay", gate = effect(done))),
        Effect::TookKey(_) | Effect::TookItem(_) | Effect::TookCoin(_) => {
            Some(phrase!("deed-take", thing = effect(done)))
        }
        Effect::BrokeWall => Some(phrase!("deed-break")),
        Effect::Switched => Some(phrase!("deed-switch")),
    }
}

/// What the search made of one neighbour.
pub(crate) fn attempt(notation: Notation, attempt: &Try) -> Phrase {
    if let Some(obstacle) = obstacle(attempt) {
        return if matches!(attempt.outcome, MoveResult::Shut | MoveResult::StartBlocked) {
            obstacle.strong()
        } else {
            obstacle.quiet()
        };
    }
    let state = state(notation, attempt.held);
    match (attempt.outcome, deed(attempt.effect)) {
        (MoveResult::Dropped, _) if state.is_empty() => phrase!("try-seen").strong(),
        (MoveResult::Dropped, _) => phrase!("try-dropped", state = state).strong(),
        (MoveResult::Goal, _) => phrase!("try-goal").strong(),
        (MoveResult::Crashed, _) => phrase!("try-crashed", state = state).strong(),
        (MoveResult::Pushed, Some(deed)) => phrase!("try-deed-pushed", deed = deed).strong(),
        (MoveResult::Pushed, None) => phrase!("try-pushed"),
        (_, Some(deed)) => phrase!("try-deed-seen", deed = deed).quiet(),
        (_, None) if state.is_empty() => phrase!("try-seen").quiet(),
        (_, None) => phrase!("try-seen-with", state = state).quiet(),
    }
}

/// The longest wording first.
pub(crate) fn remark(remark: Remark, notation: Notation, format: Format) -> Vec<Phrase> {
    let state = |held| state(notation, held);
    match remark {
        Remark::NothingPopped if Dimension::of(notation) == Dimension::None => {
            vec![phrase!("remark-start-short")]
        }
        Remark::NothingPopped => vec![phrase!("remark-start"), phrase!("remark-start-short")],
        Remark::OutOfMemory => vec![phrase!("remark-memory"), phrase!("remark-memory-short")],
        Remark::Goal { moves } => vec![
            phrase!("remark-goal", length = length(format, moves)),
            phrase!("remark-goal-short", length = length(format, moves)),
        ],
        Remark::Stopped => vec![phrase!("remark-stopped")],
        Remark::Crashed => vec![phrase!("remark-crashed")],
        Remark::Endless => vec![phrase!("remark-endless")],
        Remark::Copy(at) => vec![phrase!("remark-copy", at = at)],
        Remark::Wiped => vec![phrase!("remark-wiped")],
        Remark::Emptied(count) => vec![phrase!("remark-emptied", count = count)],
        Remark::Erased(at) => vec![phrase!("remark-erased", at = at)],
        Remark::NoRoute => vec![phrase!("remark-no-route")],
        Remark::OpensLayer(held) => vec![
            phrase!("remark-new-layer", state = state(held)),
            phrase!("remark-new-layer-short"),
        ],
        Remark::FirstInLayer(held) => vec![
            phrase!("remark-first-in-layer", state = state(held)),
            phrase!("remark-first-in-layer-short"),
        ],
        Remark::Again(at, held) => vec![
            phrase!("remark-again", at = at, state = state(held)),
            phrase!("remark-again-short", at = at),
        ],
    }
}

/// The name of an edge between two layers.
pub(crate) fn via(via: Via) -> Phrase {
    let met = match via.effect {
        Effect::TookKey(key) => letter(key.key(), key),
        Effect::TookItem(item) => bit_name(Part::Items, item).into(),
        Effect::TookCoin(coin) => bit_name(Part::Coins, coin).into(),
        Effect::PaidGate(gate) => bit_name(Part::Gates, gate).into(),
        Effect::Switched => bit_name(Part::Switch, 0).into(),
        Effect::Nothing | Effect::Opened(_) | Effect::BrokeWall => effect(via.effect),
    };
    let jump = via.is_jump.then(|| phrase!("jump"));
    Phrase::joined(
        jump.into_iter().chain([met]).filter(|it| !it.is_empty()),
        "+",
    )
}

/// `fetch key a`, or the last leg.
pub(crate) fn errand(stage: &Stage) -> Phrase {
    match stage.leg.pickup {
        Some(gate @ Effect::PaidGate(_)) => phrase!("stage-pay", gate = effect(gate)),
        Some(Effect::Switched) => phrase!("stage-press"),
        Some(pickup) => phrase!("stage-fetch", thing = effect(pickup)),
        None => phrase!("stage-leave"),
    }
    .inked(lit(stage.hue))
}

/// The doors, breaks and jumps of a leg. It is empty for a plain walk.
pub(crate) fn by_way_of(stage: &Stage) -> Phrase {
    let mut parts = Vec::new();
    if !stage.doors.is_empty() {
        let doors = stage.doors.iter().map(|&it| letter(it.door(), it));
        parts.push(phrase!("stage-through", doors = Phrase::joined(doors, " ")));
    }
    for amount in budgets(stage.breaks, stage.jumps) {
        parts.push(phrase!("stage-spends", amount = amount));
    }
    Phrase::joined(parts, ", ")
}

/// `1 fetch key a  7 moves`.
pub(crate) fn stage_heading(stage: &Stage) -> Phrase {
    Phrase::from(format!("{} ", stage.number))
        .inked(lit(stage.hue))
        .then(errand(stage))
        .then("  ")
        .then(moves(stage.moves()).quiet())
}

/// What the walker has to do, as a sentence.
pub(crate) fn task(maze: &Maze) -> Phrase {
    let has_items = maze.item_count() > 0;
    let has_keys = maze.letters(Cell::Key).bits() != 0;
    let goal = match maze.goal() {
        Goal::Exit if has_items => phrase!("task-items-then-exit"),
        Goal::Exit => phrase!("task-exit"),
        Goal::Collect if has_items && has_keys => phrase!("task-keys-and-items"),
        Goal::Collect if has_items => phrase!("task-items"),
        Goal::Collect => phrase!("task-keys"),
    };
    let mut allowed = Vec::new();
    if maze.settings.breaks > 0 {
        allowed.push(phrase!("wall-breaks", count = maze.settings.breaks));
    }
    if maze.settings.jumps > 0 {
        allowed.push(phrase!("knight-jumps", count = maze.settings.jumps));
    }
    if allowed.is_empty() {
        phrase!("task", goal = goal)
    } else {
        phrase!("task-with", goal = goal, allowed = list(allowed))
    }
}
