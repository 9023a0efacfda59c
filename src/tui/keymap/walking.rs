//! The keys of Play, and of the levels.

use crokey::key;

use super::binding::{Binding, Group};
use super::families::{arrows, bind, jumps};
use crate::tui::action::AppAction::{Help, Quit, Zoom};
use crate::tui::action::Direction::{Back, Forward};
use crate::tui::action::LevelAction::{GoOn, Leave, List, Turn};
use crate::tui::action::PlayAction::{GetUnstuck, Go, Hint, Restart, TakeBack};
use crate::words::word;

pub(super) fn play() -> Group {
    walk(bind(&[key!(i)], Hint, word!("do-hint")).hint(2, word!("hint-hint")))
}

/// The levels have a table of their own, so that no key of the playground can give an answer away.
pub(super) fn levels() -> Vec<Group> {
    vec![
        walk(bind(&[key!(z)], Zoom, word!("do-zoom"))),
        choose_level(),
    ]
}

/// `extra` is the one key in which Play and the levels differ.
fn walk(extra: Binding) -> Group {
    let undo = [key!(u), key!(backspace), key!(ctrl - z)];
    let bindings = vec![
        arrows(Go, word!("do-walk")).hint(0, word!("hint-walk")),
        jumps(word!("do-jump")),
        bind(&undo, TakeBack, word!("do-take-back")).hint(2, word!("hint-take-back")),
        bind(&[key!(shift - u)], GetUnstuck, word!("do-get-unstuck")),
        extra,
        bind(&[key!(r), key!(home)], Restart, word!("do-restart")).hint(3, word!("hint-restart")),
    ];
    Group::new(word!("task-walk"), bindings)
}

fn choose_level() -> Group {
    let bindings = vec![
        bind(&[key!(enter)], GoOn, word!("do-go-on")),
        bind(&[key!(c), key!(tab)], List, word!("do-list-levels")).hint(3, word!("hint-levels")),
        bind(&[key!(n)], Turn(Forward), word!("do-next-level")).hint(4, word!("hint-skip")),
        bind(&[key!(p)], Turn(Back), word!("do-previous-level")),
        bind(&[key!(esc)], Leave, word!("do-leave-levels")),
        bind(&[key!('?')], Help, word!("do-help")).hint(1, word!("hint-help")),
        bind(&[key!(q), key!(ctrl - c)], Quit, word!("do-quit")).hint(1, word!("hint-quit")),
    ];
    Group::new(word!("task-choose-level"), bindings)
}
