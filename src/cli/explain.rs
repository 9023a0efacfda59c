//! A route, or why there is none, told to a person: `solve --explain` and the report of `stress`.

use crate::format::Format;
use crate::maze::{Effect, Inventory, Maze, Notation, Position, Rule, State};
use crate::scene::{Reading, readings};
use crate::search::{Control, Diagnosis, Leg, Milestone, Route, textbook_route};
use crate::words::{self, Phrase, phrase, say};

/// Of the shortest routes, the one that stepping through the search ends on. `solved` stands in
/// for it where that search does not fit `recording`.
pub(super) fn as_stepped(maze: &Maze, solved: Route, recording: &Control) -> Route {
    match textbook_route(maze, solved.state(0), recording) {
        Ok(Some(stepped)) => stepped,
        Ok(None) | Err(_) => solved,
    }
}

pub(super) fn no_route(diagnosis: &Diagnosis) -> String {
    let cause = say!("explain-no-route", cause = words::cause(&diagnosis.cause));
    format!("{cause}\n{}\n", look_at(diagnosis))
}

pub(super) fn look_at(diagnosis: &Diagnosis) -> String {
    let places = diagnosis.marks.iter().map(Position::to_string);
    say!("explain-look-at", places = words::list(places))
}

/// The length, then a line for the start and for each leg.
pub(super) fn route(maze: &Maze, format: Format, route: &Route) -> String {
    let widest = route
        .legs()
        .iter()
        .map(|leg| words::leg_target(leg).width())
        .max();
    let name_width = (widest.unwrap_or(0) + 1).max(8);
    let line = |moves: usize, name: Phrase, state: State| {
        let carried = carried(maze, state.held);
        let name = name.padded(name_width);
        format!("{moves:>7}  {name}{:<12}{carried}", state.at)
    };
    let mut text = length(format, route.moves());
    text += &format!("\n{}\n", line(0, phrase!("start"), route.state(0)));
    for leg in route.legs() {
        let end = line(leg.to, words::leg_target(leg), leg.end);
        text += &format!("{end}  {}\n", walk(route, leg));
    }
    text
}

fn length(format: Format, moves: usize) -> String {
    if format.counts_cells() {
        say!(
            "explain-counts-cells",
            moves = words::moves(moves),
            format = format,
            cells = format.answer(Some(moves))
        )
    } else {
        words::moves(moves).to_string()
    }
}

/// The parts of an inventory that this maze uses: `000101 *01, 1 break left`.
fn carried(maze: &Maze, held: Inventory) -> Phrase {
    let all = readings(Notation::of(maze), held).into_iter();
    let (masks, counts): (Vec<_>, Vec<_>) = all.partition(|it| it.part.is_mask());
    let in_binary = |mask: Reading| {
        Phrase::from(String::from_iter(mask.part.sign())).then(words::scene::binary(mask))
    };
    let mut parts = vec![Phrase::joined(masks.into_iter().map(in_binary), " ")];
    if maze.has_rule(Rule::Coins) {
        parts.push(phrase!("reading-purse", sum = held.purse()));
    }
    if !counts.is_empty() {
        let counts = words::list(counts.into_iter().map(words::scene::part));
        parts.push(phrase!("reading-left", amount = counts));
    }
    Phrase::joined(parts, ", ")
}

/// A leg's length, with the doors, breaks and jumps along it.
fn walk(route: &Route, leg: &Leg) -> String {
    let ways: Vec<Phrase> = route
        .milestones_of(leg)
        .iter()
        .filter(|milestone| milestone.jumped || !milestone.effect.changes_mask())
        .map(way)
        .collect();
    let moves = leg.to - leg.from;
    if ways.is_empty() {
        format!("+{moves}")
    } else {
        say!("explain-leg-by", moves = moves, ways = words::list(ways))
    }
}

/// A door is known by its letter; anything else needs its place.
fn way(milestone: &Milestone) -> Phrase {
    let name = words::milestone(milestone);
    if matches!(milestone.effect, Effect::Opened(_)) && !milestone.jumped {
        name
    } else {
        phrase!("explain-way-at", way = name, at = milestone.state.at)
    }
}
