//! The keys of Edit.

use crokey::key;

use super::binding::{Group, Spelling};
use super::families::{CAPITALS, EDGES, arrows, bind, letters, steer};
use crate::editor::{Shape, Turn};
use crate::maze::{Axis, Cell};
use crate::tui::action::AppAction::{Confirm, PlayFromCursor, Resize, Rules, SwapLetters};
use crate::tui::action::DesignAction::{NextNote, ToggleLocks};
use crate::tui::action::Direction::{Back, Forward};
use crate::tui::action::EditAction::*;
use crate::words::word;

pub(super) fn groups() -> Vec<Group> {
    vec![
        solve(),
        check_design(),
        move_about(),
        place_things(),
        draw(),
        rearrange(),
        reshape(),
        size_and_rules(),
    ]
}

fn solve() -> Group {
    let bindings = vec![
        bind(&[key!(enter)], Confirm, word!("do-confirm")).hint(0, word!("hint-run-bfs")),
        bind(&[key!(t)], ToggleRoute, word!("do-toggle-route")).hint(8, word!("hint-route")),
    ];
    Group::new(word!("task-solve"), bindings)
}

fn check_design() -> Group {
    let bindings = vec![
        bind(&[key!('/')], NextNote, word!("do-next-note")),
        bind(&[key!(';')], ToggleLocks, word!("do-toggle-locks")).hint(5, word!("hint-locks")),
        bind(&[key!('!')], PlayFromCursor, word!("do-play-from-cursor")),
    ];
    Group::new(word!("task-check-design"), bindings)
}

fn move_about() -> Group {
    let bindings = vec![
        arrows(|step| Cursor(step, 1), word!("do-move")).hint(7, word!("hint-move")),
        steer(
            &CAPITALS,
            Spelling::Run,
            |step| Cursor(step, 5),
            word!("do-move-five"),
        ),
        steer(
            &EDGES,
            Spelling::Each,
            |step| Cursor(step, usize::MAX),
            word!("do-move-to-edge"),
        ),
        bind(&[key!(',')], TogglePointer, word!("do-toggle-pointer")),
    ];
    Group::new(word!("task-move-about"), bindings)
}

fn place_things() -> Group {
    let bindings = vec![
        bind(&[key!(space)], ToggleWall, word!("do-toggle-wall")).hint(3, word!("hint-wall")),
        bind(&[key!('#')], Place(Cell::Wall), word!("do-place-wall")),
        bind(
            &[key!('.'), key!(delete), key!(backspace)],
            Place(Cell::Floor),
            word!("do-place-floor"),
        ),
        bind(
            &[key!('@'), key!(0)],
            Place(Cell::Start),
            word!("do-place-start"),
        ),
        bind(
            &[key!('>'), key!(1)],
            Place(Cell::Exit),
            word!("do-place-exit"),
        ),
        bind(
            &[key!('*'), key!(x)],
            Place(Cell::Item),
            word!("do-place-item"),
        ),
        letters(Cell::Key, word!("do-place-key")).hint(6, word!("hint-key")),
        letters(Cell::Door, word!("do-place-door")).hint(6, word!("hint-door")),
        bind(
            &[key!('$'), key!(2)],
            Place(Cell::Coin),
            word!("do-place-coin"),
        ),
        // The symbols of the rest are the keys of other commands.
        bind(&[key!(3)], Place(Cell::Gate), word!("do-place-gate")),
        bind(&[key!(4)], Place(Cell::Switch), word!("do-place-switch")),
        bind(
            &[key!(5)],
            Place(Cell::ShutBarrier),
            word!("do-place-shut-barrier"),
        ),
        bind(
            &[key!(6)],
            Place(Cell::OpenBarrier),
            word!("do-place-open-barrier"),
        ),
        bind(&[key!('\'')], AwaitLetter, word!("do-place-letter")),
    ];
    Group::new(word!("task-place-things"), bindings)
}

fn draw() -> Group {
    let bindings = vec![
        bind(&[key!('[')], CycleBrush(Back), word!("do-previous-brush")),
        bind(&[key!(']')], CycleBrush(Forward), word!("do-next-brush")),
        bind(&[key!(i)], Paint, word!("do-paint")),
        bind(&[key!(p)], Pen, word!("do-pen")),
        bind(&[key!(w)], Draw(Shape::Line), word!("do-line")),
        bind(&[key!(r)], Draw(Shape::Rectangle), word!("do-rectangle")),
        bind(&[key!(g)], Fill, word!("do-fill")),
    ];
    Group::new(word!("task-draw"), bindings)
}

fn rearrange() -> Group {
    let bindings = vec![
        bind(&[key!(u), key!(ctrl - z)], Undo, word!("do-undo")).hint(4, word!("hint-undo")),
        bind(&[key!(shift - u), key!(ctrl - y)], Redo, word!("do-redo")),
        bind(&[key!(v)], Select, word!("do-select")),
        bind(&[key!(y)], Copy, word!("do-copy")),
        bind(&[key!(shift - x), key!(ctrl - x)], Cut, word!("do-cut")),
        bind(&[key!(shift - p), key!(ctrl - v)], Paste, word!("do-paste")),
        bind(&[key!(m)], Carry, word!("do-carry")),
    ];
    Group::new(word!("task-rearrange"), bindings)
}

fn reshape() -> Group {
    let bindings = vec![
        bind(&[key!('|')], Turn(Turn::LeftToRight), word!("do-mirror")),
        bind(&[key!('_')], Turn(Turn::UpsideDown), word!("do-flip")),
        bind(&[key!('^')], Turn(Turn::Clockwise), word!("do-rotate")),
        bind(&[key!(shift - v)], Crop, word!("do-crop")),
        bind(&[key!('%')], SwapLetters, word!("do-swap-letters")),
    ];
    Group::new(word!("task-reshape"), bindings)
}

fn size_and_rules() -> Group {
    let bindings = vec![
        bind(&[key!('+')], Insert(Axis::Row), word!("do-insert-row")),
        bind(&[key!('-')], Delete(Axis::Row), word!("do-delete-row")),
        bind(
            &[key!(')')],
            Insert(Axis::Column),
            word!("do-insert-column"),
        ),
        bind(
            &[key!('(')],
            Delete(Axis::Column),
            word!("do-delete-column"),
        ),
        bind(&[key!(shift - r)], Resize, word!("do-resize")),
        bind(&[key!('=')], Rules, word!("do-rules")).hint(9, word!("hint-rules")),
    ];
    Group::new(word!("task-size-and-rules"), bindings)
}
