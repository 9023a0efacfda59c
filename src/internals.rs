//! What `tests/` and `benches/` reach inside for. It is no part of the public API.

pub mod design;
pub mod languages;
pub mod naming;
pub mod progress;
pub mod recording;
pub mod skills;
pub mod stress;
pub mod watching;
pub mod what_if;

use crate::search::{self, Control};
pub use crate::tui::runtime::driver::Playground;
use crate::{Format, Maze, Position, Route, SolveError};

pub const FORMATS: [Format; Format::ALL.len()] = Format::ALL;

pub fn write(maze: &Maze, format: Format) -> Result<String, String> {
    crate::format::write(maze, format).map_err(|misfit| misfit.to_string())
}

/// A lower bound, and perhaps a route, as the playground shows past the memory limit.
pub fn estimate(maze: &Maze, memory_mib: usize) -> Result<(usize, Option<Route>), SolveError> {
    let mut estimate = search::Estimate::default();
    while !estimate.is_fair() {
        estimate = estimate.improved(maze, &Control::new(memory_mib))?;
    }
    Ok((estimate.at_least, estimate.route))
}

/// What a trace costs once it is recorded, whole or up to the budget.
pub fn trace_bytes_per_state(maze: &Maze, memory_mib: usize) -> anyhow::Result<f64> {
    let trace = crate::Trace::record_within(maze, &Control::new(memory_mib))?;
    Ok(trace.heap_bytes() as f64 / trace.state_count() as f64)
}

/// The textbook search alone, with no index for stepping.
pub fn textbook_moves(maze: &Maze) -> Result<Option<usize>, SolveError> {
    let control = Control::default();
    let mut recorder = search::Recorder::counting(&control);
    search::bfs(maze, maze.initial_state()?, &mut recorder)
}

/// The route that the recorded search ends with.
pub fn recorded_route(maze: &Maze) -> Option<Route> {
    crate::Trace::record(maze).ok()?.route(maze)
}

pub fn route_picture(maze: &Maze, route: &Route) -> Vec<u8> {
    let svg = crate::render::picture(maze, Format::Native, crate::render::Overlay::Route(route));
    crate::render::sealed(&svg)
}

/// The name of every mistake.
pub fn mistake_names() -> Vec<&'static str> {
    let mistakes = <crate::mistakes::Mistake as strum::VariantArray>::VARIANTS;
    mistakes.iter().map(|mistake| mistake.name()).collect()
}

/// The program that the code pane shows for a maze. `None` if the mistake does not apply to it.
pub fn pane_program(
    text: &str,
    language: &str,
    mistake: Option<&str>,
) -> anyhow::Result<Option<String>> {
    use crate::mistakes::{Mistake, Rules, listing};
    let crate::Parsed { maze, format, .. } = crate::parse(text)?;
    let rules = Rules::of_maze(&maze, format);
    let mistake: Option<Mistake> = mistake.map(str::parse).transpose()?;
    if mistake.is_some_and(|mistake| !mistake.applies_to(rules)) {
        return Ok(None);
    }
    Ok(Some(listing(rules, language.parse()?, mistake).program()))
}

pub fn key_reference() -> String {
    crate::tui::key_reference()
}

/// Panics while holding the terminal, as a fault in the playground would.
pub fn panic_in_terminal() -> anyhow::Result<()> {
    let _guard = crate::tui::runtime::terminal::Guard::take(crate::tui::Mouse::Captured)?;
    panic!("on purpose")
}

/// What each strategy that applies finds, by name, after the moves of `walk`. `cancelled` stops them first.
pub fn solve_by_each_strategy(
    maze: &Maze,
    walk: &[Position],
    memory_mib: usize,
    is_cancelled: bool,
) -> Vec<(String, Result<Option<Route>, SolveError>)> {
    let control = Control::new(memory_mib);
    if is_cancelled {
        control.cancel();
    }
    let solve = |strategy| {
        let walked = Route::replay(maze, maze.initial_state()?, walk.iter().copied());
        search::solve_forced(maze, walked.state(walked.moves()), strategy, &control)
    };
    let named = |strategy| Some((format!("{strategy:?}"), solve(strategy).transpose()?));
    search::Strategy::ALL
        .into_iter()
        .filter_map(named)
        .collect()
}

pub fn solve_in_short_turns(maze: &Maze, steps: usize) -> Result<[Option<Route>; 2], SolveError> {
    search::solve_in_short_turns(maze, steps)
}

/// A puzzle as `generate` prints it, or why there is none.
pub fn generate(
    format: Format,
    size: (usize, usize),
    keys: usize,
    items: usize,
    style: &str,
    seed: u64,
) -> anyhow::Result<String> {
    use crate::generate::{Order, Request, Style, puzzle};
    let style = Style::named(style).ok_or_else(|| anyhow::anyhow!("no style is named {style}"))?;
    let request = Request {
        format,
        size: Some(size),
        keys: Some(keys),
        items: Some(items),
        style,
        seed,
        order: Order::default(),
    };
    Ok(crate::format::write(&puzzle(&request)?, format)?)
}
