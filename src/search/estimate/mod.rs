//! What can be said of a maze while the solver is at work, or once it has run out of memory.

mod beam;
mod bound;
mod leg;

use std::sync::Arc;

use beam::Beam;
use bound::Stops;
use leg::Price;

use super::eased::without_choices;
use super::{Control, Route, SolveError, within_limits};
use crate::maze::Maze;

/// No one price suits every maze. The first spends only where walking is all but hopeless.
const PRICES: [Price; 4] = [Price(1 << 20), Price(8), Price(3), Price(1)];
/// An estimate is worth taking this far even when there is no solver to keep up with.
const FAIR_WIDTH: usize = 4;

/// The answer lies from `at_least` up to the length of `route`.
#[derive(Clone, Default)]
pub(crate) struct Estimate {
    /// No route has fewer moves.
    pub at_least: usize,
    /// A winning route. That none was found does not mean that there is none.
    pub route: Option<Route>,
    /// Of the last beam search.
    width: usize,
    stops: Option<Arc<Stops>>,
}

impl Estimate {
    /// One that is no worse, by a search twice as wide as the last.
    pub fn improved(mut self, maze: &Maze, control: &Control) -> Result<Self, SolveError> {
        let start = maze.initial_state()?;
        self.width = (2 * self.width).max(1);
        // The first route does not wait for the bound, which floods the maze many times.
        if self.width > 1 && self.stops.is_none() {
            let eased = maze.has_choices().then(|| without_choices(maze, start).0);
            let stops = Stops::of(eased.as_ref().unwrap_or(maze), start, control);
            self.stops = within_limits(stops)?.map(Arc::new);
            let bound = self.stops.as_ref().map_or(0, |stops| stops.fewest_moves());
            self.at_least = self.at_least.max(bound);
        }
        // The beam counts on each leg being a gain, which paying a gate or pressing a switch is not.
        if maze.has_choices() {
            return Ok(self);
        }
        let prices = if maze.has_budgets() { PRICES.len() } else { 1 };
        for &price in &PRICES[..prices] {
            let beam = Beam {
                maze,
                start,
                stops: self.stops.as_deref(),
                width: self.width,
                price,
                control,
            };
            let to_beat = self.route.as_ref().map_or(usize::MAX, Route::moves);
            self.route = within_limits(beam.route(to_beat))?.flatten().or(self.route);
        }
        Ok(self)
    }

    /// Whether the first few searches, which are quick, have been made.
    pub fn is_fair(&self) -> bool {
        self.width >= FAIR_WIDTH
    }

    /// Whether to stop widening. The beam then takes a few hundredths of the memory budget.
    pub fn is_final(&self, memory_mib: usize) -> bool {
        self.exact_route().is_some() || self.width >= FAIR_WIDTH.saturating_mul(memory_mib)
    }

    /// The route, if the bound proves it shortest.
    pub fn exact_route(&self) -> Option<&Route> {
        let route = self.route.as_ref()?;
        (route.moves() == self.at_least).then_some(route)
    }
}
