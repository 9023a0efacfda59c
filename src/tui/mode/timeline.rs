//! What Search and Route share: a step, playback, and a pointer.

use std::time::{Duration, Instant};

use super::Remark;
use crate::maze::{Maze, Position};
use crate::tui::input::{Command, Travel};

const SLOWEST: u32 = 1;
const FASTEST: u32 = 1 << 20;
const SHORTEST_FRAME: Duration = Duration::from_millis(25);

pub(in crate::tui) struct Timeline {
    pub step: usize,
    /// Steps a second.
    pub speed: u32,
    /// While playing: when the present step was due.
    playing: Option<Instant>,
    /// The cell chosen by a key or a click.
    pub pointer: Option<Position>,
    /// The cell under the mouse.
    pub hover: Option<Position>,
    /// The user has moved the view, so it no longer follows the walker.
    pub is_panned: bool,
    /// What was asked for while the search was still running.
    pub waiting: Vec<Command>,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            step: 0,
            speed: 8,
            playing: None,
            pointer: None,
            hover: None,
            is_panned: false,
            waiting: Vec::new(),
        }
    }
}

impl Timeline {
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn pointed_at(&self) -> Option<Position> {
        self.pointer.or(self.hover)
    }

    /// Goes to `step` and pauses. With no step to go to, says so.
    pub fn seek(&mut self, step: Option<usize>, total: usize, otherwise: &str) -> Remark {
        self.playing = None;
        self.step = step.unwrap_or(self.step).min(total);
        step.is_none().then(|| otherwise.into())
    }

    /// The commands that mean the same on any timeline. `walker` is where pointing starts.
    pub fn travel(
        &mut self,
        command: Travel,
        total: usize,
        maze: &Maze,
        walker: Position,
    ) -> Remark {
        match command {
            Travel::To(step) => return self.seek(Some(step), total, ""),
            Travel::Step(true) | Travel::Distance(true) => {
                return self.seek(Some(self.step + 1), total, "");
            }
            Travel::Step(false) | Travel::Distance(false) => {
                return self.seek(Some(self.step.saturating_sub(1)), total, "");
            }
            Travel::PlayPause if self.is_playing() => self.playing = None,
            Travel::PlayPause => {
                self.step = if self.step == total { 0 } else { self.step };
                self.playing = Some(Instant::now());
            }
            Travel::Speed(is_faster) => {
                self.speed = if is_faster {
                    self.speed * 2
                } else {
                    self.speed / 2
                }
                .clamp(SLOWEST, FASTEST);
                self.playing = self.playing.map(|_| Instant::now());
                return Some(format!("{} steps a second", self.speed));
            }
            Travel::Point(step) => {
                let from = self.pointed_at().unwrap_or(walker);
                self.pointer = Some(maze.neighbour(from, step).unwrap_or(from));
            }
            Travel::Follow => (self.pointer, self.hover, self.is_panned) = (None, None, false),
            Travel::Event(_) | Travel::Visit(_) | Travel::Layer(_) => {}
        }
        None
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / self.speed
    }

    pub fn advance(&mut self, now: Instant, total: usize) {
        let Some(since) = self.playing else { return };
        let due =
            (now.saturating_duration_since(since).as_nanos() / self.interval().as_nanos()) as u32;
        self.step = (self.step + due as usize).min(total);
        self.playing = (self.step < total).then(|| since + self.interval() * due);
    }

    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        self.playing.map(|since| {
            (since + self.interval())
                .saturating_duration_since(now)
                .max(SHORTEST_FRAME)
        })
    }
}
