//! What makes a maze a test of one skill, and not of the others.

use super::Skill;
use super::flaw::Flaw::{self, *};
use super::flaw::Uncaught;
use crate::generate::Limits;
use crate::maze::{Cell, Maze, Move, Position, Rule};
use crate::mistakes::Mistake::{
    ExitTooEarly, FirstExitOnly, NearestFirst, OrNotXor, PlusNotOr, StackNotQueue, StartBlocked,
    VisitedByCell, VisitedByCount, VisitedByFlag, XorNotOr,
};
use crate::search::{Route, solve};

const BARRIERS: [Cell; 2] = [Cell::ShutBarrier, Cell::OpenBarrier];

/// Which flaws a skill's maze shows.
#[derive(Default)]
struct Demands {
    all_of: Vec<Flaw>,
    /// At least one of them, if there are any.
    some_of: Vec<Flaw>,
    /// Those that a sketch shows were its point, so its variations show them too.
    perhaps: Vec<Flaw>,
    /// They belong to other skills.
    none_of: Vec<Flaw>,
}

impl Demands {
    fn of(skill: Skill, maze: &Maze) -> Self {
        let (has_breaks, has_jumps) = (maze.settings.breaks > 0, maze.settings.jumps > 0);
        let has_pickups = maze.everything().pickups() > 0;
        let when = |applies: bool, flaws: &[Flaw]| if applies { flaws.to_vec() } else { vec![] };
        let doors: Vec<Flaw> = (maze.letters(Cell::Door).letters())
            .flat_map(|letter| [NeedsNoKey(letter), NeverOpens(letter)])
            .collect();
        let forgets_state = [Makes(VisitedByCell), MakesBackwards(VisitedByCell)];
        let more_than_walking = [
            when(has_breaks || has_jumps, &[NeverSpends]),
            when(has_pickups, &forgets_state),
            when(maze.item_count() > 0, &[Makes(ExitTooEarly)]),
            doors.clone(),
        ]
        .concat();

        let mut demands = Self::default();
        match skill {
            Skill::Smallest => demands.none_of = more_than_walking,
            Skill::Walk => {
                demands.all_of = vec![IgnoresWalls];
                demands.perhaps = Move::STEPS.map(Never).into();
                demands.perhaps.push(Makes(StackNotQueue));
                demands.none_of = more_than_walking;
            }
            Skill::NotSquare => {
                demands.all_of = vec![KeepsToSquare, IgnoresWalls];
                demands.none_of = more_than_walking;
            }
            Skill::NoRoute => {
                demands.some_of = [
                    vec![HasExtraBreak],
                    when(has_jumps, &[HasExtraJump]),
                    when(maze.has_rule(Rule::Switches), &BARRIERS.map(Ignores)),
                    when(maze.has_walled_exit(), &[IgnoresWallOnExit]),
                ]
                .concat();
                (demands.some_of).extend(maze.letters(Cell::Door).letters().map(NeedsNoKey));
            }
            Skill::Doors => {
                demands.some_of = doors;
                demands.none_of = forgets_state.into();
            }
            Skill::Switches => {
                demands.some_of = vec![Ignores(Cell::Switch)];
                demands.some_of.extend(BARRIERS.map(Ignores));
                demands.perhaps = vec![Makes(OrNotXor)];
                demands.perhaps.extend(BARRIERS.map(NeverEnters));
                demands.none_of = forgets_state.into();
            }
            Skill::DoubleBack => {
                demands.all_of = forgets_state.into();
                demands.perhaps = vec![Makes(StartBlocked)];
                demands.none_of = vec![Makes(XorNotOr), Makes(NearestFirst)];
            }
            Skill::PickupTwice => {
                demands.all_of = vec![Makes(XorNotOr)];
                demands.perhaps = vec![Makes(PlusNotOr)];
                demands.none_of = vec![Makes(NearestFirst)];
            }
            Skill::Order => {
                demands.all_of = vec![
                    Makes(NearestFirst),
                    MakesBackwards(NearestFirst),
                    CollectsInReadingOrder,
                ];
                demands.perhaps = vec![Makes(VisitedByCount)];
            }
            Skill::FullMask => {
                demands.perhaps = vec![SpillsMasks];
                demands.none_of = forgets_state.into();
            }
            Skill::Exits => {
                demands.some_of =
                    vec![Makes(FirstExitOnly), KnowsLastExitOnly, Makes(ExitTooEarly)];
            }
            Skill::Spend => {
                demands.all_of = vec![NeverSpends];
                demands.perhaps = [
                    vec![NeverSpendsTheLast],
                    when(has_breaks, &[HasExtraBreak, EndsInStraightLine]),
                    when(has_jumps, &Move::JUMPS.map(Never)),
                ]
                .concat();
                demands.none_of = forgets_state.into();
            }
            Skill::SpendNone => {
                demands.perhaps = vec![MustSpendOne, MustSpendAll];
                demands.none_of = vec![NeverSpends];
            }
            Skill::Save => {
                demands.all_of = [&forgets_state[..], &[NeverSpends]].concat();
                demands.perhaps = vec![Makes(VisitedByFlag), MakesFromTheExit(VisitedByCell)];
            }
            Skill::FullBudget => demands.all_of = vec![NeverSpendsTheLast],
            Skill::FreshStart | Skill::Mixed | Skill::Large => {}
        }
        demands
    }
}

