//! Which keys can stand in for one another.
//!
//! A choice is a smallest set of keys of which a route needs at least one. A needed key is a
//! choice of one, and a key that is in no choice is never needed.
//!
//! To find them all, take a set of keys that is just enough. Every choice has a key in that set,
//! so leave out each of those in turn, and go on until what is left out shuts the way.

use rustc_hash::{FxHashMap, FxHashSet};

use super::winnable::Outcome;
use crate::maze::KeySet;
use crate::search::SolveError;

pub(super) struct Choices {
    pub sets: Vec<KeySet>,
    /// Otherwise the tests ran out, and more keys may be in a choice.
    pub is_complete: bool,
    /// The keys that may or may not be needed.
    pub undecided: KeySet,
}

/// The maze must be won with no key left out. `outcome_without` is asked about at most
/// `most_tests` sets, and then about a few for each key.
pub(super) fn find(
    keys: KeySet,
    most_tests: usize,
    mut outcome_without: impl FnMut(KeySet) -> Result<Outcome, SolveError>,
) -> Result<Choices, SolveError> {
    let mut known = FxHashMap::from_iter([(KeySet::default(), Outcome::Wins)]);
    let mut test = |left_out: KeySet| -> Result<(Outcome, usize), SolveError> {
        let outcome = match known.get(&left_out) {
            Some(&outcome) => outcome,
            None => outcome_without(left_out)?,
        };
        known.insert(left_out, outcome);
        Ok((outcome, known.len()))
    };

    let mut choices = Choices {
        sets: Vec::new(),
        is_complete: false,
        undecided: KeySet::default(),
    };
    let mut optional = KeySet::default();
    for letter in keys.letters() {
        match test(KeySet::of(letter))?.0 {
            Outcome::Wins => optional = optional.with(letter),
            Outcome::Loses => choices.sets.push(KeySet::of(letter)),
            Outcome::Undecided => choices.undecided = choices.undecided.with(letter),
        }
    }

    // Smaller sets come first, so each one that shuts the way is a smallest one.
    let mut level = vec![KeySet::default()];
    while !level.is_empty() {
        let mut next = FxHashSet::default();
        for left_out in level {
            if choices.sets.iter().any(|set| set.is_within(left_out)) {
                continue;
            }
            let (outcome, tests) = test(left_out)?;
            match outcome {
                Outcome::Wins => {}
                Outcome::Loses => {
                    choices.sets.push(left_out);
                    continue;
                }
                Outcome::Undecided => return Ok(choices),
            }
            if test(optional)?.0 == Outcome::Wins {
                break;
            }
            if tests > most_tests {
                return Ok(choices);
            }
            let mut spare = left_out;
            for letter in optional.without(left_out).letters() {
                // A key kept for want of an answer only makes more sets to try.
                if test(spare.with(letter))?.0 == Outcome::Wins {
                    spare = spare.with(letter);
                } else {
                    next.insert(left_out.with(letter));
                }
            }
        }
        level = next.into_iter().collect();
        level.sort_by_key(|set| set.bits());
    }
    choices.is_complete = choices.undecided.is_empty();
    Ok(choices)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_with_no_answer_is_never_taken_for_one() {
        let [a, b, both] = [1, 2, 3].map(KeySet::from_bits);
        for (too_hard, undecided) in [(a, a), (b, b), (both, KeySet::default())] {
            let outcome = |left_out: KeySet| {
                Ok(if too_hard.is_within(left_out) {
                    Outcome::Undecided
                } else {
                    Outcome::Wins
                })
            };
            let choices = find(both, 100, outcome).unwrap();
            assert!(choices.sets.is_empty() && !choices.is_complete);
            assert_eq!(choices.undecided, undecided);
        }
    }
}
