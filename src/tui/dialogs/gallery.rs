//! Choosing among the mazes of a text, or among the readings of one: a card for each.

use std::sync::Arc;
use std::time::Instant;

use crokey::key;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::browser::maze_caption;
use super::{FileAction, Intent, Offer, panel};
use crate::editor::Among;
use crate::format::Parsed;
use crate::maze::Missing;
use crate::search::{self, SolveError};
use crate::tui::action::Target;
use crate::tui::geometry::{inset, take_bottom, take_top};
use crate::tui::keymap::Key;
use crate::tui::session::AnswerView;
use crate::tui::task::Task;
use crate::tui::widgets::{Canvas, maze_preview};
use crate::words::say;

const WIDEST: u16 = 100;
/// The lines that a card's words may need.
const SHORTEST_CARD: usize = 6;
const TALLEST_CARD: usize = 12;
const NARROWEST_PICTURE: usize = 12;
/// Mazes further than this from the selected one are off the page, and are not solved yet.
const MOST_CARDS: usize = 8;
/// A maze that needs more is solved once it is open.
const MEMORY_MIB: usize = 64;

pub(in crate::tui) struct Gallery {
    offer: Offer,
    selected: usize,
    /// For each candidate, what its judge expects.
    answers: Vec<Option<Task<i64>>>,
    /// The most rows and the most columns of any candidate.
    largest: (usize, usize),
    answer_view: AnswerView,
}

/// How a window is shared among the cards.
struct CardLayout {
    room: Rect,
    /// With the empty line under it.
    card_height: usize,
    cards: usize,
}

impl Gallery {
    pub fn new(offer: Offer, answer_view: AnswerView) -> Self {
        let candidates = &offer.contents.candidates;
        let mut largest = (0, 0);
        for candidate in candidates.iter().flatten() {
            let maze = &candidate.parsed.maze;
            largest = (maze.rows().max(largest.0), maze.cols().max(largest.1));
        }
        Self {
            selected: offer.contents.first_sound(),
            answers: candidates.iter().map(|_| None).collect(),
            largest,
            offer,
            answer_view,
        }
    }

    fn count(&self) -> usize {
        self.answers.len()
    }

    /// The sound candidate nearest to the selected one that has no answer yet.
    fn next_to_solve(&self) -> Option<usize> {
        let first = self.selected.saturating_sub(MOST_CARDS);
        (first..self.count().min(self.selected + MOST_CARDS))
            .filter(|&index| self.offer.contents.sound(index).is_some())
            .filter(|&index| self.answers[index].as_ref().is_none_or(Task::is_running))
            .min_by_key(|index| index.abs_diff(self.selected))
    }

    pub fn is_busy(&self) -> bool {
        self.next_to_solve().is_some()
    }

    /// Solves one maze at a time.
    pub fn wait_until(&mut self, deadline: Instant) {
        while let Some(index) = self.next_to_solve() {
            for (other, answer) in self.answers.iter_mut().enumerate() {
                answer.take_if(|task| other != index && task.is_running());
            }
            let contents = Arc::clone(&self.offer.contents);
            let task = self.answers[index].get_or_insert_with(|| {
                Task::spawn(MEMORY_MIB, move |control| {
                    let parsed = &contents.sound(index).unwrap_or(contents.first()).parsed;
                    let route = search::solve_within(&parsed.maze, control)?;
                    Ok(parsed.format.answer(route.map(|route| route.moves())))
                })
            });
            task.wait_until(deadline);
            if task.is_running() {
                return;
            }
        }
    }

    fn take(&self, index: usize) -> Option<Intent> {
        self.offer.contents.sound(index)?;
        Some(Intent::File(FileAction::Take(self.offer.clone(), index)))
    }

    /// A list of mazes can be left without one, unless there is nothing else to show.
    fn can_cancel(&self) -> bool {
        self.offer.contents.among == Among::Mazes && !self.offer.is_at_start()
    }

    pub(super) fn press(&mut self, key: Key, window: Rect) -> Option<Intent> {
        match key {
            key!(enter) | key!(space) => return self.take(self.selected),
            key!(esc) | key!(ctrl - c) if self.can_cancel() => return Some(Intent::Dismiss),
            key!(esc) | key!(ctrl - c) => return self.take(self.offer.contents.first_sound()),
            _ => {}
        }
        let page = self.layout(window).cards;
        if let Some(index) = panel::moved(key, self.selected, self.count() - 1, page) {
            self.selected = index;
        }
        None
    }

    pub(super) fn click(&mut self, index: usize) -> Option<Intent> {
        self.selected = index;
        self.take(index)
    }

