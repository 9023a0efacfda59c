//! Puzzles made to order: many are drafted, and the first that keeps every promise is the one.
//!
//! `stages` digs the ground, `placing` puts things on it, and `promises` checks the result with
//! the solver. So a draft need only be right often enough.

mod promises;
mod stages;

use super::placing::place;
use super::unmet::{Quantity, Unmet};
use super::{Limits, Mutation, Order, Random, Request, Style, Supplies, check};
use crate::format::Format;
use crate::maze::{Cell, MAX_BREAKS, MAX_JUMPS, Maze, Position};
use crate::mistakes::{Mistake, Rules};
use promises::Shortfall;
pub(super) use promises::shows_mistake;
use stages::Divider;

/// How many cells may be drafted before the order is given up.
const MOST_DRAFTED: usize = 6_000_000;
const MOST_ATTEMPTS: usize = 6000;
/// How many small changes a draft gets, to make the mistake of `--trap` show on it.
const CHANGES_FOR_TRAP: usize = 40;
/// A stage and the wall after it, in a maze whose size is not given.
const STAGE_COLUMNS: usize = 7;

/// Everything that a draft is made from.
struct Recipe<'a> {
    order: &'a Order,
    limits: Limits,
    supplies: Supplies,
    /// One for each break and jump that must be needed.
    dividers: Vec<Divider>,
}

impl Order {
    /// `native`, unless the trap cannot be set there.
    pub fn usual_format(&self) -> Format {
        let foreign = self
            .trap
            .filter(|trap| !trap.applies_to(Rules::of_format(Format::Native)));
        foreign.map_or(Format::Native, |trap| trap.example().1)
    }
}

/// What the request leaves open, a trap takes from the maze that shows it in the catalogue.
fn with_needs_of_trap(request: &Request, trap: Mistake) -> Result<Request, Unmet> {
    let format = request.format;
    if !trap.applies_to(Rules::of_format(format)) {
        return Err(Unmet::TrapNotInFormat { trap, format });
    }
    if trap.is_only_slow() {
        return Err(Unmet::TrapIsOnlySlow(trap));
    }
    let mut request = request.clone();
    let limits = Limits::of(format);
    let (example, _) = trap.example();
    if example.item_count() > 0 && limits.items.contains(&1) {
        request.items.get_or_insert(3);
    }
    if trap == Mistake::TooFewMasks && format != Format::Native {
        request.keys.get_or_insert(*limits.keys.end());
        request.items.get_or_insert(*limits.items.end());
    }
    if trap == Mistake::VisitedByFlag && format == Format::Native && request.order.jumps.is_none() {
        request.order.breaks.get_or_insert(2);
        request.keys.get_or_insert(0);
    }
    if trap == Mistake::GoalOnPush {
        request.keys.get_or_insert(0);
        request.items.get_or_insert(0);
        if format.is_binary() {
            request.size.get_or_insert((1, 1));
        }
    }
    Ok(request)
}

pub(super) fn make(request: &Request) -> Result<Maze, Unmet> {
    let request = match request.order.trap {
        Some(trap) => with_needs_of_trap(request, trap)?,
        None => request.clone(),
    };
    let recipe = Recipe::new(&request)?;
    let sides = &recipe.limits.sides;
    let (rows, cols) = recipe.supplies.size;
    let wide_enough = cols
        .max((recipe.dividers.len() + 1) * STAGE_COLUMNS)
        .min(*sides.end());
    let (rows, cols) = request.size.unwrap_or((rows, wide_enough));

    let mut random = Random::new(request.seed);
    // Both grow after a route that is too short, and shrink after one that is too long.
    let mut scale: f64 = 1.0;
    let mut reach: f64 = 1.0;
    let mut drafted = 0;
    for attempt in 0..MOST_ATTEMPTS {
        let scaled =
            |side: usize| ((side as f64 * scale) as usize | 1).clamp(*sides.start(), *sides.end());
        let size = request.size.unwrap_or((scaled(rows), scaled(cols)));
        drafted += size.0 * size.1 * recipe.checks_per_draft();
        if drafted > MOST_DRAFTED && attempt >= 4 {
            break;
        }
        let draft = recipe.draft(size, request.style, reach, &mut random);
        let factor = match draft
            .ok_or(Shortfall::NoRoom)
            .and_then(|maze| recipe.finish(maze, &mut random))
        {
            Ok(maze) => return Ok(maze),
            Err(Shortfall::TooLong) => 0.95,
            Err(Shortfall::TooShort) => 1.05,
            Err(Shortfall::NoRoom) => 1.01,
            Err(Shortfall::Other) => 1.0,
        };
        if request.size.is_none() && recipe.order.moves.is_some() {
            scale = (scale * factor).clamp(0.1, 400.0);
        }
        reach = (reach * factor).clamp(0.02, 1.0);
    }
    Err(Unmet::NotFound { size: request.size })
}

