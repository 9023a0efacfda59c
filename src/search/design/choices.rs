//! Which keys can stand in for one another.
//!
//! A choice is a smallest set of keys of which a route needs at least one. A needed key is a
//! choice of one, and a key that is in no choice is never needed.
//!
//! To find them all, take a set of keys that is just enough. Every choice has a key in that set,
//! so leave out each of those in turn, and go on until what is left out shuts the way.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::maze::KeySet;
use crate::search::SolveError;

pub(super) struct Choices {
    pub sets: Vec<KeySet>,
    /// Otherwise the tests ran out, and more keys may be in a choice.
    pub is_complete: bool,
}

/// `wins_without` must hold for no keys. It is asked about at most `most_tests` sets, and then
/// about a few for each key.
pub(super) fn find(
    keys: KeySet,
    most_tests: usize,
    mut wins_without: impl FnMut(KeySet) -> Result<bool, SolveError>,
) -> Result<Choices, SolveError> {
    let mut known = FxHashMap::default();
    let mut test = |left_out: KeySet| -> Result<(bool, usize), SolveError> {
        let wins = match known.get(&left_out) {
            Some(&wins) => wins,
            None => wins_without(left_out)?,
        };
        known.insert(left_out, wins);
        Ok((wins, known.len()))
    };

    let mut sets = Vec::new();
    let mut optional = KeySet::default();
    for letter in keys.letters() {
        if test(KeySet::of(letter))?.0 {
            optional = optional.with(letter);
        } else {
            sets.push(KeySet::of(letter));
        }
    }

    // Smaller sets come first, so each one that shuts the way is a smallest one.
    let mut level = vec![KeySet::default()];
    while !level.is_empty() {
        let mut next = FxHashSet::default();
        for left_out in level {
            if sets
                .iter()
                .any(|set| set.without(left_out) == KeySet::default())
            {
                continue;
            }
            let (wins, tests) = test(left_out)?;
            if !wins {
                sets.push(left_out);
                continue;
            }
            if test(optional)?.0 {
                break;
            }
            if tests > most_tests {
                return Ok(Choices {
                    sets,
                    is_complete: false,
                });
            }
            let mut spare = left_out;
            for letter in optional.without(left_out).letters() {
                if test(spare.with(letter))?.0 {
                    spare = spare.with(letter);
                } else {
                    next.insert(left_out.with(letter));
                }
            }
        }
        level = next.into_iter().collect();
        level.sort_by_key(|set| set.bits());
    }
    Ok(Choices {
        sets,
        is_complete: true,
    })
}
