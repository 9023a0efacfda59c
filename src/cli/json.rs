//! `solve --json`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Value, json};

use crate::format::{Format, printable_path};
use crate::maze::Effect;
use crate::search::{Leg, Route};

/// The route is written as it goes, as a tree of values for millions of cells would take gigabytes.
pub(super) fn write(
    out: &mut impl Write,
    file: Option<&Path>,
    format: Format,
    route: Option<&Route>,
) -> io::Result<()> {
    let moves = route.map(Route::moves);
    write!(out, "{{")?;
    if let Some(path) = file {
        write!(out, r#""file":{},"#, json!(printable_path(path)))?;
    }
    write!(
        out,
        r#""format":"{format}","answer":{},"moves":{},"route":"#,
        format.answer(moves),
        json!(moves)
    )?;
    match route {
        None => write!(out, "null")?,
        Some(route) => {
            for (n, at) in route.positions().enumerate() {
                write!(
                    out,
                    "{}[{},{}]",
                    if n == 0 { '[' } else { ',' },
                    at.row,
                    at.col
                )?;
            }
            write!(out, "]")?;
        }
    }
    let pickups: Value = route
        .into_iter()
        .flat_map(Route::legs)
        .filter_map(pickup)
        .collect();
    writeln!(out, r#","pickups":{pickups}}}"#)
}

fn pickup(leg: &Leg) -> Option<Value> {
    let (kind, name) = match leg.pickup? {
        Effect::TookKey(letter) => ("key", json!(letter.key())),
        Effect::TookItem(item) => ("item", json!(item)),
        _ => return None,
    };
    let (at, held) = (leg.end.at, leg.end.held);
    Some(json!({
        "kind": kind, kind: name, "move": leg.to, "position": [at.row, at.col],
        "keys": held.keys.bits(), "items": held.items.bits(),
    }))
}
