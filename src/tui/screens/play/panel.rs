//! What Play draws under the bits, besides its story: the goal and the rules, or a win.

use ratatui::layout::Rect;
use strum::VariantArray;

use crate::maze::Rule;
use crate::tui::geometry::{inset, take_top};
use crate::tui::screens::context::DrawContext;
use crate::tui::widgets::{Canvas, Story, wrapped};
use crate::words::{Phrase, phrase, scene as told};

/// The rules start this far down if they can, so that they stay put as the story changes.
const STORY_LINES: u16 = 6;

pub(in crate::tui::screens) fn what_it_does(rule: Rule) -> Phrase {
    match rule {
        Rule::Keys => phrase!("play-rule-keys"),
        Rule::Items => phrase!("play-rule-items"),
        Rule::Breaks => phrase!("play-rule-breaks"),
        Rule::Jumps => phrase!("play-rule-jumps"),
        Rule::Coins => phrase!("play-rule-coins"),
        Rule::Switches => phrase!("play-rule-switches"),
    }
}

/// The goal and each rule in use, in what the story left or in another column. Returns whether all
/// had room.
pub(super) fn rules(canvas: &mut Canvas, context: &DrawContext, under_story: Rect) -> bool {
    let mut rules = Story::default();
    rules.add(0, told::task(context.maze));
    let bullet = Phrase::from(format!("{} ", canvas.theme.pick('∙', '-'))).quiet();
    for &rule in Rule::VARIANTS {
        if context.maze.has_rule(rule) {
            // Those that come first are the easiest to guess, so they give way first.
            let rank = u8::MAX - rule as u8;
            rules.add_after(rank, bullet.clone(), what_it_does(rule).quiet());
        }
    }
    let mut area = *context.layout.left_over.clone().largest();
    if area.area() <= under_story.area() {
        area = under_story;
        let margin = STORY_LINES.saturating_sub(area.y - context.layout.story.y);
        let free = area.height.saturating_sub(rules.height(area.width) as u16);
        take_top(&mut area, margin.max(1).min(free));
    }
    canvas.story(&mut area, rules)
}

/// A bright patch off the top of `area`, if that has room for it and a line more.
pub(super) fn win(canvas: &mut Canvas, area: &mut Rect, verdict: &Phrase) -> bool {
    let tick = Phrase::from(format!("{} ", canvas.theme.pick('✓', '+')));
    let mut lines = vec![tick.then(phrase!("play-you-won"))];
    lines.extend(wrapped(verdict, inset(*area).width));
    let Some(free) = area.height.checked_sub(lines.len() as u16 + 1) else {
        return false;
    };
    let margin = u16::from(free >= 3);
    let patch = take_top(area, lines.len() as u16 + 2 * margin);
    take_top(area, margin);
    let mut text = inset(patch);
    take_top(&mut text, margin);
    canvas.lines(&mut text, lines);
    canvas.buffer.set_style(patch, canvas.theme.chosen().bold());
    true
}
