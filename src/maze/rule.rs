//! What a move does, where the walker starts and when it has won.

use super::{Cell, Goal, Inventory, Letter, Maze, Missing, Position, State};

/// One step or one knight's jump, as (rows down, columns right).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move(i8, i8);

impl Move {
    pub const UP: Self = Self(-1, 0);
    pub const DOWN: Self = Self(1, 0);
    pub const LEFT: Self = Self(0, -1);
    pub const RIGHT: Self = Self(0, 1);
    pub const STEPS: [Self; 4] = [Self::UP, Self::DOWN, Self::LEFT, Self::RIGHT];
    /// In the reading order of where they land.
    pub const JUMPS: [Self; 8] = [
        Self(-2, -1),
        Self(-2, 1),
        Self(-1, -2),
        Self(-1, 2),
        Self(1, -2),
        Self(1, 2),
        Self(2, -1),
        Self(2, 1),
    ];

    /// The moves to try with `held`, in the order that the search tries them.
    pub fn all(held: Inventory) -> impl Iterator<Item = Self> {
        let jumps = if held.jumps > 0 { Self::JUMPS.len() } else { 0 };
        Self::STEPS
            .into_iter()
            .chain(Self::JUMPS.into_iter().take(jumps))
    }

    pub fn between(from: Position, to: Position) -> Option<Self> {
        let (down, right) = from.offset_to(to);
        // A step is 1 long and a jump is the root of 5; no other move on a grid is either.
        matches!(down * down + right * right, 1 | 5).then_some(Self(down as i8, right as i8))
    }

    pub fn offset(self) -> (isize, isize) {
        (self.0.into(), self.1.into())
    }

    pub fn is_jump(self) -> bool {
        self.0 != 0 && self.1 != 0
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocked {
    Outside,
    Wall,
    Locked(Letter),
    NoJumpsLeft,
    /// A shut gate, and an empty purse.
    NoCoin,
    Barrier,
}

/// What the cell entered did to the walker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Nothing,
    Opened(Letter),
    TookKey(Letter),
    TookItem(usize),
    BrokeWall,
    TookCoin(usize),
    PaidGate(usize),
    Switched,
}

impl Effect {
    /// Whether it changes a mask, and so ends a leg of a route.
    pub fn changes_mask(self) -> bool {
        match self {
            Self::TookKey(_)
            | Self::TookItem(_)
            | Self::TookCoin(_)
            | Self::PaidGate(_)
            | Self::Switched => true,
            Self::Nothing | Self::Opened(_) | Self::BrokeWall => false,
        }
    }
}

impl Maze {
    /// The walker before its first move, in a maze that can be solved.
    pub(crate) fn initial_state(&self) -> Result<State, Missing> {
        let lacks_exit = self.goal() == Goal::Exit
            && self.implied_goal() != Goal::Exit
            && !self.has_walled_exit();
        match (self.first_state(), lacks_exit) {
            (Some(start), false) => Ok(start),
            (Some(_), true) => Err(Missing::Exit),
            (None, false) => Err(Missing::Start),
            (None, true) => Err(Missing::Both),
        }
    }

    /// The same, even in a draft with no exit.
    pub(crate) fn first_state(&self) -> Option<State> {
        let held = Inventory {
            breaks: self.settings.breaks,
            jumps: self.settings.jumps as u8,
            ..Inventory::default()
        };
        self.start().map(|at| State { at, held })
    }

    /// Where a move lands, if that is on the grid.
    pub(crate) fn neighbour(&self, at: Position, step: Move) -> Option<Position> {
        at.offset(step.offset()).filter(|&to| self.contains(to))
    }

    /// The cells one step away.
    pub(crate) fn around(&self, at: Position) -> impl Iterator<Item = Position> {
        Move::STEPS
            .into_iter()
            .filter_map(move |step| self.neighbour(at, step))
    }

    /// Whether the cell is off the edge rows and columns.
    pub(crate) fn is_inner(&self, at: Position) -> bool {
        self.around(at).count() == Move::STEPS.len()
    }

    /// The one move rule.
    #[inline(always)]
    pub(crate) fn attempt(&self, from: State, step: Move) -> Result<(State, Effect), Blocked> {
        let mut held = from.held;
        if step.is_jump() {
            held.jumps = held.jumps.checked_sub(1).ok_or(Blocked::NoJumpsLeft)?;
        }
        let at = self.neighbour(from.at, step).ok_or(Blocked::Outside)?;
        if step.is_jump() && self.cell(at) == Cell::Wall {
            return Err(Blocked::Wall);
        }
        let (held, effect) = self.enter(at, held)?;
        Ok((State { at, held }, effect))
    }