impl<'a> Recipe<'a> {
    fn new(request: &'a Request) -> Result<Self, Unmet> {
        let Request { format, order, .. } = request;
        let limits = Limits::of(*format);
        let mut supplies = Supplies::of(request)?;
        let letters = if limits.has_exit {
            *limits.keys.end() - supplies.keys
        } else {
            0
        };
        check(*format, Quantity::Decoys, order.decoys, &(0..=letters))?;
        let (breaks, jumps) = if *format == Format::Native {
            (0..=MAX_BREAKS.into(), 0..=MAX_JUMPS.into())
        } else {
            (
                limits.breaks_for(supplies.size.0 * supplies.size.1),
                limits.jumps.clone(),
            )
        };
        supplies.breaks = order.breaks.unwrap_or(supplies.breaks);
        supplies.jumps = order.jumps.unwrap_or(supplies.jumps);
        check(*format, Quantity::Breaks, supplies.breaks, &breaks)?;
        check(*format, Quantity::Jumps, supplies.jumps, &jumps)?;
        let dividers = [
            [Divider::Break].repeat(order.breaks.unwrap_or(0)),
            [Divider::Jump].repeat(order.jumps.unwrap_or(0)),
        ]
        .concat();
        Ok(Self {
            order,
            limits,
            supplies,
            dividers,
        })
    }

    fn checks_per_draft(&self) -> usize {
        match self.order.trap {
            Some(_) => CHANGES_FOR_TRAP,
            None => 1,
        }
    }

    fn draft(
        &self,
        size: (usize, usize),
        style: Style,
        reach: f64,
        random: &mut Random,
    ) -> Option<Maze> {
        // With no door to keep shut, a break or a jump that only cuts a corner makes the better puzzle.
        let needs_stages = self.supplies.keys + self.order.decoys > 0 || random.percent(10);
        let dividers = if needs_stages {
            &self.dividers[..]
        } else {
            &[]
        };
        let ground = stages::dig(self, size, style, dividers, random)?;
        let placed = place(
            &ground,
            &self.limits,
            &self.supplies,
            self.order,
            reach,
            random,
        )?;
        Some(placed.maze)
    }

    /// Checks the promises. Then, until the trap's mistake shows, makes small changes that keep them.
    fn finish(&self, mut maze: Maze, random: &mut Random) -> Result<Maze, Shortfall> {
        let mut moves = promises::check(self, &maze)?;
        let Some(trap) = self.order.trap else {
            return Ok(maze);
        };
        for _ in 0..CHANGES_FOR_TRAP {
            if promises::shows_mistake(trap, &maze, self.limits.format, moves) {
                return Ok(maze);
            }
            if let Some(changed) = self.mutated(&maze, trap, random)
                && let Ok(length) = promises::check(self, &changed)
            {
                maze = changed;
                moves = length;
            }
        }
        Err(Shortfall::Other)
    }

    /// Changes one or two cells inside the border. Half the time it moves something.
    fn mutated(&self, maze: &Maze, trap: Mistake, random: &mut Random) -> Option<Maze> {
        let is_inside = |&at: &Position| maze.is_inner(at);
        let inside: Vec<Position> = maze.bounds().positions().filter(is_inside).collect();
        let (landmarks, empty): (Vec<Position>, Vec<Position>) =
            inside.iter().partition(|&&at| maze.cell(at).is_landmark());
        let mutation = if trap == Mistake::FirstExitOnly {
            Mutation::Set(random.pick(&empty)?, Cell::Exit)
        } else if !landmarks.is_empty() && random.percent(50) {
            Mutation::Swap(random.pick(&landmarks)?, random.pick(&empty)?)
        } else {
            Mutation::of_cells(maze, &inside, random)?
        };
        mutation.apply(maze, &self.limits)
    }
}
