//! `solve --json`. Fields are written in the order that they are declared.

use std::io::{self, Write};
use std::path::Path;

use serde::{Serialize, Serializer};

use crate::format::{Parsed, printable_path};
use crate::maze::{Effect, Maze, Rule};
use crate::search::{Leg, Route};

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    format: &'static str,
    answer: i64,
    moves: Option<usize>,
    route: Option<Cells<'a>>,
    pickups: Vec<Pickup>,
}

/// Written as it goes, since a route may have millions of cells.
struct Cells<'a>(&'a Route);

impl Serialize for Cells<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.positions().map(|at| [at.row, at.col]))
    }
}

/// A rule's fields are there only in a maze that has the rule.
#[derive(Serialize)]
struct Pickup {
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<usize>,
    items: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<char>,
    keys: u32,
    kind: Kind,
    r#move: usize,
    position: [usize; 2],
    #[serde(flatten)]
    coins: Option<Coins>,
    #[serde(skip_serializing_if = "Option::is_none")]
    switched: Option<bool>,
}

#[derive(Serialize)]
struct Coins {
    #[serde(skip_serializing_if = "Option::is_none")]
    coin: Option<usize>,
    coins: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    gate: Option<usize>,
    gates: u16,
    purse: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Key,
    Item,
    Coin,
    Gate,
    Switch,
}

impl Pickup {
    fn ending(maze: &Maze, leg: &Leg) -> Option<Self> {
        let (kind, key, number) = match leg.pickup? {
            Effect::TookKey(letter) => (Kind::Key, Some(letter.key()), None),
            Effect::TookItem(item) => (Kind::Item, None, Some(item)),
            Effect::TookCoin(coin) => (Kind::Coin, None, Some(coin)),
            Effect::PaidGate(gate) => (Kind::Gate, None, Some(gate)),
            Effect::Switched => (Kind::Switch, None, None),
            Effect::Nothing | Effect::Opened(_) | Effect::BrokeWall => return None,
        };
        let number_of = |wanted| number.filter(|_| kind == wanted);
        let held = leg.end.held;
        Some(Self {
            item: number_of(Kind::Item),
            items: held.items.bits(),
            key,
            keys: held.keys.bits(),
            kind,
            r#move: leg.to,
            position: [leg.end.at.row, leg.end.at.col],
            coins: maze.has_rule(Rule::Coins).then(|| Coins {
                coin: number_of(Kind::Coin),
                coins: held.coins,
                gate: number_of(Kind::Gate),
                gates: held.gates,
                purse: held.purse(),
            }),
            switched: maze.has_rule(Rule::Switches).then_some(held.is_switched),
        })
    }
}

pub(super) fn write(
    out: &mut impl Write,
    file: Option<&Path>,
    Parsed { maze, format, .. }: &Parsed,
    route: Option<&Route>,
) -> io::Result<()> {
    let moves = route.map(Route::moves);
    let legs = route.map(Route::legs).unwrap_or_default();
    let record = Answer {
        file: file.map(printable_path),
        format: format.name(),
        answer: format.answer(moves),
        moves,
        route: route.map(Cells),
        pickups: legs
            .iter()
            .filter_map(|leg| Pickup::ending(maze, leg))
            .collect(),
    };
    serde_json::to_writer(&mut *out, &record)?;
    writeln!(out)
}
