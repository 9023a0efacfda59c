//! A route, leg by leg.

use super::Sum;
use crate::maze::{Effect, Inventory, Letter};
use crate::search::{Leg, Route};

/// One leg, with all that is shown beside it.
#[derive(Clone, Debug)]
pub(crate) struct Stage {
    /// From 1.
    pub number: usize,
    pub leg: Leg,
    /// The key that it fetches.
    pub hue: Option<Letter>,
    /// What is carried when it starts.
    pub held: Inventory,
    /// The doors that it goes through, each once.
    pub doors: Vec<Letter>,
    pub breaks: u16,
    pub jumps: u16,
}

impl Stage {
    pub fn moves(&self) -> usize {
        self.leg.to - self.leg.from
    }

    /// The arithmetic at its end.
    pub fn sum(&self) -> Option<Sum> {
        Sum::of_effect(self.held, self.leg.pickup?)
    }
}

pub(crate) fn stages(route: &Route) -> Vec<Stage> {
    let mut milestones = route.milestones().iter().peekable();
    let mut stages = Vec::new();
    for (index, &leg) in route.legs().iter().enumerate() {
        let mut doors = Vec::new();
        while let Some(milestone) = milestones.next_if(|milestone| milestone.moves <= leg.to) {
            if let Effect::Opened(letter) = milestone.effect
                && !doors.contains(&letter)
            {
                doors.push(letter);
            }
        }
        let held = route.state(leg.from).held;
        stages.push(Stage {
            number: index + 1,
            leg,
            hue: leg.pickup.and_then(hue_of),
            held,
            doors,
            breaks: held.breaks - leg.end.held.breaks,
            jumps: (held.jumps - leg.end.held.jumps).into(),
        });
    }
    stages
}

/// The key that a move is about.
pub(crate) fn hue_of(effect: Effect) -> Option<Letter> {
    match effect {
        Effect::Opened(letter) | Effect::TookKey(letter) => Some(letter),
        Effect::Nothing
        | Effect::TookItem(_)
        | Effect::BrokeWall
        | Effect::TookCoin(_)
        | Effect::PaidGate(_)
        | Effect::Switched => None,
    }
}
