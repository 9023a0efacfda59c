//! The keys of Search and Route.

use crokey::key;

use super::binding::{Group, Spelling};
use super::families::{LETTERS, bind, steer};
use crate::tui::action::Action;
use crate::tui::action::AppAction::{GoToStep, Mistakes};
use crate::tui::action::Direction::{Back, Forward};
use crate::tui::action::SearchAction::*;
use crate::tui::action::Travel::*;
use crate::words::word;

pub(super) fn step() -> Group {
    let bindings = vec![
        bind(&[key!(left)], Step(Back), word!("do-step-back")).hint(0, word!("hint-step")),
        bind(&[key!(right)], Step(Forward), word!("do-step-forward")).hint(0, word!("hint-step")),
        bind(&[key!(space)], PlayPause, word!("do-play-pause")).hint(2, word!("hint-play")),
        bind(&[key!('+'), key!('=')], Speed(Forward), word!("do-faster")),
        bind(&[key!('-')], Speed(Back), word!("do-slower")),
    ];
    Group::new(word!("task-step"), bindings)
}

pub(super) fn skip() -> Group {
    let bindings = vec![
        bind(&[key!(up)], Distance(Back), word!("do-nearer")).hint(7, word!("hint-distance")),
        bind(&[key!(down)], Distance(Forward), word!("do-further")).hint(7, word!("hint-distance")),
        bind(&[key!(',')], Event(Back), word!("do-previous-event")),
        bind(&[key!('.')], Event(Forward), word!("do-next-event"))
            .hint(4, word!("hint-next-event")),
        bind(&[key!(home)], To(0), word!("do-first-step")),
        bind(&[key!(end)], To(usize::MAX), word!("do-last-step")),
        bind(&[key!(g)], GoToStep, word!("do-go-to-step")),
    ];
    Group::new(word!("task-skip"), bindings)
}

pub(super) fn look_at_a_cell() -> Group {
    let bindings = vec![
        steer(&LETTERS, Spelling::Run, Point, word!("do-point")).hint(9, word!("hint-point")),
        bind(&[key!(c)], Visit(Forward), word!("do-next-visit")),
        bind(&[key!(x)], Visit(Back), word!("do-previous-visit")),
        bind(&[key!(f)], Follow, word!("do-follow")),
    ];
    Group::new(word!("task-look-at-a-cell"), bindings)
}

pub(super) fn follow_code() -> Group {
    let bindings = vec![
        bind(&[key!(p)], ToggleCode, word!("do-toggle-code")).hint(2, word!("hint-code")),
        bind(&[key!(i), key!('>')], Line(Forward), word!("do-next-line"))
            .hint(6, word!("hint-line")),
        bind(&[key!(u), key!('<')], Line(Back), word!("do-previous-line")),
        bind(&[key!(t)], Language(None), word!("do-next-language")),
        bind(
            &[key!(pageup)],
            ScrollCode(Back),
            word!("do-scroll-code-up"),
        ),
        bind(
            &[key!(pagedown)],
            ScrollCode(Forward),
            word!("do-scroll-code-down"),
        ),
        bind(&[key!(w)], Mistakes, word!("do-what-if")).hint(3, word!("hint-what-if")),
        bind(&[key!(e)], FirstWrongStep, word!("do-first-wrong-step")),
    ];
    Group::new(word!("task-follow-code"), bindings)
}

pub(super) fn compare_layers() -> Group {
    let bindings = vec![
        bind(&[key!(v)], Overview, word!("do-overview")).hint(3, word!("hint-layers")),
        bind(&[key!('[')], Layer(Back), word!("do-previous-layer")),
        bind(&[key!(']')], Layer(Forward), word!("do-next-layer")),
        bind(&[key!(enter)], OpenLayer, word!("do-open-layer")),
    ];
    Group::new(word!("task-compare-layers"), bindings)
}

pub(super) fn compare_legs() -> Group {
    let bindings = vec![
        bind(&[key!('[')], Layer(Back), word!("do-previous-leg")).hint(4, word!("hint-leg")),
        bind(&[key!(']')], Layer(Forward), word!("do-next-leg")).hint(4, word!("hint-leg")),
        bind(&[key!(v)], Action::ToggleLegs, word!("do-toggle-legs")).hint(2, word!("hint-legs")),
    ];
    Group::new(word!("task-compare-legs"), bindings)
}
