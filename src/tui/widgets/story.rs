//! A few lines of text, of which the least important give way when room is short.

use ratatui::layout::Rect;

use super::{Canvas, wrapped};
use crate::tui::geometry::{take_left, take_top};
use crate::words::Phrase;

struct Entry {
    /// Wrapped lines hang after it.
    lead: Phrase,
    text: Phrase,
    /// The highest gives way first.
    rank: u8,
}

#[derive(Default)]
pub(in crate::tui) struct Story(Vec<Entry>);

impl Entry {
    fn lines(&self, width: u16) -> Vec<Phrase> {
        wrapped(&self.text, width.saturating_sub(self.lead.width() as u16))
    }
}

impl Story {
    pub fn height(&self, width: u16) -> usize {
        self.0.iter().map(|entry| entry.lines(width).len()).sum()
    }

    pub fn add(&mut self, rank: u8, text: Phrase) {
        self.add_after(rank, Phrase::default(), text);
    }

    pub fn add_after(&mut self, rank: u8, lead: Phrase, text: Phrase) {
        self.0.push(Entry { lead, text, rank });
    }
}

impl Canvas<'_> {
    /// Takes the lines that it uses off the top of `area`, and returns whether all was told.
    pub fn story(&mut self, area: &mut Rect, story: Story) -> bool {
        let count = story.0.len();
        let mut by_rank: Vec<usize> = (0..count).collect();
        by_rank.sort_by_key(|&index| story.0[index].rank);
        let mut kept = Vec::new();
        let mut room = usize::from(area.height);
        for index in by_rank {
            let lines = story.0[index].lines(area.width);
            if lines.len() <= room {
                room -= lines.len();
                kept.push((index, lines));
            }
        }
        kept.sort_by_key(|(index, _)| *index);

        let is_all_told = kept.len() == count;
        for (index, lines) in kept {
            let mut text = take_top(area, lines.len() as u16);
            let lead = &story.0[index].lead;
            self.phrase(&mut take_left(&mut text, lead.width() as u16), lead);
            self.lines(&mut text, lines);
        }
        is_all_told
    }
}
