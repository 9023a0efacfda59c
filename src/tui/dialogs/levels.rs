//! The list of levels, and the summary after the last.

use crokey::key;

use super::picker::Entry;
use super::{Choice, Dialog, Intent, Picker};
use crate::levels::Pack;
use crate::progress::Progress;
use crate::tui::action::{AppAction, LevelAction};
use crate::words::{self, say, word};

/// Each level's name and score. The best length is told only of a level that has been won.
fn scores(pack: &Pack, progress: &Progress) -> impl Iterator<Item = (String, Option<String>)> {
    pack.levels.iter().enumerate().map(|(index, level)| {
        let name = format!("{}. {}", index + 1, level.title());
        let score = progress.score(level.key).map(|own| {
            let moves = words::moves(own);
            match level.best {
                Some(best) if best < own => say!("level-score-over", moves = moves, best = best),
                Some(_) => say!("level-score-best", moves = moves),
                None => moves.to_string(),
            }
        });
        (name, score)
    })
}

pub(in crate::tui) fn level_list(pack: &Pack, current: usize, progress: &Progress) -> Dialog {
    let entries = scores(pack, progress)
        .enumerate()
        .map(|(index, (label, score))| {
            Entry::new(label, LevelAction::Choose(index)).noted(score.unwrap_or_default())
        });
    let advice = word!("levels-advice");
    let mut picker = Picker::new(word!("levels-title"), advice, entries.collect());
    picker.selected = current;
    Dialog::Picker(picker)
}

pub(in crate::tui) fn level_summary(pack: &Pack, progress: &Progress) -> Dialog {
    let won = pack
        .levels
        .iter()
        .filter_map(|level| Some((progress.score(level.key)?, level.best)));
    let mut text = say!(
        "levels-summary",
        won = won.clone().count(),
        count = pack.levels.len(),
        perfect = won.filter(|&(own, best)| Some(own) == best).count()
    ) + "\n";
    for (name, score) in scores(pack, progress) {
        let score = score.unwrap_or_else(|| say!("level-not-won"));
        text += &format!("\n{name}: {score}");
    }
    Choice::new(word!("levels-summary-title"), text)
        .option(&[key!(c)], word!("do-list-levels"), LevelAction::List)
        .option(&[key!(q)], word!("do-quit"), AppAction::Quit)
        .or_else(word!("answer-close"), Intent::Dismiss)
}