    fn layout(&self, window: Rect) -> CardLayout {
        // The border takes two lines, and the advice one.
        let lines = usize::from(window.height).saturating_sub(3);
        let wanted = self.largest.0.clamp(SHORTEST_CARD, TALLEST_CARD) + 1;
        let card_height = wanted.min(lines / 2).max(1);
        let cards = (lines / card_height).clamp(1, self.count().min(MOST_CARDS));
        let width = WIDEST.min(window.width.saturating_sub(2));
        CardLayout {
            room: panel::room(window, width, cards * card_height + 1),
            card_height,
            cards,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let layout = self.layout(window);
        let mut area = layout.room;
        let title = match self.offer.contents.among {
            Among::Mazes => say!("gallery-mazes", count = self.offer.contents.maze_count),
            Among::Readings => say!("gallery-readings", count = self.count()),
        };
        panel::draw(canvas, area, &title);
        let advice = if self.offer.contents.sound(self.selected).is_none() {
            say!("gallery-advice-faulty")
        } else if self.can_cancel() {
            say!("gallery-advice-cancel")
        } else {
            say!("gallery-advice-first")
        };
        let quiet = canvas.theme.quiet();
        canvas.line(&mut take_bottom(&mut area, 1), Span::styled(advice, quiet));
        if layout.cards < self.count() {
            panel::scroll_bar(canvas, area, self.selected, self.count() - 1);
        }
        // Whole pages, so that the cards hold still under the mouse.
        let first = self.selected - self.selected % layout.cards;
        for index in first..self.count().min(first + layout.cards) {
            let mut card = take_top(&mut area, layout.card_height as u16);
            take_bottom(&mut card, 1);
            // The scroll bar keeps its distance.
            card.width = card.width.saturating_sub(1);
            canvas.clickable(card, Target::InDialog(index));
            self.draw_card(canvas, card, index);
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Rect, index: usize) {
        let theme = canvas.theme;
        let picture_width = (2 * self.largest.1 + 2)
            .max(NARROWEST_PICTURE)
            .min(usize::from(card.width) * 9 / 20);
        let widths = [
            Constraint::Length(picture_width as u16),
            Constraint::Fill(1),
        ];
        let [picture, mut words] = Layout::horizontal(widths).areas(card);
        let (pointer, style) = if index == self.selected {
            ('>', theme.chosen())
        } else {
            (' ', theme.strong())
        };
        let heading = format!("{pointer} {} ", self.heading(index));
        canvas.line(&mut words, Span::styled(heading, style));
        match &self.offer.contents.candidates[index] {
            Ok(candidate) => {
                maze_preview(canvas, inset(picture), &candidate.parsed.maze);
                canvas.paragraph(&mut words, &self.answer(index), theme.strong());
                canvas.paragraph(
                    &mut words,
                    &how_read(&candidate.parsed, self.offer.contents.among),
                    theme.quiet(),
                );
            }
            Err(error) => canvas.paragraph(&mut words, error.cause(), theme.trouble()),
        }
    }

    fn heading(&self, index: usize) -> String {
        let number = index + 1;
        let line = match &self.offer.contents.candidates[index] {
            Ok(candidate) => Some(candidate.parsed.first_row_line),
            Err(error) => error.place().map(|(line, _)| line),
        };
        match (self.offer.contents.among, line) {
            (Among::Readings, _) => say!("gallery-reading", number = number),
            (Among::Mazes, Some(line)) => say!("gallery-maze-at", number = number, line = line),
            (Among::Mazes, None) => say!("gallery-maze", number = number),
        }
    }

    fn answer(&self, index: usize) -> String {
        let maze = self.offer.contents.sound(index).map(|it| &it.parsed.maze);
        match maze.map(|maze| maze.initial_state()) {
            Some(Err(Missing::Start | Missing::Both)) => return say!("gallery-draft-no-start"),
            Some(Err(Missing::Exit)) => return say!("gallery-draft-no-exit"),
            Some(Ok(_)) | None => {}
        }
        if self.answer_view == AnswerView::Hidden {
            return say!("best-hidden");
        }
        let outcome: Option<Result<&i64, SolveError>> =
            self.answers[index].as_ref().and_then(Task::outcome);
        match outcome {
            None => say!("gallery-solving"),
            Some(Ok(-1)) => say!("gallery-no-route"),
            Some(Ok(answer)) => say!("gallery-answer", answer = answer.to_string()),
            Some(Err(_)) => say!("gallery-too-large"),
        }
    }
}

/// The format and its problem, and then the flags that choose this reading, or what it rests on.
fn how_read(parsed: &Parsed, among: Among) -> String {
    let how = match among {
        Among::Readings => Some(parsed.options.flags()),
        Among::Mazes => parsed.warnings.first().map(|it| it.text.to_string()),
    };
    [maze_caption(parsed), how.unwrap_or_default()].join("\n")
}
