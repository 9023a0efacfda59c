//! Keeps the generated mazes of a worksheet from sharing one answer to the mask question.

use crate::editor::relettered;
use crate::format::Format;
use crate::generate::{Limits, Random, Request};
use crate::maze::{KeySet, Letter, Maze};
use crate::mistakes::outcome;
use crate::search::{Control, Trace};

/// The masks of the page are this wide anyway.
const LETTERS: usize = 6;
const TRIES: usize = 24;
const SEARCH_MIB: usize = 64;

/// The keys and the items after each pickup.
type Masks = Vec<(u32, u32)>;

#[derive(Default)]
pub(crate) struct Variety {
    answers: Vec<Masks>,
}

impl Variety {
    /// The same maze, with the letters whose answer the page has had least often.
    pub fn relettered(&self, maze: Maze, request: &Request) -> Maze {
        let masks = masks_of(&maze);
        let uses = |letters: &[Letter]| {
            let renamed = |&(keys, items): &(u32, u32)| {
                (renamed(KeySet::from_bits(keys), letters).bits(), items)
            };
            let answer: Masks = masks.iter().map(renamed).collect();
            self.answers.iter().filter(|&it| *it == answer).count()
        };
        let needed = maze
            .letters_in_use()
            .letters()
            .last()
            .map_or(0, |it| it.index() + 1);
        let mut random = Random::new(request.seed);
        let mut fewest = self.answers.iter().filter(|&it| *it == masks).count();
        let mut best = maze.clone();
        // Some judges allow only the first letters, so every other try keeps to those.
        for count in [needed.max(LETTERS), needed]
            .into_iter()
            .cycle()
            .take(TRIES)
        {
            let mut pool: Vec<Letter> = Letter::all().take(count).collect();
            let mut letters: Vec<Letter> =
                (0..needed).filter_map(|_| random.take(&mut pool)).collect();
            if request.order.is_shuffled {
                // The route then still takes them out of order.
                letters.sort();
            }
            let other = relettered(&maze, |old| letters[old.index()]);
            if uses(&letters) < fewest && keeps_promises(&maze, &other, request) {
                (fewest, best) = (uses(&letters), other);
            }
        }
        best
    }

    /// Whether every maze so far has this one's answer, and it has one.
    pub fn is_more_of_the_same(&self, maze: &Maze) -> bool {
        let masks = masks_of(maze);
        !masks.is_empty() && !self.answers.is_empty() && self.answers.iter().all(|it| *it == masks)
    }

    pub fn add(&mut self, maze: &Maze) {
        self.answers.push(masks_of(maze));
    }
}

/// Empty if the search is too long, which is reported when the exercise is made.
fn masks_of(maze: &Maze) -> Masks {
    let trace = Trace::record_whole(maze, &Control::new(SEARCH_MIB)).ok();
    let route = trace.and_then(|it| it.route(maze));
    let legs = route.iter().flat_map(|it| it.legs());
    let pickups = legs.filter(|leg| leg.pickup.is_some());
    pickups
        .map(|leg| (leg.end.keys().bits(), leg.end.items()))
        .collect()
}

/// `letters` has the new letter for `a`, for `b` and so on.
fn renamed(keys: KeySet, letters: &[Letter]) -> KeySet {
    keys.letters()
        .map(|it| letters[it.index()])
        .fold(KeySet::default(), KeySet::with)
}

/// The judge's limits hold, and a trap works as it did.
fn keeps_promises(maze: &Maze, other: &Maze, request: &Request) -> bool {
    let format = request.format;
    let is_trap_kept = request.order.trap.is_none_or(|trap| {
        let reply = |maze| outcome(maze, format, trap, &Control::new(SEARCH_MIB)).ok();
        reply(maze)
            .zip(reply(other))
            .is_some_and(|(one, other)| one.verdict == other.verdict)
    });
    (format == Format::Native || Limits::of(format).admit(other)) && is_trap_kept
}
