//! Which keys are in force in which modes, and the keys that every mode has.

use std::sync::LazyLock;

use crokey::key;

use super::binding::Group;
use super::families::bind;
use super::stepping::{compare_layers, compare_legs, follow_code, look_at_a_cell, skip, step};
use super::{edit, walking};
use crate::tui::action::AppAction::*;
use crate::tui::action::Direction::{Back, Forward};
use crate::tui::action::LessonAction;
use crate::tui::action::ModeKind::{self, Edit, Play, Route, Search};
use crate::words::word;

/// Some modes, and the keys that they share.
type Section = (&'static [ModeKind], Vec<Group>);

pub(super) static TABLE: LazyLock<Vec<Section>> = LazyLock::new(|| {
    vec![
        (&[Edit], edit::groups()),
        (&[Search, Route], vec![step(), skip(), look_at_a_cell()]),
        (&[Search], vec![follow_code(), compare_layers()]),
        (&[Route], vec![compare_legs()]),
        (&[Play], vec![walking::play()]),
        (
            &ModeKind::ALL,
            vec![change_view(), files(), help_and_quit()],
        ),
    ]
});

pub(super) static LEVEL_TABLE: LazyLock<Vec<Group>> = LazyLock::new(walking::levels);

fn change_view() -> Group {
    let bindings = vec![
        bind(&[key!(tab)], CycleMode(Forward), word!("do-next-mode")).hint(5, word!("hint-mode")),
        bind(&[key!(backtab)], CycleMode(Back), word!("do-previous-mode")),
        bind(&[key!(esc)], Escape, word!("do-escape")).hint(5, word!("hint-edit")),
        bind(&[key!(z)], Zoom, word!("do-zoom")).hint(10, word!("hint-zoom")),
        bind(&[key!('~')], ToggleAnswer, word!("do-toggle-answer")),
    ];
    Group::new(word!("task-change-view"), bindings)
}

fn files() -> Group {
    let bindings = vec![
        bind(&[key!(s), key!(ctrl - s)], Save, word!("do-save")).hint(5, word!("hint-save")),
        bind(&[key!(shift - s)], SaveAs, word!("do-save-as")),
        bind(&[key!(o)], Open, word!("do-open")).hint(9, word!("hint-open")),
        bind(&[key!(n)], New, word!("do-new")),
        bind(&[key!(shift - y)], CopyText, word!("do-copy-text")),
        bind(&[key!(shift - w)], Export, word!("do-export")),
    ];
    Group::new(word!("task-files"), bindings)
}

fn help_and_quit() -> Group {
    let bindings = vec![
        bind(&[key!(shift - t)], LessonAction::Open, word!("do-lesson"))
            .hint(11, word!("hint-lesson")),
        bind(&[key!(':')], Menu, word!("do-menu")).hint(7, word!("hint-menu")),
        bind(&[key!('?')], Help, word!("do-help")).hint(1, word!("hint-help")),
        bind(&[key!(q)], Quit, word!("do-quit")).hint(1, word!("hint-quit")),
        bind(&[key!(ctrl - c)], Interrupt, word!("do-interrupt")),
    ];
    Group::new(word!("task-help-and-quit"), bindings)
}
