//! A step of the search, in words.

use ratatui::layout::Rect;

use super::Comparison;
use crate::maze::{Effect, Move};
use crate::scene::{Moment, Outcome, Pop, Remark, Try};
use crate::search::{Ending, Trace};
use crate::tui::geometry::take_top;
use crate::tui::screens::backdrop::Backdrop;
use crate::tui::screens::moves::lead;
use crate::tui::widgets::{Canvas, Story, arrow};
use crate::words::{self, Phrase, phrase, scene as told};

/// The lowest is the last to give way.
fn rank(attempt: &Try) -> u8 {
    match attempt.outcome {
        Outcome::Shut
        | Outcome::Dropped
        | Outcome::StartBlocked
        | Outcome::Goal
        | Outcome::Crashed => 1,
        Outcome::Pushed if attempt.effect != Effect::Nothing => 2,
        Outcome::Pushed => 3,
        Outcome::Seen | Outcome::NoBreakLeft => 4,
        Outcome::Wall | Outcome::Outside | Outcome::NoJumpLeft => 5,
    }
}

/// Returns the step's remark if there was no room for it here.
pub(super) fn draw(
    canvas: &mut Canvas,
    backdrop: &Backdrop,
    moment: Moment,
    pop: Option<&Pop>,
) -> Vec<Phrase> {
    let mut area = backdrop.plan.story;
    let remark = moment.remark();
    let mut wordings = remark
        .map(|it| told::remark(it, backdrop.notation, backdrop.format))
        .unwrap_or_default();
    match pop {
        None => {
            let mut story = Story::default();
            story.add(0, phrase!("nothing-popped").strong());
            story.add(1, phrase!("how-a-step-goes"));
            canvas.story(&mut area, story);
        }
        Some(pop) if area.height == 1 => summary(canvas, &mut area, backdrop, pop),
        Some(pop) => tell(canvas, &mut area, backdrop, pop),
    }
    if matches!(remark, Some(Remark::NoRoute))
        && backdrop.session.analysis.diagnosis().is_some()
        && let Some(why) = backdrop.trouble()
    {
        wordings.insert(0, why);
    }
    take_top(&mut area, 1);
    if wordings
        .first()
        .is_some_and(|longest| canvas.prose(&mut area, longest))
    {
        wordings.clear();
    }
    wordings
}

fn headings(backdrop: &Backdrop, pop: &Pop) -> [Phrase; 3] {
    let popped = phrase!("popped", at = pop.state.at).strong();
    let distance = phrase!(
        "popped-distance",
        popped = popped.clone(),
        moves = words::moves(pop.distance)
    );
    let holding = told::holding(backdrop.notation, pop.state.held);
    let whole = Phrase::joined(
        [distance.clone(), holding]
            .into_iter()
            .filter(|it| !it.is_empty()),
        ", ",
    );
    [whole, distance, popped]
}

fn tell(canvas: &mut Canvas, area: &mut Rect, backdrop: &Backdrop, pop: &Pop) {
    canvas.one_of(area, headings(backdrop, pop));
    let mut story = Story::default();
    if pop.tries.is_empty() {
        story.add(0, phrase!("this-is-the-goal"));
    }
    // Short of lines, the steps that lead nowhere share one, so that all four are still told.
    let is_tight = usize::from(area.height) < pop.tries.len().min(Move::STEPS.len());
    let mut brief = Vec::new();
    let mut blocked_jumps: usize = 0;
    for attempt in &pop.tries {
        if attempt.step.is_jump() && rank(attempt) == 5 {
            blocked_jumps += 1;
        } else if is_tight && !attempt.step.is_jump() && rank(attempt) >= 4 {
            let what = if attempt.outcome == Outcome::Seen {
                phrase!("brief-seen")
            } else {
                phrase!("brief-blocked")
            };
            brief.push(Phrase::from(format!("{} ", arrow(canvas.theme, attempt.step))).then(what));
        } else {
            let lead = lead(canvas.theme, attempt);
            let lead = if rank(attempt) >= 4 {
                lead.quiet()
            } else {
                lead
            };
            story.add_after(
                rank(attempt),
                lead,
                told::attempt(backdrop.notation, attempt),
            );
        }
    }
    if !brief.is_empty() {
        story.add(4, Phrase::joined(brief, "  ").quiet());
    }
    if blocked_jumps > 0 {
        story.add(6, phrase!("blocked-jumps", count = blocked_jumps).quiet());
    }
    canvas.story(area, story);
}

/// The pop and its most telling move, on one line.
fn summary(canvas: &mut Canvas, area: &mut Rect, backdrop: &Backdrop, pop: &Pop) {
    let headings = headings(backdrop, pop);
    let mut wordings = Vec::new();
    if let Some(attempt) = pop.tries.iter().min_by_key(|attempt| rank(attempt)) {
        let told = lead(canvas.theme, attempt).then(told::attempt(backdrop.notation, attempt));
        wordings.extend(
            headings
                .iter()
                .map(|heading| heading.clone().then("  ").then(told.clone())),
        );
    }
    canvas.one_of(area, wordings.into_iter().chain(headings));
}

/// The right answer beside that of the search with one `visited`.
pub(super) fn what_if(
    canvas: &mut Canvas,
    area: &mut Rect,
    backdrop: &Backdrop,
    both: &Comparison,
) {
    let answer = |trace: &Trace| match trace.moves() {
        Some(moves) => words::length(backdrop.format, moves),
        None if trace.ending == Ending::OutOfMemory => phrase!("past-memory-limit"),
        None => phrase!("no-route"),
    };
    let mut story = Story::default();
    story.add(
        0,
        phrase!("what-if-right", answer = answer(&both.right).strong()),
    );
    story.add(
        0,
        phrase!(
            "what-if-wrong",
            answer = answer(&both.mistaken.trace).strong()
        ),
    );
    story.add(
        1,
        match both.mistaken.turning_point {
            Some(point) => words::mistakes::why(point, backdrop.notation),
            None => phrase!("what-if-no-drop"),
        },
    );
    canvas.story(area, story);
    take_top(area, 1);
}
