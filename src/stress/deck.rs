//! All the cases of one seed, made when first needed and shared by every solution.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::case::Case;
use super::cases;
use super::worst::Strain;
use crate::format::Format;
use crate::generate::{Limits, Random};

/// Later cases are made anew for each solution, so that a huge count does not fill the memory.
const MOST_KEPT: usize = 2000;

/// Where a case comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The user's own, by its index.
    Given(usize),
    /// Counted from 1.
    Drawn(usize),
    Worst(Strain),
}

#[derive(Clone)]
pub(crate) struct Card {
    pub origin: Origin,
    pub case: Arc<Case>,
    /// As it was once the case was made. Shrinking goes on from there.
    pub(super) random: Random,
}

/// Whether the full-size worst cases follow the drawn ones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    Quick,
    Full,
}

pub(crate) struct Deck {
    pub seed: u64,
    /// How many cases are drawn.
    pub count: usize,
    pub(super) limits: Limits,
    depth: Depth,
    given: Vec<Arc<Case>>,
    drawn: Mutex<Vec<Card>>,
    worst: OnceLock<Vec<Card>>,
}

impl Deck {
    pub fn new(format: Format, seed: u64, count: usize, depth: Depth, given: Vec<Case>) -> Self {
        Self {
            seed,
            count,
            limits: Limits::of(format),
            depth,
            given: given.into_iter().map(Arc::new).collect(),
            drawn: Mutex::default(),
            worst: OnceLock::new(),
        }
    }

    pub fn format(&self) -> Format {
        self.limits.format
    }

    pub fn given(&self) -> impl Iterator<Item = Card> {
        let cases = self.given.iter().enumerate();
        cases.map(|(index, case)| self.card(Origin::Given(index), Arc::clone(case)))
    }

    pub fn drawn(&self) -> impl Iterator<Item = Card> + Send {
        let mut random = Random::new(self.seed);
        (0..self.count).map(move |index| {
            let mut kept = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(card) = kept.get(index) {
                random = card.random.clone();
                return card.clone();
            }
            let card = Card {
                origin: Origin::Drawn(index + 1),
                case: Arc::new(cases::nth(index, &self.limits, &mut random)),
                random: random.clone(),
            };
            if index < MOST_KEPT {
                kept.push(card.clone());
            }
            card
        })
    }

    pub fn worst(&self) -> &[Card] {
        if self.depth == Depth::Quick {
            return &[];
        }
        self.worst.get_or_init(|| {
            let card = |strain: Strain| {
                let case = strain.case(&self.limits, *self.limits.sides.end())?;
                Some(self.card(Origin::Worst(strain), Arc::new(case)))
            };
            Strain::ALL.into_iter().filter_map(card).collect()
        })
    }

    fn card(&self, origin: Origin, case: Arc<Case>) -> Card {
        Card {
            origin,
            case,
            random: Random::new(self.seed),
        }
    }
}
