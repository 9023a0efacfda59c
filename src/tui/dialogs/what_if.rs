//! The mistakes that apply to a maze, each with the answer that it would give.

use std::sync::Arc;
use std::time::Instant;

use crokey::key;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{List, ListState, StatefulWidget};

use super::{After, Choice, Dialog, FileAction, Intent, panel};
use crate::format::Format;
use crate::maze::Maze;
use crate::mistakes::{Mistake, Reply, Rules, Symptom, Variant, Verdict, outcome};
use crate::search::solve_within;
use crate::tui::action::{AppAction, SearchAction, Target};
use crate::tui::geometry::{inset, take_bottom, take_top};
use crate::tui::keymap::Key;
use crate::tui::session::AnswerView;
use crate::tui::task::Task;
use crate::tui::widgets::{Canvas, Story};
use crate::words::mistakes::printed;
use crate::words::{self, Phrase, phrase, say, word};

const WIDTH: u16 = 72;
/// For the explanation of the mistake that is selected.
const DETAIL_LINES: u16 = 6;
const PAGE: usize = 10;

pub(in crate::tui) struct WhatIfList {
    maze: Arc<Maze>,
    format: Format,
    memory_mib: usize,
    right: Task<i64>,
    right_pops: Task<usize>,
    mistakes: Vec<Mistake>,
    /// One search at a time, from the top of the list.
    replies: Vec<Task<Reply>>,
    selected: usize,
    answer_view: AnswerView,
}

impl WhatIfList {
    pub fn new(
        maze: &Arc<Maze>,
        format: Format,
        memory_mib: usize,
        last: Option<Mistake>,
        answer_view: AnswerView,
    ) -> Self {
        let mistakes = Mistake::possible(Rules::of_maze(maze, format));
        let shared = Arc::clone(maze);
        let right = Task::spawn(memory_mib, move |control| {
            Ok(format.answer(solve_within(&shared, control)?.map(|route| route.moves())))
        });
        let shared = Arc::clone(maze);
        let right_pops = Task::spawn(memory_mib, move |control| {
            Ok(Reply::of(&shared, format, &Variant::default(), control)?.pops)
        });
        Self {
            maze: Arc::clone(maze),
            format,
            memory_mib,
            right,
            right_pops,
            selected: mistakes
                .iter()
                .position(|&it| Some(it) == last)
                .unwrap_or(0),
            mistakes,
            replies: Vec::new(),
            answer_view,
        }
    }