/// What a skill asks of a maze and its route, apart from the flaws that it shows.
fn has_shape(skill: Skill, maze: &Maze, route: Option<&Route>, limits: &Limits) -> bool {
    let Some(route) = route else {
        return skill == Skill::NoRoute;
    };
    let cells: Vec<Position> = route.positions().collect();
    let mut entered_again =
        (1..cells.len()).filter(|&moves| cells[..moves].contains(&cells[moves]));
    match skill {
        Skill::Smallest => {
            maze.rows().min(maze.cols()) == *limits.sides.start()
                || *limits.items.end() > 0 && maze.item_count() == 0
        }
        Skill::NoRoute => false,
        Skill::DoubleBack => entered_again.next().is_some(),
        Skill::PickupTwice => {
            let is_pickup = |at: Position| matches!(maze.cell(at), Cell::Key(_) | Cell::Item);
            let crossed = cells.iter().filter(|&&at| is_pickup(at)).count();
            crossed > route.state(route.moves()).held.pickups()
        }
        Skill::FullMask => {
            route.state(route.moves()).held.pickups() == limits.keys.end() + limits.items.end()
        }
        Skill::FullBudget => {
            usize::from(maze.settings.breaks + maze.settings.jumps)
                == limits.breaks.end() + limits.jumps.end()
        }
        Skill::Walk | Skill::NotSquare | Skill::Doors | Skill::Switches => {
            entered_again.next().is_none()
        }
        Skill::Order
        | Skill::Exits
        | Skill::Spend
        | Skill::SpendNone
        | Skill::Save
        | Skill::FreshStart
        | Skill::Mixed
        | Skill::Large => true,
    }
}

/// How many times the route steps on a switch.
fn presses(maze: &Maze, route: Option<&Route>) -> usize {
    let cells = route.into_iter().flat_map(Route::positions);
    cells.filter(|&at| maze.cell(at) == Cell::Switch).count()
}

/// A maze that tests a skill, with what must stay true of it when it is changed.
pub(super) struct Pattern {
    pub maze: Maze,
    skill: Skill,
    presses: usize,
    shown: Vec<Flaw>,
    not_shown: Vec<Flaw>,
}

impl Pattern {
    /// `None` if the maze is no test of the skill. It takes on any of the `uncaught` mistakes that it
    /// shows, so that no change to it lets one through.
    pub fn new(maze: Maze, skill: Skill, limits: &Limits, uncaught: &mut Uncaught) -> Option<Self> {
        let route = solve(&maze).ok()?;
        let right = route.as_ref().map(Route::moves);
        let shows = |flaw: &Flaw| flaw.shows_on(&maze, limits, right);
        let demands = Demands::of(skill, &maze);
        if !has_shape(skill, &maze, route.as_ref(), limits)
            || demands.none_of.iter().any(shows)
            || !demands.all_of.iter().all(shows)
        {
            return None;
        }
        let mut shown: Vec<Flaw> = demands.some_of.iter().copied().filter(shows).collect();
        if shown.is_empty() && !demands.some_of.is_empty() {
            return None;
        }
        shown.extend(demands.all_of);
        shown.extend(demands.perhaps.into_iter().filter(shows));
        shown.extend(uncaught.catch(&maze, limits, right));
        Some(Self {
            presses: presses(&maze, route.as_ref()),
            maze,
            skill,
            shown,
            not_shown: demands.none_of,
        })
    }

    pub fn is_kept_by(&self, changed: &Maze, limits: &Limits) -> bool {
        // A wide grid stays wide, and one with no wall gets none.
        let outline = |maze: &Maze| {
            let has_wall = maze.find(Cell::Wall).next().is_some();
            (maze.rows().cmp(&maze.cols()), has_wall)
        };
        if outline(changed) != outline(&self.maze) || !limits.admit(changed) {
            return false;
        }
        let Ok(route) = solve(changed) else {
            return false;
        };
        let right = route.as_ref().map(Route::moves);
        let shows = |flaw: &Flaw| flaw.shows_on(changed, limits, right);
        has_shape(self.skill, changed, route.as_ref(), limits)
            && presses(changed, route.as_ref()) == self.presses
            && self.shown.iter().all(shows)
            && !self.not_shown.iter().any(shows)
    }
}
