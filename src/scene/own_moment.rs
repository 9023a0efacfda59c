//! One point of someone's own search. It shows the program's numbers, and works none out.

use super::moment::LONGEST_PATH;
use super::own_run::OwnRun;
use super::{Board, Event, Mark, Shade, Stroke, Weight};
use crate::maze::{Cell, Maze, Move, Position};
use crate::mistakes::watch::Entry;

/// The program's own number for a mask or a count. Entries that have none share one layer.
pub(crate) type OwnLayer = Option<i64>;

#[derive(Clone, Copy)]
pub(crate) struct OwnMoment<'a> {
    pub maze: &'a Maze,
    pub run: &'a OwnRun,
    pub step: usize,
    /// How many pushes the whole run has made so far.
    pub pushed: usize,
}

impl<'a> OwnMoment<'a> {
    /// What was popped last, or the first push until something is.
    pub fn focus(&self) -> Option<&'a Entry> {
        self.run.pop(self.step).or(self.pushes().next())
    }

    /// `None` off the grid.
    pub fn cell_of(&self, place: (i64, i64)) -> Option<Position> {
        let at = Position::new(place.0.try_into().ok()?, place.1.try_into().ok()?);
        self.maze.contains(at).then_some(at)
    }

    /// Those that this step has made so far.
    pub fn pushes(&self) -> impl ExactSizeIterator<Item = &'a Entry> + use<'a> {
        let run = self.run;
        (run.pushes_of(self.step).start..self.pushed).map(move |index| run.push(index))
    }

    /// In the order in which they were pushed. Those of this step are the last.
    pub fn queue(&self) -> Vec<&'a Entry> {
        let is_waiting = |&index: &usize| {
            let popped_at = self.run.pushes[index].popped_at;
            popped_at.is_none_or(|step| step > self.step)
        };
        let waiting = (0..self.pushed).filter(is_waiting);
        waiting.map(|index| self.run.push(index)).collect()
    }

    fn pops(&self) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let steps = &self.run.watched.steps[..self.step];
        steps.iter().map(|step| &step.pop)
    }

    /// One entry of each layer that has been reached, by the layer's number.
    pub fn layers(&self) -> Vec<&'a Entry> {
        let mut layers: Vec<&Entry> = self.pops().chain(self.queue()).collect();
        layers.sort_by_key(|entry| entry.carried);
        layers.dedup_by_key(|entry| entry.carried);
        layers
    }

    pub fn shade(&self, board: &mut Board, layer: OwnLayer) {
        let popped = self.pops().map(|entry| (entry, Shade::Visited));
        let queued = self.queue().into_iter().map(|entry| (entry, Shade::Queued));
        let last = self.run.pop(self.step).map(|entry| (entry, Shade::Walker));
        for (entry, shade) in popped.chain(queued).chain(last) {
            let Some(at) = self.cell_of(entry.place).filter(|_| entry.carried == layer) else {
                continue;
            };
            board.shade(at, shade);
            if let Some(square) = board.square(at) {
                square.distance = entry.distance.and_then(|it| it.try_into().ok());
            }
        }
        let pushed = self.pushes().filter_map(|entry| self.cell_of(entry.place));
        board.mark(pushed, Mark::Pushed);
    }

    /// The pops that led to this one: heavy in `layer`, and faint elsewhere.
    pub fn add_path(&self, board: &mut Board, layer: OwnLayer) {
        let steps = std::iter::successors(Some(self.step), |&step| self.run.parent(step));
        let path: Vec<&Entry> = steps
            .map_while(|step| self.run.pop(step))
            .take(LONGEST_PATH)
            .collect();
        for (to, from) in path.iter().zip(path.iter().skip(1)) {
            let weight = if from.carried == layer {
                Weight::Heavy
            } else {
                Weight::Faint
            };
            if let (Some(from), Some(to)) = (self.cell_of(from.place), self.cell_of(to.place))
                && Move::between(from, to).is_some()
            {
                board.join(from, to, Stroke::new(weight, None));
            }
        }
    }
}

/// The steps worth stopping at: each that is the first to push some mask or count.
pub(crate) fn own_events(maze: &Maze, run: &OwnRun) -> Vec<Event> {
    let mut reached = rustc_hash::FxHashSet::default();
    let mut events = Vec::new();
    for (index, push) in run.pushes.iter().enumerate() {
        let entry = run.push(index);
        if reached.insert(entry.carried) && push.step > 0 {
            let at = entry.position().filter(|&at| maze.contains(at));
            events.push(Event {
                step: push.step,
                cell: at.map_or(Cell::Floor, |at| maze.cell(at)),
            });
        }
    }
    events
}