    pub fn wait_until(&mut self, deadline: Instant) {
        self.right.wait_until(deadline);
        self.right_pops.wait_until(deadline);
        loop {
            if let Some(latest) = self.replies.last_mut() {
                latest.wait_until(deadline);
                if latest.is_running() {
                    return;
                }
            }
            let Some(&mistake) = self.mistakes.get(self.replies.len()) else {
                return;
            };
            let maze = Arc::clone(&self.maze);
            let format = self.format;
            self.replies
                .push(Task::spawn(self.memory_mib, move |control| {
                    outcome(&maze, format, mistake, control)
                }));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.right.is_running()
            || self.right_pops.is_running()
            || self.replies.len() < self.mistakes.len()
            || self.replies.iter().any(Task::is_running)
    }

    /// Whether this maze is known to hide the mistake in this row.
    fn is_hidden(&self, row: usize) -> bool {
        let reply = self.replies.get(row).and_then(Task::value);
        reply
            .zip(self.right.value())
            .is_some_and(|(reply, &right)| reply.verdict == Verdict::Answer(right))
    }

    /// Marking on pop gives the right answer, and shows itself by the copies that it pops.
    fn does_more_work(&self, row: usize) -> bool {
        let pops = self
            .replies
            .get(row)
            .and_then(Task::value)
            .map(|reply| reply.pops);
        self.mistakes[row].symptom() == Symptom::Copies && pops > self.right_pops.value().copied()
    }

    fn choose(&self) -> Option<Intent> {
        let mistake = *self.mistakes.get(self.selected)?;
        if self.is_hidden(self.selected) && !self.does_more_work(self.selected) {
            return Some(AppAction::OfferExample(mistake).into());
        }
        Some(SearchAction::WhatIf(Some(mistake)).into())
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Intent> {
        let key = match key {
            key!(j) => key!(down),
            key!(k) => key!(up),
            key!(enter) | key!(space) => return self.choose(),
            key!(esc) | key!(ctrl - c) | key!(q) | key!(w) => return Some(Intent::Dismiss),
            other => other,
        };
        let last = self.mistakes.len().saturating_sub(1);
        self.selected = panel::moved(key, self.selected, last, PAGE).unwrap_or(self.selected);
        None
    }

    /// A first click explains a mistake, and a second chooses it.
    pub(super) fn click(&mut self, row: usize) -> Option<Intent> {
        let is_again = self.selected == row;
        self.selected = row;
        self.choose().filter(|_| is_again)
    }

    /// The title is cut short rather than the answer.
    fn line(&self, canvas: &Canvas, row: usize, width: u16) -> Phrase {
        let title = words::mistakes::title(self.mistakes[row]).to_string();
        let room = usize::from(width).saturating_sub(self.with_answer(row, "").width());
        self.with_answer(row, &canvas.ellipsized(title, room))
    }

    fn with_answer(&self, row: usize, name: &str) -> Phrase {
        if self.answer_view == AnswerView::Hidden {
            return name.into();
        }
        match (
            self.replies.get(row).and_then(Task::outcome),
            self.right.value(),
        ) {
            (None, _) => phrase!("what-if-row-waits", name = name).quiet(),
            (Some(Err(_)), _) => phrase!("what-if-row-unknown", name = name).quiet(),
            (Some(Ok(reply)), _) if self.is_hidden(row) && self.does_more_work(row) => {
                phrase!("what-if-row-slow", name = name, pops = reply.pops)
            }
            _ if self.is_hidden(row) => phrase!("what-if-row-same", name = name).quiet(),
            (Some(Ok(reply)), None) => phrase!(
                "what-if-row-alone",
                name = name,
                reply = printed(reply.verdict)
            ),
            (Some(Ok(reply)), Some(&right)) => {
                let wrong = printed(reply.verdict).strong();
                phrase!(
                    "what-if-row",
                    name = name,
                    reply = wrong,
                    right = printed(Verdict::Answer(right))
                )
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, window: Rect) {
        let count = self.mistakes.len();
        let mut area = panel::room(window, WIDTH, count + usize::from(DETAIL_LINES) + 1);
        panel::draw(canvas, area, &say!("what-if-title"));
        let detail_lines = DETAIL_LINES.min(area.height / 2);
        let mut detail = inset(take_bottom(&mut area, detail_lines));
        take_bottom(&mut area, 1);

        // Whole pages, so that the list holds still under the mouse.
        let room = usize::from(area.height).max(1);
        let first = self.selected / room * room;
        let item = |row: usize| {
            let line = self.line(canvas, row, inset(area).width);
            if row == self.selected {
                Line::from(line.to_string())
            } else {
                Line::from(canvas.spans(&line))
            }
        };
        let list = List::new((first..count.min(first + room)).map(item))
            .highlight_style(canvas.theme.chosen());
        list.render(
            inset(area),
            canvas.buffer,
            &mut ListState::default().with_selected(Some(self.selected - first)),
        );
        if count > room {
            panel::scroll_bar(canvas, area, self.selected, count - 1);
        }
        for row in first..count.min(first + room) {
            canvas.clickable(take_top(&mut area, 1), Target::InDialog(row));
        }

        let Some(&mistake) = self.mistakes.get(self.selected) else {
            return;
        };
        let mut story = Story::default();
        story.add(1, Phrase::from(mistake.name()).strong());
        story.add(2, words::mistakes::explanation(mistake));
        story.add(0, phrase!("what-if-advice").quiet());
        canvas.story(&mut detail, story);
    }
}

/// For a mistake that gives the right answer on the maze that is open.
pub(in crate::tui) fn offer_example(mistake: Mistake) -> Dialog {
    let open = FileAction::Leave(After::Example(mistake));
    let stay = SearchAction::WhatIf(Some(mistake));
    Choice::new(
        word!("ask-example"),
        say!("ask-example-text", name = words::mistakes::title(mistake)),
    )
    .option(&[key!(o), key!(y)], word!("answer-open-example"), open)
    .option(&[key!(h)], word!("answer-step-here"), stay)
    .or_cancel()
}
