//! What the searches and Route share: a step, playback, and a pointer.

use std::time::{Duration, Instant};

use crate::maze::Position;
use crate::tui::action::{Action, Direction};
use crate::tui::widgets::Playhead;
use crate::words::say;

const SLOWEST: u32 = 1;
const FASTEST: u32 = 1 << 20;
const SHORTEST_FRAME: Duration = Duration::from_millis(25);

/// A kind of step that a key skips to.
#[derive(Clone, Copy)]
pub(in crate::tui) enum Stop {
    /// The first at another distance from the start.
    Distance,
    Event,
    Visit(Position),
}

pub(in crate::tui) struct Timeline {
    pub step: usize,
    /// In a search: the index of the running line of code. `None` shows the whole step.
    pub line: Option<usize>,
    /// In a search: how far the user has scrolled the code from where this step puts it.
    pub code_scroll: isize,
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
    pub waiting: Vec<Action>,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            step: 0,
            line: None,
            code_scroll: 0,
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
    pub fn at(step: usize) -> Self {
        Self {
            step,
            ..Self::default()
        }
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn pointed_at(&self) -> Option<Position> {
        self.pointer.or(self.hover)
    }

    pub fn progress(&self, total: usize) -> Playhead {
        Playhead {
            total,
            step: self.step,
            speed: self.speed,
            is_playing: self.is_playing(),
        }
    }

    pub fn pause(&mut self) {
        self.playing = None;
    }

    /// Goes to the whole of `step`, and pauses.
    pub fn seek(&mut self, step: usize, total: usize) {
        self.pause();
        self.step = step.min(total);
        self.line = None;
        self.code_scroll = 0;
    }

    /// Playing from the last step starts again.
    pub fn play_or_pause(&mut self, total: usize) {
        let starts = !self.is_playing();
        let starts_again = starts && self.step == total;
        self.seek(if starts_again { 0 } else { self.step }, total);
        self.playing = starts.then(Instant::now);
    }

    pub fn follow_walker(&mut self) {
        self.pointer = None;
        self.hover = None;
        self.is_panned = false;
    }

    /// Halves or doubles it, and returns what to tell the user.
    pub fn change_speed(&mut self, way: Direction) -> String {
        let speed = match way {
            Direction::Back => self.speed / 2,
            Direction::Forward => self.speed * 2,
        };
        self.speed = speed.clamp(SLOWEST, FASTEST);
        if self.is_playing() {
            self.playing = Some(Instant::now());
        }
        say!("playback-speed-set", count = self.speed as usize)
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