    /// The move to `to`, if there is one and the rule allows it.
    pub(crate) fn move_to(&self, from: State, to: Position) -> Option<(State, Effect)> {
        self.attempt(from, Move::between(from.at, to)?).ok()
    }

    /// Where the rule stops a walk through `cells`, which follow `from`. `None` if it is legal.
    pub(crate) fn first_obstacle(
        &self,
        from: State,
        cells: impl IntoIterator<Item = Position>,
    ) -> Option<Position> {
        let go = |state, to| self.move_to(state, to).map(|(next, _)| next).ok_or(to);
        cells.into_iter().try_fold(from, go).err()
    }

    /// The moves that the rule allows, and where each leads.
    pub(crate) fn successors(&self, from: State) -> impl Iterator<Item = (Move, State)> {
        Move::all(from.held).filter_map(move |step| {
            let (next, _) = self.attempt(from, step).ok()?;
            Some((step, next))
        })
    }

    /// The half of the rule that depends on the cell entered.
    #[inline(always)]
    pub(crate) fn enter(
        &self,
        at: Position,
        mut held: Inventory,
    ) -> Result<(Inventory, Effect), Blocked> {
        let effect = match self.cell(at) {
            Cell::Wall if held.breaks == 0 => return Err(Blocked::Wall),
            Cell::Wall => {
                held.breaks -= 1;
                Effect::BrokeWall
            }
            Cell::Door(letter) if held.keys.has(letter) => Effect::Opened(letter),
            Cell::Door(letter) => return Err(Blocked::Locked(letter)),
            Cell::Key(letter) if !held.keys.has(letter) => {
                held.keys = held.keys.with(letter);
                Effect::TookKey(letter)
            }
            Cell::Item if !held.items.has(self.number(at)) => {
                held.items = held.items.with(self.number(at));
                Effect::TookItem(self.number(at))
            }
            Cell::Coin if held.coins >> self.number(at) & 1 == 0 => {
                held.coins |= 1 << self.number(at);
                Effect::TookCoin(self.number(at))
            }
            Cell::Gate if held.gates >> self.number(at) & 1 == 1 => Effect::Nothing,
            Cell::Gate if held.purse() == 0 => return Err(Blocked::NoCoin),
            Cell::Gate => {
                held.gates |= 1 << self.number(at);
                Effect::PaidGate(self.number(at))
            }
            Cell::Switch => {
                held.is_switched ^= true;
                Effect::Switched
            }
            Cell::ShutBarrier if !held.is_switched => return Err(Blocked::Barrier),
            Cell::OpenBarrier if held.is_switched => return Err(Blocked::Barrier),
            Cell::Key(_)
            | Cell::Item
            | Cell::Coin
            | Cell::ShutBarrier
            | Cell::OpenBarrier
            | Cell::Floor
            | Cell::Start
            | Cell::Exit
            | Cell::StartOnExit => Effect::Nothing,
        };
        Ok((held, effect))
    }

    /// The test for a winning state, with the maze's totals worked out once.
    pub(crate) fn goal_test(&self) -> impl Fn(State) -> bool {
        let all = self.everything();
        let goal = self.goal();
        move |state| {
            state.held.items == all.items
                && match goal {
                    Goal::Exit => self.cell(state.at).is_exit(),
                    Goal::Collect => state.held.keys == all.keys,
                }
        }
    }
}

/// A rule that only some mazes have. Each fast search names those that it is exact for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Rule {
    Keys,
    Items,
    Breaks,
    Jumps,
    Coins,
    Switches,
}

impl Rule {
    /// The cells that belong to it, letters apart.
    pub fn cells(self) -> &'static [Cell] {
        match self {
            Self::Keys | Self::Breaks | Self::Jumps => &[],
            Self::Items => &[Cell::Item],
            Self::Coins => &[Cell::Coin, Cell::Gate],
            Self::Switches => &[Cell::Switch, Cell::ShutBarrier, Cell::OpenBarrier],
        }
    }
}

impl Maze {
    pub(crate) fn has_rule(&self, rule: Rule) -> bool {
        let all = self.everything();
        match rule {
            Rule::Keys => !all.keys.is_empty(),
            Rule::Breaks => all.breaks > 0,
            Rule::Jumps => all.jumps > 0,
            Rule::Items | Rule::Coins | Rule::Switches => {
                rule.cells().iter().any(|&cell| self.count(cell) > 0)
            }
        }
    }

    /// Whether it has coins or switches: the rules under which a step can be a wrong choice.
    pub(crate) fn has_choices(&self) -> bool {
        self.has_rule(Rule::Coins) || self.has_rule(Rule::Switches)
    }
}
