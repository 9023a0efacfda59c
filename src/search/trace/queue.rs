//! When each state entered the queue and left it.

use std::ops::Range;

use super::Trace;

impl Trace {
    /// How many states have been pushed when `step` ends.
    pub(crate) fn pushed(&self, step: usize) -> usize {
        1 + self.nodes[1..].partition_point(|node| self.leave_step(node.parent as usize) <= step)
    }

    /// The indices of the states that `step` pushes.
    pub(crate) fn pushes(&self, step: usize) -> Range<usize> {
        step.checked_sub(1).map_or(0, |before| self.pushed(before))..self.pushed(step)
    }

    pub(crate) fn push_step(&self, index: usize) -> usize {
        if index == 0 {
            0
        } else {
            self.leave_step(self.nodes[index].parent as usize)
        }
    }

    /// The step that pops a state or throws it away. It is past the last if none does.
    pub(crate) fn leave_step(&self, index: usize) -> usize {
        match &self.history {
            None => index + 1,
            Some(history) => history.left[index] as usize,
        }
    }

    pub(crate) fn pop_step(&self, index: usize) -> Option<usize> {
        Some(self.leave_step(index))
            .filter(|&step| step <= self.steps() && self.popped_index(step) == index)
    }

    /// The start's, at step 0.
    pub(super) fn popped_index(&self, step: usize) -> usize {
        match &self.history {
            Some(history) if step > 0 => history.popped[step - 1] as usize,
            Some(_) | None => step.saturating_sub(1),
        }
    }

    pub(crate) fn queue_length(&self, step: usize) -> usize {
        match &self.history {
            None => self.pushed(step) - step,
            Some(history) => history.lengths[step] as usize,
        }
    }

    /// The index of the state at a place in the queue after `step`, from the oldest.
    pub(crate) fn queued(&self, step: usize, place: usize) -> usize {
        let Some(history) = &self.history else {
            return step + place;
        };
        let pushed = self.pushed(step);
        if !history.is_stack {
            return pushed - self.queue_length(step) + place;
        }
        let ever_there = &history.by_height[place];
        ever_there[ever_there.partition_point(|&index| (index as usize) < pushed) - 1] as usize
    }

    /// How many states `step` throws out of the queue.
    pub(crate) fn discarded(&self, step: usize) -> usize {
        step.checked_sub(1).map_or(0, |before| {
            self.queue_length(before) + self.pushes(step).len() - 1 - self.queue_length(step)
        })
    }

    pub(crate) fn distance(&self, index: usize) -> usize {
        match &self.history {
            Some(history) => history.distances[index] as usize,
            None => {
                self.level_starts
                    .partition_point(|&first| first as usize <= index)
                    - 1
            }
        }
    }

    /// The step that pops the first state at `distance`, if the search got that far.
    pub(crate) fn first_step_at(&self, distance: usize) -> Option<usize> {
        match &self.history {
            Some(history) => Some(*history.first_steps.get(distance)? as usize),
            None => self.pop_step(*self.level_starts.get(distance)? as usize),
        }
    }
}
