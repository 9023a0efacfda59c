//! A step of the search, in words.

use ratatui::layout::Rect;

use super::Searching;
use crate::maze::Effect;
use crate::scene::{Moment, MoveResult, Pop, Remark, Try};
use crate::tui::geometry::take_top;
use crate::tui::screens::context::DrawContext;
use crate::tui::screens::shared_text::lead;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Canvas, Story, arrow};
use crate::words::{self, Phrase, phrase, scene as told};

/// The lowest is the last to give way.
pub(super) fn rank(attempt: &Try) -> u8 {
    match attempt.outcome {
        MoveResult::Shut
        | MoveResult::Dropped
        | MoveResult::StartBlocked
        | MoveResult::Goal
        | MoveResult::Crashed => 1,
        MoveResult::Pushed if attempt.effect != Effect::Nothing => 2,
        MoveResult::Pushed => 3,
        MoveResult::Seen | MoveResult::NoBreakLeft => 4,
        MoveResult::Wall | MoveResult::Outside | MoveResult::NoJumpLeft => 5,
    }
}

/// Returns `remark` if there was no room for it here.
pub(super) fn draw(
    canvas: &mut Canvas,
    context: &DrawContext,
    pop: Option<&Pop>,
    mut remark: Vec<Phrase>,
) -> Vec<Phrase> {
    let mut area = context.layout.story;
    match pop {
        None => {
            let mut story = Story::default();
            story.add(0, phrase!("nothing-popped").strong());
            story.add(1, phrase!("how-a-step-goes"));
            canvas.story(&mut area, story);
        }
        Some(pop) if area.height == 1 => summary(canvas, &mut area, context, pop),
        Some(pop) => tell(canvas, &mut area, context, pop),
    }
    take_top(&mut area, 1);
    if remark
        .first()
        .is_some_and(|longest| canvas.prose(&mut area, longest))
    {
        remark.clear();
    }
    remark
}

/// What this step has to teach, the longest wording first.
pub(super) fn remark(context: &DrawContext, searching: &Searching, moment: Moment) -> Vec<Phrase> {
    let first_wrong_step = searching
        .what_if()
        .and_then(|what_if| what_if.first_wrong_step);
    if let Some(point) = first_wrong_step.filter(|&(step, _)| step == moment.step) {
        return vec![words::mistakes::why(point, context.notation).strong()];
    }
    let Some(remark) = moment.remark() else {
        return Vec::new();
    };
    let mut wordings = told::remark(remark, context.notation, context.format);
    let knows_why = context
        .session
        .revealed()
        .is_some_and(|it| it.diagnosis().is_some());
    if matches!(remark, Remark::NoRoute) && knows_why {
        wordings.splice(0..0, context.trouble());
    }
    wordings
}

/// What to press while a wrong search is on show.
pub(super) fn way_back(searching: &Searching) -> Vec<Phrase> {
    let Some(what_if) = searching.what_if() else {
        return Vec::new();
    };
    let to_step = what_if
        .first_wrong_step
        .map(|(step, _)| phrase!("what-if-matters", step = step));
    to_step
        .into_iter()
        .chain([phrase!("what-if-back")])
        .collect()
}

fn headings(context: &DrawContext, pop: &Pop) -> [Phrase; 3] {
    let popped = phrase!("popped", at = pop.state.at).strong();
    let distance = phrase!(
        "popped-distance",
        popped = popped.clone(),
        moves = phrase!("distance", count = pop.distance)
    );
    let holding = told::holding(context.notation, pop.state.held);
    let whole = Phrase::joined(
        [distance.clone(), holding]
            .into_iter()
            .filter(|it| !it.is_empty()),
        ", ",
    );
    [whole, distance, popped]
}

fn tell(canvas: &mut Canvas, area: &mut Rect, context: &DrawContext, pop: &Pop) {
    canvas.one_of(area, headings(context, pop));
    // Short of lines, the least telling steps share one, so that all four are still told.
    let mut steps: Vec<&Try> = pop
        .tries
        .iter()
        .filter(|attempt| !attempt.step.is_jump())
        .collect();
    steps.sort_by_key(|attempt| rank(attempt));
    let theme = canvas.theme;
    let sharing_from = |first: usize| neighbours(theme, context, pop, &steps[first..]);
    let jumps = pop
        .tries
        .iter()
        .filter(|attempt| attempt.step.is_jump() && rank(attempt) < 5)
        .count();
    let fits = |story: &Story| {
        story.height(area.width) <= usize::from(area.height) + jumps + usize::from(jumps > 0)
    };
    let story = (1..=steps.len()).rev().map(sharing_from).find(fits);
    canvas.story(
        area,
        story.unwrap_or_else(|| sharing_from(steps.len().min(1))),
    );
}

/// A line for each try, but one for all of `sharing`.
fn neighbours(theme: Theme, context: &DrawContext, pop: &Pop, sharing: &[&Try]) -> Story {
    let mut story = Story::default();
    if pop.is_goal {
        story.add(0, phrase!("this-is-the-goal"));
    }
    let mut brief = Vec::new();
    let mut blocked_jumps: usize = 0;
    for attempt in &pop.tries {
        if attempt.step.is_jump() && rank(attempt) == 5 {
            blocked_jumps += 1;
        } else if sharing.iter().any(|other| other.step == attempt.step) {
            let what = match rank(attempt) {
                2 | 3 => phrase!("sign-pushed"),
                _ if attempt.outcome == MoveResult::Seen => phrase!("brief-seen"),
                _ => phrase!("brief-blocked"),
            };
            brief.push(Phrase::from(format!("{} ", arrow(theme, attempt.step))).then(what));
        } else {
            let lead = lead(theme, attempt);
            let lead = if rank(attempt) >= 4 {
                lead.quiet()
            } else {
                lead
            };
            story.add_after(
                rank(attempt),
                lead,
                told::attempt(context.notation, attempt),
            );
        }
    }
    if !brief.is_empty() {
        story.add(4, Phrase::joined(brief, "  ").quiet());
    }
    if blocked_jumps > 0 {
        story.add(6, phrase!("blocked-jumps", count = blocked_jumps).quiet());
    }
    story
}

/// The pop and its most telling move, on one line.
fn summary(canvas: &mut Canvas, area: &mut Rect, context: &DrawContext, pop: &Pop) {
    let headings = headings(context, pop);
    let mut wordings = Vec::new();
    if let Some(attempt) = pop.tries.iter().min_by_key(|attempt| rank(attempt)) {
        let told = lead(canvas.theme, attempt).then(told::attempt(context.notation, attempt));
        wordings.extend(
            headings
                .iter()
                .map(|heading| heading.clone().then("  ").then(told.clone())),
        );
    }
    canvas.one_of(area, wordings.into_iter().chain(headings));
}
