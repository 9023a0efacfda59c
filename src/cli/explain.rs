//! `solve --explain`.

use crate::format::Format;
use crate::maze::{Effect, Maze, Notation, count_of, list_of};
use crate::search::{Control, Leg, Route, SolveError, diagnose};

pub(super) fn explain(
    maze: &Maze,
    format: Format,
    route: Option<&Route>,
    control: &Control,
) -> Result<String, SolveError> {
    let start = maze.initial_state()?;
    let Some(route) = route else {
        let diagnosis = diagnose(maze, start, control)?;
        return Ok(format!(
            "no route: {}\nlook at {}\n",
            crate::words::cause(&diagnosis.cause),
            list_of(&diagnosis.marks)
        ));
    };
    let notation = Notation::of(maze);
    let mut text = count_of(route.moves(), "move");
    if format.counts_cells() {
        text += &format!(
            " ({format} counts cells: {})",
            format.answer(Some(route.moves()))
        );
    }
    text += &format!(
        "\n{:>7}  {:<8}{:<12}{}\n",
        0,
        "start",
        start.at,
        notation.label(start.held)
    );
    for leg in route.legs() {
        let (end, length) = (leg.end, leg.to - leg.from);
        let label = notation.label(end.held);
        text += &format!(
            "{:>7}  {:<8}{:<12}{label}  +{length}{}\n",
            leg.to,
            leg.target(),
            end.at,
            by_way_of(route, leg)
        );
    }
    Ok(text)
}

/// The doors, breaks and jumps along a leg.
fn by_way_of(route: &Route, leg: &Leg) -> String {
    let along = route
        .milestones()
        .iter()
        .filter(|milestone| (leg.from + 1..=leg.to).contains(&milestone.moves));
    let named = along
        .filter(|milestone| milestone.jumped || !milestone.effect.is_pickup())
        .map(|milestone| match (milestone.effect, milestone.jumped) {
            (Effect::Opened(_), false) => milestone.name(),
            _ => format!("{} at {}", milestone.name(), milestone.state.at),
        });
    let named = list_of(named);
    if named.is_empty() {
        named
    } else {
        format!(", by {named}")
    }
}
